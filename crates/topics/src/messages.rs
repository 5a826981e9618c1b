//! What a commit's message says of itself. It is quoted, and proves nothing.

use learntrace_base::{among, one_line, shorten};

use crate::terms::{has_any, length, terms};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    Fix,
    Redesign,
    Speed,
    /// Looks, tidying, documents, what only the compiler asked for, a bare date and a default message.
    Cosmetic,
    Other,
}

/// The first row that a subject has a word of wins.
const INTENTS: [(Intent, &str); 5] = [
    (
        Intent::Cosmetic,
        "small minor tiny typo typos spelling spellcheck css style styles styling color colors colour font ui padding margin \
         spacing alignment lint linter eslint prettier format formatting formatted indentation warning warnings \
         cleanup cleaned clean unused comments readme docs doc merge rebase conflict conflicts rename renamed import \
         imports typescript tsc cast casts compile compiler compilation type types build ci useless wording layout visibility display responsive looks icon logo toast title 标题 状态栏 图标 样式 美化 颜色 字体 排版 格式化 错别字 注释 文档 合并 冲突 命名 整理 冗余 布局",
    ),
    (
        Intent::Fix,
        "fix fixes fixed fixing bugfix hotfix bug bugs debug debugged crash crashes resolve resolved \
         repair repaired corrected 修复 修正 解决 修好 崩溃 闪退 报错",
    ),
    (
        Intent::Speed,
        "faster speedup performance perf optimize optimized optimise optimised vectorize vectorized \
         加速 提速 效率",
    ),
    (
        Intent::Redesign,
        "refactor refactored refactoring rewrite rewrote rewritten redesign redesigned rework reworked instead \
         replace replaced switch switched migrate migrated extract extracted separate decouple \
         重构 重写 重新设计 改为 改用 改成 换成 替换 迁移 抽取 拆分 解耦",
    ),
    (Intent::Other, ""),
];

/// GitLab begins every merge request so, whatever its issue asks for.
const MERGE_TITLE: &str = "Resolve \"";

/// The longest message that a question quotes whole.
pub const QUOTED_CHARACTERS: usize = 80;

/// The first line, without a `feat(api):` before it or an issue's number after it.
pub fn subject(message: &str) -> String {
    let line = one_line(message.lines().find(|it| !it.trim().is_empty()).unwrap_or_default());
    let is_label = |label: &str| {
        let kind = label.split(['(', '（', '!', ' ']).next().unwrap_or_default().to_lowercase();
        among(
            &kind,
            "feat feature fix bugfix chore refactor perf style docs test build resolves closes",
        ) && label.len() < 30
    };
    let line = line.trim_start_matches(MERGE_TITLE);
    let said = line.split_once([':', '：']).filter(|it| is_label(it.0)).map_or(line, |it| it.1);
    let ends = [" (#", " closes #", " fixes #", " #"].into_iter().filter_map(|it| said.find(it));
    let said = &said[..ends.min().filter(|end| *end > 0).unwrap_or(said.len())];
    let bare = said.trim_matches([' ', '.', '。', '-', '*', '"']);
    let closing = if bare.matches('"').count() % 2 == 1 && said.ends_with('"') { "\"" } else { "" };
    format!("{bare}{closing}")
}

/// Whether it tells of something that was built or mended, rather than of chores or of its writer's mood.
pub fn tells_of_work(message: &str) -> bool {
    const OF_ONESELF: &str = "i im idk lol ugh oops tired 我 累 哈哈";
    intent(message) != Intent::Cosmetic
        && !has_any(&subject(message), OF_ONESELF)
        && said_in(message).is_some()
}

/// A commit's subject as a heading, unless it says nothing in particular.
pub fn said_in(message: &str) -> Option<String> {
    let subject = subject(message);
    (length(&terms(&subject)) >= 2 && !is_date(&subject))
        .then(|| shorten(&subject, QUOTED_CHARACTERS))
}

pub fn intent(message: &str) -> Intent {
    let message = message.trim_start_matches(MERGE_TITLE);
    // The words of a revert are those of the commit that it undoes.
    if message.starts_with("Revert ") {
        return Intent::Other;
    }
    if is_date(&subject(message)) || is_default(&subject(message)) {
        return Intent::Cosmetic;
    }
    let of = |text: &str| INTENTS.iter().find(|(_, list)| has_any(text, list)).map(|it| it.0);
    // A label such as `fix:` counts only where the words after it say nothing.
    of(&subject(message)).or_else(|| of(message.lines().next()?)).unwrap_or(Intent::Other)
}

/// As GitHub's page words it: `Update main.c`.
fn is_default(subject: &str) -> bool {
    subject.split_once(' ').is_some_and(|(verb, file)| {
        among(verb, "Update Create") && file.contains('.') && !file.contains(' ')
    })
}

/// As an editor that commits by itself writes it.
fn is_date(subject: &str) -> bool {
    const CALENDAR: &str = "mon tue wed thu fri sat sun jan feb mar apr may jun jul aug sep oct nov dec \
        am pm utc gmt";
    let mut said = subject.split(|it: char| !it.is_alphabetic()).filter(|it| !it.is_empty());
    subject.contains(|it: char| it.is_ascii_digit()) && said.all(|it| has_any(it, CALENDAR))
}

