//! Observable facts. Each has an id and a source.

use learntrace_base::{ContentHash, EventId, Excerpt, Time};
use learntrace_git::Change;
use learntrace_logs::Run;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// A commit without its author's name or address.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct CommitFact {
    pub id: EventId,
    pub commit: String,
    pub parents: Vec<String>,
    pub time: Option<Time>,
    pub message: String,
    /// False for someone else's commit, which is context only.
    pub own: bool,
    pub on_head: bool,
    pub files: Vec<Change>,
    pub source_and_tests_changed: bool,
    /// The same for two commits that take the same files from and to the same contents.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub change: Option<ContentHash>,
    /// The coding agent that Git names as its author, if it falls within the scope.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub agent: Option<String>,
}

/// One run in one version of a test log.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct RunFact {
    pub id: EventId,
    pub path: String,
    /// Its place among the runs of that file, from 0.
    pub position: u32,
    /// The earliest commit that holds this run. The run happened before it.
    pub commit: Option<String>,
    /// False when the log was later overwritten or deleted, and this run is in history only.
    pub in_folder: bool,
    /// False when someone else committed it.
    pub own: bool,
    #[serde(flatten)]
    pub run: Run,
    /// The log's lines that show its failures and its summary.
    pub excerpt: Excerpt,
}

/// A source file that the student picked as their own work.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct FileFact {
    pub id: EventId,
    pub path: String,
}

impl FileFact {
    /// From the path as the folder has it. The one in a snapshot may be masked.
    pub fn id_of(path: &str) -> EventId {
        EventId::hashed("evt-file", [path])
    }
}
