//! The numbers, formulas, rules and reasons that the student settled on.

use learntrace_base::{among, one_line, shorten};
use learntrace_reading::{Doing, Statement, first_few, is_constant};
use learntrace_syntax::{StatementKind, TokenKind};

use super::Found;
use crate::{
    FactKind, Writer,
    terms::{has_any, is_chinese, terms, words},
    units::{ARITHMETIC, Unit, Units, rows::is_query},
};

/// The rules of the domain, in the words with which the program turns something down.
pub fn refusals(unit: &Unit, _: &Units) -> Found {
    // Of checks on a form's fields, and of things that went wrong.
    const ROUTINE: &str = "required empty found invalid valid fail failed failure error please missing \
        success successful successfully null configured unknown could unable no password passwords \
        characters digits number positive format email 为空 不存在 出错 失败 请 错误 成功 未找到 无效 非法 异常 \
        未登录 没有 暂无 有误 格式 必填 缺少 参数 过长 长度 不正确 密码 字符 整数 数字 邮箱 手机号";
    let is_rule = |it: &(String, Statement)| !has_any(&it.0, ROUTINE);
    let found = unit.statements.iter().filter_map(|it| Some((refusal(it)?, *it)));
    let found = Vec::from_iter(found.filter(is_rule));
    let (message, first) = found.first()?;
    match first_few(found.iter().map(|it| it.0.clone()), 2) {
        two if two.len() == 2 => Some((FactKind::Refuses, two, first.line())),
        _ => (first.snippet().is_quotable() && first.has("< <= > >=") && is_of_the_domain(*first))
            .then(|| (FactKind::RefusesWhen, vec![message.clone(), first.quote()], first.line())),
    }
}

/// A check of a count or an index guards the code, and is no rule of the domain.
fn is_of_the_domain(check: Statement) -> bool {
    check.snippet().of_kind(TokenKind::Name).any(|it| it.len() > 3 && !terms(it).is_empty())
        && !check.has("0 length len size")
}

