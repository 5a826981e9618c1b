//! Each call, linked to what it runs.

use std::collections::{BTreeMap, BTreeSet};

use learntrace_base::Role;
use learntrace_syntax::{Sharing, Site, paths::nearest};

use crate::{
    Call, Certainty, Kind, Node, Reference, Symbol,
    names::{Meaning, Names, Value},
};

/// With more methods of one name than this, the name says nothing.
const MOST_GUESSES: usize = 3;

#[derive(Default)]
pub struct Linked {
    pub calls: Vec<Call>,
    /// Every place where a call is written.
    pub references: Vec<Reference>,
    /// By a name that the project defines, where it is called on something unknown.
    pub unlinked: BTreeMap<String, BTreeSet<Node>>,
}

pub fn link(names: &Names) -> Linked {
    let mut linked = Linked::default();
    for (file, digest) in names.files.iter().enumerate() {
        for (at, site) in digest.sites.iter().enumerate() {
            let from = Node { file, symbol: site.owner };
            let (sure, possible) = match site.arguments {
                Some(_) => targets(names, from, site),
                None => (Vec::new(), handed_on(names, from, site)),
            };
            let [sure, possible] = [sure, possible].map(|it| fitting(names, it, site));
            if sure.is_empty() && is_unknown(names, from, site) {
                linked.unlinked.entry(site.name.clone()).or_default().insert(from);
            }
            let is_sure = matches!(sure[..], [only] if !names.is_linked_blindly(file, only));
            let certainty = if is_sure { Certainty::Resolved } else { Certainty::Possible };
            let only = only_implementation(names, &sure, &possible).filter(|_| is_sure);
            let of_other =
                |to| if Some(to) == only { Certainty::Resolved } else { Certainty::Possible };
            let all = sure
                .iter()
                .map(|to| (*to, certainty))
                .chain(possible.iter().map(|to| (*to, of_other(*to))));
            for (to, certainty) in all {
                linked.calls.push(Call { from, to, line: site.line, certainty });
                linked.references.push(Reference { file, site: at, to, certainty });
            }
        }
    }
    linked
}

/// The one method outside tests that gives a body to a method without one.
fn only_implementation(names: &Names, declared: &[Node], overrides: &[Node]) -> Option<Node> {
    let has_body = |it: &Node| names.symbol(*it).is_some_and(|it| !it.is_abstract);
    let is_product = |it: &Node| Role::of(&names.files[it.file].path) != Role::Test;
    let mut bodies = overrides.iter().copied().filter(|it| has_body(it) && is_product(it));
    bodies.next().filter(|_| bodies.next().is_none() && !declared.iter().any(has_body))
}

/// Whether a call may run a function of the project, though nothing says which.
fn is_unknown<'a>(names: &Names<'a>, from: Node, site: &'a Site) -> bool {
    let is_foreign = || match site.receiver.as_deref() {
        Some([]) => names.look_up(from, &site.name) == Some(Meaning::Foreign),
        Some(receiver) => names.value(from, receiver) == Some(Value::Named(Meaning::Foreign)),
        None => false,
    };
    site.arguments.is_some() && !names.namesakes(from.file, &site.name).is_empty() && !is_foreign()
}

