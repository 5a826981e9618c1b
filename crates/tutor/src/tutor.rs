//! One student's study of one map: each request in, and its view out.

use std::{
    cell::RefCell,
    collections::{BTreeSet, HashMap},
};

use learntrace_evidence::{Id, Notice, Time, Zone};
use learntrace_journal::{Change, Practice, StudyTopic};
use learntrace_protocol::{ExerciseKind, ExerciseMove, Learn, Pool, Preference, Syllabus};
use learntrace_study::Spot;
use learntrace_words::{Language, Words};
use serde_json::{Value, json};

use crate::{
    Ground, TutorCause, Weakness,
    diary::{Diary, Step},
    hand::{Hand, Task},
    predict::Runs,
    review::{Day, Levels},
};

const LONGEST_ANSWER: usize = 4000;

#[derive(Default)]
pub struct Tutor {
    pub(crate) diary: Diary,
    pub(crate) weaknesses: Vec<Weakness>,
    pub(crate) course_topics: Vec<StudyTopic>,
    pub(crate) runs: Runs,
    /// These three hold only for the map as it is.
    pub(crate) hand: Option<Hand>,
    /// The units that give no exercise of a kind, and whether each that is due can still be made.
    pub(crate) barren: BTreeSet<(Spot, ExerciseKind)>,
    pub(crate) alive: RefCell<HashMap<Id, bool>>,
}

#[derive(Clone, Copy)]
pub struct Moment {
    pub time: Time,
    pub zone: Zone,
}

impl Moment {
    pub(crate) fn day(self) -> Day {
        Day::of(self.time, self.zone)
    }
}

impl Tutor {
    /// The exercise in hand stays there.
    pub fn load(
        &mut self,
        practice: &[Practice],
        weaknesses: Vec<Weakness>,
        course_topics: Vec<StudyTopic>,
    ) {
        (self.diary, self.weaknesses, self.course_topics) =
            (Diary::replayed(practice), weaknesses, course_topics);
    }

    /// Whenever the map is made anew.
    pub fn forget_map(&mut self) {
        (self.hand, self.barren, self.alive) = Default::default();
    }

    /// What the journal does not have yet.
    pub fn take_changes(&mut self) -> Vec<Change> {
        self.diary.take_changes()
    }

    /// The reply that [`Learn`] names. Loading is [`Self::load`].
    pub async fn handle(
        &mut self,
        learn: Learn,
        ground: &Ground<'_>,
        moment: Moment,
        voices: [&Words; 2],
        language: Language,
    ) -> Result<Value, Notice> {
        let words = voices[usize::from(language == Language::Zh)];
        let spot = |id: &Id| {
            ground.atlas.spot(id).ok_or_else(|| Notice::general(TutorCause::TutorPlaceGone))
        };
        Ok(match learn {
            Learn::Load(_) => Value::Null,
            Learn::Progress => {
                json!(Levels::of(&self.diary.attempts, ground.atlas).standings(ground.atlas, words))
            }
            Learn::Syllabus => json!(self.syllabus(ground, voices, words)),
            Learn::Choose(preference) => json!(self.prefer(preference, moment.time)?),
            Learn::Targets(id) => {
                let topic = self.topics(voices, words).into_iter().find(|it| it.id == id);
                json!(ground.targets(&topic.map(|it| it.topic).unwrap_or_default(), words).await?)
            }
            Learn::Lesson { spot: id, act } => {
                json!(self.lesson(spot(&id)?, act, ground, moment, words).await?)
            }
            Learn::Exercise(act) => {
                match act {
                    ExerciseMove::On(id, act) => self.play(&id, act, ground, moment).await?,
                    ExerciseMove::Next { among, skipped } => {
                        self.hand = None;
                        ground.folder()?;
                        let task = match among {
                            Pool::Within(scope, kind) => self
                                .pick(ground, spot(&scope)?, kind, &skipped)
                                .await?
                                .map(Task::Exercise),
                            Pool::Due => self.next_due(ground, moment.day(), &skipped).await?,
                        };
                        if let Some(task) = task {
                            self.take(task, ground).await?;
                        }
                    }
                }
                json!(self.hand_view(ground, moment.day(), words))
            }
            Learn::Queue => json!(self.queue(ground, moment.day(), words).await?),
        })
    }

    fn syllabus(&self, ground: &Ground, voices: [&Words; 2], words: &Words) -> Syllabus {
        let mut listed = BTreeSet::new();
        let row = |lesson: &crate::lesson::Lesson| {
            let spot = lesson.outline.unit.place(ground.atlas).filter(|it| listed.insert(*it))?;
            Some(
                ground.atlas.mention(
                    spot,
                    words.label(&format!("stage-{:?}", lesson.stage()).to_lowercase()),
                ),
            )
        };
        Syllabus {
            manner: self.diary.manner,
            lessons: self.diary.lessons.iter().rev().filter_map(row).collect(),
            topics: self.topics(voices, words),
        }
    }

    fn prefer(&mut self, preference: Preference, time: Time) -> Result<(), Notice> {
        let step = match preference {
            Preference::Manner(manner) => Step::Manner(manner),
            Preference::Topic { topic: Some(topic), .. } if !is_sound(&topic) => {
                return Err(Notice::general(TutorCause::TutorTopicInvalid));
            }
            Preference::Topic { id, topic: Some(topic) } if id.as_str().is_empty() => {
                Step::Topic { id: Id::hashed("own", [&topic.name]), topic: Some(topic) }
            }
            Preference::Topic { id, topic } => Step::Topic { id, topic },
            Preference::DefenceDay(day) => Step::DefenceDay(
                day.map(|it| {
                    Day::read(&it).ok_or_else(|| Notice::general(TutorCause::TutorDayInvalid))
                })
                .transpose()?,
            ),
        };
        self.diary.write(None, step, time);
        Ok(())
    }
}

/// The same limits as in a course brief.
fn is_sound(topic: &StudyTopic) -> bool {
    (1..=200).contains(&topic.keywords.len())
        && topic
            .keywords
            .iter()
            .chain([&topic.name])
            .all(|it| (1..=100).contains(&it.chars().count()))
}

pub(crate) fn checked_words(words: &str) -> Result<&str, Notice> {
    match words.trim() {
        "" => Err(Notice::general(TutorCause::TutorAnswerEmpty)),
        words if words.chars().count() > LONGEST_ANSWER => {
            Err(Notice::general(TutorCause::TutorAnswerLong { most: LONGEST_ANSWER }))
        }
        words => Ok(words),
    }
}
