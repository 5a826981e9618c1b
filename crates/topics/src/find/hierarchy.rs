//! A design choice: an interface or base class of the student's that several classes build on.

use std::collections::BTreeMap;

use learntrace_base::{among, set_of};
use learntrace_index::{Kind, Node, Symbol};
use learntrace_reading::extension;

use super::{Lead, own_definition, question, related};
use crate::{Fact, FactKind, Name, NameSource, TopicKind, signals, terms::words, units::Units};

pub fn find(units: &Units) -> Vec<Lead> {
    let files = units.work.index.files.iter().enumerate();
    let symbols = files.flat_map(|(file, digest)| {
        digest.symbols.iter().enumerate().map(move |(at, it)| (file, at, it))
    });
    let is_live = |(file, at, it): &(usize, usize, &Symbol)| {
        it.kind == Kind::Class && !units.is_unused(Node { file: *file, symbol: Some(*at) })
    };
    let classes = Vec::from_iter(symbols.filter(is_live).map(|(file, _, it)| (file, it)));
    let mut heirs = BTreeMap::<&str, Vec<(usize, &Symbol)>>::new();
    for &(file, class) in &classes {
        for base in class.bases.iter().filter(|it| **it != class.name) {
            let heirs = heirs.entry(base).or_default();
            heirs.extend(heirs.iter().all(|it| it.1.name != class.name).then_some((file, class)));
        }
    }
    let lines =
        |(file, it): &(usize, &Symbol)| own_definition(units, *file, (it.first_line, it.last_line));
    let lead = |base: &(usize, &Symbol)| {
        const ROUTINE: &str = "controller exception except error listener delegate callback props entity dto test state response";
        let (name, path) = (&base.1.name, units.work.files[base.0].path());
        let heirs = heirs.get(&**name).filter(|it| it.len() >= 2)?;
        let is_routine = words(name).last().is_some_and(|it| among(it, ROUTINE))
            || base.1.last_line - base.1.first_line < 3;
        let acts = |(file, class): &(usize, &Symbol)| {
            let symbols = units.work.index.files.iter().flat_map(|it| &it.symbols);
            { symbols }.any(|it| {
                it.class.as_ref() == Some(&class.name)
                    && it.name != class.name
                    && !among(&it.name, "constructor __init__")
                    && words(&it.name)
                        .first()
                        .is_some_and(|it| !among(it, "get set to from serialize deserialize"))
            }) && lines(&(*file, class)).is_some()
        };
        // A hierarchy that came whole in one commit of many is mostly a framework's or the course's.
        let arrivals = set_of(heirs.iter().chain([base]).map(|it| units.work.files[it.0].arrival));
        let came_whole = arrivals.len() == 1 && units.work.messages.len() > 1;
        // With only constants or one method to fill in, there was nothing to divide.
        let symbols = units.work.index.files.iter().flat_map(|it| &it.symbols);
        let methods = Vec::from_iter(symbols.filter(|it| it.class.as_ref() == Some(name)).take(2));
        let is_bare = methods.len() < 2 && methods.iter().all(|it| it.is_abstract);
        let is_routine = is_routine
            || is_bare && among(&extension(path), "java kt cs")
            || came_whole
            || units.is_aside_file(base.0)
            || !heirs.iter().take(8).any(acts);
        let shown = [lines(base).filter(|_| !is_routine)?]
            .into_iter()
            .chain(heirs.iter().filter_map(lines).take(2));
        let fact = Fact::new(FactKind::Extended, name, heirs.iter().map(|it| it.1.name.clone()));
        let question =
            question(Name::new(NameSource::Code, name), fact, "hierarchy", shown.collect());
        Some(Lead::new(
            TopicKind::Design,
            path,
            name,
            question,
            signals::HIERARCHY + related(heirs.len()),
        ))
    };
    classes.iter().filter_map(lead).collect()
}
