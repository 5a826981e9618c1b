//! Recursion and loops: why they end, and what they cost.

use learntrace_reading::{Doing, Statement, among, first_few};
use learntrace_syntax::{StatementKind, TokenKind};

use crate::{
    find::{
        Lead,
        function::Function,
        says::{Ask, Expect},
    },
    topic::Topic,
};

pub(super) fn recursion(function: &Function) -> Option<Lead> {
    let call = function.statement_at(function.uses.is_recursive_at?)?;
    let name = function.part.name();
    let recurs = |it: Statement| it.snippet().words().any(|word| word == name);
    let stops = function.of_kind(StatementKind::If).find(|it| {
        it.line() < call.line()
            && it.exit() == Some(StatementKind::Return)
            && it.snippet().is_quotable()
            && !it.body().any(recurs)
            // It ends the recursion only if every way to the call passes it.
            && it.around().all(|outer| outer.holds(*it) == outer.holds(call) && call.around().any(|it| it == outer))
            // Another function of the project's may well lead back here.
            && !function.uses.callees.iter().any(|call| it.body().any(|it| it.heads(call.0)))
    });
    let governs = call.around().find(|it| it.is_decision() && it.snippet().is_quotable());
    let (manner, base) = match (stops, governs) {
        (Some(stop), _) => ("returns", stop),
        (_, Some(it)) if it.kind().is_loop() => ("loop", it),
        (_, Some(it)) => ("branch", it),
        _ => return None,
    };
    Some(Lead {
        ask: Ask::VivaRecursion,
        topic: Topic::Recursion,
        worth: 54,
        anchor: call.head_lines(),
        points: vec![
            (Expect::PointBase { manner, condition: base.quote() }, base.line()),
            (Expect::PointSmaller { call: call.quote() }, call.line()),
            (Expect::PointDepth, call.line()),
        ],
    })
}

/// A loop that no collection or counter bounds.
pub(super) fn open_loop(function: &Function) -> Option<Lead> {
    let is_open = |it: &Statement| match it.kind() {
        StatementKind::While => true,
        // C's `for (;;)`, and Go's `for` with only a condition.
        StatementKind::For => is_endless(*it) || !it.has("; in of range : :="),
        _ => false,
    };
    Lead::best(function.all().filter(is_open).filter_map(|repeat| {
        // What is done on the way out is no part of a round.
        let leaves = |it: Statement| {
            it.around()
                .take_while(|it| it.index != repeat.index)
                .any(|it| it.kind() == StatementKind::If && it.exit().is_some())
        };
        let mut actions: Vec<_> =
            function.under(repeat).filter(|it| it.is_action() && !leaves(*it)).collect();
        actions.retain(|it| !it.has("Error Errorf"));
        let exit = early_exit(function, repeat).map(|(test, _)| test);
        let (manner, test) = match is_endless(repeat) {
            true => ("endless", exit?),
            false => ("condition", Some(repeat).filter(|it| it.snippet().is_quotable())?),
        };
        let tested: Vec<_> =
            test.snippet().of_kind(TokenKind::Name).filter(|it| !among(it, "self this")).collect();
        let (movers, others): (Vec<Statement>, Vec<_>) =
            actions.iter().partition(|it| tested.iter().any(|name| it.changes(name)));
        let (moves, others) =
            (movers.first(), others.iter().filter(|it| it.kind() == StatementKind::Plain));
        let round = others
            .clone()
            .rfind(|it| it.target().is_some_and(|it| !it.is_declared))
            .or(others.clone().next_back())
            .or(moves)?;
        let progress = match moves {
            Some(it) => (
                Expect::PointProgress {
                    manner: "seen",
                    actions: first_few(movers.iter().map(|it| it.quote()), 3),
                },
                it.line(),
            ),
            None => (
                Expect::PointProgress { manner: "unseen", actions: vec![test.quote()] },
                test.line(),
            ),
        };
        Some(Lead {
            ask: Ask::VivaLoop { manner, condition: test.quote() },
            topic: Topic::Loops,
            worth: 36 + 2 * actions.len().min(5) as i32 + 3 * i32::from(moves.is_some()),
            anchor: repeat.head_lines(),
            points: vec![
                progress,
                (Expect::PointEnding { manner, condition: test.quote() }, test.line()),
                (Expect::PointRound { action: round.quote() }, round.line()),
            ],
        })
    }))
}

