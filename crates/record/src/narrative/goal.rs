//! The words in which a document states the project's goal. Where in doubt, none are quoted.

use learntrace_journal::Field;
use learntrace_materials::Purpose;

use super::{Item, shorten};
use crate::{Dossier, SectionFact};

const GOAL_HEADINGS: [&str; 7] = ["goal", "objective", "purpose", "目标", "目的", "需求", "任务"];
/// With one of these, a heading is about a part of the work, or about something else than its goal.
const OTHER_HEADINGS: &str = "non-goal|non goal|stretch|future|exercise|step|target|本关|分工|分配|\
    完成|进度|未来|后续|目标代码|目标检测|目标函数|目标文件|非功能|硬件|软件需求|环境|部署|性能|测试|deploy|performance|任务一|任务二|任务三";
const OPENING_HEADINGS: [&str; 8] =
    ["overview", "introduction", "about", "description", "简介", "概述", "介绍", "摘要"];
/// How a generator's README or a page of instructions opens.
const NO_GOAL: &str = "bootstrapped|this template|was generated|generated with|starting point|\
    a new flutter|getting started|to install|to run|clone th|npm |pip install|all rights|license|\
    badge|本模板|脚手架|请先|安装依赖|版权|请大家|同学们";
/// How many of those, from the first, only a generator writes.
const GENERATORS: usize = 6;
const QUOTED_CHARACTERS: usize = 420;
const TITLE_CHARACTERS: usize = 60;
/// What a README's first heading says where it is not the project's name.
const NO_TITLE: &str = "readme|getting started|contents|todo|template|starter|vite|create react|\
    install|usage|setup|how to|welcome|说明|目录|使用|安装|运行";

/// The heading with which the project's README opens, where that names the project.
pub fn project_title<'a>(dossier: &Dossier<'a>) -> Option<&'a str> {
    let is_readme = |it: &&SectionFact| it.purpose == Purpose::Readme && !it.path.contains('/');
    let mut sections = dossier.snapshot.sections().filter(is_readme).map(|it| &it.section);
    let first = sections.find(|it| it.heading.is_some()).filter(|it| it.level == 1)?;
    let (title, text) = (first.heading.as_deref()?.trim(), first.text.to_lowercase());
    let lower = title.to_lowercase();
    let is_name = (2..=TITLE_CHARACTERS).contains(&title.chars().count())
        && !learntrace_redact::has_mask(title)
        && !NO_TITLE.split('|').chain(OPENING_HEADINGS).any(|it| lower.contains(it))
        && !names_goal(&lower)
        && !NO_GOAL.split('|').take(GENERATORS).any(|it| text.contains(it));
    is_name.then_some(title)
}

/// The opening of the section that best states the task: a brief before a README before a report.
pub(super) fn quoted(dossier: &Dossier) -> Option<Item> {
    let bounds = &dossier.snapshot.scope.bounds;
    // Beside the student's own words, only a section that says that it is the goal will do.
    let is_unwritten = dossier.statements.words(&Field::Goal).is_none();
    let (mut quotable, mut before) = (Vec::new(), None::<&SectionFact>);
    for fact in dossier.snapshot.sections().filter(|fact| fact.purpose <= Purpose::Report) {
        let is_first = before.replace(fact).is_none_or(|before| before.path != fact.path);
        let heading = fact.section.heading.as_deref().unwrap_or_default().to_lowercase();
        let opens = OPENING_HEADINGS.iter().any(|word| heading.contains(word))
            || is_first && fact.section.level <= 1;
        let names_goal = names_goal(&heading);
        if names_goal || is_unwritten && opens {
            quotable.extend(opening(&fact.section.text).map(|text| (fact, text, names_goal)));
        }
    }
    let (fact, text, _) = quotable.into_iter().min_by_key(|(fact, _, names_goal)| {
        let path = &fact.path;
        (!bounds.holds_path(path), path.matches('/').count() > 1, fact.purpose, path, !names_goal)
    })?;
    Some(Item::Quotation { event: fact.id.clone(), text: shorten(text, QUOTED_CHARACTERS) })
}

