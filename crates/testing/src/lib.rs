//! What the tests of several crates share. Nothing that ships depends on it.

#![allow(clippy::unwrap_used)]

pub mod chats;
pub mod documents;
pub mod logs;
pub mod pack;
pub mod repo;
pub mod sessions;
pub mod stacks;

use std::path::{Path, PathBuf};

use learntrace_base::Notice;
use proptest::test_runner::{Config, RngSeed};

/// One folder of the sample corpus, which other people wrote and so lies beside the workspace.
pub fn samples(name: &str) -> Option<PathBuf> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/samples").join(name);
    if !folder.is_dir() {
        println!("skipped: no samples in {}", folder.display());
    }
    folder.is_dir().then_some(folder)
}

pub fn codes(notices: &[Notice]) -> Vec<&str> {
    notices.iter().map(|notice| notice.cause.code.as_str()).collect()
}

/// A text whose lines occur in no text about another `topic`.
pub fn prose(topic: &str, lines: usize) -> String {
    (1..=lines).map(|number| format!("{topic}: line {number} of the text\n")).collect()
}

/// Property tests that try the same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// `text` with a BOM, with CRLF, and as UTF-16 in both byte orders.
pub fn as_saved_elsewhere(text: &str) -> [Vec<u8>; 4] {
    let windows = text.replace('\n', "\r\n");
    let marked = format!("\u{feff}{windows}");
    [
        format!("\u{feff}{text}").into_bytes(),
        windows.into_bytes(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
    ]
}
