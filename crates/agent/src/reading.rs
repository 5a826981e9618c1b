//! The read-only tools, each of which gives one page of masked text.

use async_trait::async_trait;
use learntrace_base::{Excerpt, ExcerptKind, Line, Phrase};
use learntrace_protocol::Passage;
use learntrace_record::{CommitFact, Fact, narrative::shorten};
use serde::{Deserialize, Serialize};

use crate::{
    AgentCause, Approval, Evidence,
    evidence::{listing, short},
    scope::{Version, judge},
};

const ROWS: usize = 30;
const LINES: usize = 80;
const PASSAGE_CHARACTERS: usize = 1500;

/// The project's own files. It is asked only for what [`judge`] or the student has allowed.
#[async_trait(?Send)]
pub trait Files {
    fn lists(&self, path: &str) -> bool;
    /// Redacted.
    async fn lines(&self, path: &str, version: Version<'_>) -> Result<Vec<Line>, Phrase>;
    /// The conversation in the fully read session file of this name.
    async fn conversation(&self, file: &str) -> Result<Vec<Passage>, Phrase>;
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(tag = "tool", rename_all = "snake_case")]
pub enum Read {
    ListFacts {
        kind: Option<String>,
    },
    Search {
        query: String,
    },
    /// Any other fact can be read so too. With a `path`, it is the commit's change to that file.
    ReadCommit {
        id: String,
        path: Option<String>,
    },
    /// `commit` may be `folder`. Without one, it is the version that was analysed.
    ReadFile {
        path: String,
        commit: Option<String>,
    },
    ReadSegment {
        id: String,
        #[serde(default)]
        with_text: bool,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Page {
    pub text: String,
    pub page: usize,
    pub pages: usize,
    /// What was read, in a line. Of a session's text, this is all that may be stored.
    #[serde(skip)]
    pub reference: Phrase,
    #[serde(skip)]
    pub is_session_text: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unread {
    Refused(Phrase),
    NeedsApproval(Approval),
}

impl From<AgentCause> for Unread {
    fn from(cause: AgentCause) -> Self {
        Self::Refused(Phrase::of(cause))
    }
}

impl Read {
    /// `page` counts from 1. `files` is absent while the project's folder is not open.
    pub async fn page(
        &self,
        page: usize,
        is_approved: bool,
        evidence: &Evidence<'_>,
        files: Option<&dyn Files>,
    ) -> Result<Page, Unread> {
        let reader = Reader { evidence, files, is_approved, page };
        let rows = |facts: Vec<&Fact>, reference| {
            reader.cut(&facts, ROWS, |fact| evidence.row(fact), reference)
        };
        match self {
            Self::ListFacts { kind } => reader.list(kind.as_deref().unwrap_or_default()),
            Self::Search { query } => rows(
                evidence.matching(query),
                Phrase::new("did-search").with("query", shorten(query, 80)),
            ),
            Self::ReadCommit { id, path } => {
                match (evidence.resolve(id)?, path.as_deref().filter(|it| !it.is_empty())) {
                    (Fact::GitCommit(commit), Some(path)) => {
                        reader.file(path, Version::ChangeIn(commit)).await
                    }
                    (fact, _) => {
                        let reference = Phrase::new("did-read-fact").with("id", shorten(id, 40));
                        reader.cut(&evidence.whole(fact), LINES, String::clone, reference)
                    }
                }
            }
            Self::ReadFile { path, commit } => {
                let path = path.trim_start_matches("./");
                reader
                    .file(path, reader.version(path, commit.as_deref().unwrap_or_default())?)
                    .await
            }
            Self::ReadSegment { id, with_text } => reader.segment(id, *with_text).await,
        }
    }
}

struct Reader<'a> {
    evidence: &'a Evidence<'a>,
    files: Option<&'a dyn Files>,
    is_approved: bool,
    page: usize,
}

impl<'a> Reader<'a> {
    fn list(&self, kind: &str) -> Result<Page, Unread> {
        let (evidence, reference) = (self.evidence, Phrase::new("did-list"));
        let snapshot = evidence.dossier.snapshot;
        if kind == "segments" {
            let row = |segment: &_| crate::briefing::segment_row(segment, evidence);
            return self.cut(&snapshot.segments, ROWS, row, reference);
        }
        let is_wanted = |fact: &&Fact| match fact {
            Fact::GitCommit(_) => ["", "commits"].contains(&kind),
            Fact::TestLog(_) => ["", "runs"].contains(&kind),
            Fact::Document(_) | Fact::NotebookError { .. } => ["", "documents"].contains(&kind),
            Fact::TraceRecord(_) => false,
            _ => ["", "files"].contains(&kind),
        };
        let facts: Vec<_> = snapshot.facts().filter(is_wanted).collect();
        self.cut(&facts, ROWS, |fact| evidence.row(fact), reference)
    }

    fn version(&self, path: &str, commit: &str) -> Result<Version<'a>, AgentCause> {
        let snapshot = self.evidence.dossier.snapshot;
        let is_ticked =
            snapshot.scope.documents.iter().chain(&snapshot.scope.test_logs).any(|it| it == path);
        let is_committed = snapshot.commits().flat_map(|it| &it.files).any(|it| it.path == path);
        let head = snapshot.commits().find(|commit| commit.on_head);
        match commit {
            "folder" => Ok(Version::Folder),
            "" | "HEAD" => {
                Ok(head.filter(|_| is_committed && !is_ticked).map_or(Version::Folder, Version::At))
            }
            name => self.commit(name).map(Version::At),
        }
    }

    fn commit(&self, name: &str) -> Result<&'a CommitFact, AgentCause> {
        match self.evidence.resolve(name)? {
            Fact::GitCommit(commit) => Ok(commit),
            _ => Err(AgentCause::AgentUnknownId { id: shorten(name, 40) }),
        }
    }

