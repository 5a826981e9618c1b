//! Whether a commit's subject says enough for its change to be found from it.

use learntrace_reading::{among, first_few, name_words};

const CHORES: &str = "wip merge revert bump typo typos format formatting reformat lint style docs doc docstring docstrings \
    comment comments readme cleanup clean chore rename refactor release version mypy typing annotations document hooks pyright ruff flake8";
const CHINESE_CHORES: [&str; 6] = ["注释", "格式", "合并", "重构", "整理", "文档"];

/// Words that any commit could have.
const FILLERS: &str = "update updates updated fix fixes fixed fixing bug bugs add added adding change changes changed some minor small \
    code file files the a an and to for of in finish finished complete completed done test tests feat final week part task lab hw \
    stuff thing things made make work works working now more new few error errors issue issues problem problems modify modified \
    edit edited improve improved implement implemented try again should it is this that with from on all other my our last \
    latest progress method function class by so many lot bit little big major several various misc etc at as is are was be \
    been i we you but or not no up out into about after before just still now finally hopefully maybe really mostly almost \
    fully properly correctly better good nice weird stupid broken old first second third next initial start begin began continue \
    save push pull upload commit sync tweak adjust polish enhance enhancement improvement optimize optimise upgrade remove delete \
    create resolve debug handle support use get got do did need want requirement feature functionality functional logic module \
    component page screen ui frontend backend front back end client server side app project program system main core basic \
    general overall related relevant necessary useless unused extra step stage phase sprint milestone assignment homework \
    fail pass crash wrong successfully exercise question today yesterday tonight am pm january february march april june july august september october november december";
const CHINESE_FILLERS: &str = "可读性 第一次 第二次 第三次 修改 修复 修正 改正 更新 添加 增加 新增 完成 完善 优化 实现 调整 改进 提高 解决 \
    删除 上传 保存 调试 测试 开始 继续 初步 基本 大致 大概 差不多 终于 最后 最终 最新 今天 今日 昨天 一些 一下 一点 部分 若干 几个 很多 许多 所有 \
    各种 其他 其它 相关 相应 已知 已经 更加 进一步 重新 主要 问题 错误 代码 文件 功能 提交 作业 实验 内容 逻辑 处理 细节 模块 函数 方法 页面 界面 \
    前端 后端 前后端 系统 项目 程序 版本 需求 要求 东西 地方 成功 失败 通过 第 次 了 的 小 和 与 并 及 等 个 些 好 又 一 二 三 四 五 六 七 八 九 十";

pub fn states_a_need(subject: &str) -> bool {
    let is_chore = name_words(subject).iter().any(|it| among(it, CHORES))
        || CHINESE_CHORES.iter().any(|it| subject.contains(it));
    let words = name_words(&subject.replace(|it: char| !it.is_ascii(), " "));
    let is_telling = |it: &String| {
        it.len() > 1 && it.bytes().all(|it| it.is_ascii_alphabetic()) && !is_filler(it)
    };
    let telling = first_few(words.into_iter().filter(is_telling), usize::MAX).len();
    let rest = CHINESE_FILLERS
        .split_whitespace()
        .fold(subject.to_owned(), |rest, it| rest.replace(it, " "));
    let characters = rest.chars().filter(|it| it.is_alphabetic() && !it.is_ascii()).count();
    !is_chore && 4 * telling + 3 * characters >= 12 && subject.chars().count() <= 140
}

/// In any of its forms.
fn is_filler(word: &str) -> bool {
    ["", "s", "es", "d", "ed", "ing"].iter().filter_map(|it| word.strip_suffix(it)).any(|stem| {
        among(stem, FILLERS) || word.ends_with("ing") && among(&format!("{stem}e"), FILLERS)
    })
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
            "finally got the backend logic mostly working",
            "Tweaked various frontend pages, polishing UI",
            "Started sprint 2 features by requirements",
            "第四次提交：后端相关功能基本完成",
            "进一步调整了页面细节",
            "Reformat the price list module",
        ] {
            assert!(!states_a_need(subject), "{subject}");
        }
    }
}
