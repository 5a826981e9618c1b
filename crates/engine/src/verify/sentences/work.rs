//! The counts of commits and days in a record, against the history.
//!
//! A record does not say which identities and branches the student chose. So a count is wrong only
//! if no choice could give it, and matches if one of the usual choices does.

use std::{collections::HashSet, ops::RangeInclusive};

use learntrace_base::{Order, Role, Time, set_of};
use learntrace_git::{Commit, History, Identity, source_and_tests_changed};
use learntrace_protocol::Reason;

use super::{Grounds, undecided};
use crate::{
    analysis::commits::is_bot,
    verify::{claims::Claim, day::Day, hand_in::Stage, verdict::Verdict, wording::Said},
};

/// The times of the commits that a count could be made of, oldest first.
struct Span {
    first: Time,
    last: Time,
    /// Those that any choice would take in, and those that some choice could.
    fewest: Vec<Time>,
    most: Vec<Time>,
    usual: Vec<Vec<Time>>,
    /// Commits that were once here, and may have been counted.
    abandoned: usize,
    is_clone: bool,
    /// Why this history may not be the one that was counted.
    doubt: Option<Reason>,
}

/// The sentence that counts all the work, and those that count each stage.
pub async fn covered(claim: &Claim, said: &Said, grounds: &Grounds<'_>) -> Vec<(String, Verdict)> {
    let (commits, days) = (said.count("commits"), said.count("days"));
    let stages = &grounds.record.stages;
    let span = Span::of(claim, grounds, |_| true).await;
    let mut total = match &span {
        Ok(span) => span.whole(commits, days, &Day::all_in(said.text("period"))),
        Err(verdict) => verdict.clone(),
    };
    let counted = stages.iter().filter_map(|stage| Some((stage, stage.count.as_ref()?)));
    let each = Vec::from_iter(counted.clone().map(|(stage, (text, count))| {
        let verdict = match &span {
            _ if *count < stage.cites.len() => Verdict::CHANGED.because(Reason::Inconsistent),
            Ok(span) => span.stage(stage, *count, grounds),
            Err(verdict) => verdict.clone(),
        };
        (text.clone(), verdict)
    }));
    let sum = counted.fold(0_usize, |sum, (_, (_, count))| sum.saturating_add(*count));
    let is_whole = each.len() == stages.len() && !stages.is_empty();
    let adds_up = if is_whole { sum == commits } else { sum < commits };
    let is_found = total.state.is_fault() || each.iter().any(|(_, it)| it.state.is_fault());
    if (!adds_up || days > commits) && !is_found {
        total = Verdict::CHANGED.because(Reason::Inconsistent);
    }
    [(claim.text.clone(), total)].into_iter().chain(each).collect()
}

pub async fn with_tests(claim: &Claim, said: &Said, grounds: &Grounds<'_>) -> Verdict {
    let count = said.count("commits");
    let verdict = async |counts: fn(&Commit) -> bool| match Span::of(claim, grounds, counts).await {
        Ok(span) => span
            .beyond(count, |times| times.len()..=times.len())
            .unwrap_or_else(|| span.matching(|times| times.len() == count)),
        Err(verdict) => verdict,
    };
    // Released hand-ins counted empty files too.
    let has_both = |commit: &Commit| {
        [Role::Source, Role::Test].iter().all(|role| commit.files.iter().any(|it| it.role == *role))
    };
    match verdict(|commit| source_and_tests_changed(&commit.files)).await {
        exact if exact.is_matching() => exact,
        _ => verdict(has_both).await,
    }
}

/// The commit that a record calls its starter, by the start of its hash or by a tag.
pub fn starter<'h>(name: &str, history: &'h History) -> Option<&'h str> {
    let hash = name.to_lowercase();
    let by_hash = history.commits.iter().map(|it| &it.id).find(|id| id.starts_with(&hash));
    let mut named = history.tags.iter().chain(&history.branches);
    by_hash.or_else(|| Some(&named.find(|it| it.name == name)?.commit)).map(String::as_str)
}

