//! Lessons, exercises and review, on the map that is loaded. No view holds an answer before it is due.

use std::collections::BTreeMap;

use learntrace_evidence::{Excerpt, Id, Time, Zone};
use learntrace_journal::{Brief, StudyTopic};
use learntrace_model::Settings;
use learntrace_words::{Language, Span};
use serde::{Deserialize, Serialize};

use crate::{Mention, ProjectRef, Spoken, StoredEntry};

/// Its reply is [`Learned`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Learning {
    pub learn: Learn,
    /// The map's folder, if it is open.
    pub project: Option<ProjectRef>,
    pub time: Time,
    pub zone: Zone,
    pub language: Language,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Learned<T> {
    /// For the page to store before it shows the reply.
    pub entries: Vec<StoredEntry>,
    pub reply: T,
}

/// Each names the type of its reply.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Learn {
    /// `Option<`[`crate::NoticeView`]`>`, of any damage.
    Load(Practised),
    /// `BTreeMap<Id, `[`Standing`]`>`, by spot. What was never tried is absent.
    Progress,
    /// [`Syllabus`].
    Syllabus,
    /// `()`.
    Choose(Preference),
    /// `Vec<`[`Mention`]`>`: where this project has to do with a topic, best first.
    Targets(Id),
    /// `Option<`[`LessonView`]`>`: the latest lesson on a spot, after the move.
    Lesson { spot: Id, act: LessonMove },
    /// `Option<`[`ExerciseView`]`>`. `None` is that there is no other.
    Exercise(ExerciseMove),
    /// [`Queue`].
    Queue,
}

/// What is stored that bears on one map.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Practised {
    pub journal: Vec<String>,
    /// The journals of the projects that have this map, for their rehearsals and course briefs.
    pub projects: Vec<Vec<String>>,
    pub brief: Option<Brief>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Preference {
    Manner(Manner),
    /// An empty `id` adds a topic. No `topic` takes the student's own away, or undoes their edit.
    Topic {
        id: Id,
        topic: Option<StudyTopic>,
    },
    /// As `2026-03-01`.
    DefenceDay(Option<String>),
}

/// How a lesson is taught.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Manner {
    pub style: Style,
    pub method: Method,
    pub level: Experience,
    pub with_model: bool,
    /// Whether the model proposes each action. Otherwise the rules decide, and it only words them.
    pub is_adaptive: bool,
}

impl Default for Manner {
    fn default() -> Self {
        Self {
            style: Style::Friendly,
            method: Method::Questions,
            level: Experience::Intermediate,
            with_model: true,
            is_adaptive: true,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Style {
    Friendly,
    Brief,
    Exacting,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Method {
    Questions,
    Example,
    Explanation,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Experience {
    Beginner,
    Intermediate,
    Advanced,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Syllabus {
    pub manner: Manner,
    /// Newest first, each with its stage as its note.
    pub lessons: Vec<Mention>,
    pub topics: Vec<TopicView>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TopicView {
    pub id: Id,
    pub topic: StudyTopic,
    /// Who set it, where it is not as it was built in.
    pub origin: String,
    pub is_edited: bool,
    pub is_own: bool,
}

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
    /// Places among the options.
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
    pub id: Id,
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
    pub file: Id,
    /// As `shop.py:12`.
    pub label: String,
    pub lines: (u32, u32),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Options {
    /// Whether any number may be right, rather than one.
    pub is_set: bool,
    pub options: Vec<OptionView>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OptionView {
    pub label: Vec<Span>,
    /// Where to read it. Absent where that would tell which is right.
    pub place: Option<Pointer>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ExerciseKind {
    Read,
    Predict,
    Impact,
    Locate,
    /// A weak point from a rehearsal.
    Recall,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ExerciseMove {
    /// Takes another in hand. `skipped` are passed over.
    Next { among: Pool, skipped: Vec<Id> },
    /// The rest are about the one in hand, which they name.
    On(Id, ExerciseAct),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Pool {
    Within(Id, Option<ExerciseKind>),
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
    pub id: Id,
    /// Its kind and difficulty.
    pub title: String,
    pub question: Spoken,
    pub reworded: Option<Spoken>,
    pub example: Vec<Span>,
    pub hint: Vec<Span>,
    /// Each with the id of its file. Comments are left out, since they may hold the answer.
    pub code: Vec<(Id, Excerpt)>,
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

/// Of a function, or of all that was tried in anything larger.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Standing {
    pub mark: String,
    pub text: String,
}

pub type Standings = BTreeMap<Id, Standing>;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Queue {
    /// What each that is due today is about.
    pub due: Vec<Vec<Span>>,
    /// The days ahead, each with how many.
    pub later: Vec<(String, usize)>,
    /// Those that were due and whose code has changed.
    pub retired: Vec<Vec<Span>>,
    pub defence_day: Option<String>,
}

/// A model's part: the turn that a lesson waits for, or other words for the exercise in hand.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tuition {
    /// The lesson's spot.
    pub lesson: Option<Id>,
    pub project: ProjectRef,
    pub settings: Settings,
    pub time: Time,
    pub language: Language,
}
