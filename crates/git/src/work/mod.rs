//! Work that no commit holds: HEAD against the index, and the index against the folder.

mod compare;
mod folder;
mod hidden;
mod index;

use foldhash::HashSet;
use learntrace_base::{Notice, Order, Progress, is_skipped_folder, join, map_of};

use self::{
    compare::Verdict,
    hidden::may_be_hidden,
    index::{Stage, Tracked},
};
use crate::{
    Area, Change, GitCause, Repository, Status, Uncommitted,
    cause::Tally,
    change::{Edit, Version, is_secret},
};

impl Repository {
    /// Sorted by area, then path. `files` are the folder's files that are not ignored.
    ///
    /// A file in the folder is no object, so unstaged and untracked changes have no `new` id.
    pub async fn uncommitted(
        &self,
        files: &[String],
        progress: Progress<'_>,
    ) -> (Vec<Uncommitted>, Vec<Notice>) {
        if self.git_folder.is_empty() {
            return Default::default();
        }
        let Some(index) = self.tracked().await else {
            let path = join(&self.git_folder, "index");
            return (Vec::new(), vec![Notice::about(&path, GitCause::GitIndexUnreadable)]);
        };
        let mut causes = Vec::new();
        let staged = self.staged(&index).await.unwrap_or_else(|| {
            causes.push(GitCause::GitStagedUnknown);
            Vec::new()
        });
        let areas = [
            (Area::Staged, staged),
            (Area::Unstaged, self.unstaged(&index, progress, &mut causes).await),
            (Area::Untracked, self.untracked(&index, files)),
            (Area::Conflicted, self.conflicted(&index)),
        ];
        let mut work = Vec::new();
        for (area, mut changes) in areas {
            changes.order_by(|a, b| a.path.cmp(&b.path));
            work.extend(changes.into_iter().map(|change| Uncommitted { area, change }));
        }
        (work, causes.into_iter().map(Notice::general).collect())
    }

    /// `None` when HEAD cannot be read whole, since every file would then seem new.
    async fn staged(&self, index: &[Tracked]) -> Option<Vec<Change>> {
        let tree =
            if self.refs.is_unborn() { None } else { Some(self.node(self.head()?).await?.tree) };
        let head = self.diff_tree((None, tree)).await;
        if head.is_incomplete || head.is_cut {
            return None;
        }
        let mut paths = map_of(head.edits.into_iter().map(|file| (file.path, (file.new, None))));
        for file in index.iter().filter(|file| !file.is_intended) {
            match file.stage {
                Stage::Unconflicted => {
                    paths.entry(file.path.clone()).or_default().1 = Some(file.version);
                }
                _ => _ = paths.remove(&file.path),
            }
        }
        let differing = paths.into_iter().filter(|(_, (old, new))| old != new);
        let mut edits = differing.map(|(path, (old, new))| Edit::new(path, old, new)).collect();
        self.find_renames(&mut edits).await;
        Some(edits.into_iter().map(|edit| self.change(edit)).collect())
    }

    async fn unstaged(
        &self,
        index: &[Tracked],
        progress: Progress<'_>,
        causes: &mut Vec<GitCause>,
    ) -> Vec<Change> {
        let (mut not_compared, mut unreadable) = (Tally::default(), Tally::default());
        let mut files = Vec::new();
        for file in index.iter().filter(|it| it.stage == Stage::Unconflicted && !it.is_assumed) {
            let is_in_view = file.is_utf8
                && !may_be_hidden(&file.path)
                && !folders_of(&file.path).any(is_skipped_folder);
            if file.version.is_file() && is_in_view {
                files.push(file);
            } else {
                not_compared.add(&file.path);
            }
        }
        let mut changes = Vec::new();
        for (file, verdict) in files.iter().zip(self.verdicts(&files, index, progress).await) {
            let old = Some(file.version);
            match verdict {
                Verdict::Same => {}
                Verdict::Added => changes.push(self.in_folder(Status::Added, &file.path, None)),
                Verdict::Modified => {
                    changes.push(self.in_folder(Status::Modified, &file.path, old))
                }
                Verdict::Deleted => changes.push(self.in_folder(Status::Deleted, &file.path, old)),
                Verdict::NotCompared => not_compared.add(&file.path),
                Verdict::Unreadable => unreadable.add(&file.path),
            }
        }
        use GitCause::{GitWorkNotCompared, GitWorkUnreadable};
        causes.extend(not_compared.cause(|count, examples| GitWorkNotCompared { count, examples }));
        causes.extend(unreadable.cause(|count, examples| GitWorkUnreadable { count, examples }));
        changes
    }

    /// What lies below a submodule or a link belongs to it, not to this repository.
    fn untracked(&self, index: &[Tracked], files: &[String]) -> Vec<Change> {
        let tracked: HashSet<_> = index.iter().map(|file| self.fold(&file.path)).collect();
        let others = index.iter().filter(|file| !file.version.is_file());
        let mut foreign: HashSet<_> = others.map(|file| self.fold(&file.path)).collect();
        foreign.insert(self.fold(&self.git_folder));
        let is_untracked = |path: &&String| {
            let folded = self.fold(path);
            !tracked.contains(&folded)
                && !folders_of(&folded).any(|folder| foreign.contains(folder))
                && !path.split('/').any(|name| name == ".git")
                && !may_be_hidden(path)
        };
        let untracked = files.iter().filter(is_untracked);
        untracked.map(|path| self.in_folder(Status::Added, path, None)).collect()
    }

    /// Added if the two sides had no common version, and deleted if one of them removed it.
    fn conflicted(&self, index: &[Tracked]) -> Vec<Change> {
        let conflict = |sides: &[Tracked]| {
            let side = |stage| sides.iter().find(|side| side.stage == stage).map(|it| it.version);
            let status = match [Stage::Base, Stage::Ours, Stage::Theirs].map(side) {
                [None, None, None] => return None,
                [None, ..] => Status::Added,
                [_, Some(_), Some(_)] => Status::Modified,
                _ => Status::Deleted,
            };
            Some(self.in_folder(status, &sides.first()?.path, side(Stage::Ours)))
        };
        index.chunk_by(|a, b| a.path == b.path).filter_map(conflict).collect()
    }

    fn in_folder(&self, status: Status, path: &str, old: Option<Version>) -> Change {
        Change { status, ..self.change(Edit::new(path.to_owned(), old, None)) }
    }

    /// What became of each of `files` in the folder. Secret ones are only looked for.
    async fn verdicts(
        &self,
        files: &[&Tracked],
        index: &[Tracked],
        progress: Progress<'_>,
    ) -> Vec<Verdict> {
        let mut verdicts = Vec::with_capacity(files.len());
        let (mut places, mut present) = (Vec::new(), Vec::new());
        for (file, found) in files.iter().zip(self.locate(files, index).await) {
            verdicts.push(match found {
                Err(verdict) => verdict,
                Ok(_) if file.is_intended => Verdict::Added,
                Ok(_) if is_secret(&file.path) => Verdict::NotCompared,
                Ok(path) => {
                    places.push(verdicts.len());
                    present.push((*file, path));
                    Verdict::Unreadable
                }
            });
        }
        for (place, verdict) in places.into_iter().zip(self.compare_files(&present, progress).await)
        {
            verdicts[place] = verdict;
        }
        verdicts
    }
}

/// Every folder above `path` but the root, outermost first.
fn folders_of(path: &str) -> impl Iterator<Item = &str> {
    path.match_indices('/').map(|(end, _)| &path[..end])
}
