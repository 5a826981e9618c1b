//! The points that rehearsals left unmet, for whoever wants to ask them again.

use learntrace_base::{ExerciseId, map_of};
use learntrace_journal::Weakness;

use super::{Rehearsal, round::Round};

/// `rehearsals` are oldest first. Of a question that was answered twice, the later answer counts.
pub fn weaknesses(rehearsals: &[Rehearsal]) -> Vec<Weakness> {
    let rounds = rehearsals.iter().flat_map(|it| &it.rounds).filter(|it| it.standing(0).is_some());
    let latest = map_of(rounds.map(|it| (&it.question.id, it)));
    latest
        .into_values()
        .flat_map(|round| round.weak_points().into_iter().map(|at| weakness(round, at)))
        .collect()
}

fn weakness(round: &Round, at: usize) -> Weakness {
    let (question, point) = (&round.question, &round.question.points[at]);
    let exhibits = question.exhibits.iter().chain(&question.revealed);
    Weakness {
        id: ExerciseId::hashed("weak", [round.turns[0].id.as_str(), &at.to_string()]),
        about: question.about.clone(),
        question: point.ruled("probe"),
        expected: point.expected.clone(),
        code: exhibits.map(|it| it.excerpt.clone()).collect(),
        seal: question.seal.clone(),
    }
}
