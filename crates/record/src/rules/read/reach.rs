//! The code that a test exercises: what it calls in the index, directly or not.

use foldhash::{HashMap, HashSet};
use learntrace_base::{Role, file_name};
use learntrace_index::{EntryKind, Node};
use learntrace_logs::Test;
use learntrace_syntax::{DefinitionKind, TokenKind};

use super::{Code, Version, stem};

const MOST_STEPS: usize = 3;

/// Paths are cut to file names, so that a file is still known after it has moved.
#[derive(Default)]
pub struct Reach {
    /// For a file's name and a qualified name in it, how many calls away from the test it is.
    functions: HashMap<(String, String), usize>,
    files: HashSet<String>,
    names: HashSet<String>,
}

impl Reach {
    /// `None` when the test's source is not in `code`.
    pub fn of(test: &Test, code: &Code) -> Option<Self> {
        let (home, mut front) = home_of(test, code)?;
        let (index, mut reach) = (&code.index, Self::default());
        let imported = index.imports_of(home).iter().map(|it| it.to);
        reach
            .files
            .extend(imported.chain([home]).map(|it| file_name(&code.versions[it].path).to_owned()));
        if front.is_empty() {
            // With no grammar, a test reaches the files that its own file mentions.
            let mentioned = code.versions[home].text.as_str();
            let files = code
                .versions
                .iter()
                .enumerate()
                .filter(|(at, it)| *at == home || mentioned.contains(stem(&it.path)));
            let place = |(at, it): (usize, &std::rc::Rc<Version>)| {
                ((file_name(&it.path).to_owned(), String::new()), usize::from(at != home))
            };
            reach.functions.extend(files.filter(|it| it.1.outline.language.is_none()).map(place));
        }
        for steps in 0..=MOST_STEPS {
            front.retain(|node| reach.add(*node, steps, code));
            let called = front.iter().flat_map(|node| {
                index.calls_in(node.file).map(|it| it.1).filter(|it| it.from == *node)
            });
            let requested =
                front.iter().filter(|_| steps == 0).flat_map(|node| requested(*node, code));
            front = called.map(|it| it.to).chain(requested).collect();
        }
        Some(reach)
    }

    /// 0 for the test itself.
    pub fn steps_to(&self, path: &str, qualified: &str) -> Option<usize> {
        self.functions.get(&(file_name(path).to_owned(), qualified.to_owned())).copied()
    }

    /// Whether something on the way uses a constant or field of this file.
    pub fn uses(&self, path: &str, name: &str) -> bool {
        self.files.contains(file_name(path)) && self.names.contains(name)
    }

    /// Whether it is new.
    fn add(&mut self, node: Node, steps: usize, code: &Code) -> bool {
        let version = &code.versions[node.file];
        let Some(part) = node.symbol.map(|it| version.part(it)) else { return false };
        let place = (file_name(&version.path).to_owned(), part.qualified().to_owned());
        let is_new = !self.functions.contains_key(&place);
        if is_new {
            self.names.extend(part.names().into_iter().map(str::to_owned));
            self.files.insert(place.0.clone());
            self.functions.insert(place, steps);
        }
        is_new
    }
}

/// The file with the test, and its definitions there. Files that the log names come first.
fn home_of(test: &Test, code: &Code) -> Option<(usize, Vec<Node>)> {
    let failed_in = test.failure.as_ref().and_then(|it| it.file.as_deref()).unwrap_or_default();
    let hints: HashSet<_> = pieces(&test.name).chain(pieces(failed_in)).collect();
    let homes = code.versions.iter().enumerate().filter_map(|(file, version)| {
        let is_test_file = Role::of(&version.path) == Role::Test;
        let named = version.outline.definitions.iter().enumerate().filter(|(_, it)| {
            let is_test = it.kind == DefinitionKind::Test;
            // Go reports a subtest under its parent's name.
            (is_test || is_test_file && it.kind.is_callable()) && it.name == test.leaf
                || is_test && test.name.split('/').next() == Some(&it.name)
        });
        let nodes = Vec::from_iter(named.map(|it| Node { file, symbol: Some(it.0) }));
        let is_unparsed =
            is_test_file && version.outline.language.is_none() && version.text.contains(&test.leaf);
        (is_unparsed || !nodes.is_empty()).then_some((file, nodes))
    });
    homes.min_by_key(|(file, _)| {
        let path = &code.versions[*file].path;
        (!hints.contains(stem(path)), pieces(path).filter(|it| !hints.contains(it)).count())
    })
}

/// The handlers of the routes that a test names.
fn requested(test: Node, code: &Code) -> Vec<Node> {
    let statements =
        test.symbol.into_iter().flat_map(|it| code.versions[test.file].part(it).statements());
    let urls: HashSet<_> =
        statements.flat_map(|it| it.snippet().of_kind(TokenKind::Text)).filter_map(route).collect();
    let routes = code.index.entries.iter().filter(|it| it.kind == EntryKind::Route);
    routes
        .filter(|it| route(&it.label).is_some_and(|it| urls.contains(it)))
        .map(|it| it.node)
        .collect()
}

fn pieces(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| !letter.is_alphanumeric() && !"_-".contains(letter))
}

/// The first step of a URL's path, by which a test's request finds its handler.
fn route(text: &str) -> Option<&str> {
    let (before, path) = text.split_once('/')?;
    let is_start = before.is_empty() || before.ends_with(['"', '\'', '`', ' ']);
    pieces(path).next().filter(|step| !step.is_empty() && is_start)
}
