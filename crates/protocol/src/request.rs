use learntrace_base::{
    ContentHash, Corrections, Encoding, EntryId, EventId, Excerpt, Phrase, ProjectId, SnapshotId,
    Time, Zone,
};
use learntrace_journal::{Bounds, Brief, Change, OwnCitation, Variant};
use learntrace_words::Language;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::*;

requests! {
    /// Any request may fail with a [`NoticeView`]. It says all that it needs but for the attached
    /// files and the loaded snapshot, so a new engine can take over from a stopped one.
    Request(AnyRequest) {
        /// Reads names, sizes and ignore files only.
        Discover(project: ProjectRef) -> Offer;
        /// Reads the Git history.
        Authorship(project: ProjectRef, other_branches: bool) -> Authorship;
        /// The session files in an attached folder, unread.
        ListSessions(attachment: u32) -> Vec<FileOffer>;
        SessionLocations() -> Vec<SessionLocation>;
        /// Reads what `consent` allows.
        Inspect(project: ProjectRef, consent: Consent) -> Inspection;
        /// Likewise. The verdicts on the folder's code.
        Whose(project: ProjectRef, consent: Consent) -> Vec<WhoseRow>;
        /// It goes on from what is stored of the same project.
        Analyse(project: ProjectRef, consent: Consent, after: Latest) -> Analysed;
        /// Makes a snapshot and journal the ones that later requests are about. Tells of any damage.
        Load(stored: Stored) -> Option<NoticeView>;
        View(language: Language, variant: Variant) -> Workbook;
        /// The entries are for the page to store.
        Record(changes: Vec<Change>, time: Time) -> Vec<StoredEntry>;
        /// Copies from an older snapshot of the evidence that words lack.
        Recover(snapshot: String, time: Time) -> Vec<StoredEntry>;
        Event(event: EventId, language: Language) -> EventView;
        Browse(among: Among, query: String, language: Language) -> Listing;
        ReadBack(project: ProjectRef, what: ReadBack) -> PageView;
        /// The student's files whose paths hold `query`, and how many more do.
        OwnFiles(query: String) -> (Vec<String>, usize);
        CitationOffers(answer: String) -> Vec<CitationOffer>;
        /// All the lines from which those of a citation can be picked.
        CitableLines(project: ProjectRef, citation: OwnCitation) -> Excerpt;
        /// Reads all of `source`, at the student's wish. With `project`, its code is looked for there.
        Conversation(source: ChatSource, project: Option<ProjectRef>, language: Language) -> Conversation;
        /// The places of the titles, with those that share most with the project's names first.
        RankTitles(titles: Vec<String>) -> Vec<usize>;
        NotebookOutputs(file: Place) -> Vec<CellOutput>;
        Due(time: Time, zone: Zone) -> Due;
        ReadBrief(file: Place) -> Brief;
        ReadWorkspace(file: Place) -> Carried;
        /// The workspace that was saved into a project.
        ReadSavedWork(project: ProjectRef) -> Carried;
        Export(product: Product, language: Language) -> Download;
        ReadRoster(file: Place) -> Vec<Enrolled>;
        /// From an archive of the Python LearnTrace and any of its confirmation files.
        Import(files: Vec<Place>, zone: Zone, time: Time) -> Imported;
        Assist(assist: Assist) -> Progress;
        /// Oldest first.
        Rounds(stored: Vec<String>) -> Vec<RoundView>;
        /// The id and JSON of a new snapshot: the loaded one, with this candidate.
        Adopt(proposal: Proposal) -> (SnapshotId, String);
        /// Words a phrase of the engine's catalogues.
        Word(phrase: Phrase) -> NoticeView;
    } else {
        Study(AnyStudy, Language),
        Defend(AnyDefend, Language),
        Learn(AnyLearn, Learning),
        Teach(AnyTeach),
        InferChoices(String, Offer),
    }
}

#[expect(non_snake_case)]
impl<T> Request<T> {
    pub fn Study(study: Study<T>, language: Language) -> Self {
        Self::new(AnyRequest::Study(study.into_any(), language))
    }

    pub fn Defend(defend: Defend<T>, language: Language) -> Self {
        Self::new(AnyRequest::Defend(defend.into_any(), language))
    }

    pub fn Teach(teach: Teach<T>) -> Self {
        Self::new(AnyRequest::Teach(teach.into_any()))
    }

    pub fn Learn(learn: Learn<T>, learning: Learning) -> Request<Learned<T>> {
        Request::new(AnyRequest::Learn(learn.into_any(), learning))
    }

    /// The choices that a snapshot shows, for a project that was stored without its ticks.
    pub fn InferChoices(snapshot: String, offer: Offer) -> Self
    where
        T: Remembered,
    {
        Self::new(AnyRequest::InferChoices(snapshot, offer))
    }
}

