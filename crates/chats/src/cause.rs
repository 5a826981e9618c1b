use schemars::JsonSchema;
use serde::Serialize;

/// Why a conversation, or a part of one, was left out or needs a second look.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum ChatCause {
    ChatEmpty,
    ChatOtherData,
    ChatTextCut,
    ChatReasoningRemoved,
    ChatSpeakersGuessed,
    ChatExportAbsent,
    ChatExportEmpty,
    ChatExportCutOff,
    ChatExportGarbled,
    ChatExportHtml,
    ChatExportUntitled,
    ChatsDamaged { count: usize },
    ChatsTooLong { count: usize, limit_mib: u64 },
    ChatsTooMany { limit: usize },
    ChatsOpenedTooLong { limit_mib: usize },
    ChatsMissing { count: usize },
}
