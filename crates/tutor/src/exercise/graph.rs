//! What calls what. A right option rests on resolved edges alone. A wrong one has no edge of any
//! kind, and does not even name the function, since the index cannot link every call.

use std::collections::HashSet;

use learntrace_base::{Notice, Order};
use learntrace_map::{Atlas, Edge, Spot};
use learntrace_protocol::SpotKind;
use learntrace_reading::name_words;

use super::{Choice, Exercise, Rule};
use crate::{Textbook, phrase, unit::Unit};

/// An option's code is shown, so it has to be short enough to read.
const OPTION_LINES: u32 = 45;
const CANDIDATES: usize = 12;
const MOST_REACHED: usize = 3000;

pub(super) async fn of(textbook: &Textbook<'_>, unit: &Unit) -> Result<Vec<Exercise>, Notice> {
    let (callers, tests) =
        (users(textbook, unit, Rule::Callers).await?, users(textbook, unit, Rule::Tests).await?);
    Ok([callers, tests, calls(textbook, unit)].into_iter().flatten().collect())
}

fn calls(textbook: &Textbook, unit: &Unit) -> Option<Exercise> {
    let atlas = textbook.atlas;
    unit.part()?.definition()?;
    let words: HashSet<_> = unit.code().words().collect();
    let is_written = |spot: Spot| own_name(atlas, spot).is_some_and(|it| words.contains(it));
    let callees: Vec<_> = atlas
        .sure_callees(unit.spot)
        .filter(|it| it.spot != unit.spot && is_written(it.spot))
        .collect();
    let right = callees.iter().map(|it| Choice {
        proof: (unit.spot, it.line),
        ..Choice::of_spot(
            textbook,
            it.spot,
            true,
            phrase!("why-called", name = unit.name(), line = it.line),
        )
    });
    let below = callees.iter().flat_map(|via| {
        atlas.sure_callees(via.spot).map(|it| {
            (it.spot, phrase!("why-called-below", name = unit.name(), via = atlas.name(via.spot)))
        })
    });
    let above = atlas
        .sure_callers(unit.spot)
        .map(|it| (it.spot, phrase!("why-other-way", name = unit.name())));
    let beside = neighbours(textbook, unit.spot)
        .map(|it| (it, phrase!("why-not-named", name = unit.name())));
    let is_uncalled = |spot: Spot| {
        own_name(atlas, spot).is_some()
            && !is_written(spot)
            && !atlas.is_test(spot)
            && atlas.callees(unit.spot).iter().all(|it| it.spot != spot)
    };
    let wrong = below.chain(above).chain(beside).filter(|it| is_uncalled(it.0)).take(CANDIDATES);
    let wrong = wrong.map(|(spot, why)| Choice::of_spot(textbook, spot, false, why));
    Exercise::of_choices(unit, Rule::Calls, "", right.chain(wrong)).filter(|_| callees.len() >= 2)
}

/// Its callers, or the tests among them.
async fn users(
    textbook: &Textbook<'_>,
    unit: &Unit,
    rule: Rule,
) -> Result<Option<Exercise>, Notice> {
    let (atlas, are_tests) = (textbook.atlas, rule == Rule::Tests);
    let Some(name) = own_name(atlas, unit.spot) else { return Ok(None) };
    let fits = |spot: Spot| {
        spot != unit.spot
            && is_option(textbook, spot)
            && if are_tests { is_test_case(atlas, spot) } else { !atlas.is_test(spot) }
    };
    // A test that is named after the function would give itself away.
    let is_telling = |spot: Spot| {
        let title = name_words(&atlas.name(spot)).concat();
        are_tests && title.contains(&name_words(name).concat())
    };
    let direct = atlas.sure_callers(unit.spot).filter(|it| fits(it.spot));
    let mut right: Vec<_> = direct.map(|it| (it, None)).collect();
    if are_tests {
        let helpers = atlas
            .sure_callers(unit.spot)
            .filter(|it| is_option(textbook, it.spot) && !fits(it.spot));
        right.extend(helpers.flat_map(|via| {
            atlas
                .sure_callers(via.spot)
                .filter(|it| fits(it.spot))
                .map(move |it| (it, Some(via.spot)))
        }));
    }
    right.retain(|it| !is_telling(it.0.spot));
    right.truncate(2);
    let near = right.iter().flat_map(|it| neighbours(textbook, it.0.spot));
    let candidates: Vec<_> = atlas
        .sure_callees(unit.spot)
        .take(1)
        .map(|it| it.spot)
        .chain(near)
        .filter(|it| fits(*it))
        .collect();
    let suspects = match (right.is_empty(), are_tests) {
        (true, _) => None,
        (_, true) => dependent_names(textbook, unit.spot),
        _ => Some(HashSet::from([name])),
    };
    let Some(suspects) = suspects else { return Ok(None) };

    let mut choices: Vec<_> = right.iter().map(|it| caller(textbook, unit, *it)).collect();
    for spot in unconnected(textbook, unit, candidates, &suspects, are_tests).await? {
        let why = if are_tests {
            "why-test-elsewhere"
        } else if is_callee(atlas, unit, spot) {
            "why-is-called"
        } else {
            "why-never-names"
        };
        choices.push(Choice::of_spot(textbook, spot, false, phrase!(why, name = unit.name())));
    }
    let exercise = Exercise::of_choices(unit, rule, "", choices);
    Ok(exercise.map(|it| with_code(textbook, it, right.iter().filter_map(|it| it.1))))
}

