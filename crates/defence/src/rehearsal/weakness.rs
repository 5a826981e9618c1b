//! The points that rehearsals left unmet, for whoever wants to ask them again.

use std::collections::BTreeMap;

use learntrace_evidence::{Excerpt, Id};
use learntrace_journal::Worded;

use super::{Rehearsal, round::Round};
use crate::question::{Recheck, Seal};

#[derive(Clone, Debug, PartialEq)]
pub struct Weakness {
    pub id: Id,
    pub about: String,
    pub question: Worded,
    pub expected: Worded,
    pub code: Vec<Excerpt>,
    seal: Option<Seal>,
}

impl Weakness {
    /// `rehearsals` are oldest first. Of a question that was answered twice, the later answer counts.
    pub fn all(rehearsals: &[Rehearsal]) -> Vec<Self> {
        let rounds =
            rehearsals.iter().flat_map(|it| &it.rounds).filter(|it| it.standing(0).is_some());
        let latest: BTreeMap<_, _> = rounds.map(|it| (&it.question.id, it)).collect();
        latest
            .into_values()
            .flat_map(|round| round.weak_points().into_iter().map(|at| Self::of(round, at)))
            .collect()
    }

    fn of(round: &Round, at: usize) -> Self {
        let (question, point) = (&round.question, &round.question.points[at]);
        Self {
            id: Id::hashed("weak", [round.turns[0].id.as_str(), &at.to_string()]),
            about: question.about.clone(),
            question: point.ruled("probe"),
            expected: point.expected.clone(),
            code: question
                .exhibits
                .iter()
                .chain(&question.revealed)
                .map(|it| it.excerpt.clone())
                .collect(),
            seal: question.seal.clone(),
        }
    }

    /// The file that it is about. One about history or a claim has none.
    pub fn path(&self) -> Option<&str> {
        self.seal.as_ref().map(|it| &*it.path)
    }

    /// Whether its code is still somewhere in `text`.
    pub fn is_in(&self, text: &str) -> bool {
        self.seal.as_ref().is_none_or(|it| {
            it.recheck(&[(it.path.clone(), text.to_owned())].into()) != Recheck::Changed
        })
    }
}
