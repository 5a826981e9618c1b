//! The part of a project that work is about.

use std::collections::BTreeSet;

use learntrace_base::Role;

use crate::{Action, Call, among};

/// Folders that say what kind of file they hold, and not what it is about.
const LAYOUT_FOLDERS: &str = "src source sources lib include main java kotlin scala resources";
const TEST_FOLDERS: &str = "test tests spec specs __tests__";

#[derive(Default)]
pub struct Scope {
    /// Each file's first folder that is not mere layout; `""` for the project's top.
    areas: BTreeSet<String>,
    /// File names without their ending or any mark of a test.
    sources: BTreeSet<String>,
    tests: BTreeSet<String>,
    /// It has a test from a shared test folder, which could be about any area.
    has_shared_test: bool,
}

impl Scope {
    /// A search has none: it names folders that the work may never touch.
    pub fn of(call: &Call) -> Self {
        let mut scope = Self::default();
        for path in call.paths.iter().filter(|_| call.action != Action::Search) {
            let lower = path.to_lowercase();
            let (folder, name) = lower.rsplit_once('/').unwrap_or(("", &lower));
            let area = folder.split('/').find(|part| !among(part, LAYOUT_FOLDERS)).unwrap_or("");
            let is_test = Role::of(path) == Role::Test;
            let stem = name.split('.').next().unwrap_or(name);
            if is_test {
                scope.tests.insert(subject(stem).to_owned());
            } else {
                scope.sources.insert(stem.to_owned());
            }
            if among(area, TEST_FOLDERS) || is_test && area.is_empty() {
                scope.has_shared_test = true;
            } else {
                scope.areas.insert(subject(area).to_owned());
            }
        }
        scope
    }

    /// Whether `next` is wholly somewhere else. An empty scope is never left, and never leaves.
    pub fn is_left_by(&self, next: &Self) -> bool {
        !self.areas.is_empty()
            && !next.areas.is_empty()
            && !next.has_shared_test
            && self.areas.is_disjoint(&next.areas)
            && self.sources.is_disjoint(&next.tests)
            && self.tests.is_disjoint(&next.sources)
    }

    pub fn widen(&mut self, next: Self) {
        self.areas.extend(next.areas);
        self.sources.extend(next.sources);
        self.tests.extend(next.tests);
    }
}

/// `parser` for `test_parser`, `parsertest` or `parser.tests`.
fn subject(name: &str) -> &str {
    let marks = ["unittest", "tests", "test", "spec"];
    let bare = marks.iter().find_map(|mark| name.strip_suffix(mark)).or(name.strip_prefix("test"));
    bare.map(|bare| bare.trim_matches(['_', '-', '.']))
        .filter(|bare| !bare.is_empty())
        .unwrap_or(name)
}
