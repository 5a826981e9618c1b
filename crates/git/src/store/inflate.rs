use std::io::BufRead;

use flate2::{Decompress, FlushDecompress, Status};
use learntrace_base::limits::GIT_OBJECT_BYTES;

use super::Fault;

/// A zlib stream, inflated no further than is asked.
pub struct Inflater<'a> {
    state: &'a mut Decompress,
    input: &'a mut dyn BufRead,
    ended: bool,
}

impl<'a> Inflater<'a> {
    /// Borrows its `state`, which costs more to make than a small object does to inflate.
    pub fn new(state: &'a mut Decompress, input: &'a mut dyn BufRead) -> Self {
        state.reset(true);
        Self { state, input, ended: false }
    }

    /// The next `count` bytes, or fewer where the stream ends.
    pub fn take(&mut self, count: usize) -> Result<Vec<u8>, Fault> {
        self.extend(Vec::new(), count)
    }

    /// `start` and the rest of the stream, which together must be `size` bytes long.
    pub fn finish(mut self, start: Vec<u8>, size: u64) -> Result<Vec<u8>, Fault> {
        if size > GIT_OBJECT_BYTES {
            return Err(Fault::TooLarge(size));
        }
        // Spare room makes zlib reach the checksum, or shows that the stream runs on. With less than
        // this it takes its slow path.
        const SPARE_BYTES: usize = 262;
        let bytes = self.extend(start, size as usize + SPARE_BYTES)?;
        if self.ended && bytes.len() as u64 == size { Ok(bytes) } else { Err(Fault::Corrupt) }
    }

    /// Inflates onto the end of `bytes` until there are `length` of them or the stream ends.
    pub fn extend(&mut self, mut bytes: Vec<u8>, length: usize) -> Result<Vec<u8>, Fault> {
        let mut filled = bytes.len();
        bytes.resize(length.max(filled), 0);
        while filled < length && !self.ended {
            let input = self.input.fill_buf().map_err(|_| Fault::Corrupt)?;
            let before = (self.state.total_in(), self.state.total_out());
            let status = self.state.decompress(input, &mut bytes[filled..], FlushDecompress::None);
            self.ended = status.map_err(|_| Fault::Corrupt)? == Status::StreamEnd;
            let after = (self.state.total_in(), self.state.total_out());
            if after == before && !self.ended {
                return Err(Fault::Corrupt);
            }
            self.input.consume((after.0 - before.0) as usize);
            filled += (after.1 - before.1) as usize;
        }
        bytes.truncate(filled);
        Ok(bytes)
    }
}