/// A file inside something that the shell attached to the engine.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Place {
    pub attachment: u32,
    pub path: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ProjectRef {
    pub attachment: u32,
    /// The folder's name, or the zip's path in the attachment.
    pub name: String,
    pub is_zip: bool,
    /// One of several repositories that it holds; empty for the root.
    pub repository: String,
    pub encoding: Option<Encoding>,
    pub zone: Zone,
    pub ignore: Option<IgnoreEdit>,
}

/// The ignore file as edited in the page. It lapses once the file itself is no longer as it `was`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct IgnoreEdit {
    pub was: String,
    pub now: String,
}

/// What the student allowed to be read, and which of it is theirs.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Consent {
    pub git: bool,
    /// These three count only with `git`.
    pub other_branches: bool,
    pub uncommitted: bool,
    pub logs_in_history: bool,
    pub documents: Vec<String>,
    pub test_logs: Vec<String>,
    pub sessions: Vec<(SessionRef, Access)>,
    /// Each is an author's key, name or e-mail address, or [`crate::named_author`] of one. `None` sets nobody apart.
    pub authors: Option<Vec<String>>,
    /// Whether questions come from the folder's code as it stands, for want of a history.
    pub from_files: bool,
    pub corrections: Corrections,
    pub bounds: Bounds,
    /// Files that crashed an earlier engine, to be skipped with a notice.
    pub crashed: Vec<String>,
    /// Steps that did so twice, likewise.
    pub crashed_phases: Vec<Phase>,
}

impl Consent {
    /// What is ticked until the student says otherwise. It never holds a session.
    pub fn suggested(offer: &Offer) -> Self {
        let ticked = |files: &[FileOffer]| {
            files.iter().filter(|file| file.suggested).map(|file| file.path.clone()).collect()
        };
        Self {
            git: offer.git,
            uncommitted: true,
            logs_in_history: true,
            documents: ticked(&offer.documents),
            test_logs: ticked(&offer.test_logs),
            from_files: !offer.git,
            ..Self::default()
        }
    }

    /// Whether this source file is to be asked about as it stands.
    pub fn takes_file(&self, path: &str) -> bool {
        self.from_files && self.corrections.says_own(path) != Some(false)
    }

    /// Has the questions come from the folder's code, and disowns all of `sources` but `own`.
    pub fn own_only(&mut self, sources: &[String], own: &[String]) {
        self.from_files = true;
        for path in sources {
            self.corrections.set(path, (!own.contains(path)).then_some(false));
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum SessionRef {
    InProject(String),
    Attached(Place),
    /// The name of a file that is not at hand. Its events are taken from the analysis before.
    Kept(String),
}

impl SessionRef {
    pub fn path(&self) -> &str {
        match self {
            Self::InProject(path) | Self::Attached(Place { path, .. }) | Self::Kept(path) => path,
        }
    }
}

/// How much of an authorised session may be read.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "snake_case")]
pub enum Access {
    Metadata,
    FullRead,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Analysed {
    /// The same when the same project is opened again.
    pub project_id: ProjectId,
    /// Stands for the first commit, which a copy under another name shares.
    pub origin: Option<ContentHash>,
    pub name: String,
    pub snapshot_id: SnapshotId,
    /// JSON, which the page stores without looking inside.
    pub snapshot: String,
    /// The full hash that the chosen starter stands for today.
    pub starter: Option<String>,
    /// What was masked, with what stands in its place, so that the student can undo it. It is
    /// never stored.
    pub masked: Vec<(String, String)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Imported {
    pub analysed: Analysed,
    pub journal: Vec<StoredEntry>,
}

/// The texts of a workspace file. Every snapshot among them opens.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Carried {
    pub texts: std::collections::BTreeMap<String, String>,
    /// How many were left out.
    pub damaged: usize,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Stored {
    pub snapshot: String,
    /// The project's snapshot before it, which shows what is new.
    pub earlier: Option<String>,
    pub journal: Vec<String>,
    /// For an earlier record, the project as it is now, whose masks apply to it too.
    pub later: Option<Latest>,
}

/// A project's newest snapshot, if there is one, and its whole journal.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Latest {
    pub snapshot: Option<String>,
    pub journal: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StoredEntry {
    pub id: EntryId,
    pub json: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Among {
    /// Every fact.
    Facts,
    Commits,
    /// Sections of documents, with their text.
    Documents,
    /// The commits of the stage that starts at this event.
    Stage(EventId),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ReadBack {
    pub commit: String,
    pub path: String,
    /// The commit's diff of the file, in place of the file.
    pub diff: bool,
    pub part: Part,
}

/// Lines count from 1 and bytes from 0; both ends count.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Part {
    Lines(u32, u32),
    Bytes(u64, u64),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Product {
    Record(Variant, Format),
    /// The hand-in's appendix alone.
    Appendix(Format),
    Questions,
    Archive,
    /// An archive that the Python LearnTrace can load.
    OldArchive,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Format {
    Markdown,
    Html,
    Word,
}
