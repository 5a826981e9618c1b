//! A project's files in layers: by what each does in an application, or else by what uses what.

use std::collections::{BTreeMap, BTreeSet};

use learntrace_base::{among, file_name};
use learntrace_index::{Certainty, EntryKind};
use learntrace_protocol::{Diagram, Tile};
use learntrace_system::{Purpose, name_words};
use learntrace_words::Words;

use super::{
    counted,
    diagram::{Bonds, Candidate, draw},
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

const PAGE_ENDINGS: &str = "vue svelte jsx tsx html htm wxml jsp";
const PAGES: &str = "view views page pages screen screens activity fragment form window frame panel dialog ui gui component components widget widgets";
const LOGIC: &str = "service services impl manager provider providers viewmodel viewmodels store stores usecase usecases interactor controller controllers logic bll api";
/// These set a database up, and serve no request.
const SEEDS: &str = "seed seeds seeder seeders populate migration migrations migrate";
const DATA: &str = "mapper dao dal repository repositories repo db database";

impl Atlas {
    pub(super) fn layers(&self, words: &Words) -> Diagram {
        let (files, doings) = (self.working_files(), self.doings());
        let bonds = self.bonds();
        let mut degrees = BTreeMap::<Part, (usize, usize)>::new();
        for (from, to) in bonds.keys() {
            degrees.entry(*from).or_default().0 += 1;
            degrees.entry(*to).or_default().1 += 1;
        }
        let system = &self.survey.system;
        let by_role =
            |file| self.level_in_application(file, doings.get(&file).copied().unwrap_or_default());
        let roles = BTreeSet::from_iter(files.iter().filter_map(|it| by_role(*it)));
        let has_interface = system.stack.iter().any(|it| it.purpose == Purpose::Client)
            && roles.contains(&Level::Pages);
        let placed = Vec::from_iter(files.iter().copied().filter(|it| by_role(*it).is_some()));
        let is_mostly_placed = 5 * self.size(&placed) >= 3 * self.size(&files);
        let is_application =
            !system.routes.is_empty() || has_interface && roles.len() > 1 && is_mostly_placed;
        let mut layers = BTreeMap::<Level, Vec<_>>::new();
        for file in files {
            let (uses, users) = degrees.get(&Part::File(file)).copied().unwrap_or_default();
            let level = match is_application {
                true => by_role(file),
                false if bonds.is_empty() => Some(Level::Files),
                false => self.level_by_use(file, uses, users),
            };
            let (done, lines) =
                (doings.get(&file).copied().unwrap_or_default(), self.size(&[file]));
            let (code, count) = match level {
                Some(Level::Api) => ("overview-routes", done.routes),
                Some(Level::Pages | Level::Requests) if done.requests > 0 => {
                    ("overview-requests", done.requests)
                }
                Some(Level::Data) if done.queries > 0 => ("overview-queries", done.queries),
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
            if let Some(level) = level {
                layers.entry(level).or_default().push(Candidate {
                    key: Part::File(file),
                    tile,
                    weight,
                });
            }
        }
        for (at, table) in system.tables.iter().enumerate() {
            let notes = vec![counted(words, "overview-uses", table.uses.len())];
            let tile = Tile { name: self.anchored(&*table.name, &table.place), notes };
            layers.entry(Level::Tables).or_default().push(Candidate {
                key: Part::Table(at),
                tile,
                weight: table.uses.len(),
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
        let (stem, ending) = file_name(path)
            .split_once('.')
            .map_or((path, ""), |(stem, rest)| (stem, rest.rsplit('.').next().unwrap_or(rest)));
        let own = name_words(stem);
        let folders = Vec::from_iter(path.rsplit('/').skip(1).take(2).map(str::to_lowercase));
        let is_named = |list| own.last().is_some_and(|it| among(it, list));
        let is_in = |list| folders.iter().any(|it| among(it, list));
        let is_interface = !digest.symbols.is_empty()
            && digest.symbols.iter().all(|it| {
                it.is_abstract || it.parent.is_none() && it.kind == learntrace_index::Kind::Class
            });
        let has_server = !self.survey.system.routes.is_empty();
        Some(match () {
            () if done.routes > 0 => Level::Api,
            () if is_in(SEEDS) || own.iter().any(|it| among(it, SEEDS)) => return None,
            () if among(ending, PAGE_ENDINGS)
                || path.ends_with(".blade.php")
                || path.ends_with(".xaml.cs") =>
            {
                Level::Pages
            }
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
        let is_page = |path: &str| among(path.rsplit('.').next().unwrap_or_default(), PAGE_ENDINGS);
        let callers = self.within(file).into_iter().flat_map(|it| self.callers(it));
        let sure = callers.filter(|it| !it.is_possible).take(16).map(|it| self.path(it.spot));
        { sure }.any(is_page)
            || self.path(file).split('/').any(|it| among(it, "frontend client store stores"))
    }

    fn level_by_use(&self, file: Spot, uses: usize, users: usize) -> Option<Level> {
        let is_start = self.items[file].entries_within > 0 || self.path(file).ends_with(".ipynb");
        let is_header = [".h", ".hpp", ".hh"].iter().any(|it| self.path(file).ends_with(it));
        match () {
            () if is_header && self.children(file).is_empty() || self.size(&[file]) < 3 => None,
            () if is_start
                || users == 0
                    && uses > 1
                    && self.items[crate::atlas::PROJECT].entries_within == 0 =>
            {
                Some(Level::Starts)
            }
            () if users > 2 * uses => Some(Level::Shared),
            () => Some(Level::Core),
        }
    }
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
            Self::Shared => "overview-layer-shared",
            Self::Files => "overview-layer-files",
            Self::Tables => "overview-layer-tables",
        }
    }
}
