//! Writing into the output folder: one run at a time, each file whole or not at all, and never over
//! a file that someone else wrote or edited.

use std::{
    fs::{self, File, TryLockError},
    io::{self, Write},
    path::{Path, PathBuf},
};

use learntrace_base::{ContentHash, Notice, Phrase};

use crate::shell::{notice, unopened};

const IGNORE: &str = ".learntrace/.gitignore";
const LOCK: &str = ".learntrace/lock";
/// Holds an empty file for each name and content that a run wrote, named by their hash.
const RECEIPTS: &str = ".learntrace/written";

pub struct Output(pub PathBuf);

/// The system releases it when the process ends, however it ends.
pub struct Lock(#[expect(dead_code, reason = "held until dropped")] File);

impl Output {
    pub fn read(&self, name: &str) -> Result<Option<Vec<u8>>, Notice> {
        let path = self.0.join(name);
        match fs::read(&path) {
            Ok(bytes) => Ok(Some(bytes)),
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            Err(error) => Err(unopened(&path, &error)),
        }
    }

    /// Each of `files` must be absent, unchanged, `proven` to be ours, or as a run left it.
    pub fn check_ours(&self, files: &[(String, &[u8])], proven: &[&str]) -> Result<(), Notice> {
        for (name, new) in files.iter().filter(|(name, _)| !proven.contains(&name.as_str())) {
            if let Some(old) = self.read(name)?.map(|old| receipt(name, &old))
                && old != receipt(name, new)
                && !self.0.join(old).exists()
            {
                return Err(notice(&self.0.join(name), Phrase::new("terminal-not-ours")));
            }
        }
        Ok(())
    }

    pub fn lock(&self) -> Result<Lock, Notice> {
        let file = self.attempt(LOCK, |path| match File::create_new(path) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {
                File::options().write(true).open(path)
            }
            created => created,
        })?;
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => Err(notice(&self.0, Phrase::new("terminal-busy"))),
            // Some network drives have no locks, and the student must still get a record.
            Ok(()) | Err(TryLockError::Error(_)) => Ok(Lock(file)),
        }
    }

    /// A receipt is written before its file, so a run that is cut off leaves nothing unclaimed.
    pub fn replace(&self, _: &Lock, files: &[(String, &[u8])]) -> Result<(), Notice> {
        if self.read(IGNORE)?.is_none() {
            self.write(IGNORE, b"*\n")?;
        }
        for (name, bytes) in files {
            let (old, new) =
                (self.read(name)?.map(|old| receipt(name, &old)), receipt(name, bytes));
            self.write(&new, b"")?;
            self.write(name, bytes)?;
            _ = old.filter(|old| *old != new).map(|old| fs::remove_file(self.0.join(old)));
        }
        Ok(())
    }

    fn write(&self, name: &str, bytes: &[u8]) -> Result<(), Notice> {
        self.attempt(name, |path| {
            let folder = path.parent().unwrap_or(Path::new("."));
            let mut file =
                tempfile::Builder::new().make_in(folder, |draft| File::create_new(draft))?;
            file.write_all(bytes)?;
            file.as_file().sync_all()?;
            file.persist(path)?;
            Ok(())
        })
    }

    /// Makes the folders above `name` first, and never goes through a link.
    fn attempt<T>(&self, name: &str, work: impl Fn(&Path) -> io::Result<T>) -> Result<T, Notice> {
        let path = self.0.join(name);
        let folder = path.parent().unwrap_or(Path::new("."));
        let done =
            match folder.ancestors().take_while(|above| *above != self.0).any(Path::is_symlink) {
                true => Err(io::ErrorKind::NotADirectory.into()),
                false => fs::create_dir_all(folder).and_then(|()| work(&path)),
            };
        done.map_err(|error| {
            notice(&path, Phrase::new("terminal-unwritten").with("problem", error.to_string()))
        })
    }
}

/// A Git checkout may change line endings, which is no edit.
fn receipt(name: &str, bytes: &[u8]) -> String {
    let bytes: Vec<u8> = bytes.iter().copied().filter(|byte| *byte != b'\r').collect();
    format!("{RECEIPTS}/{}", ContentHash::hashed("file", [name.as_bytes(), &bytes]))
}
