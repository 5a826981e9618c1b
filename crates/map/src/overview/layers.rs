//! A project's files in layers: by what each does in an application, or else by what uses what.

use std::collections::{BTreeMap, BTreeSet};

use learntrace_base::{among, file_name, map_of, set_of};
use learntrace_index::{Certainty, EntryKind};
use learntrace_protocol::{Diagram, Tile};
use learntrace_system::Purpose;
use learntrace_words::Words;

use super::{
    counted,
    diagram::{Bonds, Candidate, ROW, draw},
    kinds::{PAGES, folders, is_circuit, is_seed_script, own_words},
};
use crate::{Atlas, Spot};

/// From the top down.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Level {
    Pages,
    Requests,
    Api,
    Logic,
    Data,
    Starts,
    Core,
    Inner,
    Shared,
    Files,
    Tables,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Part {
    File(Spot),
    Table(usize),
}

/// What the system says of one file.
#[derive(Clone, Copy, Default)]
struct Doings {
    routes: usize,
    requests: usize,
    queries: usize,
}

const LOGIC: &str = "service services impl manager provider providers viewmodel viewmodels store stores usecase usecases interactor controller controllers logic bll api";
const DATA: &str = "mapper dao dal repository repositories repo db database";

impl Atlas {
    pub(super) fn layers(&self, words: &Words) -> Diagram {
        let (files, doings, bonds) = (self.working_files(), self.doings(), self.bonds());
        let system = &self.survey.system;
        let by_role =
            |file| self.level_in_application(file, doings.get(&file).copied().unwrap_or_default());
        let roles = set_of(files.iter().filter_map(|it| by_role(*it)));
        let has_interface = system.stack.iter().any(|it| it.purpose == Purpose::Client)
            && roles.contains(&Level::Pages);
        let placed = Vec::from_iter(files.iter().copied().filter(|it| by_role(*it).is_some()));
        let is_mostly_placed = 5 * self.size(&placed) >= 3 * self.size(&files);
        let is_application =
            !system.routes.is_empty() || has_interface && roles.len() > 1 && is_mostly_placed;
        let levels = match is_application {
            true => placed.into_iter().filter_map(|it| Some((it, by_role(it)?))).collect(),
            false => self.levels_by_use(&files, &bonds),
        };
        let degrees = degrees(bonds.keys());
        let is_read = |file: &Spot| self.digest(*file).is_some_and(|it| it.language.is_some());
        let read = Vec::from_iter(levels.keys().copied().filter(is_read));
        let is_mostly_read =
            2 * self.size(&read) > self.size(&Vec::from_iter(levels.keys().copied()));
        let mut layers = BTreeMap::<Level, Vec<_>>::new();
        for (file, level) in levels {
            let (uses, users) = degrees.get(&Part::File(file)).copied().unwrap_or_default();
            let (done, lines) =
                (doings.get(&file).copied().unwrap_or_default(), self.size(&[file]));
            let (code, count) = match level {
                Level::Api => ("overview-routes", done.routes),
                Level::Pages | Level::Requests if done.requests > 0 => {
                    ("overview-requests", done.requests)
                }
                Level::Data if done.queries > 0 => ("overview-queries", done.queries),
                _ => ("overview-lines", lines),
            };
            let leads_on = bonds
                .range((Part::File(file), Part::File(0))..)
                .take_while(|it| it.0.0 == Part::File(file));
            let calls = leads_on.map(|it| it.1.0).sum::<usize>();
            let weight = 20 * (done.routes + done.requests + done.queries)
                + 2 * calls.min(40)
                + 5 * users
                + lines.isqrt();
            let weight = if self.is_aside(file) { weight / 4 } else { weight };
            let tile = Tile { name: self.whole(file), notes: vec![counted(words, code, count)] };
            // Components are shown inside an `index.html` that does nothing itself.
            let is_shell = has_interface && uses == 0 && file_name(self.path(file)) == "index.html";
            let gives_way =
                if is_application { is_shell } else { is_mostly_read && !is_read(&file) };
            let candidate = Candidate { key: Part::File(file), tile, weight, gives_way };
            layers.entry(level).or_default().push(candidate);
        }
        for (at, table) in system.tables.iter().enumerate() {
            let notes = vec![counted(words, "overview-uses", table.uses.len())];
            let tile = Tile { name: self.anchored(&*table.name, &table.place), notes };
            layers.entry(Level::Tables).or_default().push(Candidate {
                key: Part::Table(at),
                tile,
                weight: table.uses.len(),
                gives_way: false,
            });
        }
        draw(
            layers.into_iter().map(|(level, it)| (words.label(level.title()), it)).collect(),
            &bonds,
        )
    }