impl Span {
    /// From the first to the last commit that `claim` cites, which are the ends of what it counts.
    async fn of(
        claim: &Claim,
        grounds: &Grounds<'_>,
        counts: fn(&Commit) -> bool,
    ) -> Result<Self, Verdict> {
        let mut ends = Vec::new();
        for cited in grounds.behind(claim) {
            let commit = cited.commit.as_ref().ok_or_else(|| undecided(cited))?;
            ends.push((commit.authored.ok_or(Verdict::unknown(Reason::ScopeUnknown))?, commit));
        }
        ends.order_by_key(|(time, _)| *time);
        let (Some(&(first, _)), Some(&(last, latest))) = (ends.first(), ends.last()) else {
            return Err(Verdict::unknown(Reason::CitationFails));
        };
        let holdings = grounds.holdings.map_err(Verdict::unknown)?;
        let history = holdings.history().await;

        // Other citations may be of a teammate's or an agent's commits. These are the student's.
        let quoted = grounds.record.stages.iter().flat_map(|stage| &stage.cites);
        let own = Vec::from_iter(quoted.chain(&claim.cites).filter_map(|it| grounds.cited.get(it)));
        let found = Vec::from_iter(own.iter().filter_map(|it| it.commit.as_ref()));
        let authors = set_of(found.iter().map(|it| &it.author));
        let is_alias = |it: &Identity| {
            authors.iter().any(|known| {
                known.name.eq_ignore_ascii_case(&it.name)
                    || known.email.eq_ignore_ascii_case(&it.email)
            })
        };
        let is_chosen = grounds.record.said("limit-authors-chosen").next().is_some();
        let named_starter =
            grounds.record.said("limit-starter").next().map(|(_, it)| it.text("commit"));
        let start = named_starter.and_then(|name| starter(name, &history));
        let given = history.ancestry(start.as_slice());
        let led_to_latest = history.ancestry(&[&latest.id]);

        let times = |is_taken: &dyn Fn(&Commit) -> bool| {
            let mut copies = HashSet::new();
            let work = history
                .commits
                .iter()
                .filter(|it| it.parents.len() < 2 && counts(it) && is_taken(it));
            let work = work.filter(|it| {
                copies.insert((
                    it.time,
                    &it.message,
                    Vec::from_iter(it.files.iter().map(|file| &file.path)),
                ))
            });
            let mut times = Vec::from_iter(
                work.filter_map(|it| it.time).filter(|it| (first..=last).contains(it)),
            );
            times.order();
            times
        };
        let identities: [&dyn Fn(&Identity) -> bool; 3] =
            [&|it| authors.contains(it), &is_alias, &|it| {
                if is_chosen { is_alias(it) } else { !is_bot(it) }
            }];
        let reaches: [&dyn Fn(&Commit) -> bool; 3] =
            [&|it| led_to_latest.contains(it.id.as_str()), &|it| it.on_head, &|_| true];
        let mut usual = Vec::new();
        for (is_own, is_read) in identities.iter().flat_map(|one| reaches.map(|other| (one, other)))
        {
            usual.push(times(&|it| {
                is_own(&it.author) && is_read(it) && !given.contains(it.id.as_str())
            }));
        }
        let is_start_known = start.is_some() == named_starter.is_some();
        let fewest = if is_start_known { usual[0].clone() } else { Vec::new() };

        let held: HashSet<_> = history.commits.iter().map(|it| it.id.as_str()).collect();
        let is_rewritten =
            own.iter().any(|it| it.is_twin || it.verdict.reason == Some(Reason::Rewritten))
                || found.iter().any(|it| !held.contains(it.id.as_str()));
        let doubts = [
            (is_rewritten, Reason::Rewritten),
            (found.len() < own.len(), Reason::CitationFails),
            (history.commits.iter().any(|it| it.time.is_none()), Reason::ScopeUnknown),
        ];
        let doubt = holdings.gap().await.or(doubts.iter().find(|it| it.0).map(|it| it.1));
        let provenance = holdings.provenance(&latest.id).await;
        let (abandoned, is_clone) = (provenance.abandoned, provenance.is_clone);
        Ok(Self { first, last, fewest, most: times(&|_| true), usual, abandoned, is_clone, doubt })
    }

