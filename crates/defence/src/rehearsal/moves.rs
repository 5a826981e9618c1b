//! What the student does, and the steps that the rules then take by themselves.

use learntrace_base::Phrase;
use learntrace_base::Recheck;
use learntrace_journal::Worded;
use learntrace_protocol::{ANSWER_CHARACTERS, Move, Spoken};
use learntrace_redact::redact;
use learntrace_words::plain;

use super::{
    Job, Need, Rehearsal, copying, policy,
    step::{Because, Course, Decision, Judge, Judgement, Mark, Step, Wording},
};
use crate::{DefenceCause, Folder, Voices, examiner::addresses_the_judge};

impl Rehearsal {
    /// The files to read for the `folder` of the next call: this question's, and the next one's.
    pub fn files(&self) -> Vec<String> {
        let near = self.plan.questions.iter().skip(self.rounds.len() - 1).take(2);
        near.filter_map(|it| Some(it.seal.as_ref()?.path.clone()))
            .filter(|_| !self.is_finished)
            .collect()
    }

    /// A move that does not fit changes nothing. `folder` is `None` while the project is not open.
    pub fn make(
        &mut self,
        act: Move,
        folder: Option<&Folder>,
        voices: &Voices,
    ) -> Result<(), DefenceCause> {
        self.void_if_changed(folder);
        let step = match (self.need(), act) {
            (Need::Answer, Move::Answer(words)) => {
                Some(Step::Answered { words: Some(answer(&words)?) })
            }
            (Need::Answer, Move::Aloud) => Some(Step::Answered { words: Some(String::new()) }),
            (Need::Answer, Move::DontKnow) => Some(Step::Answered { words: None }),
            (Need::Check, Move::Check(verdicts)) => {
                let asked = self.round().asked();
                let marks = asked
                    .iter()
                    .zip(&verdicts)
                    .map(|(point, it)| Mark::bare(*point, *it))
                    .collect();
                (asked.len() == verdicts.len()).then(|| self.judged(Judge::Student, marks, voices))
            }
            (Need::Model(_), Move::WithoutModel) => {
                Some(Step::Fell { cause: Phrase::new("defence-fell-chosen") })
            }
            (Need::Choice, Move::Learn) => self
                .lesson()
                .map(|course| Step::Decided(Decision { course, because: Because::Wanted })),
            (_, Move::Next) if self.rounds.len() < self.plan.questions.len() => {
                Some(Step::Advanced)
            }
            (_, Move::Next | Move::Finish) => Some(Step::Finished),
            _ => None,
        };
        step.into_iter().for_each(|step| _ = self.take(step));
        self.settle(folder);
        Ok(())
    }

    /// Takes every step that needs neither the student nor a model.
    pub(crate) fn settle(&mut self, folder: Option<&Folder>) {
        loop {
            self.void_if_changed(folder);
            let fell = |code| Step::Fell { cause: Phrase::new(code) };
            let step = match self.need() {
                Need::Model(Job::Judgement)
                    if self.round().turn().words().is_some_and(addresses_the_judge) =>
                {
                    fell("defence-fell-addressed")
                }
                Need::Model(Job::Judgement) if self.round().turn().words() == Some("") => {
                    fell("defence-fell-aloud")
                }
                Need::Model(_) if !self.can_request() => fell("defence-fell-spent"),
                Need::Wording => Step::Worded(self.ruled()),
                Need::Decision => {
                    Step::Decided(policy::after_answer(self.round(), self.has_room()))
                }
                _ => return,
            };
            if self.take(step).is_none() {
                return;
            }
        }
    }

    pub(crate) fn void_if_changed(&mut self, folder: Option<&Folder>) {
        if self.is_asking() && self.recheck(folder) == Some(Recheck::Changed) {
            self.take(Step::Voided);
        }
    }

    /// `None` where there is no folder to check against.
    pub(crate) fn recheck(&self, folder: Option<&Folder>) -> Option<Recheck> {
        match &self.round().question.seal {
            Some(seal) => Some(seal.recheck(&redact(folder?.get(&seal.path).map_or("", |it| it)))),
            None => Some(Recheck::Unchanged),
        }
    }

    pub(crate) fn lesson(&self) -> Option<Course> {
        policy::lesson(self.round(), self.has_room(), None)
    }

    /// Whoever judges, code notices an answer that repeats what was shown.
    pub(crate) fn judged(&self, judge: Judge, marks: Vec<Mark>, voices: &Voices) -> Step {
        let round = self.round();
        let lessons = round.turns.iter().filter_map(|it| it.wording.as_ref()?.lesson.as_ref());
        let expected =
            round.question.points.iter().map(|it| &it.expected).filter(|_| round.turns.len() > 1);
        let shown = lessons
            .chain(expected)
            .flat_map(|it| voices.map(|words| plain(&Spoken::of(it, words).text)));
        let code = round
            .question
            .exhibits
            .iter()
            .flat_map(|it| &it.excerpt.lines)
            .map(|it| it.text.as_str());
        let is_copied = copying::is_copied(
            round.turn().words().unwrap_or_default(),
            &shown.collect::<Vec<_>>(),
            &code.collect::<String>(),
        );
        Step::Judged(Judgement { judge, marks, is_copied })
    }

    /// The rules' own words for the last turn.
    pub(crate) fn ruled(&self) -> Wording {
        let round = self.round();
        let Some(point) = round.turn().point().and_then(|it| round.question.points.get(it)) else {
            return Wording {
                question: Some(Worded::Rule(round.question.ask.clone())),
                ..Wording::default()
            };
        };
        let lessons =
            round.turns.iter().filter(|it| it.is_lesson() && it.point() == round.turn().point());
        let question = match round.turn().origin {
            Some(Course::Explain(_)) => None,
            Some(Course::Teach(_)) if lessons.count() > 1 => {
                Some(Worded::Rule(Phrase::new("defence-any-anew")))
            }
            Some(Course::Teach(_)) => Some(point.ruled("again")),
            _ => Some(point.ruled("probe")),
        };
        Wording {
            lesson: round.turn().is_lesson().then(|| point.ruled("lesson")),
            question,
            points: Vec::new(),
        }
    }
}

fn answer(words: &str) -> Result<String, DefenceCause> {
    match words.trim().chars().count() {
        0 => Err(DefenceCause::DefenceAnswerEmpty),
        1..=ANSWER_CHARACTERS => Ok(words.trim().to_owned()),
        _ => Err(DefenceCause::DefenceAnswerLong { most: ANSWER_CHARACTERS }),
    }
}
