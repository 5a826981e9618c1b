//! All that is kept of a session.

use std::collections::BTreeSet;

use learntrace_base::{EventId, Notice, SegmentId, Time};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// The folder that a session's paths are matched against.
#[derive(Clone, Copy, Debug)]
pub struct Project<'a> {
    /// The folder's own name.
    pub name: &'a str,
    /// Relative to the folder, with `/`. Files that only its history holds help too.
    pub files: &'a BTreeSet<String>,
}

/// One file, or several merged.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Reading {
    pub sessions: Vec<Session>,
    pub events: Vec<Call>,
    pub notices: Vec<Notice>,
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "kebab-case")]
pub enum Host {
    ClaudeCode,
    Codex,
    Opencode,
    GeminiCli,
    QwenCode,
    CopilotCli,
    CopilotChat,
    Cline,
    Aider,
    Cursor,
    RooCode,
    KiloCode,
    IflowCli,
    Qoder,
    TraeCli,
    KimiCli,
    Codebuddy,
}

impl Host {
    /// The product's own name, the same in every language.
    pub fn name(self) -> &'static str {
        match self {
            Self::ClaudeCode => "Claude Code",
            Self::Codex => "Codex",
            Self::Opencode => "OpenCode",
            Self::GeminiCli => "Gemini CLI",
            Self::QwenCode => "Qwen Code",
            Self::CopilotCli => "GitHub Copilot CLI",
            Self::CopilotChat => "GitHub Copilot Chat",
            Self::Cline => "Cline",
            Self::Aider => "Aider",
            Self::Cursor => "Cursor",
            Self::RooCode => "Roo Code",
            Self::KiloCode => "Kilo Code",
            Self::IflowCli => "iFlow CLI",
            Self::Qoder => "Qoder",
            Self::TraeCli => "TRAE CLI",
            Self::KimiCli => "Kimi CLI",
            Self::Codebuddy => "CodeBuddy",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Session {
    pub host: Host,
    pub id: String,
    /// Versions of the host, sorted.
    pub versions: Vec<String>,
    pub models: Vec<String>,
    pub started: Option<Time>,
    pub ended: Option<Time>,
    /// The names of the files that it was read from.
    pub files: Vec<String>,
}

/// One tool call whose result was seen.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
pub struct Call {
    pub id: EventId,
    pub host: Host,
    pub session: String,
    /// Its place in its file, which orders calls that have the same time or none.
    pub sequence: u32,
    /// How many prompts of the student came before it in its file.
    pub turn: u32,
    pub time: Option<Time>,
    pub tool: String,
    pub action: Action,
    /// Relative to the project, with `/`.
    pub paths: Vec<String>,
    /// Set when `action` is `command`.
    pub command: Option<Category>,
    pub status: CallStatus,
    /// The command's exit code is not that of its tests, as in `pytest | tail`.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub exit_masked: bool,
    /// The student stopped it while it ran. Its status is then `unknown`, or `error` where the
    /// host says so.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub interrupted: bool,
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Read,
    Edit,
    Search,
    Command,
    Other,
}

/// What a command line was for. In doubt it is `Other`.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "snake_case")]
pub enum Category {
    Test,
    Build,
    Install,
    Lint,
    Run,
    Git,
    Inspect,
    Other,
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "snake_case")]
pub enum CallStatus {
    Completed,
    Error,
    /// Declined by the student or by a rule; it never ran.
    Refused,
    Unknown,
}

/// A stretch of continuous work. It refers to events and adds no fact.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Segment {
    pub id: SegmentId,
    pub event_ids: Vec<EventId>,
    pub start: Option<Time>,
    pub end: Option<Time>,
    /// Why the previous segment ended; absent on the first.
    pub cut_by: Option<Cut>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Cut {
    TimeGap,
    ScopeChange,
}

/// One message of a full read, redacted. It is shown for picking excerpts and never stored.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Turn {
    pub speaker: Speaker,
    pub time: Option<Time>,
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Speaker {
    Student,
    Assistant,
}

/// The lines that one edit call, refused or not, proposed to add to one file. It comes from a full
/// read and is never stored.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Suggestion {
    pub call: EventId,
    pub path: String,
    /// Redacted, and without blank lines.
    pub lines: Vec<String>,
}
