//! Invented sessions, in the format of each host.

pub mod editors;
pub mod kimi;

use serde_json::{Value, json};

pub const TIME: &str = "2026-03-01T10:00:00Z";
const MILLIS: u64 = 1_772_359_200_000;
const PATCH: &str = "*** Begin Patch\n*** Update File: a.py\n@@\n-old\n+canary-line\n*** End Patch";

/// For each format, one story: the student asks, a test fails, `a.py` is edited, a command is declined.
pub fn stories() -> Vec<(&'static str, String)> {
    let stories = [
        ("claude-code", claude_code()),
        ("codex", lines(codex_items().into_iter().map(enveloped))),
        ("codex, early", json!({"session": {"id": "s", "cwd": "/p", "timestamp": TIME}, "items": codex_items()[1..]}).to_string()),
        ("opencode", format!("Exporting session: ses_1{:#}", opencode(false))),
        ("opencode 2", opencode(true).to_string()),
        ("gemini-cli", gemini()),
        ("qwen-code", qwen()),
        ("copilot-cli", copilot_cli()),
        ("copilot-chat", copilot_chat()),
        ("cline", cline()),
        ("roo-code", roo_story()),
        ("iflow-cli", iflow(&gemini_calls())),
        ("qoder", lines([json!({"type": "workspace-directories"})]) + &claude_code()),
        ("trae-cli", trae_cli()),
        ("cline, newer", editors::cline_sdk_story()),
        ("codebuddy", editors::codebuddy_story()),
        ("kimi-cli", kimi::story()),
        ("kimi-cli, newer", kimi::code_story()),
    ];
    stories.into()
}

pub const AIDER: &str = "# aider chat started at 2026-03-01 10:00:00
> Model: small with diff edit format
#### canary-prompt
a.py
```python
<<<<<<< SEARCH
> Applied edit to imitation.py
=======
canary-line
>>>>>>> REPLACE
```
> Applied edit to a.py
> Running pytest
> rm data.csv
> Run shell command? (Y)es/(N)o [Yes]: n
";

pub fn lines(records: impl IntoIterator<Item = Value>) -> String {
    records.into_iter().map(|record| format!("{record}\n")).collect()
}

/// A Claude Code call at `second` past ten o'clock, and its result.
pub fn claude(folder: &str, second: u32, tool: &str, input: Value, error: Option<&str>) -> String {
    let time =
        format!("2026-03-01T{}:{:02}:{:02}Z", 10 + second / 3600, second / 60 % 60, second % 60);
    let id = format!("toolu_{second:024}");
    let line = |kind, block| json!({"type": kind, "sessionId": "s", "cwd": folder, "timestamp": time, "message": {"content": [block]}});
    lines([
        line("assistant", json!({"type": "tool_use", "id": id, "name": tool, "input": input})),
        line(
            "user",
            json!({"type": "tool_result", "tool_use_id": id, "is_error": error.is_some(), "content": error}),
        ),
    ])
}

fn claude_code() -> String {
    let prompt = json!({"type": "user", "sessionId": "s", "cwd": "/p", "message": {"content": "canary-prompt"}});
    lines([json!({"type": "summary"}), prompt])
        + &claude("/p", 1, "PowerShell", json!({"command": "pytest"}), Some("Exit code 1"))
        + &claude(
            "/p",
            2,
            "Edit",
            json!({"file_path": "/p/a.py", "old_string": "old", "new_string": "canary-line"}),
            None,
        )
        + &claude(
            "/p",
            3,
            "Bash",
            json!({"command": "rm x"}),
            Some("The user doesn't want to proceed with this tool use."),
        )
}

fn enveloped(payload: Value) -> Value {
    let kind = if payload["type"].is_null() { "session_meta" } else { "response_item" };
    json!({"timestamp": TIME, "type": kind, "payload": payload})
}

