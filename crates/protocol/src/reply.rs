//! What any request can bring back: a file, progress or a notice.

use learntrace_base::Step;
use learntrace_words::{Language, Span};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Download {
    pub name: String,
    pub media_type: String,
    pub content: Content,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Content {
    Text(String),
    Bytes(Vec<u8>),
}

impl Content {
    pub fn as_bytes(&self) -> &[u8] {
        match self {
            Self::Text(text) => text.as_bytes(),
            Self::Bytes(bytes) => bytes,
        }
    }
}

/// What the engine is doing. It announces each file before reading it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Activity {
    pub phase: Phase,
    pub file: Option<String>,
    pub step: Option<Step>,
}

/// In the order in which an analysis goes through them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Phase {
    Listing,
    History,
    Uncommitted,
    Documents,
    Logs,
    Sessions,
    Questions,
    /// The map's own step.
    Code,
}

/// A notice in both languages, so that switching language needs no new request.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct NoticeView {
    pub code: String,
    pub file: Option<String>,
    pub cause: Bilingual,
    pub next: Bilingual,
    pub wants_encoding: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Bilingual {
    pub en: Vec<Span>,
    pub zh: Vec<Span>,
}

impl Bilingual {
    pub fn get(&self, language: Language) -> &[Span] {
        match language {
            Language::En => &self.en,
            Language::Zh => &self.zh,
        }
    }
}
