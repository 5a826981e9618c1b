use std::ops::Range;

use super::{Runner, Stretch, pycharm};
use crate::{
    Failure, Verdict,
    draft::{Counts, Draft, Ending, count_before, without_parameters},
    failure::block,
    line::Line,
};

pub const RUNNER: Runner = Runner {
    header: Some(r"^=+ test session starts =+$"),
    signs: r"^([.FEsxX]+ +\[ *[0-9]+%\]|!+ (KeyboardInterrupt|Interrupted: .+|_pytest.outcomes.Exit.*) !+|INTERNALERROR>.*|=+ (FAILURES|ERRORS|short test summary info) =+|(=+ )?(no tests ran|([0-9]+ (passed|failed|errors?|skipped|deselected|x(failed|passed)|warnings?),? )+) ?in [0-9]+\.[0-9]+( ?s|s \(| seconds).*)$",
    embeds: false,
    read,
};

fn read(stretch: Stretch) -> (Draft, Range<usize>) {
    let summary = pattern!(
        r"^(=+ )?(no tests ran|no tests collected|[0-9/]+ tests? collected.*|[0-9]+ [a-z]+(, [0-9]+ [a-z ]+)*) in [0-9]+\.[0-9]+ ?s"
    );
    // Under a header the summary is framed, which tells it from a line that a test printed.
    let is_framed = stretch.lines[stretch.sign].text.contains("session starts");
    let is_summary = |text: &str| summary.is_match(text) && (!is_framed || text.starts_with('='));
    let last = stretch.onwards().find(|(_, text)| is_summary(text));
    let with_late_lines = |index: usize| index + pycharm::late_lines(&stretch.lines[index + 1..]);
    let covered = last.map_or(stretch.rest(), |(index, _)| stretch.through(with_late_lines(index)));
    let lines = &stretch.lines[covered.clone()];

    let mut draft = Draft::new("pytest");
    let letters = verdicts(lines, &mut draft);
    failures(lines, &mut draft);
    pycharm::pytest_tests(lines, &mut draft);
    if let Some((_, text)) = last {
        let count = |word| count_before(word, text);
        draft.counts =
            Some(Counts::new(count("passed"), count("failed"), count("error"), count("skipped")));
        draft.ending = ending(lines);
    } else if !letters.is_empty() {
        let count = |letter| letters.matches(letter).count() as u32;
        draft.counts = Some(Counts::new(count('.'), count('F'), count('E'), count('s')));
    }
    (draft, covered)
}

/// How a run that reached its summary ended.
pub fn ending(lines: &[Line]) -> Ending {
    let stop = pattern!(r"^(!+ (Keyboard)?Interrupt|!+ _pytest.outcomes.Exit|INTERNALERROR>)");
    match lines.iter().find(|line| stop.is_match(&line.text)) {
        Some(line) if line.text.contains("during collection") => Ending::DidNotRun,
        Some(_) => Ending::Unfinished,
        None => Ending::Finished,
    }
}

/// Enters the tests that are named, and returns the progress letters of those that are not.
pub fn verdicts(lines: &[Line], draft: &mut Draft) -> String {
    let verbose =
        pattern!(r"^(\S+\.py::.+?) (PASSED|FAILED|ERROR|SKIPPED)( \(.*\))?( +\[ *[0-9]+%\])?$");
    let listed = pattern!(
        r"^(?:\[gw[0-9]+\] \[ *[0-9]+%\] )?(PASSED|FAILED|ERROR) (\S+?\.py(?:::[^\s\[]+(?:\[.*?\])?)?)(?: - (.*))?$"
    );
    let progress = pattern!(r"^(?:(\S+\.py) )?([.FEsxX]+)( +\[ *[0-9]+%\])?$");
    let mut letters = String::new();
    let is_aligned = !pycharm::is_lagging(lines);
    for line in lines {
        let (id, word) = if let Some(found) = verbose.captures(&line.text).filter(|_| is_aligned) {
            (found[1].to_owned(), found[2].to_owned())
        } else if let Some(found) = listed.captures(&line.text) {
            (found[2].to_owned(), found[1].to_owned())
        } else {
            if let Some(found) = progress
                .captures(&line.text)
                .filter(|found| found.get(1).or(found.get(3)).is_some())
            {
                letters.push_str(&found[2]);
                found.get(1).map(|file| draft.suite(file.as_str()));
            }
            continue;
        };
        enter(&id, &word, draft);
    }
    letters
}

/// `word` is a verdict as pytest spells it. Expected failures are left out.
pub fn enter(id: &str, word: &str, draft: &mut Draft) {
    let verdict = match word {
        "PASSED" => Verdict::Passed,
        "FAILED" => Verdict::Failed,
        "ERROR" => Verdict::Error,
        "SKIPPED" => Verdict::Skipped,
        _ => return,
    };
    let (file, rest) = id.split_at(id.find("::").unwrap_or(id.len()));
    let name = file.replace('\\', "/") + rest;
    draft.suite(file);
    draft.test(&name, leaf(&name), verdict);
}

/// A report is headed by the test's id without its file, and with dots for `::`.
pub fn failures(lines: &[Line], draft: &mut Draft) {
    let heading = pattern!(r"^[_―]+ (ERROR (?:at \w+ of|collecting) )?([^_ ].*) [_―]+$");
    let title =
        |name: &str| name.split_once("::").map_or(name.into(), |(_, rest)| rest.replace("::", "."));
    let mut names: std::collections::HashMap<String, Vec<String>> = Default::default();
    for test in draft.tests().iter().rev().filter(|test| test.verdict.is_bad()) {
        names.entry(title(&test.name)).or_default().push(test.name.clone());
    }
    let mut in_reports = false;
    for (index, line) in lines.iter().enumerate() {
        if line.text.starts_with("===") {
            in_reports = line.text.contains(" FAILURES ") || line.text.contains(" ERRORS ");
        }
        // pytest-sugar prints each report at once, and lists errors as `FAILED`.
        let is_sugar = line.text.starts_with('―');
        let Some(found) = heading.captures(&line.text).filter(|_| in_reports || is_sugar) else {
            continue;
        };
        let ends = |line: &Line| {
            heading.is_match(&line.text)
                || pattern!(r"^(=+ .* =+|-+ Captured .*)$").is_match(&line.text)
        };
        let block = block(lines, index, ends);
        let message = block.iter().find_map(|line| line.text.strip_prefix("E "));
        let verdict = if found.get(1).is_some() { Verdict::Error } else { Verdict::Failed };
        let name = match names.get_mut(&found[2]) {
            Some(known) if known.len() > 1 => known.pop(),
            known => known.and_then(|known| known.last().cloned()),
        };
        let name = name.unwrap_or_else(|| {
            if found[2].ends_with(".py") {
                found[2].replace('\\', "/")
            } else {
                found[2].to_owned()
            }
        });
        draft.fail(&name, leaf(&name), verdict, Failure::saying(message, block));
        if is_sugar {
            draft.test(&name, leaf(&name), verdict).verdict = verdict;
        }
    }
}

/// `TestCart::test_add[1.5]` for the title `TestCart.test_add[1.5]`.
pub fn with_colons(title: &str) -> String {
    let (path, parameters) = title.split_at(title.find('[').unwrap_or(title.len()));
    path.replace('.', "::") + parameters
}

pub fn leaf(name: &str) -> &str {
    let bare = without_parameters(name);
    if bare.ends_with(".py") { bare } else { bare.rsplit([':', '.']).next().unwrap_or(bare) }
}
