//! What the journal holds of study. Replaying these steps gives it all back, and no record reads them.

use std::collections::BTreeMap;

use learntrace_base::{ExerciseId, StepId, StudyTopicId, Time};
use learntrace_journal::{Act, Change, Practice, StudyTopic};
use learntrace_protocol::Manner;
use serde::{Deserialize, Serialize};

use crate::{
    exercise::Rule,
    lesson::{Deed, Intent, Lesson, Outline},
    review::Day,
    unit::Anchor,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Step {
    Tried(Attempt),
    Manner(Manner),
    Topic {
        id: StudyTopicId,
        topic: Option<StudyTopic>,
    },
    DefenceDay(Option<Day>),
    Lesson(Box<Outline>),
    /// These two follow the lesson's step before.
    Said(Intent),
    Acted(Deed),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Attempt {
    pub exercise: ExerciseId,
    pub rule: Rule,
    /// A weak point has none.
    pub unit: Option<Anchor>,
    /// Of the call whose output was predicted.
    pub arguments: Option<String>,
    /// Of 100. `None` is giving up.
    pub overlap: Option<u32>,
    pub help: Help,
    pub day: Day,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Help {
    None,
    /// A worked example or a hint stood beside it.
    Shown,
    Asked,
}

#[derive(Default)]
pub(crate) struct Diary {
    /// Both oldest first.
    pub attempts: Vec<Attempt>,
    pub lessons: Vec<Lesson>,
    pub manner: Manner,
    pub topics: BTreeMap<StudyTopicId, StudyTopic>,
    pub defence_day: Option<Day>,
    last: Option<StepId>,
    unstored: Vec<Practice>,
}

impl Attempt {
    pub fn is_passed(&self) -> bool {
        self.overlap == Some(100)
    }
}

impl Diary {
    /// A step that cannot be read, or that the guard would not have let through, is passed over.
    pub fn replayed(practice: &[Practice]) -> Self {
        let mut diary = Self::default();
        for it in practice {
            Step::deserialize(&it.step)
                .ok()
                .and_then(|step| diary.apply(&it.id, it.after.as_ref(), step));
        }
        diary
    }

    /// `None`, with nothing changed, if the step does not fit.
    pub fn write(&mut self, after: Option<StepId>, step: Step, time: Time) -> Option<()> {
        let value = serde_json::json!(step);
        let id = StepId::hashed("step", [serde_json::json!([self.last, time, value]).to_string()]);
        self.apply(&id, after.as_ref(), step)?;
        self.unstored.push(Practice { id, after, step: value });
        Some(())
    }

    pub fn take_changes(&mut self) -> Vec<Change> {
        self.unstored.drain(..).map(|it| Change::Record(Act::Practise(it))).collect()
    }

    fn apply(&mut self, id: &StepId, after: Option<&StepId>, step: Step) -> Option<()> {
        let lesson = self.lessons.iter_mut().rfind(|it| Some(&it.last) == after);
        match step {
            Step::Tried(attempt) => self.attempts.push(attempt),
            Step::Manner(manner) => self.manner = manner,
            Step::Topic { id, topic: Some(topic) } => _ = self.topics.insert(id, topic),
            Step::Topic { id, topic: None } => _ = self.topics.remove(&id),
            Step::DefenceDay(day) => self.defence_day = day,
            Step::Lesson(outline) => self.lessons.push(Lesson::new(id.clone(), *outline)),
            Step::Said(intent) => lesson?.hear(id, intent)?,
            Step::Acted(deed) => lesson?.act(id, deed)?,
        }
        self.last = Some(id.clone());
        Some(())
    }
}
