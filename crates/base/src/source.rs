use std::{io, rc::Rc};

use async_trait::async_trait;
use serde::{Deserialize, Serialize};

/// Read-only files: a folder, a zip or memory. Paths are relative, with `/`; the root is `""`.
///
/// A call costs a browser about a millisecond whatever its size, so ask for many files at once.
/// Links are listed and never followed.
#[async_trait(?Send)]
pub trait Source {
    /// One folder's children, sorted by name.
    async fn list(&self, folder: &str) -> Result<Vec<Entry>, ReadError>;

    /// Sizes in the order asked, without reading any content.
    async fn sizes(&self, paths: &[String]) -> Vec<Result<u64, ReadError>>;

    /// Whole files in the order asked. One over `limit` bytes is refused unread.
    async fn read_many(&self, paths: &[String], limit: u64) -> Vec<Result<Vec<u8>, ReadError>>;

    /// A file from start to end, never whole in memory.
    async fn stream(&self, path: &str) -> Result<Box<dyn Chunks>, ReadError>;

    /// A file for random access.
    async fn open(&self, path: &str) -> Result<Rc<dyn RangeReader>, ReadError>;

    /// In the order asked, without reading any content. `None` where it cannot be told.
    async fn stamps(&self, paths: &[String]) -> Vec<Option<Stamp>> {
        vec![None; paths.len()]
    }

    async fn read(&self, path: &str, limit: u64) -> Result<Vec<u8>, ReadError> {
        let mut files = self.read_many(&[path.to_owned()], limit).await;
        files.pop().unwrap_or(Err(ReadError::Missing))
    }
}

/// Changes when a file is saved. It spares a second reading, and is never evidence of a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stamp {
    pub size: u64,
    pub modified: u64,
}

#[async_trait(?Send)]
pub trait Chunks {
    /// The next piece, of any size above zero, or `None` at the end.
    async fn next(&mut self) -> Result<Option<Vec<u8>>, ReadError>;
}

/// Synchronous and uncached: callers read in blocks of 256 KiB to 1 MiB.
pub trait RangeReader {
    fn size(&self) -> u64;

    /// Fills `buffer` from `offset`, and returns less only at the end of the file.
    fn read_at(&self, offset: u64, buffer: &mut [u8]) -> Result<usize, ReadError>;
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Entry {
    pub name: String,
    pub kind: EntryKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum EntryKind {
    File,
    Folder,
    /// A symbolic link or junction. Browsers leave these out altogether.
    Link,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
pub enum ReadError {
    #[error("not found")]
    Missing,
    #[error("{size} bytes is over the limit of {limit}")]
    TooLarge { size: u64, limit: u64 },
    /// The system's own words. They differ between hosts, so they never enter a snapshot.
    #[error("{0}")]
    Unreadable(String),
}

impl ReadError {
    /// Refuses a file of `size` bytes when it is over `limit`.
    pub fn check_size(size: u64, limit: u64) -> Result<(), Self> {
        if size > limit { Err(Self::TooLarge { size, limit }) } else { Ok(()) }
    }
}

/// The path of `name` inside `folder`.
pub fn join(folder: &str, name: &str) -> String {
    if folder.is_empty() { name.to_owned() } else { format!("{folder}/{name}") }
}

impl RangeReader for Vec<u8> {
    fn size(&self) -> u64 {
        self.len() as u64
    }

    fn read_at(&self, offset: u64, buffer: &mut [u8]) -> Result<usize, ReadError> {
        let rest = &self[offset.min(self.size()) as usize..];
        let count = rest.len().min(buffer.len());
        buffer[..count].copy_from_slice(&rest[..count]);
        Ok(count)
    }
}

/// A [`RangeReader`] as `Read`, `Seek` and [`Chunks`], for libraries that want those.
#[derive(Clone)]
pub struct RangeCursor {
    file: Rc<dyn RangeReader>,
    position: u64,
}

impl RangeCursor {
    pub fn new(file: Rc<dyn RangeReader>) -> Self {
        Self { file, position: 0 }
    }

    fn advance(&mut self, buffer: &mut [u8]) -> Result<usize, ReadError> {
        let count = self.file.read_at(self.position, buffer)?;
        self.position += count as u64;
        Ok(count)
    }
}

impl io::Read for RangeCursor {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.advance(buffer).map_err(io::Error::other)
    }
}

impl io::Seek for RangeCursor {
    fn seek(&mut self, to: io::SeekFrom) -> io::Result<u64> {
        let target = match to {
            io::SeekFrom::Start(offset) => Some(offset),
            io::SeekFrom::End(delta) => self.file.size().checked_add_signed(delta),
            io::SeekFrom::Current(delta) => self.position.checked_add_signed(delta),
        };
        self.position = target.ok_or(io::ErrorKind::InvalidInput)?;
        Ok(self.position)
    }
}

#[async_trait(?Send)]
impl Chunks for RangeCursor {
    async fn next(&mut self) -> Result<Option<Vec<u8>>, ReadError> {
        let left = self.file.size().saturating_sub(self.position);
        let mut chunk = vec![0; left.min(1 << 20) as usize];
        let count = self.advance(&mut chunk)?;
        chunk.truncate(count);
        Ok((count > 0).then_some(chunk))
    }
}
