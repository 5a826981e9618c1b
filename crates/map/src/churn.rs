//! How often each file was changed. It names no author.

use std::collections::BTreeMap;

use learntrace_base::{Notice, Zone};
use learntrace_codebase::Trails;
use learntrace_git::Commit;
use learntrace_protocol::Touch;
use learntrace_system::{StackHistory, lists_dependencies};
use serde::{Deserialize, Serialize};

const LATEST: usize = 6;
const SUBJECT_CHARACTERS: usize = 120;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Churn {
    pub head: Option<String>,
    /// By today's path: how many commits changed it, and the latest of them.
    pub files: BTreeMap<String, (usize, Vec<Touch>)>,
    /// By a technology, the last commit that brought it into a manifest, and what it replaced there.
    #[serde(default)]
    pub arrivals: BTreeMap<String, (Touch, Option<String>)>,
    /// What kept any of the history from being read.
    pub notices: Vec<Notice>,
}

impl Churn {
    /// Of the files that are listed. One that was renamed and then made anew is the past of both.
    pub fn of(trails: &Trails, is_listed: impl Fn(&str) -> bool, zone: Zone) -> Self {
        let mut files = BTreeMap::<String, (usize, Vec<Touch>)>::new();
        for (path, commit, then) in trails.touches().filter(|it| is_listed(it.0)) {
            let (count, latest) = files.entry(path.to_owned()).or_default();
            *count += 1;
            latest.extend((latest.len() < LATEST).then(|| touch(commit, then, zone)));
        }
        let (head, notices) = (trails.history.head.clone(), trails.history.notices.clone());
        Self { head, files, arrivals: BTreeMap::new(), notices }
    }

    /// `texts` has the versions of the manifests, by their object ids.
    pub fn with_arrivals(
        mut self,
        trails: &Trails,
        texts: &BTreeMap<&str, String>,
        zone: Zone,
    ) -> Self {
        let mut history = StackHistory::default();
        for (_, commit) in trails.commits() {
            let mut manifests = Vec::new();
            for change in commit.files.iter().filter(|it| lists_dependencies(&it.path)) {
                let text =
                    change.new.as_deref().map_or(Some(""), |it| texts.get(it).map(|it| &**it));
                manifests.extend(change.previous_path.as_deref().map(|it| (it, "")));
                manifests.extend(text.map(|it| (&*change.path, it)));
            }
            let Some((path, _)) = manifests.last().copied() else { continue };
            for (name, replaced) in history.commit(manifests).came {
                self.arrivals.insert(
                    name.to_owned(),
                    (touch(commit, path, zone), replaced.map(str::to_owned)),
                );
            }
        }
        self
    }
}

fn touch(commit: &Commit, path: &str, zone: Zone) -> Touch {
    let subject = commit.message.lines().next().unwrap_or_default();
    Touch {
        commit: commit.id.clone(),
        day: commit.time.map(|it| it.local(zone).date().to_string()).unwrap_or_default(),
        subject: subject.chars().take(SUBJECT_CHARACTERS).collect(),
        path: path.to_owned(),
    }
}
