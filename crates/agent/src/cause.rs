use schemars::JsonSchema;
use serde::Serialize;

/// Why a tool call or a proposal was refused. The model is told, and so is the student.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum AgentCause {
    AgentNoSuchTool { name: String },
    AgentBadArguments { problem: String },
    AgentTooManyCalls { most: usize },
    AgentUnknownId { id: String },
    AgentNoSuchPage { pages: usize },
    AgentNotReadable { path: String },
    AgentSessionUnauthorised,
    AgentFolderClosed,
    AgentDeclined,
    AgentNotAQuestion,
    AgentNotInEvidence { name: String },
    AgentUnknownPlace { place: String, places: Vec<String> },
    AgentDraftShape { most: usize },
    AgentAfterSession,
    AgentOtherStage,
    AgentNothingToDraft,
    AgentNothingToSharpen,
    AgentMapUnusable,
    AgentStepsUsed { most: usize },
    AgentCutShort,
    AgentInterrupted,
    AgentRoundUnreadable,
}

/// What the student is asked before it happens. `.next` says what it would mean.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum Approval {
    ApproveFile { path: String, version: String },
    ApproveOthersChange { path: String, commit: String },
    ApproveSession { file: String, first: u32, last: u32, count: u32 },
    ApproveExport { format: String },
}
