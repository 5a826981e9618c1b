use learntrace_base::Time;
use learntrace_journal::Change;
use serde::{Deserialize, Serialize};

use crate::Unusable;

/// What is being typed. Each keystroke overwrites it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Draft {
    format: u32,
    pub text: String,
    /// How it enters the journal, and when it was typed. A moment has none until it is added.
    pub change: Option<(Change, Time)>,
}

impl Draft {
    const FORMAT: u32 = 1;

    pub fn new(text: String, change: Option<(Change, Time)>) -> Self {
        Self { format: Self::FORMAT, text, change }
    }

    /// Never fails: of a damaged or newer draft the student gets whatever words are left.
    pub fn read(stored: &str) -> Self {
        #[derive(Deserialize)]
        struct Words {
            text: String,
        }
        crate::parse(stored, Self::FORMAT).unwrap_or_else(|_: Unusable| {
            let words = serde_json::from_str(stored).map(|words: Words| words.text);
            Self::new(words.unwrap_or_else(|_| stored.to_owned()), None)
        })
    }

    pub fn to_json(&self) -> String {
        serde_json::json!(self).to_string()
    }
}
