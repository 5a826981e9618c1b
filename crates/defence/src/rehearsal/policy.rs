//! What follows an answer. No model has a say in it.

use learntrace_protocol::Verdict;

use super::{
    round::{Round, Turn},
    step::{Because, Course, Decision},
};
use crate::limits::{FOLLOW_UPS, GOALS, RETRIES};

/// `has_room` is whether the run has an answer to spare.
pub(super) fn after_answer(round: &Round, has_room: bool) -> Decision {
    let (turn, stop) = (round.turn(), |because| Decision { course: Course::Stop, because });
    if turn.words().is_none() {
        // Help on the point that was asked, unless it is the very one that was just explained.
        let lesson = lesson(round, has_room, turn.point().filter(|_| turn.is_follow_up()));
        let lesson = lesson.filter(|it| !turn.is_lesson() || it.point() != turn.point());
        return lesson
            .map_or(stop(Because::Later), |course| Decision { course, because: Because::Unknown });
    }
    let (weak, follow_ups) =
        (round.weak_points(), Vec::from_iter(round.turns.iter().filter(|it| it.is_follow_up())));
    let is_fruitless = |turn: &&Turn| {
        let mut marks = turn.judgement.iter().flat_map(|it| &it.marks);
        marks.all(|it| matches!(it.verdict, Verdict::Missing | Verdict::Misunderstood))
    };
    let unprobed =
        weak.iter().copied().find(|point| follow_ups.iter().all(|it| it.point() != Some(*point)));
    match unprobed.and_then(|point| Some((point, round.standing(point)?.0))) {
        _ if weak.is_empty() => stop(Because::Met),
        _ if turn.is_lesson() => stop(Because::Retried),
        _ if follow_ups.len() >= FOLLOW_UPS => stop(Because::Limit),
        None => stop(Because::Probed),
        _ if follow_ups.len() >= 2 && follow_ups.iter().all(is_fruitless) => stop(Because::Stuck),
        _ if !has_room => stop(Because::Answers),
        Some((point, Verdict::Missing)) => {
            Decision { course: Course::Redirect(point), because: Because::Missing }
        }
        Some((point, Verdict::Misunderstood)) => {
            Decision { course: Course::Clarify(point), because: Because::Misunderstood }
        }
        Some((point, _)) => Decision { course: Course::Clarify(point), because: Because::Partly },
    }
}

/// The next lesson, if one is left: on `wanted`, on a new weak point, or again on a goal that is still weak.
pub(super) fn lesson(round: &Round, has_room: bool, wanted: Option<usize>) -> Option<Course> {
    let (weak, goals) = (round.weak_points(), round.goals());
    (round.turns.iter().filter(|it| it.is_lesson()).count() < RETRIES && !round.is_void)
        .then_some(())?;
    let new = weak.iter().find(|it| !goals.contains(it)).filter(|_| goals.len() < GOALS);
    let again = weak.iter().find(|it| goals.contains(it)).filter(|_| has_room);
    let point = wanted.or(new.or(again).copied())?;
    Some(if has_room { Course::Teach(point) } else { Course::Explain(point) })
}
