//! Finding the quantities in a sentence, however they are spelled.
//!
//! A number that may be either a name or a quantity counts as a quantity, since code never backs one.

use std::ops::Range;

use learntrace_reading::among;

use super::{measure::is_measure, terms::is_empty_word};

/// Each multiplies by a power of ten.
const SCALES: [(&str, i32); 9] = [
    ("% ％ percent", -2),
    ("百", 2),
    ("k 千 thousand", 3),
    ("w 万", 4),
    ("十万", 5),
    ("m 百万 million", 6),
    ("千万", 7),
    ("亿", 8),
    ("b bn billion", 9),
];
/// The spellings of one unit stand together.
const UNITS: [&str; 22] = [
    "x × 倍 times fold",
    "ns",
    "us μs µs 微秒",
    "ms 毫秒 millisecond milliseconds",
    "s sec secs second seconds 秒",
    "min mins minute minutes 分钟",
    "h hr hrs hour hours 小时",
    "kb kib",
    "mb mib",
    "gb gib",
    "tb",
    "kbps",
    "mbps mbit",
    "gbps gbit",
    "qps tps rps",
    "fps 帧",
    "hz",
    "khz",
    "mhz",
    "ghz",
    "db",
    "st nd rd th",
];
/// A number before one of these names a design, as in "32-bit" or "two-factor".
const DESIGNS: &str = "bit stage tier way factor phase pass gram dimensional \
    shot copy trust pointer pointers fa";
const ORDINAL_DESIGNS: &str = "party normal person order";
const CHINESE_DESIGNS: &str = "级流水 段流水 层架构 级缓存 级页表 位处理器 位单周期 位流水 位cpu 位risc \
    位mips 次握手 次挥手 进制 单片机";
/// A small number after one of these is its version or its name.
const VERSIONED: &str = "vue react angular java jdk python php node js nodejs boot spring django flask \
    mysql postgresql postgres redis bootstrap tailwind html css oauth http tls android ios swift \
    kotlin flutter unity net qt llvm ubuntu windows gpt llama version lab phase chapter";
const CODED: &str = "http port status rfc iso ieee";
const NUMBER_WORDS: &str = "two three four five six seven eight nine ten eleven twelve thirteen \
    fourteen fifteen sixteen seventeen eighteen nineteen twenty thirty forty fifty sixty seventy \
    eighty ninety zero tens dozen dozens hundred hundreds thousand thousands million millions billion \
    billions twice thrice doubled doubles doubling tripled tripling quadrupled quadrupling halved \
    halves halving halve subsecond milliseconds microseconds";
const NUMBER_PHRASES: &str = "sub-second|sub-millisecond|sub second|in half|by half|half the|half of|\
    double the|triple the|to double|to triple|a third of|by a third|a quarter|one third|one second|\
    one minute|one hour|under a second|under a minute|than a second|within a second|in seconds|\
    to seconds|to minutes|of magnitude|single-digit|double-digit|first place|second place|third place";
const NUMERALS: &str = "零一二两三四五六七八九十百千万亿数几兩萬";
/// What a Chinese numeral counts with.
const COUNTERS: &str = "个 名 位 人 条 次 天 周 月 种 项 张 行 台 份 篇 家 款 套 所 类 倍 成 秒 毫秒 分钟 小时 \
    分之 多 余 等奖 并发";
const NO_COUNTERS: &str = "项目 多线程 多人 成绩 人脸 条件 类型 位置 名称 行为 天气 秒杀";
const CHINESE_PHRASES: &str = "百分之 翻倍 翻番 翻了 成倍 多倍 双倍 加倍 减半 一半 过半 近半 一倍 一成 一秒 一分钟 \
    一小时 一等奖 第一名 半秒 半小时 秒级 亚秒 秒开 数量级 满分 零故障 零丢 零错误 零事故 零宕机 零误";
