//! Cutting a claim into the things that it claims.

use learntrace_base::one_line;
use learntrace_protocol::CLAIM_CHARACTERS;

use super::{halves::halves, quantity::has_quantity, terms::terms};
use crate::{DefenceCause, limits::CLAIM_ANSWERS};

/// Each begins a new part, and is dropped.
const JOINTS: [&str; 24] = [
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
    "并",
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
/// These hold a joint, and are none.
const UNBROKEN: &str = "并发 并行 并查 合并 归并 参与 求和 总和 校验和 饱和";
/// Each begins a new part, and stays with it.
const OPENERS: [&str; 9] = [
    " reducing ",
    " cutting ",
    " improving ",
    " increasing ",
    " achieving ",
    " saving ",
    " to reduce ",
    " to cut ",
    " to improve ",
];

/// At least one, and no more than there are answers. The last takes what is left over.
pub(super) fn parts(claim: &str) -> Result<Vec<String>, DefenceCause> {
    if claim.trim().chars().count() > CLAIM_CHARACTERS {
        return Err(DefenceCause::DefenceClaimLong { most: CLAIM_CHARACTERS });
    }
    // The number of a list's item is no quantity.
    let unnumbered = claim.trim_start().strip_prefix(|it: char| it.is_ascii_digit());
    let claim = unnumbered
        .and_then(|it| it.strip_prefix(". ").or(it.strip_prefix(['、', ')'])))
        .unwrap_or(claim);
    let (lower, mut spans, mut start) = (claim.to_ascii_lowercase(), Vec::new(), 0);
    let unbroken = UNBROKEN.split(' ').flat_map(|it| claim.match_indices(it));
    let unbroken = Vec::from_iter(unbroken.map(|(at, word)| at..at + word.len()));
    for (at, _) in claim.char_indices().filter(|(at, _)| !unbroken.iter().any(|it| it.contains(at)))
    {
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
            .trim_start_matches(|it: char| it.is_whitespace() || "-•*·\"“".contains(it))
            .trim_end_matches(|it: char| it.is_whitespace() || ".。,\"”".contains(it))
    };
    let mut parts = Vec::<(usize, usize)>::new();
    for span in spans.into_iter().filter(|it| text(*it).contains(char::is_alphanumeric)) {
        match parts.last_mut() {
            // "Designed and built a parser" claims one thing.
            Some(last) if terms(text(*last)).is_empty() && !has_quantity(text(*last)) => {
                last.1 = span.1
            }
            _ => parts.push(span),
        }
    }
    let mut cut = Vec::new();
    for (at, span) in parts.iter().enumerate() {
        let halves = halves(text(*span));
        let is_last = at + 1 == parts.len();
        if cut.len() + halves.len() + usize::from(!is_last) > CLAIM_ANSWERS {
            if cut.len() + 1 == CLAIM_ANSWERS {
                cut.push(text((span.0, claim.len())));
                break;
            }
            cut.push(text(*span));
        } else {
            cut.extend(halves);
        }
    }
    let parts = Vec::from_iter(cut.into_iter().map(one_line));
    if parts.is_empty() { Err(DefenceCause::DefenceClaimEmpty) } else { Ok(parts) }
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

    proptest! {
        #![proptest_config(learntrace_testing::seeded(256))]

        #[test]
        fn any_text_gives_a_few_of_its_own_parts(claim in "( and |, |，|并|İ|40%|五千|实现|的| for |Built |-|x|3|accuracy|cache|\\PC{0,6}){0,30}") {
            let whole = one_line(&claim);
            for parts in parts(&claim).into_iter() {
                prop_assert!((1..=CLAIM_ANSWERS).contains(&parts.len()));
                prop_assert!(parts.iter().all(|it| !it.is_empty() && whole.contains(it)));
            }
        }
    }
}
