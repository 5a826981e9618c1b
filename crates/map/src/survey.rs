//! What one scan of a project found.

use std::{
    borrow::Cow,
    collections::{BTreeMap, BTreeSet},
};

use learntrace_base::{ContentHash, Encoding, Notice, Stamp};
use learntrace_codebase::{Past, Signs};
use learntrace_index::Index;
use learntrace_protocol::Gloss;
use learntrace_redact::Redactor;
use learntrace_system::{Findings, System};
use serde::{Deserialize, Serialize};

use crate::Churn;

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Survey {
    pub name: String,
    pub encoding: Option<Encoding>,
    /// Stored as its digests, and linked again.
    #[serde(skip)]
    pub index: Index,
    /// Linked again, from `findings`.
    #[serde(skip)]
    pub system: System,
    /// Another version read its files, so the next scan takes nothing over from it.
    #[serde(skip)]
    pub is_outdated: bool,
    /// The texts that say where modules are found, by path.
    #[serde(skip)]
    pub manifests: BTreeMap<String, String>,
    /// What each file says of the system, if anything.
    #[serde(default)]
    pub findings: BTreeMap<String, Findings>,
    /// Every file that was read, by path.
    #[serde(skip)]
    pub marks: BTreeMap<String, Mark>,
    /// The files that are listed and not indexed, in order.
    pub others: Vec<String>,
    /// The text of the project's ignore file.
    pub ignore: String,
    /// Stands for the ignore rules that were in force.
    pub rules: Option<ContentHash>,
    pub churn: Option<Churn>,
    /// As of the commit that `churn` was read at.
    #[serde(default)]
    pub past: Option<Past>,
    /// The indexed files that are drafts, or may well have been handed out or copied.
    #[serde(default)]
    pub doubted: BTreeSet<String>,
    pub notices: Vec<Notice>,
    /// By the content that each is about.
    #[serde(skip)]
    pub glosses: BTreeMap<ContentHash, Gloss>,
    /// The values that the project's files label as private. Learnt when code is wanted.
    #[serde(skip)]
    pub secrets: Redactor,
    /// The files that `secrets` has learnt from as they now are.
    #[serde(skip)]
    pub searched: BTreeSet<String>,
}

impl Survey {
    /// `text` without what is private, be it by the general rules or by this project's labels.
    pub fn masked<'t>(&self, text: &'t str) -> Cow<'t, str> {
        self.secrets.hide(text)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mark {
    pub hash: ContentHash,
    /// Without one, the next scan reads the file again.
    pub stamp: Option<Stamp>,
    /// Without them, likewise.
    #[serde(default)]
    pub signs: Option<Signs>,
}

/// Of decoded text, so that a change of line endings or encoding is no change.
pub fn hash(text: &str) -> ContentHash {
    ContentHash::hashed("text", [text])
}
