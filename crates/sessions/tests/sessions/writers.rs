//! A file in another tool's format is named for its own tool, or declined.

use learntrace_base::ReadOptions;
use learntrace_sessions::{conversation, suggestions};
use learntrace_testing::{
    codes,
    sessions::{roo, stories},
};
use pollster::block_on;
use serde_json::json;

use crate::{read, source};

const DECLINED: &str = "session-look-alike";

/// The story of `tool`, with `from` changed to `to` throughout.
fn retold(tool: &str, from: &str, to: &str) -> String {
    let (_, text) = stories().into_iter().find(|(name, _)| *name == tool).unwrap();
    assert!(text.contains(from), "{tool} has no {from}");
    text.replace(from, to)
}

fn writer(text: String) -> String {
    let reading = read(text);
    assert!(reading.events.iter().all(|call| call.host == reading.sessions[0].host));
    let named = reading.sessions.first().map(|session| session.host.name());
    named.map_or_else(|| codes(&reading.notices).join(" "), str::to_owned)
}

#[test]
fn each_story_is_named_for_its_tool() {
    for (tool, text) in stories() {
        let host = serde_json::to_value(read(text).sessions[0].host).unwrap();
        assert!(tool.starts_with(host.as_str().unwrap()), "{tool}: {host}");
    }
}

#[test]
fn a_fork_is_named_by_its_own_signs_or_declined() {
    let id = r#""sessionId":"s""#;
    let cwd = r#""cwd":"/p""#;
    for (tool, beside, added, expected) in [
        ("claude-code", id, r#""version":"2.0.9""#, "Claude Code"),
        ("claude-code", id, r#""version":"1.0.88""#, "Claude Code"),
        ("claude-code", id, r#""version":"1.1.5""#, DECLINED),
        ("claude-code", id, r#""version":"99.0.0""#, DECLINED),
        ("claude-code", id, r#""providerData":{}"#, DECLINED),
        ("claude-code", id, r#""entrypoint":"qoderwork""#, "Qoder"),
        ("codex", cwd, r#""originator":"zed""#, "Codex"),
        ("codex", cwd, r#""base_instructions":{"text":"You are TRAE CLI."}"#, "TRAE CLI"),
        ("codex", cwd, r#""model_provider":"trae""#, DECLINED),
        ("opencode 2", r#""id":"ses_1""#, r#""version":"7.2.1""#, "Kilo Code"),
        ("opencode 2", r#""id":"ses_1""#, r#""version":"0.1.4""#, DECLINED),
        (
            "opencode 2",
            r#""type":"assistant""#,
            r#""providerID":"kilo","agent":"build""#,
            "OpenCode",
        ),
        ("copilot-cli", id, r#""producer":"other-agent""#, DECLINED),
        (
            "copilot-chat",
            r#""timestamp":1"#,
            r#""agent":{"extensionId":{"value":"a.b"}}"#,
            DECLINED,
        ),
    ] {
        assert_eq!(writer(retold(tool, beside, &format!("{beside},{added}"))), expected, "{added}");
    }
    for (tool, from, to, expected) in [
        ("claude-code", "\"summary\"", "\"workspace-directories\"", "Qoder"),
        ("claude-code", "\"Edit\"", "\"search_replace\"", DECLINED),
        ("claude-code", "\"PowerShell\"", "\"bash\"", "Claude Code"),
        ("codebuddy", "canary-prompt", r#"<system-reminder data-role=\"user-context\">"#, DECLINED),
        ("kimi-cli, newer", "small", "daimon-small", DECLINED),
        ("iflow-cli", "session-", "", DECLINED),
        ("gemini-cli", "\"gemini\"", "\"qwen\"", "Qwen Code"),
        ("gemini-cli", "\"gemini\"", "\"other\"", DECLINED),
        ("gemini-cli", "canary-prompt", "<session_context>\\nThis is the Other CLI. Hi", DECLINED),
    ] {
        assert_eq!(writer(retold(tool, from, to)), expected, "{to}");
    }
}

#[test]
fn kilo_code_is_told_from_roo_code() {
    assert_eq!(writer(roo("<model>kilo/auto</model>", &[])), "Kilo Code");
    assert_eq!(writer(roo("", &[("new_rule", json!({}), "")])), "Kilo Code");
    assert_eq!(writer(roo(".kilocode/", &[])), DECLINED);
}

#[test]
fn other_records_are_given_no_tool_s_name() {
    for text in [
        r#"{"record_type":"order","id":1}"#,
        r#"{"session":{"id":"1"},"items":[{"sku":"a"}]}"#,
        r#"{"type":"message","role":"user","sessionId":"s","message":{"content":"hi"}}"#,
    ] {
        assert_eq!(writer(text.to_owned()), "session-unrecognised", "{text}");
    }
}

#[test]
fn naming_a_fork_changes_no_id() {
    let ids = |text| read(text).events.into_iter().map(|call| call.id).collect::<Vec<_>>();
    assert_eq!(
        ids(retold("claude-code", "summary", "runtime-config")),
        ids(retold("claude-code", "summary", "mode"))
    );
}

#[test]
fn a_declined_file_gives_nothing_to_a_full_read() {
    let source = source(retold("claude-code", "\"cwd\"", "\"version\":\"0.1.0\",\"cwd\""));
    let (host, turns, notices) = block_on(conversation(&source, "session", ReadOptions::default()));
    assert_eq!((host, turns, codes(&notices)), (None, vec![], vec![DECLINED]));
    assert_eq!(block_on(suggestions(&source, "session", None, ReadOptions::default())), []);
}