    fn doings(&self) -> BTreeMap<Spot, Doings> {
        let (system, mut doings) = (&self.survey.system, BTreeMap::<Spot, Doings>::new());
        let mut count = |path: &str, field: fn(&mut Doings) -> &mut usize| {
            _ = self.spot_at(path).map(|it| *field(doings.entry(it).or_default()) += 1);
        };
        system.routes.iter().for_each(|it| count(&it.handler.path, |it| &mut it.routes));
        system.requests.iter().for_each(|it| count(&it.place.path, |it| &mut it.requests));
        for used in system.tables.iter().flat_map(|it| &it.uses) {
            count(&used.method.as_ref().unwrap_or(&used.place).path, |it| &mut it.queries);
        }
        doings
    }

    fn bonds(&self) -> Bonds<Part> {
        let (index, system, mut bonds) = (&self.survey.index, &self.survey.system, Bonds::new());
        let mut bind = |from: Part, to: Part, is_guess: bool| {
            if from != to {
                let bond = bonds.entry((from, to)).or_insert((0, true));
                *bond = (bond.0 + 1, bond.1 && is_guess);
            }
        };
        let file = |at: usize| Part::File(self.file_spot(at));
        let is_working = |at: usize| !self.is_test(self.file_spot(at));
        // A request's edge is only possible, and is counted below as what it is.
        let is_request = |to| self.entries(self.spot_of(to)).any(|it| it.kind == EntryKind::Route);
        for call in index.calls.iter().filter(|it| is_working(it.from.file) && !is_request(it.to)) {
            bind(file(call.from.file), file(call.to.file), call.certainty == Certainty::Possible);
        }
        for import in index.imports.iter().filter(|it| is_working(it.from)) {
            bind(file(import.from), file(import.to), false);
        }
        let at = |path: &str| self.spot_at(path).map(Part::File);
        for request in &system.requests {
            let ends = request
                .route
                .and_then(|it| at(&request.place.path).zip(at(&system.routes[it].handler.path)));
            _ = ends.map(|(from, to)| bind(from, to, false));
        }
        for (table, used) in system
            .tables
            .iter()
            .enumerate()
            .flat_map(|(at, it)| it.uses.iter().map(move |it| (at, it)))
        {
            _ = at(&used.method.as_ref().unwrap_or(&used.place).path)
                .map(|it| bind(it, Part::Table(table), false));
        }
        bonds
    }

    /// `None` for what lies beside the way from a page to a table, such as settings and plain records.
    fn level_in_application(&self, file: Spot, done: Doings) -> Option<Level> {
        let (path, digest) = (self.path(file), self.digest(file)?);
        let (own, folders) = (own_words(path), Vec::from_iter(folders(path)));
        let is_named = |list| own.last().is_some_and(|it| among(it, list));
        let is_in = |list| folders.iter().any(|it| among(it, list));
        let is_interface = !digest.symbols.is_empty()
            && digest.symbols.iter().all(|it| {
                it.is_abstract || it.parent.is_none() && it.kind == learntrace_index::Kind::Class
            });
        let has_server = !self.survey.system.routes.is_empty();
        Some(match () {
            () if done.routes > 0 => Level::Api,
            () if is_seed_script(path) => return None,
            () if self.is_page(file) => Level::Pages,
            () if own.ends_with(&["view".to_owned(), "controller".to_owned()]) => Level::Pages,
            () if done.requests > 0 && has_server => Level::Requests,
            () if done.queries > 0 && (!is_named(LOGIC) || is_in(DATA)) => Level::Data,
            () if is_interface => return None,
            () if is_named(DATA) => Level::Data,
            () if has_server && self.is_in_client(file) => return None,
            () if is_named(LOGIC) || own.ends_with(&["view".to_owned(), "model".to_owned()]) => {
                Level::Logic
            }
            () if !has_server && (is_named(PAGES) || is_in(PAGES)) => Level::Pages,
            () if is_in(DATA) => Level::Data,
            () if done.requests > 0 || folders.first().is_some_and(|it| among(it, LOGIC)) => {
                Level::Logic
            }
            () => return None,
        })
    }

