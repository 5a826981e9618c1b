//! Lessons, exercises and review, of the project and the map that are loaded. No view holds an answer before it is due.

use std::collections::BTreeMap;

use learntrace_base::{SpotId, StudyTopicId, Time, Zone};
use learntrace_journal::StudyTopic;
use learntrace_model::Settings;
use learntrace_words::{Language, Span};
use serde::{Deserialize, Serialize};

use crate::{ExerciseMove, ExerciseView, LessonMove, LessonView, Mention, ProjectRef, requests};

requests! {
    Learn(AnyLearn) {
        /// What was never tried is absent.
        Progress() -> Standings;
        Syllabus() -> Syllabus;
        Choose(preference: Preference) -> ();
        /// Where this project has to do with a topic, best first.
        Targets(topic: StudyTopicId) -> Vec<Mention>;
        /// The latest lesson on a spot, after the move.
        Lesson(spot: SpotId, act: LessonMove) -> Option<LessonView>;
        /// `None` is that there is no other.
        Exercise(act: ExerciseMove) -> Option<ExerciseView>;
        Queue() -> Queue;
    }
}

/// The circumstances of a [`Learn`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Learning {
    /// The project's folder, if it is open.
    pub project: Option<ProjectRef>,
    pub time: Time,
    pub zone: Zone,
    pub language: Language,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Preference {
    Manner(Manner),
    /// An empty `id` adds a topic. No `topic` takes the student's own away, or undoes their edit.
    Topic {
        id: StudyTopicId,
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
    /// The topics of the student's work, best first, each by its name and at its code.
    pub starts: Vec<Mention>,
    /// Newest first, each with its stage as its note.
    pub lessons: Vec<Mention>,
    pub topics: Vec<TopicView>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TopicView {
    pub id: StudyTopicId,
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

pub type Standings = BTreeMap<SpotId, Standing>;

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
    pub lesson: Option<SpotId>,
    pub project: ProjectRef,
    pub settings: Settings,
    pub time: Time,
    pub language: Language,
}
