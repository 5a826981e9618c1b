//! The course of a function as a whole: the two statements that say most of it, or the outcomes that
//! it has words for. One line alone would make a question about that line.

use learntrace_base::{Order, among, one_line};
use learntrace_reading::{Doing, Statement, first_few, is_circuit, is_output};
use learntrace_syntax::{StatementKind, TokenKind};

use super::{Found, complains, is_closed, is_step, richness, rules};
use crate::{
    FactKind, signals,
    terms::{has_any, is_chinese, length, terms},
    units::{Unit, Units, rows::is_query},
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
    let is_apart = |it: &&(_, u64, _, String)| it.1 != main.1 && terms(&it.3) != terms(&main.3);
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
        putimage outtextxy execute prepare query";
    is_output(statement)
        || statement.snippet().of_kind(TokenKind::Name).any(|it| has_any(it, CHORES))
}

/// What it says in different branches, where that is more than a form's or a file's complaint.
pub fn outcomes(unit: &Unit, _: &Units) -> Found {
    const ROUTINE: &str = "required empty blank found invalid valid fail failed failure error please missing \
        success successful successfully null configured unknown could unable no password passwords enter \
        open read connect connection unavailable timed timeout skip characters digits number positive \
        format email press sure welcome usage 打开 读取 连接 配置 为空 不存在 出错 失败 请 错误 成功 未找到 无效 非法 异常 \
        未登录 没有 暂无 有误 格式 必填 缺少 参数 过长 长度 不正确 密码 字符 整数 数字 邮箱 手机号 是否 欢迎";
    let told = |it: &Statement| {
        let branch = it
            .parent()
            .filter(|it| matches!(it.kind(), StatementKind::If | StatementKind::Case))?;
        let said = message(*it).filter(|it| !has_any(it, ROUTINE) && length(&terms(it)) >= 2)?;
        Some((branch.index, it.line(), said))
    };
    let mut told = Vec::from_iter(unit.statements.iter().take(MOST_STATEMENTS).filter_map(told));
    told.dedup_by_key(|it| it.0);
    let line = told.first()?.1;
    let quotes = first_few(told.into_iter().map(|it| it.2), 3);
    (quotes.len() >= 2).then_some((FactKind::Says, quotes, line))
}

/// The sentence that a statement shows or raises, with `…` where it puts a value.
fn message(statement: Statement) -> Option<String> {
    const MOST_CHARACTERS: usize = 64;
    let texts = statement.snippet().of_kind(TokenKind::Text);
    let texts =
        texts.map(|it| it.trim_start_matches(['f', '$', 'L']).trim_matches(['"', '\'', '`']));
    let texts = Vec::from_iter(texts.filter(|it| it.contains(' ') || it.contains(is_chinese)));
    let joined = one_line(&texts.join(" … ").replace("\\n", " ").replace("\\t", " "));
    let words = joined
        .split(' ')
        .map(|it| if it.starts_with(['%', '{', '$']) && it.is_ascii() { "…" } else { it });
    let text = Vec::from_iter(words).join(" ");
    let text = text.trim_matches(|it: char| !it.is_alphanumeric());
    let is_sentence = text.split(' ').filter(|it| !among(it, "…")).count() >= 3
        || text.chars().filter(|it| is_chinese(*it)).count() >= 4;
    let is_plain =
        !text.contains(['<', '"', '{', '%', '=', '\\', '_', '-', '/']) && !is_query(text);
    (!statement.kind().is_compound()
        && is_sentence
        && is_plain
        && text.chars().count() <= MOST_CHARACTERS)
        .then(|| text.to_owned())
}
