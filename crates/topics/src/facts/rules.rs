//! The rules that a function works by: conditions that weigh the project's own things. A test for
//! nothing, for one value or for the end of a list is written by habit, and is none.

use learntrace_base::{Order, among};
use learntrace_reading::{Doing, Snippet, Statement, is_constant};
use learntrace_syntax::{StatementKind, TokenKind};

use super::is_closed;
use crate::{
    terms::{has_any, terms, words},
    units::{ARITHMETIC, Unit, Units},
};

pub struct Rule {
    pub quote: String,
    pub line: u32,
}

/// The weightiest first: by what the condition says, and by how much hangs on it.
pub fn rules(unit: &Unit, units: &Units) -> Vec<Rule> {
    let weigh = |choice: &Statement| {
        unit.row(choice.line()).filter(|it| !it.is_display)?;
        let clauses = choice.snippet().clauses().into_iter();
        let clauses =
            clauses.filter(|it| it.is_quotable() && is_closed(*it) && !keeps_best(*choice, *it));
        let said = clauses.filter_map(|it| Some((it, said_by(it, unit, units)?)));
        let (clause, said) = said.min_by_key(|it| std::cmp::Reverse(it.1))?;
        let last = choice.body().take(200).map(|it| it.lines().1).max()?;
        let body = unit.rows.iter().filter(|it| (choice.line()..=last).contains(&it.line));
        let governed: f32 = body.map(|it| it.substance).sum();
        let quoted = if choice.snippet().is_quotable() { choice.snippet() } else { clause };
        let rule = Rule { quote: quoted.quote(), line: choice.line() };
        Some((said as f32 + governed.sqrt().min(2.0), rule))
    };
    let choices =
        unit.statements.iter().filter(|it| it.kind() == StatementKind::If && !it.is_inverted());
    let mut rules = Vec::from_iter(choices.take(200).filter_map(weigh));
    rules.order_by(|a, b| b.0.total_cmp(&a.0));
    rules.into_iter().map(|it| it.1).collect()
}

/// How much a clause says, if it is a rule: it orders two quantities, or asks a function of the student's.
fn said_by(clause: Snippet, unit: &Unit, units: &Units) -> Option<usize> {
    const NOTHING: &str = "null None nil nullptr NULL undefined = :=";
    // Of replies, the command line, the screen and the ends of lists.
    const PLUMBING: &str = "err error errno status code argc argv nargin args len length index idx \
        width height row col column cnt pos page month year choice option key fd";
    let said = terms(&Vec::from_iter(clause.of_kind(TokenKind::Name)).join(" "));
    let is_plumbing = |name: &str| words(name).iter().all(|it| it.len() < 3 || among(it, PLUMBING));
    let sums = clause.of_kind(TokenKind::Operator).filter(|it| among(it, ARITHMETIC)).count();
    let asks = clause.of_kind(TokenKind::Name).any(|name| {
        let is_question =
            words(name).first().is_some_and(|it| among(it, "is can has check should"));
        let mut helpers = unit.helpers.iter().map(|it| &units.all[*it]);
        is_question
            && words(name).len() > 2
            && helpers.any(|it| it.name == name && it.substance >= 1.0 && it.callers.len() <= 2)
    });
    let weighs = sides(clause).is_some_and(|sides| {
        // Beside a sign or the end of a list, it is a rule only if something is worked out.
        let is_quantity = |side: &Snippet| match side.of_kind(TokenKind::Name).last() {
            Some(name) => !is_plumbing(name) && !among(name, "size Length Count"),
            None => side.of_kind(TokenKind::Number).any(is_chosen),
        };
        let counts = |side: &Snippet| side.words().any(|it| among(it, "len strlen sizeof"));
        sides.iter().all(|it| is_quantity(it) && (sums > 0 || !counts(it)))
    });
    let is_rule =
        (asks || weighs) && !said.is_empty() && !clause.words().any(|it| among(it, NOTHING));
    let is_named = !said.is_disjoint(&terms(unit.name));
    is_rule.then(|| {
        said.len().min(3) + sums.min(2) + usize::from(is_named) + usize::from(is_limit(clause))
    })
}

/// What stands before and after its only `<` or `>`.
fn sides(clause: Snippet) -> Option<[Snippet; 2]> {
    let mut signs = clause.words().enumerate().filter(|it| among(it.1, "< <= > >="));
    let (at, _) = signs.next().filter(|_| signs.next().is_none())?;
    Some([clause.cut(0..at), clause.cut(at + 1..clause.tokens.len())])
}

/// It compares something with a number that the student chose.
fn is_limit(clause: Snippet) -> bool {
    const SETTINGS: &str = "threshold limit timeout";
    sides(clause).is_some_and(|[what, bound]| {
        let is_set = |name: &str| is_constant(name) && has_any(name, SETTINGS);
        let is_number = bound.of_kind(TokenKind::Number).any(is_chosen);
        let has_words = !terms(&Vec::from_iter(what.of_kind(TokenKind::Name)).join(" ")).is_empty();
        // An entry of a grid is mostly a code for something.
        let is_entry =
            what.words().last() == Some("]") && what.of_kind(TokenKind::Text).next().is_none();
        has_words
            && !is_entry
            && bound.of_kind(TokenKind::Name).all(is_set)
            && (is_number || bound.words().any(is_set))
    })
}

/// Counting starts and ends at the others.
fn is_chosen(number: &str) -> bool {
    let value = number.trim_end_matches(['f', 'F', 'L']).parse::<f64>();
    value.is_ok_and(|it| ![0.0, 1.0, 2.0].contains(&it) && it > 1e-5)
}

/// As `if score > best { best = score }`, which only finds the greatest.
fn keeps_best(choice: Statement, clause: Snippet) -> bool {
    sides(clause).is_some_and(|sides| {
        let is_side = |name: &str| sides.iter().any(|it| it.whole() == name);
        let is_small = choice.children().take(4).count() < 4 && clause.tokens.len() < 10;
        is_small
            && choice.children().filter_map(Doing::target).any(|it| is_side(&it.place.whole()))
            && clause.of_kind(TokenKind::Operator).all(|it| !among(it, ARITHMETIC))
    })
}
