use learntrace_base::ReadOptions;
use learntrace_sessions::{Speaker, conversation, suggestions};
use learntrace_testing::{
    as_saved_elsewhere,
    sessions::{AIDER, TIME, claude, cline, stories},
};
use pollster::block_on;
use serde_json::json;

use crate::{read, shown, source};

#[test]
fn every_tool_tells_the_story_alike_however_it_was_saved() {
    for (tool, text) in stories() {
        let reading = read(text.clone());
        let mut told = shown(&reading);
        told.retain(|line| line != "! session-undated");
        assert_eq!(
            told,
            ["Command Test Error", "Edit a.py Completed", "Command Other Refused"],
            "{tool}"
        );
        assert!(!serde_json::to_string(&reading).unwrap().contains("canary"), "{tool}");
        for saved in as_saved_elsewhere(&text.replace('\n', "\n\n")) {
            assert_eq!(read(saved), reading, "{tool}");
        }
    }
}

#[test]
fn a_full_read_gives_the_prompt_and_the_suggested_lines() {
    for (tool, text) in stories().into_iter().chain([("aider", AIDER.to_owned())]) {
        let (source, options) = (source(text), ReadOptions::default());
        let (_, turns, notices) = block_on(conversation(&source, "session", options));
        let prompts: Vec<_> = turns
            .iter()
            .filter(|turn| turn.speaker == Speaker::Student)
            .map(|turn| turn.text.as_str())
            .collect();
        assert_eq!((prompts, notices), (vec!["canary-prompt"], vec![]), "{tool}");
        let suggested = block_on(suggestions(&source, "session", None, options));
        let suggested: Vec<_> =
            suggested.iter().map(|one| (one.path.as_str(), one.lines.join("\n"))).collect();
        assert_eq!(suggested, [("a.py", "canary-line".to_owned())], "{tool}");
    }
}

#[test]
fn aider_records_no_exit_codes() {
    assert_eq!(
        shown(&read(AIDER)),
        ["Edit a.py Completed", "Command Test Unknown", "Command Other Refused"]
    );
}

#[test]
fn a_pipe_hides_whether_tests_passed() {
    for (command, told) in [
        ("cd app && python -m pytest -q", "Command Test Completed"),
        ("pytest | tail -1", "Command Test Completed masked"),
        ("npm test || true", "Command Test Completed masked"),
        ("cat pytest.ini", "Command Inspect Completed"),
        ("pytest --version", "Command Other Completed"),
        ("git commit -m 'run pytest'", "Command Git Completed"),
    ] {
        assert_eq!(
            shown(&read(claude("/p", 0, "Bash", json!({"command": command}), None))),
            [told]
        );
    }
}

#[test]
fn cline_takes_its_times_from_the_local_clock() {
    assert!(read(cline()).events.iter().all(|call| call.time == TIME.parse().ok()));
}
