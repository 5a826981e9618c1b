use learntrace_base::{Order, SegmentId, Time};

use crate::{Call, Cut, Segment, scope::Scope};

/// The version of the rules in [`segments`]. Raise it whenever the same events would be cut
/// differently, so that stored segments are not compared with new ones.
pub const SEGMENT_RULES: u32 = 1;

const LONGEST_PAUSE_MILLIS: i64 = 30 * 60 * 1000;

/// Events in time order, cut after a pause of over 30 minutes or at a move to another part of the
/// project. Events with no time come last. The order of `calls` changes nothing.
pub fn segments<'a>(calls: impl IntoIterator<Item = &'a Call>) -> Vec<Segment> {
    let mut calls: Vec<_> = calls.into_iter().collect();
    calls.sort_unstable_by(|a, b| (&a.id, a).cmp(&(&b.id, b)));
    calls.dedup_by_key(|call| &call.id);
    calls.order_by_key(|call| order(call));

    let mut segments = Vec::new();
    let (mut first, mut cut_by, mut scope) = (0, None, Scope::default());
    for (index, call) in calls.iter().enumerate() {
        let next = Scope::of(call);
        let cut = if index > 0 && is_pause(calls[index - 1].time, call.time) {
            Some(Cut::TimeGap)
        } else {
            scope.is_left_by(&next).then_some(Cut::ScopeChange)
        };
        if cut.is_some() {
            segments.push(segment(&calls[first..index], cut_by));
            (first, cut_by, scope) = (index, cut, Scope::default());
        }
        scope.widen(next);
    }
    if !calls.is_empty() {
        segments.push(segment(&calls[first..], cut_by));
    }
    segments
}

/// The one order of events: by time, then by place in their session.
pub fn order(call: &Call) -> impl Ord + '_ {
    (call.time.is_none(), call.time, call.host, &call.session, call.sequence, &call.id)
}

fn is_pause(before: Option<Time>, after: Option<Time>) -> bool {
    before.zip(after).is_some_and(|(a, b)| b.millis() - a.millis() > LONGEST_PAUSE_MILLIS)
}

fn segment(calls: &[&Call], cut_by: Option<Cut>) -> Segment {
    let times = || calls.iter().filter_map(|call| call.time);
    Segment {
        id: SegmentId::hashed("segment", calls.iter().map(|call| call.id.as_str())),
        event_ids: calls.iter().map(|call| call.id.clone()).collect(),
        start: times().min(),
        end: times().max(),
        cut_by,
    }
}
