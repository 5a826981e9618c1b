//! A folder on disk as a [`Source`], for the command line and for tests. It never writes.

use std::{
    fs::{self, File},
    io::{self, Read, Seek},
    path::{Component, Path, PathBuf},
    rc::Rc,
};

use async_trait::async_trait;
use learntrace_base::{
    Chunks, Entry, EntryKind, RangeCursor, RangeReader, ReadError, Source, Stamp,
};

pub struct DiskSource {
    root: PathBuf,
}

impl DiskSource {
    pub fn new(root: impl Into<PathBuf>) -> Self {
        Self { root: root.into() }
    }

    /// Refuses any path that leaves the root or passes through a link, as a browser does.
    fn resolve(&self, path: &str) -> Result<PathBuf, ReadError> {
        let mut resolved = self.root.clone();
        for part in Path::new(path).components() {
            let Component::Normal(name) = part else { return Err(ReadError::Missing) };
            resolved.push(name);
            if fs::symlink_metadata(&resolved).map_err(read_error)?.is_symlink() {
                return Err(ReadError::Missing);
            }
        }
        Ok(resolved)
    }

    fn file(&self, path: &str) -> Result<DiskFile, ReadError> {
        let path = self.resolve(path)?;
        let size = file_size(&path)?;
        Ok(DiskFile { file: File::open(path).map_err(read_error)?, size })
    }
}

#[async_trait(?Send)]
impl Source for DiskSource {
    async fn list(&self, folder: &str) -> Result<Vec<Entry>, ReadError> {
        let mut entries = Vec::new();
        for entry in fs::read_dir(self.resolve(folder)?).map_err(read_error)? {
            let entry = entry.map_err(read_error)?;
            let kind = match entry.file_type().map_err(read_error)? {
                kind if kind.is_symlink() => EntryKind::Link,
                kind if kind.is_dir() => EntryKind::Folder,
                _ => EntryKind::File,
            };
            entries.push(Entry { name: entry.file_name().to_string_lossy().into_owned(), kind });
        }
        entries.sort();
        Ok(entries)
    }

    async fn sizes(&self, paths: &[String]) -> Vec<Result<u64, ReadError>> {
        paths.iter().map(|path| file_size(&self.resolve(path)?)).collect()
    }

    async fn stamps(&self, paths: &[String]) -> Vec<Option<Stamp>> {
        let stamp = |path: &String| {
            let file = fs::metadata(self.resolve(path).ok()?).ok()?;
            let modified = file.modified().ok()?.duration_since(std::time::UNIX_EPOCH).ok()?;
            Some(Stamp { size: file.len(), modified: modified.as_micros() as u64 })
        };
        paths.iter().map(stamp).collect()
    }

    async fn read_many(&self, paths: &[String], limit: u64) -> Vec<Result<Vec<u8>, ReadError>> {
        let read = |path: &String| {
            let DiskFile { file, size } = self.file(path)?;
            ReadError::check_size(size, limit)?;
            let mut bytes = Vec::with_capacity(size as usize);
            file.take(size).read_to_end(&mut bytes).map_err(read_error)?;
            Ok(bytes)
        };
        paths.iter().map(read).collect()
    }

    async fn stream(&self, path: &str) -> Result<Box<dyn Chunks>, ReadError> {
        Ok(Box::new(RangeCursor::new(self.open(path).await?)))
    }

    async fn open(&self, path: &str) -> Result<Rc<dyn RangeReader>, ReadError> {
        Ok(Rc::new(self.file(path)?))
    }
}

struct DiskFile {
    file: File,
    size: u64,
}

impl RangeReader for DiskFile {
    fn size(&self) -> u64 {
        self.size
    }

    fn read_at(&self, offset: u64, mut buffer: &mut [u8]) -> Result<usize, ReadError> {
        let mut file = &self.file;
        file.seek(io::SeekFrom::Start(offset)).map_err(read_error)?;
        let copied = io::copy(&mut file.take(buffer.len() as u64), &mut buffer);
        Ok(copied.map_err(read_error)? as usize)
    }
}

/// Ordinary files only: opening a pipe would wait for ever.
fn file_size(path: &Path) -> Result<u64, ReadError> {
    let metadata = fs::metadata(path).map_err(read_error)?;
    if metadata.is_file() { Ok(metadata.len()) } else { Err(ReadError::Missing) }
}

fn read_error(error: io::Error) -> ReadError {
    match error.kind() {
        io::ErrorKind::NotFound | io::ErrorKind::NotADirectory => ReadError::Missing,
        _ => ReadError::Unreadable(error.to_string()),
    }
}

#[cfg(test)]
mod tests {
    use pollster::block_on;

    use super::*;

    #[test]
    fn nothing_outside_the_root_is_reached() {
        let outer = tempfile::tempdir().unwrap();
        let root = outer.path().join("project");
        fs::create_dir(&root).unwrap();
        fs::write(outer.path().join("private"), "secret").unwrap();
        fs::write(root.join("a"), "abc").unwrap();
        #[cfg(unix)]
        std::os::unix::fs::symlink(outer.path(), root.join("link")).unwrap();

        let source = DiskSource::new(root);
        assert_eq!(block_on(source.read("a", 3)).unwrap(), b"abc");
        assert_eq!(block_on(source.read("a", 2)), Err(ReadError::TooLarge { size: 3, limit: 2 }));
        for path in ["../private", "link/private", "/etc/hostname"] {
            assert_eq!(block_on(source.read(path, 99)), Err(ReadError::Missing), "{path}");
        }
    }
}
