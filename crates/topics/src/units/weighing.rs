//! How central each function is to the student's work.

use foldhash::{HashMap, HashSet};
use learntrace_base::{Order, among};
use learntrace_reading::extension;
use learntrace_syntax::StatementKind;

use super::{Unit, Units};
use crate::{
    signals,
    terms::{has_any, terms, words},
};

const READING: &str = "get find list fetch load read query select show";
const SCREENS: &str = "screen screens ui view views page pages components activity fragment dialog gui frame panel form";
const PLUMBING: &str = "config settings util utils setup";

/// One for each of the units, in their order.
pub fn weights(units: &Units) -> Vec<f32> {
    let edits = units.work.edits;
    let mut commits_to = HashMap::<&str, Vec<usize>>::default();
    for edit in edits {
        let places = commits_to.entry(&edit.path).or_default();
        places.extend((places.last() != Some(&edit.place)).then_some(edit.place));
    }
    let mut places = Vec::from_iter(edits.iter().map(|it| it.place));
    places.order();
    places.dedup();
    let lines = Vec::from_iter(units.all.iter().map(|unit| {
        HashSet::from_iter(unit.rows.iter().filter(|it| it.substance > 0.0).map(|it| &*it.words))
    }));
    let mut holders = HashMap::<&str, usize>::default();
    lines.iter().flatten().for_each(|it| *holders.entry(it).or_default() += 1);

    let weight = |(unit, lines): (&Unit, &HashSet<&str>)| {
        let commits = commits_to.get(unit.path).map_or(&[][..], Vec::as_slice);
        let lateness = commits.last().map_or(0.5, |last| {
            places.partition_point(|it| it <= last) as f32 / places.len() as f32
        });
        let shared = lines.iter().filter(|it| holders[**it] > 1).count();
        let count = |kind| unit.statements.iter().filter(|it| it.kind() == kind).count();
        let rethought = unit.edits.iter().filter(|it| edits[**it].decides).count();
        let growing = |count: usize| (count as f32).ln_1p();
        let sum = signals::SUBSTANCE * unit.substance.ln_1p()
            + signals::CHOICES * growing(count(StatementKind::If))
            + signals::CASES * growing(count(StatementKind::Case))
            + signals::RETHOUGHT * growing(rethought)
            + signals::LAYERS * growing(unit.commits.len().saturating_sub(1))
            + signals::FILE_COMMITS * growing(commits.len().saturating_sub(1))
            + signals::LATENESS * lateness
            + signals::SHARED * shared as f32 / lines.len().max(1) as f32
            + traits(unit, units);
        sum.max(signals::LIGHTEST)
    };
    units.all.iter().zip(&lines).map(weight).collect()
}

/// What its name, its place and its callers say of it.
fn traits(unit: &Unit, units: &Units) -> f32 {
    let writes = !unit.effects.writes.is_empty();
    let is_on_screen = unit.is_in_interface()
        || has_any(unit.path, SCREENS)
        || among(&extension(unit.path), "vue jsx tsx html jsp css");
    let traits = [
        (unit.callers.iter().any(|it| units.all[*it].path != unit.path), signals::RELIED_ON),
        (unit.callers.is_empty() && unit.effects.route.is_none(), signals::UNCALLED),
        (writes || unit.stores(), signals::STORES),
        (!writes && words(unit.name).first().is_some_and(|it| among(it, READING)), signals::READER),
        (unit.is_mostly_display(), signals::DISPLAYS),
        (is_on_screen, signals::ON_SCREEN),
        (unit.is_servant(), signals::SERVANT),
        (has_any(unit.path, PLUMBING), signals::PLUMBING),
        (terms(unit.name).is_empty(), signals::NAMELESS),
    ];
    traits.into_iter().filter(|it| it.0).map(|it| it.1).sum()
}
