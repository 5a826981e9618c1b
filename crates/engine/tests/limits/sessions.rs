use learntrace_base::{
    ReadOptions, Source,
    limits::{
        DOCUMENT_BYTES, LINE_BYTES, MERGED_EVENTS, NESTING, SESSION_EVENTS, SESSION_FILE_BYTES,
    },
};
use learntrace_sessions::{Call, Reading, conversation, merge, suggestions};
use learntrace_testing::{codes, sessions::claude};
use pollster::block_on;
use serde_json::json;

use crate::{
    MIB, bombs,
    capped::{Turn, alone},
    project::files,
    repeated::Repeated,
};

const AIDER: &str = "# aider chat started at 2026-03-01 10:00:00\n";
const COPILOT: &str = "{\"kind\":0,\"v\":{\"sessionId\":\"s\",\"requests\":[]}}\n";
const MANY: u64 = 1 << 30;

fn read(turn: &Turn, mib: usize, source: &dyn Source) -> Reading {
    let options = ReadOptions::default();
    turn.within(mib, || block_on(learntrace_sessions::read(source, "s", None, options, &|_| ())))
}

fn edit(second: u32) -> String {
    claude("/p", second, "Write", json!({"file_path": "/p/a.py", "content": "x"}), None)
}

#[test]
fn a_file_over_the_limit_is_refused_unread() {
    alone(|turn| {
        let source = Repeated::new("s", ["", "x", ""], SESSION_FILE_BYTES + 1);
        assert_eq!(codes(&read(turn, 1, &source).notices), ["file-too-large"]);
        assert_eq!(source.served(), 0);

        let source = Repeated::new("s", ["", "x\n", ""], SESSION_FILE_BYTES);
        assert_eq!(codes(&read(turn, 16, &source).notices), ["session-unrecognised"]);
        assert_eq!(source.served(), MIB as u64);
    });
}

#[test]
fn a_compressed_file_is_unpacked_up_to_the_limit() {
    alone(|turn| {
        let reading = read(turn, 160, &files([("s", bombs::zstd(&edit(1), 1 << 14, 17))]));
        assert_eq!((reading.events.len(), codes(&reading.notices)), (1, vec!["session-too-long"]));

        let greedy = files([("s", bombs::zstd(&edit(1), 1 << 14, 31))]);
        assert_eq!(codes(&read(turn, 8, &greedy).notices), ["session-compression-damaged"]);
    });
}

#[test]
fn an_endless_line_costs_only_itself() {
    alone(|turn| {
        let (before, after) = (edit(1), format!("\n{}", edit(2)));
        for (bytes, notices) in [
            (LINE_BYTES + 1, "session-records-too-long"),
            (LINE_BYTES, "session-records-damaged"),
            (4 * LINE_BYTES, "session-records-too-long"),
        ] {
            let reading = read(turn, 160, &Repeated::new("s", [&before, "x", &after], bytes));
            assert_eq!((reading.events.len(), codes(&reading.notices)), (2, vec![notices]));
        }
        let start = r#"{"sessionId": "s", "requests": [{"message": ""#;
        let reading = read(turn, 160, &Repeated::new("s", [start, "x", "\"}]}"], 4 * LINE_BYTES));
        assert_eq!(codes(&reading.notices), ["session-records-too-long"]);
    });
}

#[test]
fn a_line_of_countless_values_is_too_long_as_well() {
    alone(|turn| {
        let start = format!("{COPILOT}{{\"kind\":2,\"k\":[\"requests\"],\"v\":[");
        for unit in ["0,", "{\"a\":0},"] {
            let source = Repeated::new("s", [&start, unit, "0]}\n"], 48 << 20);
            assert_eq!(codes(&read(turn, 160, &source).notices), ["session-records-too-long"]);
        }
    });
}

#[test]
fn an_endless_command_is_told_by_its_start() {
    alone(|turn| {
        let call = claude("/p", 1, "Bash", json!({"command": "pytest && @"}), None);
        let (start, end) = call.split_once('@').unwrap();
        let reading = read(turn, 128, &Repeated::new("s", [start, "a&&", end], 12 << 20));
        assert!(reading.events[0].exit_masked, "what comes later may hide a failure");
    });
}

#[test]
fn an_endless_path_is_not_copied_to_each_edit() {
    alone(|turn| {
        let edits = vec![[json!({"file_path": "a.py"}), json!({})]; 1000].concat();
        let call = claude(
            "/p",
            1,
            "MultiEdit",
            json!({"file_path": "x".repeat(MIB), "edits": edits}),
            None,
        );
        let reading = read(turn, 32, &files([("s", call)]));
        assert_eq!(reading.events[0].paths, ["a.py"]);
        assert_eq!(codes(&reading.notices), ["session-paths-outside"]);
    });
}

