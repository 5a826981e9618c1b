//! State that outlives a call.

use learntrace_reading::{Doing, Statement, Target, among, first_few, name_words};
use learntrace_syntax::TokenKind;

use crate::{
    find::{
        Lead,
        function::Function,
        says::{Ask, Expect},
    },
    topic::Topic,
};

/// Laying out a window changes these, and keeps no rule between them.
const WIDGETS: &str = "panel pane frame layout body header footer label button menu style";

/// Two things that one run of the function changes, which therefore have to agree.
pub(super) fn changes(function: &Function) -> Option<Lead> {
    let targets = function.all().filter_map(|it| Some((it, it.target()?)));
    let mut changes: Vec<_> =
        targets.filter(|(_, it)| it.whole().is_quotable() && outlives(function, *it)).collect();
    changes.retain(|(_, it)| !name_words(it.name()).iter().any(|it| among(it, WIDGETS)));
    // Copying arguments into fields is no decision.
    let parameters = function.parameters();
    let is_copy = |it: Statement| {
        let value: Vec<_> = it
            .snippet()
            .words()
            .skip_while(|it| *it != "=")
            .skip(1)
            .filter(|it| *it != ";")
            .collect();
        matches!(value[..], [only] if parameters.contains(&only))
    };
    let pairs = changes
        .iter()
        .enumerate()
        .take(20)
        .flat_map(|(at, first)| changes[at + 1..].iter().map(move |second| (first, second)));
    let mut pairs = pairs.filter(|((a, first), (b, second))| {
        first.name() != second.name() && !(is_copy(*a) && is_copy(*b)) && run_together(*a, *b)
    });
    let ((a, first), (b, second)) = pairs.next().filter(|_| !function.is_constructor())?;

    let own = function.part.qualified();
    let others = function
        .part
        .version
        .parts()
        .filter(|it| it.definition().is_some() && it.qualified() != own);
    let readers =
        first_few(others.filter(|it| it.names().contains(first.name())).map(|it| it.label()), 3);
    let (first, second) = (first.whole().whole(), second.whole().whole());
    let adds_up = changes.iter().map(|(it, _)| it).find(|it| !it.has("=")).unwrap_or(a);
    Some(Lead {
        ask: Ask::VivaState { first: first.clone(), second: second.clone() },
        topic: Topic::State,
        worth: 33 + 5 * i32::from(!readers.is_empty()) + 5 * i32::from(!adds_up.has("="))
            - 8 * i32::from(function.decisions() == 0),
        anchor: if b.line() - a.line() < 8 { (a.line(), b.lines().1) } else { a.lines() },
        points: vec![
            (Expect::PointTogether { first: a.quote(), second: b.quote() }, b.line()),
            (Expect::PointReaders { name: first, count: readers.len(), readers }, a.line()),
            (Expect::PointTwice { action: adds_up.quote() }, adds_up.line()),
        ],
    })
}

/// Neither is in the `else` of the other, or in a sibling branch.
fn run_together(first: Statement, second: Statement) -> bool {
    match (first.parent(), second.parent()) {
        (Some(a), Some(b)) => a.index == b.index && a.holds(first) == b.holds(second),
        (a, b) => a.is_none() && b.is_none(),
    }
}

/// A field, a global, or a field of an argument.
fn outlives(function: &Function, target: Target) -> bool {
    let root = target.root();
    let declares = |it: Statement| {
        it.target().is_some_and(|it| {
            it.root() == root
                && (it.is_declared || it.is_rebound && function.part.rules().assigning_declares)
        })
    };
    let is_global = function.all().any(|it| it.starts("global nonlocal") && it.has(root));
    if target.is_declared || !is_global && function.all().any(declares) {
        return false;
    }
    if among(root, "self this cls") || function.parameters().contains(&root) {
        return target.place.words().any(|it| among(it, ". ->"));
    }
    // `int n;` declares it too, and a loop's head may.
    let is_local = function.all().any(|it| {
        (it.kind().is_loop() || !it.is_action() && !it.is_decision())
            && !it.starts("global nonlocal")
            && it.has(root)
    });
    let outside = function.part.version.parts().filter(|it| it.definition().is_none());
    !is_local
        && outside
            .flat_map(|it| it.statements())
            .any(|it| it.snippet().of_kind(TokenKind::Name).any(|name| name == root))
}
