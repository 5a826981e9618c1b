//! A project's code as a graph: what imports what, what calls what, and where it starts.
//!
//! Each file becomes a [`Digest`] by itself, so a change redoes one file. [`Index::of`] then links
//! them by each language's rules. It reads no file, runs nothing, and never passes a guess off as
//! resolved.

mod calls;
mod digest;
mod entries;
mod impact;
mod imports;
mod names;
mod paths;
mod read;

use serde::Serialize;

pub use digest::{Digest, EntryKind, Kind, Symbol};
pub use imports::{is_legible, is_manifest};

/// Files are sorted by path, and known by their places in that order.
#[derive(Debug, Default)]
pub struct Index {
    pub files: Vec<Digest>,
    pub imports: Vec<Import>,
    pub calls: Vec<Call>,
    pub entries: Vec<Entry>,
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
    /// `manifests` are the paths and texts of the files that [`is_manifest`] names.
    pub fn of(mut files: Vec<Digest>, manifests: &[(String, String)]) -> Self {
        files.sort_by(|a, b| a.path.cmp(&b.path));
        let modules = imports::Modules::new(&files, manifests);
        let names = names::Names::new(&files, &modules);
        let (imports, (calls, references)) = (names.imports(), calls::link(&names));
        let entries = entries::link(&names, &modules);
        Self { files, imports, calls, entries, references }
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
