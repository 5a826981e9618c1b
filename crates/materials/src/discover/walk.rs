//! Visits folders breadth first and in name order, so that a limit always cuts at the same place.

use std::collections::{BTreeMap, VecDeque};

use futures::future::join_all;
use learntrace_base::{
    Entry, EntryKind, FileCause, Notice, Order, Progress, ReadError, Source, Step,
    is_secret_folder, is_skipped_folder, join, limits,
};

use super::{ignore::Rules, summed_up};
use crate::{Discovery, MaterialCause, names};

/// How many folders are listed at once.
pub const BATCH: usize = 64;
/// An ignored folder may be a data set of any size, so the search for logs in it is shallow.
const LEVELS_IN_IGNORED: usize = 3;

#[derive(Default)]
pub struct Walk {
    /// All but the files, which are still in `seen`.
    pub found: Discovery,
    pub seen: Vec<Seen>,
    project: VecDeque<Folder>,
    /// Visited last, so that ignored files never use up the limit.
    aside: VecDeque<Folder>,
    names: usize,
    unreadable: Vec<String>,
    too_deep: Vec<String>,
}

pub struct Seen {
    pub path: String,
    pub ignored: bool,
}

#[derive(Default)]
struct Folder {
    path: String,
    depth: usize,
    rules: Rules,
    ignored: bool,
    reach: Reach,
}

/// Which of a folder's subfolders are visited.
#[derive(Clone, Copy, Default, PartialEq)]
enum Reach {
    #[default]
    All,
    Levels(usize),
    TowardsReports,
}

type IgnoreFiles = BTreeMap<String, Result<Vec<u8>, ReadError>>;

impl Walk {
    /// `None` when the root itself cannot be listed.
    pub async fn of(source: &dyn Source, progress: Progress<'_>) -> Option<Self> {
        let mut walk = Self { project: [Folder::default()].into(), ..Self::default() };
        while walk.names <= limits::FILES {
            let queue = if walk.project.is_empty() { &mut walk.aside } else { &mut walk.project };
            let batch: Vec<_> = queue.drain(..queue.len().min(BATCH)).collect();
            if batch.is_empty() {
                break;
            }
            let listings = join_all(batch.iter().map(|folder| source.list(&folder.path))).await;
            let mut listed = Vec::new();
            for (folder, listing) in batch.into_iter().zip(listings) {
                match listing {
                    Ok(entries) => listed.push((folder, entries)),
                    Err(_) if folder.depth == 0 => return None,
                    Err(_) => walk.unreadable.push(folder.path),
                }
            }
            let ignore_files = read_ignore_files(source, &listed).await;
            for (folder, entries) in listed {
                walk.visit(source, folder, entries, &ignore_files).await;
            }
            progress(Step { done: walk.names.min(limits::FILES) as u64, total: None });
        }
        walk.finish();
        Some(walk)
    }

    async fn visit(
        &mut self,
        source: &dyn Source,
        mut folder: Folder,
        mut entries: Vec<Entry>,
        ignore_files: &IgnoreFiles,
    ) {
        if folder.depth > 0 && entries.iter().any(marks_an_environment) {
            self.found.skipped_folders.push(folder.path);
            return;
        }
        let is_bare = is_git_folder(&entries);
        if is_bare
            || entries.iter().any(|entry| entry.name == ".git" && entry.kind != EntryKind::Link)
        {
            folder.rules = Rules::of_repository(&folder.path);
            if folder.depth == 0 {
                self.found.git = true;
            } else {
                self.found.repositories.push(folder.path.clone());
            }
        }
        if is_bare {
            return;
        }
        for path in ignore_file_paths(&folder, &entries) {
            match ignore_files.get(&path) {
                Some(Ok(bytes)) => folder.rules = folder.rules.with(&folder.path, bytes),
                None | Some(Err(ReadError::Missing)) => {}
                Some(Err(error)) => {
                    self.found.notices.push(Notice::about(&path, FileCause::from(error.clone())));
                }
            }
        }
        entries.order();
        for Entry { name, kind } in entries {
            let path = join(&folder.path, &name);
            let is_git = name == ".git" && kind != EntryKind::Link;
            if is_git || name == ".learntrace" || names::is_our_output(&name) {
                continue;
            }
            self.names += 1;
            if self.names > limits::FILES {
                return;
            }
            let ignored = folder.ignored
                || folder.rules.ignore(source, &path, kind == EntryKind::Folder).await;
            match kind {
                EntryKind::File => self.seen.push(Seen { path, ignored }),
                EntryKind::Folder => self.enter(&folder, &name, ignored),
                EntryKind::Link if ignored => {}
                EntryKind::Link => self.found.links.push(path),
            }
        }
    }

