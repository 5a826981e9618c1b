//! What a function turns down: in words for its user, or by giving up on a condition.

use std::cmp::Reverse;

use learntrace_base::{Order, among, one_line};
use learntrace_reading::{Doing, Statement, first_few};
use learntrace_syntax::{StatementKind, TokenKind};

use super::{Found, is_closed, richness, stores};
use crate::{
    FactKind,
    terms::{has_any, is_chinese, length, terms},
    units::{Unit, Units, rows::is_query},
};

const MOST_STATEMENTS: usize = 400;

/// Two messages with which it enforces rules of the project's own.
pub fn in_words(unit: &Unit, _: &Units) -> Found {
    // Every program says that something is not there, or did not work.
    const HABITS: &str = "found required empty missing fail failed failure could unable error success \
        successful successfully method usage enter provide supply fill select characters format 不存在 为空 失败 无法 找不到 未找到 \
        没有找到 成功 异常 出错 请输入 请填写 请选择 请先选择 缺少 请求方法 参数 格式 长度 空白";
    let changed_on = changes_guarded(unit)?;
    let checks = unit.statements.iter().take(MOST_STATEMENTS);
    let said = checks.filter_map(|it| Some((message(it, &changed_on)?, it.line())));
    let mut said = Vec::from_iter(said.filter(|it| !has_any(&it.0, HABITS)));
    said.order_by_key(|it| Reverse(length(&terms(&it.0)).min(3)));
    let main = said.first()?;
    let mut both = [main, said.iter().find(|it| terms(&it.0) != terms(&main.0))?];
    both.order_by_key(|it| it.1);
    Some((FactKind::Refuses, both.map(|it| it.0.clone()).into(), both[0].1))
}

/// The sentence with which a check leaves its function. One that is returned bare is a value.
fn message(statement: &Statement, changed_on: &[u32]) -> Option<String> {
    let body = leaving(*statement)?;
    let is_value =
        |it: &Statement| it.kind() == StatementKind::Return && it.snippet().tokens.len() <= 3;
    // A branch that makes its change and says so has refused nothing.
    let lines = statement.line()..=body.last()?.lines().1;
    let has_changed = changed_on.iter().any(|it| lines.contains(it) && *it > statement.line());
    if has_changed || body.iter().any(|it| it.has("+")) || body.iter().all(is_value) {
        return None;
    }
    body.iter().flat_map(|it| it.snippet().of_kind(TokenKind::Text)).find_map(|text| {
        let text = one_line(&text.replace("\\n", " "));
        let text = text.trim_matches(|it: char| "\"'` .!！。".contains(it));
        let is_sentence =
            text.split(' ').count() >= 3 || text.chars().filter(|it| is_chinese(*it)).count() >= 4;
        let is_plain = !text.contains(['<', '"', ':', '：', '{', '%']) && !is_query(text);
        (is_sentence && is_plain && text.chars().count() <= 60).then(|| text.to_owned())
    })
}

/// Two conditions, each of which is enough to make it fail.
pub fn by_conditions(unit: &Unit, _: &Units) -> Found {
    const PLUMBING: &str = "err error errno ok argc argv fd fp file open fopen socket malloc success result res \
        ret response rows affected acknowledged count";
    changes_guarded(unit)?;
    let weigh = |check: &Statement| {
        let code = check.snippet();
        let is_alone = check.around().all(|it| {
            !matches!(it.kind(), StatementKind::If | StatementKind::Case)
                || !it.holds(*check) && it.exit().is_some()
        }) && check.is_direct();
        let is_of_plumbing = code.of_kind(TokenKind::Name).any(|it| has_any(it, PLUMBING));
        let is_fit = is_alone && !is_of_plumbing && code.is_quotable() && is_closed(code);
        let positive = code.cut(usize::from(check.starts("! not"))..code.tokens.len());
        let said = richness(*check, unit).max(usize::from(positive.words().any(|it| it == "(")));
        (is_fit && said > 0 && positive.tokens.len() >= 3 && leaving(*check)?.iter().any(fails))
            .then(|| (said, check.line(), check.quote()))
    };
    let mut checks = Vec::from_iter(unit.statements.iter().take(MOST_STATEMENTS).filter_map(weigh));
    checks.order_by_key(|it| Reverse(it.0));
    checks.truncate(2);
    checks.order_by_key(|it| it.1);
    let (line, quotes) = (checks.first()?.1, first_few(checks.into_iter().map(|it| it.2), 2));
    (quotes.len() == 2).then_some((FactKind::GivesUp, quotes, line))
}

/// The lines on which it changes stored data. With none, its checks are a form's or a helper's, and routine.
fn changes_guarded(unit: &Unit) -> Option<Vec<u32>> {
    let writes = unit.effects.writes.iter().map(|it| it.1);
    let lines = Vec::from_iter(writes.chain(stores::changes(unit).map(|it| it.1)));
    (!lines.is_empty() && !unit.name.is_empty()).then_some(lines)
}

/// The few statements with which an `if` ends its function.
fn leaving(check: Statement) -> Option<Vec<Statement>> {
    const MOST: usize = 4;
    check.exit().filter(|it| check.kind() == StatementKind::If && *it != StatementKind::Jump)?;
    Some(Vec::from_iter(check.body().take(MOST + 1))).filter(|it| it.len() <= MOST)
}

/// It throws, or returns a no, nothing or an error's code.
fn fails(exit: &Statement) -> bool {
    const NOES: &str = "false False None null NULL nil nullptr - Err";
    let value = exit.snippet().words().find(|it| !among(it, "return ("));
    let is_failure =
        |it: &str| among(it, NOES) || it.starts_with("E_") || has_any(it, "error fail");
    exit.kind() == StatementKind::Throw
        || exit.kind() == StatementKind::Return && value.is_some_and(is_failure)
}
