//! A history, with each file followed through its renames.

use std::{collections::BTreeSet, rc::Rc};

use foldhash::HashMap;
use learntrace_git::{Commit, History};

/// A file that was renamed more often than this is followed no further.
const MOST_MOVES: usize = 128;

/// A commit's *place* is its index in the history, oldest first.
#[derive(Debug, Default)]
pub struct Trails {
    pub history: Rc<History>,
    /// By a path, the place of each commit that moved a file away from it, and where to.
    moves: HashMap<String, Vec<(usize, String)>>,
}

impl Trails {
    pub fn of(history: History) -> Self {
        let mut moves = HashMap::<_, Vec<_>>::default();
        for (place, commit) in history.commits.iter().rev().enumerate() {
            for change in &commit.files {
                if let Some(before) = change.previous_path.clone() {
                    moves.entry(before).or_default().push((place, change.path.clone()));
                }
            }
        }
        Self { history: Rc::new(history), moves }
    }

    /// Oldest first, each with its place.
    pub fn commits(&self) -> impl DoubleEndedIterator<Item = (usize, &Commit)> {
        self.history.commits.iter().rev().enumerate()
    }

    /// `path`, and then each later path of the file that stood there after the commit at `place`.
    pub fn paths_since<'a>(&'a self, place: usize, path: &'a str) -> impl Iterator<Item = &'a str> {
        let next = |&(place, path): &(usize, &str)| {
            let moves = self.moves.get(path)?;
            let (place, path) = moves.get(moves.partition_point(|it| it.0 <= place))?;
            Some((*place, path.as_str()))
        };
        std::iter::successors(Some((place, path)), next).take(MOST_MOVES).map(|it| it.1)
    }

    /// Newest first, each commit once for every path that a file it changed had then or later, and
    /// with that file's path in the commit.
    pub fn touches(&self) -> impl Iterator<Item = (&str, &Commit, &str)> {
        self.commits().rev().flat_map(move |(place, commit)| {
            let mut counted = BTreeSet::new();
            let heirs = commit.files.iter().flat_map(move |change| {
                self.paths_since(place, &change.path).map(move |it| (it, commit, &*change.path))
            });
            heirs.filter(move |(path, ..)| counted.insert(*path))
        })
    }

    /// The last of [`Self::paths_since`].
    pub fn path_today<'a>(&'a self, place: usize, path: &'a str) -> &'a str {
        self.paths_since(place, path).last().unwrap_or(path)
    }
}
