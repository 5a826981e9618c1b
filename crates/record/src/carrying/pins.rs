//! The journal's copies of the questions, topics and events that the student wrote about.

use std::collections::{BTreeMap, BTreeSet};

use learntrace_base::{EventId, PinId, Time};
use learntrace_journal::{Act, Answer, Change, Sharpened};
use serde::{Deserialize, Serialize};

use super::added::unanalysed;
use crate::{Candidate, Fact, Snapshot, WorkTopic};

/// Of one commit. They are enough to recognise it, and a journal must stay small.
const PINNED_FILES: usize = 50;

/// A question with the facts of its basis, or one fact alone. A topic is pinned as its first question.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Pinned {
    pub candidate: Option<Candidate>,
    pub facts: Vec<Fact>,
    /// The question's, without its events and further questions.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub topic: Option<WorkTopic>,
}

pub(super) struct Pins(BTreeMap<PinId, Pinned>);

impl Pins {
    /// A pin that cannot be read counts as none, and is made again where a snapshot allows.
    pub fn among(acts: &[(Act, Time)]) -> Self {
        let read = |(act, _): &(Act, Time)| match act {
            Act::Pin { about, evidence } => {
                Some((about.clone(), serde_json::from_value(evidence.clone()).ok()?))
            }
            _ => None,
        };
        Self(acts.iter().filter_map(read).collect())
    }

    pub fn get(&self, about: impl Into<PinId>) -> Option<&Pinned> {
        self.0.get(&about.into())
    }

    /// Those that the student steered.
    pub fn topics(&self) -> impl Iterator<Item = (&WorkTopic, &Pinned)> {
        self.0.iter().filter_map(|(about, pinned)| {
            Some((pinned.topic.as_ref().filter(|it| PinId::from(&it.id) == *about)?, pinned))
        })
    }

    /// The first question of a topic that only its pin still holds.
    fn question(&self, about: &PinId) -> Option<Pinned> {
        let is_it = |it: &&Pinned| it.candidate.iter().any(|it| PinId::from(&it.id) == *about);
        self.0.values().find(is_it).cloned()
    }

    pub fn fact(&self, event: &EventId) -> Option<&Fact> {
        self.get(event)?.facts.first()
    }
}

/// Pins what lacks a pin from the first of `snapshots` that holds it, and erases the pins that no
/// words need any more.
pub fn pin_changes(acts: &[(Act, Time)], snapshots: &[&Snapshot]) -> Vec<Change> {
    let (wanted, pins) = (written_about(acts), Pins::among(acts));
    let pin = |about: &PinId| {
        let copy = |it: &&Snapshot| copy(about, it, &unanalysed(acts, it, &pins));
        let (now, older) = snapshots.split_first()?;
        let pinned =
            copy(now).or_else(|| pins.question(about)).or_else(|| older.iter().find_map(copy))?;
        let evidence = serde_json::to_value(pinned).ok()?;
        Some(Change::Record(Act::Pin { about: about.clone(), evidence }))
    };
    let unneeded = acts.iter().filter(|(act, _)| match act {
        Act::Pin { about, .. } => !wanted.contains(about),
        Act::Reattach { candidate, .. } => !wanted.contains(&candidate.into()),
        _ => false,
    });
    let missing = wanted.iter().filter(|about| !pins.0.contains_key(about));
    missing.filter_map(pin).chain(unneeded.map(|(act, _)| Change::Erase(act.subject()))).collect()
}

/// Whether an older snapshot is worth asking for evidence.
pub fn lacks_pins(acts: &[(Act, Time)]) -> bool {
    let pins = Pins::among(acts);
    written_about(acts).iter().any(|about| !pins.0.contains_key(about))
}

fn written_about(acts: &[(Act, Time)]) -> BTreeSet<PinId> {
    let about = |(act, _): &(Act, Time)| match act {
        Act::Answer(Answer { candidate, .. })
        | Act::Begin { candidate, .. }
        | Act::Sharpen(Sharpened { candidate, .. }) => vec![candidate.into()],
        Act::NameTopic { topic, .. } | Act::DropTopic { topic } | Act::AskMore { topic, .. } => {
            vec![topic.into()]
        }
        Act::MergeTopic { topic, into } => vec![topic.into(), into.into()],
        Act::AddTopic(topic) => {
            topic.commits.iter().map(PinId::from).chain([(&topic.id()).into()]).collect()
        }
        _ if let Some(question) = act.question_of_episode() => vec![question.into()],
        Act::Pin { .. } | Act::Practise(_) => Vec::new(),
        other => Vec::from_iter(other.clone().event_mut().map(|event| PinId::from(&*event))),
    };
    acts.iter().flat_map(about).collect()
}

/// `added` are the student's topics that `snapshot` lacks.
fn copy(about: &PinId, snapshot: &Snapshot, added: &[(WorkTopic, Candidate)]) -> Option<Pinned> {
    let asks = |topic: &&WorkTopic| {
        let questions = topic.further.iter().map(|it| &it.id).chain([&topic.question]);
        questions.map(PinId::from).chain([(&topic.id).into()]).any(|it| it == *about)
    };
    let topic = snapshot.topics.iter().chain(added.iter().map(|it| &it.0)).find(asks);
    let first = topic.filter(|it| PinId::from(&it.id) == *about).map(|it| &it.question);
    let is_it = |it: &&Candidate| Some(&it.id) == first || PinId::from(&it.id) == *about;
    let candidate = snapshot.all_candidates().chain(added.iter().map(|it| &it.1)).find(is_it);
    let alone = [about.as_str().into()];
    let events = candidate.as_ref().map_or(&alone[..], |it| &it.basis_event_ids);
    let fact = |event: &EventId| {
        let mut fact = snapshot.facts().find(|fact| fact.id() == event)?.clone();
        if let Fact::GitCommit(commit) = &mut fact {
            commit.files.truncate(PINNED_FILES);
        }
        Some(fact)
    };
    let facts = events.iter().map(fact).collect::<Option<_>>()?;
    let topic = topic.map(|it| WorkTopic { events: Vec::new(), further: Vec::new(), ..it.clone() });
    Some(Pinned { candidate: candidate.cloned(), facts, topic })
}
