//! What a lesson on a feature or on some code would ask, and every exercise that could verify it.

use learntrace_base::{ContentHash, Notice};
use learntrace_map::{Feature, Spot};
use learntrace_protocol::{ExerciseKind, Experience, Manner, Method, SpotKind, Stage};

use super::{
    Beat, Outline, Pins, Told,
    beats::{procedure, purpose, weightiest},
    concept::concept,
    ideas,
    walk::walk,
};
use crate::{
    Textbook,
    exercise::{Exercise, inventory, order},
    phrase,
    predict::Runs,
    unit::{Anchor, Unit},
};

const IDEAS: usize = 2;
/// How many functions are looked through for exercises.
const SEARCHED: usize = 12;

/// A plan before its checks are chosen.
pub(super) struct Draft {
    pub beats: Vec<Beat>,
    pub exercises: Vec<Exercise>,
    pub unit: Anchor,
    pub seal: ContentHash,
    pub pins: Pins,
}

/// It stands for as long as its path has the same steps, and its code shows the same ideas.
pub(super) async fn of_feature(
    textbook: &Textbook<'_>,
    feature: &Feature,
    manner: Manner,
    pins: Option<&Pins>,
) -> Result<Option<Draft>, Notice> {
    let Some(main) = textbook.unit(feature.main).await? else { return Ok(None) };
    let (mut beats, shown) =
        (walk(textbook, feature).await?, ideas::of_feature(textbook, feature).await?);
    // The last is true of every feature, and is taught only where there is no other.
    let telling = shown[..(shown.len() - 1).max(1)].iter().map(|it| it.ask.code.clone());
    let ideas =
        pins.map_or_else(|| learntrace_reading::first_few(telling, IDEAS), |it| it.ideas.clone());
    beats.extend(
        ideas.iter().filter_map(|code| shown.iter().find(|it| it.ask.code == *code)).cloned(),
    );
    teach(&mut beats, manner);

    let mut exercises = Vec::from_iter(order(textbook, &main, feature));
    for (spot, _) in ideas::working_code(textbook, feature) {
        if let Some(unit) = textbook.unit(spot).await? {
            exercises
                .extend(textbook.exercises(&unit, ExerciseKind::Read, &Runs::default()).await?);
        }
    }
    if exercises.is_empty() {
        exercises.extend(inventory(textbook, &main));
    }
    let steps = feature.legs.iter().map(|it| format!("{} {}", it.what, textbook.atlas.name(it.to)));
    let pins = Pins { feature: Some(feature.id.clone()), ideas, ..Pins::default() };
    let seal = ContentHash::hashed("lesson", steps);
    Ok(Some(Draft { beats, exercises, unit: main.anchor, seal, pins }))
}

/// On a function, or on the main functions of a class, a file or a folder. `None` where a unit that
/// `begun` teaches has changed.
pub(super) async fn of_code(
    textbook: &Textbook<'_>,
    spot: Spot,
    manner: Manner,
    begun: Option<&Outline>,
) -> Result<Option<Draft>, Notice> {
    let (atlas, own) = (textbook.atlas, textbook.unit(spot).await?);
    let most = [4, 3, 2][manner.level as usize] + usize::from(manner.method == Method::Example);
    let is_function = atlas.kind(spot) == SpotKind::Function;
    let pins = begun.and_then(|it| it.pins.as_ref());
    // A lesson without pins was planned by weight alone, and knew fewer ideas.
    let is_older = begun.is_some() && pins.is_none();
    let mut units = Vec::new();
    match pins {
        _ if is_function => units.extend(own.clone()),
        Some(pins) => {
            for anchor in &pins.units {
                units.extend(textbook.follow(anchor).await?);
            }
        }
        None => {
            let ranked =
                if is_older { textbook.by_weight(spot) } else { textbook.worth_knowing(spot) };
            for spot in ranked.into_iter().take(most) {
                units.extend(textbook.unit(spot).await?);
            }
        }
    }
    let prints = units.iter().map(|it| &it.anchor.print);
    if pins.is_some_and(|it| !it.units.iter().map(|it| &it.print).eq(prints)) {
        return Ok(None);
    }

    // What its main functions are for, and then how the first of them works.
    let mut beats = vec![purpose(textbook, Stage::Orient, spot, own.as_ref())];
    let others = Vec::from_iter(units.iter().filter(|it| it.spot != spot).take(most.max(2) - 1));
    beats.extend(
        others.iter().rev().map(|it| purpose(textbook, Stage::Procedure, it.spot, Some(it))),
    );
    let mut steps = Vec::new();
    if let Some(first) = units.first() {
        steps = pins.map_or_else(
            || weightiest(textbook, first, most - others.len()),
            |it| it.steps.clone(),
        );
        beats.extend(procedure(textbook, first, &steps));
    }
    let code = Vec::from_iter(units.iter().filter(|_| !is_older).map(|it| (it.spot, it.lines)));
    let idea = ideas::shown_in(textbook, &code).await?.into_iter().next();
    let callee = pins.and_then(|it| it.callee.as_ref());
    let idea = idea.or_else(|| units.iter().find_map(|it| concept(textbook, it, callee)));
    let callee = idea.as_ref().and_then(|it| it.ask.details.get("callee").cloned());
    beats.push(idea.unwrap_or_else(|| {
        let code = if is_function { "concept-declaration" } else { "concept-grouping" };
        Beat::new(
            Stage::Concept,
            phrase!(code, name = atlas.name(spot)),
            beats[0].spot,
            beats[0].lines,
        )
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
    let exercises = checks(textbook, spot, &units).await?;
    let pins = Pins {
        units: units.into_iter().map(|it| it.anchor).collect(),
        steps,
        callee,
        ..Pins::default()
    };
    Ok(Some(Draft { beats, exercises, unit: own.map_or(folder, |it| it.anchor), seal, pins }))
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
