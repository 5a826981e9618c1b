//! What the project's commits set out to do, and what each had to change for it.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use learntrace_base::Role;
use learntrace_git::{Commit, Repository, Status};
use learntrace_reading::{Part, Version};
use learntrace_syntax::Outliner;

use crate::Trails;

const MOST_NEEDS: usize = 60;
/// More than this is no one change.
const MOST_FILES: usize = 3;
const COMPARED_BYTES: u64 = 200_000;

#[derive(Debug, Default)]
pub struct Chronicle {
    /// Newest first.
    pub needs: Vec<Need>,
    /// By today's path, the place of the commit that added a file.
    pub arrivals: HashMap<String, usize>,
}

#[derive(Debug)]
pub struct Need {
    pub commit: String,
    pub subject: String,
    /// In the history, oldest first.
    pub place: usize,
    /// Source files that were there and were changed, and all that it touched, by today's paths.
    pub changed: Vec<String>,
    pub touched: BTreeSet<String>,
    /// By path and name, the functions that were there before and after, and whether each changed.
    pub functions: BTreeMap<(String, String), bool>,
}

impl Chronicle {
    /// Functions are compared in commits whose subject `states_a_need`, and in files whose path of
    /// today `is_wanted`. No other file is read.
    pub async fn read(
        repository: &Repository,
        trails: &Trails,
        outliner: &mut Outliner,
        states_a_need: fn(&str) -> bool,
        is_wanted: &dyn Fn(&str) -> bool,
    ) -> Self {
        let mut chronicle = Self::default();
        for (place, commit) in trails.commits().rev() {
            let today = |path: &str| trails.path_today(place, path).to_owned();
            for change in commit.files.iter().filter(|it| it.status == Status::Added) {
                chronicle.arrivals.entry(today(&change.path)).or_insert(place);
            }
            let is_need = |it: &&str| chronicle.needs.len() < MOST_NEEDS && states_a_need(it);
            let Some(subject) = subject_of_one_change(commit).filter(is_need) else {
                continue;
            };
            let (mut changed, mut functions) = (Vec::new(), BTreeMap::new());
            // A commit that only sets a constant or a flag meets no need that could be located.
            let mut is_behaviour = false;
            let sources = commit.files.iter().filter(|it| it.role == Role::Source);
            for change in
                sources.filter(|it| it.status == Status::Modified && is_wanted(&today(&it.path)))
            {
                let sides = change.old.iter().chain(&change.new).map(|it| (&**it, COMPARED_BYTES));
                let sides = Vec::from_iter(sides);
                let texts = repository.texts_within(&sides).await.flatten();
                let versions = texts.map(|it| Version::new(outliner, &change.path, &it));
                let [old, new] = &Vec::from_iter(versions)[..] else { continue };
                let [before, after] = [old, new].map(|it| Vec::from_iter(it.parts().map(print)));
                if before != after {
                    // The last part is the top level.
                    is_behaviour |= before[..before.len() - 1] != after[..after.len() - 1];
                    for (name, is_changed) in compared(old, new) {
                        functions.insert((today(&change.path), name), is_changed);
                    }
                    changed.push(today(&change.path));
                }
            }
            if is_behaviour {
                let touched = commit.files.iter().map(|it| today(&it.path)).collect();
                let (commit, subject) = (commit.id.clone(), subject.to_owned());
                chronicle.needs.push(Need { commit, subject, place, changed, touched, functions });
            }
        }
        chronicle
    }
}

fn subject_of_one_change(commit: &Commit) -> Option<&str> {
    let sources = commit.files.iter().filter(|it| it.role == Role::Source).count();
    commit.message.lines().next().map(str::trim).filter(|_| (1..=MOST_FILES).contains(&sources))
}

/// Comments, docstrings, headings and layout do not count.
fn print(part: Part) -> Vec<u64> {
    part.statements().map(|it| it.key()).collect()
}

fn compared(old: &Version, new: &Version) -> Vec<(String, bool)> {
    let only = |version, name: &str| {
        let namesakes: Vec<_> =
            Version::parts(version).filter(|it| it.qualified() == name).collect();
        <[Part; 1]>::try_from(namesakes).ok().map(|[it]| (it.header().key(), print(it)))
    };
    // What has a function inside it would change along with that one.
    let is_leaf = |part: &Part| {
        part.definition().is_some()
            && !new.parts().any(|it| it.qualified().starts_with(&format!("{}.", part.qualified())))
    };
    let pair = |part: Part| {
        Some((
            part.qualified().to_owned(),
            only(old, part.qualified())? != only(new, part.qualified())?,
        ))
    };
    new.parts().take(300).filter(is_leaf).filter_map(pair).collect()
}