/// The sentence with which a check leaves its function. One that is returned bare is a value.
pub fn refusal(statement: &Statement) -> Option<String> {
    statement
        .exit()
        .filter(|it| statement.kind() == StatementKind::If && *it != StatementKind::Jump)?;
    let body = Vec::from_iter(statement.body().take(5));
    let is_value =
        |it: &Statement| it.kind() == StatementKind::Return && it.snippet().tokens.len() <= 3;
    if body.len() == 5 || body.iter().any(|it| it.has("+")) || body.iter().all(is_value) {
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

pub fn formula(unit: &Unit, _: &Units) -> Found {
    const MEASURES: &str =
        "width height size sizeof page left top date time millis len length offset";
    let richness = |statement: &Statement| {
        let code = statement.snippet();
        let marks =
            Vec::from_iter(code.of_kind(TokenKind::Operator).filter(|it| among(it, ARITHMETIC)));
        let is_fit = !statement.kind().is_compound()
            && statement.has("= += -= *= <- return")
            && code.is_quotable()
            && code.of_kind(TokenKind::Text).next().is_none()
            && code.of_kind(TokenKind::Name).count() >= 4
            && marks.iter().any(|it| among(it, "* / ** @"))
            && !statement.has("for range << >>")
            && !code.of_kind(TokenKind::Name).flat_map(words).any(|it| among(&it, MEASURES))
            && unit.row(statement.line()).is_some_and(|it| !it.is_display);
        if is_fit { marks.len() } else { 0 }
    };
    let best = unit
        .statements
        .iter()
        .rev()
        .max_by_key(|it| richness(it))
        .filter(|it| richness(it) >= 3)?;
    Some((
        FactKind::Computes,
        vec![best.quote().trim_start_matches("return ").to_owned()],
        best.line(),
    ))
}

/// A sum in which the student chose how much each term counts.
pub fn weights(unit: &Unit, _: &Units) -> Found {
    const WEIGHTS: &str = "weight weights lambda alpha beta coef coefficient";
    const MOST_CHARACTERS: usize = 110;
    let is_weighed = |it: &&Statement| {
        let code = it.snippet();
        let is_weight = |at: usize| match code.tokens[at].kind {
            TokenKind::Number => code.words().nth(at).is_some_and(|it| it.contains('.')),
            TokenKind::Name => code.words().nth(at).is_some_and(|it| has_any(it, WEIGHTS)),
            _ => false,
        };
        let marks = Vec::from_iter(code.words());
        let is_factor = |at: &usize| marks.get(at + 1) == Some(&"*") || marks[at - 1] == "*";
        !it.kind().is_compound()
            && (6..60).contains(&marks.len())
            && it.has("+")
            && !it.has(", %>% |>")
            && it.has("= <- return")
            && unit.row(it.line()).is_some_and(|it| !it.is_display)
            && (1..marks.len()).filter(|at| is_factor(at) && is_weight(*at)).count() >= 2
    };
    let sum = unit.statements.iter().find(is_weighed)?;
    let quote = shorten(sum.snippet().whole().trim_start_matches("return "), MOST_CHARACTERS);
    Some((FactKind::Computes, vec![quote], sum.line()))
}

/// A fraction at which the function changes its course. A whole number there mostly counts something.
pub fn threshold(unit: &Unit, units: &Units) -> Found {
    /// These are given by the calendar, the screen, a protocol or a collection.
    const GIVEN: &str = "len length size index idx code status width height top left right bottom month \
        day year hour minute key char choice option select input port page row col column cnt pos argc";
    const USUAL: &str = "0. 1. 0.0 0.5 1.0 0.0f 1.0f";
    let in_condition = |statement: &Statement| {
        let is_shown = unit.row(statement.line()).is_some_and(|it| !it.is_display);
        let is_bound = |clause: &learntrace_reading::Snippet| {
            let [.., mark, number] = Vec::from_iter(clause.words())[..] else { return false };
            let names = || clause.of_kind(TokenKind::Name);
            clause.tokens.last().is_some_and(|it| it.kind == TokenKind::Number)
                && among(mark, "< <= > >=")
                && !among(number, USUAL)
                && number.contains('.')
                && !number.starts_with("0.000")
                && !number.contains("e-")
                && clause.is_quotable()
                && !clause.words().any(|it| it == "(")
                && names().last().is_some_and(|it| it.len() > 3 && !terms(it).is_empty())
                && !names().any(|it| has_any(it, GIVEN))
        };
        let clauses = statement.snippet().clauses().into_iter();
        let bound =
            clauses.filter(|_| is_shown && statement.kind() == StatementKind::If).find(is_bound)?;
        Some((FactKind::Decides, vec![bound.quote()], statement.line()))
    };
    constant(unit, units).or_else(|| unit.statements.iter().find_map(in_condition))
}

/// A threshold that the student named and set.
fn constant(unit: &Unit, units: &Units) -> Found {
    const CHOSEN: &str = "threshold limit timeout ttl expiry expire expiration attempts retries rate ratio \
        tolerance epsilon cooldown probability penalty weight";
    let file = &units.work.files[unit.node.file];
    let outline = &file.version.outline;
    let names = unit
        .rows
        .iter()
        .filter(|it| !it.is_display)
        .flat_map(|row| row.code.of_kind(TokenKind::Name).map(|it| (it, row.line)));
    names
        .filter(|(it, _)| is_constant(it) && words(it).iter().any(|it| among(it, CHOSEN)))
        .take(5)
        .find_map(|(name, line)| {
            let set = outline.tokens.windows(4).find(|it| {
                outline.text(&it[0]) == name
                    && outline.text(&it[1]) == "="
                    && it[2].kind == TokenKind::Number
                    && it[3].kind != TokenKind::Operator
            })?;
            (file.writer(set[0].line) != Writer::Other && set[0].line != line)
                .then(|| (FactKind::Constant, vec![outline.quote(&set[..3])], line))
        })
}
