//! Pairs deletions with additions as `git diff -M` does, in its three rounds: the same content,
//! then the same file name, then the best scores. Ties fall as they do in Git.

use std::{cmp::Reverse, collections::VecDeque};

use foldhash::HashMap;
use gix_object::Kind;
use learntrace_base::{Order, Role, file_name, limits::GIT_OBJECT_BYTES};

use crate::{
    BATCH, Repository,
    change::{Edit, Version},
    similarity::{Fingerprint, IDENTICAL, sizes_allow},
    store::Extent,
};

const MINIMUM: u64 = IDENTICAL / 2;
/// A shared file name settles the matter early, so it has to clear a higher bar.
const MINIMUM_BY_NAME: u64 = IDENTICAL * 3 / 4;
/// The square of Git's `diff.renameLimit`.
const PAIRS: u64 = 1000 * 1000;
const FINGERPRINT_BYTES: usize = 128 << 20;

/// A deleted or an added file.
struct File<'a> {
    edit: usize,
    path: &'a str,
    version: Version,
    /// Absent for what may not or cannot be read, which then resembles nothing.
    size: Option<u64>,
    fingerprint: Option<Fingerprint>,
    is_paired: bool,
}

struct Pairing<'a> {
    repository: &'a Repository,
    deleted: Vec<File<'a>>,
    added: Vec<File<'a>>,
    /// The places of a deletion and an addition among the edits.
    renames: Vec<(usize, usize)>,
    is_thorough: bool,
}

impl Repository {
    /// Merges each rename's two edits into one. False if some files could not be compared.
    pub(crate) async fn find_renames(&self, edits: &mut Vec<Edit>) -> bool {
        let mut pairing = Pairing::new(self, edits);
        pairing.by_content();
        pairing.by_likeness().await;
        let Pairing { renames, is_thorough, .. } = pairing;
        for (from, to) in renames {
            edits[to].previous_path = Some(edits[from].path.clone());
            edits[to].old = edits[from].old.take();
        }
        edits.retain(|edit| edit.old.is_some() || edit.new.is_some());
        is_thorough
    }
}

impl<'a> Pairing<'a> {
    fn new(repository: &'a Repository, edits: &'a [Edit]) -> Self {
        let (mut deleted, mut added) = (Vec::new(), Vec::new());
        for (edit, Edit { path, old, new, .. }) in edits.iter().enumerate() {
            let (side, version) = match (*old, *new) {
                (Some(version), None) => (&mut deleted, version),
                (None, Some(version)) => (&mut added, version),
                _ => continue,
            };
            side.push(File {
                edit,
                path,
                version,
                size: None,
                fingerprint: None,
                is_paired: false,
            });
        }
        Self { repository, deleted, added, renames: Vec::new(), is_thorough: true }
    }

    /// Of the first hundred identical files, takes one of the same name, or else the first.
    fn by_content(&mut self) {
        let key = |file: &File| (file.version.id, file.version.class());
        let mut identical = HashMap::<_, VecDeque<_>>::default();
        for (from, file) in self.deleted.iter().enumerate() {
            identical.entry(key(file)).or_default().push_back(from);
        }
        for to in 0..self.added.len() {
            let Some(sources) = identical.get_mut(&key(&self.added[to])) else { continue };
            let named = sources.iter().take(100).position(|from| self.share_name(*from, to));
            if let Some(from) = sources.remove(named.unwrap_or(0)) {
                self.pair(from, to);
            }
        }
    }

    async fn by_likeness(&mut self) {
        if self.keep_unpaired() == 0 {
            return;
        }
        let repository = self.repository;
        self.is_thorough &=
            measure(repository, self.deleted.iter_mut().chain(&mut self.added)).await;
        self.by_name().await;
        if self.keep_unpaired() > PAIRS {
            self.is_thorough = false;
        } else {
            self.by_score().await;
        }
    }

    async fn by_name(&mut self) {
        let (deleted, added) = (unique_names(&self.deleted), unique_names(&self.added));
        let pairs: Vec<_> = (self.deleted.iter().map(|file| file_name(file.path)))
            .filter_map(|name| deleted[name].zip(*added.get(name)?))
            .filter(|&(from, to)| self.sizes_allow(from, to, MINIMUM_BY_NAME))
            .collect();
        for pairs in pairs.chunks(BATCH / 2) {
            self.take_fingerprints(pairs.iter().copied()).await;
            for &(from, to) in pairs {
                if self.score(from, to) >= MINIMUM_BY_NAME {
                    self.pair(from, to);
                }
                self.deleted[from].fingerprint = None;
                self.added[to].fingerprint = None;
            }
        }
    }

