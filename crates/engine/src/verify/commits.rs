//! The commits that a record cites, against the project's history, which may have been rewritten since.

use std::collections::{BTreeMap, HashSet};

use learntrace_git::WrittenCommit;
use learntrace_protocol::Reason;
use learntrace_redact::has_mask;

use super::{
    HandIn,
    holdings::{Holdings, why_opaque},
    listing::{Excerpt, Listing, Row},
    rows::Sides,
    verdict::Verdict,
};
use crate::fitting::{fits, sole_fit};

/// Of one day, that are compared with a commit that has gone.
const MOST_TWINS: usize = 200;
/// Of the commits to one file, likewise.
const MOST_SQUASHES: usize = 20;

pub struct Checked {
    pub verdict: Verdict,
    /// The cited commit, or its twin.
    pub commit: Option<WrittenCommit>,
    pub is_twin: bool,
}

pub struct Commits {
    /// By citation.
    pub checked: BTreeMap<u32, Checked>,
    /// Some cited commit is in the project under another hash.
    pub is_rewritten: bool,
}

/// What stands in the history where a cited commit has gone.
#[derive(Default)]
struct Trace {
    /// It has the same day and subject.
    twin: Option<WrittenCommit>,
    twin_holds_lines: bool,
    /// Some commit of that day was rebased or amended.
    is_day_rewritten: bool,
    /// A file to which it added quoted lines, and whether some other commit adds them.
    absorption: Option<(String, bool)>,
}

pub async fn check(record: &HandIn, holdings: &Holdings<'_>) -> Commits {
    let (mut checked, mut absent) = (BTreeMap::new(), Vec::new());
    for (number, listing) in record.citations.iter().filter(|(_, it)| it.commit().is_some()) {
        match find(listing.target(), holdings).await {
            Some(commit) => {
                let verdict = compare(listing, &commit, holdings).await;
                checked.insert(*number, Checked { verdict, commit: Some(commit), is_twin: false });
            }
            None => absent.push((*number, listing)),
        }
    }
    if absent.is_empty() {
        return Commits { checked, is_rewritten: false };
    }

    // What a surviving commit descends from was there all along, and so is no rewritten copy.
    let (history, gap) = (holdings.history().await, holdings.gap().await);
    let surviving = checked.values().filter_map(|it| Some(it.commit.as_ref()?.id.as_str()));
    let old = history.ancestry(&Vec::from_iter(surviving));
    let mut traces = Vec::new();
    for (_, listing) in &absent {
        traces.push(trace(listing, &old, holdings).await);
    }
    let is_sure = |(trace, (_, listing)): (&Trace, &(u32, &Listing))| {
        let holds_a_change = trace.twin_holds_lines && !listing.excerpts.is_empty();
        trace.twin.as_ref().is_some_and(|twin| twin.is_recommitted || holds_a_change)
    };
    let is_rewritten =
        traces.iter().zip(&absent).any(is_sure) || traces.iter().all(|it| it.twin_holds_lines);

    // A squash keeps only the last form of a line that changed twice, so one commit to a file will do.
    let mut files = BTreeMap::<_, bool>::new();
    for (path, is_absorbed) in traces.iter().filter_map(|it| it.absorption.as_ref()) {
        *files.entry(path).or_default() |= is_absorbed;
    }
    let absorbed = files.values().filter(|it| **it).count();
    let is_squashed = absorbed > 0 && 2 * absorbed >= files.len();
    let is_rewritten = is_rewritten || is_squashed;

    for (trace, (number, listing)) in traces.into_iter().zip(absent) {
        let twin = trace.twin.filter(|_| is_rewritten);
        let verdict = match (&twin, gap) {
            _ if !listing.is_labelled_alike() => Verdict::MISSING.because(Reason::Inconsistent),
            // Without the later commit time, nothing shows that the cited hash ever existed.
            (Some(twin), _) if trace.twin_holds_lines && twin.is_recommitted => {
                Verdict::MATCHING.because(Reason::Rewritten)
            }
            (None, Some(gap)) => Verdict::unknown(gap),
            _ if has_mask(listing.target()) => Verdict::unknown(Reason::Masked),
            _ if is_rewritten || trace.is_day_rewritten => Verdict::unknown(Reason::Rewritten),
            _ => Verdict::MISSING.because(Reason::CommitAbsent),
        };
        checked.insert(number, Checked { verdict, is_twin: twin.is_some(), commit: twin });
    }
    Commits { checked, is_rewritten }
}

async fn find(hash: &str, holdings: &Holdings<'_>) -> Option<WrittenCommit> {
    let repository = holdings.repository().await.ok()?;
    if !has_mask(hash) {
        return repository.written_commit(hash).await;
    }
    let history = holdings.history().await;
    repository.written_commit(sole_fit(hash, history.commits.iter().map(|it| &it.id))?).await
}

