//! An exercise, its run in the sandbox, and its feedback.

use learntrace_base::{Excerpt, ExerciseId, SpotId};
use learntrace_words::Span;
use serde::{Deserialize, Serialize};

use crate::{Options, Pointer, Spoken};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ExerciseKind {
    Read,
    Predict,
    Impact,
    Locate,
    /// The steps of a request.
    Order,
    /// A weak point from a rehearsal.
    Recall,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ExerciseMove {
    /// Takes another in hand. `skipped` are passed over.
    Next { among: Pool, skipped: Vec<ExerciseId> },
    /// The rest are about the one in hand, which they name.
    On(ExerciseId, ExerciseAct),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Pool {
    Within(SpotId, Option<ExerciseKind>),
    Due,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ExerciseAct {
    Look,
    Ran(Ran),
    Hint,
    Options(Vec<usize>),
    Value(String),
    GiveUp,
    /// Shows what a weak point expected, for the student to compare.
    Reveal,
    /// How much of that they had, of 100.
    Recalled(u32),
}

impl ExerciseAct {
    /// All of it, part of it, and none.
    pub const RATINGS: [Self; 3] = [Self::Recalled(100), Self::Recalled(50), Self::Recalled(0)];
}

/// What the sandbox reported: one text for each case that it got through.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ran {
    pub reports: Vec<String>,
    pub end: RunEnd,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RunEnd {
    Finished,
    Stopped,
    Failed,
    Unloaded,
}

/// For the sandbox, which alone looks inside.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Job {
    pub is_python: bool,
    pub text: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ExerciseView {
    pub id: ExerciseId,
    /// Its kind and difficulty.
    pub title: String,
    pub question: Spoken,
    pub reworded: Option<Spoken>,
    pub example: Vec<Span>,
    pub hint: Vec<Span>,
    /// Each with the id of its file. Comments are left out, since they may hold the answer.
    pub code: Vec<(SpotId, Excerpt)>,
    pub anchor: Option<Pointer>,
    pub wants: Wants,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Wants {
    Run(Job),
    Options(Options),
    /// With how to write it.
    Value(Vec<Span>),
    Recollection,
    /// With what was expected.
    Comparison(Spoken),
    Nothing(Box<Feedback>),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Feedback {
    /// `None` where there was nothing to answer.
    pub is_passed: Option<bool>,
    pub verdict: Vec<Span>,
    pub explanations: Vec<Explanation>,
    /// The unit's level, and when this comes back.
    pub outlook: Vec<Span>,
    pub trace: Vec<TraceStep>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Explanation {
    /// Whether this option is right, and whether it was chosen.
    pub option: Option<(bool, bool)>,
    pub text: Vec<Span>,
    pub place: Pointer,
}

/// The variables as a line is about to run.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TraceStep {
    pub function: String,
    pub place: Pointer,
    pub variables: Vec<(String, String)>,
}
