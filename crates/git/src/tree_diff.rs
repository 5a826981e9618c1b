//! Changed paths between trees. Many pairs are compared side by side, so that their loose trees
//! are fetched in full batches; equal subtrees are never opened.

use std::{cmp::Ordering, rc::Rc};

use gix_hash::ObjectId;
use gix_object::{Kind, TreeRefIter, tree::EntryRef};
use learntrace_base::{
    Order,
    limits::{FILES, NESTING},
};

use crate::{
    BATCH, Repository,
    change::{Edit, Version},
    store::Batch,
};

/// An absent tree is an empty one.
pub type TreePair = (Option<ObjectId>, Option<ObjectId>);

#[derive(Default)]
pub struct TreeDiff {
    /// Sorted by path.
    pub edits: Vec<Edit>,
    /// Some tree was missing or damaged, and nothing is said of the paths in it.
    pub is_incomplete: bool,
    pub is_cut: bool,
    pub has_undecodable_name: bool,
    files_and_folders: usize,
}

/// The memory that changed paths may still take. A few tiny trees that name each other many
/// times stand for billions of paths.
pub struct Budget(usize);

impl Default for Budget {
    fn default() -> Self {
        Self(512 << 20)
    }
}

impl Budget {
    fn spend(&mut self, path: &str) -> bool {
        const BYTES_BESIDES_PATH: usize = 256;
        self.0 = self.0.saturating_sub(path.len() + BYTES_BESIDES_PATH);
        self.0 > 0
    }
}

/// A folder that is still to be compared.
struct Folder {
    diff: usize,
    /// Empty, or ending in `/`.
    prefix: String,
    depth: usize,
    trees: TreePair,
}

impl Repository {
    pub(crate) async fn diff_tree(&self, trees: TreePair) -> TreeDiff {
        self.diff_trees(&[trees], &mut Budget::default()).await.pop().unwrap_or_default()
    }

    pub(crate) async fn diff_trees(
        &self,
        pairs: &[TreePair],
        budget: &mut Budget,
    ) -> Vec<TreeDiff> {
        let mut diffs: Vec<_> = pairs.iter().map(|_| TreeDiff::default()).collect();
        let mut pending: Vec<_> = (pairs.iter().enumerate().rev())
            .filter(|(_, (old, new))| old != new)
            .map(|(diff, &trees)| Folder { diff, prefix: String::new(), depth: 0, trees })
            .collect();
        while !pending.is_empty() {
            let folders = pending.split_off(pending.len().saturating_sub(BATCH));
            let ids = folders.iter().flat_map(|folder| [folder.trees.0, folder.trees.1]);
            let batch = self.store.fetch(ids.flatten()).await;
            for folder in folders.iter().rev() {
                let diff = &mut diffs[folder.diff];
                if !diff.is_cut
                    && self.compare(folder, &batch, diff, &mut pending, budget).is_none()
                {
                    diff.is_incomplete = true;
                }
            }
        }
        for diff in &mut diffs {
            diff.edits.order_by(|a, b| a.path.cmp(&b.path));
        }
        diffs
    }

    fn compare(
        &self,
        folder: &Folder,
        batch: &Batch,
        diff: &mut TreeDiff,
        pending: &mut Vec<Folder>,
        budget: &mut Budget,
    ) -> Option<()> {
        let read = |tree: Option<ObjectId>| {
            tree.map_or_else(|| Some(Rc::default()), |id| batch.content(&id, Kind::Tree).ok())
        };
        let (old, new) = (read(folder.trees.0)?, read(folder.trees.1)?);
        let (mut old, mut new, hash) = (old.as_slice(), new.as_slice(), self.store.hash);
        while let Some((entry, before, after)) = next_difference(&mut old, &mut new, hash)? {
            let mut path = self.name(entry.filename).unwrap_or_else(|escaped| {
                diff.has_undecodable_name = true;
                escaped
            });
            path.insert_str(0, &folder.prefix);
            diff.files_and_folders += 1;
            if diff.files_and_folders > FILES || folder.depth > NESTING || !budget.spend(&path) {
                diff.is_cut = true;
                break;
            }
            if entry.mode.is_tree() {
                let trees = (before.map(|tree| tree.id), after.map(|tree| tree.id));
                let (prefix, depth) = (path + "/", folder.depth + 1);
                pending.push(Folder { diff: folder.diff, prefix, depth, trees });
            } else {
                diff.edits.push(Edit::new(path, before, after));
            }
        }
        Some(())
    }
}

type Difference<'a> = (EntryRef<'a>, Option<Version>, Option<Version>);

/// Advances past the next name at which two trees differ. The outer `None` is a malformed tree.
fn next_difference<'a>(
    old: &mut &'a [u8],
    new: &mut &'a [u8],
    hash: gix_hash::Kind,
) -> Option<Option<Difference<'a>>> {
    let first = |tree: &'a [u8]| {
        let mut entries = TreeRefIter::from_bytes(tree, hash);
        Some((entries.next().transpose().ok()?, entries.remaining_bytes()))
    };
    let version = |entry: EntryRef| Version { id: entry.oid.to_owned(), kind: entry.mode.kind() };
    while !old.is_empty() || !new.is_empty() {
        let (before, old_rest) = first(old)?;
        // Most entries are the same bytes on both sides, and need parsing only once.
        let same = new.strip_prefix(&old[..old.len() - old_rest.len()]);
        if let Some(new_rest) = same.filter(|_| before.is_some()) {
            (*old, *new) = (old_rest, new_rest);
            continue;
        }
        let (after, new_rest) = first(new)?;
        let order = before.zip(after).map(|(before, after)| before.cmp(&after));
        let before = before.filter(|_| order != Some(Ordering::Greater));
        let after = after.filter(|_| order != Some(Ordering::Less));
        if before.is_some() {
            *old = old_rest;
        }
        if after.is_some() {
            *new = new_rest;
        }
        if before.map(version) != after.map(version) {
            return Some(Some((before.or(after)?, before.map(version), after.map(version))));
        }
    }
    Some(None)
}
