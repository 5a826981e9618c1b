//! Failure, then fix: a named test fails, it or the code that it exercises changes, and it may
//! then be seen to pass.

use std::collections::{BTreeMap, BTreeSet};

use learntrace_base::{CandidateId, Excerpt, Notice, file_name};
use learntrace_logs::{Outcome, Test, Verdict};
use learntrace_syntax::TokenKind;

use super::{
    Evidence, excerpt,
    finding::{About, Finding},
    order,
    question::{Cut, Question, Reason, Site},
    read::{Code, Edit, History, PartEdit, Reach, Unread, is_output, stem},
};
use crate::{NodeType, RunFact, Uncertainty};

const MOST_TESTS: usize = 40;
/// How many commits with a failing log have their code read as it was then.
const MOST_PAST_VERSIONS: usize = 4;

pub struct Chains<'a> {
    history: &'a History<'a>,
    chains: Vec<Chain<'a>>,
}

struct Chain<'a> {
    test: &'a Test,
    failure: &'a RunFact,
    pass: Option<&'a RunFact>,
    reach: Reach,
    change: Option<Change>,
}

struct Change {
    place: usize,
    is_ordered: bool,
    is_to_test: bool,
    /// Lower is better.
    rank: (bool, isize, usize),
    at: Site,
    function: String,
    excerpt: Option<Excerpt>,
}

impl<'a> Chains<'a> {
    /// One chain for each named test, from its last failure.
    pub async fn trace(
        evidence: &Evidence<'a>,
        history: &'a History<'a>,
        today: &Code,
        unread: &mut Unread,
    ) -> Self {
        let own = || evidence.runs.iter().filter(|run| run.own);
        let mut failures: BTreeMap<&str, (&Test, &RunFact)> = BTreeMap::new();
        for run in own() {
            for test in run.run.tests.iter().filter(|test| test.verdict.is_bad()) {
                let kept = failures.entry(&test.name).or_insert((test, run));
                if order::runs(history, kept.1, run) == Some(true) {
                    *kept = (test, run);
                }
            }
        }
        if failures.len() > MOST_TESTS {
            unread.note(Notice::general(Cut::QuestionsFailuresCut { limit: MOST_TESTS }));
        }
        let (mut then, mut chains) = (BTreeMap::new(), Vec::new());
        for (test, failure) in failures.into_values().take(MOST_TESTS) {
            let passes = own().filter(|run| {
                shows_pass(run, test, failure) && order::runs(history, failure, run) != Some(false)
            });
            let earlier = |kept: &'a RunFact, run: &'a RunFact| {
                if order::runs(history, run, kept) == Some(true) { run } else { kept }
            };
            let commit = failure.commit.as_deref();
            if let Some(commit) =
                commit.filter(|it| then.len() < MOST_PAST_VERSIONS && !then.contains_key(it))
            {
                then.insert(commit, Code::at(commit, evidence, history, unread).await);
            }
            let mut versions = commit.and_then(|it| then.get(it)).into_iter().chain([today]);
            let reach = versions.find_map(|code| Reach::of(test, code));
            chains.push(Chain {
                test,
                failure,
                pass: passes.reduce(earlier),
                reach: reach.unwrap_or_default(),
                change: None,
            });
        }
        Self { history, chains }
    }

    pub fn observe(&mut self, edit: &Edit) {
        for chain in &mut self.chains {
            let Some(is_ordered) = chain.admits(self.history, edit.place) else { continue };
            for part in edit.parts.iter().filter(|part| part.old.is_some() && part.new.is_some()) {
                let Some(steps) = chain.steps_to(part) else { continue };
                // Before a pass the last change is the likeliest fix, and without one the first.
                let place = edit.place as isize;
                let nearness = if chain.pass.is_some() || !is_ordered { -place } else { place };
                let rank = (!is_ordered, nearness, if steps == 0 { usize::MAX } else { steps });
                if chain.change.as_ref().is_none_or(|kept| rank < kept.rank) {
                    let (before, after): (Vec<_>, Vec<_>) =
                        (part.befores().collect(), part.afters().collect());
                    chain.change = Some(Change {
                        place: edit.place,
                        is_ordered,
                        is_to_test: steps == 0,
                        rank,
                        at: Site::of(edit, part.part),
                        function: part.part.qualified().to_owned(),
                        excerpt: excerpt::of_change(edit, part, &before, &after),
                    });
                }
            }
        }
    }

