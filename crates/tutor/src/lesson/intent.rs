//! What the student means. Code tells this, so that no model can take "I don't understand" for an answer.

use learntrace_base::Phrase;
use serde::{Deserialize, Serialize};

/// These ask for help wherever they stand, written without spaces or marks.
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
            || PLEAS.split_whitespace().any(|it| bare.contains(it))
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

/// "It returns 3?" is a prediction, and "what is `n`?" is not.
pub(super) fn is_question(words: &str) -> bool {
    let lower = words.trim().to_lowercase();
    let opens = ["what", "why", "how", "where", "which"].iter().any(|it| lower.starts_with(it));
    lower.ends_with(['?', '？']) && opens
        || ["什么意思", "是什么", "为什么", "怎么"].iter().any(|it| lower.contains(it))
            && lower.chars().count() <= 20
}
