//! Invented sessions of Kimi CLI, in both its forms.

use serde_json::{Value, json};

use super::{MILLIS, lines};

/// A session in `~/.kimi`. Each event is a type and its payload.
pub fn wire(prompt: &str, events: impl IntoIterator<Item = (&'static str, Value)>) -> String {
    let opening = [
        ("TurnBegin", json!({"user_input": prompt})),
        ("ContentPart", json!({"type": "think", "think": "canary-thought"})),
        ("ContentPart", json!({"type": "text", "text": "canary-reply"})),
    ];
    let records = opening.into_iter().chain(events).map(|(kind, payload)| {
        json!({"timestamp": MILLIS as f64 / 1000.0, "message": {"type": kind, "payload": payload}})
    });
    lines([json!({"type": "metadata", "protocol_version": "1.3"})].into_iter().chain(records))
}

pub fn call(id: &str, tool: &str, arguments: &str) -> (&'static str, Value) {
    ("ToolCall", json!({"id": id, "function": {"name": tool, "arguments": arguments}}))
}

pub fn result(id: &str, error: Option<&str>) -> (&'static str, Value) {
    let returned =
        json!({"is_error": error.is_some(), "message": error, "output": "canary-output"});
    ("ToolResult", json!({"tool_call_id": id, "return_value": returned}))
}

pub(super) fn story() -> String {
    let rest = r#"y","edit":{"old":"old","new":"canary-line"}}"#;
    wire(
        "canary-prompt",
        [
            call("Shell:0", "Shell", r#"{"command":"pytest"}"#),
            call("StrReplaceFile:1", "StrReplaceFile", r#"{"path":"a.p"#),
            result("Shell:0", Some("Command failed with exit code: 1.")),
            ("ToolCallPart", json!({"arguments_part": rest})),
            result("StrReplaceFile:1", None),
            call("Shell:2", "Shell", r#"{"command":"rm x"}"#),
            result("Shell:2", Some("The tool call is rejected by the user. Stop.")),
        ],
    )
}

/// A session in `~/.kimi-code`. Each call is a tool, its arguments and its result.
pub fn code(calls: &[(&str, Value, Value)]) -> String {
    let event =
        |event| json!({"type": "context.append_loop_event", "event": event, "time": MILLIS});
    let said = |part| event(json!({"type": "content.part", "part": part}));
    let prompt = json!([{"type": "text", "text": "canary-prompt"}]);
    let opening = [
        json!({"type": "metadata", "protocol_version": "1.4"}),
        json!({"type": "profile.bind", "environmentDisclosure": {"cwd": "/p"}}),
        json!({"type": "turn.prompt", "input": prompt, "origin": {"kind": "user"}, "time": MILLIS}),
        json!({"type": "context.append_message", "message": {"role": "user", "content": prompt}}),
        json!({"type": "turn.steer", "input": "canary-timer", "origin": {"kind": "cron_job"}}),
        json!({"type": "usage.record", "model": "small"}),
        said(json!({"type": "think", "think": "canary-thought"})),
        said(json!({"type": "text", "text": "canary-reply"})),
    ];
    let calls = calls.iter().enumerate().flat_map(|(id, (name, args, result))| {
        let id = id.to_string();
        [
            event(json!({"type": "tool.call", "toolCallId": id, "name": name, "args": args})),
            event(json!({"type": "tool.result", "toolCallId": id, "result": result})),
        ]
    });
    lines(opening.into_iter().chain(calls))
}

pub(super) fn code_story() -> String {
    let error = |output| json!({"isError": true, "output": output});
    let refusal = "Tool \"Bash\" was not run because the user said no. Reason: one\ntwo";
    code(&[
        ("Bash", json!({"command": "pytest"}), error("x\nCommand failed with exit code: 1.")),
        ("Write", json!({"path": "/p/a.py", "content": "canary-line"}), json!({"output": "Wrote"})),
        ("Bash", json!({"command": "rm x"}), error(refusal)),
    ])
}