    pub fn into_findings(self) -> Vec<Finding> {
        let mut unexplained = BTreeSet::new();
        let ask = |mut chain: Chain<'a>| match chain.change.take() {
            Some(change) => Some(chain.with_change(self.history, change)),
            None => {
                chain.without_change(self.history).filter(|_| unexplained.insert(&chain.failure.id))
            }
        };
        self.chains.into_iter().filter_map(ask).collect()
    }
}

impl Chain<'_> {
    /// `None` if the commit cannot lie between the failure and the pass; else whether it is known to.
    fn admits(&self, history: &History, place: usize) -> Option<bool> {
        let commit = history.commits[place];
        let holds = |run: &RunFact| run.commit.as_ref() == Some(&commit.commit);
        let follows_failure = order::commit_follows(history, self.failure, place);
        let Some(pass) = self.pass else {
            // A change that was committed with a failing log, or before it, may as well have caused it.
            let is_later = follows_failure.unwrap_or(self.failure.commit.is_none());
            return (is_later && !holds(self.failure)).then_some(follows_failure.is_some());
        };
        // Students test before they commit, so the first commit after a pass still counts.
        let parent = commit.parents.first().and_then(|parent| history.place(parent));
        let is_late = parent.is_some_and(|parent| {
            order::commit_follows(history, pass, parent) == Some(true)
                || pass.commit.as_ref() == Some(&history.commits[parent].commit)
        });
        let are_runs_ordered = order::runs(history, self.failure, pass).is_some();
        let is_between =
            follows_failure != Some(false) && !is_late && (!holds(self.failure) || holds(pass));
        is_between.then_some(follows_failure.is_some() && are_runs_ordered)
    }

    fn steps_to(&self, part: &PartEdit) -> Option<usize> {
        let path = &part.part.version.path;
        let mut changed =
            part.befores().chain(part.afters()).filter(|it| !is_output(*it)).peekable();
        changed.peek()?;
        if part.part.definition().is_some() || part.part.version.outline.language.is_none() {
            return self.reach.steps_to(path, part.part.qualified());
        }
        let mut defined = changed.filter_map(|it| {
            let end = it.snippet().words().position(|word| word == "=")?;
            it.snippet().cut(0..end).of_kind(TokenKind::Name).last()
        });
        defined.any(|name| self.reach.uses(path, name)).then_some(2)
    }

    fn with_change(&self, history: &History, change: Change) -> Finding {
        let commit = history.commits[change.place];
        let (test, passed) =
            (self.test.leaf.clone(), if self.pass.is_some() { "yes" } else { "no" });
        let about = About {
            path: change.at.file.clone(),
            function: change.function,
            place: Some(change.place),
        };
        let mut reasons =
            vec![if change.is_ordered { Reason::WhyOrderKnown } else { Reason::WhyOrderUnknown }];
        reasons.extend(self.doubt_of_pass());
        Finding {
            id: CandidateId::hashed("cand", ["fix", &self.test.name, &commit.commit]),
            node_type: NodeType::FixFailedApproach,
            question: match change.is_to_test {
                true => Question::AskTestChanged { at: change.at, test, passed },
                false => Question::AskFixed { at: change.at, test, passed },
            },
            events: [&self.failure.id, &commit.id]
                .into_iter()
                .chain(self.pass.map(|run| &run.id))
                .cloned()
                .collect(),
            is_doubtful: false,
            uncertainty: match (change.is_ordered, reasons.len()) {
                (false, _) => Uncertainty::High,
                (true, 1) => Uncertainty::Low,
                (true, _) => Uncertainty::Medium,
            },
            reasons,
            excerpts: [self.failure_lines()].into_iter().chain(change.excerpt).collect(),
            time: commit.time,
            worth: 84 + 8 * i32::from(self.pass.is_some()) + 8 * i32::from(change.is_ordered),
            about,
        }
    }

    /// Where history lies between the two runs and shows no related change, the pass is unexplained
    /// and nothing is asked.
    fn without_change(&self, history: &History) -> Option<Finding> {
        let pass =
            self.pass.filter(|pass| order::runs(history, self.failure, pass) == Some(true))?;
        let is_history_between =
            (0..history.commits.len()).any(|place| self.admits(history, place) == Some(true));
        (!is_history_between).then(|| Finding {
            id: CandidateId::hashed(
                "cand",
                ["fail-pass", &self.test.name, self.failure.id.as_str()],
            ),
            node_type: NodeType::FixFailedApproach,
            question: Question::AskFailedThenPassed { test: self.test.leaf.clone() },
            events: vec![self.failure.id.clone(), pass.id.clone()],
            is_doubtful: false,
            uncertainty: Uncertainty::High,
            reasons: [Reason::WhyNoChangeSeen].into_iter().chain(self.doubt_of_pass()).collect(),
            excerpts: vec![self.failure_lines()],
            time: pass.run.time,
            worth: 76,
            about: About {
                path: self.failure.path.clone(),
                function: self.test.name.clone(),
                place: None,
            },
        })
    }

    fn doubt_of_pass(&self) -> Option<Reason> {
        match self.pass {
            None => Some(Reason::WhyNoPass),
            Some(pass) => verdict(pass, self.test).is_none().then_some(Reason::WhyPassUnnamed),
        }
    }

    fn failure_lines(&self) -> Excerpt {
        let mut excerpt = self.failure.excerpt.clone();
        if let Some(failure) = &self.test.failure {
            let is_own = |line: &learntrace_base::Line| {
                line.new.is_some_and(|at| {
                    (failure.first_log_line..=failure.last_log_line).contains(&at)
                })
            };
            if excerpt.lines.iter().any(is_own) {
                excerpt.lines.retain(is_own);
            }
        }
        excerpt
    }
}

