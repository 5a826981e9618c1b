//! Cuts the piece of a line that a question quotes.

use learntrace_base::among;
use learntrace_reading::Snippet;
use learntrace_syntax::{Outline, TokenKind};

use crate::{
    terms::words,
    units::{Unit, rows::is_query},
};

const MOST_CHARACTERS: usize = 72;
const JOINTS: &str = ". :: -> ?. $";

/// The call, annotation or query on this line that has the first of `cue`'s words in it.
pub fn call_with(cue: &str, unit: &Unit, line: u32) -> Option<String> {
    let row = unit.row(line)?.code;
    let (first, last) = (cue.split_whitespace().next()?, cue.split_whitespace().next_back()?);
    let has = |text: &str, word: &str| words(text).iter().any(|it| it.starts_with(word));
    if let Some(query) = row.of_kind(TokenKind::Text).find(|it| is_query(it) && has(it, first)) {
        return Some(clause(query, first));
    }
    let texts = Vec::from_iter(row.words());
    let is_name = |at: usize| row.tokens[at].kind == TokenKind::Name;
    let is_chain = |at: usize| is_name(at) || among(texts[at], JOINTS);
    let mut starts = (0..texts.len()).filter(|at| is_name(*at) && has(texts[*at], first));
    let (start, end) = starts.find_map(|start| {
        let mut chain = (start..texts.len().min(start + 6)).take_while(|at| is_chain(*at));
        Some((start, chain.find(|at| has(texts[*at], last))?))
    })?;
    call_around(row, start, end)
}

/// The call of `name` on this line.
pub fn call_of(name: &str, unit: &Unit, line: u32) -> Option<String> {
    let row = unit.row(line)?.code;
    let at = row.words().position(|it| it == name)?;
    call_around(row, at, at)
}

/// From its receiver to its closing bracket, or with `…` for arguments that are too long.
fn call_around(row: Snippet, start: usize, end: usize) -> Option<String> {
    let outline: &Outline = row.outline;
    let offset = outline.tokens.partition_point(|it| it.line < row.lines().0);
    let (mut start, mut end) = (offset + start, offset + end);
    let text = |at: usize| outline.tokens.get(at).map_or("", |it| outline.text(it));
    let is_joint = |at: usize| among(text(at), JOINTS);
    let is_name =
        |at: usize| text(at).starts_with(|it: char| it.is_alphabetic() || "_$".contains(it));
    while start >= offset + 2 && is_joint(start - 1) && is_name(start - 2) {
        start -= 2;
    }
    while is_joint(end + 1) && is_name(end + 2) {
        end += 2;
    }
    start -= usize::from(start > offset && among(text(start - 1), "new @"));
    let quote = |end: usize| outline.quote(outline.slice(start..end + 1));
    if text(end + 1) != "(" {
        return (text(start) == "@").then(|| quote(end));
    }
    let mut depth = 0;
    let close = (end + 1..end + 40).find(|at| {
        depth += i32::from(text(*at) == "(") - i32::from(text(*at) == ")");
        depth == 0
    });
    let whole = close.map(quote).filter(|it| it.chars().count() <= MOST_CHARACTERS);
    Some(whole.unwrap_or_else(|| format!("{}(…)", quote(end))))
}

/// A query from the keyword on.
fn clause(query: &str, keyword: &str) -> String {
    let words = query.trim_matches(['"', '\'', '`']).split_whitespace();
    let from = words.skip_while(|it| !it.to_lowercase().contains(keyword));
    learntrace_base::shorten(&Vec::from_iter(from.take(7)).join(" "), MOST_CHARACTERS)
}
