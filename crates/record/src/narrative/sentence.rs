use schemars::JsonSchema;
use serde::Serialize;

/// Every sentence that the rules can put into a record.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum Sentence {
    HistoryCovered {
        commits: usize,
        days: usize,
        period: String,
    },
    /// Topics stand by their ids, and are shown by the names that they have then.
    HistoryBuilt {
        topics: Vec<String>,
    },
    HistoryMainFiles {
        files: Vec<String>,
    },
    HistoryOwnFiles {
        count: usize,
        files: Vec<String>,
    },
    HistoryUncommitted {
        count: usize,
        files: Vec<String>,
    },
    HistoryNone,
    HistoryNoneOwn,
    StageNamed {
        number: usize,
        title: String,
    },
    StageTagged {
        number: usize,
        tag: String,
    },
    StageBuilt {
        number: usize,
        topics: Vec<String>,
    },
    StageSaid {
        number: usize,
        subject: String,
    },
    StageUntitled {
        number: usize,
    },
    StageCommits {
        commits: usize,
        files: Vec<String>,
    },
    StageCommit {
        subject: String,
    },
    LabelBuilt,
    LabelDecisions,
    LabelAi,
    MomentsNone,
    MomentsOpen,
    CourseQuestionsEarlier,
    RunPassed {
        framework: String,
        passed: u32,
        skipped: u32,
    },
    RunPassedUncounted {
        framework: String,
    },
    RunFailed {
        framework: String,
        failed: u32,
        tests: Vec<String>,
    },
    RunFailedUnnamed {
        framework: String,
    },
    RunDidNotRun {
        framework: String,
    },
    RunIncomplete {
        framework: String,
    },
    RunNoTests {
        framework: String,
    },
    RunsRecorded {
        count: usize,
    },
    RunsNone,
    /// Files were read as test logs, and held no run.
    RunsUnfound,
    RunsEarlier,
    TestsWritten {
        files: Vec<String>,
    },
    WorkflowsWritten {
        files: Vec<String>,
    },
    TestsWithSource {
        commits: usize,
    },
    TestCommands {
        count: usize,
        errors: usize,
    },
    NotebookFailed {
        path: String,
        error: String,
    },
    AiSessions {
        tool: String,
        sessions: usize,
        period: String,
    },
    AiSessionsUndated {
        tool: String,
        sessions: usize,
    },
    AiVersions {
        versions: Vec<String>,
    },
    AiModels {
        models: Vec<String>,
    },
    AiActivity {
        reads: usize,
        edits: usize,
        commands: usize,
    },
    AiEdited {
        files: Vec<String>,
    },
    AiRefused {
        count: usize,
    },
    AiEditsFailed {
        count: usize,
    },
    AiNoCalls {
        tool: String,
    },
    AiTrailer {
        tool: String,
    },
    AiAgentCommits {
        tool: String,
        count: usize,
    },
    AiNotRecorded,
    AiNoSession,
    AiSessionsUnread,
    AiDeclaredByStudent,
    AiCoverage,
    AiNoPolicy,
    ImportedOrigin,
    ImportedCount {
        count: usize,
    },
    ImportedQuote {
        summary: String,
    },
    LimitAuthorsChosen,
    LimitAuthorsUndivided,
    LimitStarter {
        commit: String,
    },
    LimitFolder {
        folder: String,
    },
    LimitFrom {
        day: String,
    },
    LimitTo {
        day: String,
    },
    LimitSources {
        git: &'static str,
        documents: usize,
        logs: usize,
        sessions: usize,
    },
    LimitEncoding {
        encoding: String,
    },
    LimitNotices {
        count: usize,
    },
    Reworded {
        count: usize,
    },
    /// Sections stand by their keys.
    LimitUnwritten {
        sections: Vec<String>,
    },
    LimitLeftOut {
        sections: Vec<String>,
    },
    LimitAiUnstated,
    LimitSupplied,
    LimitAppendixApart,
    LimitNoProof,
}
