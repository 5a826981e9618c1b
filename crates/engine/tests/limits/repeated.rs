//! A file of any size, made as it is read.

use std::{cell::Cell, rc::Rc};

use async_trait::async_trait;
use learntrace_base::{Chunks, Entry, EntryKind, RangeCursor, RangeReader, ReadError, Source};

use crate::MIB;

/// A source of one file: a beginning, a unit many times over, and an end.
#[derive(Clone)]
pub struct Repeated {
    name: &'static str,
    /// Each with the length to which it is repeated.
    stretches: Rc<[(Vec<u8>, u64); 3]>,
    served: Rc<Cell<u64>>,
}

impl Repeated {
    /// The units come to `bytes`.
    pub fn new(name: &'static str, [start, unit, end]: [&str; 3], bytes: u64) -> Self {
        let once = |text: &str| (text.into(), text.len() as u64);
        let units = (unit.repeat(MIB.div_ceil(unit.len())).into(), bytes);
        Self { name, stretches: [once(start), units, once(end)].into(), served: Rc::default() }
    }

    /// How many bytes have been read.
    pub fn served(&self) -> u64 {
        self.served.get()
    }

    fn file(&self, path: &str) -> Result<&Self, ReadError> {
        if path == self.name { Ok(self) } else { Err(ReadError::Missing) }
    }
}

impl RangeReader for Repeated {
    fn size(&self) -> u64 {
        self.stretches.iter().map(|(_, length)| length).sum()
    }

    fn read_at(&self, mut offset: u64, buffer: &mut [u8]) -> Result<usize, ReadError> {
        let mut done = 0;
        for (bytes, length) in &*self.stretches {
            while offset < *length && done < buffer.len() {
                let room = (length - offset).min((buffer.len() - done) as u64) as usize;
                let count = bytes.read_at(offset % bytes.size(), &mut buffer[done..][..room])?;
                (done, offset) = (done + count, offset + count as u64);
            }
            offset = offset.saturating_sub(*length);
        }
        self.served.set(self.served() + done as u64);
        Ok(done)
    }
}

#[async_trait(?Send)]
impl Source for Repeated {
    async fn list(&self, _: &str) -> Result<Vec<Entry>, ReadError> {
        Ok(vec![Entry { name: self.name.into(), kind: EntryKind::File }])
    }

    async fn sizes(&self, paths: &[String]) -> Vec<Result<u64, ReadError>> {
        paths.iter().map(|path| Ok(self.file(path)?.size())).collect()
    }

    async fn read_many(&self, paths: &[String], limit: u64) -> Vec<Result<Vec<u8>, ReadError>> {
        let read = |path: &String| {
            ReadError::check_size(self.file(path)?.size(), limit)?;
            let mut bytes = vec![0; self.size() as usize];
            self.read_at(0, &mut bytes).map(|_| bytes)
        };
        paths.iter().map(read).collect()
    }

    async fn stream(&self, path: &str) -> Result<Box<dyn Chunks>, ReadError> {
        Ok(Box::new(RangeCursor::new(self.open(path).await?)))
    }

    async fn open(&self, path: &str) -> Result<Rc<dyn RangeReader>, ReadError> {
        Ok(Rc::new(self.file(path)?.clone()))
    }
}
