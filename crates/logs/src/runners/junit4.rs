use std::ops::Range;

use super::{Runner, Stretch};
use crate::{
    Failure, Verdict,
    draft::{Counts, Draft, Ending, number, without_parameters},
    failure::block,
};

pub const RUNNER: Runner = Runner {
    header: Some(r"^JUnit version [0-9]"),
    signs: r"^([0-9]+\) \S+\([\w.$]+\)|Tests run: [0-9]+,  Failures: [0-9]+|OK \([0-9]+ tests?\))$",
    embeds: false,
    read,
};

fn read(stretch: Stretch) -> (Draft, Range<usize>) {
    let heading = pattern!(r"^[0-9]+\) (.+)\((\S+)\)$");
    let mut draft = Draft::new("junit4");
    // An ignored test shows only as an `I` in the line of progress.
    let mut ignored = 0;
    for (index, text) in stretch.onwards() {
        if pattern!(r"^[.EI]+$").is_match(text) {
            ignored += text.matches('I').count() as u32;
        } else if let Some(found) = heading.captures(text) {
            let report = block(stretch.lines, index, |line| {
                heading.is_match(&line.text) || line.text == "FAILURES!!!"
            });
            let name = format!("{}.{}", &found[2], &found[1]);
            draft.fail(&name, without_parameters(&found[1]), Verdict::Failed, Failure::of(report));
        } else if let Some(found) =
            pattern!(r"^(?:OK \(([0-9]+) tests?\)|Tests run: ([0-9]+), +Failures: ([0-9]+))$")
                .captures(text)
        {
            let count =
                |group| found.get(group).map_or(0, |digits: regex::Match| number(digits.as_str()));
            let total = count(1).max(count(2));
            draft.counts = Some(Counts::new(total.saturating_sub(count(3)), count(3), 0, ignored));
            draft.ending = Ending::Finished;
            return (draft, stretch.through(index));
        }
    }
    (draft, stretch.rest())
}
