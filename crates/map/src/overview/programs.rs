//! A folder of labs or exercises, as its separate programs.

use std::{cmp::Reverse, collections::BTreeMap};

use learntrace_base::file_name;
use learntrace_index::Certainty;
use learntrace_protocol::{Diagram, SpotKind, Tile};
use learntrace_words::Words;

use super::{counted, diagram::rows};
use crate::{Atlas, Spot, atlas::PROJECT};

const IN_ROW: usize = 4;
const MOST_SHOWN: usize = 40;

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
        let part_of = BTreeMap::from_iter(
            parts.iter().flat_map(|(part, files)| files.iter().map(move |it| (*it, *part))),
        );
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
        let joined = std::collections::BTreeSet::from_iter(
            edges
                .chain(requests)
                .filter_map(|[from, to]| from.zip(to))
                .filter(|(from, to)| from != to)
                .flat_map(|(from, to)| [*from, *to]),
        );
        let is_numbered = |part: Spot| {
            let name = file_name(self.path(part));
            name.split('.').next().is_some_and(|it| {
                it.contains(|it: char| it.is_ascii_digit() || "一二三四五六七八九".contains(it))
            })
        };
        let stands_alone = |part: &&Spot| {
            let starts =
                self.items[**part].entries_within > 0 || self.path(**part).ends_with(".ipynb");
            !joined.contains(*part) && (is_numbered(**part) || starts)
        };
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
        programs.sort_by_cached_key(|it| natural(self.path(it.0)));
        programs
    }

    pub(super) fn shelf(&self, programs: &[Program], words: &Words) -> Diagram {
        let tile = |(part, files): &Program| {
            let is_folder = self.kind(*part) == SpotKind::Folder;
            let mut inside = if is_folder { files.clone() } else { self.children(*part).to_vec() };
            inside.retain(|it| self.name(*it) != "main");
            let length = |it: &Spot| {
                self.lines(*it).map_or(self.size(&[*it]), |(first, last)| (last - first) as usize)
            };
            inside.sort_by_key(|it| (self.is_aside(*it), Reverse(length(it))));
            let size = counted(words, "overview-lines", self.size(files));
            let size = if is_folder {
                format!("{} · {size}", counted(words, "overview-files", files.len()))
            } else {
                size
            };
            let largest = inside.iter().take(3).map(|it| self.name(*it));
            Tile { name: self.whole(*part), notes: [size].into_iter().chain(largest).collect() }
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