/// These only look like numbers.
const CHINESE_WORDS: &str = "十分友 十分方 十分稳 十字 十进制 十六进制 百度 百科 百分比 百分位 千问 千兆 \
    千分位 万能 万维 万年历 数个数 数类型 数成员 数项";

pub(super) struct Quantity {
    pub span: Range<usize>,
    /// As digits and a power of ten. A quantity in words has none, so no evidence can state it.
    pub value: Option<(u64, i32)>,
    /// Empty for a count or a share.
    pub unit: &'static str,
}

pub(super) fn has_quantity(text: &str) -> bool {
    !quantities(text).is_empty()
}

pub(super) fn quantities(text: &str) -> Vec<Quantity> {
    let (lower, mut found, mut at) = (text.to_ascii_lowercase(), Vec::new(), 0);
    while let Some(first) = lower[at..].chars().next() {
        let (before, rest) = (&text[..at], &lower[at..]);
        let in_words = |(length, is_quantity): (usize, bool)| {
            (
                length,
                is_quantity.then_some(Quantity { span: at..at + length, value: None, unit: "" }),
            )
        };
        let (length, quantity) = match first {
            _ if is_digit(first) => in_digits(before, rest),
            'a'..='z' => in_words(in_english(rest)),
            _ => in_words(in_chinese(before, rest)),
        };
        found.extend(quantity);
        at += length;
    }
    found
}

/// The longest of these words with which `text` begins. A Latin one must end there.
pub(super) fn opening(
    text: &str,
    words: impl Iterator<Item = &'static str>,
) -> Option<&'static str> {
    let is_latin = |it: char| it.is_ascii_alphabetic();
    let fits = |word: &&str| {
        text.strip_prefix(*word)
            .is_some_and(|it| !word.ends_with(is_latin) || !it.starts_with(is_latin))
    };
    words.filter(fits).max_by_key(|it| it.len())
}

fn is_digit(letter: char) -> bool {
    matches!(letter, '0'..='9' | '０'..='９')
}

fn run(text: &str, holds: impl Fn(char) -> bool) -> &str {
    &text[..text.len() - text.trim_start_matches(holds).len()]
}

fn in_digits(before: &str, rest: &str) -> (usize, Option<Quantity>) {
    let number = run(rest, |it| is_digit(it) || ".,".contains(it)).trim_end_matches(['.', ',']);
    let mut after = rest[number.len()..].trim_start_matches('+');
    let mut take = |words: &'static str| {
        let spaced = after.trim_start_matches([' ', '-']);
        let word = opening(spaced, words.split(' '))?;
        after = spaced[word.len()..].trim_start_matches('+');
        Some(word)
    };
    let scale = SCALES.iter().find_map(|(words, power)| take(words).map(|_| *power)).unwrap_or(0);
    let unit = UNITS.into_iter().find(|it| take(it).is_some()).unwrap_or_default();
    let length = rest.len() - after.len();
    // "2D" and "3x3".
    let glued = run(after, |it| it.is_ascii_alphanumeric());
    let is_glued =
        !glued.is_empty() && !rest[..length].ends_with(['+', '%']) && rest[..length].is_ascii();
    // The plus of "Vue 3+Vite" joins two names.
    let is_bare = length == number.len() || &rest[number.len()..length] == "+" && !glued.is_empty();
    let is_name = is_glued && (glued.len() <= 3 || !glued.ends_with('s'))
        || is_bare && is_design(after)
        || among("st", unit)
            && opening(after.trim_start_matches([' ', '-']), ORDINAL_DESIGNS.split(' ')).is_some()
        || is_bare && is_version(before, number, after);
    if is_name {
        return (length + glued.len(), None);
    }
    let decimals = number.split_once('.').map_or(0, |it| it.1.len() as i32);
    let value = number.replace(['.', ','], "").parse().ok().map(|it| (it, scale - decimals));
    (length, Some(Quantity { span: before.len()..before.len() + length, value, unit }))
}

