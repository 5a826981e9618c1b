//! Finds tracked files in the folder. It goes by listings, since whether a name in the wrong
//! letter case opens a file depends on the source.

use foldhash::{HashMap, HashSet};
use futures::future::join_all;
use gix_object::{Kind, tree::EntryKind as Mode};
use learntrace_base::{EntryKind, join, set_of};
use unicode_normalization::UnicodeNormalization;

use super::{compare::Verdict, folders_of, index::Tracked};
use crate::{BATCH, Repository, change::is_secret, layout::resolve};

/// What the listed folders hold, by their paths in the index.
#[derive(Default)]
struct Listings {
    /// Each entry under its true name and its folded one, with its true path.
    entries: HashMap<String, (String, EntryKind)>,
    unreadable: HashSet<String>,
}

impl Repository {
    /// Each file's path in the source, or the verdict on one that is not there.
    pub(super) async fn locate(
        &self,
        files: &[&Tracked],
        index: &[Tracked],
    ) -> Vec<Result<String, Verdict>> {
        let listings = self.list_folders(files).await;
        let linked = self.link_targets(index).await;
        let locate = |path: &str| {
            let lost =
                folders_of(path).find(|it| self.find(&listings, it, EntryKind::Folder).is_none());
            match self.find(&listings, path, EntryKind::File) {
                Some(found) => Ok(found.to_owned()),
                None if folders_of(path).chain([""]).any(|it| listings.unreadable.contains(it)) => {
                    Err(Verdict::Unreadable)
                }
                // Chromium loses a real folder when it meets a link to it first.
                None if lost.is_some_and(|it| linked.contains(it)) => Err(Verdict::NotCompared),
                None => Err(Verdict::Deleted),
            }
        };
        files.iter().map(|file| locate(&file.path)).collect()
    }

    /// The form in which Git, as set up for this repository's file system, takes names to be equal.
    pub(super) fn fold(&self, path: &str) -> String {
        let path = if self.config.precompose { path.nfc().collect() } else { path.to_owned() };
        if self.config.ignore_case { path.to_ascii_lowercase() } else { path }
    }

    async fn list_folders(&self, files: &[&Tracked]) -> Listings {
        let folders = files.iter().flat_map(|file| (1..).zip(folders_of(&file.path)));
        let folders = Vec::from_iter(set_of(folders.chain([(0, "")])));
        let mut listings = Listings::default();
        listings.entries.insert(String::new(), (String::new(), EntryKind::Folder));
        for folders in folders.chunk_by(|a, b| a.0 == b.0).flat_map(|level| level.chunks(BATCH)) {
            let found = |&(_, folder)| {
                Some((folder, self.find(&listings, folder, EntryKind::Folder)?.to_owned()))
            };
            let folders: Vec<(&str, String)> = folders.iter().filter_map(found).collect();
            let results = join_all(folders.iter().map(|(_, path)| self.source.list(path))).await;
            for ((folder, path), result) in folders.iter().zip(results) {
                let Ok(entries) = result else {
                    listings.unreadable.insert((*folder).to_owned());
                    continue;
                };
                for entry in entries.iter().filter(|entry| entry.kind != EntryKind::Link) {
                    let found = (join(path, &entry.name), entry.kind);
                    let folded = join(folder, &self.fold(&entry.name));
                    listings.entries.entry(folded).or_insert_with(|| found.clone());
                    listings.entries.insert(join(folder, &entry.name), found);
                }
            }
        }
        listings
    }

    fn find<'a>(&self, listings: &'a Listings, path: &str, kind: EntryKind) -> Option<&'a str> {
        let (folder, name) = path.rsplit_once('/').unwrap_or(("", path));
        let folded = || listings.entries.get(&join(folder, &self.fold(name)));
        let (path, found) = listings.entries.get(path).or_else(folded)?;
        (*found == kind).then_some(path)
    }

    /// Where tracked links point, read from Git's record of them and never followed.
    async fn link_targets(&self, index: &[Tracked]) -> HashSet<String> {
        let is_link = |file: &&Tracked| file.version.kind == Mode::Link && !is_secret(&file.path);
        let mut targets = HashSet::default();
        for links in Vec::from_iter(index.iter().filter(is_link)).chunks(BATCH) {
            let batch = self.store.fetch(links.iter().map(|link| link.version.id)).await;
            targets.extend(links.iter().filter_map(|link| {
                let target = batch.content(&link.version.id, Kind::Blob).ok()?;
                resolve(folders_of(&link.path).last().unwrap_or(""), str::from_utf8(&target).ok()?)
            }));
        }
        targets
    }
}