    /// Each addition keeps its four best sources; then the best pairs of all are taken first.
    async fn by_score(&mut self) {
        let (sources, targets) = (0..self.deleted.len(), 0..self.added.len());
        let all = targets.clone().flat_map(|to| sources.clone().map(move |from| (from, to)));
        let possible: Vec<_> =
            all.filter(|&(from, to)| self.sizes_allow(from, to, MINIMUM)).collect();
        self.take_fingerprints(possible.into_iter()).await;
        let mut candidates = Vec::new();
        for to in targets {
            let mut best = [(None, 0); 4];
            for from in sources.clone() {
                let rank = Some((self.score(from, to), self.share_name(from, to)));
                let worst = best.iter_mut().min_by_key(|(rank, _)| *rank);
                if let Some(worst) = worst.filter(|worst| worst.0 < rank) {
                    *worst = (rank, from);
                }
            }
            candidates.extend(best.iter().filter_map(|&(rank, from)| Some((rank?, from, to))));
        }
        candidates.order_by_key(|(rank, ..)| Reverse(*rank));
        for ((score, _), from, to) in candidates {
            if score >= MINIMUM && !self.deleted[from].is_paired && !self.added[to].is_paired {
                self.pair(from, to);
            }
        }
    }

    async fn take_fingerprints(&mut self, pairs: impl Iterator<Item = (usize, usize)>) {
        let (mut sources, mut targets): (Vec<_>, Vec<_>) = pairs.unzip();
        for places in [&mut sources, &mut targets] {
            places.sort_unstable();
            places.dedup();
        }
        let mut files = pick(&mut self.deleted, &sources);
        files.extend(pick(&mut self.added, &targets));
        let mut memory = 0;
        for files in files.chunks_mut(BATCH) {
            let batch = self.repository.store.fetch(files.iter().map(|file| file.version.id)).await;
            for file in files {
                let content = batch.content(&file.version.id, Kind::Blob).ok();
                file.fingerprint = content.map(|content| Fingerprint::of(&content));
                memory += file.fingerprint.as_ref().map_or(0, Fingerprint::memory);
                self.is_thorough &= file.fingerprint.is_some() && memory <= FINGERPRINT_BYTES;
                if memory > FINGERPRINT_BYTES {
                    return;
                }
            }
        }
    }

    fn score(&self, from: usize, to: usize) -> u64 {
        let (old, new) = (&self.deleted[from], &self.added[to]);
        match (&old.fingerprint, &new.fingerprint, old.size.max(new.size)) {
            (Some(old), Some(new), Some(size)) if self.sizes_allow(from, to, MINIMUM) => {
                old.shared_bytes(new) * IDENTICAL / size
            }
            _ => 0,
        }
    }

    fn sizes_allow(&self, from: usize, to: usize, minimum: u64) -> bool {
        let sizes = self.deleted[from].size.zip(self.added[to].size);
        sizes.is_some_and(|(old, new)| sizes_allow(old, new, minimum))
    }

    fn share_name(&self, from: usize, to: usize) -> bool {
        file_name(self.deleted[from].path) == file_name(self.added[to].path)
    }

    fn pair(&mut self, from: usize, to: usize) {
        (self.deleted[from].is_paired, self.added[to].is_paired) = (true, true);
        self.renames.push((self.deleted[from].edit, self.added[to].edit));
    }

    /// Returns how many pairs are still possible.
    fn keep_unpaired(&mut self) -> u64 {
        self.deleted.retain(|file| !file.is_paired);
        self.added.retain(|file| !file.is_paired);
        self.deleted.len() as u64 * self.added.len() as u64
    }
}

/// Learns the sizes of ordinary files that are not secret. False if one could not be read.
async fn measure<'a, 'p: 'a>(
    repository: &Repository,
    files: impl Iterator<Item = &'a mut File<'p>>,
) -> bool {
    let mut files: Vec<_> = files
        .filter(|file| file.version.is_file() && repository.role(file.path) != Role::Secret)
        .collect();
    for files in files.chunks_mut(BATCH) {
        let batch = repository.store.fetch(files.iter().map(|file| file.version.id)).await;
        for file in files {
            let object = batch.read(&file.version.id, Extent::Size).ok();
            file.size = object.map(|object| object.size).filter(|size| *size <= GIT_OBJECT_BYTES);
        }
    }
    files.iter().all(|file| file.size.is_some())
}

/// The place of each file name; `None` for one that occurs twice.
fn unique_names<'a>(files: &[File<'a>]) -> HashMap<&'a str, Option<usize>> {
    let mut places = HashMap::default();
    for (place, file) in files.iter().enumerate() {
        places.entry(file_name(file.path)).and_modify(|seen| *seen = None).or_insert(Some(place));
    }
    places
}

/// The items at `places`, which ascend.
fn pick<'a, T>(items: &'a mut [T], places: &[usize]) -> Vec<&'a mut T> {
    let (mut items, mut next) = (items.iter_mut(), 0);
    let take = |place: &usize| items.nth(place - std::mem::replace(&mut next, place + 1));
    places.iter().filter_map(take).collect()
}
