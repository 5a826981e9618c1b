//! The state machine. Every change is a [`Step`], and a step that does not fit is refused.

pub(crate) mod budget;
pub(crate) mod copying;
mod moves;
mod policy;
pub(crate) mod round;
pub(crate) mod step;
mod stored;
pub(crate) mod weakness;

use learntrace_base::StepId;
use learntrace_journal::Practice;
use learntrace_protocol::Verdict;

use self::{
    budget::Requests,
    round::{Round, Turn},
    step::{Course, Judge, Judgement, Mark, Plan, Step},
};
use crate::topic::Topic;

#[derive(Clone, Debug, PartialEq)]
pub struct Rehearsal {
    pub(crate) id: StepId,
    pub(crate) plan: Plan,
    /// Never empty.
    pub(crate) rounds: Vec<Round>,
    pub(crate) requests: Requests,
    pub(crate) is_finished: bool,
    /// The ids of its steps, in order.
    steps: Vec<StepId>,
    /// Those that the journal does not have yet.
    unstored: Vec<Practice>,
}

/// What has to happen next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Need {
    Model(Job),
    /// The rules' own.
    Wording,
    Answer,
    Check,
    Decision,
    Choice,
    Nothing,
}

/// All that a model can be asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Job {
    Question,
    Judgement,
    FollowUp,
    Lesson,
}

impl Job {
    pub fn key(self) -> &'static str {
        match self {
            Self::Question => "question",
            Self::Judgement => "judgement",
            Self::FollowUp => "follow-up",
            Self::Lesson => "lesson",
        }
    }
}

impl Rehearsal {
    pub fn id(&self) -> &StepId {
        &self.id
    }

    pub fn step_count(&self) -> usize {
        self.steps.len()
    }

    pub(crate) fn round(&self) -> &Round {
        &self.rounds[self.rounds.len() - 1]
    }

    pub(crate) fn need(&self) -> Need {
        let (round, with_model) = (self.round(), self.plan.with_model);
        let (turn, question) = (round.turn(), &round.question);
        let job = match turn.origin {
            // A model is shown only quotes, so it cannot ask about history, the system or missing evidence.
            None => (question.seal.is_some()
                && ![Topic::History, Topic::Noticed].contains(&question.topic)
                && question.points.iter().all(|it| it.links.is_empty()))
            .then_some(Job::Question),
            Some(_) if turn.is_lesson() => Some(Job::Lesson),
            Some(_) => Some(Job::FollowUp),
        };
        match () {
            () if self.is_finished => Need::Nothing,
            () if round.is_void => Need::Choice,
            () if turn.wording.is_none() => job
                .filter(|_| with_model && turn.unworded.is_none())
                .map_or(Need::Wording, Need::Model),
            () if matches!(turn.origin, Some(Course::Explain(_))) => Need::Choice,
            () if turn.answer.is_none() => Need::Answer,
            () if turn.judgement.is_none() && with_model && turn.unjudged.is_none() => {
                Need::Model(Job::Judgement)
            }
            () if turn.judgement.is_none() => Need::Check,
            () if turn.decision.is_none() => Need::Decision,
            () => Need::Choice,
        }
    }

    /// Whether a question is about to be written or shown, so that its quote has to be checked.
    pub(crate) fn is_asking(&self) -> bool {
        let need = self.need();
        matches!(need, Need::Model(_) | Need::Wording | Need::Answer)
            && need != Need::Model(Job::Judgement)
    }

    /// `None`, with nothing changed, if the step does not fit.
    fn apply(&mut self, id: StepId, step: Step) -> Option<()> {
        let (need, is_asking, asked) = (self.need(), self.is_asking(), self.round().asked());
        let next = self.plan.questions.get(self.rounds.len()).cloned();
        let round = self.rounds.last_mut()?;
        let turn = round.turns.last_mut()?;
        match (need, step) {
            (_, Step::Reported { request, tokens }) => {
                self.requests.0.iter_mut().find(|it| it.0 == request)?.1 = Some(tokens)
            }
            (Need::Nothing, _) => return None,
            (Need::Model(_), Step::Requested { request }) => self.requests.0.push((request, None)),
            (Need::Model(Job::Judgement), Step::Fell { cause }) => turn.unjudged = Some(cause),
            (Need::Model(_), Step::Fell { cause }) => turn.unworded = Some(cause),
            (Need::Model(_) | Need::Wording, Step::Worded(mut wording)) if is_asking => {
                let points = std::mem::take(&mut wording.points);
                if turn.origin.is_none() && !points.is_empty() {
                    is_weighed(&points).then_some(())?;
                    round.question.points = points;
                }
                turn.wording = Some(wording);
            }
            (_, Step::Voided) if is_asking => round.is_void = true,
            (Need::Answer, Step::Answered { words }) => {
                let marks = asked.into_iter().map(|it| Mark::bare(it, Verdict::Missing)).collect();
                turn.judgement = words.is_none().then_some(Judgement {
                    judge: Judge::Nobody,
                    marks,
                    is_copied: false,
                });
                turn.answer = Some(words);
            }
            (Need::Model(Job::Judgement) | Need::Check, Step::Judged(judgement)) => {
                judgement.marks.iter().map(|it| it.point).eq(asked).then_some(())?;
                turn.judgement = Some(judgement);
            }
            (Need::Decision | Need::Choice, Step::Decided(decision)) if !round.is_void => {
                let point = decision.course.point();
                point.is_none_or(|it| it < round.question.points.len()).then_some(())?;
                turn.decision.get_or_insert(decision);
                round.turns.extend(point.map(|_| Turn::new(id.clone(), Some(decision.course))));
            }
            (_, Step::Advanced) => self.rounds.push(Round::new(next?, id.clone())),
            (_, Step::Finished) => self.is_finished = true,
            _ => return None,
        }
        self.steps.push(id);
        Some(())
    }
}

fn is_weighed(points: &[crate::question::Point]) -> bool {
    points.iter().map(|it| u64::from(it.weight)).sum::<u64>() == 100
}
