use std::collections::BTreeMap;

use learntrace_base::{EntryId, Order, SubjectId, Time, map_of, set_of};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Act, Change, Statements, rivalry::unreplaced};

/// A set of entries. Their order is in the entries themselves, so two copies merge by union.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Journal {
    entries: BTreeMap<EntryId, Entry>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Entry {
    pub format: u32,
    pub id: EntryId,
    /// The newest entries that its writer had seen.
    pub parents: Vec<EntryId>,
    /// One more than the highest of its parents', so a wrong clock cannot reorder them.
    pub generation: u64,
    pub time: Time,
    pub subject: SubjectId,
    /// The entries on its subject that it was written in place of.
    #[serde(default)]
    pub replaces: Vec<EntryId>,
    /// Absent in a tombstone.
    pub act: Option<Act>,
}

impl Entry {
    /// The newest that can be read.
    pub const FORMAT: u32 = 3;
}

impl Journal {
    /// Returns the entries to store: the new one, and any that it turned into tombstones.
    /// A change that would change nothing writes nothing.
    pub fn apply(&mut self, change: Change, time: Time) -> Vec<Entry> {
        let (subject, act, settles) = match change {
            Change::Record(act) => (act.subject(), Some(act), false),
            Change::Erase(subject) => (subject, None, false),
            Change::Settle(subject, act) => (act.as_ref().map_or(subject, Act::subject), act, true),
        };
        let earlier = self.on(&subject);
        let ids = |entries: Vec<&Entry>| Vec::from_iter(entries.iter().map(|it| it.id.clone()));
        let (replaces, rivals) = unreplaced(&earlier);
        let (mut replaces, mut rivals) = (ids(replaces), ids(rivals));
        let is_same = earlier.last().and_then(|entry| entry.act.as_ref()) == act.as_ref();
        if is_same && (!settles || rivals.is_empty()) {
            return Vec::new();
        }
        if settles {
            replaces.append(&mut rivals);
        }
        let mut written = Vec::new();
        if act.is_none() {
            let is_erased =
                |entry: &&mut Entry| entry.subject == subject && !rivals.contains(&entry.id);
            for entry in self.entries.values_mut().filter(is_erased) {
                entry.act = None;
                written.push(entry.clone());
            }
        }
        let entry = self.next_entry(subject, replaces, act, time);
        self.entries.insert(entry.id.clone(), entry.clone());
        written.push(entry);
        written
    }

    /// Oldest first.
    pub fn in_order(&self) -> Vec<&Entry> {
        let mut entries: Vec<_> = self.entries.values().collect();
        entries.order_by_key(|entry| (entry.generation, entry.time, &entry.id));
        entries
    }

    /// What stands now: the last act on each subject, in the order the subjects first came up.
    pub fn standing(&self) -> Vec<(Act, Time)> {
        let entries = self.in_order();
        let mut last = map_of(entries.iter().map(|entry| (&entry.subject, *entry)));
        let standing = entries.iter().filter_map(|entry| last.remove(&entry.subject));
        standing.filter_map(|entry| Some((entry.act.clone()?, entry.time))).collect()
    }

    pub fn statements(&self) -> Statements {
        self.standing().into_iter().collect()
    }

    fn on(&self, subject: &SubjectId) -> Vec<&Entry> {
        self.in_order().into_iter().filter(|entry| entry.subject == *subject).collect()
    }

    fn next_entry(
        &self,
        subject: SubjectId,
        replaces: Vec<EntryId>,
        act: Option<Act>,
        time: Time,
    ) -> Entry {
        let seen = set_of(self.entries.values().flat_map(|entry| &entry.parents));
        let parents: Vec<_> =
            self.entries.keys().filter(|id| !seen.contains(id)).cloned().collect();
        let generation =
            self.entries.values().map(|entry| entry.generation.saturating_add(1)).max();
        let content = serde_json::json!([parents, time, subject, replaces, act]).to_string();
        let id = EntryId::hashed("entry", [content]);
        Entry {
            format: act.as_ref().map_or(1, Act::format),
            id,
            parents,
            generation: generation.unwrap_or(0),
            time,
            subject,
            replaces,
            act,
        }
    }
}

