//! The data model: tables or classes that refer to each other.

use learntrace_base::{Role, among, map_of};
use learntrace_index::{Kind, Symbol};
use learntrace_reading::first_few;
use learntrace_syntax::TokenKind;
use learntrace_system::{Place, Table};

use super::{Lead, own_definition, question, related};
use crate::{
    Fact, FactKind, Name, NameSource, Shown, TopicKind, signals,
    terms::{terms, words},
    units::Units,
};

pub fn find(units: &Units) -> Vec<Lead> {
    tables(units).or_else(|| classes(units)).into_iter().collect()
}

/// The table of the student's that refers to the most others.
fn tables(units: &Units) -> Option<Lead> {
    let tables = &units.work.system.tables;
    let lines = |table: &Table| {
        let Place { path, first_line, last_line, .. } = &table.place;
        own_definition(
            units,
            units.work.index.file(path).filter(|_| table.is_declared)?,
            (*first_line, *last_line),
        )
    };
    let lead = |table: &Table| {
        let suggested = table.columns.iter().filter_map(|it| it.suggests.clone());
        let others =
            table.references.iter().cloned().chain(suggested).filter(|it| *it != table.name);
        // A table that no code touches was given up.
        let is_used = |name: &String| {
            tables.iter().all(|it| {
                it.name != *name || !it.uses.is_empty() || it.place.path.ends_with(".sql")
            }) || table.uses.is_empty()
        };
        let names = first_few(others.filter(is_used), 5);
        if names.is_empty() {
            return alone(table, lines(table)?);
        }
        let referred = tables.iter().filter(|it| names.contains(&it.name)).filter_map(lines);
        let shown = [lines(table)?].into_iter().chain(referred.take(2)).collect();
        // A table that only links two others, or that no code uses, holds no decision.
        let is_link = table.columns.len() <= names.len() + 2 && !table.columns.is_empty();
        let is_idle = table.uses.is_empty() && tables.iter().any(|it| !it.uses.is_empty());
        let worth = signals::TABLES + related(if is_link || is_idle { 0 } else { names.len() });
        let fact = Fact::new(FactKind::Refers, &table.name, names);
        let question = question(Name::new(NameSource::Idea, "tables"), fact, "tables", shown);
        Some(Lead {
            key: "tables".to_owned(),
            ..Lead::new(TopicKind::Data, &table.place.path, "", question, worth)
        })
    };
    let is_stored = |it: &&Table| {
        words(&it.name).iter().all(|it| it != "view")
            && Role::of(&it.place.path) != Role::Test
            && !it.place.path.contains("/test/")
    };
    tables
        .iter()
        .take(400)
        .filter(is_stored)
        .filter_map(lead)
        .min_by(|a, b| b.worth.total_cmp(&a.worth))
}

/// A table that refers to none, if it has columns enough to have been designed.
fn alone(table: &Table, shown: Shown) -> Option<Lead> {
    const LEAST_COLUMNS: usize = 4;
    let columns = table.columns.iter().filter(|it| !terms(&it.name).is_empty());
    let fact = Fact::new(FactKind::HasColumns, &table.name, columns.map(|it| it.name.clone()));
    let is_designed = table.columns.len() >= LEAST_COLUMNS && !fact.quotes.is_empty();
    let question = question(Name::new(NameSource::Idea, "tables"), fact, "columns", vec![shown]);
    let worth = signals::TABLE + related(table.uses.len());
    is_designed.then(|| Lead {
        key: "tables".to_owned(),
        ..Lead::new(TopicKind::Data, &table.place.path, "", question, worth)
    })
}

/// The class of the student's whose fields name the most other classes of data.
fn classes(units: &Units) -> Option<Lead> {
    let files = units.work.index.files.iter().enumerate();
    let symbols = files.flat_map(|(file, digest)| digest.symbols.iter().map(move |it| (file, it)));
    let models = Vec::from_iter(symbols.filter(|(file, it)| {
        it.kind == Kind::Class && is_model(&units.work.files[*file].version.path, it)
    }));
    let by_name = map_of(models.iter().map(|it| (it.1.name.to_lowercase(), *it)));
    // An app's classes do not hold those of its server.
    let language = |file: usize| units.work.files[file].version.outline.rules().family;
    let lead = |&(file, class): &(usize, &Symbol)| {
        let outline = &units.work.files[file].version.outline;
        let methods = Vec::from_iter(outline.definitions.iter().filter(|it| it.kind.is_callable()));
        let start = outline.tokens.partition_point(|it| it.line < class.first_line);
        let tokens = outline.tokens[start..].iter().take_while(|it| it.line <= class.last_line);
        // A heading names what a class builds on, and holds no field.
        let is_field = |line| {
            (line > class.first_line || class.first_line == class.last_line)
                && !methods.iter().any(|it| (it.first_line..=it.last_line).contains(&line))
                && !outline
                    .definitions
                    .iter()
                    .any(|it| it.first_line == line && line > class.first_line)
        };
        let referred = tokens
            .filter(|it| it.kind == TokenKind::Name && is_field(it.line))
            .filter_map(|token| {
                let name = words(outline.text(token)).concat();
                by_name
                    .get(name.strip_suffix("id").unwrap_or(&name))
                    .filter(|it| it.1.name != class.name && language(it.0) == language(file))
            });
        let referred = Vec::from_iter(referred);
        let names = first_few(referred.iter().map(|it| it.1.name.clone()), 5);
        let lines = |(file, it): &(usize, &Symbol)| {
            own_definition(units, *file, (it.first_line, it.last_line))
        };
        let shown =
            [lines(&(file, class))?].into_iter().chain(referred.first().and_then(|it| lines(it)));
        let names_count = names.len();
        let (worth, fact) = (
            signals::CLASSES + related(names.len()),
            Fact::new(FactKind::Holds, &class.name, names),
        );
        let question =
            question(Name::new(NameSource::Idea, "classes"), fact, "classes", shown.collect());
        (names_count > 1).then(|| {
            Lead::new(
                TopicKind::Data,
                &units.work.files[file].version.path,
                &class.name,
                question,
                worth,
            )
        })
    };
    models.iter().take(400).filter_map(lead).min_by(|a, b| b.worth.total_cmp(&a.worth))
}

fn is_model(path: &str, class: &Symbol) -> bool {
    const PLACES: &str = "model models entity entities domain pojo bean beans schema schemas po";
    const CARRIERS: &str = "dto vo request response result param params example mapper dao service \
        controller view serializer form exception meta query state props config solver manager system handler listener callback";
    Role::of(path) != Role::Test
        && words(path).iter().any(|it| among(it, PLACES))
        && !words(&class.name).iter().any(|it| among(it, "view test"))
        && words(&class.name).last().is_some_and(|it| !among(it, CARRIERS))
}
