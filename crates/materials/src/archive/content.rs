//! The bytes of one file in a zip.

use std::{io::Read, rc::Rc};

use async_trait::async_trait;
use flate2::{Crc, read::DeflateDecoder};
use learntrace_base::{Chunks, RangeCursor, RangeReader, ReadError};

use super::unreadable;

const CHUNK: u64 = 1 << 20;

pub struct Content {
    pub packed: Rc<Window>,
    pub is_deflated: bool,
    /// As the directory declares it. No more than this is ever handed out.
    pub size: u64,
    pub checksum: u32,
}

impl Content {
    pub fn whole(self, limit: u64) -> Result<Vec<u8>, ReadError> {
        ReadError::check_size(self.size, limit)?;
        let mut bytes = Vec::new();
        let size = usize::try_from(self.size).map_err(unreadable)?;
        bytes.try_reserve_exact(size).map_err(unreadable)?;
        self.unpack().read(u64::MAX, &mut bytes)?;
        Ok(bytes)
    }

    pub fn unpack(self) -> Unpacker {
        let packed = RangeCursor::new(self.packed);
        let reader: Box<dyn Read> =
            if self.is_deflated { Box::new(DeflateDecoder::new(packed)) } else { Box::new(packed) };
        Unpacker { reader, left: self.size, seen: Crc::new(), checksum: self.checksum }
    }
}

/// Fails on a file that is longer, shorter or other than the directory says.
pub struct Unpacker {
    reader: Box<dyn Read>,
    left: u64,
    seen: Crc,
    checksum: u32,
}

impl Unpacker {
    /// Fills the empty `bytes` with at most `most` bytes.
    fn read(&mut self, most: u64, bytes: &mut Vec<u8>) -> Result<(), ReadError> {
        let wanted = self.left.min(most);
        let count = (&mut self.reader).take(wanted).read_to_end(bytes).map_err(unreadable)?;
        self.seen.update(bytes);
        self.left -= wanted;
        let ends_badly = self.left == 0
            && (self.seen.sum() != self.checksum
                || self.reader.read(&mut [0]).map_err(unreadable)? > 0);
        if count as u64 != wanted || ends_badly {
            return Err(unreadable("the content does not match the zip's directory"));
        }
        Ok(())
    }
}

#[async_trait(?Send)]
impl Chunks for Unpacker {
    async fn next(&mut self) -> Result<Option<Vec<u8>>, ReadError> {
        let mut chunk = Vec::with_capacity(self.left.min(CHUNK) as usize);
        self.read(CHUNK, &mut chunk)?;
        Ok((!chunk.is_empty()).then_some(chunk))
    }
}

/// A range of a file, read in place.
pub struct Window {
    file: Rc<dyn RangeReader>,
    start: u64,
    size: u64,
}

impl Window {
    pub fn new(file: Rc<dyn RangeReader>, start: u64, size: u64) -> Self {
        Self { size: size.min(file.size().saturating_sub(start)), file, start }
    }
}

impl RangeReader for Window {
    fn size(&self) -> u64 {
        self.size
    }

    fn read_at(&self, offset: u64, buffer: &mut [u8]) -> Result<usize, ReadError> {
        match self.size.saturating_sub(offset).min(buffer.len() as u64) as usize {
            0 => Ok(0),
            count => self.file.read_at(self.start + offset, &mut buffer[..count]),
        }
    }
}
