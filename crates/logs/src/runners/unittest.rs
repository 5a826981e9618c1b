use std::ops::Range;

use super::{Runner, Stretch, jetbrains, pycharm};
use crate::{
    Failure, Verdict,
    draft::{Counts, Draft, Ending, number},
    failure::block,
    line::Line,
};

pub const RUNNER: Runner = Runner {
    header: Some("^Launching unittests with arguments "),
    signs: r"^(test\S* \([^\s()]+\.[^\s()]+\)( \.\.\..*)?|(ERROR|FAIL): \S*([Tt]est|setUp|tearDown)\S* \([^\s()]+\.[^\s()]+\).*|Ran [0-9]+ tests? in [0-9.]+s)$",
    embeds: false,
    read,
};

fn read(stretch: Stretch) -> (Draft, Range<usize>) {
    let (mut draft, mut covered) = read_own_output(stretch);
    if !stretch.lines[stretch.sign].text.starts_with("Launching ") {
        return (draft, covered);
    }
    let exit = jetbrains::exit(&stretch.lines[stretch.sign..]);
    let end = exit.map_or(stretch.lines.len(), |(index, _)| stretch.sign + index + 1);
    if draft.ending == Ending::Failed {
        covered.end = covered.end.max(end);
        if draft.tests().is_empty() {
            pycharm::unittest_failures(&stretch.lines[covered.clone()], &mut draft);
        }
    } else if draft.ending == Ending::Unfinished
        && stretch.lines[covered.clone()]
            .iter()
            .any(|line| line.text.ends_with(", in loadTestsFromName"))
    {
        (draft.ending, covered.end) = (Ending::DidNotRun, end);
    }
    (draft, covered)
}

fn read_own_output(stretch: Stretch) -> (Draft, Range<usize>) {
    let mut draft = Draft::new("unittest");
    let (mut running, mut ran) = (None, None);
    for (index, text) in stretch.onwards() {
        if let Some(found) = pattern!(r"^(ERROR|FAIL): (\S+) \(([^\s()]+)\)").captures(text) {
            let verdict = if &found[1] == "FAIL" { Verdict::Failed } else { Verdict::Error };
            let ends =
                |line: &Line| line.text.starts_with("=====") || line.text.starts_with("Ran ");
            let block = block(stretch.lines, index, ends);
            let failure = Failure::saying(exception(block), block);
            draft.fail(&full_name(&found[2], &found[3]), &found[2], verdict, failure);
            running = None;
        } else if let Some(found) =
            pattern!(r"^(\S+) \(([^\s()]+\.[^\s()]+)\)( \.\.\.|$)").captures(text)
        {
            running = Some((full_name(&found[1], &found[2]), found[1].to_owned()));
        } else if let Some(found) = pattern!(r"^Ran ([0-9]+) tests? in ").captures(text) {
            ran = Some(number(&found[1]));
        } else if let Some(total) = ran
            && pattern!(r"^(OK|FAILED|NO TESTS RAN)( \(|$)").is_match(text)
        {
            conclude(total, text, &mut draft);
            return (draft, stretch.through(index));
        }
        if let Some(found) =
            pattern!(r"(?:^|\.\.\. )(ok|FAIL|ERROR|skipped '.*'|expected failure)$").captures(text)
            && let Some((name, leaf)) = running.take()
        {
            match &found[1] {
                "ok" => draft.test(&name, &leaf, Verdict::Passed),
                "FAIL" => draft.test(&name, &leaf, Verdict::Failed),
                "ERROR" => draft.test(&name, &leaf, Verdict::Error),
                "expected failure" => continue,
                _ => draft.test(&name, &leaf, Verdict::Skipped),
            };
        }
    }
    (draft, stretch.rest())
}

fn conclude(total: u32, summary: &str, draft: &mut Draft) {
    let count = |name: &str| {
        let mut pairs = pattern!(r"([a-z][a-z ]*)=([0-9]+)").captures_iter(summary);
        pairs.find(|pair| &pair[1] == name).map_or(0, |pair| number(&pair[2]))
    };
    // The summary counts each failing subtest, and `total` does not.
    let of_tests = |name, verdict| {
        Some(draft.count(verdict)).filter(|named| *named > 0).unwrap_or(count(name))
    };
    let (failed, errors) =
        (of_tests("failures", Verdict::Failed), of_tests("errors", Verdict::Error));
    let total = total
        .saturating_sub(count("expected failures"))
        .saturating_sub(count("unexpected successes"));
    draft.counts = Some(Counts::of_total(total, failed, errors, count("skipped")));
    let unloaded =
        draft.tests().iter().filter(|test| test.name.contains("loader._FailedTest")).count();
    draft.ending = match summary.starts_with("FAILED") {
        true if unloaded > 0 && unloaded as u32 == total => Ending::DidNotRun,
        true => Ending::Failed,
        false => Ending::Finished,
    };
}

/// Before Python 3.11 the brackets hold the class alone.
fn full_name(method: &str, bracketed: &str) -> String {
    let is_whole = bracketed.ends_with(&format!(".{method}"));
    if is_whole { bracketed.to_owned() } else { format!("{bracketed}.{method}") }
}

/// The line that ends the last traceback.
fn exception(block: &[Line]) -> Option<&str> {
    let start = block.iter().rposition(|line| line.text.starts_with("Traceback ("))?;
    block[start + 1..].iter().find(|line| line.indent() == 0).map(|line| line.text.as_str())
}