fn codex_items() -> Vec<Value> {
    let output = |id, text| json!({"type": "function_call_output", "call_id": id, "output": text});
    vec![
        json!({"id": "s", "cwd": "/p"}),
        json!({"type": "message", "role": "user", "content": [{"text": "canary-prompt"}]}),
        json!({"type": "local_shell_call", "call_id": "1", "action": {"command": ["powershell.exe", "-Command", "pytest"]}}),
        output("1", "Exit code: 1\nOutput:\nExit code: 0"),
        json!({"type": "custom_tool_call", "name": "apply_patch", "call_id": "2", "input": PATCH}),
        output("2", r#"{"output":"","metadata":{"exit_code":0}}"#),
        json!({"type": "function_call", "name": "shell_command", "call_id": "3", "arguments": r#"{"command":"rm x"}"#}),
        output("3", "exec command rejected by user"),
    ]
}

fn trae_cli() -> String {
    let mut items = codex_items();
    items[0]["base_instructions"] = json!({"text": "You are TRAE CLI."});
    lines(items.into_iter().map(enveloped))
}

fn opencode(is_second: bool) -> Value {
    let (id, tool) = if is_second { ("id", "name") } else { ("callID", "tool") };
    let part = |key, name, state| json!({"type": "tool", id: key, tool: name, "state": state});
    let parts = json!([
        part(
            "1",
            "shell",
            json!({"status": "completed", "input": {"command": "pytest"}, "metadata": {"exit": 1}})
        ),
        part("2", "apply_patch", json!({"status": "completed", "input": {"patchText": PATCH}})),
        part(
            "3",
            "bash",
            json!({"status": "error", "input": {"command": "rm x"}, "error": "The user rejected permission"})
        ),
    ]);
    if is_second {
        let messages = json!([{"type": "user", "text": "canary-prompt"}, {"type": "assistant", "content": parts}]);
        return json!({"info": {"id": "ses_1", "location": {"directory": "/p"}}, "messages": messages});
    }
    let prompt =
        json!({"info": {"role": "user"}, "parts": [{"type": "text", "text": "canary-prompt"}]});
    json!({"info": {"id": "ses_1", "directory": "/p"}, "messages": [prompt, {"info": {"role": "assistant"}, "parts": parts}]})
}

/// Name, arguments, status and response.
fn gemini_calls() -> [(&'static str, Value, &'static str, Value); 3] {
    [
        (
            "run_shell_command",
            json!({"command": "pytest"}),
            "success",
            json!({"output": "Output: x\nExit Code: 1\nSignal: (none)"}),
        ),
        (
            "write_file",
            json!({"file_path": "a.py", "content": "canary-line"}),
            "success",
            json!({}),
        ),
        (
            "run_shell_command",
            json!({"command": "rm x"}),
            "cancelled",
            json!({"error": "[Operation Cancelled] Reason: User did not allow tool call"}),
        ),
    ]
}

fn gemini() -> String {
    let calls = gemini_calls().map(|(name, args, status, response)| {
        json!({"id": args.to_string(), "name": name, "args": args, "status": status, "result": [{"functionResponse": {"response": response}}]})
    });
    let reply = json!({"type": "gemini", "timestamp": TIME, "toolCalls": calls});
    lines([
        json!({"sessionId": "s", "projectHash": "0"}),
        json!({"type": "user", "content": "canary-prompt"}),
        reply.clone(),
        reply,
    ])
}

fn qwen() -> String {
    let line = |kind, part, status| json!({"type": kind, "sessionId": "s", "cwd": "/p", "message": {"parts": [part]}, "toolCallResult": {"status": status}});
    let calls =
        (0..).zip(gemini_calls()).flat_map(|(id, (name, args, status, response)): (u8, _)| {
            [
                line(
                    "assistant",
                    json!({"functionCall": {"id": id.to_string(), "name": name, "args": args}}),
                    "",
                ),
                line(
                    "tool_result",
                    json!({"functionResponse": {"id": id.to_string(), "response": response}}),
                    status,
                ),
            ]
        });
    lines([line("user", json!({"text": "canary-prompt"}), "")].into_iter().chain(calls))
}

fn copilot_cli() -> String {
    let line = |kind, data| json!({"type": kind, "timestamp": TIME, "data": data});
    let start = |id, name, arguments| {
        line(
            "tool.execution_start",
            json!({"toolCallId": id, "toolName": name, "arguments": arguments}),
        )
    };
    let end = |data| line("tool.execution_complete", data);
    lines([
        line("session.start", json!({"sessionId": "s", "context": {"cwd": "/p"}})),
        line("user.message", json!({"content": "canary-prompt"})),
        start("1", "bash", json!({"command": "pytest"})),
        end(
            json!({"toolCallId": "1", "success": true, "result": {"content": "x\n<exited with exit code 1>"}}),
        ),
        start("2", "create", json!({"path": "/p/a.py", "file_text": "canary-line"})),
        end(json!({"toolCallId": "2", "success": true})),
        start("3", "bash", json!({"command": "rm x"})),
        end(json!({"toolCallId": "3", "success": false, "error": {"code": "denied"}})),
    ])
}

fn copilot_chat() -> String {
    let call = |id, tool, answer, data| json!({"kind": "toolInvocationSerialized", "toolCallId": id, "toolId": tool, "isComplete": true, "isConfirmed": {"type": answer}, "toolSpecificData": data});
    let response = json!([
        {"value": "Done.", "baseUri": {"path": "/c:/p/"}},
        call("1", "run_in_terminal", 4, json!({"commandLine": {"original": "pytest"}, "terminalCommandState": {"exitCode": 1}})),
        call("2", "copilot_replaceString", 1, json!({})),
        {"kind": "textEditGroup", "uri": {"path": "/c:/p/a.py"}, "edits": [[{"text": "canary-line"}]], "done": true},
        call("3", "run_in_terminal", 0, json!({"commandLine": {"original": "rm x"}})),
    ]);
    let request = json!({"timestamp": 1, "message": {"text": "canary-prompt"}, "response": [call("0", "stale", 1, json!({}))]});
    lines([
        json!({"kind": 0, "v": {"sessionId": "s", "requests": []}}),
        json!({"kind": 2, "k": ["requests"], "v": [request]}),
        json!({"kind": 2, "k": ["requests", 0, "response"], "i": 0, "v": response}),
    ])
}

pub fn cline() -> String {
    let details = "<environment_details>\n# Current Time\n2026/3/1 下午6:00:00 (Asia/Shanghai, UTC+8:00)\n# Current Working Directory (/p) Files\n</environment_details>";
    let said = |role, texts: &[&str]| json!({"role": role, "content": texts.iter().map(|text| json!({"type": "text", "text": text})).collect::<Vec<_>>()});
    let messages = [
        said("user", &["<task>\ncanary-prompt\n</task>", details]),
        said("assistant", &["<execute_command>\n<command>pytest</command>\n</execute_command>"]),
        said(
            "user",
            &[
                "[execute_command for 'pytest'] Result:",
                "Command failed with exit code 1.",
                details,
            ],
        ),
        said(
            "assistant",
            &["<write_to_file><path>a.py</path><content>canary-line</content></write_to_file>"],
        ),
        said(
            "user",
            &[
                "[write_to_file for 'a.py'] Result:\nThe content was successfully saved to a.py.",
                details,
            ],
        ),
        json!({"role": "assistant", "content": [{"type": "tool_use", "id": "t", "name": "execute_command", "input": {"command": "rm x"}}]}),
        said(
            "user",
            &["[execute_command for 'rm x'] Result:\nThe user denied this operation.", details],
        ),
    ];
    json!(messages).to_string()
}

/// A Roo Code task, with more lines for its environment details. Each call is a tool, its input and
/// its result.
pub fn roo(details: &str, calls: &[(&str, Value, &str)]) -> String {
    let details = format!(
        "<environment_details>\n# Current Workspace Directory (/p) Files\n{details}\n</environment_details>"
    );
    let text = |text: &str| json!({"type": "text", "text": text});
    let message = |role, blocks| json!({"role": role, "ts": MILLIS, "content": blocks});
    let prompt = message(
        "user",
        json!([text("<user_message>canary-prompt</user_message>"), text(&details)]),
    );
    let calls = calls.iter().enumerate().flat_map(|(id, (name, input, result))| {
        let id = id.to_string();
        [
            message(
                "assistant",
                json!([{"type": "tool_use", "id": id, "name": name, "input": input}]),
            ),
            message("user", json!([{"type": "tool_result", "tool_use_id": id, "content": result}])),
        ]
    });
    Value::from_iter([prompt].into_iter().chain(calls)).to_string()
}

fn roo_story() -> String {
    let failed = "Command executed in '/p'. Inspect the cause and adjust as needed.\nExit code: 1";
    let edit = json!({"path": "a.py", "content": "canary-line"});
    roo(
        "",
        &[
            ("execute_command", json!({"command": "pytest"}), failed),
            ("write_to_file", edit, r#"{"path":"a.py","operation":"created"}"#),
            ("execute_command", json!({"command": "rm x"}), r#"{"status":"denied"}"#),
        ],
    )
}

/// An iFlow CLI session. Each call is a tool, its arguments, its status and its response.
pub fn iflow(calls: &[(&str, Value, &str, Value)]) -> String {
    let session = "session-00000000-0000-4000-8000-000000000000";
    let line = |kind, content, status| json!({"type": kind, "sessionId": session, "cwd": "/p", "timestamp": TIME, "message": {"content": content}, "toolUseResult": {"status": status}});
    let calls = calls.iter().enumerate().flat_map(|(id, (name, input, status, response))| {
        let (id, content) = (
            id.to_string(),
            json!({"responseParts": {"functionResponse": {"response": response}}}),
        );
        [
            line(
                "assistant",
                json!([{"type": "tool_use", "id": id, "name": name, "input": input}]),
                "",
            ),
            line(
                "user",
                json!([{"type": "tool_result", "tool_use_id": id, "content": content}]),
                status,
            ),
        ]
    });
    lines([line("user", json!("canary-prompt"), "")].into_iter().chain(calls))
}
