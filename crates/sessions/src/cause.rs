use schemars::JsonSchema;
use serde::Serialize;

/// Why a session file, or a part of one, was left out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum SessionCause {
    SessionEmpty,
    SessionUnrecognised,
    SessionLookAlike { tool: &'static str },
    SessionArchive,
    SessionCompressionDamaged,
    SessionCutOff,
    SessionExportCutOff,
    SessionRecordsDamaged { count: usize },
    SessionRecordsTooLong { count: usize, limit_mib: u64 },
    SessionTooLong { limit_mib: u64 },
    SessionTooManyEvents { limit: usize },
    SessionTooMuchKept { limit_mib: usize },
    SessionsTooManyEvents { limit: usize },
    SessionConversationTooLong { limit_mib: u64 },
    SessionCallsUnanswered { count: usize },
    SessionResultsUnmatched { count: usize },
    SessionPathsOutside { count: usize },
    SessionPathsUnplaced { count: usize },
    SessionFolderGuessed,
    SessionOtherProject,
    SessionUndated { count: usize },
    SessionSubagentsElsewhere,
    SessionSubagentLabel,
    SessionOpencodeSanitised,
    SessionOpencodeDatabase,
    SessionOpencodeFragment,
    SessionCursorTranscript,
    SessionReasoningUnmarked,
    SessionCompanion { name: &'static str },
    SessionCodebuddyFragment,
    SessionEditorDatabase,
    SessionOtherDatabase,
    SessionClineDisplay,
    SessionWebExport,
}
