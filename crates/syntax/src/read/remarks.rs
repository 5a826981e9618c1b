//! What a file's author says of it and of its definitions: the first sentence of each comment.

use learntrace_base::{
    notebook::{CellLine, is_notebook},
    shorten,
};
use learntrace_redact::redact;

use crate::{Digest, Outline, Rules, TokenKind};

const LONGEST: usize = 200;
/// A comment that begins further up is not followed to its start.
const MOST_LINES: usize = 200;
const NOT_PROSE: [&str; 12] = [
    "copyright",
    "spdx-",
    "licensed under",
    "all rights reserved",
    "eslint",
    "prettier-",
    "coding:",
    "coding=",
    "noqa",
    "pylint",
    "go:build",
    "created by",
];

pub fn read(digest: &mut Digest, text: &str, outline: &Outline) {
    // A notebook's prose and output are written like comments, and describe no code.
    let is_own = |line: &&str| !is_notebook(&digest.path) || CellLine::of(line) == CellLine::Code;
    let lines = Vec::from_iter(text.lines().map(|it| Some(it).filter(is_own).unwrap_or("").trim()));
    let Rules { comment_marks: marks, has_docstrings, .. } = *digest.rules();
    let mut has_code = vec![false; lines.len()];
    for token in &outline.tokens {
        let first = token.line as usize - 1;
        let spanned = has_code.iter_mut().skip(first).take(outline.text(token).lines().count());
        spanned.for_each(|it| *it = true);
    }
    let is_comment =
        |at: &usize| !has_code[*at] && marks.iter().any(|it| lines[*at].starts_with(it));
    let docstring = |at: usize| {
        let token =
            outline.tokens.get(at).filter(|it| has_docstrings && it.kind == TokenKind::Text)?;
        let text = outline.text(token).trim_start_matches(['r', 'u']).trim_matches(['"', '\'']);
        sentence(text.lines().map(str::trim))
    };
    let comment = |first: usize, end: usize| sentence(lines[first..end].iter().map(|it| bare(it)));

    for (symbol, definition) in digest.symbols.iter_mut().zip(&outline.definitions) {
        let before = (0..(symbol.first_line as usize).saturating_sub(1)).rev().take(MOST_LINES);
        let is_mark = |at: &usize| lines[*at].starts_with('@') || lines[*at].starts_with("#[");
        let above: Vec<_> = before.skip_while(is_mark).take_while(is_comment).collect();
        let above =
            above.last().zip(above.first()).filter(|(first, _)| !lines[**first].starts_with("//!"));
        symbol.remark = docstring(definition.header.end)
            .or_else(|| above.and_then(|(first, last)| comment(*first, last + 1)));
    }
    let first = lines
        .iter()
        .take_while(|it| it.is_empty() || it.starts_with("#!") || **it == "<?php")
        .count();
    let end = first + (first..lines.len()).take_while(is_comment).count();
    let opening = comment(first, end)
        .filter(|it| digest.symbols.first().is_none_or(|first| first.remark.as_ref() != Some(it)));
    digest.remark = docstring(0).or(opening);
}

/// A comment's line without its marks, or a ruler's.
fn bare(line: &str) -> &str {
    line.trim_start_matches(['/', '*', '#', '%', '\'', '!', '-', '=', '─'])
        .trim_end_matches(['/', '*', '-', '=', '─'])
        .trim()
}

fn sentence<'a>(lines: impl Iterator<Item = &'a str>) -> Option<String> {
    let untagged = |line: &'a str| {
        let line = line.strip_prefix("@brief").or(line.strip_prefix("<summary>")).unwrap_or(line);
        line.strip_suffix("</summary>").unwrap_or(line)
    };
    let lines = lines.map(untagged).skip_while(|it| it.is_empty());
    let paragraph =
        lines.take_while(|it| !it.is_empty() && !it.starts_with(['@', ':', '<'])).take(MOST_LINES);
    let paragraph = paragraph.collect::<Vec<_>>().join(" ");
    let text = redact(paragraph.trim());
    let ends = text.match_indices(['.', '。']).map(|(at, stop)| (at + stop.len(), stop));
    let is_end = |(end, stop): &(usize, &str)| {
        *stop == "。"
            || text[*end..].starts_with(' ')
                && !["e.g.", "i.e."].iter().any(|it| text[..*end].ends_with(it))
    };
    let first = &text[..ends.into_iter().find(is_end).map_or(text.len(), |(end, _)| end)];
    let lower = first.to_lowercase();
    let is_prose = first.contains(char::is_alphabetic)
        && !first.ends_with([';', '{', '}'])
        && !NOT_PROSE.iter().any(|it| lower.contains(it));
    is_prose.then(|| shorten(first, LONGEST))
}
