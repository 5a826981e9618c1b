//! Two passes over the history. The first, newest first, learns where lines came from and how far
//! back the work can be afforded. The second, oldest first, parses the student's commits.

use std::{
    collections::{BTreeMap, BTreeSet},
    rc::Rc,
};

use foldhash::HashMap;
use learntrace_code::Outliner;
use learntrace_evidence::{Notice, Progress, Step};
use learntrace_git::{Change, Repository};

use super::{
    Edit, FileEdit, History, Origins, Unread, Version,
    ignore::{is_prose, is_within, repairs_merge},
    is_code, is_foreign,
    unread::{cost, largest_blob},
};
use crate::rules::question::{Cut, short};

const MIB: usize = 1 << 20;
/// Everyone's changes that are read line by line, counting both sides.
const SCANNED_BYTES: usize = 192 * MIB;
/// The student's changes that are parsed.
const PARSED_BYTES: usize = 16 * MIB;
const PARSED_BYTES_PER_COMMIT: usize = 4 * MIB;
/// Parsed versions that wait for the next commit to their file.
const KEPT_BYTES: usize = 4 * MIB;
const CHANGES_PER_READ: usize = 32;

pub struct Survey<'a> {
    repository: &'a Repository,
    history: &'a History<'a>,
    origins: Origins,
    chosen: BTreeMap<usize, Vec<&'a Change>>,
}

impl<'a> Survey<'a> {
    pub async fn take(
        repository: &'a Repository,
        history: &'a History<'a>,
        folder: &str,
        unread: &mut Unread,
        progress: Progress<'_>,
    ) -> Self {
        let mut survey =
            Self { repository, history, origins: Origins::default(), chosen: BTreeMap::new() };
        let is_wanted = |place: usize, change: &Change| {
            history.commits[place].own
                && is_within(folder, &change.path)
                && !repairs_merge(history, place)
        };
        let changes = readable_changes(history, is_wanted);
        let (mut scanned, mut parsed) = (0, 0);
        let mut parsed_in: HashMap<usize, usize> = HashMap::default();
        let mut left_out = BTreeSet::new();
        for changes in changes.chunks(CHANGES_PER_READ) {
            if scanned > SCANNED_BYTES {
                left_out.extend(changes.iter().filter(|it| is_wanted(it.0, it.1)).map(|it| it.0));
                continue;
            }
            let blobs = changes.iter().flat_map(|(_, change)| {
                let ids = change.old.iter().chain(&change.new);
                ids.map(|id| (id.as_str(), largest_blob(&change.path)))
            });
            let blobs: Vec<_> = blobs.collect();
            let mut texts = repository.texts_within(&blobs).await;
            for &(place, change) in changes {
                let (path, is_wanted) = (change.path.as_str(), is_wanted(place, change));
                let mut others = Unread::default();
                let unread_here = if is_wanted { &mut *unread } else { &mut others };
                let [old, new] = [&change.old, &change.new].map(|id| match id {
                    Some(_) => unread_here.blob(path, texts.next()?),
                    None => Some(String::new()),
                });
                let (Some(old), Some(new)) = (old, new) else { continue };
                scanned += old.len() + new.len();
                survey.origins.add(place, path, &old, &new);
                if !is_wanted || is_foreign(path, &old) || is_foreign(path, &new) {
                    continue;
                }
                let cost = cost(path, &old).max(cost(path, &new));
                let in_commit = parsed_in.entry(place).or_default();
                if *in_commit == 0 && parsed > PARSED_BYTES {
                    left_out.insert(place);
                } else if *in_commit > PARSED_BYTES_PER_COMMIT {
                    let commit = short(history.commits[place]);
                    unread.note(Notice::general(Cut::QuestionsCommitCut { commit }));
                } else {
                    (*in_commit, parsed) = (*in_commit + cost, parsed + cost);
                    survey.chosen.entry(place).or_default().push(change);
                }
            }
            progress(survey.step(history.commits.len() - changes[0].0));
        }
        if !left_out.is_empty() {
            unread.note(Notice::general(Cut::QuestionsHistoryCut { count: left_out.len() }));
        }
        survey
    }

    /// Hands over each of the student's commits, oldest first.
    pub async fn walk(&self, progress: Progress<'_>, mut visit: impl FnMut(&Edit)) {
        let mut outliner = Outliner::default();
        let mut kept: HashMap<(&str, &str), Rc<Version>> = HashMap::default();
        for (&place, changes) in &self.chosen {
            let mut files = Vec::new();
            for changes in changes.chunks(CHANGES_PER_READ) {
                let sides = |change: &&'a Change| {
                    let path = change.path.as_str();
                    [&change.old, &change.new].map(|id| (path, id.as_deref().unwrap_or_default()))
                };
                let lacking = changes.iter().flat_map(sides).filter(|it| !kept.contains_key(it));
                let lacking: Vec<_> = lacking.collect();
                let ids: Vec<_> = lacking.iter().map(|(_, id)| (*id).to_owned()).collect();
                // An absent side has no id, and reads as an empty file.
                for (side, text) in lacking.into_iter().zip(self.repository.texts(&ids).await) {
                    let version = Version::new(&mut outliner, side.0, &text.unwrap_or_default());
                    kept.insert(side, Rc::new(version));
                }
                for change in changes {
                    let [old, new] = sides(change);
                    if let (Some(old), Some(new)) = (kept.remove(&old), kept.get(&new)) {
                        files.push(FileEdit { change, old, new: new.clone() });
                    }
                }
            }
            visit(&Edit::new(self.history, &self.origins, place, &files));
            if kept.values().map(|version| version.text.len()).sum::<usize>() > KEPT_BYTES {
                kept.clear();
            }
            progress(self.step(self.history.commits.len() + place + 1));
        }
    }

    fn step(&self, done: usize) -> Step {
        Step { done: done as u64, total: Some(2 * self.history.commits.len() as u64) }
    }
}

/// Newest first. Nothing newer than the student's last commit can be the origin of their lines.
fn readable_changes<'a>(
    history: &History<'a>,
    is_wanted: impl Fn(usize, &Change) -> bool,
) -> Vec<(usize, &'a Change)> {
    let commits = history.commits.iter().enumerate().rev();
    let commits = commits.skip_while(|(_, it)| !it.own).filter(|(_, it)| it.parents.len() <= 1);
    let changes =
        commits.flat_map(|(place, it)| it.files.iter().map(move |change| (place, change)));
    let is_readable = |&(place, change): &(usize, &Change)| {
        change.opaque.is_none()
            && change.old != change.new
            && (is_code(&change.path, change.role)
                || is_prose(&change.path, change.role)
                    && change.old.is_some()
                    && change.new.is_some()
                    && is_wanted(place, change))
    };
    changes.filter(is_readable).collect()
}
