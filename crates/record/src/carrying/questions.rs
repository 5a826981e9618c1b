//! An answered question in a later analysis: as the rules ask it again, or else as it was pinned.

use std::collections::{BTreeMap, BTreeSet};

use learntrace_base::{CandidateId, Detail, Phrase, Time, set_of};
use learntrace_journal::{Act, Decision};

use super::{
    Carried, Fate,
    pins::{Pinned, Pins},
    twins,
};
use crate::{Candidate, Fact, NodeType, Snapshot, Uncertainty, excerpt_id};

/// The details of a question that hold the start of a commit's hash.
const HASHES: [&str; 2] = ["commit", "earlier"];
/// These change as the work goes on, and leave the question the same.
const INCIDENTAL: &str = "passed named topic idea also other times";

/// Every question that could be asked.
pub(super) struct Gathered {
    /// The answered ones that the rules no longer ask.
    ahead: Vec<Candidate>,
    /// By the id that the rules gave it, with an answered one in the place of its twin.
    found: Vec<(CandidateId, Candidate)>,
}

impl Gathered {
    pub fn take(&mut self, id: &CandidateId) -> Option<Candidate> {
        Some(self.found.remove(self.found.iter().position(|it| it.0 == *id)?).1)
    }

    /// What stands ahead, and what was found and not taken.
    pub fn into_rest(self) -> (Vec<Candidate>, Vec<Candidate>) {
        (self.ahead, self.found.into_iter().map(|it| it.1).collect())
    }
}

impl Carried {
    pub(super) fn gather_questions(
        &mut self,
        acts: &[(Act, Time)],
        offered: &[&Candidate],
        now: &Snapshot,
        pins: &Pins,
    ) -> Gathered {
        let (mut answered, mut reattached) = (Vec::new(), BTreeMap::new());
        for (act, _) in acts {
            let has_words = act.words().is_some_and(|words| !words.trim().is_empty());
            match act {
                Act::Answer(it) => {
                    let is_told =
                        matches!(it.decision, Decision::Confirmed | Decision::Supplemented);
                    answered.push((&it.candidate, has_words || is_told));
                }
                Act::Begin { candidate, .. } => answered.push((candidate, has_words)),
                Act::Sharpen(it) => answered.push((&it.candidate, true)),
                Act::Reattach { candidate, event } => drop(reattached.insert(candidate, event)),
                other => answered.extend(other.question_of_episode().map(|it| (it, true))),
            }
        }
        let mut taken = set_of(answered.iter().map(|(id, _)| *id));
        let (mut ahead, mut found) = (Vec::new(), Vec::from_iter(offered.iter().copied().cloned()));
        let mut seen = BTreeSet::new();
        for id in answered.iter().map(|it| it.0).filter(|it| seen.insert(*it)) {
            let must_stay = answered.contains(&(id, true));
            let own_place = offered.iter().position(|it| it.id == *id);
            let (place, mut candidate) = match pins.get(id) {
                Some(pinned @ Pinned { candidate: Some(old), .. }) => {
                    let may_be = |new: &Candidate| new.id == *id || !taken.contains(&new.id);
                    let is_it = |new: &Candidate| may_be(new) && asks_again(new, old, pinned, now);
                    let place = own_place.filter(|at| is_it(offered[*at]));
                    match place.or_else(|| offered.iter().copied().position(is_it)) {
                        Some(place) => (Some(place), self.as_asked(old, offered[place])),
                        None if must_stay => (own_place, self.as_pinned(old, &pinned.facts, now)),
                        None => continue,
                    }
                }
                _ if own_place.is_some() || !must_stay => continue,
                _ => (None, self.as_lost(id)),
            };
            if let Some(event) = reattached.get(id).filter(|_| self.fates.contains_key(id)) {
                (candidate.basis_event_ids, candidate.excerpts) = (vec![(*event).clone()], vec![]);
                self.fates.insert(id.clone(), Fate::Reattached);
            }
            taken.extend(place.map(|place| &offered[place].id));
            // Two questions of one id would share the one answer.
            match own_place.or(place) {
                Some(place) => found[place] = candidate,
                None => ahead.push(candidate),
            }
        }
        Gathered { ahead, found: offered.iter().map(|it| it.id.clone()).zip(found).collect() }
    }

    /// The rules' new question, under the id that the answer has.
    fn as_asked(&mut self, old: &Candidate, new: &Candidate) -> Candidate {
        for excerpt in &new.excerpts {
            let namesakes = || old.excerpts.iter().filter(|it| it.path == excerpt.path);
            let was = namesakes().find(|it| it.event_id == excerpt.event_id);
            let was = was.or_else(|| namesakes().find(|it| it.kind == excerpt.kind));
            self.excerpt_ids.extend(was.map(|was| (excerpt_id(excerpt), excerpt_id(was))));
        }
        Candidate { id: old.id.clone(), ..new.clone() }
    }

