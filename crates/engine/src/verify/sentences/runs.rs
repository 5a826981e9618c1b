//! What a record says of test runs, against the logs that it cites.

use std::collections::HashSet;

use learntrace_base::{ReadOptions, decode, limits, set_of};
use learntrace_journal::Topic;
use learntrace_logs::{Outcome, Run};
use learntrace_materials::looks_like_test_log;
use learntrace_protocol::Reason;

use super::{Grounds, undecided};
use crate::{
    fitting::is_within,
    verify::{
        citations::Cited,
        claims::Claim,
        holdings::{Holdings, Version},
        listing::Row,
        verdict::Verdict,
        wording::Said,
    },
};

/// A record lists every run when it has no more than this.
const ALL_LISTED: usize = 5;

const DIFFERS: Verdict = Verdict { reason: Some(Reason::ResultDiffers), ..Verdict::CHANGED };

/// One run's outcome and counts. Earlier versions read some logs differently, so only a sentence
/// that makes the run look better than it was counts against the record.
pub fn result(claim: &Claim, said: &Said, grounds: &Grounds) -> Verdict {
    let runs = match cited_runs(claim, grounds) {
        Ok(runs) => runs,
        Err(verdict) => return verdict,
    };
    let claimed = match said.code {
        "run-passed" | "run-passed-uncounted" => Outcome::Passed,
        "run-did-not-run" => Outcome::DidNotRun,
        "run-incomplete" => Outcome::Incomplete,
        "run-no-tests" => Outcome::NoTests,
        _ => Outcome::Failed,
    };
    // Whether the sentence is true of the run, and whether it flatters it.
    let compare = |run: &Run| {
        let count = |count: Option<u32>| count.unwrap_or(0) as usize;
        let (passed, skipped) = (said.count("passed"), said.count("skipped"));
        let failed = count(run.failed).saturating_add(count(run.errors));
        match said.code {
            _ if run.outcome != claimed => (false, claimed == Outcome::Passed),
            "run-passed" => (
                (passed, skipped) == (count(run.passed), count(run.skipped)),
                passed > count(run.passed) || skipped < count(run.skipped),
            ),
            "run-failed" => (said.count("failed") == failed, said.count("failed") < failed),
            _ => (true, false),
        }
    };
    if runs.iter().any(|run| compare(run).0) {
        Verdict::MATCHING
    } else if runs.iter().all(|run| compare(run).1) {
        DIFFERS
    } else {
        Verdict::unknown(Reason::LogReadDifferently)
    }
}

/// That a named test failed, and perhaps that it passed later.
pub fn fix(claim: &Claim, said: &Said, grounds: &Grounds) -> Verdict {
    let runs = match cited_runs(claim, grounds) {
        Ok(runs) => runs,
        Err(verdict) => return verdict,
    };
    let test = said.text("test");
    let verdicts = || {
        let tests = runs.iter().flat_map(|run| &run.tests);
        tests.filter(|it| is_within(test, &it.leaf)).map(|it| it.verdict)
    };
    let says_passed = said.text("passed") == "yes" || said.code == "ask-failed-then-passed.basis";
    // The passing run is cited apart from the failing one, and need not name its tests.
    let is_pass_cited = grounds.behind(claim).filter(|it| it.log.is_some()).count() > 1;
    let passes = runs.iter().any(|run| run.outcome == Outcome::Passed)
        || verdicts().any(|it| it == learntrace_logs::Verdict::Passed);
    let is_named = grounds.behind(claim).flat_map(|it| &it.log).any(|log| is_within(test, log));
    match verdicts().any(|it| it.is_bad()) {
        _ if says_passed && !is_pass_cited => DIFFERS,
        true if passes || !says_passed => Verdict::MATCHING,
        false if !is_named => DIFFERS,
        _ => Verdict::unknown(Reason::LogReadDifferently),
    }
}

/// That tests passed, in a model's words or in none that we wrote.
pub fn passing(claim: &Claim, grounds: &Grounds) -> Verdict {
    match cited_runs(claim, grounds) {
        Ok(runs) if runs.iter().any(|run| run.outcome == Outcome::Passed) => {
            Verdict::unknown(Reason::UnknownWording)
        }
        Ok(_) => DIFFERS,
        Err(verdict) => verdict,
    }
}

