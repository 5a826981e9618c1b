//! The calls of each session in order, as the session rules see them.

use std::collections::BTreeMap;

use learntrace_base::{Order, Role};
use learntrace_sessions::{Action, Call, CallStatus};

use super::{Evidence, read::is_within};

pub struct Session<'a> {
    pub calls: Vec<&'a Call>,
    folder: &'a str,
}

pub fn sessions<'a>(evidence: &Evidence<'a>) -> Vec<Session<'a>> {
    let mut sessions: BTreeMap<_, Vec<&Call>> = BTreeMap::new();
    for call in evidence.calls {
        sessions.entry((call.host, &call.session)).or_default().push(call);
    }
    let ordered = |mut calls: Vec<&'a Call>| {
        // A resumed session may span files, and each file numbers its calls from the start.
        let is_timed = calls.iter().all(|call| call.time.is_some());
        calls.order_by_key(|&call| (call.time.filter(|_| is_timed), call.sequence, &call.id));
        Session { calls, folder: evidence.folder }
    };
    sessions.into_values().map(ordered).collect()
}

impl<'a> Session<'a> {
    /// The source and test files in scope that a call is known to have edited.
    pub fn edited(&self, call: &'a Call) -> impl Iterator<Item = &'a str> {
        let is_done = call.action == Action::Edit && call.status == CallStatus::Completed;
        call.paths.iter().map(String::as_str).filter(move |path| {
            is_done
                && is_within(self.folder, path)
                && matches!(Role::of(path), Role::Source | Role::Test)
        })
    }
}
