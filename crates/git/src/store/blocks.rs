use std::{
    cell::RefCell,
    io::{self, BufRead, Read},
    rc::Rc,
};

use learntrace_base::RangeReader;

use super::cache::Cache;

/// A browser reads this much about as fast as it reads one byte.
pub const BLOCK_BYTES: usize = 256 << 10;

/// Blocks by pack number and offset.
pub type BlockCache = RefCell<Cache<(usize, u64), Rc<Vec<u8>>>>;

/// Reads a pack onwards from `position`, through the cache.
pub struct BlockReader<'a> {
    pack: usize,
    file: &'a dyn RangeReader,
    cache: &'a BlockCache,
    position: u64,
    block: Option<(u64, Rc<Vec<u8>>)>,
}

impl<'a> BlockReader<'a> {
    pub fn new(
        pack: usize,
        file: &'a dyn RangeReader,
        cache: &'a BlockCache,
        position: u64,
    ) -> Self {
        Self { pack, file, cache, position, block: None }
    }

    fn load(&self, start: u64) -> io::Result<Rc<Vec<u8>>> {
        let mut cache = self.cache.borrow_mut();
        if let Some(block) = cache.get((self.pack, start)) {
            return Ok(block);
        }
        let length = self.file.size().saturating_sub(start).min(BLOCK_BYTES as u64) as usize;
        let mut block = vec![0; length];
        if length > 0 {
            let count = self.file.read_at(start, &mut block).map_err(io::Error::other)?;
            block.truncate(count);
        }
        let block = Rc::new(block);
        cache.insert((self.pack, start), block.clone(), length);
        Ok(block)
    }
}

impl BufRead for BlockReader<'_> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        let within = self.position % BLOCK_BYTES as u64;
        let start = self.position - within;
        let block = match self.block.take() {
            Some((held, block)) if held == start => block,
            _ => self.load(start)?,
        };
        let (_, block) = self.block.insert((start, block));
        Ok(block.get(within as usize..).unwrap_or_default())
    }

    fn consume(&mut self, count: usize) {
        self.position += count as u64;
    }
}

impl Read for BlockReader<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.fill_buf()?.read(buffer)?;
        self.consume(count);
        Ok(count)
    }
}