fn counter(after: &str) -> Option<&'static str> {
    opening(after, COUNTERS.split(' ')).filter(|_| opening(after, NO_COUNTERS.split(' ')).is_none())
}

fn is_design(after: &str) -> bool {
    let unspaced: String = after.chars().filter(|it| *it != ' ').take(8).collect();
    opening(after.trim_start_matches([' ', '-']), DESIGNS.split(' ')).is_some()
        || CHINESE_DESIGNS.split(' ').any(|it| unspaced.starts_with(it))
}

/// "SHA-256", "Vue 3" and "in 2024".
fn is_version(before: &str, number: &str, after: &str) -> bool {
    let stem = before.trim_end_matches([' ', '-', '/']);
    let earlier = stem.trim_end_matches(|it: char| it.is_ascii_alphabetic());
    let (word, after) = (&stem[earlier.len()..], after.trim_start());
    let (lower, next) = (word.to_ascii_lowercase(), run(after, |it| it.is_ascii_alphabetic()));
    let is_counted = counter(after).is_some();
    let is_plural = next.ends_with('s') || next == "people";
    let is_year = number.len() == 4 && number.starts_with("20");
    let is_small =
        !number.starts_with('0') && number.split('.').next().is_some_and(|it| it.len() <= 2);
    let is_plain = is_empty_word(&lower) || is_measure(&lower) || among(&lower, "sub top");
    let is_product = word.contains(char::is_uppercase)
        && !is_plain
        && !earlier.trim().is_empty()
        && !lower.ends_with("ed")
        && !lower.ends_with("ing");
    number.matches('.').count() > 1
        || is_year
            && (after.starts_with('年')
                || among(&lower, "in since spring summer fall") && !is_plural)
        || before.ends_with(['-', '/']) && !word.is_empty() && !is_plain
        || !is_counted && among(&lower, CODED) && !is_plural
        || !is_counted && is_small && (among(&lower, VERSIONED) || is_product && !is_plural)
}

/// A name such as "OAuth2" or "v2.1" is passed over whole.
fn in_english(rest: &str) -> (usize, bool) {
    if let Some(phrase) = opening(rest, NUMBER_PHRASES.split('|')) {
        return (phrase.len(), true);
    }
    let word = run(rest, |it| it.is_ascii_alphabetic());
    let after = &rest[word.len()..];
    if !after.starts_with(is_digit) {
        let is_number = among(word.strip_suffix("fold").unwrap_or(word), NUMBER_WORDS);
        return (word.len(), is_number && !is_design(after));
    }
    let name = run(rest, |it| it.is_ascii_alphanumeric() || it == '.');
    match word {
        "x" => (name.len(), !name.starts_with("x86") && !among(name, "x64 x11")),
        _ if word == "top" || is_measure(word) => (word.len(), false),
        _ => (name.len(), false),
    }
}

fn in_chinese(before: &str, rest: &str) -> (usize, bool) {
    let listed = [(CHINESE_WORDS, false), (CHINESE_PHRASES, true)];
    let listed =
        listed.iter().find_map(|(words, is)| Some((opening(rest, words.split(' '))?.len(), *is)));
    let number = run(rest, |it| NUMERALS.contains(it));
    if listed.is_some() || number.is_empty() {
        return listed.unwrap_or((rest.chars().next().map_or(1, char::len_utf8), false));
    }
    let after = &rest[number.len()..];
    let counter = counter(after);
    let is_counted = match number {
        // "一个" is an article, and 数 ends many nouns, as in 函数.
        "一" | "零" => false,
        "数" => counter.is_some_and(|it| among(it, "倍 秒 毫秒 分钟 小时")),
        _ => counter.is_some() && (!before.ends_with('第') || counter == Some("名")),
    };
    let is_large = number.contains(['十', '百', '千', '万', '萬', '亿']);
    (number.len(), (is_counted || is_large) && !is_design(after))
}
