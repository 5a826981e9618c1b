//! Every entry of a record's appendix, against its project.

use std::collections::BTreeMap;

use learntrace_git::WrittenCommit;
use learntrace_protocol::Reason;

use super::{HandIn, commits, files, holdings::Holdings, listing::Listing, verdict::Verdict};

/// A citation's verdict, with what the sentences that cite it are compared with.
pub struct Cited<'r> {
    pub listing: &'r Listing,
    pub verdict: Verdict,
    pub commit: Option<WrittenCommit>,
    /// `commit` is a rewritten copy of the one that is cited.
    pub is_twin: bool,
    pub log: Option<String>,
}

/// `holdings` is the project, or why there is none.
pub async fn check<'r>(
    record: &'r HandIn,
    holdings: Result<&Holdings<'_>, Reason>,
) -> BTreeMap<u32, Cited<'r>> {
    let mut commits = match holdings {
        Ok(holdings) => commits::check(record, holdings).await,
        Err(_) => commits::Commits { checked: BTreeMap::new(), is_rewritten: false },
    };
    let context = files::Context {
        had_git: record.commits().next().is_some(),
        is_rewritten: commits.is_rewritten,
    };
    let mut all = BTreeMap::new();
    for (number, listing) in &record.citations {
        let mut cited =
            Cited { listing, verdict: Verdict::MISSING, commit: None, is_twin: false, log: None };
        match (listing.kind(), holdings) {
            ("", _) if record.lacks_appendix => {
                cited.verdict = Verdict::unknown(Reason::AppendixApart)
            }
            ("", _) => {}
            ("session", _) => cited.verdict = Verdict::unknown(Reason::Session),
            ("uncommitted", _) => cited.verdict = Verdict::unknown(Reason::Uncommitted),
            ("imported", _) => cited.verdict = Verdict::unknown(Reason::Imported),
            ("earlier", _) => cited.verdict = Verdict::unknown(Reason::Earlier),
            ("commit" | "document" | "file" | "log", Err(reason)) => {
                cited.verdict = Verdict::unknown(reason)
            }
            ("document" | "file" | "log", Ok(holdings)) => {
                let checked = files::check(listing, context, holdings).await;
                (cited.verdict, cited.log) = (checked.verdict, checked.log);
            }
            _ => match commits.checked.remove(number) {
                Some(it) => {
                    (cited.verdict, cited.commit, cited.is_twin) =
                        (it.verdict, it.commit, it.is_twin)
                }
                None => cited.verdict = Verdict::CHANGED.at(&listing.reference),
            },
        }
        all.insert(*number, cited);
    }
    all
}
