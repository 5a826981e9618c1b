//! What the journal holds of a rehearsal. Replaying these gives it back whole.

use learntrace_base::{Notice, Phrase, RequestId, SnapshotId, Time};
use learntrace_journal::Worded;
use learntrace_protocol::{Verdict, Way};
use serde::{Deserialize, Serialize};

use crate::question::{Point, Question};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Step {
    Began(Box<Plan>),
    Worded(Wording),
    /// The step that waited for a model goes to the rules, or to the student's own check.
    Fell {
        cause: Phrase,
    },
    /// No words is "I don't know", and empty words were said aloud.
    Answered {
        words: Option<String>,
    },
    Judged(Judgement),
    Decided(Decision),
    /// The code changed under a question that was not answered yet.
    Voided,
    Requested {
        request: RequestId,
    },
    /// Its output tokens, thinking apart.
    Reported {
        request: RequestId,
        tokens: u64,
    },
    Advanced,
    Finished,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Plan {
    pub time: Time,
    pub snapshot: SnapshotId,
    pub way: Way,
    pub with_model: bool,
    pub questions: Vec<Question>,
    /// The titles of the main topics that found no room.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub unasked: Vec<Phrase>,
    pub notices: Vec<Notice>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Wording {
    pub lesson: Option<Worded>,
    pub question: Option<Worded>,
    /// A model's own rubric for its first question. Empty keeps the one that there is.
    pub points: Vec<Point>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Judgement {
    pub judge: Judge,
    /// One for each point that was asked.
    pub marks: Vec<Mark>,
    /// The answer repeats what the student had been shown.
    pub is_copied: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Judge {
    Model(String),
    Student,
    /// There was no answer to judge.
    Nobody,
}

/// As it was given, before any cap.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Mark {
    pub point: usize,
    pub verdict: Verdict,
    pub quote: Option<String>,
    pub remark: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Decision {
    pub course: Course,
    pub because: Because,
}

/// What follows an answer. Each number is a point.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Course {
    Clarify(usize),
    Redirect(usize),
    /// An explanation, and then a retry.
    Teach(usize),
    /// An explanation alone, since no answer is left for a retry.
    Explain(usize),
    Stop,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Because {
    Partly,
    Misunderstood,
    Missing,
    Unknown,
    Wanted,
    Met,
    Probed,
    Stuck,
    Limit,
    Answers,
    Retried,
    Later,
}

impl Course {
    pub fn point(self) -> Option<usize> {
        match self {
            Self::Clarify(it) | Self::Redirect(it) | Self::Teach(it) | Self::Explain(it) => {
                Some(it)
            }
            Self::Stop => None,
        }
    }
}

impl Mark {
    pub fn bare(point: usize, verdict: Verdict) -> Self {
        Self { point, verdict, quote: None, remark: String::new() }
    }
}
