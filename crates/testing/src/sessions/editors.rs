//! Invented sessions of Cursor, Cline's newer format, CodeBuddy and Qoder's editor.

use serde_json::{Value, json};

use super::{MILLIS, TIME, lines};

/// Cursor records no results, so its story is of a test and an edit that were only asked for.
pub fn cursor(stamp: &str) -> String {
    let message = |role, blocks| json!({"role": role, "message": {"content": blocks}});
    let text = |text: &str| json!({"type": "text", "text": text});
    let call = |name, input| json!({"type": "tool_use", "name": name, "input": input});
    let edit = json!({"path": "/home/s/shop/a.py", "contents": "canary-line"});
    lines([
        message(
            "user",
            json!([text(&format!("{stamp}\n<user_query>\ncanary-prompt\n</user_query>"))]),
        ),
        message(
            "assistant",
            json!([
                {"type": "thinking", "text": "canary-thought"},
                text("canary-reply\n\n[REDACTED]"),
                call("Shell", json!({"command": "pytest"})),
                call("Write", edit),
            ]),
        ),
    ])
}

pub const CURSOR_TEXT: &str = "user:
<attached_files>{\"mapping\": 1}</attached_files>
<user_query>
canary-prompt
</user_query>

assistant:
[Thinking]
  canary-thought
canary-reply
[Tool call] Shell
  command: pytest
  description: canary
[Tool result] Shell
  canary-output
[Tool call] StrReplace
  path: /home/s/shop/a.py
  old_string: path = 1
old
  new_string: path = 1
canary-line
[Tool result] StrReplace
";

/// Each call is a tool, its input, its result, and whether that is flagged as an error.
pub fn cline_sdk(calls: &[(&str, Value, Value, bool)]) -> String {
    let text = |text| json!({"type": "text", "text": text});
    let reply = |blocks| json!({"role": "assistant", "ts": MILLIS, "modelInfo": {"id": "small"}, "content": blocks});
    let prompt =
        "<user_input mode=\"act\"><mode_notice>Now act.</mode_notice>\ncanary-prompt</user_input>";
    let opening = [
        json!({"role": "user", "content": [text(prompt)]}),
        json!({"role": "user", "content": [text("canary-reminder")], "metadata": {"userRunSpan": 0}}),
        reply(json!([{"type": "thinking", "thinking": "canary-thought"}, text("canary-reply")])),
    ];
    let calls = calls.iter().enumerate().flat_map(|(id, (name, input, content, is_error))| {
        let id = id.to_string();
        let result =
            json!({"type": "tool_result", "tool_use_id": id, "content": content, "is_error": is_error});
        [
            reply(json!([{"type": "tool_use", "id": id, "name": name, "input": input}])),
            json!({"role": "user", "content": [result]}),
        ]
    });
    let messages = Value::from_iter(opening.into_iter().chain(calls));
    let system = "<env>\n4. Working Directory: /p\n</env>";
    let file = json!({"version": 1, "updated_at": TIME, "agent": "lead", "sessionId": "s", "messages": messages, "system_prompt": system});
    format!("{file:#}")
}

pub(super) fn cline_sdk_story() -> String {
    let failed = json!([{"success": false, "error": "Command exited with code 1"}]);
    let edit = json!({"path": "/p/a.py", "old_text": "old", "new_text": "canary-line"});
    let refusal = json!({"error": "Tool \"run_commands\" was denied by user"}).to_string();
    cline_sdk(&[
        ("run_commands", json!({"commands": ["pytest"]}), failed, false),
        ("editor", edit, json!(r#"{"success":true,"result":"canary"}"#), false),
        ("run_commands", json!({"commands": "rm x"}), json!(refusal), true),
    ])
}

/// Each call is a tool, its arguments, its status and its output.
pub fn codebuddy(calls: &[(&str, Value, &str, &str)]) -> String {
    let message = |role, text, notes| json!({"type": "message", "role": role, "content": [{"text": text}], "providerData": notes});
    let opening = [
        message("user", "canary-echo", json!({"skipRun": true})),
        message("user", "canary-prompt", json!({})),
        json!({"type": "reasoning", "content": [{"text": "canary-thought"}]}),
        message(
            "assistant",
            "<think>canary-thought</think>canary-reply",
            json!({"model": "small"}),
        ),
    ];
    let calls = calls.iter().enumerate().flat_map(|(id, (name, arguments, status, text))| {
        let id = id.to_string();
        [
            json!({"type": "function_call", "callId": id, "name": name, "arguments": arguments.to_string()}),
            json!({"type": "function_call_result", "callId": id, "status": status, "output": {"text": text}}),
        ]
    });
    lines(opening.into_iter().chain(calls).map(|mut line| {
        (line["sessionId"], line["cwd"], line["timestamp"]) =
            ("s".into(), "/p".into(), MILLIS.into());
        line
    }))
}

pub(super) fn codebuddy_story() -> String {
    let failed =
        "Command: pytest\nStdout: x\nExit Code: 0\nStderr: (empty)\nExit Code: 1\nSignal: (none)";
    let edit = json!({"file_path": "/p/a.py", "content": "canary-line"});
    codebuddy(&[
        ("Bash", json!({"command": "pytest"}), "completed", failed),
        ("Write", edit, "completed", "Wrote it."),
        (
            "Bash",
            json!({"command": "rm x"}),
            "incomplete",
            "Error: Permission to use Bash was denied.",
        ),
    ])
}

/// Each call is a tool, its input and its result, which is not flagged as an error.
pub fn qoder_editor(calls: &[(&str, Value, &str)]) -> String {
    let line = |kind, block| json!({"type": kind, "sessionId": "s", "cwd": "/p", "timestamp": TIME, "message": {"content": [block]}});
    let header = json!({"type": "session_meta", "data": {"meta_type": "session_info"}});
    let calls = calls.iter().enumerate().flat_map(|(id, (name, input, result))| {
        let id = id.to_string();
        [
            line("assistant", json!({"type": "tool_use", "id": id, "name": name, "input": input})),
            line("user", json!({"type": "tool_result", "tool_use_id": id, "content": result})),
        ]
    });
    lines([header].into_iter().chain(calls))
}
