//! Whether a branch that leaves its function turns something down, or has done the work.

use learntrace_reading::{Doing, Statement, among, is_constant, is_output, name_words};
use learntrace_syntax::{StatementKind, TokenKind};

const MOST_STEPS_OF_A_REFUSAL: usize = 6;
const FAILURE: &str = "false null none nil nullptr undefined error err fail failed failure invalid";
const TIDYING: &str = "unlock release close free rollback";

pub(super) fn succeeds(branch: Statement) -> bool {
    if branch.body().count() > MOST_STEPS_OF_A_REFUSAL {
        return true;
    }
    let last = branch.children().last().filter(|it| it.kind() == StatementKind::Return);
    let Some(last) = last.filter(|_| !branch.body().any(|it| says(it, FAILURE))) else {
        return false;
    };
    let is_work = |it: Statement| {
        it != last && it.has("(") && !is_output(it) && !has_literal(it) && !says(it, TIDYING)
    };
    let has_worked =
        branch.children().any(is_work) && !branch.has("! not != !== null None nil NULL");
    // A value of the function's own, with no message and no code, is its result. A call such as
    // `Forbid()` may well be a refusal.
    let is_result = last.snippet().of_kind(TokenKind::Name).any(|it| !is_constant(it))
        && !branch.body().any(has_literal)
        && !last.has("(");
    has_worked || is_result || says(last, "success ok")
}

fn says(statement: Statement, words: &str) -> bool {
    statement.snippet().words().flat_map(name_words).any(|it| among(&it, words))
}

fn has_literal(statement: Statement) -> bool {
    statement
        .snippet()
        .tokens
        .iter()
        .any(|it| matches!(it.kind, TokenKind::Text | TokenKind::Number))
}
