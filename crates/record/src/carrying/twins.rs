//! Finding a commit again after the history was rewritten.

use learntrace_base::EventId;

use crate::{CommitFact, Fact, Snapshot};

/// A shorter subject, such as "fix", stands in too many messages to show a squash.
const TELLING_SUBJECT_BYTES: usize = 12;

/// The commit among `commits` that `old` became through a rebase, an amend, a cherry-pick or a
/// squash. The first three keep the author's time, and a squash lists the subjects that it joins.
pub fn twin<'a>(
    old: &CommitFact,
    commits: impl Iterator<Item = &'a CommitFact>,
) -> Option<&'a CommitFact> {
    let subject = old.message.lines().next().unwrap_or_default().trim();
    let likeness = |new: &'a CommitFact| {
        let same_time = old.time.is_some() && old.time == new.time;
        let same_change = old.change.is_some() && old.change == new.change;
        let lists_it = subject.len() >= TELLING_SUBJECT_BYTES
            && new.time >= old.time
            && new.message.lines().skip(1).any(|it| it.trim_matches(['*', '-', ' ']) == subject);
        if new.id == old.id || !(same_time || same_change || lists_it) {
            return None;
        }
        let same_message = old.message == new.message;
        let shares_a_file =
            old.files.iter().any(|was| new.files.iter().any(|is| is.path == was.path));
        let likeness = (new.on_head, same_time, same_change, same_message);
        (same_change || same_message || shares_a_file).then_some((likeness, new))
    };
    commits.filter_map(likeness).max_by_key(|(likeness, _)| *likeness).map(|(_, commit)| commit)
}

/// The id that `fact`, or its twin, has in `snapshot`.
pub(super) fn today<'a>(fact: &Fact, snapshot: &'a Snapshot) -> Option<&'a EventId> {
    let Fact::GitCommit(old) = fact else {
        return snapshot.facts().map(Fact::id).find(|id| *id == fact.id());
    };
    // A branch that was left behind by a rebase may still hold the commit itself.
    let commit = match snapshot.commits().find(|it| it.id == old.id) {
        Some(same) if same.on_head => Some(same),
        same => twin(old, snapshot.commits()).filter(|it| it.on_head || same.is_none()).or(same),
    };
    commit.map(|commit| &commit.id)
}

/// The student's first commit after `fact`, or else their last.
pub(super) fn next_work<'a>(fact: &Fact, snapshot: &'a Snapshot) -> Option<&'a EventId> {
    let work = || snapshot.commits().filter(|commit| commit.own && commit.parents.len() < 2);
    let next = work().filter(|commit| commit.time >= fact.time()).min_by_key(|commit| commit.time);
    next.or_else(|| work().next()).map(|commit| &commit.id)
}
