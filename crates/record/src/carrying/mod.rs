//! Only the student takes their words out. Whatever they wrote about is pinned in the journal, and
//! is carried from there onto each later analysis, whatever its rules found.

mod added;
mod pins;
mod questions;
mod topics;
mod twins;

use std::collections::{BTreeMap, BTreeSet};

pub use added::wanted_topics;
use learntrace_base::{CandidateId, EventId, ExcerptId, SubjectId, Time, set_of};
use learntrace_journal::{Act, Change, OwnCitation, Statements};
pub use pins::{lacks_pins, pin_changes};
pub(crate) use questions::is_same_question;
pub use twins::twin;

use self::pins::Pins;
use crate::{Candidate, Fact, Snapshot, SteeredTopic};

/// The code of the notice that a picked file no longer has the lines that an answer cites.
pub const CITED_LINES_CHANGED: &str = "cited-lines-changed";

/// What the journal adds to a snapshot.
#[derive(Debug, Default)]
pub struct Carried {
    /// The answered ones that belong to no topic of the snapshot, and then topic by topic, with an
    /// answered one in the place of its twin.
    pub(crate) candidates: Vec<Candidate>,
    /// How many are shown at first beside the first topics' first questions.
    pub(crate) ahead: usize,
    /// With those that were dropped.
    pub(crate) topics: Vec<SteeredTopic>,
    /// Evidence that the snapshot lacks, as it was when the student wrote about it.
    pub(crate) earlier: Vec<Fact>,
    /// By candidate, where its evidence is not simply the snapshot's.
    pub(crate) fates: BTreeMap<CandidateId, Fate>,
    /// By an excerpt's id as it is shown, the id that it had when its question was pinned.
    pub(crate) excerpt_ids: BTreeMap<ExcerptId, ExcerptId>,
    /// By an act's subject as it is shown, the event and the subject that the journal has.
    moved: BTreeMap<SubjectId, (EventId, SubjectId)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fate {
    /// Some of its evidence is gone, or is no longer as quoted. `twins` are the commits that took
    /// its place.
    Earlier { twins: Vec<EventId> },
    /// The student chose the event that it now rests on.
    Reattached,
}

impl Carried {
    /// With the statements, in which each event has the id that it has now.
    pub fn onto(snapshot: &Snapshot, mut acts: Vec<(Act, Time)>) -> (Self, Statements) {
        let pins = Pins::among(&acts);
        let mut carried = Self::default();
        let mut subjects = set_of(acts.iter().map(|(act, _)| act.subject()));
        for (act, _) in &mut acts {
            carried.follow(act, &mut subjects, snapshot, &pins);
        }
        let (topics, first): (Vec<_>, Vec<_>) =
            added::unanalysed(&acts, snapshot, &pins).into_iter().unzip();
        let offered = Vec::from_iter(first.iter().chain(snapshot.all_candidates()));
        let gathered = carried.gather_questions(&acts, &offered, snapshot, &pins);
        let statements = acts.into_iter().collect();
        let topics = topics.iter().chain(&snapshot.topics);
        carried.steer(topics, gathered, &statements, (snapshot, &pins));
        (carried, statements)
    }

    /// A change made on screen, with the ids that the journal knows.
    pub fn as_journalled(&self, change: Change) -> Change {
        match change {
            Change::Record(mut act) => {
                let known = self.moved.get(&act.subject());
                if let Some(((journalled, _), shown)) = known.zip(act.event_mut()) {
                    shown.clone_from(journalled);
                }
                Change::Record(act)
            }
            Change::Erase(subject) => {
                Change::Erase(self.moved.get(&subject).map_or(subject, |it| it.1.clone()))
            }
            settling => settling,
        }
    }

    /// Ties `act` to its event's twin, or else to the pinned copy.
    fn follow(
        &mut self,
        act: &mut Act,
        taken: &mut BTreeSet<SubjectId>,
        now: &Snapshot,
        pins: &Pins,
    ) {
        let Some(event) = act.event_mut().cloned() else { return };
        let Some(fact) = pins.fact(&event) else { return };
        let is_stage = matches!(act, Act::NameStage { .. } | Act::CutStage { .. });
        let found =
            twins::today(fact, now).or_else(|| twins::next_work(fact, now).filter(|_| is_stage));
        let found = found.filter(|today| match &*act {
            Act::Cite(citation) => holds_lines(today, citation, fact, now),
            _ => true,
        });
        if found == Some(&event) {
            return;
        }
        let tied = |to: &EventId| {
            let mut tied = act.clone();
            tied.event_mut().into_iter().for_each(|it| it.clone_from(to));
            tied
        };
        // Words that were written about the twin itself keep their place.
        let is_free = |it: &Act| it.subject() == act.subject() || !taken.contains(&it.subject());
        let shown = match found.map(tied).filter(is_free) {
            Some(shown) => shown,
            None if is_stage => return,
            None => tied(&self.keep(fact)),
        };
        if shown.subject() != act.subject() {
            taken.insert(shown.subject());
            self.moved.insert(shown.subject(), (event, act.subject()));
        }
        *act = shown;
    }

    /// The id of the earlier copy of `fact`. It is one of its own, since the snapshot may hold
    /// another version under the old id.
    fn keep(&mut self, fact: &Fact) -> EventId {
        let mut copy = fact.clone();
        *copy.id_mut() = EventId::from(format!("{}-earlier", fact.id()).as_str());
        let id = copy.id().clone();
        if self.earlier.iter().all(|known| *known.id() != id) {
            self.earlier.push(copy);
        }
        id
    }
}

/// Whether the lines that were cited from `was` are still those of `today`. Otherwise an honest
/// record would fail its check.
fn holds_lines(today: &EventId, citation: &OwnCitation, was: &Fact, now: &Snapshot) -> bool {
    let Fact::GitCommit(was) = was else {
        let mark = citation.mark().to_string().into();
        let mut changed = now.notices.iter().filter(|it| it.cause.code == CITED_LINES_CHANGED);
        return changed.all(|it| it.cause.details.get("citation") != Some(&mark));
    };
    citation.lines.is_empty()
        || *today == was.id
        || now.commits().any(|it| it.id == *today && it.change.is_some() && it.change == was.change)
}
