//! The topics that the student added, each with the best questions about its files and commits.

use std::cmp::Reverse;

use learntrace_base::{Order, file_name};

use super::{Lead, question};
use crate::{
    Fact, FactKind, Matter, Name, NameSource, Question, Shown, TopicKind, Wanted,
    terms::{Terms, terms},
    units::Units,
};

/// `parts` are the questions that there are about functions.
pub fn find(units: &Units, parts: &[Lead]) -> Vec<Lead> {
    let mut leads = Vec::new();
    for wanted in units.work.wanted {
        let name = Name::new(NameSource::Student, &wanted.name);
        let is_within = |lead: &&Lead| {
            let mut commits = lead.unit.into_iter().flat_map(|it| units.all[it].commits.keys());
            holds(wanted, &lead.path) || commits.any(|it| wanted.places.contains(it))
        };
        let mut within = Vec::from_iter(parts.iter().filter(is_within));
        // A file holds several things. The commits that they ticked and the name that they gave say which.
        let meant = terms(&wanted.name);
        let fit = |lead: &Lead| {
            let Some(unit) = lead.unit.map(|it| &units.all[it]) else { return (false, 0) };
            let edited = unit.edits.iter().map(|it| units.work.edits[*it].place);
            let is_ticked =
                unit.commits.keys().copied().chain(edited).any(|it| wanted.places.contains(&it));
            let said =
                unit.rows.iter().map(|it| &*it.words).chain(unit.comments.iter().map(|it| it.1));
            let said = Terms::from_iter(said.chain(unit.remark).flat_map(terms));
            (
                is_ticked,
                said.intersection(&meant).count() + terms(unit.name).intersection(&meant).count(),
            )
        };
        let quotes_it = |lead: &Lead| match &lead.question.matter {
            Matter::Facts(it) => it.fact.quotes.iter().any(|it| !terms(it).is_disjoint(&meant)),
            Matter::Happening(_) => false,
        };
        within.order_by(|a, b| b.worth.total_cmp(&a.worth));
        within.order_by_cached_key(|it| Reverse((fit(it), quotes_it(it))));
        let lead = |path: &str, question, unit| Lead {
            key: wanted.key.clone(),
            is_wanted: true,
            unit,
            ..Lead::new(TopicKind::Feature, path, "", question, 1.0)
        };
        leads.extend(within.iter().take(3).map(|it| {
            lead(
                &it.path,
                Question { name: name.clone(), matter: it.question.matter.clone() },
                it.unit,
            )
        }));
        leads.extend(
            whole(wanted, units)
                .map(|(path, fact, shown)| lead(path, question(name, fact, "added", shown), None)),
        );
    }
    leads
}

/// For work of which no function gives a fact: its files, as they begin or as they were changed.
fn whole<'a>(wanted: &Wanted, units: &'a Units) -> Option<(&'a str, Fact, Vec<Shown>)> {
    let files = units.work.files.iter().enumerate().filter(|it| holds(wanted, it.1.path()));
    let files = files.map(|(file, it)| (it.path(), Shown::Lines { file, spans: vec![(1, 30)] }));
    let edits =
        units.work.edits.iter().enumerate().filter(|it| wanted.places.contains(&it.1.place));
    let (paths, shown): (Vec<_>, Vec<_>) =
        files.chain(edits.map(|(at, it)| (&*it.path, Shown::Edit(at)))).take(3).unzip();
    let fact = Fact::new(FactKind::Spans, "", paths.iter().map(|it| file_name(it).to_owned()));
    Some((paths.first()?, fact, shown))
}

fn holds(wanted: &Wanted, path: &str) -> bool {
    let holds = |it: &String| {
        path.strip_prefix(it.trim_end_matches('/'))
            .is_some_and(|it| it.is_empty() || it.starts_with('/'))
    };
    wanted.paths.iter().any(holds)
}
