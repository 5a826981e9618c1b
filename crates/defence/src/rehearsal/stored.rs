//! A rehearsal as journal entries: a chain of steps, each naming the one before.

use std::collections::HashMap;

use learntrace_base::{Notice, Order, QuestionId, SnapshotId, StepId, Time, set_of};
use learntrace_journal::{Act, Change, Practice, Statements};
use learntrace_protocol::{Deleted, Verdict, Way};
use serde::Deserialize;

use super::{
    Rehearsal, is_weighed,
    round::Round,
    step::{Plan, Step},
};
use crate::{Agenda, DefenceCause, limits::CLAIM_ANSWERS};

impl Rehearsal {
    pub fn begin(
        way: Way,
        agenda: impl Into<Agenda>,
        with_model: bool,
        (snapshot, time): (SnapshotId, Time),
        notices: Vec<Notice>,
    ) -> Result<Self, DefenceCause> {
        let Agenda { questions, unasked } = agenda.into();
        let plan = Plan { time, snapshot, way, with_model, questions, unasked, notices };
        let first = practice(None, &Step::Began(Box::new(plan.clone())));
        let rehearsal =
            Self::of(first.id.clone(), plan).ok_or(DefenceCause::DefenceNothingToAsk)?;
        Ok(Self { unstored: vec![first], ..rehearsal })
    }

    /// Oldest first. One that went on differently on two computers is two, and neither is lost. A
    /// step that cannot be read ends its chain.
    pub fn all(statements: &Statements) -> Vec<Self> {
        let mut following = HashMap::<_, Vec<_>>::new();
        for practice in &statements.practice {
            following.entry(practice.after.clone()).or_default().push(practice);
        }
        let begun = |it: &&Practice| match Step::deserialize(&it.step).ok()? {
            Step::Began(plan) => Self::of(it.id.clone(), *plan),
            _ => None,
        };
        let mut waiting: Vec<_> =
            following.remove(&None).iter().flatten().filter_map(begun).collect();
        let mut all = Vec::new();
        while let Some(mut rehearsal) = waiting.pop() {
            while let Some(next) = following.remove(&rehearsal.steps.last().cloned()) {
                for other in &next[1..] {
                    let mut branch = Self { id: other.id.clone(), ..rehearsal.clone() };
                    waiting.extend(branch.replay(other).map(|()| branch));
                }
                rehearsal.replay(next[0]);
            }
            all.push(rehearsal);
        }
        all.order_by(|a, b| (a.plan.time, &a.id).cmp(&(b.plan.time, &b.id)));
        all
    }

    /// The questions that were answered in it.
    pub fn asked(&self) -> impl Iterator<Item = &QuestionId> {
        self.rounds.iter().filter(|it| it.turns[0].answer.is_some()).map(|it| &it.question.id)
    }

    /// The questions whose key point was missed or misunderstood.
    pub fn missed(&self) -> impl Iterator<Item = &QuestionId> {
        let is_missed = |round: &&Round| {
            let keys = round.question.points.iter().enumerate().filter(|it| it.1.is_key);
            keys.filter_map(|it| round.standing(it.0))
                .any(|it| matches!(it.0, Verdict::Missing | Verdict::Misunderstood))
        };
        self.rounds.iter().filter(is_missed).map(|it| &it.question.id)
    }

    pub fn take_changes(&mut self) -> Vec<Change> {
        self.unstored.drain(..).map(|it| Change::Record(Act::Practise(it))).collect()
    }

    /// Everything of it but the steps that one of `all` the others shares.
    pub fn deletion(&self, all: &[Self]) -> Deleted {
        let shared = set_of(all.iter().filter(|it| it.id != self.id).flat_map(|it| &it.steps));
        let own = self.steps.iter().filter(|it| !shared.contains(it));
        Deleted {
            changes: own.map(|it| Change::Erase(Practice::subject(it))).collect(),
            requests: self.requests.0.iter().map(|(id, _)| id.clone()).collect(),
            drafts: self.rounds.iter().flat_map(|it| &it.turns).map(|it| it.id.clone()).collect(),
        }
    }

    /// `None`, with nothing changed, if the step does not fit.
    pub(crate) fn take(&mut self, step: Step) -> Option<()> {
        let practice = practice(self.steps.last().cloned(), &step);
        self.apply(practice.id.clone(), step)?;
        self.unstored.push(practice);
        Some(())
    }

    fn replay(&mut self, practice: &Practice) -> Option<()> {
        self.apply(practice.id.clone(), Step::deserialize(&practice.step).ok()?)
    }

    fn of(id: StepId, mut plan: Plan) -> Option<Self> {
        if matches!(plan.way, Way::Claim { .. }) {
            plan.questions.truncate(CLAIM_ANSWERS);
        }
        plan.questions.iter().all(|it| is_weighed(&it.points)).then_some(())?;
        Some(Self {
            rounds: vec![Round::new(plan.questions.first()?.clone(), id.clone())],
            steps: vec![id.clone()],
            id,
            plan,
            requests: Default::default(),
            is_finished: false,
            unstored: Vec::new(),
        })
    }
}

fn practice(after: Option<StepId>, step: &Step) -> Practice {
    let step = serde_json::json!(step);
    let id = StepId::hashed("step", [after.as_ref().map_or("", StepId::as_str), &step.to_string()]);
    Practice { id, after, step }
}
