//! The documents, logs and picked files that a record cites, against the folder and its history.

use learntrace_base::{Notice, decode};
use learntrace_protocol::Reason;
use learntrace_redact::has_mask;
use learntrace_redact::redact;

use super::{
    holdings::{Holdings, Version, why_opaque},
    listing::Listing,
    rows::Sides,
    verdict::Verdict,
};
use crate::{
    fitting::{is_within, may_be_same},
    read,
};

pub struct Checked {
    pub verdict: Verdict,
    /// A log's text, in the version that bears the citation out.
    pub log: Option<String>,
}

impl From<Verdict> for Checked {
    fn from(verdict: Verdict) -> Self {
        Self { verdict, log: None }
    }
}

/// What the rest of the record shows about the project.
#[derive(Clone, Copy)]
pub struct Context {
    /// The student had Git, so what was handed in may be a clone or an export of the tracked files.
    pub had_git: bool,
    pub is_rewritten: bool,
}

pub async fn check(listing: &Listing, context: Context, holdings: &Holdings<'_>) -> Checked {
    let path = listing.target();
    if let Some(commit) = &listing.found_in {
        return check_committed(listing, commit, context, holdings).await;
    }
    match best_version(listing, holdings).await {
        // The version that was quoted may be in the history that is absent.
        Some(checked) if checked.verdict.state.is_fault() && context.had_git => {
            holdings.gap().await.map_or(checked, |gap| Verdict::unknown(gap).into())
        }
        Some(checked) => checked,
        None if has_mask(path) => Verdict::unknown(Reason::Masked).into(),
        None if context.had_git || holdings.is_part() || listing.kind() == "log" => {
            Verdict::unknown(Reason::NotHandedIn).into()
        }
        None => Verdict::MISSING.into(),
    }
}

async fn check_committed(
    listing: &Listing,
    commit: &str,
    context: Context,
    holdings: &Holdings<'_>,
) -> Checked {
    if let Ok(repository) = holdings.repository().await
        && repository.written_commit(commit).await.is_some()
    {
        return match holdings.around(commit, listing.target()).await.map(|it| it.after) {
            Ok(Ok(text)) => compare_lines(listing, text),
            Ok(Err(opaque)) => Verdict::unknown(why_opaque(&opaque)).into(),
            Err(verdict) => verdict.into(),
        };
    }
    let gap = holdings.gap().await.or(context.is_rewritten.then_some(Reason::Rewritten));
    match (best_version(listing, holdings).await, gap) {
        // Without quoted lines, nothing tells the cited version from a later one.
        (Some(checked), _) if checked.verdict.is_matching() && !listing.excerpts.is_empty() => {
            checked
        }
        (_, Some(gap)) => Verdict::unknown(gap).into(),
        _ => Verdict::MISSING.because(Reason::CommitAbsent).into(),
    }
}

/// A file may have been edited or deleted since the record was made, so any version will do.
async fn best_version(listing: &Listing, holdings: &Holdings<'_>) -> Option<Checked> {
    let mut best = None;
    if let Some(version) = holdings.in_folder(listing.target()).await {
        let mut checked = compare(listing, &version, holdings).await;
        if checked.verdict.is_matching() {
            return Some(checked);
        }
        checked.verdict.reason.get_or_insert(Reason::FileDiffersNow);
        best = Some(checked);
    }
    for version in holdings.in_history(listing.target()).await {
        let checked = compare(listing, &version, holdings).await;
        if checked.verdict.is_matching() {
            return Some(checked);
        }
        if best.is_none() || !checked.verdict.state.is_fault() {
            best = Some(checked);
        }
    }
    best
}

async fn compare(listing: &Listing, version: &Version, holdings: &Holdings<'_>) -> Checked {
    let has_lines = listing.kind() == "log" || !listing.excerpts.is_empty();
    if !has_lines && listing.quotes().next().is_none() {
        return Verdict::MATCHING.into();
    }
    let bytes = match holdings.bytes(version).await {
        Ok(bytes) => bytes,
        Err(reason) => return Verdict::unknown(reason).into(),
    };
    let quoted = compare_quotes(listing, &bytes, holdings);
    if !has_lines || !quoted.is_matching() {
        return quoted.into();
    }
    match decode(&bytes, holdings.options().encoding) {
        Ok(text) => compare_lines(listing, text),
        Err(_) => Verdict::unknown(Reason::Undecodable).into(),
    }
}

fn compare_lines(listing: &Listing, text: String) -> Checked {
    let sides = Sides::new(listing.target(), None, &text);
    let wrong =
        listing.excerpts.iter().find_map(|excerpt| match excerpt.path == listing.target() {
            true => sides.first_wrong(excerpt),
            false => Some(&excerpt.path),
        });
    match wrong {
        Some(row) => Verdict::CHANGED.at(row).into(),
        None => {
            Checked { verdict: Verdict::MATCHING, log: (listing.kind() == "log").then_some(text) }
        }
    }
}

/// A document's reader gives masked text, so here the project's side may have masks too.
fn compare_quotes(listing: &Listing, bytes: &[u8], holdings: &Holdings<'_>) -> Verdict {
    if listing.quotes().next().is_none() {
        return Verdict::MATCHING;
    }
    let document =
        read::document_in(&Default::default(), listing.target(), bytes, holdings.options());
    if document.sections.is_empty() && !bytes.is_empty() {
        let is_undecodable = document.notices.iter().any(Notice::wants_encoding);
        return Verdict::unknown(if is_undecodable {
            Reason::Undecodable
        } else {
            Reason::Unreadable
        });
    }
    let text: String = document.sections.into_iter().map(|it| it.text + "\n\n").collect();
    let written = decode(bytes, holdings.options().encoding).unwrap_or_default();
    Verdict::worst(listing.quotes().map(|quote| {
        if is_within(quote, &text) || is_within(&redact(quote), &text) || is_within(quote, &written)
        {
            Verdict::MATCHING
        } else if text.split("\n\n").any(|it| has_mask(it) && may_be_same(quote, it)) {
            Verdict::unknown(Reason::Masked)
        } else {
            Verdict::CHANGED.at(quote)
        }
    }))
}
