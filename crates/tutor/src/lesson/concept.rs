//! The idea that a function is an instance of, with the line that shows it.

use learntrace_base::{Detail, Phrase};
use learntrace_protocol::Stage;
use learntrace_reading::{Doing, Statement, among};
use learntrace_syntax::StatementKind;

use super::Beat;
use crate::{
    Textbook,
    flow::{Flow, Use, quoted, use_of},
    phrase,
    unit::Unit,
};

/// The rarer ideas come first, since they are the ones that set this function apart. `callee` is
/// the one that the lesson chose when it began.
pub(super) fn concept(textbook: &Textbook, unit: &Unit, callee: Option<&Detail>) -> Option<Beat> {
    let flow = Flow::of(unit.part()?);
    let first = |code: &str, is_it: &dyn Fn(Statement) -> bool| {
        Some((phrase!(code), flow.all().find(|it| is_it(*it))?))
    };
    let on_line = |line: u32| move |it: Statement| it.heads(line);
    let edges = || textbook.atlas.sure_callees(unit.spot);
    let recursion =
        || first("concept-recursion", &on_line(edges().find(|it| it.spot == unit.spot)?.line));
    let delegation = || {
        let is_other = |spot| callee != Some(&Detail::Text(textbook.atlas.name(spot)));
        let edge = edges().min_by_key(|it| (is_other(it.spot), textbook.is_slight(it.spot)))?;
        first("concept-delegation", &on_line(edge.line))
            .map(|(ask, it)| (ask.with("callee", textbook.atlas.name(edge.spot)), it))
    };
    let is_guard = |it: Statement| {
        let is_early = it.kind() == StatementKind::If
            && it.parent().is_none()
            && flow.all().filter(|other| other.line() > it.lines().1).count() >= 2;
        is_early && matches!(it.exit(), Some(StatementKind::Return | StatementKind::Throw))
    };
    let (ask, statement) = recursion()
        .or_else(|| {
            first("concept-lock", &|it| {
                it.has("synchronized acquire Lock RLock lock_guard unique_lock pthread_mutex_lock")
                    || it.has("lock") && (it.starts("with") || it.has(".")) && it.has("( with")
            })
        })
        .or_else(|| first("concept-lazy", &|it| it.starts(flow.part.rules().yield_word)))
        .or_else(|| {
            first("concept-cleanup", &|it| {
                it.starts("with defer")
                    || it.kind() == StatementKind::Try && !it.snippet().tokens.is_empty()
            })
        })
        .or_else(|| first("concept-waiting", &|it| it.has("await")))
        .or_else(|| worklist(&flow))
        .or_else(|| accumulator(&flow))
        .or_else(|| {
            first("concept-handling", &|it| {
                it.kind() == StatementKind::Catch && !it.snippet().tokens.is_empty()
            })
        })
        .or_else(|| {
            first("concept-dispatch", &|it| {
                it.kind() == StatementKind::Switch && !it.snippet().tokens.is_empty()
            })
        })
        .or_else(|| first("concept-guard", &is_guard))
        .or_else(|| {
            first("concept-state", &|it| {
                it.target()
                    .is_some_and(|it| among(it.root(), "self this") && it.place.tokens.len() > 1)
            })
        })
        .or_else(delegation)
        .or_else(|| first("concept-cases", &|it| it.kind() == StatementKind::If))
        .or_else(|| {
            first("concept-contract", &|it| it.is_action() && it.is_direct() && !it.starts("..."))
        })?;
    let has_edge = if statement.has("< <= > >=") { "yes" } else { "no" };
    let ask = ask
        .with("edge", has_edge)
        .with("name", unit.name())
        .with("line", statement.line())
        .with("code", quoted(statement));
    Some(Beat::new(
        Stage::Concept,
        ask,
        unit.spot,
        (statement.line(), statement.head_lines().1.max(statement.line())),
    ))
}

/// A loop that takes items from the very collection that it tests, and puts more in.
fn worklist<'a>(flow: &Flow<'a>) -> Option<(Phrase, Statement<'a>)> {
    let line_of = |around: Statement<'a>, name: &str, methods: &str| {
        let calls = |it: &Statement| {
            Vec::from_iter(it.snippet().words())
                .windows(3)
                .any(|it| it[0] == name && it[1] == "." && among(it[2], methods))
        };
        flow.body(around).find(calls).map(Doing::line)
    };
    flow.all().filter(|it| it.kind() == StatementKind::While).find_map(|around| {
        around.snippet().words().find_map(|name| {
            let taken = line_of(
                around,
                name,
                "pop popleft poll pollFirst shift pop_front pop_back removeFirst dequeue",
            )?;
            let added =
                line_of(around, name, "push append add addLast offer push_back extend enqueue")?;
            Some((phrase!("concept-worklist", variable = name, from = taken, to = added), around))
        })
    })
}

/// A variable that is set before a loop, built on in it, and used after it.
fn accumulator<'a>(flow: &Flow<'a>) -> Option<(Phrase, Statement<'a>)> {
    flow.all().find_map(|statement| {
        let (target, around) = (
            statement.target().filter(|it| !it.is_declared)?,
            statement.around().filter(|it| it.kind().is_loop()).last()?,
        );
        let variable = target.whole().whole();
        let start = flow.last_set(&variable, around).filter(|_| around.holds(statement))?;
        let is_built_on = !statement.has("=")
            || statement.snippet().words().filter(|it| *it == variable).count() > 1
            || use_of(&variable, statement) != Some(Use::Assigns);
        flow.all().find(|it| {
            is_built_on && it.line() > around.lines().1 && use_of(&variable, *it).is_some()
        })?;
        Some((
            phrase!(
                "concept-accumulator",
                variable = variable,
                start = start.quote(),
                from = start.line()
            ),
            statement,
        ))
    })
}
