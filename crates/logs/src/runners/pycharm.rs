//! What PyCharm prints in place of pytest's and unittest's own reports. It passes on a test's
//! output late, often after the runner's summary.

use super::{jetbrains, pytest};
use crate::{
    Failure, Verdict,
    draft::Draft,
    failure::{block, relative},
    line::Line,
};

/// How many of the lines after pytest's summary still belong to its run.
pub fn late_lines(after: &[Line]) -> usize {
    let is_late = |line: &Line| starts_verdicts(line) || report_heading(line).is_some();
    // Even the line that says that the process has ended can come first.
    let skipped = usize::from(jetbrains::exit(&after[..after.len().min(1)]).is_some());
    let rest = &after[skipped..];
    if !rest.first().is_some_and(is_late) {
        return 0;
    }
    skipped + jetbrains::exit(rest).map_or(rest.len(), |(index, _)| index + 1)
}

/// Whether tests were announced faster than their verdicts came, so that the verdict beside a name
/// may be an earlier test's.
pub fn is_lagging(lines: &[Line]) -> bool {
    let progress = || lines.iter().skip(1).take_while(|line| !line.text.starts_with("====="));
    let is_bare = |line: &Line| announced(line) == Some(&line.text);
    progress()
        .zip(progress().skip(1))
        .any(|(line, next)| is_bare(line) && announced(next).is_some())
}

/// Tests are announced in order, and their verdicts follow in that order with no names.
pub fn pytest_tests(lines: &[Line], draft: &mut Draft) {
    let mark = pattern!(r"(PASSED|FAILED|ERROR|SKIPPED|XFAIL|XPASS)(?: \(.*?\))? *\[ *[0-9]+%\]");
    if is_lagging(lines) || lines.iter().any(starts_verdicts) {
        let ids: Vec<_> = lines.iter().filter_map(announced).collect();
        let words: Vec<_> = lines
            .iter()
            .flat_map(|line| mark.captures_iter(&line.text))
            .map(|found| found.extract::<1>().1[0])
            .collect();
        if ids.len() == words.len() {
            ids.into_iter().zip(words).for_each(|(id, word)| pytest::enter(id, word, draft));
        }
    }
    // A report gives the file from another folder than the test's id may.
    let short = |name: &str| {
        let (file, title) = name.split_once("::").unwrap_or((name, ""));
        (learntrace_base::file_name(file).to_owned(), title.replace("::", "."))
    };
    let known: std::collections::HashMap<_, _> =
        draft.tests().iter().map(|test| (short(&test.name), test.name.clone())).collect();
    for (index, line) in lines.iter().enumerate() {
        let Some((file, title)) = report_heading(line) else { continue };
        let ends = |line: &Line| {
            report_heading(line).is_some()
                || mark.is_match(&line.text)
                || line.text.starts_with("=====")
        };
        let report = block(lines, index, ends);
        let is_file = title.ends_with(".py");
        let name = if is_file {
            relative(file)
        } else {
            format!("{}::{}", relative(file), pytest::with_colons(title))
        };
        let name = known.get(&short(&name)).unwrap_or(&name);
        let message = report.iter().find_map(|line| line.text.strip_prefix("E "));
        let verdict = if is_file { Verdict::Error } else { Verdict::Failed };
        draft.fail(name, pytest::leaf(name), verdict, Failure::saying(message, report));
    }
}

/// A failure is a bare traceback, so it is named by its test's file and method, without the class.
pub fn unittest_failures(lines: &[Line], draft: &mut Draft) {
    let frame = pattern!(r#"^  File "(?:.*[/\\])?([^/\\]+)\.py", line [0-9]+, in (test\w*)$"#);
    for (index, _) in
        lines.iter().enumerate().filter(|(_, line)| line.text.starts_with("Traceback ("))
    {
        let frames = block(lines, index, |line| line.indent() == 0);
        let mut tests = frames.iter().filter_map(|line| frame.captures(&line.text));
        let test = tests.find(|found| &found[2] != "testPartExecutor");
        if let Some((test, exception)) = test.zip(lines.get(index + frames.len())) {
            let is_assertion = exception.text.starts_with("AssertionError");
            let verdict = if is_assertion { Verdict::Failed } else { Verdict::Error };
            let failure =
                Failure::saying(Some(&exception.text), &lines[index..=index + frames.len()]);
            draft.fail(&format!("{}.{}", &test[1], &test[2]), &test[2], verdict, failure);
        }
    }
}

/// The id of the test that a line begins with.
fn announced(line: &Line) -> Option<&str> {
    let id = pattern!(r"^(\S+\.py::[^\s\[]+(?:\[.*?\])?)(?: |$)");
    Some(id.captures(&line.text)?.get(1)?.as_str())
}

fn starts_verdicts(line: &Line) -> bool {
    pattern!(r"^(PASSED|FAILED|ERROR|SKIPPED|XFAIL|XPASS)( \(.*?\))? *\[ *[0-9]+%\]")
        .is_match(&line.text)
}

/// The file and title in `test_cart.py:4 (TestCart.test_add)`.
fn report_heading(line: &Line) -> Option<(&str, &str)> {
    let heading = pattern!(r"^(\S+\.py):(?:[0-9]+|None) \(((?:[Tt]est|\S+\.py).*)\)$");
    heading.captures(&line.text).map(|found| found.extract().1.into())
}
