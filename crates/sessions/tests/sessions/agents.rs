//! What is particular to Cline's newer format, Kimi CLI, CodeBuddy and Qoder's editor.

use learntrace_sessions::CallStatus::{self, Completed, Error, Refused, Unknown};
use learntrace_testing::{
    seeded,
    sessions::{
        TIME,
        editors::{cline_sdk, codebuddy, qoder_editor},
        kimi, lines,
    },
};
use proptest::prelude::*;
use serde_json::json;

use crate::{read, said, shown};

fn statuses(text: String) -> Vec<CallStatus> {
    read(text).events.iter().map(|call| call.status).collect()
}

#[test]
fn only_what_the_student_and_the_assistant_said_is_a_turn() {
    for (text, models) in [
        (cline_sdk(&[]), vec!["small"]),
        (codebuddy(&[]), vec!["small"]),
        (kimi::code(&[]), vec!["small"]),
        (kimi::wire("canary-prompt", []), vec![]),
    ] {
        assert_eq!(said(&text), ["Student canary-prompt", "Assistant canary-reply"], "{text}");
        let session = read(text).sessions.remove(0);
        assert_eq!(session.models, models);
        assert_eq!(session.started, TIME.parse().ok());
    }
}

#[test]
fn a_subagent_s_prompt_is_not_the_student_s() {
    assert_eq!(said(&cline_sdk(&[]).replace("\"lead\"", "\"subagent\"")), [""; 0]);
    assert_eq!(
        said(&codebuddy(&[]).replace("\"model\"", "\"isSubAgent\":true,\"model\"")),
        [""; 0]
    );
}

#[test]
fn each_of_cline_s_commands_has_its_own_outcome() {
    let commands =
        json!({"commands": ["ruff check", {"command": "npm", "args": ["test"]}, "pytest"]});
    let reports = json!([
        {"success": true, "result": "[Command exited with code 1]"},
        {"success": false, "error": "Command exited with code 2"},
        {"success": true, "result": "[Command is still running. See the log.]"},
    ]);
    let files = json!({"files": [{"path": "/p/a.py"}, "b.py"]});
    let text = cline_sdk(&[
        ("run_commands", commands, reports, false),
        ("read_files", files, json!([{"success": false}, {"success": true}]), false),
    ]);
    assert_eq!(
        shown(&read(text)),
        [
            "Command Lint Completed",
            "Command Test Error",
            "Command Test Unknown",
            "Read a.py,b.py Completed"
        ]
    );
}

#[test]
fn cline_leaves_a_failed_edit_unflagged() {
    for (result, is_error, status) in [
        (json!({"success": false, "error": "Editor operation failed"}), false, Error),
        (json!({"error": "The user denied this edit."}), true, Refused),
        (json!("Tool \"editor\" is disabled by policy"), true, Refused),
        (json!("Tool execution was interrupted before it ended."), false, Unknown),
        (json!("Edited."), false, Completed),
    ] {
        let call = ("editor", json!({"path": "a.py"}), result.clone(), is_error);
        assert_eq!(statuses(cline_sdk(&[call])), [status], "{result}");
    }
}

#[test]
fn a_kimi_command_that_did_not_finish_has_no_outcome() {
    for result in [
        json!({"output": "task_id: bash-1\nautomatic_notification: true"}),
        json!({"isError": true, "output": "x\nCommand killed by timeout (60s)"}),
        json!({"isError": true, "output": "x\nInterrupted by user"}),
    ] {
        assert_eq!(
            statuses(kimi::code(&[("Bash", json!({"command": "pytest"}), result)])),
            [Unknown]
        );
    }
}

