//! What the rules share.

use std::{ops::Range, sync::OnceLock};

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

    /// Where the first match ends.
    pub fn end(&self, text: &str) -> Option<usize> {
        self.regex().find(text).map(|found| found.end())
    }

    /// Allocates nothing when there is no match.
    pub fn all<'t>(&self, text: &'t str) -> impl Iterator<Item = Captures<'t>> {
        self.is_in(text).then(|| self.regex().captures_iter(text)).into_iter().flatten()
    }

    /// Records the last group of each match (or all of it) where `accept` agrees. The pattern
    /// must not match an empty text.
    pub fn collect(
        &self,
        text: &str,
        kind: Kind,
        found: &mut Vec<Finding>,
        accept: impl Fn(Match) -> bool,
    ) {
        self.collect_in(text, std::slice::from_ref(&(0..text.len())), kind, found, accept);
    }

    /// As [`Self::collect`], of the matches that lie within one of the `spans`.
    pub fn collect_in(
        &self,
        text: &str,
        spans: &[Range<usize>],
        kind: Kind,
        found: &mut Vec<Finding>,
        accept: impl Fn(Match) -> bool,
    ) {
        for span in spans {
            let (text, mut start) = (&text[..span.end], span.start);
            while self.regex().is_match_at(text, start)
                && let Some(groups) = self.regex().captures_at(text, start)
            {
                let part = groups.iter().flatten().last().filter(|part| accept(*part));
                found.extend(part.map(|part| Finding { range: part.range(), kind }));
                start = groups.get_match().end();
            }
        }
    }
}

/// The lines that have at least `least` of some bytes. Counting those is many times quicker than a
/// pattern that begins with no fixed text.
pub fn lines_with(text: &str, least: usize, is_one: impl Fn(u8) -> bool) -> Vec<Range<usize>> {
    let (mut lines, mut start, mut count) = (Vec::new(), 0, 0);
    for (at, byte) in text.bytes().enumerate() {
        count += usize::from(is_one(byte));
        if byte == b'\n' {
            if count >= least {
                lines.push(start..at);
            }
            (start, count) = (at + 1, 0);
        }
    }
    lines.extend((count >= least).then_some(start..text.len()));
    lines
}

/// The first few hundred bytes of the line, so that looking ahead never takes quadratic time.
pub fn ahead(text: &str) -> &str {
    let near = &text[..text.floor_char_boundary(512)];
    let line = near.split_once('\n').map_or(near, |(line, _)| line);
    line.split_once('\r').map_or(line, |(line, _)| line)
}

/// The last few dozen bytes, for the same reason.
pub fn behind(text: &str) -> &str {
    last_bytes(text, 64)
}

/// The last few lines, where a heading or the start of a list may be.
pub fn above(text: &str) -> &str {
    last_bytes(text, 320)
}

/// As much of the last line as [`above`] holds.
pub fn line_behind(text: &str) -> &str {
    above(text).rsplit(['\n', '\r']).next().unwrap_or_default()
}

fn last_bytes(text: &str, count: usize) -> &str {
    &text[text.floor_char_boundary(text.len().saturating_sub(count))..]
}

/// Where `part`, which was cut from `text`, lies in it.
pub fn place(text: &str, part: &str) -> Range<usize> {
    let start = part.as_ptr().addr() - text.as_ptr().addr();
    start..start + part.len()
}

/// Records `part`, which was cut from `text`.
pub fn record(text: &str, part: &str, kind: Kind, found: &mut Vec<Finding>) {
    found.push(Finding { range: place(text, part), kind });
}

pub fn is_han(c: char) -> bool {
    ('一'..='鿿').contains(&c)
}

pub fn digits(text: &str) -> usize {
    text.bytes().filter(u8::is_ascii_digit).count()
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