/// How many runs are on record.
pub async fn recorded(claim: &Claim, said: &Said, grounds: &Grounds<'_>) -> Verdict {
    let listed = Vec::from_iter(
        grounds
            .record
            .said("run-")
            .map(|(claim, _)| claim)
            .filter(|it| it.topic == Topic::Verification),
    );
    let count = said.count("count");
    if count < listed.len() || count <= ALL_LISTED && count != listed.len() {
        return Verdict::CHANGED.because(Reason::Inconsistent);
    }
    let mut behind = listed.iter().chain([&claim]).flat_map(|claim| grounds.behind(claim));
    if let Some(unread) = behind.find(|it| it.log.is_none()) {
        return undecided(unread);
    }
    let (Ok(holdings), true) = (grounds.holdings, count > ALL_LISTED) else {
        return Verdict::MATCHING;
    };
    let (different, all) = runs_held(grounds, holdings).await;
    let last = grounds.record.said("history-covered").flat_map(|(it, _)| grounds.behind(it)).last();
    match holdings.gap().await {
        _ if count == different || count == all => Verdict::MATCHING,
        Some(gap) => Verdict::unknown(gap),
        None if count < all => Verdict::unknown(Reason::ScopeUnknown),
        None if holdings.provenance(last.map_or("", |it| it.listing.target())).await.is_clone => {
            Verdict::unknown(Reason::FewerInClone)
        }
        None => Verdict::CHANGED.because(Reason::CountDiffers),
    }
}

/// The runs that a sentence can mean: in each cited log, those that its quoted lines belong to.
fn cited_runs(claim: &Claim, grounds: &Grounds) -> Result<Vec<Run>, Verdict> {
    let logs = || grounds.behind(claim).filter(|it| matches!(it.listing.kind(), "log" | ""));
    let mut runs = Vec::new();
    for cited in logs() {
        let read = runs_of(cited).ok_or_else(|| undecided(cited))?;
        if read.is_empty() {
            return Err(Verdict::unknown(Reason::LogReadDifferently));
        }
        runs.extend(read);
    }
    if runs.is_empty() { Err(DIFFERS) } else { Ok(runs) }
}

fn runs_of(cited: &Cited) -> Option<Vec<Run>> {
    let bytes = cited.log.as_ref()?.as_bytes();
    let mut runs =
        learntrace_logs::read(cited.listing.target(), bytes, ReadOptions::default()).runs;
    let rows = cited.listing.excerpts.iter().flat_map(|excerpt| &excerpt.rows);
    let numbers = set_of(rows.filter_map(|row| Some(Row::parse(row)?.number)));
    let is_quoted =
        |run: &Run| numbers.iter().any(|it| (run.first_line..=run.last_line).contains(it));
    runs.retain(|run| numbers.is_empty() || is_quoted(run));
    Some(runs)
}

/// The runs in every version of every log: those that differ from each other, and all of them.
async fn runs_held(grounds: &Grounds<'_>, holdings: &Holdings<'_>) -> (usize, usize) {
    let cited = grounds.record.paths();
    let is_log = |path: &String| looks_like_test_log(path) || cited.contains(path);
    let history = holdings.history().await;
    let changes =
        history.commits.iter().flat_map(|commit| &commit.files).filter(|it| is_log(&it.path));
    let committed = changes.filter_map(|it| Some((&it.path, Version::Blob(it.new.clone()?))));
    let present = holdings.files().await.iter().filter(|path| is_log(path));
    let versions = present.map(|path| (path, Version::InFolder(path.clone())));
    let (mut different, mut all) = (HashSet::new(), 0);
    for (path, version) in versions.chain(committed.take(2 * limits::LOG_VERSIONS)) {
        let bytes = holdings.bytes(&version).await.unwrap_or_default();
        let text = decode(&bytes, holdings.options().encoding).unwrap_or_default();
        let lines = Vec::from_iter(text.lines().map(str::trim));
        for (place, run) in
            learntrace_logs::read(path, &bytes, holdings.options()).runs.iter().enumerate()
        {
            let own = lines
                .iter()
                .take(run.last_line as usize)
                .skip((run.first_line as usize).saturating_sub(1));
            different.insert((place, learntrace_base::ContentHash::hashed("run", own)));
            all += 1;
        }
    }
    (different.len(), all)
}