impl FromIterator<Entry> for Journal {
    /// Where one copy of an entry was erased, it stays erased.
    fn from_iter<I: IntoIterator<Item = Entry>>(all: I) -> Self {
        let mut entries = BTreeMap::new();
        for entry in all {
            if entry.act.is_none() || !entries.contains_key(&entry.id) {
                entries.insert(entry.id.clone(), entry);
            }
        }
        Self { entries }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Field;

    fn write(journal: &mut Journal, field: Field, words: &str, second: i64) -> Vec<Entry> {
        let act = Act::Write { field, words: words.into() };
        journal.apply(Change::Record(act), Time::from_millis(second * 1000).expect("a time"))
    }

    fn union(copies: [&Journal; 2]) -> Journal {
        copies.into_iter().flat_map(Journal::in_order).cloned().collect()
    }

    #[test]
    fn the_later_words_stand_even_when_the_clock_went_back() {
        let mut journal = Journal::default();
        write(&mut journal, Field::Goal, "first", 100);
        write(&mut journal, Field::Goal, "second", 5);
        assert_eq!(journal.statements().words(&Field::Goal), Some("second"));
        assert_eq!(journal.in_order().len(), 2);
        assert_eq!(write(&mut journal, Field::Goal, "second", 6), []);
    }

    #[test]
    fn two_copies_merge_the_same_either_way_and_lose_neither_side() {
        let mut home = Journal::default();
        write(&mut home, Field::Goal, "goal", 1);
        let mut lab = home.clone();
        write(&mut home, Field::Reflection, "at home", 2);
        write(&mut lab, Field::NextSteps, "in the lab", 3);

        let mut merged = union([&home, &lab]);
        assert_eq!(merged, union([&lab, &home]));
        assert_eq!(merged.statements().words(&Field::Reflection), Some("at home"));
        assert_eq!(merged.statements().words(&Field::NextSteps), Some("in the lab"));
        assert_eq!(write(&mut merged, Field::Goal, "both", 4)[0].parents.len(), 2);
    }

    #[test]
    fn words_written_apart_are_rivals_until_the_student_chooses() {
        let mut home = Journal::default();
        write(&mut home, Field::Goal, "old", 1);
        let mut lab = home.clone();
        write(&mut lab, Field::Goal, "lab, first try", 2);
        write(&mut lab, Field::Goal, "lab", 3);
        assert_eq!(union([&home, &lab]).rivalries(), []);

        write(&mut home, Field::Goal, "home", 4);
        let mut merged = union([&home, &lab]);
        let [rivalry] = &merged.rivalries()[..] else { panic!("one rivalry") };
        let words: Vec<_> =
            rivalry.standing.iter().chain(&rivalry.others).map(Act::words).collect();
        assert_eq!(words, [Some("lab"), Some("home")]);
        let (subject, others) = (rivalry.subject.clone(), rivalry.others.clone());
        let time = Time::from_millis(9).unwrap();
        write(&mut merged, Field::Goal, "lab, edited", 5);
        merged.apply(Change::Erase(subject.clone()), time);
        assert_eq!(merged.rivalries()[0].others, others);

        merged.apply(Change::Settle(subject, others.first().cloned()), time);
        assert_eq!(merged.statements().words(&Field::Goal), Some("home"));
        assert_eq!(union([&merged, &home]).rivalries(), []);
    }

    #[test]
    fn erasing_removes_every_version_of_the_words_for_good() {
        let mut journal = Journal::default();
        write(&mut journal, Field::Goal, "private one", 1);
        write(&mut journal, Field::Goal, "private two", 2);
        let older_copy = journal.clone();
        let written =
            journal.apply(Change::Erase(Field::Goal.subject()), Time::from_millis(3).unwrap());

        assert_eq!(written.len(), 3);
        for merged in [union([&journal, &older_copy]), union([&older_copy, &journal])] {
            assert!(!serde_json::to_string(&merged.in_order()).unwrap().contains("private"));
        }
    }
}
