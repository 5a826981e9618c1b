//! Places commits, work segments, test runs and confirmed moments on one axis.

use learntrace_base::{Phrase, Time, set_of};
use learntrace_logs::Outcome;
use learntrace_protocol::{Lane, Mark, MarkKind, Timeline};
use learntrace_record::{Dossier, stages};
use learntrace_words::Words;

use crate::voice::text;

const TICKS: i64 = 4;
const TWO_DAYS: i64 = 2 * 24 * 60 * 60 * 1000;

/// `None` when the evidence has fewer than two different times.
pub(crate) fn of(dossier: &Dossier, words: &Words) -> Option<Timeline> {
    let point = |kind| move |time: Time| (kind, time, time);
    let commits = dossier.work.iter().filter_map(|commit| commit.time).map(point(MarkKind::Commit));
    let segments = dossier
        .snapshot
        .segments
        .iter()
        .filter_map(|segment| Some((MarkKind::Segment, segment.start?, segment.end?)));
    let runs = dossier.runs().into_iter().filter_map(|run| {
        let kind = match run.run.outcome {
            Outcome::Passed => MarkKind::Passed,
            Outcome::Failed | Outcome::DidNotRun => MarkKind::Failed,
            Outcome::NoTests | Outcome::Incomplete => return None,
        };
        dossier.run_time(run).map(point(kind))
    });
    let moments = dossier.moment_times().into_iter().flatten().map(point(MarkKind::Moment));
    let lanes: [(_, Vec<_>); 4] = [
        ("timeline-commits", commits.collect()),
        ("timeline-segments", segments.collect()),
        ("timeline-runs", runs.collect()),
        ("timeline-moments", moments.collect()),
    ];

    let times = lanes.iter().flat_map(|(_, marks)| marks).flat_map(|(_, from, to)| [*from, *to]);
    let (first, last) = (times.clone().min()?, times.max()?);
    let length = Some(last.millis() - first.millis()).filter(|length| *length > 0)?;
    let place =
        |time: Time| ((time.millis() - first.millis()) * i64::from(Timeline::SPAN) / length) as u32;

    let lane = |(label, marks): &(&str, Vec<(MarkKind, Time, Time)>)| {
        let marks = set_of(marks.iter().map(|&(kind, from, to)| Mark {
            kind,
            from: place(from),
            to: place(to),
        }));
        (!marks.is_empty())
            .then(|| Lane { label: words.label(label), marks: marks.into_iter().collect() })
    };
    let format = if length < TWO_DAYS { "%m-%d %H:%M" } else { "%F" };
    let tick = |step| {
        let time = Time::from_millis(first.millis() + length * step / (TICKS - 1))?;
        Some((place(time), time.local(dossier.snapshot.zone).strftime(format).to_string()))
    };
    let mut ticks: Vec<_> = (0..TICKS).filter_map(tick).collect();
    ticks.dedup_by(|next, kept| next.1 == kept.1);
    Some(Timeline {
        description: text(
            words,
            &Phrase::new("timeline-description").with("period", dossier.period([first, last])?),
        ),
        lanes: lanes.iter().filter_map(lane).collect(),
        ticks,
        stage_starts: stages(dossier)
            .iter()
            .skip(1)
            .filter_map(|stage| stage[0].time)
            .map(place)
            .collect(),
    })
}
