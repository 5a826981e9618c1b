//! A lesson, and what the student can do in it.

use learntrace_base::{SpotId, StepId};
use learntrace_words::Span;
use serde::{Deserialize, Serialize};

use crate::Spoken;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum LessonMove {
    Look,
    /// `has_model` is whether one is connected.
    Begin {
        has_model: bool,
    },
    /// Only if the lesson still has this many steps, so that nothing is said twice.
    Say {
        steps: usize,
        saying: Saying,
    },
    /// The turn that waits for a model goes to the rules.
    WithoutModel,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Saying {
    Words(String),
    Help,
    Known,
    /// Places among the options, in the order chosen.
    Options(Vec<usize>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    Orient,
    Procedure,
    Concept,
    Verify,
    Confirmed,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LessonView {
    pub id: StepId,
    pub name: String,
    pub steps: usize,
    pub stage: Stage,
    pub remarks: Vec<Remark>,
    pub turn: Whose,
    /// What to show beside it: a file, and lines of it.
    pub place: Option<Pointer>,
    /// Each turn's intent, action, origin, hint depth and tokens.
    pub log: Vec<[String; 5]>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Whose {
    Words,
    Options(Options),
    Model,
    Nobody,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Remark {
    pub role: RemarkRole,
    pub said: Spoken,
    pub place: Option<Pointer>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum RemarkRole {
    Heading,
    Lead,
    Question,
    Student,
    Hint,
    Answer,
    Note,
}

/// Lines of a file of the map.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pointer {
    pub file: SpotId,
    /// As `shop.py:12`.
    pub label: String,
    pub lines: (u32, u32),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Options {
    /// Whether any number may be right, rather than one.
    pub is_set: bool,
    /// Whether all are to be chosen, in their right order.
    pub is_ordered: bool,
    pub options: Vec<OptionView>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OptionView {
    pub label: Vec<Span>,
    /// Where to read it. Absent where that would tell which is right.
    pub place: Option<Pointer>,
}
