//! What the student means. Code tells this, so that no model can take "I don't understand" for an answer.

use learntrace_base::{Phrase, among};
use serde::{Deserialize, Serialize};

/// These ask for help where the student says them of themselves. They are written without spaces or marks.
const PLEAS: &str = "dontunderstand donotunderstand cantunderstand cannotunderstand dontgetit dontgetthis dontfollow \
    imlost iamlost imconfused iamconfused imstuck iamstuck givemeahint tellmetheanswer showmetheanswer givemetheanswer \
    不理解 没理解 不太理解 无法理解 不能理解 看不懂 没看懂 听不懂 没听懂 我不懂 不太懂 不明白 没明白 不太明白 告诉我答案 给我答案 给点提示 给个提示";
/// These do so only where they are nearly all that is said, since a prediction can hold them too.
const SHORT_PLEAS: &str = "help hint idk dontknow donotknow noidea noclue notsure confused stuck 不知道 不懂 不会 不清楚 不确定 提示 帮我 救命";
const SURROUNDINGS: &str =
    "please really still sorry have im a i me 我 也 真的 真 还是 完全 啊 呀 了 吧 请 一下";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Intent {
    Predict(String),
    /// With the student's words, unless they pressed the button.
    Help(Option<String>),
    Known,
    /// The options, and how far they overlap with the computed answer, of 100.
    Choose {
        labels: Vec<Phrase>,
        overlap: u32,
    },
}

impl Intent {
    pub fn of_words(words: &str) -> Self {
        let bare: String = words.to_lowercase().chars().filter(|it| it.is_alphanumeric()).collect();
        let is_alone = |plea: &str| {
            bare.split_once(plea).is_some_and(|(before, after)| {
                SURROUNDINGS
                    .split(' ')
                    .fold(format!("{before}{after}"), |rest, it| rest.replace(it, ""))
                    .is_empty()
            })
        };
        let is_question_mark = words.chars().all(|it| "?？ ".contains(it));
        if is_question_mark
            || words.split(|it| ",.;:!?，。；：！？\n".contains(it)).any(has_plea)
            || SHORT_PLEAS.split(' ').any(is_alone)
        {
            Self::Help(Some(words.to_owned()))
        } else {
            Self::Predict(words.to_owned())
        }
    }

    pub fn is_help(&self) -> bool {
        matches!(self, Self::Help(_))
    }

    pub fn is_exact(&self) -> bool {
        matches!(self, Self::Choose { overlap: 100, .. })
    }

    pub fn key(&self) -> &'static str {
        match self {
            Self::Predict(_) => "predict",
            Self::Help(_) => "help",
            Self::Known => "known",
            Self::Choose { overlap: 100, .. } => "right",
            Self::Choose { .. } => "wrong",
        }
    }
}

/// “I can't understand this” is one, and “it fails if it cannot understand the command” is not.
fn has_plea(clause: &str) -> bool {
    const BETWEEN: &str = "really still just honestly simply totally also sorry but and so please 也 真 的 还 是 完 全 实 在 根 本 就 都 有 点";
    let mut spaced = String::new();
    for letter in clause.to_lowercase().chars().filter(|it| !"'’".contains(*it)) {
        match letter {
            _ if letter.is_ascii_alphanumeric() => spaced.push(letter),
            _ if letter.is_alphanumeric() => spaced.extend([' ', letter, ' ']),
            _ => spaced.push(' '),
        }
    }
    let words = Vec::from_iter(spaced.split_whitespace());
    let is_supposed = ["如果", "若", "假如", "用户"].iter().any(|it| clause.contains(it));
    (0..words.len()).any(|at| {
        let rest = words[at..words.len().min(at + 12)].concat();
        let Some(plea) = PLEAS.split_whitespace().find(|it| rest.starts_with(it)) else {
            return false;
        };
        let subject = words[..at].iter().rfind(|it| !among(it, BETWEEN));
        let is_last = rest[plea.len()..].chars().all(|it| "了啊呀".contains(it));
        let names_self =
            plea.starts_with('i') || plea.contains("me") || plea.contains(['我', '给']);
        names_self
            || subject.is_none_or(|it| among(it, "i we 我"))
            // Chinese leaves the subject out, as in 这个递归看不懂.
            || !plea.is_ascii() && is_last && !is_supposed
    })
}

/// A question opens with its question word, or with what it points at. “What is `n`?” and 这里怎么算的
/// are questions. “It returns 3?” and 决定怎么排序 are predictions.
pub(super) fn is_question(words: &str) -> bool {
    const POINTING: &str = "请问 到底 函数 代码 变量 参数 循环 条件 这 那 它 我 个 里 儿 段 句 第 行 一 是 该 要 会 又";
    let lower = words.trim().to_lowercase();
    let first = lower.split(|it: char| !it.is_alphabetic()).next().unwrap_or_default();
    let is_marked = lower.ends_with(['?', '？']);
    let opens = |word: &&str| {
        lower.split_once(word).is_some_and(|(before, after)| {
            let rest = POINTING.split(' ').fold(before.to_owned(), |rest, it| rest.replace(it, ""));
            // 怎么算都是 0 and 怎么也不会 say “however”.
            rest.is_ascii() && !after.contains(['都', '也', '，', ','])
        })
    };
    let asks = among(first, "what why how where which")
        || lower.contains("为什么")
        || lower.contains("什么意思");
    is_marked && asks
        || ["什么意思", "是什么", "为什么", "怎么"].iter().any(opens) && lower.chars().count() <= 20
}
