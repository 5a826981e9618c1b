//! Everything that the rules can say of an happening, as data. The words are in `questions.ftl`.

use schemars::JsonSchema;
use serde::Serialize;

use super::read::{Edit, Part};
use crate::CommitFact;

#[derive(Clone, Debug, Serialize, JsonSchema)]
#[serde(tag = "code", rename_all = "kebab-case")]
#[expect(clippy::enum_variant_names, reason = "each name is its message's code")]
pub enum Question {
    AskFixed {
        #[serde(flatten)]
        at: Site,
        test: String,
        passed: &'static str,
    },
    AskTestChanged {
        #[serde(flatten)]
        at: Site,
        test: String,
        passed: &'static str,
    },
    AskFailedThenPassed {
        test: String,
    },
    AskSessionFix {
        host: String,
        files: Vec<String>,
        failures: usize,
    },

    AskCondition {
        #[serde(flatten)]
        at: Site,
        before: String,
        after: String,
    },
    AskBound {
        #[serde(flatten)]
        at: Site,
        before: String,
        after: String,
    },
    AskLoop {
        #[serde(flatten)]
        at: Site,
        before: String,
        after: String,
    },
    AskClauseAdded {
        #[serde(flatten)]
        at: Site,
        clause: String,
    },
    AskClauseDropped {
        #[serde(flatten)]
        at: Site,
        clause: String,
    },
    AskCaseAdded {
        #[serde(flatten)]
        at: Site,
        condition: String,
    },
    AskCalculation {
        #[serde(flatten)]
        at: Site,
        before: String,
        after: String,
    },
    AskEscaping {
        #[serde(flatten)]
        at: Site,
        before: String,
        after: String,
    },
    AskEscapeAdded {
        #[serde(flatten)]
        at: Site,
        after: String,
    },
    AskQuery {
        #[serde(flatten)]
        at: Site,
        before: String,
        after: String,
    },
    AskHandlerAdded {
        #[serde(flatten)]
        at: Site,
    },
    AskHandlerChanged {
        #[serde(flatten)]
        at: Site,
        before: String,
        after: String,
    },

    AskRemoved {
        #[serde(flatten)]
        at: Site,
        condition: String,
        earlier: String,
    },
    AskFunctionRemoved {
        #[serde(flatten)]
        at: Site,
        earlier: String,
    },
    AskRestored {
        #[serde(flatten)]
        at: Site,
        before: String,
        after: String,
        earlier: String,
    },
    AskRewritten {
        #[serde(flatten)]
        at: Site,
    },
    AskSwapped {
        #[serde(flatten)]
        at: Site,
        before: String,
        after: String,
    },

    AskLimit {
        #[serde(flatten)]
        at: Site,
        before: String,
        after: String,
    },
    AskValidation {
        #[serde(flatten)]
        at: Site,
        condition: String,
    },
    AskRequirement {
        file: String,
        commit: String,
        before: String,
        after: String,
    },

    AskAgentRule {
        file: String,
        rule: String,
        times: usize,
    },
    AskAgentRules {
        file: String,
        subject: String,
        times: usize,
    },
    AskFollowUp {
        host: String,
        file: String,
        turns: usize,
    },
    AskSuggestionDiffers {
        host: String,
        file: String,
        commit: String,
        missing: usize,
        suggested: usize,
    },
}

/// The function that a question is about.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Site {
    /// The file's name, for code outside every function.
    pub function: String,
    pub file: String,
    /// Abbreviated.
    pub commit: String,
}

impl Site {
    pub fn of(edit: &Edit, part: Part) -> Self {
        let (function, file) = (part.label(), part.version.path.clone());
        Self { function, file, commit: short(edit.commit()) }
    }
}

pub fn short(commit: &CommitFact) -> String {
    commit.commit.chars().take(7).collect()
}

#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(tag = "code", rename_all = "kebab-case")]
#[expect(clippy::enum_variant_names, reason = "each name is its message's code")]
pub enum Reason {
    WhyTopicCode,
    WhyTopicMessage,
    WhyTopicDocument,
    WhyTopicDoubtful,
    WhyTopicTool,
    WhyAgentRules,
    WhyDiffOnly,
    WhyMessageSaysFix,
    WhyFirstCommit,
    WhyPickedFile,
    WhyUncommitted,
    WhyOrderKnown,
    WhyOrderUnknown,
    WhyNoPass,
    WhyPassUnnamed,
    WhyNoChangeSeen,
    WhySessionOrder,
    WhyTestsUnnamed,
    WhyPromptsUnread,
    WhyLinesProveNothing,
}

/// What the rules left unread.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[serde(tag = "code", rename_all = "kebab-case")]
#[expect(clippy::enum_variant_names, reason = "each name is its message's code")]
pub enum Cut {
    QuestionsHistoryCut { count: usize },
    QuestionsCommitCut { commit: String },
    QuestionsCodeCut { count: usize, example: String },
    QuestionsFailuresCut { limit: usize },
    QuestionsFilesTooLarge { count: usize, examples: Vec<String> },
    QuestionsFilesUnread { count: usize, examples: Vec<String> },
}

#[cfg(test)]
mod tests {
    use learntrace_words::check::assert_phrased;

    use super::*;

    #[test]
    fn everything_has_words() {
        assert_phrased::<Question>(&["title", "basis"]);
        assert_phrased::<Reason>(&[]);
        assert_phrased::<Cut>(&["next"]);
    }
}