async fn compare(listing: &Listing, commit: &WrittenCommit, holdings: &Holdings<'_>) -> Verdict {
    let mut verdicts = Vec::new();
    verdicts.extend(wrong_subject(listing, commit).map(|quote| match commit.is_undecodable {
        true => Verdict::unknown(Reason::Undecodable),
        false => Verdict::CHANGED.at(quote),
    }));
    for excerpt in &listing.excerpts {
        verdicts.push(compare_lines(excerpt, commit, false, holdings).await);
    }
    let is_dated =
        commit.authored.is_none_or(|time| listing.day().is_some_and(|it| it.may_hold(time)));
    if !listing.is_labelled_alike() || !is_dated {
        verdicts.push(Verdict::CHANGED.at(listing.label.trim()));
    }
    Verdict::worst(verdicts)
}

fn wrong_subject<'l>(listing: &'l Listing, commit: &WrittenCommit) -> Option<&'l String> {
    let subject = commit.message.lines().find(|line| !line.trim().is_empty()).unwrap_or_default();
    listing.quotes().find(|quote| !fits(quote, subject))
}

async fn compare_lines(
    excerpt: &Excerpt,
    commit: &WrittenCommit,
    may_have_moved: bool,
    holdings: &Holdings<'_>,
) -> Verdict {
    let versions = match holdings.around(&commit.id, &excerpt.path).await {
        Ok(versions) => versions,
        Err(verdict) => return verdict,
    };
    let after = match &versions.after {
        Ok(after) => after,
        Err(opaque) => return Verdict::unknown(why_opaque(opaque)),
    };
    let first_wrong = |before: &str| {
        let sides = Sides::new(&excerpt.path, Some(before), after);
        if may_have_moved { sides.first_lost(excerpt) } else { sides.first_wrong(excerpt) }
    };
    let mut wrong = first_wrong(versions.before.as_deref().unwrap_or_default());
    if wrong.is_some()
        && let Some(deleted) = holdings.replaced_by_upload(&commit.id, &excerpt.path).await
    {
        wrong = first_wrong(&deleted);
    }
    match (wrong, &versions.before) {
        (None, _) => Verdict::MATCHING,
        (Some(_), Err(opaque)) => Verdict::unknown(why_opaque(opaque)),
        (Some(_), _) if commit.is_cut_off => Verdict::unknown(Reason::HistoryIncomplete),
        (Some(row), _) => Verdict::CHANGED.at(row),
    }
}

async fn trace(listing: &Listing, old: &HashSet<&str>, holdings: &Holdings<'_>) -> Trace {
    let mut trace = Trace::default();
    let (Ok(repository), Some(day)) = (holdings.repository().await, listing.day()) else {
        return trace;
    };
    let history = holdings.history().await;
    let of_day = history.commits.iter().filter(|it| it.time.is_some_and(|time| day.may_hold(time)));
    for commit in of_day.filter(|it| !old.contains(it.id.as_str())).take(MOST_TWINS) {
        let Some(commit) = repository.written_commit(&commit.id).await else { continue };
        trace.is_day_rewritten |= commit.is_recommitted;
        if wrong_subject(listing, &commit).is_some() {
            continue;
        }
        let mut holds_lines = true;
        for excerpt in &listing.excerpts {
            holds_lines &= compare_lines(excerpt, &commit, true, holdings).await.is_matching();
        }
        if holds_lines {
            return Trace { twin: Some(commit), twin_holds_lines: true, ..trace };
        }
        trace.twin.get_or_insert(commit);
    }
    if trace.twin.is_none() {
        trace.absorption = absorption(listing, old, holdings).await;
    }
    trace
}

async fn absorption(
    listing: &Listing,
    old: &HashSet<&str>,
    holdings: &Holdings<'_>,
) -> Option<(String, bool)> {
    let added = |Excerpt { path, rows }: &Excerpt| {
        // An excerpt that is no diff shows the file as the commit left it.
        let sign = |row: &String| Row::parse(row).map(|it| it.sign);
        let wanted =
            if rows.iter().all(|it| sign(it).is_none_or(|it| it == ' ')) { ' ' } else { '+' };
        let rows = rows.iter().filter(|it| sign(it) == Some(wanted));
        Some(Excerpt { path: path.clone(), rows: rows.cloned().collect() })
            .filter(|it| !it.rows.is_empty())
    };
    let (added, history) = (listing.excerpts.iter().find_map(added)?, holdings.history().await);
    let touching =
        history.commits.iter().filter(|it| it.files.iter().any(|it| fits(&added.path, &it.path)));
    for commit in touching.filter(|it| !old.contains(it.id.as_str())).take(MOST_SQUASHES) {
        let commit = holdings.repository().await.ok()?.written_commit(&commit.id).await?;
        if compare_lines(&added, &commit, true, holdings).await.is_matching() {
            return Some((added.path.clone(), true));
        }
    }
    Some((added.path, false))
}
