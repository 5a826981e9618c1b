//! The commit that first wrote each line. This is what tells new work from code that was moved,
//! copied from a teammate or the starter, patched twice or put back after a merge.

use foldhash::{HashMap, HashSet};
use learntrace_evidence::file_name;

use super::{key, line_key};

#[derive(Default)]
pub struct Origins {
    anywhere: HashMap<u64, Origin>,
    by_file_name: HashMap<u64, usize>,
}

#[derive(Clone, Copy)]
pub struct Origin {
    pub place: usize,
    /// When the line first turned up under another path as well.
    pub copied_at: Option<usize>,
    path: u64,
}

impl Origins {
    /// Commits are added from the newest to the oldest.
    pub fn add(&mut self, place: usize, path: &str, old: &str, new: &str) {
        let known: HashSet<u64> = old.lines().map(line_key).collect();
        let (name, path) = (key(file_name(path)), key(path));
        for line in new.lines().map(line_key).filter(|line| !known.contains(line)) {
            self.by_file_name.insert(line ^ name, place);
            let origin =
                self.anywhere.entry(line).or_insert(Origin { place, copied_at: None, path });
            if origin.path != path {
                origin.copied_at = Some(origin.place);
            }
            (origin.place, origin.path) = (place, path);
        }
    }

    pub fn of(&self, line: u64) -> Option<Origin> {
        self.anywhere.get(&line).copied()
    }

    /// The first commit that wrote the line in a file of this name.
    pub fn in_file(&self, line: u64, path: &str) -> Option<usize> {
        self.by_file_name.get(&(line ^ key(file_name(path)))).copied()
    }
}
