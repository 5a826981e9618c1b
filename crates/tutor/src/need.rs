//! Whether a commit's subject says enough for its change to be found from it.

use learntrace_reading::{among, name_words};

const CHORES: &str = "wip merge revert bump typo typos format formatting reformat lint style docs doc docstring docstrings \
    comment comments readme cleanup clean chore rename refactor release version mypy typing annotations document hooks pyright ruff flake8";
const CHINESE_CHORES: [&str; 6] = ["注释", "格式", "合并", "重构", "整理", "文档"];

/// Words that any commit could have.
const FILLERS: &str = "update updates updated fix fixes fixed fixing bug bugs add added adding change changes changed some minor small \
    code file files the a an and to for of in finish finished complete completed done test tests feat final week part task lab hw \
    stuff thing things made make work works working now more new few error errors issue issues problem problems modify modified \
    edit edited improve improved implement implemented try again should it is this that with from on all other my our last \
    latest progress method methods function functions class classes";
const CHINESE_FILLERS: &str = "修改 修复 更新 添加 增加 完成 完善 优化 实现 一些 部分 若干 几个 问题 错误 代码 文件 功能 提交 作业 实验 了 的 小";

pub fn states_a_need(subject: &str) -> bool {
    let words = name_words(subject);
    let is_chore = words.iter().any(|it| among(it, CHORES))
        || CHINESE_CHORES.iter().any(|it| subject.contains(it));
    let telling = words
        .iter()
        .filter(|it| it.is_ascii() && it.starts_with(char::is_alphabetic) && !among(it, FILLERS))
        .count();
    let rest = CHINESE_FILLERS.split(' ').fold(subject.to_owned(), |rest, it| rest.replace(it, ""));
    let characters = rest.chars().filter(|it| it.is_alphabetic() && !it.is_ascii()).count();
    !is_chore && 4 * telling + 3 * characters >= 12 && subject.chars().count() <= 140
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_subject_that_any_commit_could_have_is_no_need() {
        for subject in ["Round prices to cents", "修复数组越界", "借书时检查是否逾期"]
        {
            assert!(states_a_need(subject), "{subject}");
        }
        for subject in [
            "made it work again with my new stuff",
            "Fixed issues with the Task class",
            "修改了一些小问题",
            "完成部分功能的代码",
            "Reformat the price list module",
        ] {
            assert!(!states_a_need(subject), "{subject}");
        }
    }
}
