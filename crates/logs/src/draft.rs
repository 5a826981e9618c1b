//! A run as its reader finds it, and the one place that decides its outcome.

use std::collections::{BTreeSet, HashMap};

use learntrace_base::{Time, limits::LOG_TESTS_BYTES};
use learntrace_redact::redact;

use crate::{Failure, Outcome, Run, Test, TooLong, Verdict, failure::relative};

/// What listing a test costs besides its names.
const TEST_BYTES: usize = 256;

#[derive(Default)]
pub struct Draft {
    pub framework: &'static str,
    pub ending: Ending,
    /// The runner's own totals. Without them the verdicts are counted.
    pub counts: Option<Counts>,
    pub time: Option<Time>,
    suites: BTreeSet<String>,
    tests: Vec<Test>,
    by_name: HashMap<String, usize>,
    tests_bytes: usize,
}

/// A run is unfinished until its reader sees the runner's last word.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Ending {
    #[default]
    Unfinished,
    Finished,
    /// The runner reports failure, whatever the counts say.
    Failed,
    DidNotRun,
}

#[derive(Clone, Copy)]
pub struct Counts {
    pub passed: Option<u32>,
    pub failed: u32,
    pub errors: u32,
    pub skipped: Option<u32>,
}

impl Counts {
    pub fn new(passed: u32, failed: u32, errors: u32, skipped: u32) -> Self {
        Self { passed: Some(passed), failed, errors, skipped: Some(skipped) }
    }

    /// For a runner that prints only how many ran.
    pub fn of_total(total: u32, failed: u32, errors: u32, skipped: u32) -> Self {
        let passed = [failed, errors, skipped].into_iter().fold(total, u32::saturating_sub);
        Self::new(passed, failed, errors, skipped)
    }

    pub fn of_verdict(verdict: Verdict) -> Self {
        let one = |kind| u32::from(verdict == kind);
        Self::new(
            one(Verdict::Passed),
            one(Verdict::Failed),
            one(Verdict::Error),
            one(Verdict::Skipped),
        )
    }

    fn plus(self, more: Self) -> Self {
        let add = |a: Option<u32>, b| a.zip(b).map(|(a, b)| a.saturating_add(b));
        Self {
            passed: add(self.passed, more.passed),
            failed: self.failed.saturating_add(more.failed),
            errors: self.errors.saturating_add(more.errors),
            skipped: add(self.skipped, more.skipped),
        }
    }
}

impl Draft {
    pub fn new(framework: &'static str) -> Self {
        Self { framework, ..Self::default() }
    }

    /// Runners name a test several times. The worst verdict stands.
    pub fn test(&mut self, name: &str, leaf: &str, verdict: Verdict) -> &mut Test {
        if self.tests_bytes > LOG_TESTS_BYTES {
            // The run will be refused, so it matters to no test.
            return &mut self.tests[0];
        }
        let index = *self.by_name.entry(name.to_owned()).or_insert(self.tests.len());
        if index == self.tests.len() {
            self.tests_bytes += name.len() + leaf.len() + TEST_BYTES;
            self.tests.push(Test { name: name.into(), leaf: leaf.into(), verdict, failure: None });
        }
        let test = &mut self.tests[index];
        if verdict.is_bad() && !test.verdict.is_bad() || test.verdict == Verdict::Skipped {
            test.verdict = verdict;
        }
        test
    }

    pub fn fail(&mut self, name: &str, leaf: &str, verdict: Verdict, failure: Failure) {
        self.test(name, leaf, verdict).failure.get_or_insert(failure);
    }

    pub fn verdict(&self, name: &str) -> Option<Verdict> {
        self.by_name.get(name).map(|&index| self.tests[index].verdict)
    }

    pub fn tests(&self) -> &[Test] {
        &self.tests
    }

    /// Whether the suite is new to this run.
    pub fn suite(&mut self, name: &str) -> bool {
        self.suites.insert(name.to_owned())
    }

    /// Whether nothing of a run was found.
    pub fn is_blank(&self) -> bool {
        self.ending == Ending::Unfinished
            && self.counts.is_none()
            && self.tests.is_empty()
            && self.suites.is_empty()
    }

    pub fn add_counts(&mut self, more: Counts) {
        self.counts = Some(self.counts.map_or(more, |counts| counts.plus(more)));
    }

    pub fn count(&self, verdict: Verdict) -> u32 {
        self.tests.iter().filter(|test| test.verdict == verdict).count() as u32
    }

    /// `log_bytes` adds up what the tests of one log's runs cost.
    pub fn finish(
        mut self,
        first_line: u32,
        last_line: u32,
        log_bytes: &mut usize,
    ) -> Result<Run, TooLong> {
        *log_bytes += self.tests_bytes;
        if *log_bytes > LOG_TESTS_BYTES {
            return Err(TooLong);
        }
        let counted = || self.tests.iter().map(|test| Counts::of_verdict(test.verdict));
        let counts =
            self.counts.unwrap_or_else(|| counted().fold(Counts::new(0, 0, 0, 0), Counts::plus));
        let outcome = match self.ending {
            Ending::Unfinished => Outcome::Incomplete,
            Ending::DidNotRun => Outcome::DidNotRun,
            Ending::Failed => Outcome::Failed,
            Ending::Finished if counts.failed > 0 || counts.errors > 0 => Outcome::Failed,
            Ending::Finished if counts.passed == Some(0) => Outcome::NoTests,
            Ending::Finished => Outcome::Passed,
        };
        for test in &mut self.tests {
            (test.name, test.leaf) = (redact(&test.name).into(), redact(&test.leaf).into());
        }
        let names = |verdict| {
            self.tests
                .iter()
                .filter(|test| test.verdict == verdict)
                .map(|test| test.name.clone())
                .collect()
        };
        Ok(Run {
            framework: self.framework.to_owned(),
            outcome,
            passed: counts.passed,
            failed: Some(counts.failed),
            errors: Some(counts.errors),
            skipped: counts.skipped,
            failing: names(Verdict::Failed),
            erroring: names(Verdict::Error),
            suites: self.suites.iter().map(|suite| relative(suite)).collect(),
            tests: self.tests,
            time: self.time,
            first_line,
            last_line,
        })
    }
}

/// The number before `word` in a summary such as `2 failed, 4 passed`, or 0.
pub fn count_before(word: &str, summary: &str) -> u32 {
    let mut pairs = pattern!(r"([0-9]+) ([a-z]+)").captures_iter(summary);
    let found = pairs.find(|pair| pair[2].strip_suffix('s').unwrap_or(&pair[2]) == word);
    found.map_or(0, |pair| number(&pair[1]))
}

pub fn number(digits: &str) -> u32 {
    digits.parse().unwrap_or(u32::MAX)
}

/// `adds` for `adds(int)` or `adds[1-2]`.
pub fn without_parameters(name: &str) -> &str {
    name.split(['(', '[']).next().unwrap_or(name).trim_end()
}
