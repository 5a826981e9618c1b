//! A lesson's questions, made from the code each time that they are wanted, so they follow it as it moves.

use learntrace_base::{ContentHash, Notice};
use learntrace_map::Spot;
use learntrace_protocol::{ExerciseKind, Experience, Manner, Method, SpotKind, Stage};

use super::{
    Beat, Outline, Told,
    beats::{procedure, purpose},
    concept::concept,
};
use crate::{
    Textbook, TutorCause,
    diary::Attempt,
    exercise::{Exercise, inventory},
    phrase,
    predict::Runs,
    unit::{Anchor, Unit},
};

const CHECKS: usize = 3;
/// How many functions are looked through for exercises.
const SEARCHED: usize = 12;

pub(crate) struct Plan {
    pub beats: Vec<Beat>,
    pub checks: Vec<Exercise>,
    unit: Anchor,
    seal: ContentHash,
}

impl Plan {
    /// With exercises that suit the student's experience, and that they have not met yet if there are such.
    pub async fn outline(
        textbook: &Textbook<'_>,
        spot: Spot,
        manner: Manner,
        attempts: &[Attempt],
    ) -> Result<Outline, Notice> {
        let mut plan = Self::of(textbook, spot, manner).await?;
        let is_revealed = |exercise: &Exercise| {
            plan.beats
                .iter()
                .any(|it| it.spot == exercise.unit.spot && Some(it.lines.0) == exercise.focus)
        };
        let mut checks = std::mem::take(&mut plan.checks);
        checks.sort_by_key(|it| {
            let is_met = attempts.iter().any(|attempt| attempt.exercise == it.id);
            (
                is_revealed(it),
                is_met,
                // What it does was taught. Who calls it was not.
                it.shown.len() > 1,
                it.difficulty.abs_diff(manner.level as u8 + 1),
            )
        });
        plan.checks = checks.into_iter().take(CHECKS).collect();
        if plan.checks.is_empty() {
            return Err(Notice::general(TutorCause::TutorTooLittle));
        }
        let (beats, checks) = (
            plan.beats.iter().map(|it| it.stage).collect(),
            plan.checks.iter().map(|it| it.id.clone()).collect(),
        );
        Ok(Outline { unit: plan.unit, seal: plan.seal, manner, beats, checks })
    }

    /// `None` once the code that it teaches has changed.
    pub async fn again(
        textbook: &Textbook<'_>,
        spot: Spot,
        outline: &Outline,
    ) -> Result<Option<Self>, Notice> {
        let mut plan = Self::of(textbook, spot, outline.manner).await?;
        let checks: Option<Vec<_>> = outline
            .checks
            .iter()
            .map(|id| plan.checks.iter().find(|it| it.id == *id).cloned())
            .collect();
        let is_same =
            plan.seal == outline.seal && plan.beats.iter().map(|it| &it.stage).eq(&outline.beats);
        checks
            .iter()
            .flatten()
            .for_each(|check| plan.beats.iter_mut().for_each(|it| it.withhold(check)));
        Ok(checks.filter(|_| is_same).map(|checks| Self { checks, ..plan }))
    }