    fn whole(&self, commits: usize, days: usize, period: &[Day]) -> Verdict {
        let holds = |day: Option<&Day>, time| day.is_some_and(|day| day.may_hold(time));
        if !holds(period.first(), self.first) || !holds(period.last(), self.last) {
            return self.wrong();
        }
        self.beyond(commits, |times| times.len()..=times.len())
            .or_else(|| self.beyond(days, day_counts))
            .unwrap_or_else(|| {
                self.matching(|it| it.len() == commits && day_counts(it).contains(&days))
            })
    }

    /// A stage is an unbroken run of the work, which holds the commits that it quotes.
    fn stage(&self, stage: &Stage, count: usize, grounds: &Grounds) -> Verdict {
        let Some((from, to)) = stage.period else { return Verdict::unknown(Reason::ScopeUnknown) };
        let cited =
            stage.cites.iter().filter_map(|it| grounds.cited.get(it)?.commit.as_ref()?.authored);
        let quoted = Vec::from_iter(cited);
        let is_stage = |run: &[Time]| {
            let (start, end) = (run[0], run[run.len() - 1]);
            from.may_hold(start)
                && to.may_hold(end)
                && quoted.iter().all(|it| (start..=end).contains(it))
        };
        let verdict = self.matching(|times| count > 0 && times.windows(count).any(is_stage));
        let is_certain = self.fewest.len() == self.most.len() + self.abandoned;
        let first = self.most.iter().position(|it| from.may_hold(*it));
        let last = self.most.iter().rposition(|it| to.may_hold(*it));
        let is_too_many = first.zip(last).is_none_or(|(first, last)| first + count > last + 1);
        match verdict.is_matching() {
            false if self.is_clone && (is_certain || is_too_many) => {
                Verdict::unknown(self.doubt.unwrap_or(Reason::FewerInClone))
            }
            false if is_certain => self.wrong(),
            _ => verdict,
        }
    }

    /// The verdict on a number that no choice gives. `measure` is what it could be for some commits.
    fn beyond(
        &self,
        number: usize,
        measure: fn(&[Time]) -> RangeInclusive<usize>,
    ) -> Option<Verdict> {
        let is_too_many = number > measure(&self.most).end() + self.abandoned;
        if is_too_many && self.is_clone {
            return Some(Verdict::unknown(self.doubt.unwrap_or(Reason::FewerInClone)));
        }
        (is_too_many || number < *measure(&self.fewest).start()).then(|| self.wrong())
    }

    fn matching(&self, fits: impl Fn(&[Time]) -> bool) -> Verdict {
        match self.usual.iter().any(|times| fits(times)) {
            true => Verdict::MATCHING,
            false => Verdict::unknown(self.doubt.unwrap_or(Reason::ScopeUnknown)),
        }
    }

    fn wrong(&self) -> Verdict {
        self.doubt.map_or(Verdict::CHANGED.because(Reason::CountDiffers), Verdict::unknown)
    }
}

/// On how many days sorted `times` fall, from the zone with the fewest to the one with the most.
fn day_counts(times: &[Time]) -> RangeInclusive<usize> {
    let days = |zone| times.chunk_by(|a, b| a.day_number(zone) == b.day_number(zone)).count();
    let counts = Vec::from_iter(Day::zones().map(days));
    counts.iter().copied().min().unwrap_or(0)..=counts.iter().copied().max().unwrap_or(0)
}
