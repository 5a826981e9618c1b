//! pytest with the pytest-sugar plugin, which replaces its progress lines and its summary.

use std::ops::Range;

use super::{Runner, Stretch, pytest};
use crate::{
    Verdict,
    draft::{Counts, Draft, Ending, count_before},
    failure::block,
    line::Line,
};

pub const RUNNER: Runner = Runner {
    header: Some(r"^Test session starts \(platform: "),
    signs: r"^( \S+\.py\S* .* [0-9]+% [█-▏].*|―+ .+ ―+|Results \([0-9.]+s.*\):)$",
    embeds: false,
    read,
};

fn read(stretch: Stretch) -> (Draft, Range<usize>) {
    let is_tally = |line: &Line| pattern!(r"^ {2,}([0-9]+ [a-z]+$|- )").is_match(&line.text);
    let results = stretch.onwards().find(|(_, text)| text.starts_with("Results ("));
    let tallies =
        results.map(|(index, _)| (index, block(stretch.lines, index, |line| !is_tally(line))));
    let covered =
        tallies.map_or(stretch.rest(), |(index, lines)| stretch.through(index + lines.len() - 1));
    let lines = &stretch.lines[covered.clone()];

    let mut draft = Draft::new("pytest");
    let progress = pattern!(r"^ (\S+?\.py)(?:::(.+?))? ([✓⨯sxXR]+) +[0-9]+% ");
    let mut shows_failure = false;
    for found in lines.iter().filter_map(|line| progress.captures(&line.text)) {
        draft.suite(&found[1]);
        shows_failure |= found[3].contains('⨯');
        if let Some(title) = found.get(2).filter(|_| &found[3] == "✓") {
            let id = format!("{}::{}", &found[1], pytest::with_colons(title.as_str()));
            pytest::enter(&id, "PASSED", &mut draft);
        }
    }
    pytest::verdicts(lines, &mut draft);
    pytest::failures(lines, &mut draft);
    if let Some((_, tallies)) = tallies {
        let tallies =
            tallies.iter().map(|line| line.text.trim()).filter(|text| !text.starts_with('-'));
        let summary = tallies.skip(1).collect::<Vec<_>>().join(", ");
        let count = |word| count_before(word, &summary);
        let errors = count("error").max(draft.count(Verdict::Error));
        draft.counts =
            Some(Counts::new(count("passed"), count("failed"), errors, count("skipped")));
        // Passes are tallied first, so a log cut just after them lacks only the failures.
        let is_cut = (shows_failure || draft.count(Verdict::Failed) > 0)
            && count("failed") == 0
            && errors == 0;
        draft.ending = if is_cut { Ending::Unfinished } else { pytest::ending(lines) };
    }
    (draft, covered)
}