    /// With every exercise that could verify it.
    async fn of(textbook: &Textbook<'_>, spot: Spot, manner: Manner) -> Result<Self, Notice> {
        let (atlas, own) = (textbook.atlas, textbook.unit(spot).await?);
        let steps =
            [4, 3, 2][manner.level as usize] + usize::from(manner.method == Method::Example);
        let is_function = atlas.kind(spot) == SpotKind::Function;
        let mut units = Vec::new();
        for spot in textbook.worth_knowing(spot).into_iter().filter(|_| !is_function).take(steps) {
            units.extend(textbook.unit(spot).await?);
        }
        let mut beats = vec![purpose(textbook, Stage::Orient, spot, own.as_ref())];
        match &own {
            Some(own) if is_function || matches!(&units[..], [only] if only.spot == spot) => {
                beats.extend(procedure(textbook, own, steps));
                units = vec![own.clone()];
            }
            _ => beats.extend(parts(textbook, spot, &units, steps)),
        }
        beats.extend(units.iter().find_map(|it| concept(textbook, it)).or_else(|| {
            Some(Beat::new(
                Stage::Concept,
                phrase!(
                    if is_function { "concept-declaration" } else { "concept-grouping" },
                    name = atlas.name(spot)
                ),
                beats[0].spot,
                beats[0].lines,
            ))
        }));
        teach(&mut beats, manner);

        let seal = ContentHash::hashed(
            "lesson",
            units.iter().map(Unit::identity).chain(beats.iter().map(|it| it.ask.code.clone())),
        );
        let folder = Anchor {
            spot: atlas.id(spot).clone(),
            name: atlas.name(spot),
            print: seal.clone(),
            text: None,
        };
        Ok(Self {
            beats,
            checks: checks(textbook, spot, &units).await?,
            unit: own.map_or(folder, |it| it.anchor),
            seal,
        })
    }
}

/// What its main functions are for, and then how the first of them works.
fn parts(textbook: &Textbook, spot: Spot, units: &[Unit], steps: usize) -> Vec<Beat> {
    let others = units.iter().filter(|it| it.spot != spot).take(steps.max(2) - 1);
    let mut beats: Vec<_> =
        others.map(|it| purpose(textbook, Stage::Procedure, it.spot, Some(it))).collect();
    beats.reverse();
    beats.extend(
        units
            .first()
            .into_iter()
            .flat_map(|it| procedure(textbook, it, steps - beats.len()))
            .collect::<Vec<_>>(),
    );
    beats
}

/// The method, and the student's experience, decide what is said around each question.
fn teach(beats: &mut Vec<Beat>, manner: Manner) {
    let mut explained = std::collections::BTreeSet::new();
    for beat in beats.iter_mut().filter(|it| explained.insert(it.ask.code.clone())) {
        match manner.method {
            Method::Explanation => beat.lead.push(beat.part("idea")),
            _ if manner.level == Experience::Beginner || beat.stage == Stage::Concept => {
                beat.more.push(beat.part("idea"))
            }
            _ => {}
        }
    }
    if manner.method == Method::Example
        && beats.get(2).is_some_and(|it| it.stage == Stage::Procedure)
    {
        let worked = beats.remove(1);
        let example = [
            vec![Told::Phrase(phrase!("beat-worked")), Told::Phrase(worked.ask.clone())],
            worked.answer(),
        ];
        beats[1].lead.splice(..0, example.concat());
    }
}

/// From what was taught, and where that gives too few from the rest of `spot`. Never from outside it.
async fn checks(
    textbook: &Textbook<'_>,
    spot: Spot,
    taught: &[Unit],
) -> Result<Vec<Exercise>, Notice> {
    let (mut found, mut seen) = (Vec::new(), Vec::new());
    let rest = textbook.worth_knowing(spot).into_iter().take(SEARCHED);
    for (at, spot) in taught.iter().map(|it| it.spot).chain(rest).enumerate() {
        let is_wanted = !seen.contains(&spot) && (at < taught.len() || found.len() < 2);
        if is_wanted && let Some(unit) = textbook.unit(spot).await? {
            seen.push(spot);
            for kind in [ExerciseKind::Read, ExerciseKind::Impact] {
                found.extend(textbook.exercises(&unit, kind, &Runs::default()).await?);
            }
        }
    }
    let files = textbook
        .atlas
        .files_within(spot)
        .into_iter()
        .filter(|it| textbook.atlas.is_within(*it, spot));
    for spot in [spot].into_iter().chain(files.take(SEARCHED)).chain(seen) {
        if found.is_empty()
            && let Some(unit) = textbook.unit(spot).await?
        {
            found.extend(inventory(textbook, &unit));
        }
    }
    Ok(found)
}
