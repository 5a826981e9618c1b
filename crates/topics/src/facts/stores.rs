//! The calls with which a function reaches a store or a service, where no table can be named.

use learntrace_base::among;
use learntrace_reading::{Doing, Statement};
use learntrace_syntax::{StatementKind, TokenKind};

use super::{Found, changes::two_in_a_row, is_closed};
use crate::{
    FactKind,
    terms::{has_any, words},
    units::{Unit, Units},
};

const MOST_STATEMENTS: usize = 400;
/// The last words of what stands for a store.
const STORES: &str = "mapper dao repository repo db redis";
/// These are as often a column or a list, unless the call is waited for or stores.
const MAYBE_STORES: &str = "collection col objects";
const FETCHING: &str = "get find fetch query";
const WRITING: &str = "save insert update delete remove create destroy upsert upload";

/// Two different changes, one after the other.
pub fn two_changes(unit: &Unit, _: &Units) -> Found {
    // What stands outside every function may be several handlers without names.
    (unit.node.symbol.is_some() && !unit.is_servant()).then_some(())?;
    two_in_a_row(unit, FactKind::CallsInTurn, changes(unit))
}

/// Each call that changes something stored, as `orderMapper.insert`, with its line.
pub fn changes<'a>(unit: &'a Unit) -> impl Iterator<Item = (String, u32)> + 'a {
    let waits = |statement: &Statement| statement.has("await");
    unit.statements.iter().take(MOST_STATEMENTS).filter_map(move |it| {
        let (receiver, method) = store_call(*it).filter(|it| is_change(it.1))?;
        // A repository's `create` only makes the object that `save` then stores.
        let only_makes =
            method.starts_with("create") && has_any(receiver, "repository repo") && !waits(it);
        (!only_makes).then(|| (format!("{receiver}.{method}"), it.line()))
    })
}

fn is_change(method: &str) -> bool {
    let said = words(method);
    // As `findByIdAndUpdate`.
    let verb = said.iter().position(|it| it == "and").map_or(0, |it| it + 1);
    said.iter().take(verb + 1).any(|it| among(it, WRITING))
}

/// A loop that goes to a store or a server once for each item.
pub fn one_by_one(unit: &Unit, _: &Units) -> Found {
    let effects = &unit.effects;
    let goes_out = |statement: &&Statement| {
        let lines = effects.writes.iter().chain(&effects.reads).map(|it| it.1);
        let mut lines = lines.chain(effects.requests.iter().map(|it| it.1));
        statement.kind() == StatementKind::Plain
            && statement.around().any(|it| it.kind() == StatementKind::For && it.holds(**statement))
            && statement.snippet().is_quotable()
            && is_closed(statement.snippet())
            && statement.has("(")
            && statement
                .target()
                .is_none_or(|_| statement.has("=") || store_call(**statement).is_some())
            && (store_call(**statement).is_some() || lines.any(|it| statement.heads(it)))
    };
    let step = unit.statements.iter().take(MOST_STATEMENTS).find(goes_out)?;
    (!unit.is_servant()).then(|| (FactKind::RunsForEach, vec![step.quote()], step.line()))
}

/// The receiver and the method of its call on something that is named as a store, or is waited for as one.
fn store_call(statement: Statement<'_>) -> Option<(&str, &str)> {
    let code = statement.snippet();
    let marks = Vec::from_iter(code.tokens.iter().map(|it| it.kind).zip(code.words()).take(40));
    marks.windows(4).enumerate().find_map(|(at, call)| match *call {
        [(TokenKind::Name, receiver), (_, "." | "->"), (TokenKind::Name, method), (_, "(")] => {
            let is_awaited = at > 0 && marks[at - 1].1 == "await";
            let is_named = |list| words(receiver).last().is_some_and(|it| among(it, list));
            let is_store = is_named(STORES)
                || is_named(MAYBE_STORES) && (is_awaited || has_any(method, "insert save create"))
                || is_awaited && (is_change(method) || has_any(method, FETCHING));
            let is_data = !has_any(receiver, "object json model res response this self promise");
            (is_data && is_store).then_some((receiver, method))
        }
        _ => None,
    })
}
