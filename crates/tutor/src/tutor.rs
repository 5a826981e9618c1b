//! One student's study of one map: each request in, and its view out.

use std::{
    cell::RefCell,
    collections::{BTreeSet, HashMap},
};

use learntrace_base::{ExerciseId, Notice, SpotId, StudyTopicId, Time, Zone};
use learntrace_journal::{Change, Practice, StudyTopic, Weakness};
use learntrace_map::Spot;
use learntrace_protocol::{
    AnyLearn, ExerciseKind, ExerciseMove, Json, Mention, Pool, Preference, Syllabus,
};
use learntrace_words::{Language, Words};

use crate::{
    Textbook, TutorCause,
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
    pub(crate) hand: Option<Hand>,
    /// The units that give no exercise of a kind, and whether each that is due can still be made. Both
    /// hold only for the map as it is.
    pub(crate) barren: BTreeSet<(Spot, ExerciseKind)>,
    pub(crate) alive: RefCell<HashMap<ExerciseId, bool>>,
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
    pub fn load(&mut self, practice: &[Practice]) {
        self.diary = Diary::replayed(practice);
    }

    /// Takes up what rehearsals and a course brief have to say.
    pub fn follow(&mut self, weaknesses: Vec<Weakness>, course_topics: Vec<StudyTopic>) {
        (self.weaknesses, self.course_topics) = (weaknesses, course_topics);
    }

    /// Whenever the map is made anew. The exercise in hand stays there.
    pub fn forget_map(&mut self) {
        (self.barren, self.alive) = Default::default();
        self.hand.iter_mut().for_each(|it| it.is_stale = true);
    }

    /// When the map gives way to another project's, or to none.
    pub fn close_map(&mut self) {
        self.hand = None;
        self.forget_map();
    }

    /// What the journal does not have yet.
    pub fn take_changes(&mut self) -> Vec<Change> {
        self.diary.take_changes()
    }

    pub async fn handle(
        &mut self,
        learn: AnyLearn,
        textbook: &Textbook<'_>,
        moment: Moment,
        voices: [&Words; 2],
        language: Language,
    ) -> Result<Json, Notice> {
        let words = voices[usize::from(language == Language::Zh)];
        let spot = |id: &SpotId| {
            textbook.atlas.spot(id).ok_or_else(|| Notice::general(TutorCause::TutorPlaceGone))
        };
        Ok(match learn {
            AnyLearn::Progress(reply) => reply.with(
                Levels::of(&self.diary.attempts, textbook.atlas).standings(textbook.atlas, words),
            ),
            AnyLearn::Syllabus(reply) => reply.with(self.syllabus(textbook, voices, words)),
            AnyLearn::Choose(preference, reply) => {
                reply.with(self.prefer(preference, moment.time)?)
            }
            AnyLearn::Targets(id, reply) => {
                let topic = self.topics(voices, words).into_iter().find(|it| it.id == id);
                reply.with(
                    textbook.targets(&topic.map(|it| it.topic).unwrap_or_default(), words).await?,
                )
            }
            AnyLearn::Lesson(id, act, reply) => {
                reply.with(self.lesson(spot(&id)?, act, textbook, moment, words).await?)
            }
            AnyLearn::Exercise(act, reply) => {
                match act {
                    ExerciseMove::On(id, act) => {
                        self.catch_up(textbook, moment).await?;
                        self.play(&id, act, textbook, moment).await?
                    }
                    ExerciseMove::Next { among, skipped } => {
                        self.hand = None;
                        textbook.folder()?;
                        let task = match among {
                            Pool::Within(scope, kind) => self
                                .pick(textbook, spot(&scope)?, kind, &skipped)
                                .await?
                                .map(Task::Exercise),
                            Pool::Due => self.next_due(textbook, moment.day(), &skipped).await?,
                        };
                        if let Some(task) = task {
                            self.take(task, textbook).await?;
                        }
                    }
                }
                reply.with(self.shown_hand(textbook, moment.day(), voices, language))
            }
            AnyLearn::Queue(reply) => reply.with(self.queue(textbook, moment.day(), words).await?),
        })
    }

    fn syllabus(&self, textbook: &Textbook, voices: [&Words; 2], words: &Words) -> Syllabus {
        let mut listed = BTreeSet::new();
        let row = |lesson: &crate::lesson::Lesson| {
            let spot = lesson.outline.unit.place(textbook.atlas).filter(|it| listed.insert(*it))?;
            Some(
                textbook.atlas.mention(
                    spot,
                    words.label(&format!("stage-{:?}", lesson.stage()).to_lowercase()),
                ),
            )
        };
        let start = |(name, spot): &(String, Spot)| Mention {
            name: name.clone(),
            ..textbook.atlas.mention(*spot, textbook.atlas.distinct_name(*spot))
        };
        Syllabus {
            starts: textbook.starts().iter().map(start).collect(),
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
                Step::Topic { id: StudyTopicId::hashed("own", [&topic.name]), topic: Some(topic) }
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
