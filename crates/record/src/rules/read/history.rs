//! The commits as a graph. A commit's place is its index, oldest first.

use foldhash::{HashMap, HashSet};

use learntrace_base::Role;

use super::stem;
use crate::CommitFact;

pub struct History<'a> {
    pub commits: Vec<&'a CommitFact>,
    places: HashMap<&'a str, usize>,
    names: HashSet<&'a str>,
}

impl<'a> History<'a> {
    pub fn new(newest_first: &'a [CommitFact]) -> Self {
        let commits: Vec<_> = newest_first.iter().rev().collect();
        let places = commits.iter().zip(0..).map(|(it, place)| (it.commit.as_str(), place));
        let paths = newest_first
            .iter()
            .flat_map(|commit| &commit.files)
            .filter(|it| it.role != Role::Generated);
        let names = paths.flat_map(|change| change.path.split('/')).map(stem).collect();
        Self { places: places.collect(), names, commits }
    }

    /// Whether a file or folder of the project has ever been called this.
    pub fn has_name(&self, name: &str) -> bool {
        self.names.contains(name)
    }

    /// Every path that one of the student's commits changed.
    pub fn own_paths(&self) -> HashSet<&'a str> {
        let own = self.commits.iter().filter(|commit| commit.own);
        own.flat_map(|commit| &commit.files).map(|change| change.path.as_str()).collect()
    }

    /// By path, the place of the commit that added the file, under whichever name.
    pub fn arrivals(&self) -> HashMap<&'a str, usize> {
        let mut arrivals = HashMap::default();
        for (place, commit) in self.commits.iter().enumerate() {
            for change in &commit.files {
                let moved =
                    change.previous_path.as_deref().and_then(|it| arrivals.get(it).copied());
                arrivals.entry(change.path.as_str()).or_insert(moved.unwrap_or(place));
            }
        }
        arrivals
    }

    pub fn place(&self, commit: &str) -> Option<usize> {
        self.places.get(commit).copied()
    }

    /// The newest commit that HEAD holds.
    pub fn head(&self) -> Option<usize> {
        self.commits.iter().rposition(|commit| commit.on_head)
    }

    /// A commit is not its own ancestor.
    pub fn is_ancestor(&self, earlier: usize, later: usize) -> bool {
        let mut seen = HashSet::default();
        let mut pending = vec![later];
        while let Some(place) = pending.pop() {
            for parent in self.parents(place) {
                if parent == earlier {
                    return true;
                }
                if parent > earlier && seen.insert(parent) {
                    pending.push(parent);
                }
            }
        }
        false
    }

    pub fn follows_merge(&self, place: usize) -> bool {
        self.parents(place).any(|parent| self.commits[parent].parents.len() > 1)
    }

    fn parents(&self, place: usize) -> impl Iterator<Item = usize> {
        self.commits[place].parents.iter().filter_map(|parent| self.place(parent))
    }
}
