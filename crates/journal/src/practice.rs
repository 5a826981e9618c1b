//! Private practice, and the one way in which it can reach a record.

use learntrace_base::{EventId, Excerpt, ExerciseId, Phrase, Seal, StepId, SubjectId};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// One step of a rehearsal or of study. Only the feature that wrote `step` reads it, and no record does.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Practice {
    pub id: StepId,
    /// The step before it. The first has none.
    pub after: Option<StepId>,
    pub step: serde_json::Value,
}

/// An answer from a rehearsal that the student put into their record. It has no place for a score.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct AttachedAnswer {
    pub id: StepId,
    /// The function that it is about, or the part of a claim.
    pub about: String,
    /// A path with its lines. Empty where no code was shown.
    pub place: String,
    /// The commit or test run behind the question, if one is known.
    pub event: Option<EventId>,
    pub question: Worded,
    pub words: String,
    /// Whether the student had seen feedback on the question before they wrote it.
    pub is_after_feedback: bool,
}

/// A point that a rehearsal left unmet, on its way to the review of study. It is never stored.
#[derive(Clone, Debug, PartialEq)]
pub struct Weakness {
    pub id: ExerciseId,
    pub about: String,
    pub question: Worded,
    pub expected: Worded,
    pub code: Vec<Excerpt>,
    /// One about history or a claim has none.
    pub seal: Option<Seal>,
}

/// A question or an explanation, and who put it into words.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Worded {
    Rule(Phrase),
    Model { text: String, model: String },
}

impl Practice {
    pub fn subject(id: &StepId) -> SubjectId {
        SubjectId::hashed("subject", ["practice", id.as_str()])
    }
}

impl AttachedAnswer {
    pub fn subject(id: &StepId) -> SubjectId {
        SubjectId::hashed("subject", ["attached", id.as_str()])
    }
}
