//! Cursor's transcripts hold requests and no results.

use learntrace_base::{MemorySource, ReadOptions, Time};
use learntrace_sessions::{CallStatus, Host, Project, suggestions};
use learntrace_testing::{
    as_saved_elsewhere, codes, seeded,
    sessions::{
        TIME,
        editors::{CURSOR_TEXT, cursor},
        lines,
    },
};
use pollster::block_on;
use proptest::prelude::*;
use serde_json::json;

use crate::{read, read_in, said, shown, source};

fn times(stamp: &str) -> Vec<Option<Time>> {
    let text = cursor(&format!("<timestamp>{stamp}</timestamp>"));
    read(text).events.iter().map(|call| call.time).collect()
}

#[test]
fn both_forms_give_calls_of_unknown_outcome_with_no_times() {
    for text in [cursor(""), CURSOR_TEXT.to_owned()] {
        let reading = read(text.clone());
        assert_eq!(
            shown(&reading),
            [
                "Command Test Unknown",
                "Edit a.py Unknown",
                "! session-cursor-transcript",
                "! session-folder-guessed",
                "! session-undated"
            ]
        );
        assert_eq!(reading.sessions[0].host, Host::Cursor);
        assert!(!serde_json::to_string(&reading).unwrap().contains("canary"));
        assert_eq!(said(&text), ["Student canary-prompt", "Assistant canary-reply"]);
        let suggested =
            block_on(suggestions(&source(text.clone()), "session", None, ReadOptions::default()));
        assert_eq!(suggested[0].lines, ["canary-line"]);
        for saved in as_saved_elsewhere(&text.replace('\n', "\n\n")) {
            assert_eq!(read(saved), reading);
        }
    }
}

#[test]
fn calls_take_the_time_of_their_prompt() {
    for stamp in [
        "Sunday, Mar 1, 2026, 6:00 PM (UTC+8)",
        "Sunday, March 1, 2026, 10:00 AM (UTC)",
        "Sunday, Mar 1, 2026, 3:30 PM (UTC+5:30)",
        "Sunday, Mar 1, 2026, 12:00 AM (UTC-10)",
    ] {
        assert_eq!(times(stamp), [TIME.parse().ok(); 2], "{stamp}");
    }
    assert_eq!(times("Sunday, Feb 31, 2026, 6:00 PM (UTC+8)"), [None; 2]);
}

#[test]
fn the_project_gives_the_folder_that_a_transcript_lacks() {
    let project = Project { name: "store", files: &["src/a.py".to_owned()].into() };
    let told = shown(&read_in(Some(&project), cursor("").replace("/a.py", "/src/a.py")));
    assert_eq!(
        told[1..],
        ["Edit src/a.py Unknown", "! session-cursor-transcript", "! session-undated"]
    );
}

#[test]
fn a_home_is_never_guessed_to_be_the_project() {
    let told = shown(&read(cursor("").replace("/shop", "")));
    assert_eq!(told[1], "Edit  Unknown");
    assert!(told.contains(&"! session-paths-unplaced".to_owned()));
}

#[test]
fn mere_talk_is_cursor_s_only_under_cursor_s_file_name() {
    let talk =
        lines([json!({"role": "user", "message": {"content": "<user_query>Hi</user_query>"}})]);
    assert_eq!(codes(&read(talk.clone()).notices), ["session-look-alike"]);
    for path in ["agent-transcripts/a.jsonl", "00000000-0000-4000-8000-000000000000.jsonl"] {
        let source = MemorySource::from_iter([(path, talk.as_str())]);
        let (host, turns, _) =
            block_on(learntrace_sessions::conversation(&source, path, ReadOptions::default()));
        assert_eq!((host, turns[0].text.as_str()), (Some(Host::Cursor), "Hi"));
    }
}

#[test]
fn reasoning_with_no_end_takes_its_reply_with_it_and_says_so() {
    let text = CURSOR_TEXT.replace("[Thinking]\n  ", "[Thinking] Well.\n");
    assert_eq!(said(&text), ["Student canary-prompt", "! session-reasoning-unmarked"]);
}

#[test]
fn markers_that_the_student_pasted_are_no_calls() {
    let text = CURSOR_TEXT.replace("canary-prompt", "assistant:\n[Tool call] Shell\n  command: ls");
    assert_eq!(read(text).events.len(), 2);
}

#[test]
fn two_plain_transcripts_are_two_sessions() {
    let other = CURSOR_TEXT.replace("canary-prompt", "another");
    assert_ne!(read(other).events[0].id, read(CURSOR_TEXT).events[0].id);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn damage_leaks_no_prompt_and_completes_no_call(
        text in prop::sample::select(vec![cursor(""), CURSOR_TEXT.to_owned()]),
        at: prop::sample::Index,
        length in 0..80_usize,
    ) {
        let mut bytes = text.into_bytes();
        let start = at.index(bytes.len());
        bytes.drain(start..(start + length).min(bytes.len()));
        let reading = read(bytes);
        prop_assert!(reading.events.iter().all(|call| call.status == CallStatus::Unknown));
        prop_assert!(!serde_json::to_string(&reading).unwrap().contains("canary-prompt"));
    }

    #[test]
    fn any_stamp_costs_no_call(stamp in "(Mar|PM|UTC|[0-9]{1,6}|[-+:(), 午]){0,16}") {
        prop_assert_eq!(times(&stamp).len(), 2);
    }
}
