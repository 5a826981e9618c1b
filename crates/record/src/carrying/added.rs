//! The topics that the student added: what the rules are told of them, and what is asked of one
//! where the rules have no question.

use learntrace_base::{CandidateId, EventId, Order, Phrase, Time, file_name};
use learntrace_journal::{Act, OwnTopic, Statements};
use learntrace_topics::{FactKind, Facts, TopicKind, Wanted};

use super::{pins::Pins, twins::twin};
use crate::{Candidate, CommitFact, Fact, NodeType, Snapshot, Uncertainty, WorkTopic};

const FILES_NAMED: usize = 3;

/// `commits` are those of the analysis that is under way, newest first.
pub fn wanted_topics(acts: &[(Act, Time)], commits: &[CommitFact]) -> Vec<Wanted> {
    let (pins, Statements { steering, .. }) = (Pins::among(acts), acts.iter().cloned().collect());
    let wanted = |topic: &OwnTopic| {
        let found = topic.commits.iter().filter_map(|it| today(it, &pins, || commits.iter()));
        let place = |commit: &CommitFact| commits.iter().rev().position(|it| it.id == commit.id);
        Wanted {
            key: topic.key(),
            name: topic.name.clone(),
            paths: topic.paths.clone(),
            places: found.filter_map(place).collect(),
        }
    };
    steering.added.iter().filter(|it| !steering.dropped.contains(&it.id())).map(wanted).collect()
}

/// Those that `snapshot` has no topic for, each with a question on its files and commits alone. So
/// a topic has its question at once, and without the folder.
pub(super) fn unanalysed(
    acts: &[(Act, Time)],
    snapshot: &Snapshot,
    pins: &Pins,
) -> Vec<(WorkTopic, Candidate)> {
    let plain = |(act, _): &(Act, Time)| match act {
        Act::AddTopic(topic) if snapshot.topics.iter().all(|it| it.id != topic.id()) => {
            plainly_asked(topic, snapshot, pins)
        }
        _ => None,
    };
    acts.iter().filter_map(plain).collect()
}

fn plainly_asked(
    topic: &OwnTopic,
    snapshot: &Snapshot,
    pins: &Pins,
) -> Option<(WorkTopic, Candidate)> {
    let own = snapshot.own_files();
    let files = Vec::from_iter(topic.paths.iter().filter_map(|it| own.get_key_value(it.as_str())));
    let commits = topic.commits.iter().filter_map(|it| today(it, pins, || snapshot.commits()));
    let commits = Vec::from_iter(commits.filter(|it| it.own));
    let mut changed = Vec::from_iter(commits.iter().flat_map(|it| &it.files));
    changed.order_by_key(|it| !snapshot.is_citable(it));
    let paths = files.iter().map(|it| *it.0).chain(changed.iter().map(|it| it.path.as_str()));
    let paths = learntrace_reading::first_few(paths.map(str::to_owned), FILES_NAMED);

    let is_basis = |it: &&Fact| {
        commits.iter().any(|commit| commit.id == *it.id())
            || files.iter().take(FILES_NAMED).any(|file| *file.1 == it.id())
    };
    let mut basis = Vec::from_iter(snapshot.facts().rev().filter(is_basis));
    basis.order_by_key(|it| (it.time().is_none(), it.time()));
    let events = Vec::from_iter(basis.iter().map(|it| it.id().clone()));
    events.first()?;

    let (kind, count) = (FactKind::Spans, paths.len());
    let quotes = paths.iter().map(|it| file_name(it).to_owned()).collect();
    let fact = learntrace_topics::Fact { kind, subject: String::new(), quotes, count };
    let subject = match paths.is_empty() {
        true => Phrase::new("ask-added"),
        false => Facts { fact, also: None, ask: "added", wording: 0, shown: Vec::new() }.phrase(),
    };
    let candidate = Candidate {
        id: CandidateId::hashed("cand", [topic.key()]),
        node_type: NodeType::Build,
        subject,
        basis_event_ids: events.clone(),
        uncertainty: Uncertainty::Medium,
        reasons: vec![Phrase::new("why-added")],
        excerpts: Vec::new(),
        time: basis.iter().filter_map(|it| it.time()).max(),
    };
    let topic = WorkTopic {
        id: topic.id(),
        kind: TopicKind::Feature,
        is_story: false,
        paths,
        events,
        question: candidate.id.clone(),
        further: Vec::new(),
    };
    Some((topic, candidate))
}

/// The commit itself, or what a rewritten history made of it.
fn today<'a, I: Iterator<Item = &'a CommitFact>>(
    event: &EventId,
    pins: &Pins,
    commits: impl Fn() -> I,
) -> Option<&'a CommitFact> {
    let same = commits().find(|it| it.id == *event);
    let rewritten = || match pins.fact(event)? {
        Fact::GitCommit(old) => twin(old, commits()),
        _ => None,
    };
    same.filter(|it| it.on_head).or_else(rewritten).or(same)
}
