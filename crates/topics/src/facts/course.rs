//! The course of a function as a whole: the two statements that say most of it. One line alone would
//! make a question about that line.

use learntrace_base::{Order, among};
use learntrace_reading::{Doing, Statement, is_circuit, is_output};
use learntrace_syntax::{StatementKind, TokenKind};

use super::{Found, complains, is_closed, is_step, richness, rules};
use crate::{
    FactKind, signals,
    terms::{has_any, terms},
    units::{Unit, Units},
};

const MOST_STATEMENTS: usize = 400;

/// Its two most telling statements that are about different things, in their order.
pub fn trace(unit: &Unit, units: &Units) -> Found {
    const LEAST_TELLING: f32 = 3.5;
    // A circuit's statements all run at once.
    (!is_circuit(unit.path)).then_some(())?;
    let rules = rules(unit, units);
    let weigh = |it: &Statement| {
        let is_rule = rules.iter().any(|rule| rule.line == it.line());
        let quote = match it.kind() {
            StatementKind::If if !is_guard(*it) && !is_routine(*it, unit) => {
                format!("if {}", it.quote())
            }
            StatementKind::While => format!("while {}", it.quote()),
            StatementKind::Plain if is_step(*it) && !is_chore(*it) && !declares(*it) => it.quote(),
            _ => return None,
        };
        let is_whole = it.snippet().is_quotable() && is_closed(it.snippet());
        let said = Some(richness(*it, unit)).filter(|said| *said > 0 && is_whole)?;
        let telling = said as f32 + bearing(*it, unit, units) + f32::from(is_rule);
        (telling >= LEAST_TELLING).then_some((telling, it.snippet().shape(), it.line(), quote))
    };
    let mut steps = Vec::from_iter(unit.statements.iter().take(MOST_STATEMENTS).filter_map(weigh));
    steps.order_by(|a, b| b.0.total_cmp(&a.0));
    let main = steps.first()?;
    let is_apart = |it: &&(_, u64, u32, String)| {
        it.1 != main.1 && terms(&it.3) != terms(&main.3) && unit.are_of_one_course(main.2, it.2)
    };
    let mut both = [main, steps.iter().find(is_apart)?];
    both.order_by_key(|it| it.2);
    Some((FactKind::Traces, both.map(|it| it.3.clone()).into(), main.2))
}

/// How much of the function's work hangs on the statement.
fn bearing(statement: Statement, unit: &Unit, units: &Units) -> f32 {
    let later =
        || unit.statements.iter().take(MOST_STATEMENTS).filter(|it| it.index > statement.index);
    let is_weighed_later = statement.target().is_some_and(|set| {
        let uses = |it: &Statement| it.snippet().words().any(|word| word == set.name());
        later().any(|it| (it.is_decision() || it.kind() == StatementKind::Return) && uses(it))
    });
    let hands_on = unit.helpers.iter().map(|it| &units.all[*it]).any(|it| {
        it.substance >= 2.0
            && !it.is_servant()
            && statement.snippet().words().any(|word| word == it.name)
    });
    let last = statement.body().take(200).map(|it| it.lines().1).max().unwrap_or(0);
    let body = unit.rows.iter().filter(|it| (statement.line() + 1..=last).contains(&it.line));
    let governed: f32 = body.map(|it| it.substance).sum();
    let loops = statement.around().filter(|it| it.kind().is_loop()).count().min(2);
    f32::from(is_weighed_later)
        + 1.5 * f32::from(hands_on)
        + governed.sqrt().min(2.0)
        + 0.5 * loops as f32
}

/// It only skips a round, leaves or complains.
fn is_guard(choice: Statement) -> bool {
    complains(choice) || choice.body().take(3).count() < 2 && choice.exit().is_some()
}

/// It only asks whether there is anything, or whether a form is filled in.
fn is_routine(choice: Statement, unit: &Unit) -> bool {
    let code = choice.snippet();
    let is_of_amount =
        code.words().any(|it| among(it, "Count count length Length size len num_rows"));
    unit.row(choice.line()).is_some_and(|it| it.substance <= signals::ROUTINE_CONDITION)
        || is_of_amount && code.clauses().len() == 1 && code.words().last() == Some("0")
        || choice.has("validate")
}

/// As `void sort(int *rows)` in a header, which names a function and calls none.
fn declares(statement: Statement) -> bool {
    let head = Vec::from_iter(statement.snippet().words().take_while(|it| *it != "("));
    let is_of_type = |it: &&str| it.starts_with(char::is_alphabetic) || among(it, "* & < > ::");
    head.iter().all(is_of_type)
        && head.windows(2).any(|it| it[0] != "::" && it[1].starts_with(char::is_alphabetic))
        && !statement.starts("await yield go defer try")
}

/// It sets a thing up, draws, or hands a query to the database.
fn is_chore(statement: Statement) -> bool {
    const CHORES: &str = "assert require listener inflate intent bundle navigate preventdefault sleep \
        close dispose lock unlock malloc sizeof memset clicked location visible visibility draw paint blit \
        putimage outtextxy ref computed reactive box execute prepare query";
    // It reads from a stream, or puts words together for the screen.
    let has_text = statement.snippet().of_kind(TokenKind::Text).next().is_some();
    let moves_text = statement.has(">>") && !statement.has("= += |= return")
        || has_text && statement.has("+= setText");
    is_output(statement)
        || moves_text
        || statement.snippet().of_kind(TokenKind::Name).any(|it| has_any(it, CHORES))
}
