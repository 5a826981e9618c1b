//! Reading one function: which line runs next, which raises an error, and which set a value.

use learntrace_base::{Notice, Order};
use learntrace_reading::{Doing, Statement};
use learntrace_syntax::StatementKind;

use super::{Choice, Exercise, Rule, graph::dependent_names};
use crate::{
    Textbook,
    flow::{Flow, Use, cited, use_of},
    message::failure,
    phrase,
    unit::Unit,
};

const EACH_RULE: usize = 2;

pub(super) async fn of(textbook: &Textbook<'_>, unit: &Unit) -> Result<Vec<Exercise>, Notice> {
    let Some(flow) = unit.part().map(Flow::of) else { return Ok(Vec::new()) };
    // Which lines are there at all depends on how it is compiled.
    if unit.code().words().any(|it| it.starts_with("#if") || it == "goto") {
        return Ok(Vec::new());
    }
    let mut branches: Vec<_> =
        flow.alone_on_lines().filter_map(|it| next_line(unit, &flow, it)).collect();
    branches.order_by_key(|it| std::cmp::Reverse(it.difficulty));
    // The hardest and the easiest, so that every level has one.
    let easiest = branches.pop();
    branches.truncate(EACH_RULE);
    branches.extend(easiest);
    let values =
        flow.variables().into_iter().filter_map(|it| assigns(unit, &flow, &it)).take(EACH_RULE);
    let errors = flow.alone_on_lines().filter_map(|it| raises(unit, &flow, it)).take(1);
    let mut all: Vec<_> = values.chain(errors).chain(branches).collect();
    all.extend(passes(textbook, unit, &flow).await?);
    Ok(all)
}

fn ordinal(flow: &Flow, statement: Statement) -> String {
    flow.all().take_while(|it| it.index < statement.index).count().to_string()
}

fn next_line(unit: &Unit, flow: &Flow, from: Statement) -> Option<Exercise> {
    (from.is_direct() && from.snippet().is_quotable() && !from.quote().contains(';'))
        .then_some(())?;
    let (rule, to) = match from.kind() {
        StatementKind::If if !from.starts("let") => (Rule::Otherwise, flow.otherwise(from)?),
        StatementKind::Jump => (Rule::Jump, flow.landing(from)?),
        _ => return None,
    };
    flow.alone_on_lines().find(|it| it.index == to.index)?;
    let is_back = to.index < from.index;
    let why = if is_back {
        "why-loops-back"
    } else if rule == Rule::Jump {
        "why-after-loop"
    } else {
        "why-otherwise"
    };
    let right =
        Choice::of_line(unit, to.line(), true, phrase!(why, code = cited(to), from = from.line()));

    let mut others: Vec<_> =
        flow.alone_on_lines().filter(|it| ![from.index, to.index].contains(&it.index)).collect();
    let first_inside = flow.body(from).next().map(|it| it.index);
    others.order_by_key(|it| {
        (
            Some(it.index) != first_inside,
            from.holds(*it),
            it.index < from.index && !it.kind().is_loop(),
            it.index.abs_diff(to.index.max(from.index)),
        )
    });
    let wrong = others.into_iter().map(|it| {
        let why = if from.holds(it) {
            "why-skipped"
        } else if it.index < from.index {
            "why-earlier"
        } else {
            "why-not-yet"
        };
        Choice::of_line(
            unit,
            it.line(),
            false,
            phrase!(why, code = cited(it), from = from.line(), to = to.line()),
        )
    });
    let exercise =
        Exercise::of_choices(unit, rule, &ordinal(flow, from), [right].into_iter().chain(wrong))?;
    let difficulty = if is_back || rule == Rule::Jump {
        3
    } else {
        1 + u8::from(from.around().count() > 0 || flow.body(from).count() > 2)
    };
    Some(
        Exercise { difficulty, focus: Some(from.line()), ..exercise }
            .with("line", from.line())
            .with("code", from.quote()),
    )
}

fn assigns(unit: &Unit, flow: &Flow, variable: &str) -> Option<Exercise> {
    let choice = |it: Statement| {
        let is_right = use_of(variable, it).filter(|it| *it != Use::Unclear)? == Use::Assigns;
        let why = phrase!(
            if is_right { "why-assigns" } else { "why-reads" },
            code = cited(it),
            variable = variable
        );
        (it.head_lines().1 == it.line()).then(|| Choice::of_line(unit, it.line(), is_right, why))
    };
    let choices: Vec<_> = flow.alone_on_lines().filter_map(choice).collect();
    let (count, right) = (choices.len(), choices.iter().filter(|it| it.is_right).count());
    let exercise = Exercise::of_choices(unit, Rule::Assigns, variable, choices)
        .filter(|_| right >= 2 || count >= 4)?;
    Some(
        Exercise { difficulty: 1 + u8::from(right >= 2 && count >= 4), ..exercise }
            .with("variable", variable),
    )
}

