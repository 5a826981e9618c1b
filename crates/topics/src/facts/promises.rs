//! What a server promises of its data: whose it is, and which state it is in.

use learntrace_base::among;
use learntrace_reading::{Doing, Statement, is_constant};
use learntrace_syntax::{StatementKind, TokenKind};

use super::Found;
use crate::{
    FactKind,
    terms::{has_any, words},
    units::{Unit, Units},
};

/// It turns a request down where two people's ids differ.
pub fn owner_only(unit: &Unit, _: &Units) -> Found {
    const PEOPLE: &str =
        "user uid owner author creator writer sender seller student teacher account member";
    let compares = |it: &&Statement| {
        let is_between_people = |clause: learntrace_reading::Snippet| {
            let marks = Vec::from_iter(clause.words());
            let Some(at) = marks.iter().position(|it| among(it, "!= !== equals Equals")) else {
                return false;
            };
            let is_person = |side: &[&str]| {
                let said = Vec::from_iter(side.iter().flat_map(|it| words(it)));
                said.iter().any(|it| among(it, PEOPLE))
                    && !said.iter().any(|it| among(it, "null none role type password status"))
            };
            is_person(&marks[..at])
                && is_person(&marks[at + 1..])
                && marks.iter().any(|it| has_any(it, "id uid"))
        };
        it.kind() == StatementKind::If
            && it.exit().is_some_and(|it| it != StatementKind::Jump)
            && it.snippet().is_quotable()
            && it.snippet().clauses().into_iter().any(is_between_people)
    };
    let check = unit
        .statements
        .iter()
        .find(compares)
        .filter(|_| unit.effects.route.is_some() || unit.stores())?;
    Some((FactKind::Stops, vec![check.quote()], check.line()))
}

/// It gives a stored thing a status that is written out.
pub fn new_state(unit: &Unit, _: &Units) -> Found {
    let (table, _) = unit.effects.writes.first()?;
    let sets = |it: &&Statement| {
        let code = it.snippet();
        let is_status = |name: &str| words(name).last().is_some_and(|it| among(it, "status state"));
        let is_set =
            it.target().is_some_and(|it| !it.is_declared && !it.is_rebound && is_status(it.name()))
                || code.words().any(|it| it.starts_with("set") && is_status(it));
        let has_value = code.of_kind(TokenKind::Text).any(|it| !it.contains(' '))
            || code.of_kind(TokenKind::Name).any(is_constant);
        // A value that a request brings is edited, and is no step in an order.
        let is_reply =
            code.words().any(|it| has_any(it, "res resp response http result req request"));
        !it.kind().is_compound() && code.is_quotable() && is_set && has_value && !is_reply
    };
    let set = unit.statements.iter().find(sets)?;
    Some((FactKind::SetsThenWrites, vec![set.quote(), (*table).to_owned()], set.line()))
}
