//! A fact of any kind, with the sources that it can be traced to.

use learntrace_base::{EventId, Time};
use learntrace_git::Uncommitted;
use learntrace_materials::{NotebookError, Place, Purpose, Section};
use learntrace_sessions::Call;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{CommitFact, FileFact, RunFact};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Event {
    #[serde(flatten)]
    pub fact: Fact,
    #[schemars(length(min = 1))]
    pub source_refs: Vec<SourceRef>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Fact {
    GitCommit(CommitFact),
    Uncommitted {
        id: EventId,
        #[serde(flatten)]
        work: Uncommitted,
    },
    Document(SectionFact),
    NotebookError {
        id: EventId,
        path: String,
        #[serde(flatten)]
        error: NotebookError,
    },
    /// A ticked document that gave no text. `reason` is the code of its notice.
    UnreadFile {
        id: EventId,
        path: String,
        size: Option<u64>,
        reason: String,
    },
    /// A file that the student picked as their own.
    SourceFile(FileFact),
    TestLog(RunFact),
    TraceRecord(Call),
    Imported(ImportedFact),
}

/// An event of the Python LearnTrace, which kept a summary in prose and no fields.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct ImportedFact {
    pub id: EventId,
    pub origin: SourceKind,
    pub summary: String,
    pub time: Option<Time>,
    pub sources: Vec<SourceRef>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct SectionFact {
    pub id: EventId,
    pub path: String,
    pub purpose: Purpose,
    #[serde(flatten)]
    pub section: Section,
    /// Whether only the start of its text is kept.
    pub shortened: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
pub struct SourceRef {
    #[serde(rename = "type")]
    pub kind: SourceKind,
    /// A full commit hash, a path with its place, or a `trace://` address.
    #[serde(rename = "ref")]
    pub target: String,
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "snake_case")]
pub enum SourceKind {
    GitCommit,
    File,
    Document,
    TestLog,
    TraceRecord,
}

impl From<Fact> for Event {
    fn from(fact: Fact) -> Self {
        let source_refs =
            fact.sources().into_iter().map(|(kind, target)| SourceRef { kind, target });
        Self { source_refs: source_refs.collect(), fact }
    }
}

/// Borrows the id in the way that `$fact` is borrowed.
macro_rules! id_of {
    ($fact:expr) => {
        match $fact {
            Fact::GitCommit(CommitFact { id, .. })
            | Fact::Uncommitted { id, .. }
            | Fact::Document(SectionFact { id, .. })
            | Fact::NotebookError { id, .. }
            | Fact::UnreadFile { id, .. }
            | Fact::SourceFile(FileFact { id, .. })
            | Fact::TestLog(RunFact { id, .. })
            | Fact::Imported(ImportedFact { id, .. })
            | Fact::TraceRecord(Call { id, .. }) => id,
        }
    };
}

impl Fact {
    pub fn id(&self) -> &EventId {
        id_of!(self)
    }

    pub(crate) fn id_mut(&mut self) -> &mut EventId {
        id_of!(self)
    }

    /// The time that the source itself records. A file's date never counts.
    pub fn time(&self) -> Option<Time> {
        match self {
            Self::GitCommit(commit) => commit.time,
            Self::TestLog(log) => log.run.time,
            Self::TraceRecord(call) => call.time,
            Self::Imported(fact) => fact.time,
            _ => None,
        }
    }

    /// False for teammates' and starter work, which is context only.
    pub fn is_own(&self) -> bool {
        !matches!(
            self,
            Self::GitCommit(CommitFact { own: false, .. })
                | Self::TestLog(RunFact { own: false, .. })
        )
    }

    fn sources(&self) -> Vec<(SourceKind, String)> {
        let file = |path: &String| (SourceKind::File, path.clone());
        let commit = |hash: &String| (SourceKind::GitCommit, hash.clone());
        match self {
            Self::GitCommit(fact) => {
                let files = fact.files.iter().map(|change| file(&change.path));
                [commit(&fact.commit)].into_iter().chain(files).collect()
            }
            Self::Uncommitted { work, .. } => vec![file(&work.change.path)],
            Self::Imported(fact) => {
                fact.sources.iter().map(|source| (source.kind, source.target.clone())).collect()
            }
            Self::Document(fact) => {
                vec![(SourceKind::Document, located(&fact.path, fact.section.place))]
            }
            Self::NotebookError { path, error, .. } => {
                vec![(SourceKind::Document, located(path, Place::Cell(error.cell)))]
            }
            Self::UnreadFile { path, .. } | Self::SourceFile(FileFact { path, .. }) => {
                vec![file(path)]
            }
            Self::TestLog(fact) => {
                let lines = Place::Lines { first: fact.run.first_line, last: fact.run.last_line };
                let log = (SourceKind::TestLog, located(&fact.path, lines));
                [log].into_iter().chain(fact.commit.iter().map(commit)).collect()
            }
            Self::TraceRecord(call) => {
                let host = call.host.name().to_lowercase().replace(' ', "-");
                let address = format!("trace://{host}/{}/{}", call.session, call.sequence);
                [(SourceKind::TraceRecord, address)]
                    .into_iter()
                    .chain(call.paths.iter().map(file))
                    .collect()
            }
        }
    }
}

fn located(path: &str, place: Place) -> String {
    match place {
        Place::Lines { first, last } => format!("{path}:{first}-{last}"),
        Place::Page(page) => format!("{path}#page={page}"),
        Place::Paragraph(paragraph) => format!("{path}#paragraph={paragraph}"),
        Place::Cell(cell) => format!("{path}#cell={cell}"),
    }
}
