//! The few lines that are shown beside a question.

use learntrace_base::{EventId, Excerpt, ExcerptKind, Line};
use learntrace_git::diff_lines;

use super::read::{Edit, Part, PartEdit, Statement};

const MOST_LINES: usize = 36;
const LINE_CHARACTERS: usize = 240;
const CONTEXT: u32 = 2;

/// First and last.
pub type Span = (u32, u32);

/// The function's heading, and the diff around the statements.
pub fn of_change(
    edit: &Edit,
    part: &PartEdit,
    before: &[Statement],
    after: &[Statement],
) -> Option<Excerpt> {
    let file = edit.files.iter().find(|file| file.new.path == part.part.version.path)?;
    let spans = [spans(part.old, before), spans(part.new, after)];
    Some(of_diff(&edit.commit().id, &file.new.path, [&file.old.text, &file.new.text], spans))
}

/// `texts` are redacted, the older first.
pub fn of_diff(
    event: &EventId,
    path: &str,
    texts: [&str; 2],
    [old, new]: [Vec<Span>; 2],
) -> Excerpt {
    let whole = texts[0].lines().count().max(texts[1].lines().count()) as u32;
    let lines = diff_lines(texts[0], texts[1], whole).into_iter();
    cut(
        event,
        path,
        ExcerptKind::Diff,
        lines.filter(|line| holds(&old, line.old) || holds(&new, line.new)),
    )
}

pub fn spans(part: Option<Part>, statements: &[Statement]) -> Vec<Span> {
    const BODY_LINES: u32 = 14;
    let Some(part) = part.filter(|_| !statements.is_empty()) else { return Vec::new() };
    let (start, end) = part.definition().map_or((1, u32::MAX), |it| (it.first_line, it.last_line));
    let around = |statement: &Statement| {
        let (first, last) = statement.lines();
        let last = last.min(first + BODY_LINES).max(statement.snippet().lines().1);
        (first.saturating_sub(CONTEXT).max(start), (last + CONTEXT).min(end))
    };
    let heading = part.definition().map(|_| part.header().lines());
    statements.iter().map(around).chain(heading).collect()
}

pub fn holds(spans: &[Span], line: Option<u32>) -> bool {
    line.is_some_and(|line| spans.iter().any(|(first, last)| (*first..=*last).contains(&line)))
}

pub fn cut(
    event: &EventId,
    path: &str,
    kind: ExcerptKind,
    lines: impl Iterator<Item = Line>,
) -> Excerpt {
    let shorten = |mut line: Line| {
        if let Some((end, _)) = line.text.char_indices().nth(LINE_CHARACTERS) {
            line.text.replace_range(end.., "…");
        }
        line
    };
    let mut lines: Vec<_> = lines.map(shorten).collect();
    // A long removal must not crowd out what replaced it.
    let removed = lines.iter().filter(|line| line.new.is_none()).count();
    let mut room = MOST_LINES.saturating_sub(lines.len() - removed).max(MOST_LINES / 2);
    lines.retain(|line| {
        let fits = line.new.is_some() || room > 0;
        room = room.saturating_sub(usize::from(line.new.is_none()));
        fits
    });
    lines.truncate(MOST_LINES);
    Excerpt { event_id: event.clone(), path: path.to_owned(), kind, lines }
}
