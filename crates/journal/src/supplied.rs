//! Checks that left no log. The student supplies them, and nothing can verify them.

use learntrace_base::{CandidateId, SuppliedId};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Supplied {
    /// Such ids sort in the order of their times.
    pub id: SuppliedId,
    /// The question, episode or added moment that it shows. Without one, it stands under “Verification”.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub under: Option<CandidateId>,
    #[serde(flatten)]
    pub shown: Shown,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Shown {
    /// A screenshot, or a notebook's plot.
    Picture { picture: Picture, caption: String },
    /// What the student did by hand, and what they saw.
    Steps { did: String, saw: String },
    /// What a notebook or a program printed.
    Output { text: String, caption: String },
}

/// Drawn anew from the student's file, so it has none of that file's metadata.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Picture {
    /// In Base64.
    pub jpeg: String,
    pub width: u32,
    pub height: u32,
}

impl Shown {
    /// Whether it has all that it needs to show anything.
    pub fn is_filled(&self) -> bool {
        match self {
            Shown::Picture { .. } => true,
            Shown::Steps { did, saw } => !did.trim().is_empty() && !saw.trim().is_empty(),
            Shown::Output { text, .. } => !text.trim().is_empty(),
        }
    }
}

impl Supplied {
    pub fn texts(&self) -> Vec<&String> {
        match &self.shown {
            Shown::Picture { caption, .. } => vec![caption],
            Shown::Steps { did, saw } => vec![did, saw],
            Shown::Output { text, caption } => vec![text, caption],
        }
    }
}

impl Picture {
    /// The longer side, in pixels: enough to read a screenshot in print.
    pub const LONGEST: u32 = 1280;

    /// Whatever a stored or handed-in picture holds, this is a JPEG's address and no markup.
    pub fn address(&self) -> String {
        let is_digit = |it: &char| it.is_ascii_alphanumeric() || "+/=".contains(*it);
        "data:image/jpeg;base64,".chars().chain(self.jpeg.chars().filter(is_digit)).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_holds_no_markup() {
        let picture = Picture { jpeg: "/9j/\"><a b='c'>)".into(), width: 1, height: 1 };
        assert_eq!(picture.address(), "data:image/jpeg;base64,/9j/ab=c");
    }
}
