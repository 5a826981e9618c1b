//! Commits and files as they were written, with nothing masked. They are for comparing with a
//! quotation, and must never reach an output.

use learntrace_base::{Notice, Time};

use crate::{Identity, Opaque, Reach, Repository, change::is_secret};

#[derive(Clone, Debug)]
pub struct WrittenCommit {
    pub id: String,
    pub message: String,
    pub author: Identity,
    pub authored: Option<Time>,
    /// Committed at another time than it was authored, as a rebase or an amendment leaves it.
    pub is_recommitted: bool,
    /// It has no parent, or none that a shallow clone kept.
    pub is_first: bool,
    /// A shallow clone left its parents out, so what it changed is not known.
    pub is_cut_off: bool,
    pub is_undecodable: bool,
}

/// A file on either side of a commit. Where it does not exist, its text is empty.
pub struct Versions {
    pub before: Result<String, Opaque>,
    pub after: Result<String, Opaque>,
}

impl Repository {
    pub async fn written_commit(&self, commit: &str) -> Option<WrittenCommit> {
        let node = self.find_commit(commit).await.ok()?;
        Some(WrittenCommit {
            id: node.id.to_string(),
            message: node.message.clone(),
            author: node.author.clone(),
            authored: node.authored,
            is_recommitted: node.authored.is_some_and(|it| it.millis() / 1000 != node.committed),
            is_first: node.parents.is_empty(),
            is_cut_off: self.shallow.contains(&node.id),
            is_undecodable: node.is_undecodable,
        })
    }

    /// Against the first parent, and following a rename.
    pub async fn written_versions(&self, commit: &str, path: &str) -> Result<Versions, Notice> {
        let node = self.find_commit(commit).await?;
        let Some(edit) = self.find_edit(&node, path).await? else {
            let text = self.text_of(path, Some(self.find_path(&node, path).await?)).await;
            return Ok(Versions { before: text.clone(), after: text });
        };
        let old_path = edit.previous_path.as_deref().unwrap_or(&edit.path);
        let new_path = if is_secret(old_path) { old_path } else { &edit.path };
        Ok(Versions {
            before: self.text_of(old_path, edit.old).await,
            after: self.text_of(new_path, edit.new).await,
        })
    }

    /// Every commit on any branch or tag. No tree is read.
    pub async fn commit_ids(&self) -> Vec<String> {
        let walk = self.walk(Reach::All, &|_| {}).await;
        walk.nodes.iter().map(|node| node.id.to_string()).collect()
    }
}
