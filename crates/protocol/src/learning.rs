//! Lessons, exercises and review, on the map that is loaded. No view holds an answer before it is due.

use std::collections::BTreeMap;

use learntrace_evidence::{Id, Time, Zone};
use learntrace_journal::{Brief, StudyTopic};
use learntrace_model::Settings;
use learntrace_words::{Language, Span};
use serde::{Deserialize, Serialize};

use crate::{ExerciseMove, LessonMove, Mention, ProjectRef, StoredEntry};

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
