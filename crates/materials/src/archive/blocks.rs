use std::{cell::RefCell, rc::Rc};

use learntrace_base::{RangeReader, ReadError};

const BLOCK: u64 = 256 << 10;
const BLOCKS_KEPT: usize = 64;

/// Keeps the blocks of a file that were used last, since each read of the file itself is slow.
pub struct Blocks {
    file: Rc<dyn RangeReader>,
    size: u64,
    /// Offsets and bytes, the latest last.
    kept: RefCell<Vec<(u64, Vec<u8>)>>,
}

impl Blocks {
    pub fn new(file: Rc<dyn RangeReader>) -> Self {
        Self { size: file.size(), file, kept: RefCell::default() }
    }

    /// Copies up to the end of the block that holds `offset`.
    fn copy(&self, offset: u64, buffer: &mut [u8]) -> Result<usize, ReadError> {
        let start = offset - offset % BLOCK;
        let mut kept = self.kept.borrow_mut();
        let block = if let Some(place) = kept.iter().rposition(|(at, _)| *at == start) {
            kept.remove(place).1
        } else {
            let mut block = vec![0; BLOCK.min(self.size - start) as usize];
            let count = self.file.read_at(start, &mut block)?;
            block.truncate(count);
            block
        };
        let count = block.read_at(offset - start, buffer);
        if kept.len() == BLOCKS_KEPT {
            kept.remove(0);
        }
        kept.push((start, block));
        count
    }
}

impl RangeReader for Blocks {
    fn size(&self) -> u64 {
        self.size
    }

    fn read_at(&self, offset: u64, buffer: &mut [u8]) -> Result<usize, ReadError> {
        if buffer.len() as u64 >= BLOCK {
            return self.file.read_at(offset, buffer);
        }
        let mut done = 0;
        while done < buffer.len() && offset + (done as u64) < self.size {
            match self.copy(offset + done as u64, &mut buffer[done..])? {
                0 => break,
                count => done += count,
            }
        }
        Ok(done)
    }
}
