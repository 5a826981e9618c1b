//! A survey set out as spots: one tree of folders, files and definitions, with calls between them.

use std::collections::{BTreeSet, HashMap};

use learntrace_base::{Order, Role, SpotId, file_name, set_of};
use learntrace_index::{Certainty, Digest, Entry, Kind, Node, Symbol};
use learntrace_protocol::{Mention, SpotKind, spot_id};

use crate::{Survey, definition_ids, naming::is_level};

/// A place in [`Atlas::items`]. It means nothing to another atlas.
pub type Spot = usize;
pub(crate) const PROJECT: Spot = 0;

pub struct Atlas {
    pub survey: Survey,
    pub(crate) items: Vec<Item>,
    /// The spot of each indexed file. Those of its symbols follow it.
    files: Vec<Spot>,
    ids: HashMap<SpotId, Spot>,
    /// Files and folders by their names.
    pub(crate) namesakes: HashMap<String, Vec<Spot>>,
}

pub(crate) struct Item {
    pub id: SpotId,
    pub what: What,
    pub parent: Spot,
    pub children: Vec<Spot>,
    pub callees: Vec<Edge>,
    pub callers: Vec<Edge>,
    /// It is a test, or lies among tests.
    pub is_test: bool,
    /// The entry points that it is, and how many spots in it are one.
    pub entries: Vec<usize>,
    pub entries_within: usize,
}

pub(crate) enum What {
    Folder(String),
    /// A place in [`Survey::others`].
    Other(usize),
    Code(Node),
}

#[derive(Clone, Copy)]
pub struct Edge {
    pub spot: Spot,
    pub line: u32,
    pub is_possible: bool,
}

impl Atlas {
    pub fn of(survey: Survey) -> Self {
        let mut atlas = Self {
            survey: Survey::default(),
            items: Vec::new(),
            files: Vec::new(),
            ids: HashMap::new(),
            namesakes: HashMap::new(),
        };
        atlas.add("".into(), What::Folder(String::new()), false);
        for (file, digest) in survey.index.files.iter().enumerate() {
            atlas.add_code(file, digest);
        }
        for (at, path) in survey.others.iter().enumerate() {
            atlas.add_path(path, What::Other(at));
        }
        for call in &survey.index.calls {
            let (from, to) = (atlas.spot_of(call.from), atlas.spot_of(call.to));
            let edge = |spot| Edge {
                spot,
                line: call.line,
                is_possible: call.certainty == Certainty::Possible,
            };
            atlas.items[from].callees.push(edge(to));
            atlas.items[to].callers.push(edge(from));
        }
        atlas.items.iter_mut().for_each(|it| it.callees.order_by_key(|edge| edge.line));
        for (at, entry) in survey.index.entries.iter().enumerate() {
            let spot = atlas.spot_of(entry.node);
            if atlas.items[spot].entries.is_empty() {
                for around in atlas.upwards(spot).collect::<Vec<_>>() {
                    atlas.items[around].entries_within += 1;
                }
            }
            atlas.items[spot].entries.push(at);
        }
        Self { survey, ..atlas }
    }

    fn add(&mut self, id: SpotId, what: What, is_test: bool) -> Spot {
        self.ids.insert(id.clone(), self.items.len());
        let (children, callees, callers, entries) = Default::default();
        self.items.push(Item {
            id,
            what,
            parent: PROJECT,
            children,
            callees,
            callers,
            is_test,
            entries,
            entries_within: 0,
        });
        self.items.len() - 1
    }

    /// With the folders above it.
    fn add_path(&mut self, path: &str, what: What) -> Spot {
        let mut parent = PROJECT;
        for folder in path.match_indices('/').map(|(end, _)| &path[..end]) {
            let id = spot_id(folder, "");
            parent = self.spot(&id).unwrap_or_else(|| {
                let spot = self.add(id, What::Folder(folder.to_owned()), false);
                self.namesakes.entry(file_name(folder).to_owned()).or_default().push(spot);
                self.adopt(parent, spot)
            });
        }
        let spot = self.add(spot_id(path, ""), what, Role::of(path) == Role::Test);
        self.namesakes.entry(file_name(path).to_owned()).or_default().push(spot);
        self.adopt(parent, spot)
    }

