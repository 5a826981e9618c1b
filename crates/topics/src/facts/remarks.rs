//! What the student's own comments inside a function say of it: a reason, or its steps.

use learntrace_base::{Order, among};

use super::Found;
use crate::{
    FactKind,
    terms::{has_any, is_chinese, length, terms},
    units::{Unit, Units},
};

/// A comment that says why the code is as it is.
pub fn reason(unit: &Unit, _: &Units) -> Found {
    const REASONS: &str = "because otherwise avoid avoids avoiding prevent prevents preventing instead \
        workaround rather 因为 由于 为了 避免 防止 否则 以免 不然 以防 而不是";
    // Every program guards against these.
    const HABITS: &str = "default reload reloading refresh warning warnings zero null undefined error \
        errors submission shown display displayed label public private 展示 显示 借用 否则为 除零 除以 空指针 报错 默认行为 警告";
    const MOST_WIDTH: usize = 150;
    let gives_one = |sentence: &&str| {
        // These only label a branch.
        let is_label = ["otherwise", "Otherwise", "否则", "if ", "If "]
            .iter()
            .any(|it| sentence.starts_with(it));
        !is_label
            && (has_any(sentence, REASONS)
                || sentence.contains(" so that ")
                || sentence.contains(", so "))
            && !has_any(sentence, HABITS)
            && length(&terms(sentence)) >= 4
            && width(sentence) <= MOST_WIDTH
    };
    paragraphs(unit).into_iter().find_map(|(line, text)| {
        let sentence = text.split('。').flat_map(|it| it.split(". ")).find(gives_one)?;
        Some((FactKind::Explains, vec![bare(sentence).to_owned()], line))
    })
}

/// The comments that head its weightiest steps, in their order.
pub fn steps(unit: &Unit, _: &Units) -> Found {
    const MOST_WIDTH: usize = 84;
    const LEAST_WORDS: usize = 5;
    const LEAST_STEP: f32 = 1.0;
    // Fetching and setting things up are in every function.
    const ERRANDS: &str = "get fetch load set parse print create initialize initialise define declare \
        function close open display show";
    const CHINESE_ERRANDS: [&str; 9] =
        ["获取", "设置", "定义", "打印", "输出", "显示", "初始化", "关闭", "构建"];
    // These close a step, clear up after one, or put one off.
    const NO_STEPS: &str = "end free plot todo 结束 释放 暂不 暂时 待实现";
    let is_errand = |text: &str| {
        among(&text.split(' ').next().unwrap_or_default().to_lowercase(), ERRANDS)
            || CHINESE_ERRANDS.iter().any(|it| text.starts_with(it))
    };
    // Those of a class's body are about its fields.
    let is_class = unit.node.symbol.is_none()
        && !unit.name.is_empty()
        && unit.rows.iter().all(|it| it.substance < 2.0);
    let all = if is_class || unit.is_servant() { Vec::new() } else { paragraphs(unit) };
    let step = |(at, (line, text)): (usize, &(u32, String))| {
        let end = all.get(at + 1).map_or(u32::MAX, |it| it.0);
        let rows = unit.rows.iter().filter(|it| (*line..end).contains(&it.line));
        let substance: f32 = rows.map(|it| it.substance).sum();
        let is_heading = width(text) <= MOST_WIDTH
            && length(&terms(text)) >= 2
            && (!is_errand(text) || length(&terms(text)) >= 3)
            && !has_any(text, NO_STEPS)
            && Some(&**text) != unit.remark;
        let weight = if is_errand(text) { substance / 3.0 } else { substance };
        (is_heading && weight >= LEAST_STEP).then(|| (weight, *line, bare(text).to_owned()))
    };
    let mut steps = Vec::from_iter(all.iter().enumerate().filter_map(step));
    steps.order_by(|a, b| b.0.total_cmp(&a.0));
    // The weightiest that has a neighbour leads.
    let has_neighbour =
        |line: &u32| steps.iter().any(|it| it.1 != *line && unit.are_of_one_course(*line, it.1));
    let line = steps.iter().map(|it| it.1).find(has_neighbour)?;
    steps.retain(|it| unit.are_of_one_course(line, it.1));
    steps.truncate(3);
    steps.order_by_key(|it| it.1);
    let quotes = learntrace_reading::first_few(steps.into_iter().map(|it| it.2), 3);
    let said = length(&terms(&quotes.join(" ")));
    (quotes.len() >= 2 && said >= LEAST_WORDS).then_some((FactKind::MarksSteps, quotes, line))
}

/// Comments on lines that follow each other are one, which has the first's line.
fn paragraphs(unit: &Unit) -> Vec<(u32, String)> {
    const CODE: &str =
        "return else elif import from print console break continue var let const end";
    let is_words = |text: &str| {
        (text.contains(' ') || text.contains(is_chinese))
            && !among(text.split([' ', '(', '.']).next().unwrap_or_default(), CODE)
            && !text.contains(['“', '”', '"'])
    };
    let mut paragraphs = Vec::<(u32, String)>::new();
    let mut last = 0;
    for (line, text) in unit.comments.iter().take(200) {
        match paragraphs.last_mut().filter(|_| *line == last + 1) {
            Some(paragraph) => paragraph.1.extend([" ", text]),
            None => paragraphs.push((*line, (*text).to_owned())),
        }
        last = *line;
    }
    // Beside a line that is no prose, such as code that was commented out, it is only a fragment.
    let has_code_after = |(line, _): &(u32, String)| {
        let lines = unit.comments.iter().map(|it| it.0).skip_while(|it| it < line);
        let end = *line + lines.zip(*line..).take_while(|(a, b)| a == b).count() as u32;
        unit.row(end).or_else(|| unit.row(end + 1)).is_some()
    };
    paragraphs.retain(|it| is_words(&it.1) && has_code_after(it));
    paragraphs
}

fn bare(text: &str) -> &str {
    text.trim_matches(|it: char| it.is_whitespace() || ".。:：，".contains(it))
}

fn width(text: &str) -> usize {
    text.chars().map(|it| if is_chinese(it) { 3 } else { 1 }).sum()
}
