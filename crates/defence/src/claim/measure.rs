//! Whether evidence states a claim's quantity, and of the same thing.

use learntrace_logs::Run;
use learntrace_reading::among;

use super::quantity::{Quantity, opening, quantities};

/// The spellings of one measure stand together.
const MEASURES: [&str; 20] = [
    "accuracy acc accurate 准确率 正确率 识别率",
    "precision 精确率",
    "recall 召回率",
    "f1",
    "auc",
    "rmse",
    "mae",
    "mse",
    "r2",
    "bleu",
    "perplexity 困惑度",
    "psnr",
    "ssim",
    "iou",
    "coverage 覆盖率",
    "latency 延迟 时延 耗时 响应时间",
    "throughput qps tps rps 吞吐量 吞吐",
    "speedup faster 加速比",
    "命中率",
    "压缩率",
];
/// A result on one of these sets is no result on another.
const SETS: [[&str; 2]; 3] = [["train", "训练集"], ["val", "验证集"], ["test", "测试集"]];
/// After these, a quantity says how much something changed, and not where it stands.
const CHANGES: &str = "by 提升 提高 降低 减少 下降 缩短 增加 增长";
const TEST_KINDS: &str = "unit automated passing passed 个 条 项 单元 自动化";

pub(super) fn is_measure(word: &str) -> bool {
    MEASURES.iter().any(|it| among(word, it))
}

/// Where each measure is named, with all its spellings.
pub(super) fn measures(lower: &str) -> impl Iterator<Item = (usize, &'static str)> {
    let starts = lower.char_indices().filter(|(at, letter)| {
        !letter.is_ascii() || !lower[..*at].ends_with(|it: char| it.is_ascii_alphabetic())
    });
    starts.filter_map(|(at, _)| {
        Some((at, MEASURES.into_iter().find(|it| opening(&lower[at..], it.split(' ')).is_some())?))
    })
}

/// Whether `line` states every quantity of `part`, each of the same measure and in the same unit.
pub(super) fn line_states(line: &str, part: &str) -> bool {
    let (stated, claimed) = (readings(line), readings(part));
    let set = |text: &str| {
        let lower = text.to_lowercase();
        SETS.iter().rposition(|words| words.iter().any(|it| lower.contains(it)))
    };
    let is_stated = |(claimed, about): &(Quantity, Option<About>)| {
        about.is_some() && stated.iter().any(|it| it.1 == *about && rounds_to(&it.0, claimed))
    };
    claimed.iter().all(is_stated) && set(line).zip(set(part)).is_none_or(|(a, b)| a == b)
}

/// Whether `part` gives a number of tests and nothing else, and `run` had that many.
pub(super) fn run_counts(run: &Run, part: &str) -> bool {
    let lower = part.to_ascii_lowercase();
    let [Quantity { span, value: Some((count, 0)), unit: "" }] = &quantities(part)[..] else {
        return false;
    };
    let mut counted = lower[span.end..].trim_start();
    while let Some(kind) = opening(counted, TEST_KINDS.split(' ')) {
        counted = counted[kind.len()..].trim_start();
    }
    let is_of_tests = among(counted, "test 测试")
        || opening(counted, ["tests", "test cases", "测试用例", "用例"].into_iter()).is_some();
    let says_passed = lower.contains("pass") || lower.contains("通过");
    let failed = run.failed.filter(|_| !says_passed).unwrap_or(0);
    let ran = u64::from(run.passed.unwrap_or(0)) + u64::from(failed);
    let is_floor = lower[span.clone()].ends_with('+') || lower[..span.start].ends_with("over ");
    is_of_tests && ran > 0 && (ran == *count || is_floor && ran > *count)
}

#[derive(PartialEq)]
struct About {
    measure: &'static str,
    is_change: bool,
}

/// Each quantity with the measure that is named since the one before, or else straight after it.
fn readings(text: &str) -> Vec<(Quantity, Option<About>)> {
    let (lower, mut start, mut is_taken) = (text.to_ascii_lowercase(), 0, false);
    let reading = |quantity: Quantity| {
        let (before, after) = (&lower[start..quantity.span.start], &lower[quantity.span.end..]);
        let next = measures(after).next().filter(|(at, _)| {
            after[..*at].split_whitespace().all(|it| among(it, "test validation training line 的"))
        });
        // In "90% accuracy and 80% recall", the first measure is the first quantity's alone.
        let named = measures(before).skip(usize::from(is_taken)).last();
        (start, is_taken) = (quantity.span.end, named.is_none() && next.is_some());
        let lead = before.trim_end().trim_end_matches(['了', '约']);
        let is_change = CHANGES.split(' ').any(|it| lead.ends_with(it));
        (quantity, named.or(next).map(|(_, measure)| About { measure, is_change }))
    };
    quantities(text).into_iter().map(reading).collect()
}

/// 0.9137 is stated as "91.4%" or "91%", but a claim of one digit must be exact.
fn rounds_to(stated: &Quantity, claimed: &Quantity) -> bool {
    let Some(((digits, power), (wanted, at))) = stated.value.zip(claimed.value) else {
        return false;
    };
    let Some(step) = 10u64.checked_pow(power.abs_diff(at)) else { return false };
    stated.unit == claimed.unit
        && match power >= at {
            true => digits.checked_mul(step) == Some(wanted),
            false if wanted < 10 => wanted.checked_mul(step) == Some(digits),
            false => digits.saturating_add(step / 2) / step == wanted,
        }
}
