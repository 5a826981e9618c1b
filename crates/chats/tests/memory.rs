//! An export is read in the same memory whatever its size. Passing the cap aborts the program, so
//! this is one test in a program of its own.

#![allow(clippy::unwrap_used)]

use std::{
    alloc::System,
    io::{Cursor, Write},
    rc::Rc,
};

use async_trait::async_trait;
use cap::Cap;
use learntrace_base::{
    Chunks, Entry, MemorySource, RangeCursor, RangeReader, ReadError, Source, Zone,
};
use learntrace_chats::{list, open};
use learntrace_testing::codes;
use pollster::block_on;
use zip::{ZipWriter, write::SimpleFileOptions};

#[global_allocator]
static MEMORY: Cap<System> = Cap::new(System, usize::MAX);
const MIB: usize = 1 << 20;

#[test]
fn memory_follows_the_largest_conversation_and_not_the_export() {
    // The largest zip has blocks enough to fill some of their cache.
    for (mib, room) in [(8, 8), (128, 8), (512, 24)] {
        let export = Generated::new(mib * 16, MIB / 16);
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        zip.start_file("conversations.json", SimpleFileOptions::default()).unwrap();
        std::io::copy(&mut RangeCursor::new(Rc::new(export.clone())), &mut zip).unwrap();
        zip.flush().unwrap();
        let zipped = MemorySource::from_iter([("e", zip.finish().unwrap().into_inner())]);
        for source in [&export as &dyn Source, &zipped] {
            let listing = within(room, || block_on(list(source, "e", Zone::default(), &|_| ())));
            assert_eq!((listing.conversations.len(), listing.notices), (mib * 16, vec![]));
        }
        let opened = within(room, || {
            block_on(open(&zipped, "e", &[mib as u32 * 16 - 1], Zone::default(), &|_| ()))
        });
        assert_eq!(opened.chats[0].1.turns[0].text.len(), MIB / 16);
    }

    let huge = Generated::new(1, 65 * MIB);
    let listing = within(128, || block_on(list(&huge, "e", Zone::default(), &|_| ())));
    assert_eq!(codes(&listing.notices), ["chats-too-long"]);

    let many = Generated::new(100_001, 1);
    let listing = within(24, || block_on(list(&many, "e", Zone::default(), &|_| ())));
    assert_eq!(codes(&listing.notices), ["chats-too-many"]);

    let (large, all) = (Generated::new(40, MIB), Vec::from_iter(0..40));
    let opened = within(48, || block_on(open(&large, "e", &all, Zone::default(), &|_| ())));
    assert_eq!((opened.chats.len(), codes(&opened.notices)), (31, vec!["chats-opened-too-long"]));
}

fn within<T>(mib: usize, work: impl FnOnce() -> T) -> T {
    MEMORY.set_limit(MEMORY.allocated() + mib * MIB).unwrap();
    let result = work();
    MEMORY.set_limit(usize::MAX).unwrap();
    result
}

/// One conversation many times over, which is never whole anywhere.
#[derive(Clone)]
struct Generated {
    count: usize,
    /// With the comma before it.
    record: Rc<String>,
}

impl Generated {
    fn new(count: usize, text_bytes: usize) -> Self {
        let text = "a".repeat(text_bytes);
        let record =
            format!(r#",{{"name":"T","chat_messages":[{{"sender":"human","text":"{text}"}}]}}"#);
        Self { count, record: Rc::new(record) }
    }
}

impl RangeReader for Generated {
    fn size(&self) -> u64 {
        (self.count * self.record.len() + 1) as u64
    }

    fn read_at(&self, offset: u64, buffer: &mut [u8]) -> Result<usize, ReadError> {
        let (mut done, end) = (0, self.size() as usize - 1);
        while done < buffer.len() && offset as usize + done <= end {
            let mut piece = match offset as usize + done {
                0 => b"[",
                at if at == end => b"]",
                at => &self.record.as_bytes()[at % self.record.len()..],
            };
            done += std::io::Read::read(&mut piece, &mut buffer[done..]).unwrap();
        }
        Ok(done)
    }
}

#[async_trait(?Send)]
impl Source for Generated {
    async fn list(&self, _: &str) -> Result<Vec<Entry>, ReadError> {
        Err(ReadError::Missing)
    }

    async fn sizes(&self, _: &[String]) -> Vec<Result<u64, ReadError>> {
        vec![Ok(self.size())]
    }

    async fn read_many(&self, _: &[String], limit: u64) -> Vec<Result<Vec<u8>, ReadError>> {
        vec![Err(ReadError::TooLarge { size: self.size(), limit })]
    }

    async fn stream(&self, path: &str) -> Result<Box<dyn Chunks>, ReadError> {
        Ok(Box::new(RangeCursor::new(self.open(path).await?)))
    }

    async fn open(&self, _: &str) -> Result<Rc<dyn RangeReader>, ReadError> {
        Ok(Rc::new(self.clone()))
    }
}
