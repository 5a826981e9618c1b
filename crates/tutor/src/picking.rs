//! Which exercise comes next: the kinds take turns, a unit is kept for a few, and its level sets the difficulty.

use learntrace_base::{ExerciseId, Notice, Order as _};
use learntrace_map::Spot;
use learntrace_protocol::ExerciseKind::{self, Impact, Locate, Order, Predict, Read};

use crate::{
    Textbook, Tutor,
    exercise::{Exercise, Key, located},
    review::Levels,
    unit::Unit,
};

/// Enough to see the support fade.
const IN_A_ROW: usize = 3;

impl Tutor {
    /// Only those that were never tried, since the others come back in review.
    pub(crate) async fn pick(
        &mut self,
        textbook: &Textbook<'_>,
        scope: Spot,
        kind: Option<ExerciseKind>,
        skipped: &[ExerciseId],
    ) -> Result<Option<Exercise>, Notice> {
        let (levels, units) =
            (Levels::of(&self.diary.attempts, textbook.atlas), textbook.worth_knowing(scope));
        let mut kinds = kind.map_or(vec![Order, Read, Predict, Impact, Locate], |it| vec![it]);
        kinds.retain(|it| *it != Order || kind.is_some() || !textbook.features().is_empty());
        kinds.order_by_key(|kind| {
            self.diary.attempts.iter().rposition(|it| it.rule.kind() == *kind)
        });
        let turns = skipped.len() % kinds.len();
        kinds.rotate_left(turns);
        for kind in kinds {
            let mut spots = match kind {
                Locate => located(textbook, &*textbook.chronicle().await?, scope),
                Order => textbook.features_through(scope),
                _ => units
                    .iter()
                    .copied()
                    .filter(|it| kind != Predict || textbook.may_run(*it))
                    .collect(),
            };
            spots.retain(|it| !self.barren.contains(&(*it, kind)));
            spots.order_by_key(|it| (levels.attempts(*it) / IN_A_ROW, levels.attempts(*it) == 0));
            for spot in spots {
                let Some(unit) = textbook.unit(spot).await? else { continue };
                let mut all = textbook.exercises(&unit, kind, &self.runs).await?;
                self.barren.extend(all.is_empty().then_some((spot, kind)));
                all.retain(|it| it.is_within(scope, textbook) && !skipped.contains(&it.id));
                if let Some(exercise) = self.fittest(all, &unit, &levels) {
                    return Ok(Some(exercise));
                }
            }
        }
        Ok(None)
    }

    pub(crate) fn fittest(
        &self,
        exercises: Vec<Exercise>,
        unit: &Unit,
        levels: &Levels,
    ) -> Option<Exercise> {
        let attempts = &self.diary.attempts;
        let predicted = attempts
            .iter()
            .filter(|it| {
                it.arguments.is_some()
                    && it.unit.as_ref().is_some_and(|it| it.print == unit.anchor.print)
            })
            .count();
        let is_fresh = |exercise: &Exercise| match exercise.key {
            Key::Unrun(_) => predicted < IN_A_ROW,
            _ => attempts.iter().all(|it| it.exercise != exercise.id),
        };
        let last_met =
            |exercise: &Exercise| attempts.iter().rposition(|it| it.rule == exercise.rule);
        exercises
            .into_iter()
            .filter(is_fresh)
            .min_by_key(|it| (it.difficulty.abs_diff(levels.difficulty(unit.spot)), last_met(it)))
    }
}
