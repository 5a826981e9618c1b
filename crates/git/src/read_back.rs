//! Files and diffs on demand, by commit and path.

use std::rc::Rc;

use gix_hash::Prefix;
use gix_object::{Kind, TreeRefIter, tree::EntryKind};
use learntrace_base::{
    Line, Notice, Role,
    limits::{COMMITS_BYTES, NESTING},
    source_text,
};
use learntrace_redact::redact;

use crate::{
    GitCause, Opaque, OpaqueReason, Page, Range, Repository,
    cause::short,
    change::{Edit, Version, is_secret},
    commit::Node,
    content::opaque,
    diff_lines,
    tree_diff::TreeDiff,
};

const CONTEXT_LINES: u32 = 3;

impl Repository {
    /// The path and blob id of every ordinary file in a commit, sorted by path.
    pub async fn tree(&self, commit: &str) -> Result<Vec<(String, String)>, Notice> {
        let node = self.find_commit(commit).await?;
        let listing = self.diff_tree((None, Some(node.tree))).await;
        check_whole(&listing, &node)?;
        let file = |edit: Edit| {
            let version = edit.new.filter(|version| version.is_file())?;
            self.withhold(edit.new.filter(|_| self.role(&edit.path) == Role::Secret));
            Some((edit.path, version.id.to_string()))
        };
        Ok(listing.edits.into_iter().filter_map(file).collect())
    }

    /// A commit's full id, its redacted message and when it was authored.
    pub async fn look_up(
        &self,
        commit: &str,
    ) -> Result<(String, String, Option<learntrace_base::Time>), Notice> {
        let node = self.find_commit(commit).await?;
        Ok((node.id.to_string(), redact(&node.message).into(), node.authored))
    }

    /// Part of a file as it was in `commit`, which is `HEAD` or a hash of four digits or more.
    /// The whole file is redacted first, and a range of bytes counts in the redacted text.
    /// A notebook is given as its cells, here and in a diff.
    pub async fn read_file(
        &self,
        commit: &str,
        path: &str,
        range: Range,
    ) -> Result<Result<Page, Opaque>, Notice> {
        check_range(range, path)?;
        let node = self.find_commit(commit).await?;
        let version = self.find_path(&node, path).await?;
        let text = self.text_of(path, Some(version)).await;
        Ok(text.map(|text| cut(Line::number(&redact(&source_text(path, text))), range)))
    }

    /// Part of what `commit` did to `path`, against its first parent and following a rename.
    /// The range counts the diff's own lines, or the bytes of their texts and line endings.
    pub async fn read_diff(
        &self,
        commit: &str,
        path: &str,
        range: Range,
    ) -> Result<Result<Page, Opaque>, Notice> {
        check_range(range, path)?;
        let node = self.find_commit(commit).await?;
        let Some(edit) = self.find_edit(&node, path).await? else {
            self.find_path(&node, path).await?;
            return Err(Notice::about(
                path,
                GitCause::GitPathUnchanged { commit: short(&node.id) },
            ));
        };
        Ok(self.redacted_diff(&edit).await.map(|lines| cut(lines.into_iter(), range)))
    }

    /// What a commit did to `path`, under its name before or after.
    pub(crate) async fn find_edit(&self, node: &Node, path: &str) -> Result<Option<Edit>, Notice> {
        let trees = self.trees_of(node).await.ok_or_else(|| unreadable(node))?;
        let mut diff = self.diff_tree(trees).await;
        if diff.edits.iter().any(|edit| edit.path == path && edit.old.zip(edit.new).is_none()) {
            self.find_renames(&mut diff.edits).await;
        }
        let is_meant =
            |edit: &&Edit| edit.path == path || edit.previous_path.as_deref() == Some(path);
        match diff.edits.iter().find(is_meant) {
            Some(edit) => Ok(Some(edit.clone())),
            None => check_whole(&diff, node).map(|()| None),
        }
    }

    /// Compares the true texts and shows the redacted ones, so a changed secret is still a change.
    async fn redacted_diff(&self, edit: &Edit) -> Result<Vec<Line>, Opaque> {
        let old_path = edit.previous_path.as_deref().unwrap_or(&edit.path);
        // Refuses the new side as well when it came from a secret file.
        let new_path = if is_secret(old_path) { old_path } else { &edit.path };
        let new = source_text(new_path, self.text_of(new_path, edit.new).await?);
        let old = source_text(old_path, self.text_of(old_path, edit.old).await?);
        let redacted = [redact(&old), redact(&new)];
        let [old_lines, new_lines] = [0, 1].map(|side| Vec::from_iter(redacted[side].lines()));
        let mut lines = diff_lines(&old, &new, CONTEXT_LINES);
        for line in &mut lines {
            let side = if line.new.is_some() { &new_lines } else { &old_lines };
            let text = line.new.or(line.old).and_then(|number| side.get(number as usize - 1));
            line.text = text.copied().unwrap_or_default().to_owned();
        }
        Ok(lines)
    }