/// A heading that goes on to say which task it means is that of one task among several.
fn names_goal(heading: &str) -> bool {
    let is_numbered_task = heading.split("任务").skip(1).any(|rest| {
        rest.trim_start().starts_with(|it: char| it.is_ascii_digit() || "：:".contains(it))
    });
    GOAL_HEADINGS.iter().any(|word| heading.contains(word))
        && !is_numbered_task
        && !OTHER_HEADINGS.split('|').any(|word| heading.contains(word))
}

/// The first paragraph that is a sentence or more, with the list that it leads into.
fn opening(text: &str) -> Option<&str> {
    let mut start = 0;
    for paragraph in text.split("\n\n").take(3) {
        let (rest, words) = (&text[start..], paragraph.trim());
        start += paragraph.len() + "\n\n".len();
        let is_item =
            |it: &&str| it.starts_with(|it: char| "•-*(（".contains(it) || it.is_ascii_digit());
        let items = text.get(start..).unwrap_or_default().split("\n\n").take_while(is_item);
        let list: usize = items.map(|item| "\n\n".len() + item.len()).sum();
        let whole = match words.ends_with([':', '：']) {
            _ if words.len() < 40 || !is_prose(words) => continue,
            true if list > 0 => &rest[..paragraph.len() + list],
            false if words.ends_with(['.', '。', '!', '！']) || words.len() >= 160 => words,
            _ => continue,
        };
        let lower = words.to_lowercase();
        return (!NO_GOAL.split('|').any(|it| lower.contains(it))).then_some(whole.trim());
    }
    None
}

/// Whether few of its words are code: with an operator or a bracket inside, or in capitals as SQL is.
fn is_prose(text: &str) -> bool {
    let is_code = |word: &&str| {
        let inner = word.trim_matches(['(', ')', ',', '.', ':']);
        inner.contains(['=', '_', '{', '}', '<', '>', '(', '|', '$', '\\', '/'])
            || inner.len() > 1 && inner.bytes().all(|it| it.is_ascii_uppercase())
    };
    let code = text.split(|it: char| it.is_whitespace() || !it.is_ascii()).filter(is_code);
    code.map(str::len).sum::<usize>() * 4 < text.len()
        && !text.trim_end().ends_with([';', '{', '}'])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_heading_names_the_goal_or_one_task_of_many() {
        for (heading, is_goal) in [
            ("project goals", true),
            ("一、实验目的", true),
            ("2 设计任务与要求", true),
            ("任务3 建立索引", false),
            ("任务：统计每月销量", false),
            ("小组任务分工", false),
            ("目标代码生成", false),
            ("non-goals", false),
            ("6. 服务器与部署目标", false),
        ] {
            assert_eq!(names_goal(heading), is_goal, "{heading}");
        }
    }

    #[test]
    fn an_opening_is_prose_and_brings_its_list() {
        let sentence = "A REST API (in Go) that books rooms and warns of clashes.";
        let listed = "本系统面向社团管理员，需要实现下列功能：\n\n• 报名\n\n• 签到";
        let query = "UPDATE room SET free = 0 WHERE id IN (SELECT room_id FROM booking) ".repeat(3);
        for (text, quoted) in [
            (format!("2026-03-01\n\n{sentence}\n\nMore."), Some(sentence)),
            (format!("{listed}\n\n其余从略"), Some(listed)),
            (query, None),
            ("这里给出一个示例，请大家参考这个示例设计自己的系统。".into(), None),
            (
                "To check it, run this from the top of the project:\n\nmake -C build/ test_all"
                    .into(),
                None,
            ),
            ("This project was bootstrapped with a tool for making apps.".into(), None),
        ] {
            assert_eq!(opening(&text), quoted, "{text}");
        }
    }
}
