//! Small ways of putting data into words.

use learntrace_base::Phrase;
use learntrace_words::{Language, Span, Words, plain};
use serde::Serialize;

/// The message for an enum's variant: `prefix`, a dash, and its serialised name with dashes.
pub(crate) fn key(prefix: &str, variant: impl Serialize) -> String {
    let name = serde_json::to_value(variant).unwrap_or_default();
    format!("{prefix}-{}", name.as_str().unwrap_or_default().replace('_', "-"))
}

pub(crate) fn text(words: &Words, phrase: &Phrase) -> String {
    plain(&words.say(phrase))
}

/// `spans`, then `aside` in the language's own brackets.
pub(crate) fn with_aside(words: &Words, mut spans: Vec<Span>, aside: &str) -> Vec<Span> {
    if !aside.is_empty() {
        spans.extend(words.say(&Phrase::new("record-aside").with("text", "").with("aside", aside)));
    }
    spans
}

/// `label` and the language's own colon.
pub(crate) fn lead_in(words: &Words, label: &str) -> String {
    text(words, &Phrase::new("record-labelled").with("label", label).with("value", ""))
}

/// What stands between two sentences.
pub(crate) fn sentence_gap(language: Language) -> &'static str {
    match language {
        Language::En => " ",
        Language::Zh => "",
    }
}
