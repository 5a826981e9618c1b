//! PHPUnit as Laravel's `artisan test` and Pest print it.

use std::{collections::VecDeque, ops::Range};

use super::{Runner, Stretch};
use crate::{
    Failure, Verdict,
    draft::{Counts, Draft, Ending, count_before},
    failure::block,
    line::Line,
};

pub const RUNNER: Runner = Runner {
    header: None,
    signs: r"^ +((PASS|FAIL|FAILED|WARN)  Tests\\\S+( > .*)?|Tests: +[0-9]+ [a-z].* \([0-9]+ assertions?\))$",
    embeds: false,
    read,
};

fn read(stretch: Stretch) -> (Draft, Range<usize>) {
    let heading = pattern!(r"^ +(?:FAILED |•) (\S+ > (.+?))(?:  +\w+)?$");
    let summary = pattern!(r"^ +Tests: +[0-9]+ [a-z]");
    let mut draft = Draft::new("phpunit");
    // Reports come in the order of the crosses, under names that are cut to fit.
    let (mut class, mut crossed) = ("", VecDeque::new());
    for (index, text) in stretch.onwards() {
        if let Some(found) = pattern!(r"^ +[A-Z]{4,5}  (\S{1,200})$").captures(text) {
            class = found.extract::<1>().1[0];
            draft.suite(class);
        } else if let Some(found) = pattern!(r"^ +([✓⨯-]) (.+?)(?: → .*)?(?: +[0-9.]+s)?$")
            .captures(text)
            .filter(|_| stretch.lines[index].indent() == 2)
        {
            let (name, title) = (format!("{class} > {}", &found[2]), found[2].to_owned());
            let verdict = match &found[1] {
                "✓" => Verdict::Passed,
                "⨯" => Verdict::Failed,
                _ if text.contains(" → ") => Verdict::Skipped,
                _ => continue,
            };
            draft.test(&name, &title, verdict);
            crossed.extend(verdict.is_bad().then_some((name, title)));
        } else if let Some(found) = heading.captures(text) {
            let (name, title) =
                crossed.pop_front().unwrap_or_else(|| (found[1].to_owned(), found[2].to_owned()));
            let ends = |line: &Line| heading.is_match(&line.text) || summary.is_match(&line.text);
            draft.fail(
                &name,
                &title,
                Verdict::Failed,
                Failure::of(block(stretch.lines, index, ends)),
            );
        } else if summary.is_match(text) {
            let is_timed = |line: &Line| pattern!(r"^ +(Duration|Time): ").is_match(&line.text);
            let has_time = stretch.lines.get(index + 1).is_some_and(is_timed);
            if text.ends_with(')') || has_time {
                conclude(text, &mut draft);
            }
            return (draft, stretch.through(index + usize::from(has_time)));
        }
    }
    (draft, stretch.rest())
}

fn conclude(summary: &str, draft: &mut Draft) {
    let count = |word| count_before(word, summary);
    // A test that passed with a remark is counted under the remark alone.
    let passed = ["passed", "deprecated", "warning", "notice", "risky"]
        .map(count)
        .into_iter()
        .fold(0, u32::saturating_add);
    draft.counts = Some(Counts::new(passed, count("failed"), 0, count("skipped")));
    if count("pending") == 0 || count("failed") > 0 {
        draft.ending = Ending::Finished;
    }
}