    /// Its lines move to a twin only if that makes the very same change. Otherwise they might not
    /// be found there, and an honest record would fail its check.
    pub(super) fn as_pinned(
        &mut self,
        old: &Candidate,
        facts: &[Fact],
        now: &Snapshot,
    ) -> Candidate {
        let (mut candidate, mut twins, mut is_earlier) = (old.clone(), Vec::new(), false);
        for fact in facts {
            let today = twins::today(fact, now);
            let twin = now.commits().find(|it| Some(&it.id) == today && it.id != *fact.id());
            let id = match (fact, twin) {
                (Fact::GitCommit(was), Some(twin))
                    if was.change.is_some() && was.change == twin.change =>
                {
                    rename_commit(&mut candidate.subject, &was.commit, &twin.commit);
                    twin.id.clone()
                }
                // A picked file keeps its id through any edit.
                (_, None) if today.is_some() && !matches!(fact, Fact::SourceFile(_)) => continue,
                _ => {
                    twins.extend(twin.map(|twin| twin.id.clone()));
                    is_earlier = true;
                    self.keep(fact)
                }
            };
            let excerpts = candidate.excerpts.iter_mut().map(|excerpt| &mut excerpt.event_id);
            let mentions = candidate.basis_event_ids.iter_mut().chain(excerpts);
            mentions.filter(|it| *it == fact.id()).for_each(|it| it.clone_from(&id));
        }
        let pairs = candidate.excerpts.iter().zip(&old.excerpts);
        self.excerpt_ids.extend(pairs.map(|(is, was)| (excerpt_id(is), excerpt_id(was))));
        self.fates.extend(is_earlier.then(|| (old.id.clone(), Fate::Earlier { twins })));
        candidate
    }

    /// For words of which neither a pin nor a snapshot is left.
    fn as_lost(&mut self, id: &CandidateId) -> Candidate {
        self.fates.insert(id.clone(), Fate::Earlier { twins: Vec::new() });
        Candidate {
            id: id.clone(),
            node_type: NodeType::Build,
            subject: Phrase::new("ask-lost"),
            basis_event_ids: Vec::new(),
            uncertainty: Uncertainty::High,
            reasons: vec![Phrase::new("why-lost")],
            excerpts: Vec::new(),
            time: None,
        }
    }
}

/// Whether `new` is the pinned question `old`, on all the evidence that it had or on its twins.
fn asks_again(new: &Candidate, old: &Candidate, pinned: &Pinned, now: &Snapshot) -> bool {
    let has_same_lines = || {
        let changed = |it: &Candidate| -> Vec<_> {
            let lines = it.excerpts.iter().flat_map(|excerpt| &excerpt.lines);
            let changed = lines.filter(|line| line.old.is_none() || line.new.is_none());
            changed.map(|line| (line.new.is_some(), line.text.clone())).collect()
        };
        !new.excerpts.is_empty() && changed(new) == changed(old)
    };
    // A squash or a reset leaves a commit with no twin, and its lines then tell.
    let is_covered = |fact: &Fact| match twins::today(fact, now) {
        Some(today) => new.basis_event_ids.contains(today),
        None => matches!(fact, Fact::GitCommit(_)) && has_same_lines(),
    };
    is_same_question(&new.subject, &old.subject, new.id == old.id)
        && pinned.facts.iter().all(is_covered)
}

/// Hashes, names and later runs aside. Under one id a masked detail may also have been masked otherwise.
pub(crate) fn is_same_question(new: &Phrase, old: &Phrase, has_same_id: bool) -> bool {
    let is_masked = |it: &Detail| matches!(it, Detail::Text(it) if learntrace_redact::has_mask(it));
    let agrees = |(name, was): (&String, &Detail)| {
        HASHES.contains(&name.as_str())
            || learntrace_base::among(name, INCIDENTAL)
            || new
                .details
                .get(name)
                .is_some_and(|is| is == was || has_same_id && (is_masked(is) || is_masked(was)))
    };
    new.code == old.code && old.details.iter().all(agrees)
}

fn rename_commit(subject: &mut Phrase, old: &str, new: &str) {
    for name in HASHES {
        if let Some(Detail::Text(short)) = subject.details.get_mut(name)
            && old.starts_with(short.as_str())
        {
            *short = new.chars().take(short.len()).collect();
        }
    }
}
