use std::{collections::BTreeSet, fs, path::Path};

use learntrace_sessions::{Action, CallStatus, Reading, merge};
use learntrace_testing::{as_saved_elsewhere, codes, samples};
use serde_json::{Map, Value, json};

use crate::read;

fn expectations(folder: &Path) -> Map<String, Value> {
    serde_json::from_slice(&fs::read(folder.join("expected.json")).unwrap()).unwrap()
}

fn sample(folder: &Path, name: &str) -> Reading {
    let bytes = fs::read(folder.join(name)).unwrap();
    let reading = read(bytes.clone());
    for saved in str::from_utf8(&bytes)
        .iter()
        .flat_map(|text| as_saved_elsewhere(&text.replace('\n', "\n\n")))
    {
        assert_eq!(read(saved), reading, "{name}");
    }
    reading
}

#[test]
fn published_sessions_give_their_expected_counts() {
    let Some(folder) = samples("traces") else { return };
    for (name, expected) in expectations(&folder) {
        let reading = sample(&folder, &name);
        if name.ends_with(".db") {
            assert_eq!(codes(&reading.notices), ["session-opencode-database"]);
            continue;
        }
        let count = |statuses: &[CallStatus]| {
            reading.events.iter().filter(|call| statuses.contains(&call.status)).count()
        };
        let edits = reading
            .events
            .iter()
            .filter(|call| (call.action, call.status) == (Action::Edit, CallStatus::Completed));
        let unanswered =
            reading.notices.iter().find(|notice| notice.cause.code == "session-calls-unanswered");
        let found = json!({
            "session_ids": reading.sessions.iter().map(|session| &session.id).collect::<Vec<_>>(),
            "calls_with_result": reading.events.len(),
            "errors": count(&[CallStatus::Error, CallStatus::Refused]),
            "unknown": count(&[CallStatus::Unknown]),
            "calls_without_result": unanswered.map_or(json!(0), |notice| json!(notice.cause.details["count"])),
            "files_edited": edits.flat_map(|call| &call.paths).collect::<BTreeSet<_>>(),
        });
        for (key, found) in found.as_object().unwrap() {
            assert_eq!(found, &expected[key], "{name} {key}");
        }
    }
}

#[test]
fn published_sessions_with_no_expected_counts_are_read_or_explained() {
    let Some(folder) = samples("traces") else { return };
    let asked = sample(&folder, "cursor/agent-transcript.jsonl").events;
    assert!(asked.iter().all(|call| call.status == CallStatus::Unknown));
    assert!(asked.iter().any(|call| call.action == Action::Edit && !call.paths.is_empty()));
    for (name, action) in [
        ("aider/v0.86.2-chat-history.md", Action::Edit),
        ("cline/api_conversation_history.json", Action::Read),
        ("copilot-vscode/chat-session.json", Action::Edit),
        ("copilot-vscode/chat-session-log.jsonl", Action::Edit),
    ] {
        let events = sample(&folder, name).events;
        assert!(events.iter().all(|call| call.time.is_some()), "{name}");
        assert!(
            events.iter().any(|call| call.action == action && call.status == CallStatus::Completed),
            "{name}"
        );
    }
}

#[test]
fn recorded_sessions_tell_their_story_and_keep_no_canary() {
    let Some(folder) = samples("traces-current") else { return };
    for (name, expected) in expectations(&folder) {
        let reading = sample(&folder, &name);
        let text = serde_json::to_string(&reading).unwrap();
        for canary in expected["canaries"].as_array().unwrap() {
            assert!(!text.contains(canary.as_str().unwrap()), "{name} keeps {canary}");
        }
        let story = expected["events"].as_array().unwrap();
        let told = |event: &Value| {
            let has_paths = event["outside_project"] != true && event["no_item"] != true;
            json!([
                event["kind"],
                if has_paths { event["paths"].clone() } else { json!([]) },
                event["status"]
            ])
        };
        let calls = reading.events.iter().filter(|call| call.tool != "write_stdin");
        let found: Vec<_> =
            calls.map(|call| json!([call.action, call.paths, call.status])).collect();
        assert_eq!(json!(found), json!(story.iter().map(told).collect::<Vec<_>>()), "{name}");

        if let Some(parent) = expected["fork_of"].as_str() {
            let parent = sample(&folder, parent);
            let own = story.iter().filter(|event| event["inherited"] != true).count();
            assert_eq!(
                merge(vec![reading, parent.clone()]).events.len(),
                parent.events.len() + own,
                "{name}"
            );
        }
    }
}
