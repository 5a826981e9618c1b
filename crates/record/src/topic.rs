//! Something that the student seems to have built. Like a candidate, only they can say so.

use learntrace_base::{CandidateId, EventId, TopicId};
use learntrace_topics::TopicKind;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::Candidate;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct WorkTopic {
    pub id: TopicId,
    pub kind: TopicKind,
    /// It tells of a change: a fix, a rewrite, or something tried and taken out.
    pub is_story: bool,
    /// The main one first.
    pub paths: Vec<String>,
    /// The commits that it grew in, the one that gave most first. Without any, its question's basis.
    pub events: Vec<EventId>,
    /// Among the snapshot's candidates. Its title is the topic's name.
    pub question: CandidateId,
    /// Asked only when the student wants another question on it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub further: Vec<Candidate>,
}

impl WorkTopic {
    /// Whether it is a part of the program, and not something that happened to one.
    pub fn is_built(&self) -> bool {
        !self.is_story && self.kind != TopicKind::Tests
    }
}

/// A topic as the student has it: perhaps renamed, with others merged into it, dropped or their own.
#[derive(Clone, Debug)]
pub struct SteeredTopic {
    /// The id that the journal knows it by.
    pub id: TopicId,
    /// Its first question, whose title names it.
    pub lead: Candidate,
    /// The topics that were merged into it, each with its first question.
    pub merged: Vec<(TopicId, Candidate)>,
    /// Those of its questions that are asked.
    pub questions: Vec<CandidateId>,
    /// The next of its spare questions, and how many to ask for so that it is asked.
    pub spare: Option<(CandidateId, usize)>,
    pub paths: Vec<String>,
    /// As in [`WorkTopic::events`].
    pub events: Vec<EventId>,
    pub is_built: bool,
    pub is_added: bool,
    pub is_dropped: bool,
}
