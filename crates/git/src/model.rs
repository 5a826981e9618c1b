//! What the reader reports. Object ids are full lower-case hex; paths are as Git has them.

use std::collections::HashSet;

use learntrace_base::{Line, Notice, Role, Time};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// Which commits to read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    Head,
    /// Also other local and remote branches, and tags. Never the stash or notes.
    All,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct History {
    pub head: Option<String>,
    /// Absent when HEAD is detached.
    pub branch: Option<String>,
    /// Newest first, and no parent before its child.
    pub commits: Vec<Commit>,
    pub branches: Vec<Reference>,
    pub tags: Vec<Reference>,
    /// Where a shallow clone was cut. As in `git log`, these commits seem to add every file.
    pub shallow: Vec<String>,
    pub notices: Vec<Notice>,
}

impl History {
    /// `starts` and all that they descend from.
    pub fn ancestry(&self, starts: &[&str]) -> HashSet<&str> {
        let (starts, mut found) =
            (HashSet::<&str>::from_iter(starts.iter().copied()), HashSet::new());
        // No parent comes before its child, so one pass reaches every ancestor.
        for commit in &self.commits {
            if starts.contains(commit.id.as_str()) || found.contains(commit.id.as_str()) {
                found.insert(commit.id.as_str());
                found.extend(commit.parents.iter().map(String::as_str));
            }
        }
        found
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Reference {
    pub name: String,
    pub commit: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Commit {
    pub id: String,
    pub parents: Vec<String>,
    /// After `.mailmap`. Not redacted, so it stays out of every output.
    #[serde(skip)]
    pub author: Identity,
    /// When it was authored.
    pub time: Option<Time>,
    /// Redacted.
    pub message: String,
    /// The message as it was written, where redaction changed it. It stays out of every output.
    #[serde(skip)]
    pub unredacted: Option<String>,
    /// Whether HEAD descends from it.
    pub on_head: bool,
    /// Against the parent; empty for a merge, as in `git log`.
    pub files: Vec<Change>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Identity {
    pub name: String,
    pub email: String,
}

impl Identity {
    /// The same for identities with one address. Without an address, the name stands in.
    pub fn person(&self) -> String {
        let is_address = self.email.contains('@') && self.email != "you@example.com";
        if is_address {
            self.email.to_lowercase()
        } else {
            format!("{} <{}>", self.name, self.email)
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Change {
    pub status: Status,
    pub path: String,
    /// Set for a rename.
    pub previous_path: Option<String>,
    pub role: Role,
    /// Object ids before and after.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub old: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub new: Option<String>,
    /// Set where the content is known to be something that is never interpreted.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub opaque: Option<Opaque>,
}

/// Written with Git's own letters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub enum Status {
    #[serde(rename = "A")]
    Added,
    #[serde(rename = "M")]
    Modified,
    #[serde(rename = "D")]
    Deleted,
    #[serde(rename = "R")]
    Renamed,
    #[serde(rename = "T")]
    TypeChanged,
}

/// An object that is recorded and not interpreted.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Opaque {
    pub object_type: ObjectType,
    pub id: String,
    /// In bytes; for an LFS pointer, of the file that it stands for.
    pub size: Option<u64>,
    pub reason: OpaqueReason,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum ObjectType {
    Blob,
    Commit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum OpaqueReason {
    Binary,
    LfsPointer,
    Submodule,
    Link,
    TooLarge,
    Missing,
    Corrupt,
    Undecodable,
    Secret,
}

/// A difference that no commit holds yet.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Uncommitted {
    pub area: Area,
    #[serde(flatten)]
    pub change: Change,
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "snake_case")]
pub enum Area {
    Staged,
    Unstaged,
    Untracked,
    Conflicted,
}

/// Which part of a file or diff to read back. Lines count from 1 and bytes from 0; both ends count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Range {
    Lines { first: u32, last: u32 },
    Bytes { first: u64, last: u64 },
}

/// Redacted lines read back on demand.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Page {
    pub lines: Vec<Line>,
    /// How many lines the whole file or diff has.
    pub total_lines: u32,
}
