//! When each file came, and whether anyone has worked on it since.

use std::{collections::BTreeMap, rc::Rc};

use foldhash::HashMap;
use learntrace_base::{Order, Zone};
use learntrace_git::{History, Repository, Status};
use serde::{Deserialize, Serialize};

use crate::{BATCH, Trails, fingerprint, is_code, largest_blob, marks};

/// A commit's *place* is its index in the history, oldest first.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Past {
    /// Of the code files, by the path that each had last.
    pub(crate) lives: BTreeMap<String, Life>,
    /// Stand for the names and handles of all who committed.
    pub(crate) authors: Vec<u32>,
    #[serde(skip)]
    pub trails: Rc<Trails>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Life {
    /// The places of the commits that added it and that changed it last.
    pub first: usize,
    pub last: usize,
    /// The year in which it came.
    pub year: Option<i16>,
    /// How many places were marked for the student when it came.
    pub marks: u8,
    /// The commit that added it says that it was handed out.
    #[serde(default)]
    pub is_handed_out: bool,
    /// Its last change took it away.
    #[serde(default)]
    pub is_deleted: bool,
    #[serde(skip)]
    blobs: [String; 2],
}

impl Life {
    pub fn is_edited(&self) -> bool {
        self.first != self.last
    }
}

impl Past {
    /// A file that `is_hidden` is not read.
    pub async fn read(
        repository: &Repository,
        trails: &Rc<Trails>,
        is_hidden: &dyn Fn(&str) -> bool,
    ) -> Self {
        let mut past = Self { trails: trails.clone(), ..Self::default() };
        for (place, commit) in trails.commits() {
            let handle = commit.author.email.split('@').next().and_then(|it| it.rsplit('+').next());
            let words = commit.author.name.split(|it: char| !it.is_alphabetic());
            let names =
                words.filter(|it| !it.is_empty()).chain([&*commit.author.name]).chain(handle);
            past.authors.extend(names.map(fingerprint));
            let year = commit.time.map(|it| it.local(Zone::default()).date().year());
            let is_handed_out = marks::tells_of_hand_out(&commit.message);
            for change in commit.files.iter().filter(|it| is_code(&it.path)) {
                if let Some(life) = past.lives.get_mut(&change.path) {
                    life.is_deleted = change.new.is_none();
                }
                let Some(blob) = change.new.clone().filter(|_| !is_hidden(&change.path)) else {
                    continue;
                };
                let moved = change.previous_path.as_ref().and_then(|it| past.lives.remove(it));
                let blobs = || [blob.clone(), blob.clone()];
                let new = || Life {
                    first: place,
                    last: place,
                    year,
                    marks: 0,
                    is_handed_out,
                    is_deleted: false,
                    blobs: blobs(),
                };
                let life = past.lives.entry(change.path.clone());
                let life = life.or_insert_with(|| moved.unwrap_or_else(new));
                if life.blobs[1] != blob {
                    (life.last, life.blobs[1]) = (place, blob);
                }
            }
        }
        past.authors.order();
        past.authors.dedup();
        let mut edited = Vec::from_iter(past.lives.iter_mut().filter(|it| it.1.is_edited()));
        for lives in edited.chunks_mut(BATCH) {
            let first = lives.iter().map(|(path, it)| (it.blobs[0].clone(), largest_blob(path)));
            let first = Vec::from_iter(first);
            let wanted = Vec::from_iter(first.iter().map(|(blob, most)| (&**blob, *most)));
            for ((path, life), text) in lives.iter_mut().zip(repository.texts_within(&wanted).await)
            {
                life.marks =
                    text.map_or(0, |text| marks::count(&learntrace_base::source_text(path, text)));
            }
        }
        past
    }

    /// Each code file that Git has known, with the id of its last version.
    pub fn latest(&self) -> impl Iterator<Item = (&str, &str)> {
        self.lives.iter().map(|(path, life)| (path.as_str(), life.blobs[1].as_str()))
    }

    /// The place of the commit that added the file.
    pub fn arrival(&self, path: &str) -> Option<usize> {
        self.lives.get(self.last_path(path)).map(|life| life.first)
    }

    /// Where the file that was once at `path` went in the end.
    pub(crate) fn last_path<'a>(&'a self, path: &'a str) -> &'a str {
        self.trails.paths_since(0, path).find(|it| self.lives.contains_key(*it)).unwrap_or(path)
    }
}

/// GitHub's web page replaces a file by one commit that deletes it and a later one that adds it,
/// which together are an edit. By commit and path, this gives the version that each such change
/// really starts from: nothing for the deletion, and the deleted version for the addition.
pub fn reuploads(history: &History) -> HashMap<(&str, &str), Option<&str>> {
    let (mut deleted, mut starts) = (HashMap::default(), HashMap::default());
    for commit in history.commits.iter().rev().filter(|it| it.on_head) {
        for change in commit.files.iter().filter(|it| is_code(&it.path)) {
            let here = (commit.id.as_str(), change.path.as_str());
            match (change.status, deleted.remove(here.1)) {
                (Status::Deleted, _) => _ = deleted.insert(here.1, (here, change.old.as_deref())),
                (Status::Added, Some((deletion, old))) => {
                    starts.extend([(deletion, None), (here, old)])
                }
                _ => {}
            }
        }
    }
    starts
}
