//! Runs the rules that look for happenings in the history, the logs and the sessions.

use std::{cmp::Reverse, collections::BTreeSet};

use learntrace_base::{Order, Progress, Time};
use learntrace_codebase::{Standing, is_marked_within};

use super::{
    Evidence, behaviour, constraint,
    edits::Edits,
    failure_fix::Chains,
    finding::Finding,
    follow_up, instructions, overruling,
    question::Question,
    read::{Code, Edit, History, Part, Retracing, Unread},
    rework, session, session_fix, turn_back,
};

/// Below this a finding is not worth ranking.
const LEAST_WORTH: i32 = 40;
const DAY_MILLIS: i64 = 24 * 60 * 60 * 1000;

#[derive(Default)]
pub struct Happenings {
    pub findings: Vec<Finding>,
    pub edits: Edits,
}

impl Happenings {
    pub async fn find(
        evidence: &Evidence<'_>,
        history: &History<'_>,
        code: &Code,
        unread: &mut Unread,
        progress: Progress<'_>,
    ) -> Self {
        let Self { mut findings, mut edits } = Self::default();
        let mut chains = Chains::trace(evidence, history, code, unread).await;
        // A single commit cannot tell the student's files from those that came with the assignment.
        let is_by_picking = !evidence.picked.is_empty() && evidence.commits.len() == 1;
        if let Some(repository) = evidence.repository.filter(|_| !is_by_picking) {
            let observe = |edit: &Edit| {
                chains.observe(edit);
                edits.observe(edit, evidence.trails);
                let rules = [behaviour::find, constraint::find, rework::find, turn_back::find];
                findings.extend(
                    rules.iter().flat_map(|find| find(edit)).filter_map(|it| judged(edit, it)),
                );
            };
            let retracing = Retracing::take(repository, history, evidence, unread);
            retracing.walk(evidence, progress, observe).await;
            findings.extend(overruling::find(evidence, repository, history).await);
            findings.extend(instructions::find(evidence, repository, history).await);
        }
        findings.extend(chains.into_findings());
        for session in session::sessions(evidence) {
            findings.extend(session_fix::find(&session));
            findings.extend(follow_up::find(&session));
        }
        Self { findings: each_once(findings), edits }
    }
}

/// `None` where the function is not the student's.
fn judged(edit: &Edit, finding: Finding) -> Option<Finding> {
    let mut parts = edit.parts.iter().map(|it| it.part);
    let part = parts.find(|it| {
        it.version.path == finding.about.path && it.qualified() == finding.about.function
    });
    let standing = part.map_or(Standing::Work, |part| standing(edit, part));
    (standing < Standing::Given)
        .then_some(Finding { is_doubtful: standing == Standing::Doubtful, ..finding })
}

pub fn standing(edit: &Edit, part: Part) -> Standing {
    let (path, text) = (&part.version.path, &part.version.text);
    if edit.verdicts.standing(path) == Standing::Work {
        return Standing::Work;
    }
    let is_as_it_came = edit.files.iter().any(|it| it.new.path == *path && it.change.old.is_none());
    let lines = part.definition().map_or((1, u32::MAX), |it| (it.first_line, it.last_line));
    edit.verdicts.of_function(path, is_as_it_came, is_marked_within(text.lines(), lines))
}

fn each_once(mut findings: Vec<Finding>) -> Vec<Finding> {
    findings.order_by_key(|it| (Reverse(it.worth), it.id.clone()));
    let mut ids = BTreeSet::new();
    findings.retain(|it| it.worth >= LEAST_WORTH && ids.insert(it.id.clone()));
    let logged = findings.iter().filter(|it| matches!(it.question, Question::AskFixed { .. }));
    let logged = Vec::from_iter(logged.map(|it| (it.about.path.clone(), it.time)));
    findings.retain(|it| {
        !matches!(it.question, Question::AskSessionFix { .. })
            || !logged.iter().any(|fix| is_committed_as(it, fix))
    });
    findings
}

/// A fix that a session shows and the next day's commit holds counts once, and the log names its test.
fn is_committed_as(session: &Finding, (path, committed): &(String, Option<Time>)) -> bool {
    let gap = committed.zip(session.time).map(|(commit, pass)| commit.millis() - pass.millis());
    session.about.path == *path && gap.is_some_and(|gap| (0..DAY_MILLIS).contains(&gap))
}
