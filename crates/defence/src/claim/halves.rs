//! Parting what was built from how much, where one clause says both.

use learntrace_reading::among;

use super::{
    measure::measures,
    quantity::{has_quantity, opening, quantities},
    terms::{Term, terms},
};

const BUILDS: &str = "built implemented developed designed created wrote added trained engineered \
    integrated 实现 开发 设计 编写 搭建 构建 完成 训练了 引入 使用 采用 利用 基于 通过";
/// A clause that opens with one of these tells of a result, even before its quantity.
const CHANGES: &str = "cut cutting reduce reduced reducing improve improved improving increase increased \
    increasing boosted boosting lowered lowering raised raising saved saving sped speeding decreased \
    achieved achieving reached reaching made making grew 提升 提高 降低 减少 缩短 节省 达到";
/// Each begins the telling of how much.
const RESULTS: &str = "serving handling supporting processing covering scaling running used \
    使 让 将 把 支持 支撑 承载 可支 可处理 可承 能够 服务于 覆盖 处理了 日均 累计 每秒 性能 速度 效率";
/// So does the last run of these before the quantity.
const LINKS: &str = "for with to on in at of across over under within than by from up";
/// After the quantity, each begins the telling of how it was done.
const MEANS: &str = "using with via through by";

/// The clause alone, or its two halves in the order in which to ask about them.
pub(super) fn halves(clause: &str) -> Vec<&str> {
    let found = quantities(clause);
    let Some((first, last)) = found.first().zip(found.last()) else { return vec![clause] };
    let (lower, start, end) = (clause.to_ascii_lowercase(), first.span.start, last.span.end);
    let is_change = opening(&lower, CHANGES.split(' ')).is_some();
    let is_built = |text: &str| !has_quantity(text) && !terms(text).is_empty();

    let results = places(&lower[..start], RESULTS).chain(places(&lower[..start], CHANGES));
    let results = results.map(|it| it.0).filter(|at| !lower[*at..].starts_with("使用"));
    let named =
        measures(&lower[..start]).map(|it| it.0).filter(|at| !lower[*at..].starts_with(is_latin));
    // In Chinese only a verb tells "实现缓存提速三倍" from "缓存提速三倍".
    let is_told = |at: &usize| {
        is_built(&clause[..*at]) && (clause[..*at].is_ascii() || builds(&lower[..*at]))
    };
    let cut = results.chain(named).chain(link(&lower[..start])).filter(is_told).min();
    if let Some(at) = cut.filter(|_| !is_change) {
        return vec![clause[..at].trim_end(), &clause[at..]];
    }
    let means = places(&lower[end..], MEANS).next().map(|(at, word)| (end + at, word.len()));
    if let Some((at, length)) = means.filter(|(at, length)| is_built(&clause[at + length..])) {
        return vec![clause[at + length..].trim_start(), clause[..at].trim_end()];
    }
    // "Built 20 endpoints", or "实现了支持五千人的聊天室".
    let counted = clause[end..].split_once('的').map_or(&clause[end..], |it| it.1);
    let counted = match counted.strip_prefix('-') {
        Some(it) => it.trim_start_matches(is_latin),
        None => counted.trim_start_matches([' ', '多', '余', '个', '种', '套', '项', '张']),
    };
    let is_result = places(&lower[..start], CHANGES).next().is_some();
    // How many tests there are is all that such a clause claims.
    let is_tests = terms(counted).iter().any(Term::is_test);
    match builds(&lower[..start]) && !is_result && !is_tests && is_built(counted) {
        true => vec![counted.trim_start().trim_start_matches("of "), clause],
        false => vec![clause],
    }
}

fn is_latin(letter: char) -> bool {
    letter.is_ascii_alphabetic()
}

fn builds(lower: &str) -> bool {
    places(lower, BUILDS).next().is_some()
}

/// Where each of these words stands. A Latin one must stand alone.
fn places(lower: &str, words: &'static str) -> impl Iterator<Item = (usize, &'static str)> {
    let starts = lower
        .char_indices()
        .filter(|(at, it)| !is_latin(*it) || *at == 0 || lower[..*at].ends_with(' '));
    starts.filter_map(move |(at, _)| Some((at, opening(&lower[at..], words.split(' '))?)))
}

/// Where "for over" begins in "search for over".
fn link(lower: &str) -> Option<usize> {
    let (mut at, _) = places(lower, LINKS).last()?;
    while let Some((earlier, word)) = lower[..at].trim_end().rsplit_once(' ') {
        if !among(word, LINKS) && !among(word, "more less") {
            break;
        }
        at = earlier.len() + 1;
    }
    Some(at)
}
