//! Which tool wrote a file, from its content alone.

use memchr::memmem;

use super::{
    Kind, aider,
    claude_code::ClaudeCode,
    cline::Cline,
    cline_sdk::ClineSdk,
    codebuddy::Codebuddy,
    codex::Codex,
    copilot_chat::CopilotChat,
    copilot_cli::CopilotCli,
    cursor::Cursor,
    cursor_text::{self, CursorText},
    gemini::Gemini,
    kimi::Kimi,
    kimi_code::KimiCode,
    opencode::Opencode,
    qwen::Qwen,
};
use crate::{Host, SessionCause, among, input::Document, json::Json};

/// Databases and archives. A database is never opened: these also hold login tokens.
pub fn binary(head: &[u8]) -> Option<SessionCause> {
    let has = |text: &str| memmem::find(head, text.as_bytes()).is_some();
    if head.starts_with(b"PK\x03\x04") {
        Some(SessionCause::SessionArchive)
    } else if !head.starts_with(b"SQLite format 3\0") {
        None
    } else if has("ItemTable") || has("cursorDiskKV") {
        Some(SessionCause::SessionEditorDatabase)
    } else if has("session_id") && has("message_id") || has("session_message") {
        Some(SessionCause::SessionOpencodeDatabase)
    } else {
        Some(SessionCause::SessionOtherDatabase)
    }
}

/// A file that is no JSON although it may quote some, from its beginning.
pub fn plain_text(head: &str) -> Option<Kind> {
    if head.trim_start().starts_with(aider::HEADING) {
        Some(Kind::session::<aider::Aider>(Host::Aider))
    } else {
        cursor_text::is_transcript(head).then(|| Kind::session::<CursorText>(Host::Cursor))
    }
}

/// A file that is one JSON object, from its beginning.
pub fn document(head: &str) -> Option<Kind> {
    let keys = Document::keys(head);
    let has = |names: &str| names.split(' ').all(|name| keys.iter().any(|key| key == name));
    Some(if has("info") && head.contains("\"ses_") {
        Kind::session::<Opencode>(Host::Opencode)
    } else if has("projectHash messages") {
        Kind::session::<Gemini>(Host::GeminiCli)
    } else if has("requests responderUsername") || has("requests sessionId") {
        Kind::session::<CopilotChat>(Host::CopilotChat)
    } else if has("session items")
        && ["instructions", "function_call"].iter().any(|it| head.contains(it))
    {
        Kind::session::<Codex>(Host::Codex)
    } else if has("messages sessionId") && (has("updated_at") || has("version agent")) {
        Kind::session::<ClineSdk>(Host::Cline)
    } else if has("session_id messages_path") {
        Kind::Declined(SessionCause::SessionCompanion { name: "….messages.json" })
    } else if has("role message id extra") || has("messages requests") {
        Kind::Declined(SessionCause::SessionCodebuddyFragment)
    } else if has("agentType") && !has("sessionId") {
        Kind::Declined(SessionCause::SessionSubagentLabel)
    } else if has("id sessionID") || has("id projectID directory") {
        Kind::Declined(SessionCause::SessionOpencodeFragment)
    } else if has("mapping") || has("chat_messages") {
        Kind::Declined(SessionCause::SessionWebExport)
    } else {
        return None;
    })
}

pub fn is_array_of_objects(head: &str) -> bool {
    head.trim_start().strip_prefix('[').is_some_and(|rest| rest.trim_start().starts_with('{'))
}

/// One line or array element. `None` for bookkeeping that does not show the tool.
pub fn record(text: &str) -> Option<Kind> {
    if text.starts_with(aider::HEADING) {
        return Some(Kind::session::<aider::Aider>(Host::Aider));
    }
    let members = Json::new(text).members();
    let get = |key: &str| members.iter().find(|(name, _)| name.word() == key).map(|pair| pair.1);
    let has = |keys: &str| keys.split(' ').all(|key| get(key).is_some());
    let kind = get("type").map_or("", Json::word);
    let message = get("message").unwrap_or_default();
    Some(if has("sessionId") && message.get("parts").exists() {
        Kind::session::<Qwen>(Host::QwenCode)
    } else if has("sessionId") && among(kind, "user assistant") && message.get("content").exists() {
        Kind::session::<ClaudeCode>(Host::ClaudeCode)
    } else if has("payload") && among(kind, "session_meta response_item turn_context")
        || has("id timestamp instructions")
        || get("record_type").is_some_and(|kind| kind.word() == "state")
    {
        Kind::session::<Codex>(Host::Codex)
    } else if has("sessionId projectHash") {
        Kind::session::<Gemini>(Host::GeminiCli)
    } else if kind == "session.start" && has("data") {
        let is_editor = get("data")?.get("vscodeVersion").exists();
        Kind::session::<CopilotCli>(if is_editor { Host::CopilotChat } else { Host::CopilotCli })
    } else if get("kind").and_then(Json::int) == Some(0) && get("v")?.get("requests").exists() {
        Kind::session::<CopilotChat>(Host::CopilotChat)
    } else if has("role") && !has("type") && !has("sessionId") && message.get("content").exists() {
        Kind::session::<Cursor>(Host::Cursor)
    } else if has("sessionId")
        && (has("cwd") || has("providerData"))
        && (kind == "message" && has("role content") || kind == "function_call" && has("callId"))
    {
        Kind::session::<Codebuddy>(Host::Codebuddy)
    } else if among(message.get("type").word(), "TurnBegin StepBegin ToolCall")
        && message.get("payload").exists()
    {
        Kind::session::<Kimi>(Host::KimiCli)
    } else if kind == "turn.prompt" && has("input")
        || among(kind, "context.append_message context.append_loop_event")
    {
        Kind::session::<KimiCode>(Host::KimiCli)
    } else if among(get("role").map_or("", Json::word), "_system_prompt _checkpoint _usage") {
        Kind::Declined(SessionCause::SessionCompanion { name: "wire.jsonl" })
    } else if has("role content") && !has("sessionId") && text.contains("<environment_details>") {
        Kind::session::<Cline>(Host::Cline)
    } else if has("ts") && among(kind, "say ask") {
        Kind::Declined(SessionCause::SessionClineDisplay)
    } else if has("mapping") || has("chat_messages") {
        Kind::Declined(SessionCause::SessionWebExport)
    } else {
        return None;
    })
}
