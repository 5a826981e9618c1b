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
        let names = sentence.split(|it: char| !it.is_ascii_alphanumeric() && it != '_');
        let is_here = |name: &&str| self.lines.iter().any(|it| crate::has_word(&it.text, name));
        names.filter(|it| it.len() > 3).filter(is_here).count()
    }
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
