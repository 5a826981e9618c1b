use learntrace_base::{MemorySource, ReadOptions};
use learntrace_sessions::{Project, conversation, read, segments, suggestions};
use learntrace_testing::sessions::{AIDER, editors, stories};
use pollster::block_on;
use ruzstd::encoding::{CompressionLevel, compress_to_vec};

use crate::Target;

pub const SESSIONS: Target = Target {
    name: "sessions",
    run: |bytes| {
        let (source, options) = (MemorySource::from_iter([("s", bytes)]), ReadOptions::default());
        let project = Project { name: "p", files: &["a.py".to_owned()].into() };
        let project = bytes.len().is_multiple_of(2).then_some(&project);
        let reading = block_on(read(&source, "s", project, options, &|_| ()));
        assert!(!reading.sessions.is_empty() || !reading.notices.is_empty());
        for path in reading.events.iter().flat_map(|call| &call.paths) {
            assert!(path.split('/').all(|name| !matches!(name, "" | "..")), "{path} escapes");
        }
        segments(&reading.events);
        block_on(conversation(&source, "s", options));
        block_on(suggestions(&source, "s", project, options));
        !reading.events.is_empty()
    },
    seeds: || {
        let packed = compress_to_vec(AIDER.as_bytes(), CompressionLevel::Fastest);
        let stories = stories().into_iter().map(|(_, text)| text.into_bytes());
        let cursor = editors::cursor("<timestamp>Sunday, Mar 1, 2026, 6:00 PM (UTC+8)</timestamp>");
        stories.chain([AIDER.into(), packed, cursor.into(), editors::CURSOR_TEXT.into()]).collect()
    },
};
