//! Only an edit that was made is `completed`, and a command has the status of its exit code.

use learntrace_sessions::CallStatus::{self, Completed, Error, Refused, Unknown};
use learntrace_testing::sessions::{claude, iflow, lines, roo};
use serde_json::{Value, json};

use crate::{read, shown};

fn statuses(text: String) -> Vec<CallStatus> {
    read(text).events.iter().map(|call| call.status).collect()
}

#[test]
fn an_edit_in_cline_or_roo_is_made_only_if_its_result_says_so() {
    let saved = r#"{"path":"a.py","operation":"modified","notice":"Done."}"#;
    for (result, status) in [
        (saved, Completed),
        (&format!("{saved} (2 replacements)"), Completed),
        (&format!("{}\n\n{saved}", r#"{"status":"approved","feedback":"go"}"#), Completed),
        ("<file_write_result>\n<path>a.py</path>", Completed),
        ("The user made the following updates to your content:\nError", Completed),
        (r#"{"status":"denied","feedback":"mine"}"#, Refused),
        (r#"{"status":"error","type":"access_denied"}"#, Refused),
        ("Changes were rejected by the user.", Refused),
        ("The user denied this patch operation.", Refused),
        ("Access to a.py is blocked by the .clineignore file settings.", Refused),
        ("Tool [edit] was not executed because a tool has already been used.", Refused),
        (r#"{"status":"error","error":"x"}"#, Error),
        ("Unable to apply diff to file: /p/a.py", Error),
        ("Occurrence count mismatch in file: /p/a.py\n\n<error_details>", Error),
        ("Missing value for required parameter 'diff'.", Error),
        ("No changes needed for 'a.py'", Unknown),
        ("Task was interrupted before this tool call could be completed.", Unknown),
        ("Wording of a later version", Unknown),
    ] {
        let call = ("edit", json!({"file_path": "a.py"}), result);
        assert_eq!(statuses(roo("", &[call])), [status], "{result}");
    }
}

#[test]
fn roo_gives_an_exit_code_above_the_output() {
    let advice = "Command execution was not successful, inspect the cause and adjust as needed.";
    for (ending, status) in [
        ("Exit code: 0\nOutput:\nExit code: 1", Completed),
        (&format!("{advice}\nExit code: 2\nOutput:\nExit code: 0"), Error),
        ("Exit code: <undefined, notify user>\nOutput:", Unknown),
        ("Process terminated by signal SIGINT\nOutput:\nExit code: 0", Unknown),
    ] {
        let result = format!("Command executed in '/p'. {ending}");
        let call = ("execute_command", json!({"command": "npm test"}), result.as_str());
        assert_eq!(statuses(roo("", &[call])), [status], "{ending}");
    }
}

fn qwen(tool: &str, response: Value, display: Value) -> String {
    let line = |part, result| json!({"sessionId": "s", "message": {"parts": [part]}, "toolCallResult": result});
    lines([
        line(json!({"functionCall": {"id": "1", "name": tool}}), json!({})),
        line(
            json!({"functionResponse": {"id": "1", "response": response}}),
            json!({"status": "success", "resultDisplay": display}),
        ),
    ])
}

#[test]
fn notes_around_a_shell_report_do_not_hide_its_exit_code() {
    for (report, status) in [
        ("Command: x\nOutput: Exit Code: 0\nExit Code: 3\nSignal: (none)\n\nSlow.", Error),
        ("Command: x\nOutput: y\nExit Code: 1\nError: (none)\nExit Code: 0\n\nSlow.", Completed),
        ("Command: x\nOutput: cut", Unknown),
        ("Too long.\nSee a file.\n\nCommand: x\nOutput: y\nExit Code: 1", Error),
        ("Too long.\nOutput: y\nExit Code: 2\nProcess Group PGID: 4\n<hook>z</hook>", Error),
        ("Too long.\nOutput: y\nProcess Group PGID: 4", Completed),
        ("Too long.\nOutput: y", Unknown),
        ("Output: y\n... [Tool output truncated to conserve memory.]", Unknown),
        ("Command moved to background (PID: 4).", Unknown),
    ] {
        let text = qwen("run_shell_command", json!({"output": report}), json!("other"));
        assert_eq!(statuses(text), [status], "{report}");
    }
    let display = json!({"type": "shell_result", "outcome": "failed", "exitCode": 1});
    assert_eq!(statuses(qwen("run_shell_command", json!({"output": "cut"}), display)), [Error]);
}

#[test]
fn a_failed_edit_that_its_tool_calls_a_success_is_an_error() {
    for response in
        [json!({"error": "no match"}), json!({"output": "Failed to edit, 0 occurrences"})]
    {
        assert_eq!(statuses(qwen("edit", response.clone(), json!(""))), [Error]);
        assert_eq!(statuses(iflow(&[("replace", json!({}), "success", response)])), [Error]);
    }
}

#[test]
fn claude_code_results_without_their_flags_are_told_by_their_text() {
    for (tool, text, status) in [
        ("Edit", "The user doesn't want to proceed with this tool use.", Refused),
        ("Edit", "<tool_use_error>String not found</tool_use_error>", Error),
        ("Bash", "Command running in background with ID: b1", Unknown),
    ] {
        let unflagged = claude("/p", 0, tool, json!({}), Some(text)).replace("true", "false");
        assert_eq!(statuses(unflagged), [status], "{text}");
    }
}

#[test]
fn copilot_chat_gives_a_failed_edit_no_other_edit_s_file() {
    let call = |id, details| json!({"kind": "toolInvocationSerialized", "toolCallId": id, "toolId": "copilot_replaceString", "isComplete": true, "resultDetails": details});
    let group = |path, edits| json!({"kind": "textEditGroup", "uri": {"path": path}, "edits": edits, "done": true});
    let response = json!([
        {"value": "", "baseUri": {"path": "/p/"}},
        call("1", json!(null)),
        group("/p/a.py", json!([[], []])),
        call("2", json!({"isError": true})),
        group("/p/b.py", json!([[{"text": "x"}]])),
    ]);
    let text = json!({"sessionId": "s", "requests": [{"timestamp": 1, "response": response}]});
    assert_eq!(
        shown(&read(text.to_string())),
        ["Edit  Unknown", "Edit  Error", "Edit b.py Completed"]
    );
}
