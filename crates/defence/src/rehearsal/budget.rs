//! What a run may use, and what it has used.

use learntrace_base::RequestId;
use learntrace_protocol::Way;

use super::Rehearsal;
use crate::limits::{CLAIM_ANSWERS, CLAIM_REQUESTS, QUESTION_REQUESTS, REQUEST_TOKENS};

/// Each request, with its output tokens once the server has reported them.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Requests(pub Vec<(RequestId, Option<u64>)>);

impl Requests {
    /// `None` where there were requests and none was reported.
    pub fn reported(&self) -> Option<u64> {
        let known = self.0.iter().filter_map(|(_, tokens)| *tokens).reduce(u64::saturating_add);
        known.or(self.0.is_empty().then_some(0))
    }

    pub fn unreported(&self) -> usize {
        self.0.iter().filter(|(_, tokens)| tokens.is_none()).count()
    }

    /// What was not reported counts as all that it was allowed.
    pub fn counted(&self) -> u64 {
        self.reported()
            .unwrap_or(0)
            .saturating_add(self.unreported() as u64 * u64::from(REQUEST_TOKENS))
    }
}

pub(crate) fn most_tokens(requests: usize) -> u64 {
    requests as u64 * u64::from(REQUEST_TOKENS)
}

impl Rehearsal {
    pub(crate) fn is_claim(&self) -> bool {
        matches!(self.plan.way, Way::Claim { .. })
    }

    pub(crate) fn most_requests(&self) -> usize {
        if self.is_claim() { CLAIM_REQUESTS } else { QUESTION_REQUESTS * self.plan.questions.len() }
    }

    /// Whether one more request fits, even if it uses all the output that it is allowed.
    pub(crate) fn can_request(&self) -> bool {
        let most = self.most_requests();
        self.requests.0.len() < most && self.requests.counted() <= most_tokens(most - 1)
    }

    pub(crate) fn answers(&self) -> usize {
        self.rounds.iter().flat_map(|it| &it.turns).filter(|it| it.answer.is_some()).count()
    }

    /// A claim keeps one answer for each of its questions that is still to come.
    pub(super) fn has_room(&self) -> bool {
        !self.is_claim()
            || self.answers() + self.plan.questions.len() - self.rounds.len() < CLAIM_ANSWERS
    }
}