/// Only among several errors, since one alone is found at a glance.
fn raises(unit: &Unit, flow: &Flow, statement: Statement) -> Option<Exercise> {
    let message = failure(statement)?;
    (unit.code().words().filter(|it| it.contains(&message.opening)).count() == 1).then_some(())?;
    let is_failure = |it: &Statement| it.kind() == StatementKind::Throw || failure(*it).is_some();
    let mut others: Vec<_> =
        flow.alone_on_lines().filter(|it| it.index != statement.index).collect();
    others.iter().any(is_failure).then_some(())?;
    others.retain(|it| {
        is_failure(it)
            || it.kind() == StatementKind::Return
            || it.kind() == StatementKind::If && !it.holds(statement)
    });
    others.order_by_key(|it| !is_failure(it));
    let wrong = others.into_iter().map(|it| {
        let why = if is_failure(&it) { "why-other-error" } else { "why-no-error" };
        Choice::of_line(unit, it.line(), false, phrase!(why, code = cited(it)))
    });
    let right = Choice::of_line(
        unit,
        statement.line(),
        true,
        phrase!("why-raises", code = cited(statement)),
    );
    let exercise = Exercise::of_choices(
        unit,
        Rule::Raises,
        &ordinal(flow, statement),
        [right].into_iter().chain(wrong),
    )?;
    Some(exercise.with("message", message.whole))
}

/// An error that a callee raises, and that nothing on the way catches.
async fn passes(
    textbook: &Textbook<'_>,
    unit: &Unit,
    flow: &Flow<'_>,
) -> Result<Option<Exercise>, Notice> {
    let is_open = |it: &Statement| {
        it.around().all(|it| it.kind().is_compound() && it.kind() != StatementKind::Try)
    };
    let mut calls = Vec::new();
    for edge in textbook.atlas.sure_callees(unit.spot).filter(|it| it.spot != unit.spot).take(8) {
        let statement = flow.alone_on_lines().find(|it| it.head_lines() == (edge.line, edge.line));
        let callee = textbook
            .unit(edge.spot)
            .await?
            .filter(|it| it.part().is_some() && it.lines.1 - it.lines.0 < 60);
        calls.extend(statement.zip(callee));
    }
    let exercise = |(call, callee): &(Statement, Unit)| {
        let thrown = callee
            .part()?
            .statements()
            .filter(|it| it.kind() == StatementKind::Throw && is_open(it));
        let (message, line) = thrown.into_iter().find_map(|it| Some((failure(it)?, it.line())))?;
        let suspects = dependent_names(textbook, callee.spot)?;
        let is_clear = |it: &Statement| {
            it.index != call.index
                && !it
                    .snippet()
                    .words()
                    .any(|word| suspects.contains(word) || word.contains(&message.opening))
        };
        let others: Vec<_> = calls
            .iter()
            .filter(|(it, other)| {
                is_clear(it) && !other.code().words().any(|it| it.contains(&message.opening))
            })
            .take(2)
            .collect();
        (is_open(call) && !others.is_empty()).then_some(())?;

        let why = phrase!(
            "why-passes",
            code = cited(*call),
            callee = callee.name(),
            place = textbook.pointer(callee.spot, (line, line)).label
        );
        let wrong = others.iter().map(|it| it.0).chain(
            flow.alone_on_lines()
                .filter(|it| is_clear(it) && it.has("(") && !it.kind().is_compound()),
        );
        let wrong = wrong.map(|it| {
            Choice::of_line(
                unit,
                it.line(),
                false,
                phrase!("why-never-reaches", code = cited(it), callee = callee.name()),
            )
        });
        let choices = [Choice::of_line(unit, call.line(), true, why)].into_iter().chain(wrong);
        let mut exercise = Exercise::of_choices(unit, Rule::Passes, &callee.identity(), choices)?;
        let mut callees: Vec<_> =
            others.iter().map(|it| &it.1).chain([callee]).map(|it| (it.spot, it.lines)).collect();
        callees.order();
        exercise.shown.extend(callees);
        Some(Exercise { difficulty: 3, ..exercise }.with("message", message.whole))
    };
    Ok(calls.iter().find_map(exercise))
}
