use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// Something to say, held as data: a message's name in the catalogues and its arguments.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
pub struct Phrase {
    pub code: String,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub details: BTreeMap<String, Detail>,
}

/// One argument of a message.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(untagged)]
pub enum Detail {
    Number(i64),
    Text(String),
    /// Shown joined by the language's own list separator.
    List(Vec<String>),
}

impl Phrase {
    /// The details that choose a wording. They hold nobody's text, and so are never masked.
    pub const SELECTORS: &str = "named idea fact also ask";

    pub fn new(code: &str) -> Self {
        Self { code: code.to_owned(), details: BTreeMap::new() }
    }

    /// From a variant of an enum marked `#[serde(tag = "code")]` whose fields are all `Detail`s.
    pub fn of(variant: impl Serialize) -> Self {
        #[derive(Deserialize)]
        struct Tagged {
            code: String,
            #[serde(flatten)]
            details: BTreeMap<String, Detail>,
        }
        let Tagged { code, details } = serde_json::to_value(variant)
            .and_then(serde_json::from_value)
            .expect("a phrase has a code, and whole numbers, texts or lists of text as fields");
        Self { code, details }
    }

    /// An attribute of its message, with the same arguments.
    pub fn attribute(&self, name: &str) -> Self {
        Self { code: format!("{}.{name}", self.code), ..self.clone() }
    }

    pub fn with(mut self, name: &str, detail: impl Into<Detail>) -> Self {
        self.details.insert(name.to_owned(), detail.into());
        self
    }
}

impl From<&str> for Detail {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl From<String> for Detail {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<Vec<String>> for Detail {
    fn from(items: Vec<String>) -> Self {
        Self::List(items)
    }
}

impl From<u64> for Detail {
    fn from(number: u64) -> Self {
        Self::Number(i64::try_from(number).unwrap_or(i64::MAX))
    }
}

impl From<usize> for Detail {
    fn from(number: usize) -> Self {
        (number as u64).into()
    }
}

impl From<u32> for Detail {
    fn from(number: u32) -> Self {
        Self::Number(number.into())
    }
}
