use std::ops::Range;

use super::{Runner, Stretch};
use learntrace_base::Time;

use crate::{
    Failure, Verdict,
    draft::{Counts, Draft, Ending, number, without_parameters},
    failure::block,
    line::Line,
};

pub const RUNNER: Runner = Runner {
    header: None,
    // Ant tallies a class in the same words as Maven 2, but with no level and no heading.
    signs: r"^\[[A-Z]+\] Tests run: [0-9]+, Failures: [0-9]+, Errors: |^(\[[A-Z]+\] )?( T E S T S$|Test set: \S+$|Tests run: [0-9]+, Failures: [0-9]+, Errors: [0-9]+, Skipped: [0-9]+$|COMPILATION ERROR :|No tests to run\.$|Tests are skipped\.$)",
    embeds: true,
    read,
};

fn read(stretch: Stretch) -> (Draft, Range<usize>) {
    let tally =
        pattern!(r"^Tests run: ([0-9]+), Failures: ([0-9]+), Errors: ([0-9]+), Skipped: ([0-9]+)");
    let mut draft = Draft::new("maven-surefire");
    // Each class is tallied, and then each module. A report file has one class and no more.
    let (mut classes, mut suite) = (Vec::new(), "");
    let is_report_file = stretch.lines[stretch.sign].text.starts_with("Test set: ");
    let mut has_results = false;
    let mut covered = stretch.rest();
    for (index, line) in stretch.onwards() {
        let text = &line[pattern!(r"^\[[A-Z]+\] ").find(line).map_or(0, |level| level.end())..];
        if let Some(found) = tally.captures(text) {
            let [total, failed, errors, skipped] = found.extract().1.map(number);
            let counts = Counts::of_total(total, failed, errors, skipped);
            // A class's tally that is cut short looks like the total, but no `Results` precedes it.
            let is_total = has_results || suite.is_empty() && !text.contains("Time elapsed");
            if !is_total && !is_report_file {
                classes.push(counts);
            } else {
                classes.clear();
                draft.add_counts(counts);
                draft.ending = Ending::Finished;
            }
        } else if let Some(class) = text
            .strip_prefix("Running ")
            .or(text.strip_prefix("Test set: "))
            .filter(|name| !name.contains(' '))
        {
            if !draft.suite(class) && draft.ending == Ending::Finished {
                covered.end = index;
                break;
            }
            (suite, draft.ending, has_results) = (class, Ending::Unfinished, false);
        } else if text.starts_with("Results") {
            has_results = true;
        } else if let Some(found) =
            pattern!(r"^(\S.*?) +(?:-- )?Time elapsed: .*<<< (FAILURE|ERROR)!$").captures(text)
        {
            let verdict = if &found[2] == "FAILURE" { Verdict::Failed } else { Verdict::Error };
            let ends =
                |line: &Line| line.text.starts_with('[') || line.text.contains("Time elapsed: ");
            let name = full_name(&found[1], suite);
            let leaf = without_parameters(&name).rsplit('.').next().unwrap_or(&name);
            draft.fail(&name, leaf, verdict, Failure::of(block(stretch.lines, index, ends)));
        } else if text.starts_with("COMPILATION ERROR") {
            draft.ending = if draft.counts.is_none() { Ending::DidNotRun } else { Ending::Failed };
        } else if text.starts_with("No tests to run") || text.starts_with("Tests are skipped") {
            draft.ending = Ending::Finished;
        } else if text.starts_with("BUILD SUCCESS") || text.starts_with("BUILD FAILURE") {
            let closing = &stretch.lines[index..stretch.lines.len().min(index + 5)];
            let finished = closing.iter().find_map(|line| line.text.split_once("Finished at: "));
            draft.time = finished.and_then(|(_, time)| Time::parse(time, stretch.zone));
            // A test that ends the JVM leaves a clean tally behind.
            let has_crashed = stretch.lines[index..]
                .iter()
                .take(20)
                .any(|line| line.text.contains("forked VM terminated"));
            if has_crashed {
                draft.ending = Ending::Unfinished;
            }
            covered = stretch.through(index);
            break;
        }
    }
    classes.into_iter().for_each(|counts| draft.add_counts(counts));
    (draft, covered)
}

/// Versions write `test(Class)`, `Class.test` or `test` alone.
fn full_name(written: &str, suite: &str) -> String {
    match pattern!(r"^([^(]+)\(([^\s(),]+)\)$").captures(written) {
        Some(found) if &found[2] == suite || found[2].contains('.') && !found[1].contains('.') => {
            format!("{}.{}", &found[2], &found[1])
        }
        _ if without_parameters(written).contains('.') || suite.is_empty() => written.to_owned(),
        _ => format!("{suite}.{written}"),
    }
}
