use std::ops::Range;

use imara_diff::{Algorithm, Diff, InternedInput};
use learntrace_base::Line;

/// The changed lines, with `context` unchanged ones around each run of them. Line endings are
/// not compared, and nothing is redacted.
pub fn diff_lines(old: &str, new: &str, context: u32) -> Vec<Line> {
    let mut input = InternedInput::default();
    input.update_before(old.lines());
    input.update_after(new.lines());
    let mut diff = Diff::compute(Algorithm::Histogram, &input);
    diff.postprocess_lines(&input);

    let line = |old: Option<u32>, new: Option<u32>, token| Line {
        old: old.map(|place| place + 1),
        new: new.map(|place| place + 1),
        text: input.interner[token].to_owned(),
    };
    let unchanged = |olds: Range<u32>, first_new: u32| {
        let pairs = olds.zip(first_new..);
        pairs.map(|(old, new)| line(Some(old), Some(new), input.before[old as usize]))
    };
    let mut lines = Vec::new();
    let mut shown = 0;
    let mut hunks = diff.hunks().peekable();
    while let Some(hunk) = hunks.next() {
        let (before, after) = (hunk.before, hunk.after);
        let lead = context.min(before.start - shown);
        let next = hunks.peek().map_or(input.before.len() as u32, |next| next.before.start);
        shown = next.min(before.end.saturating_add(context));
        lines.extend(unchanged(before.start - lead..before.start, after.start - lead));
        lines.extend(before.clone().map(|old| line(Some(old), None, input.before[old as usize])));
        lines.extend(after.clone().map(|new| line(None, Some(new), input.after[new as usize])));
        lines.extend(unchanged(before.end..shown, after.end));
    }
    lines
}
