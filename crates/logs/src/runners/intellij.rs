//! JUnit in IntelliJ IDEA. Verdicts and counts go to the IDE's tree, so the console holds only the
//! command, a stack trace for each failure, and the exit code.

use std::ops::Range;

use learntrace_base::Role;

use super::{Runner, Stretch, jetbrains};
use crate::{
    Failure, Verdict,
    draft::{Counts, Draft, Ending, without_parameters},
    failure::block,
    line::Line,
};

pub const RUNNER: Runner = Runner {
    header: Some(r"^\S.* com\.intellij\.rt\.(execution\.)?junit\.JUnitStarter -ideVersion"),
    signs: r"^\s+at com\.intellij\.rt\.(execution\.)?junit\.JUnitStarter\.main\(",
    embeds: false,
    read,
};

fn read(stretch: Stretch) -> (Draft, Range<usize>) {
    let mut draft = Draft::new("intellij-junit");
    let command = stretch.lines[stretch.sign].text.split_once(" -ideVersion");
    let target = command.and_then(|(_, arguments)| target(arguments));
    let Some((last, code)) = jetbrains::exit(&stretch.lines[stretch.sign..]) else {
        return (draft, stretch.rest());
    };
    let first = if command.is_some() { stretch.sign } else { 0 };
    let covered = first..stretch.sign + last + 1;
    let lines = &stretch.lines[covered.clone()];
    let is_empty = lines.iter().any(|line| line.text.starts_with("No tests were found"));
    // JUnit's starter exits with -1 after a failure and -2 if it could not start, or 255 and 254.
    if matches!(code, -1 | 255) {
        let traces = traces(lines);
        let is_any_reported = traces.iter().any(|trace| trace.is_reported);
        let is_failure = |trace: &&Trace| trace.is_reported || !is_any_reported && code == 255;
        traces.iter().filter(is_failure).for_each(|trace| trace.enter(&mut draft));
        // On Windows the Stop button gives -1 too.
        if code == 255 || is_any_reported {
            draft.ending = Ending::Failed;
        }
    } else if matches!(code, 0 | -2 | 254) {
        draft.ending = if code == 0 || is_empty { Ending::Finished } else { Ending::DidNotRun };
    }
    match target {
        _ if is_empty || draft.ending == Ending::DidNotRun => return (draft, covered),
        Some((class, None)) => _ = draft.suite(class),
        Some((class, Some(method))) if code == 0 => {
            draft.test(&format!("{class}.{method}"), method, Verdict::Passed);
        }
        _ => {}
    }
    let (failed, errors) = (draft.count(Verdict::Failed), draft.count(Verdict::Error));
    // With no command, an exit code of 0 may be that of any program.
    if command.is_some() || draft.ending == Ending::Failed {
        draft.counts = Some(Counts { passed: None, failed, errors, skipped: None });
    } else {
        draft.ending = Ending::Unfinished;
    }
    (draft, covered)
}

/// The class, or class and method, that was run. A whole package is named in a file instead.
fn target(arguments: &str) -> Option<(&str, Option<&str>)> {
    let found = pattern!(r" -junit[0-9] ([\w.$]+)(?:,(\S+))?(?: |$)").captures(arguments)?;
    Some((found.get(1)?.as_str(), found.get(2).map(|method| without_parameters(method.as_str()))))
}

struct Trace<'a> {
    /// From the exception's line to its last frame.
    lines: &'a [Line],
    first_frame: usize,
    is_assertion: bool,
    /// The IDE printed it as a test's failure. Code also prints exceptions that it has caught.
    is_reported: bool,
}

fn traces(lines: &[Line]) -> Vec<Trace<'_>> {
    let exception = pattern!(r"^[a-z][\w.]*\.[A-Z][\w$]*(:|$)");
    let is_frame = |line: &Line| line.text.trim_start().starts_with("at ") && line.indent() > 0;
    let mut traces = Vec::new();
    let mut start = None;
    for (index, line) in lines.iter().enumerate() {
        if exception.is_match(&line.text) {
            start = Some(index);
        } else if is_frame(line)
            && let Some(start) = start.take()
        {
            let frames = block(lines, index, |line| !is_frame(line));
            let gap = |at: usize| lines[at].number - lines[at - 1].number;
            // The IDE leaves a blank line between the message and the frames, and Java does not.
            let is_spaced = frames.len() > 1 && gap(index) > gap(index + 1);
            let is_assertion = pattern!(r"^[\w.]*(Assertion|ComparisonFailure|MultipleFailures)")
                .is_match(&lines[start].text);
            traces.push(Trace {
                lines: &lines[start..index + frames.len()],
                first_frame: index - start,
                is_assertion,
                is_reported: is_spaced || is_assertion,
            });
        }
    }
    traces
}

impl Trace<'_> {
    /// The test is the outermost frame in a test file.
    fn enter(&self, draft: &mut Draft) {
        let frame = pattern!(r"^\s+at (?:\S*/)?([\w.$]+)\.([^.(]+)\(([^:()]+):[0-9]+\)");
        let is_framework =
            |class: &str| pattern!(r"^(org\.(junit|springframework)|junit)\.").is_match(class);
        let frames = self
            .lines
            .iter()
            .rev()
            .filter_map(|line| Some(frame.captures(&line.text)?.extract().1));
        let mut own =
            frames.filter(|[class, _, file]| Role::of(file) == Role::Test && !is_framework(class));
        let Some([class, method, _]) = own.next() else { return };
        // `assertEquals` has an empty message, and the IDE lists the two values under it.
        let said = self.lines[..self.first_frame].iter().map(|line| line.text.as_str());
        let count = if self.lines[0].text.ends_with(':') { 3 } else { 1 };
        let message =
            said.take(count).flat_map(str::split_whitespace).collect::<Vec<_>>().join(" ");
        let verdict = if self.is_assertion { Verdict::Failed } else { Verdict::Error };
        draft.fail(
            &format!("{class}.{method}"),
            method,
            verdict,
            Failure::saying(Some(&message), self.lines),
        );
    }
}
