use std::cmp::Reverse;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::EventId;

/// Redacted lines of a project file, frozen so that they can be shown without the folder.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Excerpt {
    /// The event that these lines belong to.
    pub event_id: EventId,
    pub path: String,
    pub kind: ExcerptKind,
    pub lines: Vec<Line>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum ExcerptKind {
    Diff,
    /// Lines of one version, numbered by `Line::new`.
    Text,
}

/// One line, without its line ending. In a diff, a removed line has only `old` and an added one
/// only `new`. Numbers count from 1, and a jump in them is a gap.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Line {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub old: Option<u32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub new: Option<u32>,
    pub text: String,
}

impl Excerpt {
    /// Lines of today's code, which belong to no event.
    pub fn of_code(path: &str, lines: Vec<Line>) -> Self {
        Self { event_id: "".into(), path: path.to_owned(), kind: ExcerptKind::Text, lines }
    }

    /// How many of the longer names in `sentence` its lines have.
    pub fn names_from(&self, sentence: &str) -> usize {
        names_in(&self.lines, sentence)
    }

    /// The run of `count` lines with text that has most of the names in `sentence`. Among equals, it
    /// is the one that begins nearest above line `near`. Blank lines within it stay.
    pub fn passage(&self, count: usize, sentence: &str, near: u32) -> Self {
        let lines = self.lines.iter().enumerate();
        let filled = Vec::from_iter(lines.filter(|it| !it.1.text.trim().is_empty()).map(|it| it.0));
        let marked = filled.iter().position(|it| self.lines[*it].new >= Some(near)).unwrap_or(0);
        let runs = filled.windows(count.min(filled.len()).max(1));
        let runs = runs.map(|run| &self.lines[run[0]..=run[run.len() - 1]]).enumerate();
        let best = runs.min_by_key(|(at, run)| {
            (Reverse(names_in(run, sentence)), at.abs_diff(marked.saturating_sub(count / 3)))
        });
        let lines = best.map(|it| it.1.to_vec()).unwrap_or_default();
        Self { lines, event_id: self.event_id.clone(), path: self.path.clone(), kind: self.kind }
    }
}

fn names_in(lines: &[Line], sentence: &str) -> usize {
    let names = sentence.split(|it: char| !it.is_ascii_alphanumeric() && it != '_');
    let is_here = |name: &&str| lines.iter().any(|it| crate::has_word(&it.text, name));
    crate::set_of(names.filter(|it| it.len() > 3)).into_iter().filter(is_here).count()
}

impl Line {
    /// Every line of `text`, numbered from 1.
    pub fn number(text: &str) -> impl Iterator<Item = Self> {
        (1..).zip(text.lines()).map(|(number, text)| Self {
            old: None,
            new: Some(number),
            text: text.to_owned(),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lending() -> Excerpt {
        let text = "def lend(book):\n  log()\n  wait()\n  ask()\n  if stock < wanted:\n\n    refuse()\n  end()";
        Excerpt::of_code("a.py", Line::number(text).collect())
    }

    #[test]
    fn only_whole_and_longer_names_count_and_each_once() {
        let counts = ["lend, lend and log", "lending stocks", "`stock < wanted`", ""];
        assert_eq!(counts.map(|it| lending().names_from(it)), [1, 0, 2, 0]);
    }

    #[test]
    fn a_passage_has_what_is_spoken_of_or_else_the_marked_line() {
        let numbers = |count, sentence, near| {
            Vec::from_iter(
                lending().passage(count, sentence, near).lines.iter().flat_map(|it| it.new),
            )
        };
        assert_eq!(numbers(2, "lend would refuse if stock is low", 1), [5, 6, 7]);
        assert_eq!(numbers(3, "", 3), [2, 3, 4]);
        assert_eq!(numbers(20, "", 0).len(), 8);
        assert_eq!(Excerpt::of_code("a.py", Vec::new()).passage(3, "lend", 1).lines, []);
    }
}
