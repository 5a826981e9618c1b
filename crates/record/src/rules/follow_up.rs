//! Follow-up: several consecutive turns of one session edit the same file.

use std::collections::BTreeMap;

use learntrace_base::{CandidateId, Order};
use learntrace_sessions::Call;

use super::{
    finding::{About, Finding},
    question::{Question, Reason},
    session::Session,
};
use crate::{NodeType, Uncertainty};

const FEWEST_TURNS: usize = 3;

pub fn find(session: &Session) -> Vec<Finding> {
    let mut edits: BTreeMap<&str, Vec<&Call>> = BTreeMap::new();
    for &call in &session.calls {
        for path in session.edited(call) {
            edits.entry(path).or_default().push(call);
        }
    }
    let mut stretches = Vec::new();
    for (path, calls) in &edits {
        for calls in
            calls.chunk_by(|one, next| matches!(next.turn.checked_sub(one.turn), Some(0 | 1)))
        {
            let turns = calls.chunk_by(|one, next| one.turn == next.turn).count();
            if turns >= FEWEST_TURNS {
                stretches.push((*path, calls, turns));
            }
        }
    }
    // Files that were edited side by side count once, named after the first to be edited.
    stretches.order_by_key(|(path, calls, _)| (calls[0].turn, calls[0].sequence, *path));
    stretches.dedup_by(|(_, later, _), (_, kept, _)| kept.iter().any(|it| it.turn > later[0].turn));
    stretches.into_iter().map(|(path, calls, turns)| ask(path, calls, turns)).collect()
}

fn ask(path: &str, calls: &[&Call], turns: usize) -> Finding {
    let host = calls[0].host.name().to_owned();
    Finding {
        id: CandidateId::hashed("cand", ["follow-up", calls[0].id.as_str(), path]),
        node_type: NodeType::FollowUp,
        about: About { path: path.to_owned(), ..About::default() },
        excerpts: Vec::new(),
        question: Question::AskFollowUp { host, file: path.to_owned(), turns },
        events: calls.iter().map(|call| call.id.clone()).collect(),
        is_doubtful: false,
        uncertainty: Uncertainty::Medium,
        reasons: vec![Reason::WhyPromptsUnread],
        time: calls[0].time,
        worth: 50 + 3 * turns.min(6) as i32,
    }
}
