//! What the screens show of an analysed project.

use learntrace_base::{CandidateId, ContentHash, EventId, Excerpt, ExcerptId, Line, TopicId};
use learntrace_journal::{
    Act, Brief, Decision, Episode, Field, KeptExcerpt, Layout, OwnCitation, OwnMoment, Prose,
    Rivalry, Sharpened, Supplied, Topic,
};
use learntrace_words::{Language, Span};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Document, NoticeView, SaveCommand};

/// Computed from the snapshot and the journal, and from nothing else.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Workbook {
    pub project: String,
    pub questionnaire: Questionnaire,
    pub document: Document,
    pub notices: Vec<NoticeView>,
    /// What the student typed, before redaction, for editing.
    pub fields: Vec<(Field, String)>,
    pub moments: Vec<OwnMoment>,
    /// Each with the words that name it.
    pub citations: Vec<(Vec<Span>, OwnCitation)>,
    pub sharpened: Vec<Sharpened>,
    pub stage_titles: std::collections::BTreeMap<EventId, String>,
    pub kept_excerpts: Vec<KeptExcerpt>,
    /// Each with its title.
    pub episodes: Vec<(String, Episode)>,
    /// Whether some words have no copy of their evidence, which an older snapshot may still hold.
    pub lacks_evidence: bool,
    /// AI tools that commit trailers name, and whether each is in the declaration.
    pub trailers: Vec<(String, bool)>,
    /// Shown when no test run was recorded.
    pub save_commands: Vec<SaveCommand>,
    pub brief: Option<Brief>,
    /// Where merged copies disagree, each with a name for its subject.
    pub rivalries: Vec<(String, Rivalry)>,
    /// A model's paragraphs that wait for the student to accept them.
    pub drafted_prose: Vec<Prose>,
    pub news: Option<News>,
    pub layout: Layout,
    /// Each with whether it stands under no moment.
    pub supplied: Vec<(Supplied, bool)>,
    pub review: Review,
}

impl Workbook {
    /// The acts to undo when the answer or episode with this id is removed.
    pub fn supplied_under(&self, id: &CandidateId) -> Vec<Act> {
        let all = self.supplied.iter().map(|it| &it.0);
        all.filter(|it| it.under.as_ref() == Some(id)).cloned().map(Act::Supply).collect()
    }
}

/// How far the record is from a hand-in.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Readiness {
    /// The decisions and episodes that have the student's words, and how many make a good record.
    pub told: usize,
    pub wanted: usize,
    /// The sections that the course requires or any reader expects, and that have nothing yet.
    pub lacking: Vec<Topic>,
}

/// What waits in Study.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Due {
    pub reviews: usize,
    pub defence_day: Option<String>,
}

/// What one cell of a notebook showed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CellOutput {
    /// From 1, among all cells.
    pub cell: usize,
    /// Redacted.
    pub text: String,
    /// A plot, as a `data:` address.
    pub picture: Option<String>,
}

/// The questions, from which `learning-questions.md` is written.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Questionnaire {
    pub language: Language,
    /// What the student seems to have built, best first, with what they dropped.
    #[serde(default)]
    pub topics: Vec<ListedTopic>,
    /// Best first.
    pub questions: Vec<Question>,
    /// How many of them are shown before the student asks for more.
    pub shown_first: usize,
    /// What no file can tell.
    pub gaps: Vec<GapQuestion>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct ListedTopic {
    pub topic: TopicId,
    pub name: Vec<Span>,
    pub paths: Vec<String>,
    /// The topics that were merged into it, each with its name.
    pub merged: Vec<(TopicId, Vec<Span>)>,
    pub questions: Vec<CandidateId>,
    /// The next of its spare questions, and how many to ask for so that it is asked.
    pub spare: Option<(CandidateId, usize)>,
    pub is_renamed: bool,
    pub is_added: bool,
    pub is_dropped: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Question {
    pub candidate: CandidateId,
    /// To be sent back with an answer.
    pub basis_id: ContentHash,
    #[schemars(length(min = 1))]
    pub title: Vec<Span>,
    #[schemars(length(min = 1))]
    pub text: Vec<Span>,
    #[schemars(length(min = 1))]
    pub basis: Vec<Span>,
    pub events: Vec<EventRow>,
    pub uncertainty: String,
    #[schemars(length(min = 1))]
    pub reasons: Vec<Vec<Span>>,
    pub excerpts: Vec<Excerpt>,
    pub decision: Option<Decision>,
    /// As typed.
    pub words: String,
    pub is_new: bool,
    /// It was answered on evidence that the latest analysis no longer finds.
    pub is_stale: bool,
    /// Its evidence had gone, and the student chose the event that it now rests on.
    #[serde(default)]
    pub is_reattached: bool,
    /// A model proposed it, and no rule.
    #[serde(default)]
    pub is_proposed: bool,
    /// The model whose wording of a rule's question `text` is.
    #[serde(default)]
    pub worded_by: Option<String>,
    /// It asks about work with an AI tool, so its answer is an episode.
    #[serde(default)]
    pub is_about_ai: bool,
    /// It is about the rules that the student gave a tool, and not about anything that the tool proposed.
    #[serde(default)]
    pub is_about_rules: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct GapQuestion {
    pub field: Field,
    pub title: String,
    #[schemars(length(min = 1))]
    pub text: String,
    pub answered: bool,
}

/// One fact, in a line.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct EventRow {
    pub event: EventId,
    pub label: Vec<Span>,
    /// A commit's subject, a run's result or a section's heading.
    pub summary: String,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Listing {
    pub rows: Vec<EventRow>,
    /// How many more matched.
    pub more: usize,
}

/// A hash or a file name in an answer, which could become a citation.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CitationOffer {
    /// The short hash, or the file's path.
    pub name: String,
    pub event: EventId,
    /// The files whose lines it can show.
    pub paths: Vec<String>,
    /// A hash shows what its commit changed, and a file name shows the file.
    pub kind: learntrace_base::ExcerptKind,
}

/// One fact, in full.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct EventView {
    pub row: EventRow,
    pub details: Vec<(String, String)>,
    /// A commit's whole message, or a section's text.
    pub text: String,
    /// Set for a commit, whose files can be read back.
    pub commit: Option<String>,
    pub files: Vec<FileRow>,
    pub excerpts: Vec<Excerpt>,
    /// False for context, such as a teammate's commit, which cannot carry the student's moment.
    pub own: bool,
    /// The latest analysis lacks it. It is shown for the sake of what the student wrote about it.
    pub is_gone: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FileRow {
    pub path: String,
    /// What happened to it, and its role.
    pub note: String,
    pub readable: bool,
}

/// Redacted lines of a file or diff, read back from the project.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PageView {
    pub lines: Vec<Line>,
    pub total_lines: u32,
}

/// Since the analysis before this one.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct News {
    pub commits: usize,
    pub questions: usize,
}

/// What to look over before sharing.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Review {
    pub readiness: Readiness,
    /// What the course requires, or a reader would expect, that the record lacks.
    pub warnings: Vec<Vec<Span>>,
    /// Every excerpt that the record would carry.
    pub excerpts: Vec<SharedExcerpt>,
    /// Text that rendering masked, with what stands in its place.
    pub masked: Vec<(String, String)>,
    pub masked_names: Vec<String>,
    /// What the student said is not to be masked.
    pub unmasked: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SharedExcerpt {
    pub id: ExcerptId,
    pub citation: u32,
    pub path: String,
    pub withheld: bool,
}
