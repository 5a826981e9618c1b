//! The files that the student worked on, from which they can add a topic or cite lines.

use std::collections::BTreeMap;

use learntrace_base::{EventId, Role};
use learntrace_git::{Change, Status};

use crate::{Fact, Snapshot};

impl Snapshot {
    /// By path, the student's last commit to the file. Without one, the uncommitted or picked file.
    pub fn own_files(&self) -> BTreeMap<&str, &EventId> {
        let mut files = BTreeMap::new();
        for commit in self.commits().rev().filter(|it| it.on_head && it.parents.len() < 2) {
            for change in &commit.files {
                let gone = (change.status == Status::Deleted).then_some(&change.path);
                for path in gone.into_iter().chain(&change.previous_path) {
                    files.remove(path.as_str());
                }
                if commit.own && self.is_citable(change) {
                    files.insert(change.path.as_str(), &commit.id);
                }
            }
        }
        for fact in self.facts() {
            let path = match fact {
                Fact::Uncommitted { work, .. } if self.is_citable(&work.change) => {
                    &work.change.path
                }
                Fact::SourceFile(file) => &file.path,
                _ => continue,
            };
            files.entry(path.as_str()).or_insert(fact.id());
        }
        files
    }

    /// Whether it leaves a text that somebody wrote, and that lies within what may be read.
    pub fn is_citable(&self, change: &Change) -> bool {
        let is_allowed = match change.role {
            Role::Source | Role::Test | Role::Configuration => true,
            Role::Document => self.scope.documents.contains(&change.path),
            _ => false,
        };
        is_allowed
            && change.status != Status::Deleted
            && change.opaque.is_none()
            && self.scope.bounds.holds_path(&change.path)
    }
}
