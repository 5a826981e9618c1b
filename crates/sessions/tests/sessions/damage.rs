use learntrace_testing::{codes, seeded, sessions::stories};
use proptest::prelude::*;
use ruzstd::encoding::{CompressionLevel, compress_to_vec};
use serde_json::json;

use crate::{claude, read, shown};

fn edit(second: u32) -> String {
    claude("/p", second, "Write", json!({"file_path": "/p/a.py", "content": "x"}), None)
}

#[test]
fn a_session_still_being_written_is_read_to_its_last_whole_line() {
    let text = edit(1) + &edit(2);
    let told = shown(&read(&text[..text.len() - 9]));
    assert_eq!(told, ["Edit a.py Completed", "! session-calls-unanswered", "! session-cut-off"]);
}

#[test]
fn one_bad_line_costs_only_itself() {
    let half_an_emoji = edit(2).replace("\"x\"", "\"\\ud83d \u{2028}\"");
    let told = shown(&read(edit(1) + "{broken\n" + &half_an_emoji));
    assert_eq!(told, ["Edit a.py Completed", "Edit a.py Completed", "! session-records-damaged"]);
}

#[test]
fn a_compressed_session_reads_like_its_plain_twin() {
    let packed = compress_to_vec(edit(1).as_bytes(), CompressionLevel::Fastest);
    assert_eq!(read(packed.clone()), read(edit(1)));
    assert_eq!(codes(&read(&packed[..packed.len() / 2]).notices), ["session-compression-damaged"]);
}

#[test]
fn what_gives_no_events_says_why() {
    let cases: [(&[u8], &str); 11] = [
        (b"", "session-empty"),
        (b"hello\n", "session-unrecognised"),
        (b"PK\x03\x04", "session-archive"),
        (b"SQLite format 3\0 ItemTable", "session-editor-database"),
        (b"SQLite format 3\0 part(message_id, session_id)", "session-opencode-database"),
        (br#"{"role":"user","message":{"content":[]}}"#, "session-look-alike"),
        (br#"{"role":"_checkpoint","id":0}"#, "session-companion"),
        (br#"{"session_id":"s","messages_path":"s.messages.json"}"#, "session-companion"),
        (br#"{"role":"user","message":"{}","id":"1","extra":""}"#, "session-codebuddy-fragment"),
        (br#"[{"title":"t","mapping":{}}]"#, "session-web-export"),
        (br#"[{"ts":1,"type":"say"}]"#, "session-cline-display"),
    ];
    for (bytes, code) in cases {
        assert_eq!(shown(&read(bytes)), [format!("! {code}")]);
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn damage_anywhere_leaks_no_prompt(
        (_, text) in prop::sample::select(stories()), at: prop::sample::Index, length in 0..400_usize,
    ) {
        let mut bytes = text.into_bytes();
        let start = at.index(bytes.len());
        bytes.drain(start..(start + length).min(bytes.len()));
        let reading = read(bytes);
        prop_assert!(!serde_json::to_string(&reading).unwrap().contains("canary-prompt"));
    }
}
