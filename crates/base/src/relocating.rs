//! Where quoted lines stand in a file as it is now. A [`Seal`] finds them only as they were, and
//! so can vouch for a quote. An [`Excerpt`] finds what is left of them, to show the place.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use serde::{Deserialize, Serialize};

use crate::{ContentHash, Excerpt, ExcerptKind, Line};

/// A line that a file has more often than this, such as a bracket, tells nothing of the place.
const MOST_COPIES: usize = 20;
/// A shorter line could be in any function.
const TELLING_BYTES: usize = 14;

/// Stands for a run of lines, and holds none of their text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seal {
    pub path: String,
    pub first: u32,
    /// Their lengths rule out nearly every place before anything is hashed.
    lines: Vec<u16>,
    pub version: ContentHash,
    /// Of each line elsewhere in the file that has to be there still.
    beside: Vec<ContentHash>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Recheck {
    Unchanged,
    /// To begin at this line.
    Moved(u32),
    Changed,
}

impl Seal {
    pub fn of(path: &str, first: u32, lines: &[impl AsRef<str>], beside: &[&String]) -> Self {
        let lines = Vec::from_iter(lines.iter().map(|it| it.as_ref().trim_end()));
        Self {
            path: path.to_owned(),
            first,
            lines: lines.iter().map(|it| it.len() as u16).collect(),
            version: hash(&lines),
            beside: beside.iter().map(|it| hash(&[it.trim_end()])).collect(),
        }
    }

    pub fn last(&self) -> u32 {
        self.first + self.lines.len() as u32 - 1
    }

    /// Of several copies in `text`, the nearest counts.
    pub fn recheck(&self, text: &str) -> Recheck {
        let now = Vec::from_iter(text.lines().map(str::trim_end));
        if !self.beside.iter().all(|line| now.iter().any(|it| hash(&[it]) == *line)) {
            return Recheck::Changed;
        }
        let is_same = |lines: &[&str]| {
            lines.iter().map(|it| it.len() as u16).eq(self.lines.iter().copied())
                && hash(lines) == self.version
        };
        let places = (1..).zip(now.windows(self.lines.len().max(1))).filter(|(_, it)| is_same(it));
        match places.map(|(first, _)| first).min_by_key(|it: &u32| it.abs_diff(self.first)) {
            Some(first) if first == self.first => Recheck::Unchanged,
            Some(first) => Recheck::Moved(first),
            None => Recheck::Changed,
        }
    }
}

fn hash(lines: &[&str]) -> ContentHash {
    ContentHash::hashed("code", lines)
}

impl Excerpt {
    /// The first and last of its lines that are still together in `text`; of a diff, the added ones if any are.
    /// `None` where less than a quarter of its text is left.
    pub fn lines_in(&self, text: &str) -> Option<(u32, u32)> {
        let mut places = HashMap::<&str, Vec<u32>>::new();
        (1..).zip(text.lines()).for_each(|(at, it)| places.entry(it.trim()).or_default().push(at));
        let (mut by_shift, mut whole) = (BTreeMap::<i64, Vec<(u32, &Line)>>::new(), 0);
        for (number, line) in self.lines.iter().filter_map(|it| Some((it.new?, it))) {
            let text = line.text.trim();
            let found = places.get(text).map_or(&[][..], Vec::as_slice);
            if !text.is_empty() && found.len() <= MOST_COPIES {
                whole += text.len();
                for &at in found {
                    by_shift.entry(i64::from(at) - i64::from(number)).or_default().push((at, line));
                }
            }
        }
        let weight =
            |run: &[(u32, &Line)]| run.iter().map(|it| it.1.text.trim().len()).sum::<usize>();
        let (_, run) = by_shift.iter().max_by_key(|(shift, run)| (weight(run), -shift.abs()))?;
        let is_added = |line: &Line| self.kind == ExcerptKind::Diff && line.old.is_none();
        let has_added = run.iter().any(|it| is_added(it.1));
        let marked = || run.iter().filter(|it| !has_added || is_added(it.1)).map(|it| it.0);
        marked().min().zip(marked().max()).filter(|_| 4 * weight(run) >= whole)
    }

    /// Where [`Self::lines_in`] finds too little: the longest of its lines that `text` has just once.
    pub fn remnant_in(&self, text: &str) -> Option<u32> {
        let kept = self.lines.iter().filter(|it| it.new.is_some()).map(|it| it.text.trim());
        let kept: BTreeSet<_> = kept.filter(|it| it.len() >= TELLING_BYTES).collect();
        let mut places = BTreeMap::<&str, Vec<u32>>::new();
        for (at, line) in (1..).zip(text.lines().map(str::trim)).filter(|it| kept.contains(it.1)) {
            places.entry(line).or_default().push(at);
        }
        let single = places.into_iter().filter(|it| it.1.len() == 1);
        single.max_by_key(|it| it.0.len()).map(|it| it.1[0])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const TEXT: &str =
        "def fee(days):\n    if days <= GRACE:\n        return 0\n    return days * RATE\n";

    /// `TEXT` from line 5 on, with its second line added.
    fn diff() -> Excerpt {
        let line = |(at, text): (u32, &str)| Line {
            old: (at != 6).then_some(at),
            new: Some(at),
            text: text.to_owned(),
        };
        let lines = (5..).zip(TEXT.lines()).map(line).collect();
        Excerpt { event_id: "".into(), path: "fees.py".to_owned(), kind: ExcerptKind::Diff, lines }
    }

    #[test]
    fn sealed_lines_are_unchanged_moved_or_changed() {
        let (lines, rate) = (Vec::from_iter(TEXT.lines()), "RATE = 2".to_owned());
        let seal = Seal::of("fees.py", 5, &lines, &[&rate]);
        let after =
            |gap: usize, code: &str| seal.recheck(&format!("{rate}{}{code}", "\n".repeat(gap)));
        assert_eq!(after(4, &TEXT.replace('\n', "  \n")), Recheck::Unchanged);
        assert_eq!(after(2, &TEXT.repeat(4)), Recheck::Moved(3));
        assert_eq!(after(4, &TEXT.replace("<=", ">=")), Recheck::Changed);
        assert_eq!(seal.recheck(&format!("RATE = 3\n\n\n\n{TEXT}")), Recheck::Changed);
    }

    #[test]
    fn a_change_is_followed_as_its_file_moves_on() {
        assert_eq!(diff().lines_in(TEXT), Some((2, 2)));
        assert_eq!(
            diff().lines_in(&format!("{}{}", "\n".repeat(30), TEXT.replace("    ", "\t"))),
            Some((32, 32))
        );
        assert_eq!(diff().lines_in(&TEXT.replace("<=", "<")), Some((1, 4)));
        assert_eq!(diff().lines_in("def other():\n    return 0\n"), None);
        assert_eq!(diff().lines_in(""), None);
    }

    #[test]
    fn one_telling_line_still_shows_the_place() {
        let rewritten = "\n\ndef charge(days):\n    if days <= GRACE:\n        return 0\n";
        assert_eq!(diff().remnant_in(rewritten), Some(4));
        assert_eq!(diff().remnant_in(&rewritten.repeat(2)), None);
        assert_eq!(diff().remnant_in("def other():\n    return 0\n"), None);
    }

    #[test]
    fn of_two_copies_the_nearer_is_taken_and_a_plain_quote_is_marked_whole() {
        assert_eq!(diff().lines_in(&TEXT.repeat(3)), Some((6, 6)));
        assert_eq!(Excerpt { kind: ExcerptKind::Text, ..diff() }.lines_in(TEXT), Some((1, 4)));
    }
}
