//! What the project's commits set out to do, and what each had to change for it.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use learntrace_code::Outliner;
use learntrace_evidence::Role;
use learntrace_git::{Commit, History, Repository, Status};
use learntrace_reading::{Part, Version};

use crate::need::states_a_need;

const MOST_NEEDS: usize = 60;
/// More than this is no one change.
const MOST_FILES: usize = 3;
const COMPARED_BYTES: u64 = 200_000;

#[derive(Debug, Default)]
pub struct Past {
    /// Newest first.
    pub(crate) needs: Vec<Need>,
    /// By today's path, how many commits ago a file was added.
    pub(crate) ages: HashMap<String, usize>,
}

#[derive(Debug)]
pub(crate) struct Need {
    pub commit: String,
    pub subject: String,
    pub age: usize,
    /// Source files that were there and were changed, and all that it touched, by today's paths.
    pub changed: Vec<String>,
    pub touched: BTreeSet<String>,
    /// By path and name, the functions that were there before and after, and whether each changed.
    pub functions: BTreeMap<(String, String), bool>,
}

impl Past {
    pub async fn read(repository: &Repository, history: &History) -> Self {
        let (mut past, mut outliner) = (Self::default(), Outliner::default());
        let mut renamed = HashMap::<&str, &str>::new();
        for (age, commit) in history.commits.iter().enumerate() {
            let today = |path: &str| (*renamed.get(path).unwrap_or(&path)).to_owned();
            if let Some(subject) = stated_need(commit).filter(|_| past.needs.len() < MOST_NEEDS) {
                let touched = commit.files.iter().map(|it| today(&it.path)).collect();
                let mut need = Need {
                    commit: commit.id.clone(),
                    subject,
                    age,
                    changed: Vec::new(),
                    touched,
                    functions: BTreeMap::new(),
                };
                // A commit that only sets a constant or a flag meets no need that could be located.
                let mut is_behaviour = false;
                for change in commit
                    .files
                    .iter()
                    .filter(|it| it.role == Role::Source && it.status == Status::Modified)
                {
                    let wanted: Vec<_> = change
                        .old
                        .iter()
                        .chain(&change.new)
                        .map(|it| (&**it, COMPARED_BYTES))
                        .collect();
                    let texts = repository.texts_within(&wanted).await.flatten();
                    let versions: Vec<_> =
                        texts.map(|it| Version::new(&mut outliner, &change.path, &it)).collect();
                    if let [old, new] = &versions[..]
                        && prints(old).ne(prints(new))
                    {
                        is_behaviour |= prints(old)
                            .take(old.parts().count() - 1)
                            .ne(prints(new).take(new.parts().count() - 1));
                        need.functions.extend(
                            compared(old, new)
                                .into_iter()
                                .map(|(name, it)| ((today(&change.path), name), it)),
                        );
                        need.changed.push(today(&change.path));
                    }
                }
                past.needs.extend(is_behaviour.then_some(need));
            }
            for change in &commit.files {
                let now = renamed.get(&*change.path).copied().unwrap_or(&change.path);
                match (change.status, &change.previous_path) {
                    (Status::Renamed, Some(before)) => _ = renamed.insert(before, now),
                    (Status::Added, _) => _ = past.ages.entry(now.to_owned()).or_insert(age),
                    _ => {}
                }
            }
        }
        past
    }
}

/// A subject that says what was wanted of the program, in a commit that did one thing.
fn stated_need(commit: &Commit) -> Option<String> {
    let sources = commit.files.iter().filter(|it| it.role == Role::Source).count();
    let line = commit.message.lines().next()?.trim();
    ((1..=MOST_FILES).contains(&sources) && states_a_need(line)).then(|| line.to_owned())
}

/// Of each function, and last of the top level.
fn prints(version: &Version) -> impl Iterator<Item = Vec<u64>> {
    version.parts().map(print)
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
