//! Finds possible learning moments in the structure of the evidence. Closeness in time, a shared
//! path or a commit's message alone never makes one. `docs/questions.md` describes each rule.

mod behaviour;
mod built;
mod constraint;
mod excerpt;
mod failure_fix;
mod finding;
mod follow_up;
mod order;
mod overruling;
mod picked;
mod question;
mod rank;
mod read;
mod rework;
mod session;
mod session_fix;
mod tests_added;
mod turn_back;

use learntrace_evidence::{Notice, Progress, ReadOptions, Source};
use learntrace_git::Repository;
use learntrace_sessions::{Call, Suggestion};

use self::{
    failure_fix::Chains,
    read::{History, Survey, Unread},
};
use crate::{Candidate, CommitFact, FileFact, RunFact};

/// The version of the rules, which a snapshot records.
pub const RULES: u32 = 1;
/// How many questions are shown before the student asks for more.
pub const FIRST_QUESTIONS: usize = 10;

/// All that the rules may look at.
#[derive(Clone, Copy)]
pub struct Evidence<'a> {
    pub repository: Option<&'a Repository>,
    pub project: &'a dyn Source,
    pub options: ReadOptions,
    /// Newest first, and no parent before its child.
    pub commits: &'a [CommitFact],
    pub runs: &'a [RunFact],
    pub calls: &'a [Call],
    /// From the sessions that were authorised for a full read.
    pub suggestions: &'a [Suggestion],
    pub picked: &'a [FileFact],
    /// The subfolder in scope, or empty.
    pub folder: &'a str,
}

/// Best first, and at most 40. A candidate keeps its id when later commits are added.
pub async fn find_candidates(
    evidence: &Evidence<'_>,
    progress: Progress<'_>,
) -> (Vec<Candidate>, Vec<Notice>) {
    let history = History::new(evidence.commits);
    let mut unread = Unread::default();
    let mut findings = picked::find(evidence, &mut unread).await;
    let mut chains = Chains::trace(evidence, &history, &mut unread).await;
    // A single commit cannot tell the student's files from those that came with the assignment.
    let is_replaced = !evidence.picked.is_empty() && evidence.commits.len() == 1;
    if let Some(repository) = evidence.repository.filter(|_| !is_replaced) {
        let survey =
            Survey::take(repository, &history, evidence.folder, &mut unread, progress).await;
        let rules = [
            behaviour::find,
            built::find,
            constraint::find,
            rework::find,
            tests_added::find,
            turn_back::find,
        ];
        survey
            .walk(progress, |edit| {
                chains.observe(edit);
                findings.extend(rules.iter().flat_map(|find| find(edit)));
            })
            .await;
        findings.extend(overruling::find(evidence, repository, &history).await);
    }
    findings.extend(chains.into_findings());
    for session in session::sessions(evidence) {
        findings.extend(session_fix::find(&session));
        findings.extend(follow_up::find(&session));
    }
    let candidates = rank::spread(findings).into_iter().map(finding::Finding::into_candidate);
    (candidates.collect(), unread.into_notices())
}
