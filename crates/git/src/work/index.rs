//! The index: versions 2 to 4, whole, split or sparse.

use filetime::FileTime;
pub use gix_index::entry::Stage;
use gix_index::{Entry, State, entry::Flags};
use gix_object::tree::EntryKind;
use learntrace_base::{Order, ReadError, join};

use crate::{Repository, change::Version, store::has_valid_trailer, tree_diff::Budget};

/// One entry. A file in conflict has one for each side.
#[derive(Clone)]
pub struct Tracked {
    pub path: String,
    pub is_utf8: bool,
    pub version: Version,
    pub stage: Stage,
    /// The low bits of its size in the folder when Git last looked; 0 when unknown.
    pub size: u32,
    /// Named by `git add -N`, with no content yet.
    pub is_intended: bool,
    /// Git was told not to look at it, as in a sparse checkout.
    pub is_assumed: bool,
}

const INDEX_BYTES: u64 = 256 << 20;

impl Repository {
    /// Sorted by path. `None` if it is damaged, or missing although there are commits.
    pub(super) async fn tracked(&self) -> Option<Vec<Tracked>> {
        let file = match self.source.read(&join(&self.git_folder, "index"), INDEX_BYTES).await {
            Err(ReadError::Missing) if self.refs.is_unborn() => return Some(Vec::new()),
            file => file.ok()?,
        };
        let state = self.decode_index(&file)?;
        let files = self.join_split(&state).await?;
        let mut files = self.expand_sparse(files).await?;
        files.order_by(|a, b| a.path.cmp(&b.path));
        Some(files)
    }

    fn decode_index(&self, file: &[u8]) -> Option<State> {
        let hash = self.store.hash;
        // `index.skipHash` leaves zeros for a checksum.
        if !file.ends_with(hash.null_ref().as_bytes()) && !has_valid_trailer(file, hash) {
            return None;
        }
        let options = gix_index::decode::Options {
            thread_limit: Some(1),
            alloc_limit_bytes: Some(INDEX_BYTES as usize),
            ..Default::default()
        };
        State::from_bytes(file, FileTime::zero(), hash, options).ok().map(|(state, _)| state)
    }

    /// A split index starts with nameless entries that replace marked ones of a shared index.
    async fn join_split(&self, state: &State) -> Option<Vec<Tracked>> {
        let mut own = self.entries(state)?.into_iter();
        let Some(link) = state.link().filter(|link| !link.shared_index_checksum.is_null()) else {
            return Some(own.collect());
        };
        let path = format!("{}/sharedindex.{}", self.git_folder, link.shared_index_checksum);
        let shared = self.decode_index(&self.source.read(&path, INDEX_BYTES).await.ok()?)?;
        let mut shared: Vec<_> = self.entries(&shared)?.into_iter().map(Some).collect();
        if let Some(marks) = &link.bitmaps {
            marks.replace.for_each_set_bit(|place| {
                let slot = shared.get_mut(place)?;
                let Tracked { path, is_utf8, .. } = slot.take()?;
                *slot = Some(Tracked { path, is_utf8, ..own.next()? });
                Some(())
            })?;
            marks
                .delete
                .for_each_set_bit(|place| shared.get_mut(place).map(|slot| *slot = None))?;
        }
        Some(shared.into_iter().flatten().chain(own).collect())
    }

    /// A sparse index holds a whole folder outside the checkout as one entry, `name/`.
    async fn expand_sparse(&self, entries: Vec<Tracked>) -> Option<Vec<Tracked>> {
        let (folders, mut files): (Vec<_>, Vec<_>) =
            entries.into_iter().partition(|entry| entry.version.kind == EntryKind::Tree);
        let trees: Vec<_> = folders.iter().map(|folder| (None, Some(folder.version.id))).collect();
        let listings = self.diff_trees(&trees, &mut Budget::default()).await;
        for (folder, listing) in folders.iter().zip(listings) {
            if listing.is_incomplete || listing.is_cut {
                return None;
            }
            for file in listing.edits {
                let path = format!("{}{}", folder.path, file.path);
                files.push(Tracked {
                    path,
                    version: file.new?,
                    is_assumed: true,
                    ..folder.clone()
                });
            }
        }
        Some(files)
    }

    fn entries(&self, state: &State) -> Option<Vec<Tracked>> {
        let tracked = |entry: &Entry| {
            let path = entry.path(state);
            let names = path.split(|byte| *byte == b'/');
            let names = names.map(|name| self.name(name).unwrap_or_else(|escaped| escaped));
            Some(Tracked {
                path: Vec::from_iter(names).join("/"),
                is_utf8: str::from_utf8(path).is_ok(),
                version: Version { id: entry.id, kind: entry.mode.to_tree_entry_mode()?.kind() },
                stage: entry.stage(),
                size: entry.stat.size,
                is_intended: entry.flags.contains(Flags::INTENT_TO_ADD),
                is_assumed: entry.flags.intersects(Flags::SKIP_WORKTREE | Flags::ASSUME_VALID),
            })
        };
        state.entries().iter().map(tracked).collect()
    }
}