    fn enter(&mut self, parent: &Folder, name: &str, ignored: bool) {
        let path = join(&parent.path, name);
        let is_skipped = is_skipped_folder(&path) || is_secret_folder(name);
        if is_skipped && !parent.ignored && parent.reach == Reach::All {
            self.found.skipped_folders.push(path.clone());
        }
        let reach = match parent.reach {
            _ if names::is_report_folder(name) => Reach::All,
            Reach::TowardsReports if names::leads_to_reports(name) => Reach::TowardsReports,
            Reach::TowardsReports => return,
            _ if is_skipped && names::is_build_output(name) => Reach::TowardsReports,
            _ if is_skipped => return,
            _ if names::holds_sessions(name) => Reach::All,
            Reach::All if ignored && !parent.ignored => Reach::Levels(LEVELS_IN_IGNORED),
            Reach::All => Reach::All,
            Reach::Levels(1) => return,
            Reach::Levels(left) => Reach::Levels(left - 1),
        };
        if parent.depth >= limits::NESTING {
            self.too_deep.push(path);
            return;
        }
        let is_aside = ignored || reach != Reach::All;
        let queue = if is_aside { &mut self.aside } else { &mut self.project };
        let rules = parent.rules.clone();
        queue.push_back(Folder { path, depth: parent.depth + 1, rules, ignored, reach });
    }

    fn finish(&mut self) {
        let too_many = MaterialCause::ProjectTooManyFiles { limit: limits::FILES };
        let notices = [
            (self.names > limits::FILES).then(|| Notice::general(too_many)),
            summed_up(&self.unreadable, |count| MaterialCause::ProjectFoldersUnreadable { count }),
            summed_up(&self.too_deep, |_| MaterialCause::ProjectTooDeep { limit: limits::NESTING }),
        ];
        self.found.notices.extend(notices.into_iter().flatten());
        self.found.repositories.order();
        self.found.links.order();
        self.found.skipped_folders.order();
        self.seen.order_by(|a, b| a.path.cmp(&b.path));
    }
}

/// A bare repository, or a `.git` folder that was picked itself.
fn is_git_folder(entries: &[Entry]) -> bool {
    let has = |name: &str| entries.iter().any(|entry| entry.name == name);
    has("HEAD") && has("objects") && (has("refs") || has("packed-refs"))
}

/// Python's and conda's environments can have any name.
fn marks_an_environment(entry: &Entry) -> bool {
    entry.name == "pyvenv.cfg" || entry.name == "conda-meta"
}

/// Weakest first.
fn ignore_file_paths(folder: &Folder, entries: &[Entry]) -> Vec<String> {
    let has = |name, kind| entries.iter().any(|entry| entry.name == name && entry.kind == kind);
    let exclude = has(".git", EntryKind::Folder).then_some(".git/info/exclude");
    // On Windows and macOS Git finds it in any letter case. The exact name sorts last, and so wins.
    let is_own =
        |it: &&Entry| it.kind == EntryKind::File && it.name.eq_ignore_ascii_case(".gitignore");
    let own = entries.iter().filter(is_own).map(|it| it.name.as_str()).max();
    let files = exclude.into_iter().chain(own).filter(|_| !folder.ignored);
    files.map(|file| join(&folder.path, file)).collect()
}

async fn read_ignore_files(source: &dyn Source, listed: &[(Folder, Vec<Entry>)]) -> IgnoreFiles {
    let paths: Vec<_> =
        listed.iter().flat_map(|(folder, entries)| ignore_file_paths(folder, entries)).collect();
    if paths.is_empty() {
        return IgnoreFiles::new();
    }
    let contents = source.read_many(&paths, limits::IGNORE_FILE_BYTES).await;
    paths.into_iter().zip(contents).collect()
}
