//! The exercise in hand, and what the student does with it.

use learntrace_base::{Excerpt, ExerciseId, Notice, Phrase, SpotId};
use learntrace_journal::{Weakness, Worded};
use learntrace_protocol::{ExerciseAct, ExerciseView, Ran, RunEnd};

use crate::{
    Moment, Textbook, Tutor, TutorCause,
    diary::{Attempt, Help, Step},
    exercise::{Exercise, Key, Rule},
    lesson::Intent,
    phrase,
    predict::Verdict,
    review::{Levels, Support},
    show,
    tutor::checked_words,
};

pub(crate) enum Task {
    Exercise(Exercise),
    Recall(Weakness),
}

pub(crate) struct Hand {
    pub task: Task,
    pub code: Vec<(SpotId, Excerpt)>,
    pub support: Support,
    /// Whether a hint, or what a weak point expected, was asked for.
    pub has_asked: bool,
    pub reworded: Option<Worded>,
    pub outcome: Option<Outcome>,
    /// Its feedback in each language, which stays as it was whatever becomes of the code.
    pub marked: Vec<ExerciseView>,
    /// The map has been made anew, so its spots mean nothing.
    pub is_stale: bool,
}

pub(crate) enum Outcome {
    Chosen(Vec<usize>),
    Predicted(String, Verdict),
    Recalled(u32),
    GaveUp,
    /// Why its run gave nothing to ask.
    Void(Phrase),
}

impl Hand {
    pub fn id(&self) -> &ExerciseId {
        match &self.task {
            Task::Exercise(it) => &it.id,
            Task::Recall(it) => &it.id,
        }
    }
}

impl Tutor {
    pub(crate) async fn take(&mut self, task: Task, textbook: &Textbook<'_>) -> Result<(), Notice> {
        let (task, code, support) = match task {
            Task::Exercise(exercise) => {
                let times_met =
                    self.diary.attempts.iter().filter(|it| it.exercise == exercise.id).count();
                let support =
                    Levels::of(&self.diary.attempts, textbook.atlas).support(exercise.unit.spot);
                let code = show::code(&exercise, textbook).await?;
                (Task::Exercise(exercise.shuffled(times_met)), code, support)
            }
            Task::Recall(it) => (
                Task::Recall(it.clone()),
                it.code.into_iter().map(|it| ("".into(), it)).collect(),
                Support::Plain,
            ),
        };
        let (has_asked, reworded, outcome, marked, is_stale) = Default::default();
        self.hand =
            Some(Hand { task, code, support, has_asked, reworded, outcome, marked, is_stale });
        Ok(())
    }

    /// Makes an open exercise again on a new map. It is put aside only if its own code has changed.
    pub(crate) async fn catch_up(
        &mut self,
        textbook: &Textbook<'_>,
        moment: Moment,
    ) -> Result<(), Notice> {
        let open = self.hand.as_ref().filter(|it| it.is_stale && it.outcome.is_none());
        let Some(Hand { task: Task::Exercise(exercise), has_asked, .. }) = open else {
            return Ok(());
        };
        let (attempt, has_asked) = (exercise.attempt(None, Help::None, moment), *has_asked);
        match self.remade(&attempt, textbook).await? {
            Some(task) => self.take(task, textbook).await?,
            None => self.hand = None,
        }
        self.hand.iter_mut().for_each(|it| it.has_asked = has_asked);
        Ok(())
    }