pub(super) async fn impact(
    textbook: &Textbook<'_>,
    unit: &Unit,
) -> Result<Option<Exercise>, Notice> {
    let atlas = textbook.atlas;
    let fits = |spot: Spot| spot != unit.spot && is_option(textbook, spot) && !atlas.is_test(spot);
    let callers =
        |spot: Spot| atlas.sure_callers(spot).filter(move |it| it.spot != spot && fits(it.spot));
    let is_direct = |spot: Spot| atlas.callers(unit.spot).iter().any(|it| it.spot == spot);
    let further = |via: Spot| callers(via).find(|it| !is_direct(it.spot));
    let mut direct: Vec<_> = callers(unit.spot).collect();
    direct.order_by_key(|it| further(it.spot).is_none());
    let Some(first) = direct.first().filter(|_| own_name(atlas, unit.spot).is_some()) else {
        return Ok(None);
    };
    let Some(suspects) = dependent_names(textbook, unit.spot) else { return Ok(None) };

    // Each link of a chain is an option, so the whole of it can be traced on screen.
    let second = further(first.spot).map(|it| (it, Some(first.spot)));
    let right: Vec<_> = [Some((*first, None)), second, direct.get(1).map(|it| (*it, None))]
        .into_iter()
        .flatten()
        .collect();
    let called = [unit.spot]
        .into_iter()
        .chain(right.iter().map(|it| it.0.spot))
        .flat_map(|it| atlas.sure_callees(it).take(2));
    let near = neighbours(textbook, first.spot).chain(neighbours(textbook, unit.spot));
    let candidates = called.map(|it| it.spot).chain(near).filter(|it| fits(*it)).collect();

    let mut choices: Vec<_> = right.iter().map(|it| caller(textbook, unit, *it)).collect();
    for spot in unconnected(textbook, unit, candidates, &suspects, true).await? {
        let why = if is_callee(atlas, unit, spot) { "why-is-called" } else { "why-no-path" };
        choices.push(Choice::of_spot(textbook, spot, false, phrase!(why, name = unit.name())));
    }
    let exercise = Exercise::of_choices(unit, Rule::Impact, "", choices)
        .map(|it| with_code(textbook, it, [].into_iter()));
    Ok(exercise.map(|it| Exercise { difficulty: 2 + u8::from(second.is_some()), ..it }))
}

/// One that calls the unit itself, or calls `via`, which does.
fn caller(textbook: &Textbook, unit: &Unit, (edge, via): (Edge, Option<Spot>)) -> Choice {
    let why = match via {
        Some(via) => phrase!("why-calls-through", via = textbook.atlas.name(via)),
        None => phrase!("why-calls"),
    };
    let why = why.with("name", unit.name()).with("line", edge.line);
    Choice { proof: (edge.spot, edge.line), ..Choice::of_spot(textbook, edge.spot, true, why) }
}

