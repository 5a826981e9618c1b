//! Conversations as students bring them: pasted, saved as Markdown, or in an account's export.
//!
//! A turn holds only what was said on screen: no reasoning, tool call, memory or button. Nothing
//! is redacted or stored here, so the caller redacts titles and turns before it shows them.

mod cause;
mod code;
mod export;
mod fate;
mod file;
mod model;
mod rank;
mod reaction;
mod text;

pub use learntrace_sessions::Speaker;

pub use crate::{
    cause::ChatCause,
    code::CodeBlock,
    export::{list, open},
    fate::{CodeIndex, Fate, compare},
    file::{Found, read},
    model::*,
    rank::rank,
    reaction::{Reaction, reaction},
    text::of_text,
};

/// The phrases of a list that `|` separates. One string is far smaller than a table of them.
fn phrases(list: &'static str) -> impl Iterator<Item = &'static str> {
    list.split('|')
}

fn is_any(text: &str, list: &'static str) -> bool {
    phrases(list).any(|phrase| text == phrase)
}

fn starts_with_any(text: &str, list: &'static str) -> bool {
    phrases(list).any(|phrase| text.starts_with(phrase))
}

fn contains_any(text: &str, list: &'static str) -> bool {
    phrases(list).any(|phrase| text.contains(phrase))
}

fn is_chinese(letter: char) -> bool {
    ('\u{3400}'..='\u{9FFF}').contains(&letter)
}