    /// Whether a page imports it, as it does a store, so that it runs above the API and not below.
    fn is_in_client(&self, file: Spot) -> bool {
        let callers = self.within(file).into_iter().flat_map(|it| self.callers(it));
        let sure = callers.filter(|it| !it.is_possible).take(16);
        { sure }.any(|it| self.is_page(it.spot))
            || self.path(file).split('/').any(|it| among(it, "frontend client store stores"))
    }

    /// Without headers and test programs, whose uses do not count either.
    fn levels_by_use(&self, all: &[Spot], bonds: &Bonds<Part>) -> BTreeMap<Spot, Level> {
        if bonds.is_empty() {
            return all.iter().map(|it| (*it, Level::Files)).collect();
        }
        let has_circuit = all.iter().any(|it| is_circuit(self.path(*it)));
        let is_left_out = |it: &Spot| {
            self.is_bare_header(*it)
                || self.is_test_program(*it, has_circuit)
                || self.size(&[*it]) < 3
        };
        let (left_out, files): (BTreeSet<_>, BTreeSet<_>) =
            all.iter().copied().partition(is_left_out);
        let counts = |it: &Part| !matches!(it, Part::File(file) if left_out.contains(file));
        let pairs = Vec::from_iter(bonds.keys().filter(|(from, to)| counts(from) && counts(to)));
        let (degrees, entries) = (degrees(pairs.iter().copied()), &self.survey.index.entries);
        // A framework calls a life-cycle method in any of its scripts, and none is the first.
        let starts = entries.iter().filter(|it| it.kind != EntryKind::LifeCycle);
        let starts = set_of(starts.map(|it| self.file_spot(it.node.file)));
        let level = |file: Spot| match degrees.get(&Part::File(file)).copied().unwrap_or_default() {
            _ if starts.contains(&file) || self.path(file).ends_with(".ipynb") => Level::Starts,
            (2.., 0) if entries.is_empty() => Level::Starts,
            (uses, users) if users > 2 * uses && users > 1 => Level::Shared,
            _ => Level::Core,
        };
        let mut levels = map_of(files.into_iter().map(|it| (it, level(it))));
        let used_from = |level: Level| {
            let used = pairs.iter().filter_map(|pair| match pair {
                (Part::File(from), Part::File(to)) if levels.get(from) == Some(&level) => Some(*to),
                _ => None,
            });
            set_of(used)
        };
        // Lines run only between layers, so a crowded one is split by what uses what.
        let inner = &used_from(Level::Core) - &used_from(Level::Starts);
        let core = Vec::from_iter(levels.iter_mut().filter(|it| *it.1 == Level::Core));
        if core.len() > ROW && core.iter().any(|it| !inner.contains(it.0)) {
            core.into_iter().filter(|it| inner.contains(it.0)).for_each(|it| *it.1 = Level::Inner);
        }
        levels
    }
}

/// How many others each part uses, and how many use it.
fn degrees<'a>(pairs: impl Iterator<Item = &'a (Part, Part)>) -> BTreeMap<Part, (usize, usize)> {
    let mut degrees = BTreeMap::<Part, (usize, usize)>::new();
    for (from, to) in pairs {
        degrees.entry(*from).or_default().0 += 1;
        degrees.entry(*to).or_default().1 += 1;
    }
    degrees
}

impl Level {
    fn title(self) -> &'static str {
        match self {
            Self::Pages => "overview-layer-pages",
            Self::Requests => "overview-layer-requests",
            Self::Api => "overview-layer-api",
            Self::Logic => "overview-layer-logic",
            Self::Data => "overview-layer-data",
            Self::Starts => "overview-layer-starts",
            Self::Core => "overview-layer-core",
            Self::Inner => "overview-layer-inner",
            Self::Shared => "overview-layer-shared",
            Self::Files => "overview-layer-files",
            Self::Tables => "overview-layer-tables",
        }
    }
}
