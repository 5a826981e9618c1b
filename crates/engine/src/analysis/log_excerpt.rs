//! The few lines of a log that a snapshot keeps: where each failure is told, and the result.

use learntrace_base::{EventId, Excerpt, ExcerptKind, Line, set_of};
use learntrace_logs::{Failure, Run, visible};
use learntrace_record::narrative::shorten;
use learntrace_redact::redact;

const FAILURES: usize = 20;
/// Lines kept before a failure's message, and in all for that failure.
const LEAD: usize = 4;
const FAILURE_LINES: usize = 10;
const ENDING_LINES: usize = 3;
const LINE_CHARACTERS: usize = 200;

pub(super) fn lines_of<'a, 'b>(run: &Run, log: &'a [&'b str]) -> &'a [&'b str] {
    let end = log.len().min(run.last_line as usize);
    log.get((run.first_line as usize).saturating_sub(1)..end).unwrap_or_default()
}

/// `lines` are the run's own.
pub(super) fn of(event: &EventId, path: &str, run: &Run, lines: &[&str]) -> Excerpt {
    // Redacted together, since a key can span lines.
    let text = lines.iter().map(|line| visible(line)).collect::<Vec<_>>().join("\n");
    let text = redact(&text);
    let written: Vec<_> = (run.first_line..)
        .zip(text.split('\n'))
        .filter(|(_, line)| !line.trim().is_empty())
        .collect();

    let failures = run.tests.iter().filter_map(|test| test.failure.as_ref()).take(FAILURES);
    let mut kept =
        set_of(failures.flat_map(|failure| telling(failure, &written)).chain(result(&written)));
    // One blank line reads better than a mark for a gap.
    let numbers: Vec<_> = kept.iter().map(|(number, _)| *number).collect();
    let between = numbers.windows(2).filter(|pair| pair[1] - pair[0] == 2).map(|pair| pair[0] + 1);
    kept.extend(
        between
            .filter(|number| written.binary_search_by_key(number, |line| line.0).is_err())
            .map(|number| (number, "")),
    );
    let line = |(number, text): (u32, &str)| Line {
        old: None,
        new: Some(number),
        text: shorten(text.trim_end(), LINE_CHARACTERS),
    };
    Excerpt {
        event_id: event.clone(),
        path: path.to_owned(),
        kind: ExcerptKind::Text,
        lines: kept.into_iter().map(line).collect(),
    }
}

/// The last lines that speak of the result. Timings and hints often come after them.
fn result<'a>(written: &[(u32, &'a str)]) -> Vec<(u32, &'a str)> {
    const CLOSING_LINES: usize = 12;
    let closing = written.iter().rev().take(CLOSING_LINES).copied();
    let is_result = |line: &str| {
        ["pass", "fail", "ok", "tests", "success", "通过", "失败"]
            .iter()
            .any(|word| line.to_lowercase().contains(word))
    };
    let lines: Vec<_> =
        closing.clone().filter(|(_, line)| is_result(line)).take(ENDING_LINES).collect();
    if lines.is_empty() { closing.take(ENDING_LINES).collect() } else { lines }
}

/// A failure's first line, and those around its message.
fn telling<'a>(failure: &Failure, written: &[(u32, &'a str)]) -> Vec<(u32, &'a str)> {
    let own = failure.first_log_line..=failure.last_log_line;
    let lines: Vec<_> =
        written.iter().copied().filter(|(number, _)| own.contains(number)).collect();
    let opening: String =
        failure.message.iter().flat_map(|message| message.chars().take(24)).collect();
    let message =
        lines.iter().rposition(|(_, line)| !opening.is_empty() && line.contains(&opening));
    let around =
        lines.iter().skip(message.unwrap_or(0).saturating_sub(LEAD)).take(FAILURE_LINES - 1);
    lines.first().into_iter().chain(around).copied().collect()
}