/// Whether it says that a fix was only tried, or did not work.
pub fn is_unfinished(subject: &str) -> bool {
    let lower = subject.to_lowercase();
    has_any(
        subject,
        "wip try trying tried attempt attempting maybe hopefully 尝试 试试 还在 还没 仍未 还是不 未解决 待解决",
    ) || ["did not work", "didn't work", "still not", "still broken", "still remain"]
        .iter()
        .any(|it| lower.contains(it))
}

/// Whether it says that it is not the first try.
pub fn is_another_try(subject: &str) -> bool {
    has_any(
        subject,
        "again finally really actually properly another second 再次 终于 彻底 真正 继续 又",
    )
}

/// Whether it says how something went wrong, and not only where.
pub fn tells_symptom(subject: &str) -> bool {
    const SYMPTOMS: &str = "not no never when after before wrong incorrect crash crashes crashing double twice \
        duplicate missing null race deadlock overflow leak infinite stuck lost stale broke breaking skip skips \
        off edge hang hangs timeout production 不 无法 导致 崩溃 闪退 死循环 死锁 越界 溢出 泄漏 重复 丢失 只能 卡住 没有";
    has_any(subject, SYMPTOMS)
}

/// The clause of a subject that has its intent, where it lists several things.
pub fn told(subject: &str, intent: Intent) -> &str {
    let list = INTENTS.iter().find(|it| it.0 == intent).map_or("", |it| it.1);
    let clauses = subject.split([';', '；', ',']).flat_map(|it| it.split(". "));
    // In “add photos and bug fixes”, only the last words are about a fix.
    let mut clauses = clauses.map(|it| match it.rsplit_once(" and ") {
        Some((before, last)) if !has_any(before, list) => last,
        _ => it,
    });
    clauses.find(|it| has_any(it, list)).map_or(subject, str::trim)
}
/// The things that a subject lists, each without its "added" or "实现了".
pub fn clauses(subject: &str) -> impl Iterator<Item = &str> {
    const VERBS: &str = "add added adds adding implement implemented implements implementing create created \
        finish finished complete completed made make build built wrote write started update updated new the a an";
    const DONE: &str = "added implemented completed complete finished done updated created working";
    const CHINESE_VERBS: [&str; 16] = [
        "初步", "基本", "完成", "实现", "添加", "新增", "增加", "加入", "完善", "编写", "更新",
        "创建", "提供", "并且", "并", "了",
    ];
    subject.split([';', '；', '，', ',', '。']).flat_map(|it| it.split(". ")).map(|mut clause| {
        loop {
            clause = clause.trim_start_matches(|it: char| !it.is_alphabetic()).trim_end();
            let after_verb = clause.split_once(' ').filter(|(verb, _)| {
                among(&verb.to_lowercase(), VERBS) || verb.eq_ignore_ascii_case("and")
            });
            let after_chinese = CHINESE_VERBS.iter().find_map(|it| clause.strip_prefix(it));
            match after_verb.map(|it| it.1).or(after_chinese) {
                Some(rest) => clause = rest,
                None => {
                    let said =
                        clause.rsplit_once(' ').filter(|it| among(&it.1.to_lowercase(), DONE));
                    return said.map(|it| it.0).or(clause.strip_suffix("完成")).unwrap_or(clause);
                }
            }
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_subject_gives_the_things_that_it_lists() {
        let named = |message| Vec::from_iter(clauses(&subject(message)).map(str::to_owned));
        assert_eq!(named("feat(api): add a waiting list (#12)\n\nMore"), ["waiting list"]);
        assert_eq!(named("完成了借书功能，并添加逾期提醒"), ["借书功能", "逾期提醒"]);
    }

    #[test]
    fn a_revert_fixes_nothing_and_keeps_its_quotes() {
        let message = "Revert \"Fix the queue\"";
        assert_eq!((intent(message), &*subject(message)), (Intent::Other, message));
        assert_eq!(subject("\"Fix the queue\""), "Fix the queue");
    }

    #[test]
    fn a_bare_date_tells_of_no_work() {
        let messages = ["Mon, Mar 4, 2024, 9:05 AM +08:00", "Sun rises at 6"];
        assert_eq!(messages.map(intent), [Intent::Cosmetic, Intent::Other]);
        assert_eq!(said_in(messages[0]), None);
    }

    #[test]
    fn nor_does_a_default_message() {
        let messages = ["Update loan_desk.py", "Update loans after a return"];
        assert_eq!(messages.map(intent), [Intent::Cosmetic, Intent::Other]);
    }

    #[test]
    fn a_mood_or_a_chore_tells_of_no_work() {
        let messages = [
            "Queue readers for a lent book",
            "i forgot what i did to the queue",
            "Drop the queue routes before the merge",
        ];
        assert_eq!(messages.map(tells_of_work), [true, false, false]);
    }

    #[test]
    fn looks_come_before_fixes() {
        let messages = ["Fix the queue", "修复排队的bug", "fix button color", "改用令牌", "More"];
        use Intent::*;
        assert_eq!(messages.map(intent), [Fix, Fix, Cosmetic, Redesign, Other]);
    }
}
