use std::ops::Range;

use super::{Runner, Stretch};
use crate::{
    Failure, Verdict,
    draft::{Counts, Draft, Ending, number},
    failure::block,
    line::Line,
};

pub const RUNNER: Runner = Runner {
    header: Some(r"^PHPUnit [0-9]\S* .*by Sebastian Bergmann"),
    signs: r"^(OK \([0-9]+ tests?, [0-9]+ assertions?\)|Tests: [0-9]+, Assertions: [0-9].*\.|[0-9]+\) [\w\\]+Test::\w+( with data .*)?)$",
    embeds: false,
    read,
};

fn read(stretch: Stretch) -> (Draft, Range<usize>) {
    let summary = pattern!(
        r"^(OK \([0-9]+ tests?, [0-9]+ assertions?\)|Tests: [0-9]+, Assertions: [0-9].*\.|No tests executed!)$"
    );
    let last = stretch.onwards().find(|(_, text)| summary.is_match(text));
    let mut covered = last.map_or(stretch.rest(), |(index, _)| stretch.through(index));
    // Without the header, a run begins at the heading above its first report.
    if covered.start > 0 && stretch.lines[covered.start - 1].text.starts_with("There w") {
        covered.start -= 1;
    }
    let lines = &stretch.lines[covered.clone()];

    let mut draft = Draft::new("phpunit");
    reports(lines, &mut draft);
    if draft.tests().is_empty() {
        testdox(lines, &mut draft);
    }
    if let Some((_, text)) = last {
        let says = |verdict: &str| lines.iter().any(|line| line.text == verdict);
        let count = |name: &str| {
            let mut pairs =
                pattern!(r"([A-Z][A-Za-z ]*): ([0-9]+)|^(OK) \(([0-9]+)").captures_iter(text);
            pairs
                .find_map(|pair| Some(pair.extract().1).filter(|[key, _]| *key == name))
                .map_or(0, |[_, digits]| number(digits))
        };
        // Before version 10 a warning, such as that a class has no tests, was itself a test.
        let warnings = if says("WARNINGS!") { count("Warnings") } else { 0 };
        let total = count("Tests")
            .max(count("OK"))
            .saturating_sub(count("Incomplete"))
            .saturating_sub(warnings);
        draft.counts =
            Some(Counts::of_total(total, count("Failures"), count("Errors"), count("Skipped")));
        draft.ending =
            if says("FAILURES!") || says("ERRORS!") { Ending::Failed } else { Ending::Finished };
    }
    (draft, covered)
}

/// Numbered reports, in sections. Those of risky or skipped tests and of warnings are no failures.
fn reports(lines: &[Line], draft: &mut Draft) {
    let section = pattern!(r"^(?:There (?:was|were) [0-9]+|[0-9]+ tests? triggered) (.+?)s?:$");
    let heading = pattern!(
        r"^[0-9]+\) ([\w\\]+(?:::(\w+)(?: with data set (?:#[0-9]+|.+?\x22)|[#@]\S+)?)?)(?: |$)"
    );
    let mut verdict = None;
    for (index, line) in lines.iter().enumerate() {
        if let Some(found) = section.captures(&line.text) {
            verdict = match &found[1] {
                "failure" => Some(Verdict::Failed),
                "error" | "PHPUnit error" => Some(Verdict::Error),
                _ => None,
            };
        } else if let Some((found, verdict)) = heading.captures(&line.text).zip(verdict) {
            let ends = |line: &Line| {
                heading.is_match(&line.text)
                    || pattern!("^(--|FAILURES!|ERRORS!)$").is_match(&line.text)
            };
            let leaf = found.get(2).map_or(&found[1], |method| method.as_str());
            draft.fail(&found[1], leaf, verdict, Failure::of(block(lines, index, ends)));
        }
    }
}

/// `--testdox` writes each test's name as a sentence, under that of its class.
fn testdox(lines: &[Line], draft: &mut Draft) {
    let result = pattern!(r"^ ([✔✘↩]) (.+?)(?: +\[?[0-9.]+ ms\]?)?$");
    let mut class = "";
    for (index, line) in lines.iter().enumerate() {
        let Some(found) = result.captures(&line.text) else {
            if line.indent() == 0 {
                class = line.text.split(" (").next().filter(|name| name.len() <= 200).unwrap_or("");
            }
            continue;
        };
        let (name, title) = (format!("{class} > {}", &found[2]), &found[2]);
        match &found[1] {
            "✔" => _ = draft.test(&name, title, Verdict::Passed),
            "↩" => _ = draft.test(&name, title, Verdict::Skipped),
            _ => {
                let report = block(lines, index, |line| line.indent() < 3);
                let texts = || {
                    report[1..]
                        .iter()
                        .map(|line| line.text.trim_start_matches([' ', '│', '┐', '├', '╵', '┴']))
                };
                let last = report[report.len() - 1].number;
                let failure =
                    Failure::new(texts().find(|text| !text.is_empty()), texts(), line.number, last);
                draft.fail(&name, title, Verdict::Failed, failure);
            }
        }
    }
}