    /// An absent file is an empty text.
    pub(crate) async fn text_of(
        &self,
        path: &str,
        version: Option<Version>,
    ) -> Result<String, Opaque> {
        let Some(version) = version else { return Ok(String::new()) };
        match version.opaque() {
            Some(opaque) => Err(opaque),
            None if is_secret(path) || self.is_withheld(&version.id) => {
                Err(opaque(&version.id, None, OpaqueReason::Secret))
            }
            None => self.text(&self.store.fetch([version.id]).await, &version.id),
        }
    }

    pub(crate) async fn find_commit(&self, name: &str) -> Result<Rc<Node>, Notice> {
        let whole = if name == "HEAD" { self.head() } else { self.store.parse_id(name) };
        let ids = match (whole, Prefix::from_hex(name)) {
            (Some(id), _) => vec![id],
            (None, Ok(prefix)) if prefix.hex_len() < self.store.hash.len_in_hex() => {
                Vec::from_iter(self.store.ids_starting(prefix).await)
            }
            _ => Vec::new(),
        };
        let mut commits = self.nodes(&ids, &mut { COMMITS_BYTES }).await.into_iter().flatten();
        let commit = || redact(name).chars().take(64).collect();
        match (commits.next(), commits.next()) {
            (Some(node), None) => Ok(node),
            (None, _) => Err(Notice::general(GitCause::GitCommitUnknown { commit: commit() })),
            _ => Err(Notice::general(GitCause::GitCommitAmbiguous { commit: commit() })),
        }
    }

    pub(crate) async fn find_path(&self, node: &Node, path: &str) -> Result<Version, Notice> {
        let absent = || Notice::about(path, GitCause::GitPathAbsent { commit: short(&node.id) });
        let mut found = Version { id: node.tree, kind: EntryKind::Tree };
        for (depth, name) in path.split('/').enumerate() {
            if found.kind != EntryKind::Tree || depth > NESTING {
                return Err(absent());
            }
            let tree = self.store.fetch([found.id]).await.content(&found.id, Kind::Tree);
            let tree = tree.map_err(|_| unreadable(node))?;
            let entries = TreeRefIter::from_bytes(&tree, self.store.hash).entries();
            let entry = (entries.map_err(|_| unreadable(node))?.into_iter())
                .find(|entry| self.name(entry.filename).unwrap_or_else(|escaped| escaped) == name)
                .ok_or_else(absent)?;
            found = Version { id: entry.oid.to_owned(), kind: entry.mode.kind() };
        }
        if found.kind == EntryKind::Tree { Err(absent()) } else { Ok(found) }
    }
}

fn unreadable(node: &Node) -> Notice {
    Notice::general(GitCause::GitChangesUnreadable { count: 1, examples: vec![short(&node.id)] })
}

fn check_whole(diff: &TreeDiff, node: &Node) -> Result<(), Notice> {
    if diff.is_cut {
        let examples = vec![short(&node.id)];
        return Err(Notice::general(GitCause::GitChangesCut { count: 1, examples }));
    }
    if diff.is_incomplete { Err(unreadable(node)) } else { Ok(()) }
}

fn check_range(range: Range, path: &str) -> Result<(), Notice> {
    let is_backwards = match range {
        Range::Lines { first, last } => first > last,
        Range::Bytes { first, last } => first > last,
    };
    if is_backwards { Err(Notice::about(path, GitCause::GitRangeBackwards)) } else { Ok(()) }
}

/// A character belongs to the range that holds its first byte, so adjoining ranges lose nothing.
fn cut(all: impl Iterator<Item = Line>, range: Range) -> Page {
    let mut page = Page { lines: Vec::new(), total_lines: 0 };
    let mut start = 0;
    for mut line in all {
        page.total_lines += 1;
        let length = line.text.len() as u64;
        match range {
            Range::Lines { first, last } if (first..=last).contains(&page.total_lines) => {
                page.lines.push(line);
            }
            Range::Bytes { first, last } if first <= start + length && start <= last => {
                let within = |byte: u64| {
                    line.text.ceil_char_boundary(byte.saturating_sub(start).min(length) as usize)
                };
                line.text = line.text[within(first)..within(last.saturating_add(1))].to_owned();
                page.lines.push(line);
            }
            _ => {}
        }
        start += length + 1;
    }
    page
}