/// What the name means there, and what else it may run.
fn targets<'a>(names: &Names<'a>, from: Node, site: &'a Site) -> (Vec<Node>, Vec<Node>) {
    let (name, rules) = (&*site.name, names.rules(from));
    let only = |meaning: Option<Meaning>| {
        // Rust keeps modules and functions apart, so `pub use job::job` gives one name to both.
        let meaning = match meaning {
            Some(module @ Meaning::Module(_))
                if rules.sharing == Sharing::Tree && site.arguments.is_some() =>
            {
                names.member(&module, name)
            }
            other => other,
        };
        (meaning.map(|it| callable(names, it)).unwrap_or_default(), Vec::new())
    };
    let value = match site.receiver.as_deref() {
        Some([]) => {
            let is_hidden = rules.variables_hide_functions && names.is_variable(from, name);
            return match names.implicit(from, name) {
                Some((class, methods)) => (methods, names.overrides(class, name)),
                None if is_hidden => Default::default(),
                None => only(names.path(from, name)),
            };
        }
        Some(receiver) => names.value(from, receiver),
        None => None,
    };
    match value {
        Some(Value::Named(holder)) => only(names.member(&holder, name)),
        Some(Value::Base(class)) => (names.methods(&names.lineage(class)[1..], name), Vec::new()),
        Some(Value::Instance(class)) => {
            match (names.methods(&names.lineage(class), name), names.overrides(class, name)) {
                (own, _) if own.is_empty() && rules.has_unlisted_methods => {
                    (own, guesses(names, from, name))
                }
                // TypeScript's interfaces have no methods in an outline.
                (own, overrides)
                    if own.is_empty()
                        && overrides.len() == 1
                        && names.symbol(class).is_some_and(|it| it.bases.is_empty()) =>
                {
                    (overrides, own)
                }
                found => found,
            }
        }
        None if site.is_path
            && site.receiver.iter().flatten().all(|it| it.starts_with(char::is_lowercase)) =>
        {
            Default::default()
        }
        None => (Vec::new(), guesses(names, from, name)),
    }
}

/// No class, since one that is handed on is seldom made, and no guess by name alone.
fn handed_on<'a>(names: &Names<'a>, from: Node, site: &'a Site) -> Vec<Node> {
    let is_function = |it: &Node| {
        let is_constructor =
            |it: &Symbol| names.rules(from).is_constructor(&it.name, it.class.as_deref());
        names.symbol(*it).is_some_and(|it| {
            matches!(it.kind, Kind::Function | Kind::Method) && !is_constructor(it)
        })
    };
    targets(names, from, site).0.into_iter().filter(|it| *it != from).filter(is_function).collect()
}

/// Calling a class runs its constructor, where it has one.
pub fn callable(names: &Names, meaning: Meaning) -> Vec<Node> {
    let found = match meaning {
        Meaning::Symbols(found) => found,
        // `const f = require("./f")`.
        module @ Meaning::Module(_)
            if let Some(Meaning::Symbols(found)) = names.member(&module, "default") =>
        {
            found
        }
        _ => Vec::new(),
    };
    let run = |node: Node| match names.symbol(node) {
        Some(class) if class.kind == Kind::Class => {
            let constructors = [names.rules(node).constructor, &class.name]
                .into_iter()
                .flat_map(|it| names.methods(&[node], it));
            Some(constructors.collect::<Vec<_>>()).filter(|it| !it.is_empty()).unwrap_or(vec![node])
        }
        Some(symbol) if symbol.kind == Kind::Module => Vec::new(),
        _ => vec![node],
    };
    found.into_iter().flat_map(run).collect()
}

/// Overloads are told apart by how many arguments they take.
fn fitting(names: &Names, mut found: Vec<Node>, site: &Site) -> Vec<Node> {
    found.retain(|node| {
        let method = names
            .symbol(*node)
            .filter(|it| it.kind == Kind::Method && names.rules(*node).overloads_by_count);
        method.is_none_or(|it| {
            it.parameters.zip(site.arguments).is_none_or(|(takes, given)| takes == given)
        })
    });
    found
}

/// For a receiver of unknown type: the few methods of that name, nearest first.
fn guesses<'a>(names: &Names<'a>, from: Node, name: &'a str) -> Vec<Node> {
    let is_method =
        |it: &Node| names.symbol(*it).is_some_and(|it| it.kind == Kind::Method && !it.is_test);
    let methods: Vec<_> =
        names.namesakes(from.file, name).iter().copied().filter(is_method).take(256).collect();
    let methods = if methods.len() > MOST_GUESSES {
        nearest(&names.files[from.file].path, &methods, |it| &names.files[it.file].path)
    } else {
        methods
    };
    let are_few = methods.len() <= MOST_GUESSES;
    methods.into_iter().filter(|it| are_few && names.can_reach(from.file, it.file)).collect()
}
