//! A zip as a [`Source`]. The `zip` crate reads the directory; nothing is ever unpacked to disk.

mod blocks;
mod content;
mod index;
mod paths;
mod solid;

use std::{cell::RefCell, collections::BTreeMap, rc::Rc};

use async_trait::async_trait;
use learntrace_base::{
    Chunks, Entry, Notice, RangeCursor, RangeReader, ReadError, ReadOptions, Source, limits,
};
use zip::{CompressionMethod, ZipArchive};

use crate::MaterialCause;
use blocks::Blocks;
use content::{Content, Window};
use index::Index;

/// Compressed files that were opened for random access stay inflated until they come to this much.
const INFLATED_BYTES_KEPT: u64 = 64 << 20;

/// A zip, 7z or tar archive, whatever its name says.
pub fn open_archive(
    file: Rc<dyn RangeReader>,
    name: &str,
    options: ReadOptions,
) -> Result<Rc<dyn Source>, Notice> {
    let (blocks, mut start) = (Blocks::new(file.clone()), [0; 512]);
    _ = file.read_at(0, &mut start);
    Ok(match other_format(&start) {
        Some(format) => {
            Rc::new(solid::unpack(Rc::new(blocks), format).map_err(|it| Notice::about(name, it))?)
        }
        None => Rc::new(ZipSource::open(file, name, options)?),
    })
}

/// The files of a zip, without its wrapping folders and its litter.
pub struct ZipSource {
    file: Rc<Blocks>,
    archive: RefCell<ZipArchive<RangeCursor>>,
    index: Index,
    notices: Vec<Notice>,
    /// Compressed files that were opened for random access, by their number in the archive.
    inflated: RefCell<BTreeMap<usize, Rc<Vec<u8>>>>,
}

impl ZipSource {
    /// Reads the directory only. `name` is the zip's own file name, for notices.
    pub fn open(
        file: Rc<dyn RangeReader>,
        name: &str,
        options: ReadOptions,
    ) -> Result<Self, Notice> {
        let file = Rc::new(Blocks::new(file));
        let mut start = [0; 512];
        file.read_at(0, &mut start)
            .map_err(|error| Notice::about(name, learntrace_base::FileCause::from(error)))?;
        let refuse = |cause| Notice::about(name, cause);
        let archive = directory(&file, &start).map_err(refuse)?;
        let (index, causes) = Index::of(&archive, file.size(), options.encoding).map_err(refuse)?;
        Ok(Self {
            file,
            archive: RefCell::new(archive),
            index,
            notices: causes.into_iter().map(|cause| Notice::about(name, cause)).collect(),
            inflated: RefCell::default(),
        })
    }

    /// The name of the innermost wrapping folder that was stripped.
    pub fn top_folder(&self) -> Option<&str> {
        self.index.top_folder()
    }

    pub fn notices(&self) -> &[Notice] {
        &self.notices
    }

    fn content(&self, path: &str) -> Result<Content, ReadError> {
        let mut archive = self.archive.borrow_mut();
        let entry = archive.by_index_raw(self.index.file(path)?.number).map_err(unreadable)?;
        let start = entry.data_start().ok_or(ReadError::Missing)?;
        let is_deflated = match entry.compression() {
            CompressionMethod::Stored => false,
            CompressionMethod::Deflated => true,
            _ => return Err(unreadable("unknown compression")),
        };
        Ok(Content {
            packed: Rc::new(Window::new(self.file.clone(), start, entry.compressed_size())),
            is_deflated,
            size: entry.size(),
            checksum: entry.crc32(),
        })
    }
}

#[async_trait(?Send)]
impl Source for ZipSource {
    async fn list(&self, folder: &str) -> Result<Vec<Entry>, ReadError> {
        self.index.list(folder)
    }

    async fn sizes(&self, paths: &[String]) -> Vec<Result<u64, ReadError>> {
        paths.iter().map(|path| Ok(self.index.file(path)?.size)).collect()
    }

    async fn read_many(&self, paths: &[String], limit: u64) -> Vec<Result<Vec<u8>, ReadError>> {
        paths.iter().map(|path| self.content(path)?.whole(limit)).collect()
    }

    async fn stream(&self, path: &str) -> Result<Box<dyn Chunks>, ReadError> {
        Ok(Box::new(self.content(path)?.unpack()))
    }

    async fn open(&self, path: &str) -> Result<Rc<dyn RangeReader>, ReadError> {
        let number = self.index.file(path)?.number;
        let mut inflated = self.inflated.borrow_mut();
        if let Some(bytes) = inflated.get(&number) {
            return Ok(bytes.clone());
        }
        let content = self.content(path)?;
        if !content.is_deflated {
            return Ok(content.packed);
        }
        let size = content.size;
        let total =
            |held: &BTreeMap<_, Rc<Vec<u8>>>| size + held.values().map(|it| it.size()).sum::<u64>();
        if total(&inflated) > INFLATED_BYTES_KEPT {
            inflated.retain(|_, bytes| Rc::strong_count(bytes) > 1);
        }
        ReadError::check_size(size, limits::INFLATED_ENTRY_BYTES)?;
        ReadError::check_size(total(&inflated), 2 * limits::INFLATED_ENTRY_BYTES)?;
        let bytes = Rc::new(content.whole(limits::INFLATED_ENTRY_BYTES)?);
        inflated.insert(number, bytes.clone());
        Ok(bytes)
    }
}

/// `start` is the beginning of `file`.
fn directory(
    file: &Rc<Blocks>,
    start: &[u8; 512],
) -> Result<ZipArchive<RangeCursor>, MaterialCause> {
    if !start.starts_with(b"PK") {
        let known = other_format(start).map(|format| MaterialCause::ZipOtherFormat { format });
        return Err(known.unwrap_or(MaterialCause::ZipNotZip));
    }
    // In a cut-off zip, the library may find the directory of a jar or a Word file stored inside.
    let archive = ZipArchive::new(RangeCursor::new(file.clone())).ok();
    archive.filter(|archive| archive.offset() == 0).ok_or(MaterialCause::ZipDamaged)
}

fn other_format(start: &[u8; 512]) -> Option<&'static str> {
    let signatures: [(usize, &[u8], &str); 7] = [
        (0, b"Rar!\x1a\x07", "RAR"),
        (0, b"7z\xbc\xaf\x27\x1c", "7z"),
        (0, b"\x1f\x8b", "tar.gz"),
        (0, b"BZh", "tar.bz2"),
        (0, b"\xfd7zXZ", "tar.xz"),
        (0, b"\x28\xb5\x2f\xfd", "tar.zst"),
        (257, b"ustar", "tar"),
    ];
    let known = signatures.iter().find(|(at, magic, _)| start[*at..].starts_with(magic));
    known.map(|it| it.2).filter(|_| !start.starts_with(b"PK\x03\x04"))
}

fn unreadable(error: impl ToString) -> ReadError {
    ReadError::Unreadable(error.to_string())
}
