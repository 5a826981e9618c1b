use learntrace_base::Phrase;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::Host;

/// Where a tool keeps its sessions, to show to the student. Nothing is ever looked up there.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Location {
    /// The product's own name. A tool whose store cannot be read is no [`Host`].
    pub tool: String,
    pub windows: String,
    pub macos: String,
    pub linux: String,
    /// Which file to pick, or how to copy a chat where none can be read.
    pub hint: Phrase,
}

/// Windows, macOS and Linux.
type Base = [&'static str; 3];

const HOME: Base = ["%USERPROFILE%\\", "~/", "~/"];
const VS_CODE: Base =
    ["%APPDATA%\\Code\\User\\", "~/Library/Application Support/Code/User/", "~/.config/Code/User/"];
const APPLICATIONS: Base = ["%APPDATA%\\", "~/Library/Application Support/", "~/.config/"];
const PROJECT: Base = [""; 3];

pub fn locations() -> Vec<Location> {
    let read = [
        (Host::ClaudeCode, HOME, ".claude/projects", "claude-code"),
        (Host::Codex, HOME, ".codex/sessions", "codex"),
        (Host::Opencode, HOME, ".local/share/opencode", "opencode"),
        (Host::CopilotChat, VS_CODE, "workspaceStorage", "copilot-chat"),
        (Host::CopilotCli, HOME, ".copilot/session-state", "copilot-cli"),
        (Host::GeminiCli, HOME, ".gemini/tmp", "chats"),
        (Host::QwenCode, HOME, ".qwen/projects", "chats"),
        (Host::Cline, VS_CODE, "globalStorage/saoudrizwan.claude-dev/tasks", "cline"),
        (Host::Cline, HOME, ".cline/data/sessions", "cline-sdk"),
        (Host::RooCode, VS_CODE, "globalStorage/rooveterinaryinc.roo-cline/tasks", "cline"),
        (Host::Aider, PROJECT, ".aider.chat.history.md", "aider"),
        (Host::Cursor, HOME, ".cursor/projects", "cursor"),
        (Host::KimiCli, HOME, ".kimi/sessions", "kimi"),
        (Host::KimiCli, HOME, ".kimi-code/sessions", "kimi-code"),
        (Host::Codebuddy, HOME, ".codebuddy/projects", "codebuddy"),
        (Host::Qoder, HOME, ".qoder/projects", "qoder"),
        (Host::IflowCli, HOME, ".iflow/projects", "iflow"),
        (Host::TraeCli, HOME, ".trae/cli/sessions", "trae-cli"),
    ];
    let encrypted = [
        ("Trae", APPLICATIONS, "Trae/ModularData/ai-agent", "encrypted"),
        ("Lingma", HOME, ".lingma", "encrypted"),
        ("Windsurf", HOME, ".codeium/windsurf/cascade", "windsurf"),
        ("Antigravity", HOME, ".gemini/antigravity/conversations", "encrypted"),
    ];
    let location =
        |(tool, [windows, macos, linux], path, hint): (&str, Base, &str, &str)| Location {
            tool: tool.to_owned(),
            windows: format!("{windows}{}", path.replace('/', "\\")),
            macos: format!("{macos}{path}"),
            linux: format!("{linux}{path}"),
            hint: Phrase::new(&format!("session-where-{hint}")),
        };
    let read = read.map(|(host, base, path, hint)| (host.name(), base, path, hint));
    read.into_iter().chain(encrypted).map(location).collect()
}
