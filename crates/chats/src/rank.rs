//! Which titles sound like the project.

use std::collections::{BTreeSet, HashMap};

use learntrace_base::{Order, among};

use crate::is_chinese;

/// Any project or any title may have these.
const EMPTY_WORDS: &str = "the and for with from how what why can not into use get set new src lib \
    app main test index util file code help project readme 如何 怎么 什么 一个 问题 使用 实现 代码 项目 \
    功能 方法 系统 文件";

/// The places of all `titles`, those first that share most with `names`: the project's own, and
/// those of its files, types and functions. A word that few titles have counts for more, and
/// titles that tie keep their order.
pub fn rank(titles: &[&str], names: &[&str]) -> Vec<usize> {
    let mut titles_with = HashMap::new();
    for term in names.iter().flat_map(|name| terms(name)) {
        titles_with.insert(term, 0u32);
    }
    for term in titles.iter().flat_map(|title| terms(title)) {
        titles_with.entry(term).and_modify(|count| *count += 1);
    }
    let rarity = |count: &u32| 1 + (titles.len() as u32 / count.max(&1)).max(1).ilog2();
    let mut order = Vec::new();
    for (at, title) in titles.iter().enumerate() {
        let score: u32 = terms(title).iter().filter_map(|it| titles_with.get(it)).map(rarity).sum();
        order.push(u64::from(u32::MAX - score) << 32 | at as u64);
    }
    order.order();
    order.into_iter().map(|key| key as u32 as usize).collect()
}

/// The words of `lateFees` or `late_fee` in lower case and singular, and each two Chinese
/// characters in a row.
fn terms(text: &str) -> BTreeSet<String> {
    let letters: Vec<char> = text.chars().collect();
    let together = |a: &char, b: &char| {
        a.is_alphabetic()
            && b.is_alphabetic()
            && is_chinese(*a) == is_chinese(*b)
            && !(a.is_lowercase() && b.is_uppercase())
    };
    let mut terms = BTreeSet::new();
    for word in letters.chunk_by(together) {
        if is_chinese(word[0]) {
            terms.extend(word.windows(2).map(String::from_iter));
        } else if word.len() > 2 {
            let word = String::from_iter(word).to_lowercase();
            terms.insert(word.strip_suffix('s').unwrap_or(&word).to_owned());
        }
    }
    terms.retain(|term| !among(term, EMPTY_WORDS));
    terms
}