    fn adopt(&mut self, parent: Spot, child: Spot) -> Spot {
        self.items[child].parent = parent;
        self.items[parent].children.push(child);
        child
    }

    /// A method goes under its class.
    fn add_code(&mut self, file: usize, digest: &Digest) {
        let top = self.add_path(&digest.path, What::Code(Node { file, symbol: None }));
        self.files.push(top);
        let classes = digest
            .symbols
            .iter()
            .enumerate()
            .filter(|(_, it)| it.kind == Kind::Class && it.parent.is_none());
        let classes: HashMap<_, _> = classes.map(|(at, it)| (&it.name, at)).collect();
        let mut parents = Vec::new();
        for (at, (symbol, id)) in digest.symbols.iter().zip(definition_ids(digest)).enumerate() {
            let is_test = symbol.is_test
                || symbol.kind == Kind::Module && symbol.name == "tests"
                || self.items[symbol.parent.map_or(top, |it| top + 1 + it)].is_test;
            self.add(id, What::Code(Node { file, symbol: Some(at) }), is_test);
            let mut around = std::iter::successors(symbol.parent, |it| digest.symbols[*it].parent);
            let level = around.find(|it| is_level(&digest.symbols[*it]));
            parents.push(
                level.or_else(|| {
                    classes.get(symbol.class.as_ref()?).copied().filter(|it| *it != at)
                }),
            );
        }
        for (at, (symbol, parent)) in digest.symbols.iter().zip(parents).enumerate() {
            let parent = parent.map_or(top, |it| top + 1 + it);
            if is_level(symbol) {
                self.adopt(parent, top + 1 + at);
            } else {
                self.items[top + 1 + at].parent = parent;
            }
        }
    }

    pub fn spot(&self, id: &SpotId) -> Option<Spot> {
        self.ids.get(id).copied()
    }

    pub fn spot_at(&self, path: &str) -> Option<Spot> {
        self.spot(&spot_id(path, ""))
    }

    pub fn spot_of(&self, node: Node) -> Spot {
        self.files[node.file] + node.symbol.map_or(0, |it| it + 1)
    }

    pub(crate) fn file_spot(&self, file: usize) -> Spot {
        self.files[file]
    }

    pub fn node(&self, spot: Spot) -> Option<Node> {
        if let What::Code(node) = self.items[spot].what { Some(node) } else { None }
    }

    pub fn digest(&self, spot: Spot) -> Option<&Digest> {
        Some(&self.survey.index.files[self.node(spot)?.file])
    }

    pub fn symbol(&self, spot: Spot) -> Option<&Symbol> {
        self.survey.index.symbol(self.node(spot)?)
    }

    /// A definition's first and last line.
    pub fn lines(&self, spot: Spot) -> Option<(u32, u32)> {
        self.symbol(spot).map(|it| (it.first_line, it.last_line))
    }

    pub(crate) fn entries(&self, spot: Spot) -> impl Iterator<Item = &Entry> {
        self.items[spot].entries.iter().map(|at| &self.survey.index.entries[*at])
    }

    pub fn id(&self, spot: Spot) -> &SpotId {
        &self.items[spot].id
    }

    /// In the order of the calls.
    pub fn callees(&self, spot: Spot) -> &[Edge] {
        &self.items[spot].callees
    }

    pub fn callers(&self, spot: Spot) -> &[Edge] {
        &self.items[spot].callers
    }

    /// Without the calls that are only possible.
    pub fn sure_callees(&self, spot: Spot) -> impl Iterator<Item = Edge> {
        self.callees(spot).iter().copied().filter(|it| !it.is_possible)
    }

    pub fn sure_callers(&self, spot: Spot) -> impl Iterator<Item = Edge> {
        self.callers(spot).iter().copied().filter(|it| !it.is_possible)
    }

