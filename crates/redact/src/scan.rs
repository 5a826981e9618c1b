//! What the rules share.

use std::sync::OnceLock;

use regex::{Captures, Match, Regex};

use crate::{Finding, Kind};

/// A regular expression that is compiled when first used.
pub struct Pattern {
    source: &'static str,
    compiled: OnceLock<Regex>,
}

impl Pattern {
    pub const fn new(source: &'static str) -> Self {
        Self { source, compiled: OnceLock::new() }
    }

    pub fn regex(&self) -> &Regex {
        self.compiled.get_or_init(|| Regex::new(self.source).expect("a valid pattern"))
    }

    pub fn is_in(&self, text: &str) -> bool {
        self.regex().is_match(text)
    }

    /// Allocates nothing when there is no match.
    pub fn all<'t>(&self, text: &'t str) -> impl Iterator<Item = Captures<'t>> {
        self.is_in(text).then(|| self.regex().captures_iter(text)).into_iter().flatten()
    }

    /// Records the last group of each match (or all of it) where `accept` agrees.
    pub fn collect(
        &self,
        text: &str,
        kind: Kind,
        found: &mut Vec<Finding>,
        accept: impl Fn(Match) -> bool,
    ) {
        let parts = self.all(text).filter_map(|groups| groups.iter().flatten().last());
        found.extend(
            parts.filter(|part| accept(*part)).map(|part| Finding { range: part.range(), kind }),
        );
    }
}

/// The first few hundred bytes of the line, so that looking ahead never takes quadratic time.
pub fn ahead(text: &str) -> &str {
    let near = &text[..text.floor_char_boundary(512)];
    near.split(['\n', '\r']).next().unwrap_or(near)
}

/// The last few dozen bytes, for the same reason.
pub fn behind(text: &str) -> &str {
    &text[text.floor_char_boundary(text.len().saturating_sub(64))..]
}

pub fn is_word(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_'
}

pub fn has_digit(text: &str) -> bool {
    text.bytes().any(|byte| byte.is_ascii_digit())
}

/// Whether `before` ends outside a Latin word, or in an escape such as `\n` or `%20`.
pub fn ends_at_boundary(before: &str) -> bool {
    match before.as_bytes() {
        [.., b'\\', b'n' | b'r' | b't'] | [.., b'%', _, _] | [] => true,
        [.., last] => !last.is_ascii_alphanumeric(),
    }
}
