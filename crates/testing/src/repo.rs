//! A temporary repository, driven by real `git`.

use std::{
    cell::Cell,
    fs,
    io::{Seek, Write},
    path::{Path, PathBuf},
    process::{Command, Output},
    rc::Rc,
};

use learntrace_base::{Notice, ReadOptions};
use learntrace_disk::DiskSource;
use learntrace_git::{History, Reach, Repository};
use pollster::block_on;
use tempfile::TempDir;

use crate::prose;

pub struct Repo {
    pub root: PathBuf,
    /// The time of the next commit, in seconds.
    pub clock: Cell<i64>,
    _temporary: Option<TempDir>,
}

impl Default for Repo {
    fn default() -> Self {
        Self::new()
    }
}

impl Repo {
    pub fn at(root: PathBuf) -> Self {
        Self { root, clock: Cell::new(1_700_000_000), _temporary: None }
    }

    /// An empty folder.
    pub fn folder() -> Self {
        let temporary = tempfile::tempdir().unwrap();
        let root = temporary.path().to_owned();
        Self { _temporary: Some(temporary), ..Self::at(root) }
    }

    pub fn new() -> Self {
        Self::with("").unwrap()
    }

    /// `None` if this `git` is too old for the option.
    pub fn with(option: &str) -> Option<Self> {
        let repo = Self::folder();
        let is_made = repo.attempt(&format!("init --template= -b main {option}")).status.success();
        if !is_made {
            println!("skipped: this git cannot `init {option}`");
        }
        is_made.then_some(repo)
    }

    /// Adds a few commits with edits, a rename, a deletion, a merge, an unmerged branch and tags.
    pub fn filled(self) -> Self {
        self.write("README.md", prose("readme", 5)).write("src/old.py", prose("old", 40));
        for step in 0..4 {
            self.write("src/app.py", prose("app", 100 + step)).commit(&format!("Step {step}"));
        }
        self.git("tag -a -m first v1");
        self.git("switch -c side");
        self.write("tests/test_app.py", prose("test", 9)).commit("Test\n\nWith a body.");
        self.git("switch main");
        self.remove("src/old.py").write("lib/new.py", prose("old", 42)).commit("Move");
        self.git("merge --no-ff -m Merge side");
        self.git("switch -c feature/draft");
        self.write("draft.py", "pass\n").commit("Draft");
        self.git("switch main");
        self.remove("README.md").commit("Tidy");
        self.git("tag v2");
        self
    }

    pub fn cloned(&self, options: &str) -> Self {
        self.git("config uploadpack.allowFilter true");
        let clone = Self::folder();
        let mut command = clone.command(&format!("clone --template= {options}"));
        succeed(command.arg(&self.root).arg("."));
        clone
    }

    /// The arguments are split at spaces. No setting of this machine takes part.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new("git");
        for (name, _) in std::env::vars_os() {
            if name.to_string_lossy().starts_with("GIT_") {
                command.env_remove(name);
            }
        }
        let date = format!("{} +0800", self.clock.replace(self.clock.get() + 60));
        command.current_dir(&self.root).args(arguments.split_whitespace());
        command.env("GIT_CONFIG_NOSYSTEM", "1").env("GIT_CONFIG_GLOBAL", "/dev/null");
        command.env("XDG_CONFIG_HOME", self.path("no-settings"));
        for role in ["AUTHOR", "COMMITTER"] {
            command.env(format!("GIT_{role}_NAME"), "Student");
            command.env(format!("GIT_{role}_EMAIL"), "student@example.com");
            command.env(format!("GIT_{role}_DATE"), &date);
        }
        command
    }

    pub fn attempt(&self, arguments: &str) -> Output {
        self.command(arguments).output().unwrap()
    }

    /// The output, without its last line ending.
    pub fn git(&self, arguments: &str) -> String {
        succeed(&mut self.command(arguments))
    }

    pub fn feed(&self, arguments: &str, input: impl AsRef<[u8]>) -> String {
        let mut file = tempfile::tempfile().unwrap();
        file.write_all(input.as_ref()).unwrap();
        file.rewind().unwrap();
        succeed(self.command(arguments).stdin(file))
    }

    /// Commits the whole folder, and returns the commit's id.
    pub fn commit(&self, message: &str) -> String {
        self.git("add -A");
        self.feed("commit --allow-empty -F -", message);
        self.id("HEAD")
    }

    /// Puts an entry in the index alone, whatever the file system can hold.
    pub fn stage(&self, mode: &str, path: impl AsRef<[u8]>, content: &str) -> &Self {
        let id = self.feed("hash-object -w --stdin", content);
        let entry = [format!("{mode} {id}\t").as_bytes(), path.as_ref(), b"\0"].concat();
        self.feed("update-index -z --index-info", entry);
        self
    }

    pub fn id(&self, name: &str) -> String {
        self.git(&format!("rev-parse {name}"))
    }

    pub fn path(&self, path: &str) -> PathBuf {
        self.root.join(path)
    }

    /// The path of the loose object that `name` stands for.
    pub fn loose(&self, name: &str) -> String {
        let id = self.id(name);
        format!(".git/objects/{}/{}", &id[..2], &id[2..])
    }

    /// Every file, those in `.git` too.
    pub fn files(&self) -> Vec<String> {
        fn below(folder: &Path, prefix: &str) -> Vec<String> {
            let files = |entry: fs::DirEntry| {
                let path = format!("{prefix}{}", entry.file_name().to_string_lossy());
                let is_folder = entry.file_type().unwrap().is_dir();
                if is_folder { below(&entry.path(), &format!("{path}/")) } else { vec![path] }
            };
            fs::read_dir(folder).unwrap().map(Result::unwrap).flat_map(files).collect()
        }
        let mut files = below(&self.root, "");
        files.sort();
        files
    }

    pub fn files_ending(&self, end: &str) -> Vec<String> {
        self.files().into_iter().filter(|path| path.ends_with(end)).collect()
    }

    pub fn read(&self, path: &str) -> Vec<u8> {
        fs::read(self.path(path)).unwrap()
    }

    pub fn write(&self, path: &str, content: impl AsRef<[u8]>) -> &Self {
        let path = self.path(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        // Git's objects are read-only.
        _ = fs::remove_file(&path);
        fs::write(path, content).unwrap();
        self
    }

    pub fn remove(&self, path: &str) -> &Self {
        let path = self.path(path);
        fs::remove_file(&path).or_else(|_| fs::remove_dir_all(&path)).unwrap();
        self
    }

    pub fn try_open(&self, encoding: Option<&str>) -> Result<Repository, Notice> {
        let encoding = encoding.map(|name| name.parse().unwrap());
        let options = ReadOptions { encoding, ..ReadOptions::default() };
        block_on(Repository::open(Rc::new(DiskSource::new(&self.root)), options))
    }

    pub fn open(&self) -> Repository {
        self.try_open(None).unwrap()
    }

    pub fn history(&self) -> History {
        history(&self.open())
    }
}

pub fn history(repository: &Repository) -> History {
    block_on(repository.history(Reach::Head, &|_| {}))
}

pub fn succeed(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8_lossy(&output.stdout).trim_end_matches('\n').to_owned()
}