/// A loop over a collection that stops at the first hit.
pub(super) fn search(function: &Function) -> Option<Lead> {
    let walks =
        function.of_kind(StatementKind::For).filter(|it| !is_endless(*it) && it.is_direct());
    Lead::best(walks.filter_map(|walk| {
        let (test, exit) = early_exit(function, walk)
            .filter(|(test, it)| it.kind() != StatementKind::Throw && !test.has("err"))?;
        let next = function.next_step(walk);
        let manner = match next {
            _ if walk.around().any(|it| it.kind().is_loop()) => return None,
            Some(_) => "next",
            None => "end",
        };
        Some(Lead {
            ask: Ask::VivaSearch { condition: test.quote() },
            topic: Topic::Loops,
            worth: 38,
            anchor: (test.line(), exit.lines().1),
            points: vec![
                (
                    Expect::PointNoMatch {
                        manner,
                        next: next.map(Doing::quote).unwrap_or_default(),
                    },
                    next.map_or(walk.lines().1, Doing::line),
                ),
                (
                    Expect::PointFirstMatch { condition: test.quote(), action: exit.quote() },
                    test.line(),
                ),
                (Expect::PointCost { depth: depth(function, walk) }, walk.line()),
            ],
        })
    }))
}

pub(super) fn nested(function: &Function) -> Option<Lead> {
    let is_walk = |it: &Statement| {
        it.kind() == StatementKind::For && it.snippet().is_quotable() && !is_endless(*it)
    };
    let outermost =
        function.all().filter(is_walk).filter(|it| !it.around().any(|it| it.kind().is_loop()));
    Lead::best(outermost.filter_map(|outer| {
        let inner = function.under(outer).find(is_walk)?;
        let mut actions =
            function.under(inner).filter(|it| it.is_action() && it.kind() == StatementKind::Plain);
        let action = actions
            .clone()
            .find(|it| it.target().is_some_and(|it| !it.is_declared))
            .or_else(|| actions.next())?;
        let decides = function.under(outer).any(|it| it.kind() == StatementKind::If);
        Some(Lead {
            ask: Ask::VivaNested { outer: outer.quote(), inner: inner.quote() },
            topic: Topic::Loops,
            worth: 26 + 6 * i32::from(decides) + 8 * i32::from(action.target().is_some()),
            anchor: (outer.line(), inner.head_lines().1),
            points: vec![
                (Expect::PointRound { action: action.quote() }, action.line()),
                (Expect::PointCost { depth: depth(function, outer) }, inner.line()),
                (Expect::PointAlternative, outer.line()),
            ],
        })
    }))
}

fn is_endless(repeat: Statement) -> bool {
    let words = repeat.snippet().words();
    words.clone().all(|word| among(word, "true True 1 ;"))
        || words.clone().zip(words.skip(1)).any(|it| it == (";", ";"))
}

/// The first test in `repeat` that leaves it, with the statement that does.
fn early_exit<'a>(
    function: &Function<'a>,
    repeat: Statement<'a>,
) -> Option<(Statement<'a>, Statement<'a>)> {
    function.under(repeat).filter(|it| it.is_direct()).find_map(|exit| {
        let mut holders =
            exit.around().filter(|it| it.kind().is_loop() || it.kind() == StatementKind::Switch);
        let leaves = match exit.kind() {
            StatementKind::Return | StatementKind::Throw => true,
            _ => exit.starts("break") && holders.next().is_some_and(|it| it.index == repeat.index),
        };
        let test =
            exit.parent().filter(|it| it.kind() == StatementKind::If && it.snippet().is_quotable());
        test.filter(|test| leaves && test.holds(exit)).map(|test| (test, exit))
    })
}

/// How many loops deep `outer` goes, counting itself.
fn depth<'a>(function: &Function<'a>, outer: Statement<'a>) -> usize {
    let loops = function.under(outer).filter(|it| it.kind().is_loop());
    let above = |it: Statement| {
        it.around().filter(|it| it.kind().is_loop() && it.index >= outer.index).count()
    };
    1 + loops.map(above).max().unwrap_or(0)
}
