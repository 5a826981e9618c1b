//! All that topics are found in. A commit's *place* is its index in the history, oldest first.

use std::rc::Rc;

use learntrace_codebase::Verdicts;
use learntrace_index::Index;
use learntrace_reading::Version;
use learntrace_system::System;

#[derive(Clone, Copy)]
pub struct Work<'a> {
    /// The code as it stands, whoever wrote it, in the order of the index's files.
    pub files: &'a [File],
    pub index: &'a Index,
    pub system: &'a System,
    pub verdicts: &'a Verdicts,
    /// Each commit's message, by its place.
    pub messages: &'a [&'a str],
    /// The AI tool that each commit names, by its place.
    pub tools: &'a [Option<&'a str>],
    /// Oldest first.
    pub edits: &'a [Edit],
    pub happenings: &'a [Happening],
    pub passages: &'a [Passage<'a>],
    pub wanted: &'a [Wanted],
}

pub struct File {
    pub version: Rc<Version>,
    /// One for each line.
    pub writers: Vec<Writer>,
    /// The place of the commit that added it.
    pub arrival: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Writer {
    /// With the place of the commit, unless none holds the line.
    Student(Option<usize>),
    /// The student put it here, and somebody else wrote it first.
    Borrower(Option<usize>),
    Other,
}

/// What one of the student's commits did to the logic of one function.
#[derive(Clone, Debug)]
pub struct Edit {
    pub place: usize,
    /// Where the file is today.
    pub path: String,
    /// Qualified, and empty for code outside every function.
    pub function: String,
    /// What a question calls it.
    pub label: String,
    /// How many statements changed, and how many of those were there before.
    pub size: usize,
    pub replaced: usize,
    /// Whether a condition or a loop is among them.
    pub decides: bool,
    /// Of a small change, the new statement that tells most, or else empty.
    pub brought: String,
}

/// Something that happened, which the caller has found and can ask about.
#[derive(Clone, Debug)]
pub struct Happening {
    pub kind: HappeningKind,
    pub path: String,
    pub function: String,
    pub place: Option<usize>,
    /// The same for two whose questions read alike.
    pub wording: String,
    /// Orders those of one kind, from about 30 to 100.
    pub strength: i32,
    /// The code may not be the student's.
    pub is_doubtful: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HappeningKind {
    /// A log shows a test failing, and then it passes or its code changes.
    TestFixed,
    SessionFix,
    /// Several turns of a session on one file.
    FollowUp,
    /// What a tool proposed is not what was committed.
    Suggestion,
    /// A coding agent's rules were revised.
    Instructions,
    TurnBack,
    /// A whole function was taken out.
    Removal,
    Rewrite,
    /// One library in place of another.
    Swap,
    Requirement,
    /// One condition, bound, limit or calculation.
    Line,
}

/// A section of a document that the student allowed.
#[derive(Clone, Copy)]
pub struct Passage<'a> {
    pub path: &'a str,
    pub heading: Option<&'a str>,
    /// Of the heading, from 1.
    pub level: u8,
    pub text: &'a str,
    pub is_readme: bool,
    /// Whether the student wrote the document.
    pub is_own: bool,
}

/// A topic that the student added.
#[derive(Clone, Debug, Default)]
pub struct Wanted {
    pub key: String,
    pub name: String,
    /// Files or folders.
    pub paths: Vec<String>,
    pub places: Vec<usize>,
}

impl File {
    pub fn path(&self) -> &str {
        &self.version.path
    }

    pub(crate) fn writer(&self, line: u32) -> Writer {
        let writer = (line as usize).checked_sub(1).and_then(|at| self.writers.get(at));
        writer.copied().unwrap_or(Writer::Other)
    }
}
