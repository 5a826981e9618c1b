use std::collections::BTreeSet;

use learntrace_base::{ContentHash, EntryId, ProjectId, SnapshotId, Time};
use learntrace_protocol::Offer;
use serde::{Deserialize, Serialize};

use crate::{Choices, Unusable, stray::map_of};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Project {
    format: u32,
    pub id: ProjectId,
    /// The ids that its folder gives under other names, and those by which old links know its map.
    pub aliases: BTreeSet<ProjectId>,
    /// Stands for its first commit.
    pub origin: Option<ContentHash>,
    pub name: String,
    pub is_demo: bool,
    /// Oldest first.
    pub analyses: Vec<Analysis>,
    #[serde(flatten)]
    pub choices: Choices,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Analysis {
    pub snapshot: SnapshotId,
    pub time: Time,
    /// The journal as it stood when a later analysis took over, which keeps this one's record as it
    /// was. Empty in the latest.
    pub entries: BTreeSet<EntryId>,
}

impl Project {
    const FORMAT: u32 = 1;

    pub fn new(id: ProjectId) -> Self {
        Self {
            format: Self::FORMAT,
            id,
            aliases: BTreeSet::new(),
            origin: None,
            name: String::new(),
            is_demo: false,
            analyses: Vec::new(),
            choices: Choices::default(),
        }
    }

    /// `id` is the one in its key.
    pub fn read(id: &ProjectId, text: &str) -> Result<Self, Unusable> {
        Some(crate::parse::<Self>(text, Self::FORMAT)?)
            .filter(|project| project.id == *id && !project.analyses.is_empty())
            .ok_or(Unusable::Damaged)
    }

    pub fn to_json(&self) -> String {
        serde_json::json!(self).to_string()
    }

    /// All that can be told before anything is read: the same name, and much the same files.
    pub fn looks_like(&self, offer: &Offer) -> bool {
        self.name == offer.name && self.choices.ticks.as_ref().is_none_or(|it| it.resembles(offer))
    }

    /// Whether the student let its history be read. A `.git` that appears later was never offered.
    pub fn reads_git(&self) -> bool {
        self.origin.is_some()
    }

    /// Links and lessons that go by its folder's old name still find it.
    pub fn rename(&mut self, name: String) {
        let old = std::mem::replace(&mut self.name, name);
        self.aliases.extend((!old.is_empty() && old != self.name).then(|| map_of(&old)));
    }

    pub fn analysed(&self) -> Option<Time> {
        self.analyses.last().map(|analysis| analysis.time)
    }

    /// Makes `snapshot` the latest, whatever the clock says. `entries` is the journal so far.
    pub fn add(&mut self, snapshot: SnapshotId, now: Time, entries: BTreeSet<EntryId>) {
        let after = self.analysed().and_then(|last| Time::from_millis(last.millis() + 1));
        self.close(entries);
        self.analyses.retain(|analysis| analysis.snapshot != snapshot);
        let time = after.map_or(now, |after| after.max(now));
        self.analyses.push(Analysis { snapshot, time, entries: BTreeSet::new() });
    }

    pub(crate) fn close(&mut self, entries: BTreeSet<EntryId>) {
        _ = self.analyses.last_mut().map(|latest| latest.entries = entries);
    }

    /// Every analysis of both, with the name and choices of the one that was analysed last.
    pub(crate) fn united(self, other: Self) -> Self {
        let rank = |project: &Self| (project.analysed(), project.to_json());
        let (older, mut newer) =
            if rank(&self) < rank(&other) { (self, other) } else { (other, self) };
        newer.aliases.extend(older.aliases);
        for analysis in older.analyses {
            match newer.analyses.iter_mut().find(|known| known.snapshot == analysis.snapshot) {
                Some(known) => {
                    known.time = known.time.max(analysis.time);
                    known.entries.extend(analysis.entries);
                }
                None => newer.analyses.push(analysis),
            }
        }
        newer.analyses.sort_by_key(|analysis| (analysis.time, analysis.snapshot.clone()));
        newer.close(BTreeSet::new());
        newer
    }
}
