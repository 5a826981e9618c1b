//! The map of a project's code. A *spot* is a folder, a file or a definition. Its id hashes its path
//! and name, so a link outlives edits and gives nothing away; the project's own is empty.

use std::collections::BTreeMap;

use learntrace_base::SpotId;
use learntrace_words::Span;
use serde::{Deserialize, Serialize};

use crate::{NoticeView, ProjectRef, RoundView, SystemView, Trace, requests};

/// The id of a definition on a map, or with no `name` that of its file or folder.
pub fn spot_id(path: &str, name: &str) -> SpotId {
    SpotId::hashed("at", [path, name])
}

requests! {
    /// All but the first two are about the map that is loaded.
    Study(AnyStudy) {
        /// Only the files that differ from the loaded map are read.
        Scan(scan: Scan) -> Scanned;
        /// From what `Store` gave.
        Restore(stored: String) -> Scanned;
        /// Before another project's map is made.
        Close() -> ();
        /// The page stores it without looking inside.
        Store() -> String;
        /// What lies directly in a spot.
        Branches(spot: SpotId) -> Vec<Branch>;
        /// With the README's words, if the folder is open.
        Overview(project: Option<ProjectRef>) -> SystemView;
        /// An empty id means the most telling path.
        Trace(path: SpotId) -> Option<Trace>;
        Course() -> Course;
        Canvas(unfolding: Unfolding) -> Canvas;
        About(spot: SpotId) -> About;
        Source(project: ProjectRef, spot: SpotId) -> SourceView;
        /// Files and definitions by name, best first.
        Find(query: String) -> Vec<Mention>;
        /// In the text of every file, beginning with that of `first`.
        Search(project: ProjectRef, text: String, first: SpotId) -> Hits;
        /// Its quotes are rechecked if the folder is open.
        Conversation(project: Option<ProjectRef>) -> Vec<RoundView>;
        EndConversation() -> ();
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Scan {
    pub project: ProjectRef,
    /// Whether its history may be read.
    pub git: bool,
    pub corrections: learntrace_base::Corrections,
    /// Files that crashed an earlier engine, to be skipped with a notice.
    pub crashed: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Scanned {
    pub files: usize,
    /// How many files were parsed for it.
    pub parsed: usize,
    /// Whether anything differs from the map before.
    pub is_changed: bool,
    /// The text of the project's ignore file.
    pub ignore: String,
    pub notices: Vec<NoticeView>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mention {
    pub spot: SpotId,
    pub kind: SpotKind,
    pub name: String,
    pub path: String,
    /// A few words in the student's language: its role, or why it is listed.
    pub note: String,
    /// It is reached only by an edge that is possible, not resolved.
    pub is_possible: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SpotKind {
    Folder,
    File,
    Class,
    Function,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Branch {
    pub mention: Mention,
    pub inside: Inside,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Inside {
    Nothing,
    /// For [`Study::Branches`] to tell.
    Unasked,
    These(Vec<Branch>),
}

/// In the order in which to read them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Course {
    /// Each holds the files that it runs through, and those its functions.
    pub flows: Vec<Branch>,
    /// Every folder of code, each after those that it relies on.
    pub modules: Vec<Branch>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Unfolding {
    /// Whose run paths are drawn.
    pub of: SpotId,
    /// How many of each spot's next steps are drawn; under the empty id, how many beginnings.
    /// `None` leaves that to the engine.
    pub shown: Option<BTreeMap<SpotId, usize>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Canvas {
    pub of: Mention,
    /// Each comes after the one that first leads to it.
    pub boxes: Vec<CanvasBox>,
    pub arrows: Vec<Arrow>,
    pub shown: BTreeMap<SpotId, usize>,
    /// Beginnings that are not drawn.
    pub hidden: usize,
    /// No more boxes can be added.
    pub is_full: bool,
    pub size: (i32, i32),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CanvasBox {
    pub mention: Mention,
    /// Its name, shortened to fit.
    pub label: String,
    /// A model's name for it.
    pub title: Option<String>,
    pub is_entry: bool,
    pub depth: usize,
    /// Its next steps that are not drawn.
    pub hidden: usize,
    pub corner: (i32, i32),
}

impl CanvasBox {
    pub const SIZE: (i32, i32) = (168, 38);
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Arrow {
    /// Places among the boxes.
    pub from: usize,
    pub to: usize,
    pub kind: ArrowKind,
    pub points: Vec<(i32, i32)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ArrowKind {
    Resolved,
    Possible,
    /// No call: the one lies inside the other.
    Holds,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct About {
    pub mention: Mention,
    /// What it lies in, outermost first, without the project.
    pub trail: Vec<Mention>,
    /// Its author's own comment.
    pub remark: Option<String>,
    pub summary: Vec<Span>,
    pub gloss: Option<Gloss>,
    pub lists: Vec<Related>,
    /// Of its file. `None` where there is no history, or it is a folder.
    pub history: Option<Vec<Touch>>,
    /// Then there is nothing to give a lesson or an exercise on.
    #[serde(default)]
    pub lacks_code: bool,
}

/// A model's words for a spot.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Gloss {
    pub title: String,
    pub summary: String,
    pub is_start: bool,
    pub model: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Related {
    pub title: String,
    /// The first of `total`.
    pub mentions: Vec<Mention>,
    pub total: usize,
    pub starts_open: bool,
}

/// A commit that changed a file, which then had this path.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Touch {
    pub commit: String,
    pub day: String,
    pub subject: String,
    pub path: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SourceView {
    pub file: Mention,
    /// Redacted.
    pub text: String,
    /// What was asked for: the file, or a definition in it.
    pub spot: SpotId,
    /// The lines of the spot, if it is a definition.
    pub anchor: Option<(u32, u32)>,
    pub links: Vec<Link>,
    /// The file has changed since it was mapped, so there is no anchor and no link.
    pub is_stale: bool,
}

/// Where a name in the source is defined.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Link {
    /// Empty for a path in quotes.
    pub name: String,
    /// `None` holds on any line.
    pub line: Option<u32>,
    pub is_possible: bool,
    pub to: SpotId,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Hits {
    /// Each file has the text of the line as its note.
    pub lines: Vec<(Mention, u32)>,
    pub is_cut: bool,
    pub unread: usize,
}

/// Lines that a model was shown and has cited.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Quoted {
    pub file: SpotId,
    pub path: String,
    /// Where they are now, unless they have changed.
    pub lines: (u32, u32),
    pub state: QuoteState,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum QuoteState {
    Unchanged,
    Moved,
    Changed,
    /// The folder is not open.
    Unchecked,
}
