use schemars::JsonSchema;
use serde::Serialize;

/// What an analysis or a request can run into, beyond any one reader's troubles.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum EngineCause {
    ProjectNotOpen,
    ProjectLost,
    NothingAnalysed,
    TaskLost,
    IndexUnsound,
    IndexLacks,
    IndexManifestUnread,
    ChatUnmarked,
    SystemCut,
    StackHistoryLong,
    MapNotOpen,
    MapLacks,
    MapNotText,
    MapDamaged,
    MapNewer,
    UncommittedCrashed,
    QuestionsCrashed,
    JournalDamaged { count: usize },
    WorkspaceInvalid,
    AuthorUnknown { author: String, authors: Vec<String> },
    AuthorGone { authors: Vec<String> },
    AuthorsUndivided { count: usize },
    CodeSetApart { count: usize, examples: Vec<String> },
    StarterUnknown { commit: String },
    FolderUnknown { folder: String },
    DatesReversed { from: String, to: String },
    EmptyOtherBranch { branches: Vec<String> },
    EmptyOtherAuthors,
    EmptyAllStarter,
    EmptyOutsideDates { first: String, last: String },
    EmptyOutsideFolder { folder: String },
    EmptyPackedCode,
    UntrackedCounted { count: usize, limit: usize },
    SessionNotKept,
    AnswersOnEarlierEvidence { count: usize },
    CitedLinesChanged { citation: String },
    LogVersionsCut { limit: usize },
    DocumentShortened { sections: usize, characters: usize },
    SecretNotRead,
    ContentOpaque,
    EventUnknown,
    NotebookWithoutOutput,
    BriefInvalid { problem: String },
    AnswersInvalid { problem: String },
    RunsInvalid { problem: String },
    DraftInvalid { problem: String },
    AnswerUnknownCandidate { id: String },
    AnswerRepeated { id: String },
    AnswerNeedsWords { id: String },
    NotARecord,
    NoRecordsFound,
    AppendixAlone,
    SeatUnknown,
    OralWithoutProject,
    ImportInvalid { problem: String },
    ImportFingerprintDiffers,
    ImportNoArchive,
    ProductRefused { problem: String },
}

#[cfg(test)]
mod tests {
    use learntrace_record::{
        StoredCause,
        narrative::{Sentence, contract::Refusal},
    };
    use learntrace_words::check::assert_phrased;

    #[test]
    fn every_cause_sentence_and_refusal_has_words() {
        assert_phrased::<super::EngineCause>(&["next"]);
        assert_phrased::<StoredCause>(&["next"]);
        assert_phrased::<learntrace_agent::AgentCause>(&["next"]);
        assert_phrased::<learntrace_agent::Approval>(&["next"]);
        assert_phrased::<learntrace_model::Failure>(&["next"]);
        assert_phrased::<learntrace_model::Mispaste>(&["next"]);
        assert_phrased::<learntrace_model::Problem>(&["next"]);
        assert_phrased::<Sentence>(&[]);
        assert_phrased::<Refusal>(&[]);
    }
}