    /// `spot`, and all that calls of any kind lead to. `None` where that is more than `most`.
    pub fn reached(&self, spot: Spot, most: usize) -> Option<BTreeSet<Spot>> {
        closure(vec![spot], most, |it| self.callees(it).iter().map(|it| it.spot))
    }

    /// `spot` with its parts, and all that could come to run them, by calls of any kind or by a name alone.
    pub fn suspects(&self, spot: Spot, most: usize) -> Option<BTreeSet<Spot>> {
        let callers =
            |it| self.callers(it).iter().map(|it| it.spot).chain(self.unlinked_callers(it));
        closure(self.within(spot), most, callers)
    }

    pub(crate) fn unlinked_callers(&self, spot: Spot) -> impl Iterator<Item = Spot> {
        let callers =
            self.node(spot).into_iter().flat_map(|it| self.survey.index.unlinked_callers(it));
        callers.map(|it| self.spot_of(it))
    }

    pub fn is_constructor(&self, spot: Spot) -> bool {
        let defined = self.digest(spot).zip(self.symbol(spot));
        defined.is_some_and(|(file, it)| file.rules().is_constructor(&it.name, it.class.as_deref()))
    }

    pub fn children(&self, spot: Spot) -> &[Spot] {
        &self.items[spot].children
    }

    /// Whether it is a test, or lies among tests.
    pub fn is_test(&self, spot: Spot) -> bool {
        self.items[spot].is_test
    }

    pub fn path(&self, spot: Spot) -> &str {
        match &self.items[spot].what {
            What::Folder(path) => path,
            What::Other(at) => &self.survey.others[*at],
            What::Code(node) => &self.survey.index.files[node.file].path,
        }
    }

    pub fn kind(&self, spot: Spot) -> SpotKind {
        match (&self.items[spot].what, self.symbol(spot).map(|it| it.kind)) {
            (What::Folder(_), _) => SpotKind::Folder,
            (_, None) => SpotKind::File,
            (_, Some(Kind::Function | Kind::Method)) => SpotKind::Function,
            _ => SpotKind::Class,
        }
    }

    pub fn mention(&self, spot: Spot, note: String) -> Mention {
        let (name, path) = (self.name(spot), self.path(spot).to_owned());
        Mention {
            spot: self.items[spot].id.clone(),
            kind: self.kind(spot),
            name,
            path,
            note,
            is_possible: false,
        }
    }

    /// `spot`, and what it lies in, up to the project.
    pub fn upwards(&self, spot: Spot) -> impl Iterator<Item = Spot> {
        std::iter::successors(Some(spot), |it| (*it != PROJECT).then(|| self.items[*it].parent))
    }

    pub fn is_within(&self, spot: Spot, outer: Spot) -> bool {
        self.upwards(spot).any(|it| it == outer)
    }

    /// `spot`, and all that lies in it, in order.
    pub fn within(&self, spot: Spot) -> Vec<Spot> {
        let (mut found, mut waiting) = (Vec::new(), vec![spot]);
        while let Some(next) = waiting.pop() {
            found.push(next);
            waiting.extend(self.items[next].children.iter().rev());
        }
        found
    }

    /// The file itself, or the files below a folder.
    pub fn files_within(&self, spot: Spot) -> Vec<Spot> {
        match self.kind(spot) {
            SpotKind::Folder => {
                self.items[spot].children.iter().flat_map(|it| self.files_within(*it)).collect()
            }
            _ => vec![self.node(spot).map_or(spot, |it| self.file_spot(it.file))],
        }
    }
}

/// `waiting`, and all that `next` leads to from there. `None` where that is more than `most`.
fn closure<I: Iterator<Item = Spot>>(
    mut waiting: Vec<Spot>,
    most: usize,
    next: impl Fn(Spot) -> I,
) -> Option<BTreeSet<Spot>> {
    let mut found = set_of(waiting.iter().copied());
    while let Some(spot) = waiting.pop() {
        waiting.extend(next(spot).filter(|it| found.insert(*it)));
        (found.len() <= most).then_some(())?;
    }
    Some(found)
}
