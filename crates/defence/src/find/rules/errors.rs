//! Error paths: where a function refuses to go on, and where it catches a failure.

use learntrace_base::Order;
use learntrace_reading::{Doing, Statement, among, first_few, is_output, name_words};
use learntrace_syntax::{StatementKind, TokenKind};

use crate::{
    find::{
        Lead,
        function::{Function, callee},
        says::{Ask, Expect},
    },
    topic::Topic,
};

/// Calls that only build or read a value, and are not why a block was guarded.
const HARMLESS: &str = "print println printf Println put debug info warn error len str list dict set range append add get size equals \
    toString stringify format strip trim push map filter isinstance String Response close log";

pub(super) fn refusal(function: &Function) -> Option<Lead> {
    let guards = function
        .of_kind(StatementKind::If)
        .filter(|it| it.is_direct() && it.snippet().is_quotable())
        // The function's own handler may catch what is thrown under a `try`.
        .filter(|it| {
            let throws = || it.children().any(|it| it.kind() == StatementKind::Throw);
            it.around().all(|it| {
                it.kind() != StatementKind::Catch && !(it.kind() == StatementKind::Try && throws())
            })
        });
    Lead::best(guards.filter_map(|guard| {
        let exit = guard
            .children()
            .find(|it| it.kind() == StatementKind::Throw || reports_failure(*it))?;
        let next = function.after(guard).find(|it| it.is_action() && !it.around().any(is_guard))?;
        // With nothing but a plain `return` after it, there is little to protect.
        let is_last = next.kind() == StatementKind::Return && !next.has("( [");
        // Handing an error on is Go's custom, and no choice of the student's.
        (!guard.has("err")).then_some(())?;
        // Two ways to report one failure are no refusal.
        (!reports_failure(next) && next.kind() != StatementKind::Throw).then_some(())?;
        let (condition, (count, callers)) = (guard.quote(), function.callers());
        let manner = if exit.kind() == StatementKind::Throw {
            if exit.starts("panic") { "panic" } else { "throw" }
        } else if exit.snippet().of_kind(TokenKind::Number).any(is_status) {
            "reply"
        } else {
            "return"
        };
        let clauses = guard.snippet().clauses().len().min(3) as i32;
        let is_bare = guard.snippet().tokens.len() <= 2
            || clauses == 1 && guard.has("null None nil NULL undefined");
        Some(Lead {
            ask: Ask::VivaRefusal { condition: condition.clone() },
            topic: Topic::Errors,
            worth: 38 + 3 * clauses + 3 * i32::from(guard.has("("))
                - 9 * i32::from(is_bare || is_last)
                - 8 * i32::from(manner == "panic"),
            anchor: (guard.line(), exit.lines().1),
            points: vec![
                (Expect::PointTrigger { condition }, guard.line()),
                (Expect::PointProtects { next: next.quote() }, next.line()),
                (
                    Expect::PointRefusal { manner, action: exit.quote(), count, callers },
                    exit.line(),
                ),
            ],
        })
    }))
}

fn is_guard(statement: Statement) -> bool {
    statement.kind() == StatementKind::If && statement.exit().is_some()
}

/// A `return` of -1, of an error or of an HTTP status from 400 up.
fn reports_failure(statement: Statement) -> bool {
    let snippet = statement.snippet();
    let is_error = |name| {
        name_words(name).iter().any(|it| among(it, "err error errors errorf fail failure failed"))
    };
    statement.kind() == StatementKind::Return
        && (snippet.whole().replace(' ', "") == "return-1"
            || snippet.of_kind(TokenKind::Name).any(is_error)
            || snippet.of_kind(TokenKind::Number).any(is_status))
}

fn is_status(number: &str) -> bool {
    number.parse().is_ok_and(|it: u32| (400..600).contains(&it))
}

pub(super) fn handler(function: &Function) -> Option<Lead> {
    Lead::best(function.of_kind(StatementKind::Catch).filter_map(|catch| {
        let attempt = catch.parent().filter(|it| it.kind() == StatementKind::Try)?;
        let tried = (attempt.line(), attempt.body().last()?.lines().1);
        let is_own = |name: &str| function.uses.callees.iter().any(|(_, own)| own.ends_with(name));
        let mut calls: Vec<_> =
            function.calls_in(tried).filter(|it| !among(&it.name, HARMLESS)).collect();

        let is_getter =
            |name: &str| name_words(name).first().is_some_and(|it| among(it, "get is has"));
        calls.order_by_key(|it| (is_getter(&it.name) && it.arguments == 0, !is_own(&it.name)));
        let calls = first_few(calls.into_iter().map(callee), 4);
        (!calls.is_empty()).then_some(())?;

        let actions: Vec<_> = function.under(catch).filter(|it| it.is_action()).collect();
        let last = |kind| actions.iter().rfind(|it| it.kind() == kind);
        let is_conditional = |it: &&Statement| {
            it.around().take_while(|it| it.index != catch.index).any(|it| it.is_decision())
        };
        let leaves = |it: &&Statement| {
            matches!(it.kind(), StatementKind::Throw | StatementKind::Return | StatementKind::Jump)
        };
        let turning = actions
            .iter()
            .filter(is_conditional)
            .find(leaves)
            .or(actions.first().filter(is_conditional));
        let (manner, action) =
            match (last(StatementKind::Throw), last(StatementKind::Return), actions.first()) {
                _ if let Some(it) = turning => ("depends", it.quote()),
                (Some(it), ..) => ("throw", it.quote()),
                (_, Some(it), _) => ("return", it.quote()),
                _ if let Some(it) = last(StatementKind::Jump) => ("jump", it.quote()),
                (.., Some(it)) => ("other", it.quote()),
                _ if function.under(catch).any(is_output) => ("log", String::new()),
                _ => ("swallow", String::new()),
            };
        let catches_all = function.part.rules().catches_all;
        let types = catch
            .snippet()
            .of_kind(TokenKind::Name)
            .filter(|it| it.starts_with(char::is_uppercase));
        let error = first_few(types.map(str::to_owned), usize::MAX).join(" | ");
        let is_broad =
            catches_all || error.is_empty() || catch.has("Exception BaseException Throwable");
        let breadth = if is_broad { "broad" } else { "narrow" };
        let is_passed_on = is_broad && last(StatementKind::Throw).is_some();
        Some(Lead {
            ask: Ask::VivaHandler { manner: breadth, error: error.clone() },
            topic: Topic::Errors,
            worth: 42 + 5 * i32::from(among(manner, "swallow log")) + 2 * i32::from(is_broad),
            anchor: catch.lines(),
            points: vec![
                (Expect::PointRecovery { manner, action }, catch.line()),
                (Expect::PointSource { calls }, attempt.line()),
                (
                    Expect::PointBreadth {
                        manner: if is_passed_on { "rethrown" } else { breadth },
                        error,
                    },
                    catch.line(),
                ),
            ],
        })
    }))
}
