//! A lesson's questions, made from the code each time that they are wanted, so they follow it as it moves.

use learntrace_base::{ExerciseId, Notice, Order};
use learntrace_map::{Feature, Spot};
use learntrace_protocol::{Manner, Stage};

use super::{
    Beat, Outline, Place,
    draft::{Draft, of_code, of_feature},
};
use crate::{
    Textbook, TutorCause,
    diary::Attempt,
    exercise::{Exercise, Rule, inventory},
};

const CHECKS: usize = 3;

pub(crate) struct Plan {
    pub beats: Vec<Beat>,
    /// `None` for one that rested on other code, which has changed, where nothing can take its place.
    checks: Vec<Option<Exercise>>,
    /// The address of the feature that it walks.
    pub route: Option<String>,
}

impl Plan {
    /// On `feature`, or else on `spot` itself. Its exercises suit the student's experience, and are
    /// ones that they have not met yet if there are such.
    pub async fn outline(
        textbook: &Textbook<'_>,
        (spot, feature): (Spot, Option<&Feature>),
        manner: Manner,
        attempts: &[Attempt],
    ) -> Result<Outline, Notice> {
        let draft = match feature {
            Some(feature) => of_feature(textbook, feature, manner, None).await?,
            None => None,
        };
        let draft =
            if draft.is_some() { draft } else { of_code(textbook, spot, manner, None).await? };
        let has_steps = |it: &Draft| it.beats.iter().any(|it| it.stage == Stage::Procedure);
        let Draft { beats, mut exercises, unit, seal, pins } = draft
            .filter(|it| has_steps(it) || !it.exercises.is_empty())
            .ok_or_else(|| Notice::general(TutorCause::TutorTooLittle))?;
        exercises.order_by_key(|it| {
            let is_revealed =
                |beat: &Beat| beat.spot == it.unit.spot && Some(beat.lines.0) == it.focus;
            (
                beats.iter().any(is_revealed),
                attempts.iter().any(|attempt| attempt.exercise == it.id),
                it.rule != Rule::Order,
                // What it does was taught. Who calls it was not.
                it.shown.len() > 1,
                it.difficulty.abs_diff(manner.level as u8 + 1),
            )
        });
        let beats = beats.iter().map(|it| it.stage).collect();
        let checks = exercises.into_iter().take(CHECKS).map(|it| it.id).collect();
        Ok(Outline { unit, seal, manner, beats, checks, pins: Some(pins) })
    }

    /// `None` once the code that it teaches has changed. A check that an edit elsewhere took away is replaced.
    pub async fn again(
        textbook: &Textbook<'_>,
        spot: Spot,
        outline: &Outline,
    ) -> Result<Option<Self>, Notice> {
        let feature = textbook.features().iter().find(|it| Some(&it.id) == outline.feature());
        let draft = match feature {
            Some(it) => of_feature(textbook, it, outline.manner, outline.pins.as_ref()).await?,
            None if outline.feature().is_some() => None,
            None => of_code(textbook, spot, outline.manner, Some(outline)).await?,
        };
        let is_same = |it: &Draft| {
            let is_same_code = it.seal == outline.seal
                || feature.is_none()
                    && (outline.pins.is_some() || it.unit.print == outline.unit.print);
            is_same_code && it.beats.iter().map(|it| &it.stage).eq(&outline.beats)
        };
        let Some(Draft { mut beats, mut exercises, .. }) = draft.filter(is_same) else {
            return Ok(None);
        };
        if let Some(unit) = textbook.unit(feature.map_or(spot, |it| it.main)).await? {
            let is_new = |last: &Exercise| exercises.iter().all(|it| it.id != last.id);
            exercises.extend(inventory(textbook, &unit).filter(is_new));
        }
        let mut spare = exercises.iter().filter(|it| !outline.checks.contains(&it.id));
        let check = |id: &ExerciseId| {
            exercises.iter().find(|it| it.id == *id).or_else(|| spare.next()).cloned()
        };
        let checks = Vec::from_iter(outline.checks.iter().map(check));
        for check in checks.iter().flatten() {
            beats.iter_mut().for_each(|it| it.withhold(check));
        }
        let route = feature.and_then(Feature::route);
        Ok(Some(Self { beats, checks, route: route.map(|it| it.what.clone()) }))
    }

    /// The exercise in hand, at verify.
    pub fn check(&self, place: Place) -> Option<&Exercise> {
        self.checks.get(place.check()?)?.as_ref()
    }
}