/// The first few whose code has none of the `suspects` in it, nor, if `is_deep`, anything that they call.
async fn unconnected(
    textbook: &Textbook<'_>,
    unit: &Unit,
    mut candidates: Vec<Spot>,
    suspects: &HashSet<&str>,
    is_deep: bool,
) -> Result<Vec<Spot>, Notice> {
    let (atlas, mut found) = (textbook.atlas, Vec::new());
    // Nobody would take a getter for a caller.
    candidates.order_by_key(|it| textbook.is_slight(*it));
    let is_clear = |spot: &Spot| {
        atlas.callees(*spot).iter().all(|it| it.spot != unit.spot)
            && atlas.node(*spot).is_some_and(|it| {
                !atlas.survey.index.names_in(it).any(|name| suspects.contains(name))
            })
    };
    for spot in candidates.into_iter().filter(is_clear).take(CANDIDATES) {
        let is_wanted = found.len() < 4
            && !found.contains(&spot)
            && (!is_deep || atlas.reached(spot, 200).is_some_and(|all| all.iter().all(is_clear)));
        if is_wanted
            && textbook.unit(spot).await?.is_some_and(|it| {
                it.part().is_some_and(|it| !it.is_stub())
                    && !it.code().words().any(|it| suspects.contains(it))
            })
        {
            found.push(spot);
        }
    }
    Ok(found)
}

/// Every name by which `spot` may come to be run. `None` where there are too many to rule anything out.
pub(super) fn dependent_names<'a>(textbook: &Textbook<'a>, spot: Spot) -> Option<HashSet<&'a str>> {
    let atlas = textbook.atlas;
    let name = |spot| {
        let symbol = atlas.symbol(spot)?;
        Some(symbol.class.as_deref().filter(|_| atlas.is_constructor(spot)).unwrap_or(&symbol.name))
    };
    Some(atlas.suspects(spot, MOST_REACHED)?.into_iter().filter_map(name).collect())
}

/// Adds the code of every option, and of `links` between them, in an order that tells nothing.
fn with_code(
    textbook: &Textbook,
    mut exercise: Exercise,
    links: impl Iterator<Item = Spot>,
) -> Exercise {
    let mut spots: Vec<_> = exercise.choices().iter().map(|it| it.place.0).chain(links).collect();
    spots.order_by_key(|it| (textbook.atlas.name(*it), *it));
    spots.dedup();
    let code = spots.into_iter().filter_map(|it| Some((it, textbook.atlas.lines(it)?)));
    exercise.shown = code.chain(exercise.shown).collect();
    Exercise { difficulty: 2, ..exercise }
}

/// Not a helper inside one, whatever that is called.
fn is_test_case(atlas: &Atlas, spot: Spot) -> bool {
    let is_nested = atlas.upwards(spot).skip(1).any(|it| atlas.kind(it) == SpotKind::Function);
    !is_nested && atlas.symbol(spot).is_some_and(|it| it.is_test)
}

fn is_callee(atlas: &Atlas, unit: &Unit, spot: Spot) -> bool {
    atlas.sure_callees(unit.spot).any(|it| it.spot == spot)
}

fn is_option(textbook: &Textbook, spot: Spot) -> bool {
    textbook.atlas.kind(spot) == SpotKind::Function
        && textbook.is_readable(spot)
        && textbook.atlas.lines(spot).is_some_and(|(first, last)| last - first < OPTION_LINES)
}

/// The name that its calls are written by. A constructor, or a method that the language calls, has none.
fn own_name(atlas: &Atlas, spot: Spot) -> Option<&str> {
    let symbol = atlas.symbol(spot).filter(|_| atlas.kind(spot) == SpotKind::Function)?;
    let is_plain = symbol.name.chars().all(|it| it.is_alphanumeric() || it == '_')
        && !symbol.name.ends_with("__");
    (is_plain && !atlas.is_constructor(spot)).then_some(&symbol.name)
}

/// The other definitions of its file, nearest first, and then those of its folder.
fn neighbours<'a>(textbook: &Textbook<'a>, spot: Spot) -> impl Iterator<Item = Spot> + use<'a> {
    let (atlas, file) = (textbook.atlas, textbook.file_spot(spot));
    let mut near = atlas.within(file);
    near.order_by_key(|it| it.abs_diff(spot));
    near.extend(atlas.upwards(file).nth(1).into_iter().flat_map(|it| atlas.within(it)).take(300));
    near.into_iter().filter(move |it| !atlas.is_within(*it, spot) && !atlas.is_within(spot, *it))
}
