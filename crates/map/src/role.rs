//! The label that says what a folder, a file or a definition is for.

use learntrace_base::{Phrase, Role, among, file_name};
use learntrace_index::EntryKind;
use learntrace_protocol::SpotKind;
use learntrace_words::{Words, plain};

use crate::{Atlas, Spot, atlas::PROJECT};

/// What projects commonly call their parts.
const CUSTOMS: [(&str, &str); 8] = [
    (EXAMPLES, "example examples sample samples demo demos testcase testcases testdata fixtures"),
    (SCRIPTS, "script scripts tools bench benches benchmarks"),
    (DOCUMENTS, "doc docs"),
    (
        "study-role-interface",
        "ui gui view views components widgets screens pages layouts templates frontend",
    ),
    (
        "study-role-data",
        "model models entity entities schema schemas db database dao repository repositories migrations",
    ),
    ("study-role-logic", "service services usecase usecases use_case use_cases interactors"),
    ("study-role-control", "controller controllers handlers routers routes middleware"),
    ("study-role-helpers", "util utils helper helpers common shared"),
];
const EXAMPLES: &str = "study-role-examples";
const DOCUMENTS: &str = "study-role-documents";
const SCRIPTS: &str = "study-role-scripts";

fn custom(name: &str) -> Option<&'static str> {
    let name = name.to_ascii_lowercase();
    let is_hidden = name.starts_with('.');
    is_hidden
        .then_some(SCRIPTS)
        .or_else(|| CUSTOMS.iter().find(|(_, names)| among(&name, names)).map(|(role, _)| *role))
}

impl Atlas {
    /// Empty where there is nothing to add to its name.
    pub(crate) fn role(&self, spot: Spot, words: &Words) -> String {
        if let Some(entry) = self.entries(spot).next() {
            return match entry.kind {
                EntryKind::Main => words.label("study-role-main"),
                EntryKind::LifeCycle => words.label("study-role-life-cycle"),
                EntryKind::Route => entry.label.clone(),
                EntryKind::Command => plain(
                    &words.say(&Phrase::new("study-role-command").with("name", &*entry.label)),
                ),
            };
        }
        let role = match self.kind(spot) {
            _ if spot == PROJECT => None,
            SpotKind::Folder | SpotKind::File => self.role_of_files(spot),
            _ => self.items[spot].is_test.then_some("study-role-test"),
        };
        role.map(|it| words.label(it)).unwrap_or_default()
    }

    fn role_of_files(&self, spot: Spot) -> Option<&'static str> {
        let roles: Vec<_> =
            self.files_within(spot).into_iter().map(|it| Role::of(self.path(it))).collect();
        let count = |role| roles.iter().filter(|it| **it == role).count();
        let (source, tests) = (count(Role::Source), count(Role::Test));
        let name = file_name(self.path(spot));
        let is_folder = self.kind(spot) == SpotKind::Folder;
        if tests > source * 4 {
            Some("study-role-test")
        } else if count(Role::Document) > (source * 4).max(count(Role::Configuration)) {
            Some(DOCUMENTS)
        } else if source == 0 {
            (count(Role::Configuration) * 2 > roles.len()).then_some("study-role-settings")
        } else if let Some(role) =
            custom(name.rsplit_once('.').filter(|_| !is_folder).map_or(name, |it| it.0))
        {
            Some(role)
        } else if self.items[spot].entries_within > 0 {
            Some(if self.items[spot].entries_within == 1 {
                "study-role-main"
            } else {
                "study-role-entries"
            })
        } else {
            is_folder.then_some("study-role-code")
        }
    }

    /// Also where it may well not be the project's own code.
    pub fn is_aside(&self, spot: Spot) -> bool {
        is_aside(self.path(spot)) || self.survey.doubted.contains(self.path(spot))
    }
}

/// Examples and scripts use a project, and are not what it is.
pub fn is_aside(path: &str) -> bool {
    let mut folders = path.split('/').take_while(|it| !["src", "Assets"].contains(it));
    // As in `card.example.tsx`.
    let is_marked = file_name(path)
        .split('.')
        .skip(1)
        .any(|it| it == "stories" || custom(it) == Some(EXAMPLES));
    is_marked || folders.any(|it| matches!(custom(it), Some(EXAMPLES | SCRIPTS | DOCUMENTS)))
}
