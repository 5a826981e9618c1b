use learntrace_base::Phrase;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::Host;

/// Where a tool keeps its sessions, to show to the student. Nothing is ever looked up there.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Location {
    pub host: Host,
    pub windows: String,
    pub macos: String,
    pub linux: String,
    /// Which file to pick.
    pub hint: Phrase,
}

/// Windows, macOS and Linux.
type Base = [&'static str; 3];

const HOME: Base = ["%USERPROFILE%\\", "~/", "~/"];
const VS_CODE: Base =
    ["%APPDATA%\\Code\\User\\", "~/Library/Application Support/Code/User/", "~/.config/Code/User/"];
const PROJECT: Base = [""; 3];

pub fn locations() -> Vec<Location> {
    let table = [
        (Host::ClaudeCode, HOME, ".claude/projects", "claude-code"),
        (Host::Codex, HOME, ".codex/sessions", "codex"),
        (Host::Opencode, HOME, ".local/share/opencode", "opencode"),
        (Host::CopilotChat, VS_CODE, "workspaceStorage", "copilot-chat"),
        (Host::CopilotCli, HOME, ".copilot/session-state", "copilot-cli"),
        (Host::GeminiCli, HOME, ".gemini/tmp", "chats"),
        (Host::QwenCode, HOME, ".qwen/projects", "chats"),
        (Host::Cline, VS_CODE, "globalStorage/saoudrizwan.claude-dev/tasks", "cline"),
        (Host::RooCode, VS_CODE, "globalStorage/rooveterinaryinc.roo-cline/tasks", "cline"),
        (Host::Aider, PROJECT, ".aider.chat.history.md", "aider"),
        (Host::Cursor, HOME, ".cursor/projects", "cursor"),
    ];
    let location =
        |(host, [windows, macos, linux], path, hint): (Host, Base, &str, &str)| Location {
            host,
            windows: format!("{windows}{}", path.replace('/', "\\")),
            macos: format!("{macos}{path}"),
            linux: format!("{linux}{path}"),
            hint: Phrase::new(&format!("session-where-{hint}")),
        };
    table.map(location).into()
}
