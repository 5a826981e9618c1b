//! A folder of labs or exercises, as its separate programs.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
};

use learntrace_base::{Order, Role, map_of, set_of};
use learntrace_index::{Certainty, EntryKind};
use learntrace_protocol::{Diagram, SpotKind, Tile};
use learntrace_words::Words;

use super::{counted, diagram::rows, kinds::stem};
use crate::{Atlas, Spot, atlas::PROJECT};

const IN_ROW: usize = 4;
const MOST_SHOWN: usize = 40;
/// So many names that differ by their numbers make a series, as `lab1`, `lab2` and `lab3` do.
const SERIES: usize = 3;

/// A folder or a file, with its working files.
pub(super) type Program = (Spot, Vec<Spot>);

impl Atlas {
    /// Empty unless most of the code lies in parts that use nothing of each other, and that are numbered or each have a start.
    pub(super) fn programs(&self) -> Vec<Program> {
        let (files, system) = (self.working_files(), &self.survey.system);
        let mut root = PROJECT;
        let parts = loop {
            let mut parts = BTreeMap::<_, Vec<_>>::new();
            for file in &files {
                let part = self.upwards(*file).take_while(|it| *it != root).last();
                part.filter(|_| self.is_within(*file, root))
                    .into_iter()
                    .for_each(|it| parts.entry(it).or_default().push(*file));
            }
            match Vec::from_iter(parts.keys())[..] {
                [only] if self.kind(*only) == SpotKind::Folder => root = *only,
                _ => break parts,
            }
        };
        let is_numbered = |part: Spot| {
            stem(self.path(part))
                .contains(|it: char| it.is_ascii_digit() || "一二三四五六七八九".contains(it))
        };
        // `lab1.R` and `lab1.qmd` are one program.
        let (single, mut firsts) = (parts, BTreeMap::new());
        let mut parts = BTreeMap::<_, Vec<_>>::new();
        for (part, files) in single {
            let name = self.path(part).rsplit_once('.').map(|it| it.0);
            let name = name.filter(|_| is_numbered(part) && self.kind(part) == SpotKind::File);
            parts
                .entry(name.map_or(part, |it| *firsts.entry(it).or_insert(part)))
                .or_default()
                .extend(files);
        }
        let part_of =
            map_of(parts.iter().flat_map(|(part, files)| files.iter().map(move |it| (*it, *part))));
        let index = &self.survey.index;
        let calls = index
            .calls
            .iter()
            .filter(|it| it.certainty == Certainty::Resolved)
            .map(|it| (it.from.file, it.to.file));
        let imports = index.imports.iter().map(|it| (it.from, it.to));
        let edges = calls
            .chain(imports)
            .map(|(from, to)| [from, to].map(|it| part_of.get(&self.file_spot(it))));
        let requests = system
            .requests
            .iter()
            .filter_map(|it| Some([&it.place.path, &system.routes[it.route?].handler.path]));
        let requests = requests.map(|ends| ends.map(|it| part_of.get(&self.spot_at(it)?)));
        let uses = edges.chain(requests).filter_map(|[from, to]| Some((*from?, *to?)));
        let uses = set_of(uses.filter(|(from, to)| from != to));
        let mut series = BTreeMap::<_, BTreeSet<_>>::new();
        for part in parts.keys().filter(|it| is_numbered(**it)) {
            series.entry(natural(self.path(*part)).0).or_default().insert(*part);
        }
        // Its members may borrow from each other. If anything else uses one, they are parts of that.
        series.retain(|_, members| {
            members.len() >= SERIES
                && uses.iter().all(|(from, to)| members.contains(from) || !members.contains(to))
        });
        let in_series = set_of(series.into_values().flatten());
        let mut users = BTreeMap::<_, Vec<_>>::new();
        uses.iter().for_each(|(from, to)| users.entry(*to).or_default().push(*from));
        for (helper, users) in users {
            if let [only] = users[..]
                && in_series.contains(&only)
                && !in_series.contains(&helper)
                && self.kind(helper) == SpotKind::File
            {
                let files = parts.remove(&helper).unwrap_or_default();
                parts.entry(only).or_default().extend(files);
            }
        }
        let joined = &set_of(uses.iter().flat_map(|(from, to)| [*from, *to])) - &in_series;
        let starts = |part: Spot| {
            let inside = self.within(part);
            // Any script of a game has life-cycle methods. An app has its own build files too.
            let is_app = inside.iter().any(|it| Role::of(self.path(*it)) == Role::Configuration);
            let mut entries = inside.iter().flat_map(|it| self.entries(*it));
            entries.any(|it| is_app || it.kind != EntryKind::LifeCycle)
                || self.path(part).ends_with(".ipynb")
        };
        let stands_alone =
            |part: &&Spot| !joined.contains(*part) && (is_numbered(**part) || starts(**part));
        let alone = Vec::from_iter(parts.keys().filter(stands_alone).copied());
        let least = if alone.iter().all(|it| is_numbered(*it)) { 2 } else { 3 };
        let lines: usize = alone.iter().map(|it| self.size(&parts[it])).sum();
        if alone.len() < least || 10 * lines < 7 * self.size(&files) {
            return Vec::new();
        }
        let mut programs = Vec::from_iter(
            parts
                .into_iter()
                .filter(|it| alone.contains(&it.0) || self.kind(it.0) == SpotKind::Folder),
        );
        programs.order_by_cached_key(|it| natural(self.path(it.0)));
        programs
    }

