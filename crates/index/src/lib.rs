//! A project's code as a graph: what imports what, what calls what, and where it starts.
//!
//! Each file becomes a [`Digest`] by itself, so a change redoes one file. [`Index::of`] then links
//! them by the rules that each language states. It reads no file, runs nothing, and never passes a guess off as
//! resolved.

mod calls;
mod entries;
mod impact;
mod names;
mod templates;

use std::collections::{BTreeMap, BTreeSet};

use learntrace_base::{Order, set_of};
pub use learntrace_syntax::{
    Digest, EntryKind, Event, Kind, Symbol, is_legible, is_manifest, is_route_name,
};
use learntrace_syntax::{Manifests, Modules, paths};
use serde::Serialize;

/// Files are sorted by path, and known by their places in that order.
#[derive(Debug, Default)]
pub struct Index {
    pub files: Vec<Digest>,
    pub imports: Vec<Import>,
    pub calls: Vec<Call>,
    pub entries: Vec<Entry>,
    pub triggers: Vec<Trigger>,
    /// By a name that the project defines, where it is called on something unknown.
    unlinked: BTreeMap<String, BTreeSet<Node>>,
    /// In the order of their files.
    references: Vec<Reference>,
}

/// A symbol, or without one the top level of a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Node {
    pub file: usize,
    pub symbol: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Certainty {
    /// By the language's rules of scope and import.
    Resolved,
    /// The name fits, and only running the code or checking its types could tell.
    Possible,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Import {
    pub from: usize,
    pub to: usize,
    /// `None` for a class of the same Java package, which needs no import.
    pub line: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Call {
    pub from: Node,
    pub to: Node,
    pub line: u32,
    pub certainty: Certainty,
}

/// An event of a template, by its place in [`Digest::events`], and the function that it runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trigger {
    pub file: usize,
    pub event: usize,
    pub to: Node,
}

#[derive(Debug)]
struct Reference {
    file: usize,
    site: usize,
    to: Node,
    certainty: Certainty,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub kind: EntryKind,
    /// A route's method and path, or a command's name.
    pub label: String,
    pub node: Node,
}

impl Index {
    pub fn of(mut files: Vec<Digest>, manifests: &Manifests) -> Self {
        files.order_by(|a, b| a.path.cmp(&b.path));
        let modules = Modules::new(&files, manifests);
        let names = names::Names::new(&files, &modules);
        let calls::Linked { mut calls, references, unlinked } = calls::link(&names);
        let triggers = templates::link(&names, &modules, &mut calls);
        let entries = entries::link(&names, &modules);
        let imports = names.imports;
        drop(modules);
        let mut index =
            Self { files, imports, entries, triggers, unlinked, references, calls: Vec::new() };
        index.add_calls(calls);
        index
    }

    /// Each pair is kept once, with its first line.
    pub fn add_calls(&mut self, calls: impl IntoIterator<Item = Call>) {
        self.calls.extend(calls);
        self.calls.order_by_key(|it| (it.from, it.to, it.certainty, it.line));
        self.calls.dedup_by_key(|it| (it.from, it.to));
    }

    /// They take the place of the routes that their functions had from one file alone.
    pub fn set_routes(&mut self, routes: Vec<Entry>) {
        let known = set_of(routes.iter().map(|it| it.node));
        self.entries.retain(|it| it.kind != EntryKind::Route || !known.contains(&it.node));
        self.entries.extend(routes);
        entries::sort(&mut self.entries);
    }

    /// Where a function's name is called on something unknown. Such a call has no edge, and may still run it.
    pub fn unlinked_callers(&self, node: Node) -> impl Iterator<Item = Node> {
        self.symbol(node).and_then(|it| self.unlinked.get(&it.name)).into_iter().flatten().copied()
    }

    /// Every call in a file, however often a pair repeats, with the name that it is written by.
    pub fn calls_in(&self, file: usize) -> impl Iterator<Item = (&str, Call)> {
        let from = self.references.partition_point(|it| it.file < file);
        self.references[from..].iter().take_while(move |it| it.file == file).map(move |it| {
            let site = &self.files[file].sites[it.site];
            let from = Node { file, symbol: site.owner };
            (&*site.name, Call { from, to: it.to, line: site.line, certainty: it.certainty })
        })
    }

    /// Every name that is called or handed on in `node`, whether or not it could be linked.
    pub fn names_in(&self, node: Node) -> impl Iterator<Item = &str> {
        let digest = &self.files[node.file];
        let is_within =
            move |owner| node.symbol.is_none_or(|it| digest.scopes(owner).any(|scope| scope == it));
        digest.sites.iter().filter(move |it| is_within(it.owner)).map(|it| &*it.name)
    }

    pub fn imports_of(&self, file: usize) -> &[Import] {
        let end = |file| self.imports.partition_point(|it| it.from < file);
        &self.imports[end(file)..end(file + 1)]
    }

    pub fn symbol(&self, node: Node) -> Option<&Symbol> {
        self.files.get(node.file)?.symbols.get(node.symbol?)
    }

    pub fn file(&self, path: &str) -> Option<usize> {
        paths::find(&self.files, path)
    }

    /// Whether every edge and entry point ends at something that exists, on lines that its file has.
    pub fn is_sound(&self) -> bool {
        let exists = |node: Node| {
            node.file < self.files.len() && node.symbol.is_none_or(|_| self.symbol(node).is_some())
        };
        let has_line = |file: usize, line| {
            self.files.get(file).is_some_and(|it| (1..=it.lines).contains(&line))
        };
        let symbols = self
            .files
            .iter()
            .enumerate()
            .flat_map(|(at, file)| file.symbols.iter().map(move |it| (at, it)));
        symbols.into_iter().all(|(file, it)| {
            it.first_line <= it.last_line
                && has_line(file, it.first_line)
                && has_line(file, it.last_line)
        }) && self.imports.iter().all(|it| {
            it.to < self.files.len() && it.line.is_none_or(|line| has_line(it.from, line))
        }) && self
            .calls
            .iter()
            .all(|it| exists(it.from) && exists(it.to) && has_line(it.from.file, it.line))
            && self.entries.iter().all(|it| exists(it.node))
    }
}
