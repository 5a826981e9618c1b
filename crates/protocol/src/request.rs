use learntrace_evidence::{Encoding, Id, Time, Zone};
use learntrace_journal::{Bounds, Change, Variant};
use learntrace_words::Language;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{FileOffer, Offer, Phase};

/// Each request names the type of its reply. Any of them may fail with a [`NoticeView`].
///
/// A request says all that it needs but for the attached files and the loaded snapshot, so a new
/// engine can take over from a stopped one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Request {
    /// [`crate::Offer`]. Reads names, sizes and ignore files only.
    Discover(ProjectRef),
    /// [`crate::Authorship`]. Reads the Git history.
    Authorship { project: ProjectRef, other_branches: bool },
    /// `Vec<`[`crate::FileOffer`]`>`: the session files in an attached folder, unread.
    ListSessions { attachment: u32 },
    /// `Vec<`[`crate::SessionLocation`]`>`.
    SessionLocations,
    /// [`Analysed`].
    Analyse { project: ProjectRef, consent: Consent },
    /// `Option<`[`NoticeView`]`>`, of any damage. Makes a stored snapshot and journal the ones that
    /// later requests are about.
    Load(Stored),
    /// [`crate::Workbook`].
    View { language: Language, variant: Variant },
    /// `Vec<`[`StoredEntry`]`>`, for the page to store.
    Record { changes: Vec<Change>, time: Time },
    /// [`crate::EventView`].
    Event { event: Id, language: Language },
    /// [`crate::Listing`].
    Browse { among: Among, query: String, language: Language },
    /// [`crate::PageView`].
    ReadBack { project: ProjectRef, what: ReadBack },
    /// [`crate::Conversation`]. Only for a session that was authorised for a full read.
    Conversation { project: ProjectRef, session: SessionRef },
    /// [`crate::Conversation`], from text that the student pasted.
    Pasted { text: String },
    /// [`crate::Conversation`], from a document that the student added.
    Supplied { file: Place, encoding: Option<Encoding> },
    /// [`learntrace_journal::Brief`].
    ReadBrief(Place),
    /// [`Carried`], from a workspace file.
    ReadWorkspace(Place),
    /// [`Carried`], from the workspace that was saved into a project.
    ReadSavedWork(ProjectRef),
    /// [`Download`].
    Export { product: Product, language: Language },
    /// `()`, if the file is a hand-in that can be checked.
    Recognise(Place),
    /// [`crate::ClassCheck`], of one record.
    Verify { record: Place, project: ProjectRef },
    /// [`crate::ClassCheck`], of every record and project in a folder or zip.
    CheckClass(ProjectRef),
    /// [`Download`]: a check as CSV.
    Tabulate { check: crate::ClassCheck, language: Language },
    /// [`Imported`], from an archive of the Python LearnTrace and any of its confirmation files.
    Import { files: Vec<Place>, zone: Zone, time: Time },
    /// [`crate::Progress`].
    Assist(crate::Assist),
    /// `Vec<`[`crate::RoundView`]`>`, oldest first, from stored rounds.
    Rounds(Vec<String>),
    /// The id and JSON of a new snapshot: the loaded one, with this candidate.
    Adopt(crate::Proposal),
    /// [`Analysed`], with those of the loaded snapshot's proposed candidates that still have a basis.
    Inherit(Analysed),
    /// What [`crate::Study`] names.
    Study { study: crate::Study, language: Language },
    /// What [`crate::Defend`] names.
    Defend { defend: crate::Defend, language: Language },
    /// [`crate::Learned`], with what [`crate::Learn`] names.
    Learn(Box<crate::Learning>),
    /// [`NoticeView`], for a phrase of the engine's catalogues.
    Word(learntrace_evidence::Phrase),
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
    /// Each is an author's key, name or e-mail address. `None` sets nobody apart.
    pub authors: Option<Vec<String>>,
    /// Source files to ask about where there is no history to go by.
    pub own_files: Vec<String>,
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
            own_files: if offer.git { Vec::new() } else { offer.source_files.clone() },
            ..Self::default()
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum SessionRef {
    InProject(String),
    Attached(Place),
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
    pub project_id: Id,
    /// Stands for the first commit, which a copy under another name shares.
    pub origin: Option<Id>,
    pub name: String,
    pub snapshot_id: Id,
    /// JSON, which the page stores without looking inside.
    pub snapshot: String,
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
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StoredEntry {
    pub id: Id,
    pub json: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Among {
    /// Every fact.
    Facts,
    /// Sections of documents, with their text.
    Documents,
    /// The commits of the stage that starts at this event.
    Stage(Id),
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
