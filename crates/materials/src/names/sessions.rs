use super::{Name, among, logs::is_json_report};

const TOOLS: &str = "ai claude codex opencode gemini qwen copilot cursor cline roo aider chatgpt \
    gpt deepseek kimi doubao trae iflow qoder codebuddy kilocode 豆包 通义";
const TALKS: &str =
    "chat chats session sessions conversation conversations transcript rollout 对话 聊天 会话";
const RECORDS: &str = "history log logs export exported transcript 记录 导出";
const FOLDERS: &str = "sessions archived_sessions session-state chats chatsessions conversations \
    transcripts agent-transcripts ai-sessions ai_sessions ai-logs traces opencode";

/// Whether the file at `path` may hold a conversation with an AI tool, and so needs its own consent.
pub fn looks_like_session(path: &str) -> bool {
    let name = Name::of(path);
    match name.extension.as_str() {
        "jsonl" => {
            name.says(TALKS)
                || name.says(TOOLS)
                || name.is_under(FOLDERS)
                || !(is_json_report(&name) || is_data_set(&name))
        }
        "zst" => name.stem.ends_with(".jsonl"),
        "history" => name.stem.starts_with(".aider."),
        "vscdb" => true,
        "db" | "sqlite" | "sqlite3" => name.says("opencode codex copilot cursor"),
        "json" => is_export(&name),
        "md" | "markdown" | "txt" | "log" | "html" | "pdf" | "docx" => is_transcript(&name),
        _ => false,
    }
}

/// Whether a folder's own name says that sessions are kept in it.
pub fn holds_sessions(name: &str) -> bool {
    let name = name.to_lowercase();
    among(&name, FOLDERS) || among(name.trim_start_matches('.'), TOOLS) || name == ".specstory"
}

/// A tool's settings, credentials or bookkeeping.
pub fn is_settings(name: &Name) -> bool {
    name.ends_in("json toml")
        && (name.stem.starts_with('.')
            || among(&name.stem, "opencode package package-lock tsconfig state workspace version")
            || name.says(
                "auth oauth creds credential credentials token tokens secret secrets key keys \
                 cookie cookies account accounts settings config mcp meta metadata cache index \
                 schema",
            ))
}

/// A UUID, which is how several tools name a session's file.
pub fn is_session_id(stem: &str) -> bool {
    stem.split('-').map(str::len).eq([8, 4, 4, 4, 12])
        && stem.chars().all(|c| c == '-' || c.is_ascii_hexdigit())
}

fn is_data_set(name: &Name) -> bool {
    among(&name.stem, "train valid validation dataset corpus")
        || among(&name.stem, "dev val test data") && name.is_under("data dataset datasets")
}

fn is_export(name: &Name) -> bool {
    let is_named = name.says(TALKS)
        || name.says("opencode export")
        || name.stem.starts_with("ses_")
        || name.stem == "ui_messages"
        // Cline's ids begin with a time, unlike a translation such as `en.messages.json`.
        || name.stem.ends_with(".messages")
            && (name.says(TOOLS) || name.stem.starts_with(|c: char| c.is_ascii_digit()))
        || name.is_under(FOLDERS);
    is_named && !is_settings(name) && !name.is_under("locales locale i18n lang")
}

/// One word is not enough: `chat.md` and `session-design.md` are about the student's own program.
fn is_transcript(name: &Name) -> bool {
    let is_page = name.extension == "html";
    let is_dated = name.stem.chars().filter(char::is_ascii_digit).count() >= 8;
    let is_about_a_feature = name.says("design feature api spec plan report readme 设计 报告 功能");
    let is_talk = name.says(TALKS)
        && (name.says(TOOLS) || is_dated || !is_page && name.says(RECORDS))
        || !is_page && among(&name.stem, "conversation conversations transcript 对话");
    name.stem.starts_with(".aider.")
        || name.is_under(".specstory agent-transcripts ai-sessions ai_sessions ai-logs")
        || ["cline_task_", "roo_task_", "kilo_code_task_", "cursor_", "chatgpt-", "session-ses_"]
            .iter()
            .any(|start| name.stem.starts_with(start))
        || is_talk && !is_about_a_feature
}
