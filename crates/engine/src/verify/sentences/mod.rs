//! The hashes, counts and test results in our own sentences, against what those sentences cite.

mod runs;
mod work;

use std::collections::BTreeMap;

use learntrace_journal::Topic;
use learntrace_protocol::{CitationState, Reason, SentenceCheck};
use learntrace_redact::has_mask;

use super::{
    HandIn,
    citations::Cited,
    claims::{About, Claim},
    holdings::Holdings,
    verdict::Verdict,
    wording::Said,
};

/// What the sentences of one record are checked against.
pub struct Grounds<'a> {
    pub record: &'a HandIn,
    pub cited: &'a BTreeMap<u32, Cited<'a>>,
    /// The project, or why there is none.
    pub holdings: Result<&'a Holdings<'a>, Reason>,
}

pub async fn check(grounds: &Grounds<'_>) -> Vec<SentenceCheck> {
    let mut checked = Vec::new();
    for claim in &grounds.record.claims {
        if let About::Said(said) = &claim.about
            && said.code == "history-covered"
            && !claim.cites.is_empty()
        {
            checked.extend(work::covered(claim, said, grounds).await);
        } else {
            checked.extend(grounds.verdict(claim).await.map(|it| (claim.text.clone(), it)));
        }
    }
    let check =
        |(text, it): (String, Verdict)| SentenceCheck { text, state: it.state, reason: it.reason };
    checked.into_iter().map(check).collect()
}

impl Grounds<'_> {
    /// `None` for a sentence that has its citation, and nothing else to check.
    async fn verdict(&self, claim: &Claim) -> Option<Verdict> {
        match &claim.about {
            About::Said(said) if said.code == "moments-confirmed" => Some(self.moments(said)),
            About::Said(said) if said.code == "limit-starter" => Some(self.starter(said).await),
            About::Said(said)
                if said.code.starts_with("limit-")
                    || matches!(said.code, "runs-none" | "runs-unfound") =>
            {
                None
            }
            // A moment from a session says that tests passed too, and cites no log.
            About::Reworded if claim.topic == Topic::Decisions => self
                .behind(claim)
                .any(|it| it.log.is_some())
                .then(|| Verdict::unknown(Reason::UnknownWording)),
            About::Reworded => Some(Verdict::unknown(Reason::UnknownWording)),
            _ if claim.cites.is_empty() => Some(Verdict::MISSING.because(Reason::Uncited)),
            _ if self.behind(claim).any(|it| it.listing.kind() == "earlier") => {
                (!matches!(claim.about, About::Subject)).then(|| Verdict::unknown(Reason::Earlier))
            }
            About::Subject => None,
            _ if self.record.lacks_appendix => Some(Verdict::unknown(Reason::AppendixApart)),
            _ if self.behind(claim).any(|it| it.listing.kind() == "imported") => {
                Some(Verdict::unknown(Reason::Imported))
            }
            About::Hashes(hashes) => Some(self.hashes(claim, hashes)),
            About::Passing => Some(runs::passing(claim, self)),
            About::Said(said) => match said.code {
                "tests-with-source" => Some(work::with_tests(claim, said, self).await),
                "runs-recorded" => Some(runs::recorded(claim, said, self).await),
                code if code.starts_with("run-") => Some(runs::result(claim, said, self)),
                code if code.starts_with("ask-") => Some(runs::fix(claim, said, self)),
                _ => None,
            },
        }
    }

    fn behind(&self, claim: &Claim) -> impl Iterator<Item = &Cited<'_>> {
        claim.cites.iter().filter_map(|number| self.cited.get(number))
    }

    fn hashes(&self, claim: &Claim, hashes: &[String]) -> Verdict {
        Verdict::worst(hashes.iter().map(|hash| {
            let is_meant = |it: &&Cited| it.listing.commit().is_some_and(|it| it.starts_with(hash));
            let is_unclear = |it: &Cited| {
                it.listing.reference.is_empty() || it.listing.commit().is_some_and(has_mask)
            };
            match self.behind(claim).find(is_meant) {
                Some(cited) if cited.commit.is_some() => Verdict::MATCHING,
                Some(cited) => undecided(cited),
                None if self.behind(claim).any(is_unclear) => {
                    Verdict::unknown(Reason::CitationFails)
                }
                None => Verdict::CHANGED.because(Reason::HashDiffers),
            }
        }))
    }

    fn moments(&self, said: &Said) -> Verdict {
        let counted = self
            .record
            .told
            .iter()
            .filter(|it| !matches!(it.tag, "tag-attached" | "tag-candidate"));
        match said.count("count") <= counted.count() {
            true => Verdict::MATCHING,
            false => Verdict::CHANGED.because(Reason::Inconsistent),
        }
    }

    /// A record names the starter that was asked for, even if its analysis did not find it.
    async fn starter(&self, said: &Said) -> Verdict {
        let holdings = match self.holdings {
            Ok(holdings) => holdings,
            Err(reason) => return Verdict::unknown(reason),
        };
        match work::starter(said.text("commit"), &*holdings.history().await) {
            Some(_) => Verdict::MATCHING,
            None => Verdict::unknown(holdings.gap().await.unwrap_or(Reason::ScopeUnknown)),
        }
    }
}

/// For a sentence that rests on `cited`, which gave nothing to compare it with. A fault is counted once, on the citation.
fn undecided(cited: &Cited) -> Verdict {
    match cited.verdict.state {
        CitationState::NotCheckable => cited.verdict.clone(),
        _ => Verdict::unknown(Reason::CitationFails),
    }
}
