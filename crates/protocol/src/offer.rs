//! What the student is shown before an analysis.

use learntrace_base::{AuthorId, ContentHash, Corrections, Encoding, ProjectId};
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
    pub source_files: Vec<String>,
    /// Other files, in case one was a document, log or session after all.
    pub other_files: Vec<String>,
    pub save_commands: Vec<SaveCommand>,
    pub notices: Vec<NoticeView>,
}

impl Offer {
    /// The source file at `path`, or else the only one of that name, to which it may have moved.
    pub fn source_file_like(&self, path: &str) -> Option<&str> {
        let name = learntrace_base::file_name;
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
    /// The likeliest to be the student first, and never sorted by output.
    pub authors: Vec<AuthorOffer>,
    /// The oldest commits, oldest first.
    pub first_commits: Vec<CommitOffer>,
    /// Whether there is too little history to ask about.
    pub is_short: bool,
    pub notices: Vec<NoticeView>,
}

impl Authorship {
    /// Who starts ticked: those who were `before`, or else the folder's own user. `None` where only
    /// one person has committed, since there is nobody to tell them from.
    pub fn ticked(&self, before: &[String]) -> Option<Vec<String>> {
        let people = Vec::from_iter(self.authors.iter().filter(|it| !it.is_bot));
        let was_ticked =
            |it: &AuthorOffer| before.iter().any(|key| it.keys.contains(&key.as_str().into()));
        let is_known = people.iter().any(|it| was_ticked(it));
        let ticked = people.iter().filter(|it| if is_known { was_ticked(it) } else { it.is_user });
        (people.len() > 1).then(|| ticked.map(|it| it.key.to_string()).collect())
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct AuthorOffer {
    /// Stands for the identity wherever a choice is stored, so that no address is.
    pub key: AuthorId,
    /// Those of all the identities with this address.
    pub keys: Vec<AuthorId>,
    pub name: String,
    pub email: String,
    pub is_bot: bool,
    /// Whether Git in this folder works under their address.
    pub is_user: bool,
    /// Their latest commit, to help the student recognise it.
    pub latest: CommitOffer,
}

/// Stands for a name or an address that was typed, wherever that choice is stored.
pub fn named_author(typed: &str) -> AuthorId {
    AuthorId::hashed("named", [typed.trim().to_lowercase()])
}

/// What must be settled before an analysis: which project this is, and how its code is encoded.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Inspection {
    /// These two are as in [`crate::Analysed`].
    pub project_id: ProjectId,
    pub origin: Option<ContentHash>,
    /// The commit that seems to be the last of the starter code.
    pub starter: Option<String>,
    pub undecoded: Option<Undecoded>,
}

/// Code files with one verdict on whose work they are.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct WhoseRow {
    pub folder: String,
    /// Whether they are all the code in and below `folder`. If not, they lie directly in it.
    pub is_whole: bool,
    pub files: Vec<String>,
    pub code: String,
    pub reason: Bilingual,
    pub is_own: bool,
    /// Then no correction applies.
    pub is_ignored: bool,
}

impl WhoseRow {
    /// A row for each of its files.
    pub fn each_file(&self) -> impl Iterator<Item = Self> {
        let bare = Self { is_whole: false, files: Vec::new(), ..self.clone() };
        self.files.iter().map(move |path| Self { files: vec![path.clone()], ..bare.clone() })
    }

    /// Whether any of these files counts as the student's, once `corrections` are made.
    pub fn counts_as_own(&self, corrections: &Corrections) -> bool {
        self.files.iter().any(|it| corrections.says_own(it).unwrap_or(self.is_own))
    }

    /// For a whole folder, that holds for the files that are added to it later too.
    pub fn correct(&self, corrections: &mut Corrections, is_own: bool) {
        self.files
            .iter()
            .chain(self.is_whole.then_some(&self.folder))
            .for_each(|it| corrections.set(it, None));
        if self.counts_as_own(corrections) != is_own {
            let paths =
                if self.is_whole { std::slice::from_ref(&self.folder) } else { &self.files };
            paths.iter().for_each(|it| corrections.set(it, Some(is_own)));
        }
    }
}

/// The source files that are not UTF-8.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Undecoded {
    pub count: usize,
    /// The one that the previews are from.
    pub path: String,
    /// A few redacted lines of it in each encoding that can read it.
    pub previews: Vec<(Encoding, Vec<String>)>,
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
