//! Questions about a function as a whole.

use learntrace_reading::{Doing, first_few};
use learntrace_syntax::StatementKind;

use crate::{
    find::{
        Lead,
        function::Function,
        says::{Ask, Expect},
    },
    topic::Topic,
};

/// A function that much else depends on.
pub(super) fn contract(function: &Function) -> Option<Lead> {
    let (count, first) = (function.uses.callers.len(), function.lines.0);
    (count >= 3 && function.work() >= 4 && function.decisions() >= 1).then_some(())?;
    let returns = function
        .of_kind(StatementKind::Return)
        .filter(|it| it.is_direct() && it.snippet().whole() != "return");
    let results = first_few(returns.map(Doing::quote), 3);
    Some(Lead {
        ask: Ask::VivaContract { count },
        topic: Topic::Design,
        worth: 32 + count.min(10) as i32,
        anchor: (first, first),
        points: vec![
            (Expect::PointPromise { count: results.len(), results }, first),
            function.uses.callers_point(first),
            function.uses.tests_point(first),
        ],
    })
}

/// What is left to ask of a function that no other rule has a question for.
pub(super) fn walk_through(function: &Function) -> Option<Lead> {
    let first = function.lines.0;
    let is_substantial =
        function.work() >= 4 && (function.decisions() >= 1 || function.uses.callees.len() >= 3);
    Some(Lead {
        ask: Ask::VivaDesign,
        topic: Topic::Design,
        worth: if is_substantial { 24 } else { 0 },
        anchor: (first, first),
        points: vec![
            function.steps_point(),
            (Expect::PointAlternative, first),
            function.uses.tests_point(first),
        ],
    })
    .filter(|_| function.work() >= 1)
}
