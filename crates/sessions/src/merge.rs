use std::collections::{BTreeMap, BTreeSet};

use learntrace_base::{Notice, Order, limits::MERGED_EVENTS};

use crate::{Call, CallStatus, Host, Reading, Session, SessionCause, segment::order};

/// Several readings as one, with events in time order. Their order changes nothing.
///
/// A call that a fork copied counts once, and belongs to the session that made it.
pub fn merge(readings: Vec<Reading>) -> Reading {
    let mut sessions: BTreeMap<(Host, String), Session> = BTreeMap::new();
    let mut notices = BTreeSet::new();
    let mut events = Vec::new();
    for reading in readings {
        for session in reading.sessions {
            let key = (session.host, session.id.clone());
            absorb(sessions.entry(key).or_insert_with(|| session.clone()), session);
        }
        events.extend(reading.events);
        notices.extend(reading.notices);
    }

    let mut events = originals(events, &sessions);
    events.order_by(|a, b| order(a).cmp(&order(b)));
    if events.len() > MERGED_EVENTS {
        events.truncate(MERGED_EVENTS);
        notices
            .insert(Notice::general(SessionCause::SessionsTooManyEvents { limit: MERGED_EVENTS }));
    }
    let mut sessions: Vec<_> = sessions.into_values().collect();
    sessions.order_by_key(|session| (session.started.is_none(), session.started));
    Reading { sessions, events, notices: notices.into_iter().collect() }
}

fn absorb(session: &mut Session, other: Session) {
    let lists = [
        (&mut session.versions, other.versions),
        (&mut session.models, other.models),
        (&mut session.files, other.files),
    ];
    for (list, more) in lists {
        list.extend(more);
        list.order();
        list.dedup();
    }
    session.started = session.started.into_iter().chain(other.started).min();
    session.ended = session.ended.max(other.ended);
}

/// One call for each id: the earliest copy, with the outcome of the first copy that knows it.
fn originals(events: Vec<Call>, sessions: &BTreeMap<(Host, String), Session>) -> Vec<Call> {
    let rank = |call: Call| {
        let session = sessions.get(&(call.host, call.session.clone()));
        let span = session.map(|session| (session.started, session.ended));
        (call.id.clone(), call.time.is_none(), call.time, span, call)
    };
    let mut ranked: Vec<_> = events.into_iter().map(rank).collect();
    ranked.order();
    let mut events: Vec<_> = ranked.into_iter().map(|(.., call)| call).collect();
    events.dedup_by(|copy, original| {
        let is_copy = copy.id == original.id;
        if is_copy && original.status == CallStatus::Unknown && copy.status != CallStatus::Unknown {
            (original.status, original.exit_masked) = (copy.status, copy.exit_masked);
        }
        is_copy
    });
    events
}