    async fn file(&self, path: &str, version: Version<'_>) -> Result<Page, Unread> {
        let files = self.files.ok_or(AgentCause::AgentFolderClosed)?;
        self.allow(judge(path, version, files.lists(path), &self.evidence.dossier)?)?;
        let lines = files.lines(path, version).await.map_err(Unread::Refused)?;
        let (code, kind, commit) = match version {
            Version::Folder => ("did-read-folder", ExcerptKind::Text, ""),
            Version::At(commit) => ("did-read-file", ExcerptKind::Text, &*commit.commit),
            Version::ChangeIn(commit) => ("did-read-change", ExcerptKind::Diff, &*commit.commit),
        };
        let reference = Phrase::new(code)
            .with("path", path)
            .with("commit", commit.get(..7).unwrap_or_default());
        let excerpt = Excerpt { event_id: "".into(), path: path.to_owned(), kind, lines };
        self.cut(&listing(&excerpt)[1..], LINES, String::clone, reference)
    }

    async fn segment(&self, name: &str, with_text: bool) -> Result<Page, Unread> {
        let (evidence, name) = (self.evidence, name.trim_matches(['[', ']']));
        let snapshot = evidence.dossier.snapshot;
        let event = evidence.resolve(name).ok().map(Fact::id);
        let segment = snapshot
            .segments
            .iter()
            .find(|it| short(&it.id) == name || event.is_some_and(|id| it.event_ids.contains(id)));
        let segment =
            segment.ok_or_else(|| AgentCause::AgentUnknownId { id: shorten(name, 40) })?;
        let facts: Vec<_> =
            segment.event_ids.iter().filter_map(|id| evidence.dossier.fact(id)).collect();
        if !with_text {
            let reference = Phrase::new("did-read-segment").with("id", short(&segment.id));
            return self.cut(&facts, ROWS, |fact| evidence.row(fact), reference);
        }
        let calls: Vec<_> =
            snapshot.calls().filter(|call| segment.event_ids.contains(&call.id)).collect();
        let session = snapshot.sessions.iter().find(|it| {
            calls.first().is_some_and(|call| (call.host, &call.session) == (it.host, &it.id))
        });
        let file = session
            .into_iter()
            .flat_map(|it| &it.files)
            .find(|file| snapshot.scope.fully_read.contains(file));
        let file = file.ok_or(AgentCause::AgentSessionUnauthorised)?;
        let files = self.files.ok_or(AgentCause::AgentFolderClosed)?;
        let turns = calls.iter().map(|call| call.turn);
        let (first, last) = (turns.clone().min().unwrap_or(0), turns.max().unwrap_or(0));
        let count = last - first + 1;
        self.allow(Some(Approval::ApproveSession { file: file.clone(), first, last, count }))?;

        let mut turn = 0;
        let mut passages = files.conversation(file).await.map_err(Unread::Refused)?;
        passages.retain(|passage| {
            turn += u32::from(passage.by_student == Some(true));
            (first..=last).contains(&turn)
        });
        let line = |passage: &Passage| {
            let code = if passage.by_student == Some(true) {
                "told-student-said"
            } else {
                "told-tool-said"
            };
            evidence
                .say(&Phrase::new(code).with("text", shorten(&passage.text, PASSAGE_CHARACTERS)))
        };
        let reference = Phrase::new("did-read-session")
            .with("file", &**file)
            .with("first", first)
            .with("last", last)
            .with("count", count);
        Ok(Page { is_session_text: true, ..self.cut(&passages, 8, line, reference)? })
    }

    fn allow(&self, needed: Option<Approval>) -> Result<(), Unread> {
        needed.filter(|_| !self.is_approved).map_or(Ok(()), |it| Err(Unread::NeedsApproval(it)))
    }

    fn cut<T>(
        &self,
        all: &[T],
        size: usize,
        line: impl Fn(&T) -> String,
        reference: Phrase,
    ) -> Result<Page, Unread> {
        let (page, pages) = (self.page.max(1), all.len().div_ceil(size).max(1));
        if page > pages {
            return Err(AgentCause::AgentNoSuchPage { pages }.into());
        }
        let lines: Vec<_> = all.iter().skip((page - 1) * size).take(size).map(line).collect();
        let text = self.evidence.masked(&lines.join("\n"));
        Ok(Page { text, page, pages, reference, is_session_text: false })
    }
}
