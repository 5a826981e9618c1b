//! A teacher's private note on one hand-in.

use learntrace_journal::joined;
use serde::{Deserialize, Serialize};

/// Begins `note/DESK/SEAT`. The demo's class has a desk of its own, which is never stored.
pub const NOTES: &str = "note/";

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Note {
    /// Their name and number, by which a note is found again when they hand in anew.
    pub student: String,
    pub text: String,
    pub is_read: bool,
    /// The teacher's own pairing. Empty for none at all.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub project: Option<String>,
}

impl Note {
    /// A damaged one is kept as its text.
    pub fn read(stored: &str) -> Self {
        serde_json::from_str(stored)
            .unwrap_or_else(|_| Self { text: stored.to_owned(), ..Self::default() })
    }

    pub fn to_json(&self) -> String {
        serde_json::json!(self).to_string()
    }

    /// Neither copy's words are lost.
    pub(crate) fn united(self, other: Self) -> Self {
        Self {
            text: joined(&self.text, &other.text),
            is_read: self.is_read || other.is_read,
            project: self.project.or(other.project),
            student: if self.student.is_empty() { other.student } else { self.student },
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::merge;

    #[test]
    fn merging_keeps_both_notes_and_either_read_mark() {
        let key = format!("{NOTES}own/1");
        let texts = |text: &str, is_read| {
            [(key.clone(), Note { text: text.into(), is_read, ..Note::default() }.to_json())].into()
        };
        let merged = merge(&texts("Ask why.", false), &texts("Good test.", true)).unwrap();
        let note = Note::read(&merged.written[&key]);
        assert!(note.is_read && note.text.contains("Ask why.") && note.text.contains("Good test."));
    }
}
