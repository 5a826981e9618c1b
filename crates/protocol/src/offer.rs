//! What the student is shown before an analysis.

use learntrace_evidence::Id;
use serde::{Deserialize, Serialize};

use crate::{Bilingual, NoticeView};

/// What could be read. Nothing in it has been.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Offer {
    pub name: String,
    pub git: bool,
    /// Whether the page has saved a workspace into it.
    pub saved_work: bool,
    /// Subfolders that are repositories of their own.
    pub repositories: Vec<String>,
    pub documents: Vec<FileOffer>,
    pub test_logs: Vec<FileOffer>,
    pub sessions: Vec<FileOffer>,
    /// Code that the student may pick as their own.
    pub source_files: Vec<String>,
    /// Other files, in case one was a document, log or session after all.
    pub other_files: Vec<String>,
    pub save_commands: Vec<SaveCommand>,
    pub notices: Vec<NoticeView>,
}

impl Offer {
    /// The source file at `path`, or else the only one of that name, to which it may have moved.
    pub fn source_file_like(&self, path: &str) -> Option<&str> {
        let name = learntrace_evidence::file_name;
        let namesakes =
            Vec::from_iter(self.source_files.iter().filter(|it| name(it) == name(path)));
        let found = namesakes.iter().find(|it| **it == path || namesakes.len() == 1);
        found.map(|it| it.as_str())
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FileOffer {
    pub path: String,
    pub size: u64,
    pub ignored: bool,
    pub suggested: bool,
}

/// The line that saves a test runner's output as a log.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SaveCommand {
    pub runner: String,
    pub command: String,
}

/// Who committed, and the commits that could be the starter code.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Authorship {
    /// Sorted by name, never by output.
    pub authors: Vec<AuthorOffer>,
    /// The oldest commits, oldest first.
    pub first_commits: Vec<CommitOffer>,
    /// Whether there is too little history to ask about, so the student picks files instead.
    pub wants_files: bool,
    pub notices: Vec<NoticeView>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct AuthorOffer {
    /// Stands for the identity wherever a choice is stored, so that no address is.
    pub key: Id,
    pub name: String,
    pub email: String,
    pub is_bot: bool,
    /// Their latest commit, to help the student recognise it.
    pub latest: CommitOffer,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CommitOffer {
    pub commit: String,
    pub day: String,
    pub subject: String,
}

/// Where one tool keeps its sessions.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SessionLocation {
    pub tool: String,
    pub windows: String,
    pub macos: String,
    pub linux: String,
    pub hint: Bilingual,
}

/// A redacted conversation to pick excerpts from. It is never stored.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Conversation {
    pub tool: Option<String>,
    pub passages: Vec<Passage>,
    pub notices: Vec<NoticeView>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Passage {
    /// Absent where the source does not say who spoke.
    pub by_student: Option<bool>,
    pub day: Option<String>,
    pub text: String,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_moved_file_is_found_only_where_its_name_tells() {
        let source_files = ["a/one.py", "a/two.py", "b/two.py"].map(str::to_owned).to_vec();
        let offer = Offer { source_files, ..Offer::default() };
        let found = ["old/one.py", "b/two.py", "old/two.py", "gone.py"]
            .map(|it| offer.source_file_like(it));
        assert_eq!(found, [Some("a/one.py"), Some("b/two.py"), None, None]);
    }
}