/// Runners write one test's name differently from one verbosity or format to another.
fn verdict(run: &RunFact, test: &Test) -> Option<Verdict> {
    let exact = run.run.tests.iter().find(|other| other.name == test.name);
    let mut alike = run.run.tests.iter().filter(|other| other.leaf == test.leaf);
    exact.or_else(|| alike.next().filter(|_| alike.next().is_none())).map(|other| other.verdict)
}

/// A run that names no passing tests counts if it passed whole and covered as much as the failing one.
fn shows_pass(run: &RunFact, test: &Test, failure: &RunFact) -> bool {
    if let Some(verdict) = verdict(run, test) {
        return verdict == Verdict::Passed;
    }
    let (now, then) = (&run.run, &failure.run);
    let ran_before =
        then.passed.zip(then.failed).map(|(passed, failed)| passed.saturating_add(failed));
    let is_as_wide = now.passed.zip(ran_before).is_none_or(|(passed, before)| passed >= before);
    let place = test.failure.as_ref().and_then(|failure| failure.file.as_deref());
    let names_its_suite = now.suites.iter().any(|suite| {
        test.name.contains(suite) || place.is_some_and(|it| stem(it) == stem(file_name(suite)))
    });
    now.outcome == Outcome::Passed
        && now.framework == then.framework
        && now.tests.iter().all(|other| other.verdict != Verdict::Passed)
        && now.skipped <= then.skipped
        && (names_its_suite || is_as_wide && (now.suites.is_empty() || now.suites == then.suites))
}
