//! Failure, then fix, within one session: a failing test command, edits, then a passing one.

use learntrace_base::CandidateId;
use learntrace_sessions::{Call, CallStatus, Category};

use super::{
    finding::{About, Finding},
    question::{Question, Reason},
    session::Session,
};
use crate::{NodeType, Uncertainty};

const NAMED_FILES: usize = 3;

pub fn find(session: &Session) -> Vec<Finding> {
    let mut findings = Vec::new();
    let mut chain: Vec<&Call> = Vec::new();
    for &call in &session.calls {
        match passed(call) {
            Some(false) => chain.push(call),
            Some(true) => findings.extend(ask(session, &std::mem::take(&mut chain), call)),
            None if !chain.is_empty() && session.edited(call).next().is_some() => chain.push(call),
            None => {}
        }
    }
    findings
}

/// `None` unless the call is a test command whose exit code is that of its tests.
fn passed(call: &Call) -> Option<bool> {
    let is_telling = call.command == Some(Category::Test) && !call.exit_masked && !call.interrupted;
    match call.status {
        CallStatus::Completed if is_telling => Some(true),
        CallStatus::Error if is_telling => Some(false),
        _ => None,
    }
}

fn ask<'a>(session: &Session<'a>, chain: &[&'a Call], pass: &Call) -> Option<Finding> {
    // A pass straight after a failure was brought about by something other than these edits.
    session.edited(chain.last()?).next()?;
    let mut files: Vec<String> = Vec::new();
    // The last edits come first, since those are the ones that the pass followed.
    for path in chain.iter().rev().flat_map(|call| session.edited(call)) {
        if files.len() < NAMED_FILES && !files.iter().any(|known| known == path) {
            files.push(path.to_owned());
        }
    }
    let failures = chain.iter().filter(|call| passed(call).is_some()).count();
    Some(Finding {
        id: CandidateId::hashed("cand", ["session-fix", chain[0].id.as_str()]),
        node_type: NodeType::FixFailedApproach,
        about: About { path: files[0].clone(), ..About::default() },
        excerpts: Vec::new(),
        question: Question::AskSessionFix { host: pass.host.name().to_owned(), files, failures },
        events: chain.iter().chain([&pass]).map(|call| call.id.clone()).collect(),
        is_doubtful: false,
        uncertainty: Uncertainty::Medium,
        reasons: vec![Reason::WhySessionOrder, Reason::WhyTestsUnnamed],
        time: pass.time,
        worth: 70 + 3 * failures.min(4) as i32,
    })
}