    /// An act that does not fit, as a second click would not, changes nothing.
    pub(crate) async fn play(
        &mut self,
        id: &ExerciseId,
        act: ExerciseAct,
        textbook: &Textbook<'_>,
        moment: Moment,
    ) -> Result<(), Notice> {
        let hand = self
            .hand
            .as_mut()
            .filter(|it| it.id() == id)
            .ok_or_else(|| Notice::general(TutorCause::TutorExerciseGone))?;
        let exercise = if let Task::Exercise(it) = &hand.task { Some(it) } else { None };
        let (outcome, overlap) = match (act, exercise.map(|it| (it, &it.key))) {
            _ if hand.outcome.is_some() => return Ok(()),
            (ExerciseAct::Ran(ran), Some((it, Key::Unrun(_)))) => {
                let exercise = it.clone();
                return self.ran(&exercise, &ran, textbook).await;
            }
            (ExerciseAct::Hint, Some(_)) | (ExerciseAct::Reveal, None) => {
                hand.has_asked = true;
                return Ok(());
            }
            (ExerciseAct::Value(typed), Some((_, Key::Outcome(program, case))))
                if Intent::of_words(checked_words(&typed)?).is_help()
                    && case.judge(&typed, program.is_python) != Verdict::Right =>
            {
                hand.has_asked = true;
                return Ok(());
            }
            (ExerciseAct::Options(chosen), Some((it, Key::Choices(_)))) => {
                let chosen = it.checked_choice(chosen)?;
                let overlap = it.overlap(&chosen);
                (Outcome::Chosen(chosen), Some(overlap))
            }
            (ExerciseAct::Value(typed), Some((_, Key::Outcome(program, case)))) => {
                match case.judge(checked_words(&typed)?, program.is_python) {
                    Verdict::Unread => return Err(Notice::general(TutorCause::TutorAnswerUnread)),
                    verdict => (
                        Outcome::Predicted(typed, verdict),
                        Some(100 * u32::from(verdict == Verdict::Right)),
                    ),
                }
            }
            (ExerciseAct::GiveUp, Some((_, Key::Choices(_) | Key::Outcome(..)))) => {
                (Outcome::GaveUp, None)
            }
            (ExerciseAct::Recalled(share), None) if hand.has_asked => {
                (Outcome::Recalled(share), Some(share.min(100)))
            }
            _ => return Ok(()),
        };
        let help = match hand.support {
            // Checked by the student alone, it counts for no more than one with support.
            _ if exercise.is_none() => Help::Shown,
            _ if hand.has_asked => Help::Asked,
            Support::Plain => Help::None,
            _ => Help::Shown,
        };
        let attempt = match exercise {
            Some(it) => it.attempt(overlap, help, moment),
            None => Attempt {
                exercise: id.clone(),
                rule: Rule::Recall,
                unit: None,
                arguments: None,
                overlap,
                help,
                day: moment.day(),
            },
        };
        hand.outcome = Some(outcome);
        self.diary.write(None, Step::Tried(attempt), moment.time);
        Ok(())
    }

    async fn ran(
        &mut self,
        offer: &Exercise,
        ran: &Ran,
        textbook: &Textbook<'_>,
    ) -> Result<(), Notice> {
        let Key::Unrun(program) = &offer.key else { return Ok(()) };
        if ran.end == RunEnd::Unloaded {
            return Err(Notice::general(TutorCause::TutorSandboxUnloaded));
        }
        let trouble = self.runs.take(program, ran);
        let exercise = match offer.id == program.id {
            true => self.fittest(
                self.runs.exercises(&offer.unit, program.clone()),
                &offer.unit,
                &Levels::of(&self.diary.attempts, textbook.atlas),
            ),
            false => self
                .runs
                .again(&offer.unit, program.clone(), &program.cases[0])
                .filter(|it| matches!(it.key, Key::Outcome(..))),
        };
        match (exercise, &mut self.hand) {
            (Some(exercise), _) => self.take(Task::Exercise(exercise), textbook).await?,
            (None, Some(hand)) => {
                hand.outcome = Some(Outcome::Void(trouble.unwrap_or(phrase!("run-spent"))))
            }
            (None, None) => {}
        }
        Ok(())
    }
}

impl Exercise {
    pub fn attempt(&self, overlap: Option<u32>, help: Help, moment: Moment) -> Attempt {
        let arguments = self.case().map(|it| it.arguments.clone());
        Attempt {
            exercise: self.id.clone(),
            rule: self.rule,
            unit: Some(self.unit.anchor.clone()),
            arguments,
            overlap,
            help,
            day: moment.day(),
        }
    }

    pub fn checked_choice(&self, mut chosen: Vec<usize>) -> Result<Vec<usize>, Notice> {
        let mut open = Vec::from_iter(0..self.choices().len());
        chosen.retain(|it| open.iter().position(|at| at == it).map(|at| open.remove(at)).is_some());
        if chosen.is_empty() {
            Err(Notice::general(TutorCause::TutorNothingChosen))
        } else if self.rule == Rule::Order && !open.is_empty() {
            Err(Notice::general(TutorCause::TutorOrderUnfinished))
        } else {
            Ok(chosen)
        }
    }
}
