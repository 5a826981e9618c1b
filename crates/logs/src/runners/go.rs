use std::ops::Range;

use super::{Runner, Stretch};
use crate::{
    Failure, Verdict,
    draft::{Counts, Draft, Ending},
    failure::block,
    line::Line,
};

pub const RUNNER: Runner = Runner {
    header: None,
    signs: r"^(=== RUN   \S|--- (PASS|FAIL|SKIP): \S+ \([0-9.]+s\)$|(ok|FAIL|\?)\s+\S+\s+([0-9]+\.[0-9]{3}s|\(cached\)|\[(no test files|build failed|setup failed)\]))",
    embeds: false,
    read,
};

fn read(stretch: Stretch) -> (Draft, Range<usize>) {
    let package = pattern!(r"^(ok|FAIL|\?)\s+(\S+)\s+([0-9.]+s|\(cached\)|\[.*\])");
    let mut draft = Draft::new("go-test");
    let mut covered = stretch.rest();
    // The lines that the packages so far cover, and what those packages came to.
    let (mut end, mut ran, mut unbuilt, mut has_failed) = (stretch.sign, 0, Vec::new(), false);
    for (index, text) in stretch.onwards() {
        let Some(found) = package.captures(text) else {
            // A bare `FAIL` straight after a package closes the run, unless it is the next package's.
            let is_own = |next: &Line| next.text.starts_with("FAIL\t") && !next.text.ends_with(']');
            if text == "FAIL" && index == end && !stretch.lines.get(index + 1).is_some_and(is_own) {
                covered.end = end;
                break;
            }
            continue;
        };
        if !draft.suite(&found[2]) {
            covered.end = end;
            break;
        }
        end = index + 1;
        has_failed |= &found[1] == "FAIL";
        unbuilt.extend(text.ends_with(" failed]").then(|| found[2].to_owned()));
        ran += u32::from(!text.ends_with(']'));
    }
    let lines = &stretch.lines[covered.clone()];
    tests(lines, &mut draft);
    // Where nothing ran there is nothing to count, as when Cargo cannot compile.
    if ran > 0 {
        unbuilt.iter().for_each(|name| _ = draft.test(name, name, Verdict::Error));
    }
    if ran > 0 && !lines.iter().any(|line| line.text.starts_with("=== RUN")) {
        // Without `-v`, only failures are named.
        let (failed, errors) = (draft.count(Verdict::Failed), draft.count(Verdict::Error));
        draft.counts = Some(Counts { passed: None, failed, errors, skipped: None });
    }
    let goes_on = |line: &Line| pattern!("^ *(===|---) ").is_match(&line.text);
    let is_stopped = lines.iter().any(|line| line.text.ends_with("signal: interrupt"));
    draft.ending = match has_failed {
        _ if is_stopped
            || end == stretch.sign
            || stretch.lines[end..covered.end].iter().any(goes_on) =>
        {
            Ending::Unfinished
        }
        true if ran == 0 => Ending::DidNotRun,
        true => Ending::Failed,
        false => Ending::Finished,
    };
    if draft.ending != Ending::Unfinished {
        covered.end = end;
    }
    (draft, covered)
}

fn tests(lines: &[Line], draft: &mut Draft) {
    let result = pattern!(r"^ *--- (PASS|FAIL|SKIP): (\S+) \(");
    let results = || {
        lines
            .iter()
            .enumerate()
            .filter_map(|(index, line)| Some((index, result.captures(&line.text)?.extract().1)))
    };
    let parents: std::collections::HashSet<_> = results()
        .filter_map(|(_, [word, name])| Some((name.rsplit_once('/')?.0, word == "FAIL")))
        .collect();
    let started = |(index, line): (usize, &'_ Line)| {
        Some((line.text.strip_prefix("=== RUN")?.trim().to_owned(), index))
    };
    let starts: std::collections::HashMap<_, _> =
        lines.iter().enumerate().filter_map(started).collect();
    for (index, [word, name]) in results() {
        let leaf = name.split('/').next().unwrap_or(name);
        // A parent repeats its subtests' verdict, unless it failed on its own.
        let is_parent =
            parents.contains(&(name, true)) || word != "FAIL" && parents.contains(&(name, false));
        match word {
            _ if is_parent => {}
            "PASS" => _ = draft.test(name, leaf, Verdict::Passed),
            "SKIP" => _ = draft.test(name, leaf, Verdict::Skipped),
            _ => {
                // With `-v`, a test's messages follow its start instead of its verdict.
                let output = |start| {
                    block(lines, start, |line| {
                        pattern!("^( *(===|---) |FAIL)").is_match(&line.text)
                    })
                };
                let report =
                    starts.get(name).map(|&start| output(start)).filter(|report| report.len() > 1);
                let report = report.unwrap_or_else(|| output(index));
                let first = report.get(1).map(|line| line.text.as_str());
                let message = first.map(|text| {
                    text.split_once(".go:")
                        .and_then(|(_, rest)| rest.split_once(' '))
                        .map_or(text, |(_, said)| said)
                });
                draft.fail(name, leaf, Verdict::Failed, Failure::saying(message, report));
            }
        }
    }
}