    pub(super) fn shelf(&self, programs: &[Program], words: &Words) -> Diagram {
        let tile = |(part, files): &Program| {
            let is_group = self.kind(*part) == SpotKind::Folder || files.len() > 1;
            let mut inside = if is_group { files.clone() } else { self.children(*part).to_vec() };
            inside.retain(|it| self.name(*it) != "main");
            let length = |it: &Spot| {
                self.lines(*it).map_or(self.size(&[*it]), |(first, last)| (last - first) as usize)
            };
            inside.order_by_key(|it| (self.is_aside(*it), Reverse(length(it))));
            let size = counted(words, "overview-lines", self.size(files));
            let size = if is_group {
                format!("{} · {size}", counted(words, "overview-files", files.len()))
            } else {
                size
            };
            let largest = inside.iter().take(3).map(|it| self.name(*it));
            let mut name = self.whole(*part);
            if is_group && !name.is_folder {
                name.text = stem(&name.path).to_owned();
            }
            Tile { name, notes: [size].into_iter().chain(largest).collect() }
        };
        let tiles = programs.iter().take(MOST_SHOWN).map(tile).collect();
        let mut layers = rows(words.label("overview-layer-programs"), tiles, IN_ROW);
        if let Some(first) = layers.first_mut().filter(|_| programs.len() > MOST_SHOWN) {
            first.rest = programs[MOST_SHOWN..]
                .iter()
                .take(5 * MOST_SHOWN)
                .map(|it| self.whole(it.0))
                .collect();
            first.total += programs.len() - MOST_SHOWN;
        }
        Diagram { layers, ties: Vec::new() }
    }
}

/// So that `lab2` comes before `lab10`, and `实验二` before `实验三`.
fn natural(name: &str) -> (String, Option<u64>, String) {
    let numerals = "一二三四五六七八九十".chars().zip(1_u8..);
    let name =
        numerals.fold(name.to_owned(), |name, (it, value)| name.replace(it, &value.to_string()));
    let (start, rest) =
        name.split_at(name.find(|it: char| it.is_ascii_digit()).unwrap_or(name.len()));
    let digits = rest.split(|it: char| !it.is_ascii_digit()).next();
    (start.to_lowercase(), digits.and_then(|it| it.parse().ok()), rest.to_owned())
}
