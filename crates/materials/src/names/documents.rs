use learntrace_base::{Role, file_name};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{DATA_FOLDERS, Name, among};

/// What a document is for, in the order in which to look for a project's goal.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "snake_case")]
pub enum Purpose {
    Brief,
    Readme,
    Report,
    Design,
    Other,
}

/// The first row that a name says wins: `实验报告要求` is a brief, `assignment-report` a report.
const PURPOSES: [(Purpose, &str); 6] = [
    (Purpose::Readme, "readme 自述"),
    (
        Purpose::Brief,
        "brief handout rubric instructions requirements \
         任务书 要求 指导书 实验指导 作业说明 实验说明 任务说明 评分标准",
    ),
    (
        Purpose::Report,
        "report writeup reflection reflections retrospective summary thesis \
         报告 总结 心得 反思 感想 论文 周报",
    ),
    (
        Purpose::Design,
        "design architecture adr plan implementation analysis decisions 设计 架构 方案 计划 分析",
    ),
    (
        Purpose::Brief,
        "assignment homework coursework task tasks spec specification proposal prd problem \
         作业 题目 任务 需求",
    ),
    (Purpose::Readme, "overview document documentation 说明 简介 介绍 文档"),
];

/// A document's purpose, from its name in English or Chinese.
pub fn purpose(path: &str) -> Purpose {
    let name = Name::of(path);
    if is_boilerplate(&name) {
        return Purpose::Other;
    }
    PURPOSES.iter().find(|(_, words)| name.says(words)).map_or(Purpose::Other, |row| row.0)
}

/// Whether a file is offered as a document. A text file among a program's inputs is one of them.
pub fn is_document(path: &str) -> bool {
    let name = Name::of(path);
    let is_input =
        || name.ends_in("txt") && name.is_under(DATA_FOLDERS) && purpose(path) == Purpose::Other;
    name.ends_in("ipynb rmd qmd") || Role::of(path) == Role::Document && !is_input()
}

/// Whether a document is likely to be prose about this project, and so is offered ticked.
pub fn is_worth_reading(path: &str) -> bool {
    let name = Name::of(path);
    let purpose = purpose(path);
    let is_data = name.is_under(DATA_FOLDERS)
        || name.is_under("test tests example examples sample samples img images figures lib libs");
    if is_boilerplate(&name) {
        false
    } else if name.extension == "txt" {
        let is_prose = name.says("notes journal diary devlog todo 笔记 日记 记录 文档")
            || name.is_under("doc docs notes 文档");
        !is_data && (purpose != Purpose::Other || is_prose)
    } else {
        // There, a README describes an example, a data set or someone else's library.
        !is_data || !matches!(purpose, Purpose::Readme | Purpose::Other)
    }
}

/// Whether LearnTrace wrote this file, under its own name or as a browser renamed a second copy.
pub fn is_our_output(path: &str) -> bool {
    let lower = file_name(path).to_lowercase();
    let extension = lower.rsplit('.').next().unwrap_or_default();
    let is_export = lower.contains("-learning-record")
        || lower.contains("_learning-record")
        || lower.contains("学习档案");
    let is_product = ["learning-record", "learning-questions", "archive-records"]
        .iter()
        .any(|start| lower.starts_with(start));
    // Code with such a name is the student's own.
    (is_export || is_product) && among(extension, "md html htm docx pdf json txt zip")
}

/// Licences, other people's change logs, templates and instructions for coding agents.
fn is_boilerplate(name: &Name) -> bool {
    let first = name.stem.split('.').next().unwrap_or_default();
    name.says("license licence licenses copying copyright ofl 许可证")
        || among(first, "notice authors contributors contributing security support help")
        || among(first, "code_of_conduct code-of-conduct pull_request_template issue_template")
        || among(first, "claude agents agent gemini qwen warp iflow skill copilot-instructions")
        || among(first, "changelog changes history news") && !name.folder.is_empty()
        || name.is_under("licenses licences")
        || name.folder.split('/').any(|part| part.starts_with('.')) && first != "readme"
}