#[test]
fn a_test_that_a_hook_kept_kimi_from_running_did_not_fail() {
    let (kind, mut result) = kimi::result("1", Some("Not today."));
    result["return_value"]["display"] = json!([{"type": "brief", "text": "Hook blocked"}]);
    let events = [kimi::call("1", "Shell", r#"{"command":"pytest"}"#), (kind, result)];
    assert_eq!(statuses(kimi::wire("Go", events)), [Refused]);
}

#[test]
fn kimi_s_subagents_work_under_ids_of_their_own() {
    let delegated = |(kind, payload)| {
        (
            "SubagentEvent",
            json!({"parent_tool_call_id": "a", "event": {"type": kind, "payload": payload}}),
        )
    };
    let events = [
        kimi::call("0", "WriteFile", r#"{"path":"a.py"}"#),
        delegated(kimi::call("0", "WriteFile", r#"{"path":"b.py"}"#)),
        kimi::result("0", Some("The tool call is rejected by the user.")),
        delegated(kimi::result("0", None)),
    ];
    assert_eq!(
        shown(&read(kimi::wire("Go", events))),
        ["Edit a.py Refused", "Edit b.py Completed"]
    );
}

#[test]
fn kimi_s_sessions_are_told_apart_although_they_begin_alike() {
    let id = |prompt| read(kimi::wire(prompt, [])).sessions.remove(0).id;
    assert_ne!(id("One"), id("Two"));
}

#[test]
fn a_session_carried_over_to_the_newer_kimi_is_read() {
    let call = json!({"id": "1", "name": "WriteFile", "arguments": r#"{"path":"a.py"}"#});
    let refusal = "<system>ERROR: The tool call is rejected by the user.</system>";
    let messages = [
        json!({"role": "user", "content": "Go"}),
        json!({"role": "assistant", "toolCalls": [call]}),
        json!({"role": "tool", "toolCallId": "1", "content": refusal}),
    ];
    let text = lines(messages.map(|it| json!({"type": "context.append_message", "message": it})));
    assert_eq!(said(&text), ["Student Go"]);
    assert_eq!(shown(&read(text)), ["Edit a.py Refused", "! session-undated"]);
}

#[test]
fn codebuddy_calls_an_error_completed() {
    let (edit, test) = (json!({"file_path": "a.py"}), json!({"command": "pytest"}));
    let text = codebuddy(&[
        ("Edit", edit.clone(), "completed", "Error: nothing to replace"),
        ("Edit", edit.clone(), "completed", "User rejected the change"),
        ("Edit", edit.clone(), "incomplete", ""),
        ("Read", edit, "completed", "Error codes are listed here."),
        ("Bash", test.clone(), "completed", "Running in the background"),
        ("Bash", test, "completed", "Stdout: ok\nExit Code: 0"),
    ]);
    assert_eq!(statuses(text), [Error, Refused, Error, Completed, Unknown, Completed]);
}

#[test]
fn qoder_s_editor_is_believed_only_where_it_reports_success() {
    let edit = json!({"file_path": "a.py"});
    let text = qoder_editor(&[
        ("search_replace", edit.clone(), "Edited successfully."),
        ("search_replace", edit.clone(), "The edit was not applied successfully."),
        ("create_file", edit, "Cancelled"),
        ("run_in_terminal", json!({"command": "pytest"}), "1 failed"),
    ]);
    assert_eq!(read(text.clone()).sessions[0].host.name(), "Qoder");
    assert_eq!(statuses(text), [Completed, Unknown, Unknown, Unknown]);
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_refused_edit_stays_refused_whatever_the_student_adds(remark in "(\\PC|\n){0,40}") {
        let edit = json!({"path": "a.py"});
        let with = |refusal: &str| format!("{refusal} {remark}");
        let older = with("The tool call is rejected by the user.");
        let newer = json!({"isError": true, "output": with("Tool \"Edit\" was not run.")});
        for text in [
            cline_sdk(&[("editor", edit.clone(), json!({"error": with("The user denied this edit.")}), true)]),
            codebuddy(&[("Edit", edit.clone(), "incomplete", &with("User rejected it."))]),
            kimi::code(&[("Edit", edit.clone(), newer)]),
            kimi::wire("Go", [kimi::call("1", "WriteFile", &edit.to_string()), kimi::result("1", Some(&older))]),
        ] {
            prop_assert_eq!(statuses(text), [Refused]);
        }
    }
}
