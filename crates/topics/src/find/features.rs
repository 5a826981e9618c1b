//! A feature as a whole: the functions of the files that are named for one thing. It is asked about
//! where none of them gives a question of its own.

use std::collections::BTreeMap;

use learntrace_base::Order;
use learntrace_reading::{first_few, is_circuit, stem};

use super::{Lead, question};
use crate::{
    Fact, FactKind, Name, NameSource, TopicKind,
    naming::Names,
    signals,
    terms::{Terms, has_any, terms},
    units::Units,
};

/// A word in the names of more files is the project's own, and joins none of them.
const MOST_FILES: usize = 8;
const LEAST_PART_SUBSTANCE: f32 = 2.5;
const PARTS: usize = 3;
/// A framework gave these their names.
const LIFE_CYCLE: &str = "mounted prepare did will after before";

pub fn find(units: &Units, names: &Names) -> Vec<Lead> {
    let mut about = BTreeMap::<&String, Vec<usize>>::new();
    for (at, unit) in units.all.iter().enumerate() {
        let is_part = !terms(unit.name).is_empty()
            && !has_any(unit.name, LIFE_CYCLE)
            && unit.substance >= LEAST_PART_SUBSTANCE
            && unit.is_mostly_own
            && !(unit.is_doubtful || unit.is_servant() || is_circuit(unit.path))
            && !(units.is_aside(unit) || units.is_unused(unit.node));
        // A folder's name is shared by things that have nothing to do with each other.
        if is_part && !terms(stem(unit.path)).is_empty() {
            unit.noun.iter().for_each(|term| about.entry(term).or_default().push(at));
        }
    }
    about.into_iter().filter_map(|(term, parts)| lead(term, parts, units, names)).collect()
}

fn lead(term: &str, mut parts: Vec<usize>, units: &Units, names: &Names) -> Option<Lead> {
    let all = &units.all;
    let files = parts.chunk_by(|a, b| all[*a].path == all[*b].path).count();
    // The heaviest of each file first, so that every layer is shown.
    parts.order_by(|a, b| all[*b].weight.total_cmp(&all[*a].weight));
    let leads_file =
        |at: &usize| parts.iter().find(|it| all[**it].path == all[*at].path) == Some(at);
    let mut main = Vec::<usize>::new();
    for at in parts.iter().copied().filter(leads_file).chain(parts.iter().copied()) {
        let part = &all[at];
        let is_apart = |it: &usize| {
            all[*it].name != part.name
                && !part.qualified.starts_with(all[*it].qualified)
                && !all[*it].qualified.starts_with(part.qualified)
                && !all[*it].is_twin_of(part)
        };
        let is_tied = main.is_empty() || main.iter().any(|it| work_together(*it, at, units));
        let is_new = main.len() < PARTS && main.iter().all(is_apart) && is_tied;
        main.extend(is_new.then_some(at));
    }
    let &[first, _, ..] = &main[..] else { return None };
    let (unit, subject) = (&all[first], stem(all[first].path));
    let joint: f32 = main.iter().map(|it| all[*it].weight.powi(2)).sum();
    let name = names.of_file(unit, subject);
    let named = if name.source == NameSource::Code { signals::UNNAMED } else { signals::NAMED };
    let worth = (signals::FEATURE.0 + signals::FEATURE.1 * joint.sqrt()) * named;
    let labels = first_few(main.iter().map(|it| all[*it].label.clone()), PARTS);
    let shown = main.iter().map(|it| all[*it].shown(all[*it].heart())).collect();
    let question = question(name, Fact::new(FactKind::Consists, subject, labels), "feature", shown);
    let lead = Lead::new(TopicKind::Feature, unit.path, term, question, worth);
    (files <= MOST_FILES).then(|| Lead {
        plain_name: Some(Name::new(NameSource::Code, subject)),
        is_whole_file: true,
        noun: Terms::from([term.to_owned()]),
        ..lead.within(Some(first), units)
    })
}

/// One calls the other or sends it a request.
fn work_together(one: usize, other: usize, units: &Units) -> bool {
    let reaches = |from: usize, to: usize| {
        let (from, routes) = (&units.all[from], &units.work.system.routes);
        let mut sent = from.effects.requests.iter().filter_map(|it| it.0.route);
        from.helpers.contains(&to)
            || sent.any(|it| Some(&routes[it]) == units.all[to].effects.route)
    };
    reaches(one, other) || reaches(other, one)
}
