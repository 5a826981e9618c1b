//! What the index keeps of one file. It holds names, lines and the first sentence of comments, and
//! none of the code.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::{Language, Outliner, Rules, read::Tokens};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Digest {
    pub path: String,
    /// `None` for a file that has no outline.
    pub language: Option<Language>,
    pub lines: u32,
    pub is_broken: bool,
    /// The first sentence of the comment that opens it, redacted.
    pub remark: Option<String>,
    pub symbols: Vec<Symbol>,
    /// Or its namespace.
    pub package: String,
    pub uses: Vec<Use>,
    pub sites: Vec<Site>,
    /// By the symbol that declares it and its name, a variable's type, if its declarations agree on one.
    #[serde(with = "pairs")]
    pub variables: BTreeMap<(Option<usize>, String), Option<String>>,
    /// The names that it may take from other files without importing them.
    pub mentions: BTreeSet<String>,
    /// The name after JavaScript's `export default` or `module.exports =`.
    pub default_export: Option<String>,
    pub starts: Vec<Start>,
    /// The functions of each object at the top of a script, by its dotted name or as `default`.
    #[serde(default)]
    pub objects: BTreeMap<String, Vec<usize>>,
    #[serde(default)]
    pub events: Vec<Event>,
    /// The components that a Vue template shows, each with its first line.
    #[serde(default)]
    pub components: BTreeMap<String, u32>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Symbol {
    /// Redacted, since a test's title can be any text.
    pub name: String,
    pub kind: Kind,
    pub is_test: bool,
    pub first_line: u32,
    pub last_line: u32,
    pub parent: Option<usize>,
    /// The class that a method belongs to, even where it is written outside it.
    pub class: Option<String>,
    /// The first sentence of its comment or docstring, redacted.
    pub remark: Option<String>,
    /// `None` where it takes any number.
    pub parameters: Option<usize>,
    pub bases: Vec<String>,
    pub returns: Option<String>,
    /// No other file can name it, as with C's `static`.
    pub is_private: bool,
    /// A method without a body.
    #[serde(default)]
    pub is_abstract: bool,
    /// Its name is a test's title or an object's key, so that name alone never means it.
    #[serde(default)]
    pub is_out_of_scope: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    Function,
    Method,
    /// Also a struct, an enum, an interface or a trait.
    Class,
    /// A namespace, an inline module or a group of tests.
    Module,
    /// Rust's `impl`, or an `extension`.
    Extension,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum EntryKind {
    Main,
    Route,
    Command,
    /// A framework calls it, as Unity does `Update`.
    LifeCycle,
}

/// One imported module, as written.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Use {
    pub module: String,
    pub binding: Binding,
    pub line: u32,
    /// The inline Rust modules around it.
    pub within: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Binding {
    /// The module itself, under this name. In Go an empty name is its package's.
    Module(String),
    Name {
        name: String,
        local: String,
    },
    All,
    Nothing,
    /// Rust's `mod x;`, with any `#[path]`.
    Declaration(Option<String>),
}

/// A call as written, or a name that is handed on.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Site {
    pub name: String,
    /// `a.b().c(…)` has `a` and `b()`. `None` where it is any other expression.
    pub receiver: Option<Vec<String>>,
    /// The receiver is a path such as `a::b`, so it is no object.
    pub is_path: bool,
    /// `None` where it is not called.
    pub arguments: Option<usize>,
    pub owner: Option<usize>,
    pub line: u32,
}

/// An event in a template or in JSX, with one function that it names.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Event {
    /// In lower case, such as `click`.
    pub name: String,
    /// The words on its button, redacted. Empty where it has none.
    pub label: String,
    /// A dotted name.
    pub handler: Vec<String>,
    pub line: u32,
}

impl Event {
    /// Whether a user presses something that has words on it.
    pub fn is_press(&self) -> bool {
        !self.label.is_empty() && ["click", "tap", "submit", "press"].contains(&&*self.name)
    }
}

/// An entry point, as written.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Start {
    pub kind: EntryKind,
    pub label: String,
    pub symbol: Option<usize>,
    /// A route whose handler is only named, by this path, from inside `symbol`.
    pub handler: Vec<String>,
}

