use std::rc::Rc;

use learntrace_base::{
    ReadError, ReadOptions, Source,
    limits::{INFLATED_ENTRY_BYTES, UNPACKED_ARCHIVE_BYTES},
};
use learntrace_materials::ZipSource;
use learntrace_testing::codes;
use pollster::block_on;

use crate::{MIB, bombs, capped::alone, project::analyse};

fn open(bytes: Vec<u8>) -> Result<ZipSource, String> {
    ZipSource::open(Rc::new(bytes), "p.zip", ReadOptions::default()).map_err(|it| it.cause.code)
}

#[test]
fn a_zip_that_unpacks_past_the_limit_is_refused_by_its_directory() {
    alone(|turn| {
        let half = (UNPACKED_ARCHIVE_BYTES / 2) as u32;
        for (declared, refusal) in [(half, None), (half + 1, Some("zip-too-large"))] {
            let bomb = bombs::zip(&["a", "b"], 2048, declared);
            assert_eq!(turn.within(8, || open(bomb).err()).as_deref(), refusal);
        }
    });
}

#[test]
fn an_entry_is_not_unpacked_past_the_size_that_it_declares() {
    alone(|turn| {
        let bomb = open(bombs::zip(&["README.md"], 1024, MIB as u32)).unwrap();
        assert_eq!(codes(&analyse(turn, 16, bomb).notices), ["file-unreadable"]);
        let bomb = bombs::zip(&["README.md"], 1024, 9);
        assert_eq!(turn.within(8, || open(bomb).err()).as_deref(), Some("zip-damaged"));
    });
}

#[test]
fn entries_that_are_held_whole_are_bounded_alone_and_together() {
    alone(|turn| {
        let (size, limit) = (INFLATED_ENTRY_BYTES + 1, INFLATED_ENTRY_BYTES);
        let zip = open(bombs::zip(&["a"], 513, size as u32)).unwrap();
        let refusal = turn.within(8, || block_on(zip.open("a")).err());
        assert_eq!(refusal, Some(ReadError::TooLarge { size, limit }));

        let zip = open(bombs::zip(&["a", "b", "c"], 342, 342 << 20)).unwrap();
        let held = turn.within(1100, || ["a", "b", "c"].map(|name| block_on(zip.open(name))));
        assert!(matches!(held, [Ok(_), Ok(_), Err(ReadError::TooLarge { .. })]));
    });
}
