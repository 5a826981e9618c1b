//! Words that two copies of a journal wrote on one subject, neither in place of the other's.

use std::collections::BTreeMap;

use learntrace_base::{SubjectId, set_of};
use serde::{Deserialize, Serialize};

use crate::{Act, Entry, Journal};

/// It lasts, through any editing, until the student settles it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rivalry {
    pub subject: SubjectId,
    /// What the record shows now. `None` was erased.
    pub standing: Option<Act>,
    pub others: Vec<Act>,
}

impl Rivalry {
    /// The standing one first.
    pub fn versions(&self) -> Vec<Act> {
        self.standing.iter().chain(&self.others).cloned().collect()
    }

    /// The words of them all, unless one of them already has just those.
    pub fn combined(&self) -> Option<Act> {
        let versions = self.versions();
        let all = versions.iter().cloned().reduce(|all, act| all.followed_by(&act));
        all.filter(|all| !versions.contains(all))
    }
}

impl Journal {
    pub fn rivalries(&self) -> Vec<Rivalry> {
        let mut by_subject = BTreeMap::<_, Vec<_>>::new();
        for entry in self.in_order() {
            by_subject.entry(&entry.subject).or_default().push(entry);
        }
        let rivalry = |(subject, entries): (&SubjectId, Vec<&Entry>)| {
            let mut others = Vec::new();
            for act in unreplaced(&entries).1.into_iter().filter_map(|entry| entry.act.clone()) {
                others.extend((!others.contains(&act)).then_some(act));
            }
            let standing = entries.last()?.act.clone();
            (!others.is_empty()).then(|| Rivalry { subject: subject.clone(), standing, others })
        };
        by_subject.into_iter().filter_map(rivalry).collect()
    }
}

/// Of the entries on one subject, oldest first, those that none replaces: the ones that an edit
/// would, and their rivals.
pub(crate) fn unreplaced<'a>(entries: &[&'a Entry]) -> (Vec<&'a Entry>, Vec<&'a Entry>) {
    let replaced = set_of(entries.iter().flat_map(|entry| &entry.replaces));
    let standing = entries.last().and_then(|entry| entry.act.as_ref());
    let open = entries.iter().copied().filter(|entry| !replaced.contains(&entry.id));
    open.partition(|entry| {
        entry.act.as_ref().is_none_or(|act| Some(act) == standing || act.words().is_none())
    })
}
