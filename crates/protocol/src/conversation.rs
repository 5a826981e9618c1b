//! Conversations with AI tools, from which the student makes episodes. None of this is stored.

use learntrace_base::Encoding;
use learntrace_journal::{KeptTurn, OwnCitation};
use learntrace_words::Span;
use serde::{Deserialize, Serialize};

use crate::{NoticeView, Place, SessionRef};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ChatSource {
    /// A session or a chat that was offered with the project.
    Offered(SessionRef),
    Pasted(String),
    /// A chat, a session or an account's export.
    File(Place, Option<Encoding>),
    /// One conversation of an export, by its [`ListedChat::handle`].
    Exported(Place, u32),
    /// Passages whose speakers the student has marked.
    Marked(Vec<Passage>),
}

/// Redacted. An account's export gives only `listed`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Conversation {
    pub tool: Option<String>,
    /// The name of the agent's own log that it was read from.
    pub session_file: Option<String>,
    pub passages: Vec<Passage>,
    /// The likeliest episodes first.
    pub prospects: Vec<Prospect>,
    pub listed: Vec<ListedChat>,
    pub notices: Vec<NoticeView>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Passage {
    /// Absent where the source does not say who spoke.
    pub by_student: Option<bool>,
    pub day: Option<String>,
    pub text: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ListedChat {
    pub handle: u32,
    pub title: String,
    pub day: Option<String>,
}

/// An exchange that may be an episode. Only the student can say what they did, and why.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Prospect {
    /// What the words and the tokens show.
    pub seen: Vec<Span>,
    pub day: Option<String>,
    /// All that would be kept of the conversation.
    pub turns: Vec<KeptTurn>,
    pub proposal: String,
    /// The project's lines that match the proposal. Its `candidate` is yet to be set.
    pub found: Option<OwnCitation>,
}

impl Passage {
    const KEPT_CHARACTERS: usize = 600;

    /// As it would stand in an episode, where a long turn is cut.
    pub fn kept(&self) -> KeptTurn {
        let text = learntrace_base::shorten(self.text.trim(), Self::KEPT_CHARACTERS);
        KeptTurn { by_student: self.by_student, text }
    }
}
