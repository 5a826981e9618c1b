//! Cutting a claim into the things that it claims.

use learntrace_base::one_line;
use learntrace_protocol::CLAIM_CHARACTERS;

use crate::{DefenceCause, limits::CLAIM_ANSWERS};

/// Each begins a new part, and is dropped.
const JOINTS: [&str; 23] = [
    ", ",
    "; ",
    ". ",
    " and ",
    " that ",
    " which ",
    " so that ",
    " while ",
    " resulting in ",
    "\n",
    "，",
    "；",
    "。",
    "、",
    "并且",
    "并将",
    "并使",
    "从而",
    "以及",
    "和",
    "与",
    "同时",
    "使得",
];
/// Each begins a new part, and stays with it.
const OPENERS: [&str; 12] = [
    " reducing ",
    " cutting ",
    " improving ",
    " increasing ",
    " achieving ",
    " saving ",
    " to reduce ",
    " to cut ",
    " to improve ",
    "并实现",
    "并编写",
    "并通过",
];
const UNITS: &str = "% ％ x × 倍 ms s sec seconds 毫秒 秒 分钟 qps tps rps fps percent times k m kb mb gb 万 千 users 用户 人";

/// At least one, and no more than there are answers. The last takes what is left over.
pub(super) fn parts(claim: &str) -> Result<Vec<String>, DefenceCause> {
    if claim.trim().chars().count() > CLAIM_CHARACTERS {
        return Err(DefenceCause::DefenceClaimLong { most: CLAIM_CHARACTERS });
    }
    let (lower, mut spans, mut start) = (claim.to_ascii_lowercase(), Vec::new(), 0);
    for (at, _) in claim.char_indices() {
        let joint = JOINTS
            .iter()
            .filter(|it| lower[at..].starts_with(**it))
            .map(|it| it.trim_end_matches(' ').len())
            .max();
        // A comma with no space after it parts Chinese, and groups the digits of a number.
        let is_comma = lower[at..].starts_with([',', ';'])
            && !lower[at + 1..].starts_with(|it: char| it.is_ascii_digit());
        let joint = joint.or(is_comma.then_some(1));
        let opener = OPENERS.iter().any(|it| lower[at..].starts_with(it)).then_some(0);
        if let Some(length) = joint.or(opener).filter(|_| at >= start) {
            spans.push((start, at));
            start = at + length;
        }
    }
    spans.push((start, claim.len()));
    let text = |(start, end): (usize, usize)| {
        claim[start..end]
            .trim_start_matches(|it: char| it.is_whitespace() || "-•*·\"“并".contains(it))
            .trim_end_matches(|it: char| it.is_whitespace() || ".。,\"”".contains(it))
    };
    let mut parts = Vec::<(usize, usize)>::new();
    for span in spans.into_iter().filter(|it| text(*it).contains(char::is_alphanumeric)) {
        let is_full = parts.len() == CLAIM_ANSWERS;
        match parts.last_mut() {
            // "Designed and built a parser" claims one thing.
            Some(last)
                if is_full
                    || super::terms::terms(text(*last)).is_empty()
                        && figure(text(*last)).is_none() =>
            {
                last.1 = span.1
            }
            _ => parts.push(span),
        }
    }
    let parts: Vec<_> = parts.into_iter().map(|it| one_line(text(it))).collect();
    if parts.is_empty() { Err(DefenceCause::DefenceClaimEmpty) } else { Ok(parts) }
}

/// A measured result, as "40%", "10,000" or "三倍". No code can show one.
pub(super) fn figure(part: &str) -> Option<String> {
    let lower = part.to_lowercase();
    let is_digit = |it: char| it.is_ascii_digit() || ".,一二两三四五六七八九十百".contains(it);
    let begins = |(at, it): &(usize, char)| {
        is_digit(*it)
            && it.is_alphanumeric()
            && !lower[..*at].ends_with(|it: char| is_digit(it) || it.is_ascii_alphabetic())
    };
    lower.char_indices().filter(begins).find_map(|(at, _)| {
        let rest = lower[at..].trim_start_matches(is_digit);
        let number = lower[at..lower.len() - rest.len()].trim_end_matches([',', '.']);
        let is_unit = |unit: &&str| {
            let after = rest.trim_start().strip_prefix(*unit);
            after.is_some_and(|it| !it.starts_with(|it: char| it.is_ascii_alphanumeric()))
                && (number.is_ascii() || *unit == "倍")
        };
        Some(format!(
            "{number}{}",
            UNITS.split(' ').find(is_unit).or(number.contains(',').then_some(""))?
        ))
    })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn a_claim_is_cut_into_what_it_claims() {
        let cut = |claim| parts(claim).unwrap().join(" | ");
        assert_eq!(
            cut("built a cache that cut latency by 40%"),
            "built a cache | cut latency by 40%"
        );
        assert_eq!(
            cut("• Designed and built a parser, reducing errors by 2.5x."),
            "Designed and built a parser | reducing errors by 2.5x"
        );
        assert_eq!(
            cut("实现了支持并发的 LRU 缓存，并将延迟降低 40%。"),
            "实现了支持并发的 LRU 缓存 | 延迟降低 40%"
        );
        assert_eq!(
            cut("写了分析器,支持错误恢复,处理 10,000 行"),
            "写了分析器 | 支持错误恢复 | 处理 10,000 行"
        );
        assert_eq!(parts(" ，。 "), Err(DefenceCause::DefenceClaimEmpty));
    }

    #[test]
    fn only_a_measured_result_is_a_figure() {
        assert_eq!(figure("cut latency by 40 %").as_deref(), Some("40%"));
        for part in [
            "编译速度提升三倍",
            "耗时从 2s 降到 0.5s",
            "每秒处理 10 万行",
            "serving 10,000 daily users",
        ] {
            assert!(figure(part).is_some(), "{part}");
        }
        assert_eq!([figure("统一用户登录"), figure("parsed 3 statements")], [None, None]);
        assert_eq!(figure("速度提升3倍").as_deref(), Some("3倍"));
        assert_eq!(
            [figure("wrote 12 XML tests"), figure("an x86 backend"), figure("a 3x3 board")],
            [None, None, None]
        );
    }

    proptest! {
        #![proptest_config(learntrace_testing::seeded(256))]

        #[test]
        fn any_text_gives_a_few_of_its_own_parts(claim in "( and |, |，|并|İ|40%|\\PC{0,6}){0,30}") {
            let whole = one_line(&claim);
            for parts in parts(&claim).into_iter() {
                prop_assert!((1..=CLAIM_ANSWERS).contains(&parts.len()));
                prop_assert!(parts.iter().all(|it| !it.is_empty() && whole.contains(it)));
            }
        }
    }
}