impl Symbol {
    pub fn is_top_function(&self) -> bool {
        self.kind == Kind::Function && self.parent.is_none()
    }
}

impl Binding {
    pub(crate) fn named(name: &str, local: &str) -> Self {
        Self::Name { name: name.to_owned(), local: local.to_owned() }
    }
}

impl Digest {
    pub fn of(path: &str, text: &str, outliner: &mut Outliner) -> Self {
        crate::read::digest(path, text, &outliner.mended_outline(path, text))
    }

    /// For a caller that has parsed the file already.
    pub fn of_outline(path: &str, text: &str, outline: &crate::Outline) -> Self {
        crate::read::digest(path, text, outline)
    }

    /// For a file that was not read.
    pub fn unread(path: &str) -> Self {
        Self { path: path.to_owned(), ..Self::default() }
    }

    /// With its class, or the function around it: `Stack.push`.
    pub fn qualified(&self, symbol: &Symbol) -> String {
        let around = symbol.parent.and_then(|it| self.symbols.get(it)).map(|it| &it.name);
        symbol
            .class
            .as_ref()
            .or(around)
            // A route's closure is no member of what sets it up.
            .filter(|_| symbol.is_test || !crate::is_route_name(&symbol.name))
            .map_or(symbol.name.clone(), |outer| format!("{outer}.{}", symbol.name))
    }

    /// Whether every symbol that it refers to exists, and none lies within itself. One that was
    /// stored must pass this before it is linked.
    pub fn is_whole(&self) -> bool {
        let owners =
            self.sites.iter().map(|it| it.owner).chain(self.starts.iter().map(|it| it.symbol));
        owners
            .chain(self.variables.keys().map(|(owner, _)| *owner))
            .flatten()
            .chain(self.objects.values().flatten().copied())
            .all(|it| it < self.symbols.len())
            && self
                .symbols
                .iter()
                .enumerate()
                .all(|(at, it)| it.parent.is_none_or(|parent| parent < at))
    }

    pub fn rules(&self) -> &'static Rules {
        self.language.map_or(&Rules::USUAL, Language::rules)
    }

    /// The innermost symbol around a line.
    pub fn owner(&self, line: u32) -> Option<usize> {
        let last = self.symbols.partition_point(|it| it.first_line <= line).checked_sub(1);
        self.scopes(last).find(|it| self.symbols[*it].last_line >= line)
    }

    /// `owner` and the symbols around it, innermost first.
    pub fn scopes(&self, owner: Option<usize>) -> impl Iterator<Item = usize> {
        std::iter::successors(owner, |it| self.symbols[*it].parent)
    }

    pub(crate) fn mention_classes(&mut self, tokens: &Tokens) {
        let names = (0..tokens.count())
            .filter(|at| tokens.is_name(*at) && !tokens.is(at.wrapping_sub(1), "."));
        let classes =
            names.map(|at| tokens.written(at)).filter(|it| it.starts_with(char::is_uppercase));
        self.mentions.extend(classes.map(str::to_owned));
    }

    pub(crate) fn mention_calls(&mut self) {
        let bare = self.sites.iter().filter(|it| it.receiver.as_ref().is_some_and(Vec::is_empty));
        self.mentions.extend(bare.map(|it| it.name.clone()));
    }

    pub(crate) fn import(&mut self, line: u32, module: &str, binding: Binding) {
        self.uses.push(Use { module: module.to_owned(), binding, line, within: Vec::new() });
    }
}

/// A map as a list of pairs, since JSON's keys are texts.
mod pairs {
    use std::collections::BTreeMap;

    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    pub fn serialize<S: Serializer>(
        map: &BTreeMap<impl Serialize, impl Serialize>,
        to: S,
    ) -> Result<S::Ok, S::Error> {
        to.collect_seq(map)
    }

    pub fn deserialize<'a, D, K, V>(from: D) -> Result<BTreeMap<K, V>, D::Error>
    where
        D: Deserializer<'a>,
        K: Deserialize<'a> + Ord,
        V: Deserialize<'a>,
    {
        Vec::deserialize(from).map(BTreeMap::from_iter)
    }
}