#[test]
fn reading_stops_at_the_last_event_that_is_kept() {
    alone(|turn| {
        let source = Repeated::new("s", [AIDER, "> Running ls\n", ""], MANY);
        let reading = read(turn, 128, &source);
        assert_eq!(codes(&reading.notices), ["session-too-many-events"]);
        assert_eq!((reading.events.len(), source.served()), (SESSION_EVENTS, MIB as u64));
    });
}

#[test]
fn merging_keeps_the_earliest_events() {
    alone(|turn| {
        let one = read(turn, 32, &files([("s", edit(1))]));
        let late = read(turn, 32, &files([("s", edit(2))]));
        let copy = |number: usize| Call {
            id: number.to_string().as_str().into(),
            ..one.events[0].clone()
        };
        let many = Reading { events: (0..MERGED_EVENTS).map(copy).collect(), ..one.clone() };
        let merged = turn.within(192, || merge(vec![late, many]));
        assert_eq!(codes(&merged.notices), ["sessions-too-many-events"]);
        assert_eq!(merged.events.len(), MERGED_EVENTS);
        assert!(merged.events.iter().all(|call| call.time == one.events[0].time));
    });
}

#[test]
fn what_a_session_leaves_in_memory_is_bounded() {
    alone(|turn| {
        let long = "x".repeat(MIB);
        let folder = format!("/{}", "abcdefghijklmnopqrstuvwxyzabcd/".repeat(120));
        let patch = format!("*** Begin Patch\n{}", "*** Add File: a\n".repeat(100_000));
        let cases = [
            (AIDER, format!("#### {long}\n")),
            (COPILOT, format!("{{\"kind\":2,\"k\":[\"requests\"],\"v\":[\"{long}\"]}}\n")),
            ("", claude(&folder, 1, "apply_patch", json!({"input": patch}), None)),
        ];
        for (start, unit) in cases {
            let source = Repeated::new("s", [start, &unit, ""], 4 * MANY - MIB as u64);
            let reading = read(turn, 640, &source);
            assert!(codes(&reading.notices).contains(&"session-too-much-kept"), "{start}");
            assert!(source.served() < 300 << 20);
        }
    });
}

#[test]
fn a_full_read_is_bounded_too() {
    alone(|turn| {
        let options = ReadOptions::default();
        let prompt = format!("#### {}\n", "x".repeat(MIB)).repeat(DOCUMENT_BYTES as usize / MIB);
        let start = format!("{AIDER}#### Kept\n> Ok\n");
        let source = Repeated::new("s", [&start, &(prompt + "> Ok\n"), ""], MANY);
        let (_, said, notices) = turn.within(400, || block_on(conversation(&source, "s", options)));
        assert_eq!((said.len(), codes(&notices)), (1, vec!["session-conversation-too-long"]));

        // Each line names the file, and none may be taken to begin a block of all that follow.
        let source = Repeated::new("s", [AIDER, "a.py\n", "> Applied edit to a.py\n"], 5 * 20_000);
        let proposed = turn.within(32, || block_on(suggestions(&source, "s", None, options)));
        assert_eq!(proposed, []);
    });
}

#[test]
fn deep_json_needs_no_deep_stack() {
    alone(|turn| {
        let depth = 1000 * NESTING;
        let nested = format!("{}{}", "[".repeat(depth), "]".repeat(depth));
        let reading = read(turn, 32, &files([("s", edit(1).replace("\"x\"", &nested))]));
        assert_eq!((reading.events.len(), reading.notices), (1, vec![]));

        let deep_value = format!("{{\"kind\":1,\"k\":[\"a\"],\"v\":{nested}}}\n");
        let deep_path = format!("{}\n", json!({"kind": 1, "k": vec!["a"; depth], "v": 0}));
        for change in [deep_value, deep_path] {
            let reading = read(turn, 32, &files([("s", [COPILOT, &change, COPILOT].concat())]));
            assert_eq!(codes(&reading.notices), ["session-records-damaged"]);
        }

        let path = format!("/p/{}a.py", "d/".repeat(NESTING));
        let reading = read(turn, 32, &files([("s", edit(1).replace("/p/a.py", &path))]));
        assert_eq!(codes(&reading.notices), ["session-paths-outside"]);
    });
}
