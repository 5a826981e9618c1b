//! A commit or a file that the student cites in an answer.

use learntrace_base::{CandidateId, ContentHash, EventId, Excerpt, ExcerptKind, Line, shorten};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

const LINE_CHARACTERS: usize = 240;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct OwnCitation {
    pub candidate: CandidateId,
    pub event: EventId,
    /// Empty for a whole commit.
    pub path: String,
    pub kind: ExcerptKind,
    /// Redacted, and empty where none were picked.
    pub lines: Vec<Line>,
}

impl OwnCitation {
    pub const MOST_LINES: usize = 40;

    /// Shows the lines of `whole` from `first` to `last`, as far as there is room. In a diff those
    /// are the newer version's numbers, and a removed line goes with the line that follows it.
    pub fn showing(self, whole: &Excerpt, (first, last): (u32, u32)) -> Self {
        let mut number = whole.lines.iter().rev().find_map(|it| it.new).unwrap_or(1);
        let is_picked = |line: &&Line| {
            number = line.new.unwrap_or(number);
            (first..=last).contains(&number)
        };
        let picked = Vec::from_iter(whole.lines.iter().rev().filter(is_picked));
        let cut = |line: &Line| Line { text: shorten(&line.text, LINE_CHARACTERS), ..*line };
        let lines = picked.into_iter().rev().take(Self::MOST_LINES).map(cut).collect();
        Self { path: whole.path.clone(), kind: whole.kind, lines, ..self }
    }

    pub fn excerpt(&self) -> Excerpt {
        let Self { event, path, kind, lines, .. } = self.clone();
        Excerpt { event_id: event, path, kind, lines }
    }

    /// The same for two that show the same lines of one event.
    pub fn mark(&self) -> ContentHash {
        ContentHash::hashed("cited", [serde_json::json!([self.event, self.lines]).to_string()])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn picked(lines: Vec<Line>, range: (u32, u32)) -> Vec<String> {
        let (event, path, kind) = (EventId::from("e"), "a.py".to_owned(), ExcerptKind::Diff);
        let whole = Excerpt { event_id: event.clone(), path: path.clone(), kind, lines };
        let cited = OwnCitation { candidate: "c".into(), event, path, kind, lines: Vec::new() };
        cited.showing(&whole, range).lines.into_iter().map(|it| it.text).collect()
    }

    #[test]
    fn a_removed_line_goes_with_what_replaced_it() {
        let line = |old, new, text: &str| Line { old, new, text: text.into() };
        let diff = vec![
            line(Some(1), Some(1), "a"),
            line(Some(2), None, "old"),
            line(None, Some(2), "new"),
            line(Some(3), Some(3), "b"),
            line(Some(4), None, "end"),
        ];
        assert_eq!(picked(diff.clone(), (1, 1)), ["a"]);
        assert_eq!(picked(diff.clone(), (2, 2)), ["old", "new"]);
        assert_eq!(picked(diff, (3, 9)), ["b", "end"]);
    }

    #[test]
    fn a_long_range_keeps_its_start() {
        let text = String::from_iter((1..100).map(|it| format!("{it}\n")));
        let lines = picked(Line::number(&text).collect(), (10, 90));
        assert_eq!((lines.len(), &*lines[0]), (OwnCitation::MOST_LINES, "10"));
    }
}
