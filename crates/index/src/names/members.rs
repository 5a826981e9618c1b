//! What classes and modules hold, through inheritance.

use std::collections::HashMap;

use learntrace_syntax::Sharing;

use super::{Meaning, Names};
use crate::{Kind, Node};

/// A larger family of classes is followed no further.
const MOST_RELATIVES: usize = 256;

#[derive(Default)]
pub(super) struct Members<'a> {
    /// By class and name.
    methods: HashMap<(Node, &'a str), Vec<Node>>,
    /// By file, object and name.
    of_objects: HashMap<(usize, &'a str, &'a str), Vec<Node>>,
    object_of: HashMap<Node, &'a str>,
    class_of: HashMap<Node, Node>,
    bases: HashMap<Node, Vec<Node>>,
    heirs: HashMap<Node, Vec<Node>>,
}

impl<'a> Members<'a> {
    pub fn new(names: &Names<'a>) -> Self {
        let mut members = Self::default();
        for (file, digest) in names.files.iter().enumerate() {
            for (object, functions) in &digest.objects {
                for at in functions {
                    let (node, name) =
                        (Node { file, symbol: Some(*at) }, &digest.symbols[*at].name);
                    members.of_objects.entry((file, object, name)).or_default().push(node);
                    members.object_of.insert(node, object);
                }
            }
            for (at, symbol) in digest.symbols.iter().enumerate() {
                let (node, around) =
                    (Node { file, symbol: Some(at) }, Node { file, symbol: symbol.parent });
                let class = match symbol.kind {
                    Kind::Class => Some(node),
                    Kind::Extension => names.class_named(around, &symbol.name.replace("::", ".")),
                    Kind::Method
                        if names.symbol(around).is_some_and(|it| it.kind == Kind::Class) =>
                    {
                        Some(around)
                    }
                    Kind::Method => {
                        symbol.class.as_ref().and_then(|it| names.class_named(around, it))
                    }
                    _ => None,
                };
                let Some(class) = class else { continue };
                members.class_of.insert(node, class);
                if symbol.kind == Kind::Method {
                    members.methods.entry((class, &symbol.name)).or_default().push(node);
                }
                for base in symbol.bases.iter().filter_map(|it| names.class_named(around, it)) {
                    members.bases.entry(class).or_default().push(base);
                    members.heirs.entry(base).or_default().push(class);
                }
            }
        }
        members
    }
}

/// `class` and then its relatives in one direction, nearest first.
fn relatives(class: Node, links: &HashMap<Node, Vec<Node>>) -> Vec<Node> {
    let (mut found, mut next) = (vec![class], 0);
    while next < found.len() && found.len() < MOST_RELATIVES {
        let more: Vec<_> = links
            .get(&found[next])
            .into_iter()
            .flatten()
            .filter(|it| !found.contains(it))
            .copied()
            .collect();
        found.extend(more);
        next += 1;
    }
    found
}

impl Names<'_> {
    /// The classes around `node`, innermost first.
    pub fn classes_around(&self, node: Node) -> impl Iterator<Item = Node> {
        let scopes = self.files[node.file].scopes(node.symbol);
        scopes.filter_map(move |it| {
            self.members.class_of.get(&Node { symbol: Some(it), ..node }).copied()
        })
    }

    /// What `this` is in a function of an object. A component's hooks and watchers share the component.
    pub fn object_around(&self, node: Node) -> Option<Meaning> {
        let outermost = self.files[node.file].scopes(node.symbol).last();
        let object = self.members.object_of.get(&Node { symbol: outermost, ..node })?;
        self.object(node.file, if object.starts_with("default.") { "default" } else { object })
    }

    /// `class`, and then what it inherits from.
    pub fn lineage(&self, class: Node) -> Vec<Node> {
        relatives(class, &self.members.bases)
    }

    /// The methods called `name`: the class's own, and then inherited ones.
    pub fn methods(&self, lineage: &[Node], name: &str) -> Vec<Node> {
        let mut found: Vec<Node> = Vec::new();
        for own in lineage.iter().filter_map(|class| self.members.methods.get(&(*class, name))) {
            let count = |it: &Node| self.symbol(*it).map(|it| it.parameters);
            let is_new = |it: &&Node| {
                self.rules(**it).overloads_by_count
                    && found.iter().all(|known| count(known) != count(it))
            };
            let more: Vec<_> =
                own.iter().filter(|it| found.is_empty() || is_new(it)).copied().collect();
            found.extend(more);
        }
        found
    }

    /// The methods that a subclass would run instead.
    pub fn overrides(&self, class: Node, name: &str) -> Vec<Node> {
        let heirs = relatives(class, &self.members.heirs).into_iter().skip(1);
        heirs
            .filter_map(|heir| self.members.methods.get(&(heir, name)))
            .flatten()
            .copied()
            .collect()
    }

    pub fn member(&self, of: &Meaning, name: &str) -> Option<Meaning> {
        match of {
            Meaning::Foreign => Some(Meaning::Foreign),
            Meaning::Module(files) => match self.files[*files.first()?].rules().sharing {
                Sharing::Folders => self.among(files, name),
                _ if let Some(child) = self.modules.of(files[0]).child(files[0], name) => {
                    Some(Meaning::Module(vec![child]))
                }
                // In CommonJS, the object that a module exports is the module.
                _ => self.offered(files[0], name).or_else(|| {
                    let exported =
                        (name != "default").then(|| self.offered(files[0], "default"))?;
                    self.member(&exported.filter(|it| matches!(it, Meaning::Object(..)))?, name)
                }),
            },
            Meaning::Object(file, object) => {
                match self.members.of_objects.get(&(*file, object, name)) {
                    Some(found) => Some(Meaning::Symbols(found.clone())),
                    None => self.object(*file, &format!("{object}.{name}")),
                }
            }
            Meaning::Symbols(holders) => holders.iter().find_map(|holder| {
                let lineage = self.lineage(*holder);
                let methods = Some(self.methods(&lineage, name)).filter(|it| !it.is_empty());
                methods
                    .map(Meaning::Symbols)
                    .or_else(|| lineage.iter().find_map(|it| self.inside(*it, name)))
            }),
        }
    }

    /// By a dotted name, from inside `from`.
    pub fn path(&self, from: Node, path: &str) -> Option<Meaning> {
        if self.rules(from).has_dots_in_names {
            return self.look_up(from, path);
        }
        let mut names = path.split('.');
        let first = names.next()?;
        let head = match first {
            "Self" => self.classes_around(from).next().map(|it| Meaning::Symbols(vec![it])),
            _ => self.look_up(from, first),
        };
        head.and_then(|head| names.try_fold(head, |holder, name| self.member(&holder, name)))
    }

    pub fn class_named(&self, from: Node, path: &str) -> Option<Node> {
        let Meaning::Symbols(found) = self.path(from, path)? else { return None };
        let classes: Vec<_> = found
            .into_iter()
            .filter(|it| self.symbol(*it).is_some_and(|it| it.kind == Kind::Class))
            .collect();
        classes.first().copied().filter(|_| classes.len() == 1)
    }
}
