//! Where the code is in a message: between fences, or bare, as a browser copies it.

use std::ops::Range;

use learntrace_base::among;

use crate::{Turn, is_chinese, starts_with_any};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct CodeBlock {
    /// The word after the opening fence, in lower case.
    pub language: Option<String>,
    /// Without the fences.
    pub text: String,
}

impl Turn {
    /// The fenced blocks. A turn with no fence lost them in copying, so it gives its runs of lines
    /// that are plainly code.
    pub fn code_blocks(&self) -> Vec<CodeBlock> {
        let lines: Vec<_> = self.text.lines().collect();
        let (mut blocks, mut at) = (Vec::new(), 0);
        while let Some(line) = lines.get(at) {
            at += 1;
            let Some(fence) = Fence::opened_by(line) else { continue };
            let length = fence.length_of(&lines[at..]).unwrap_or(lines.len() - at);
            let indent = &line[..line.len() - line.trim_start().len()];
            let inside = lines[at..at + length].iter();
            let inside: Vec<_> = inside.map(|it| it.strip_prefix(indent).unwrap_or(it)).collect();
            let language = fence.info.split([' ', ':', '{']).next().filter(|it| !it.is_empty());
            blocks.push(CodeBlock {
                language: language.map(str::to_ascii_lowercase),
                text: inside.join("\n"),
            });
            at += length + 1;
        }
        if blocks.is_empty() {
            for run in bare_runs(&lines) {
                blocks.push(CodeBlock { language: None, text: lines[run].join("\n") });
            }
        }
        blocks.retain(|block| !block.text.trim().is_empty());
        blocks
    }

    /// What it says before its first block of code and after its last.
    pub fn around_code(&self) -> String {
        let lines: Vec<_> = self.text.lines().collect();
        let is_fence = |line: &&str| Fence::opened_by(line).is_some();
        let fences = Vec::from_iter((0..lines.len()).filter(|at| is_fence(&lines[*at])));
        let bare = bare_runs(&lines);
        let code = match (&fences[..], bare.first().zip(bare.last())) {
            // An odd one was never closed.
            ([first, .., last], _) if fences.len() % 2 == 0 => *first..last + 1,
            ([first, ..], _) => *first..lines.len(),
            ([], Some((first, last))) => first.start..last.end,
            ([], None) => lines.len()..lines.len(),
        };
        let sides = [&lines[..code.start], &lines[code.end..]].map(|it| it.join("\n"));
        let sides = sides.iter().map(|it| it.trim()).filter(|it| !it.is_empty());
        Vec::from_iter(sides).join("\n…\n")
    }
}

pub struct Fence<'a> {
    marks: &'a str,
    info: &'a str,
}

impl<'a> Fence<'a> {
    /// At any indentation, since answers put code inside lists.
    pub fn opened_by(line: &'a str) -> Option<Self> {
        let line = line.trim();
        let mark = line.chars().next().filter(|mark| matches!(mark, '`' | '~'))?;
        let (marks, info) = line.split_at(line.len() - line.trim_start_matches(mark).len());
        (marks.len() >= 3 && !info.contains(['`', '~', '^']))
            .then(|| Self { marks, info: info.trim() })
    }

    /// How many of the lines that follow lie before the closing fence.
    pub fn length_of(&self, following: &[&str]) -> Option<usize> {
        let closes = |it: Fence| it.info.is_empty() && it.marks.starts_with(self.marks);
        following.iter().position(|line| Fence::opened_by(line).is_some_and(closes))
    }
}

/// Runs with at least two lines of code, and the comments, blank and indented lines among them.
pub fn bare_runs(lines: &[&str]) -> Vec<Range<usize>> {
    let is_comment = |line: &str| starts_with_any(line.trim_start(), "# |//|/*|*/|-- |<!--");
    let (mut runs, mut at) = (Vec::new(), 0);
    while at < lines.len() {
        let (start, mut end, mut statements) = (at, at, 0);
        while let Some(line) = lines.get(at) {
            let (is_blank, is_statement) = (line.trim().is_empty(), is_code(line));
            if is_statement || statements > 0 && !is_blank && line.starts_with([' ', '\t']) {
                statements += if is_statement || lines[at - 1].ends_with(':') { 1 } else { 0 };
                end = at + 1;
            } else if !(is_comment(line) || is_blank && statements > 0) {
                break;
            }
            at += 1;
        }
        if statements >= 2 {
            runs.push(start..end);
        }
        at = at.max(start + 1);
    }
    runs
}

/// Whether no one would write `line` as a sentence.
pub fn is_code(line: &str) -> bool {
    const BLOCKS: &str =
        "def class if elif else for while try except finally with async match case";
    const STATEMENTS: &str = "return import from const let var package using raise throw yield \
        assert pass break continue end fn func function pub use public private static await";
    const SQL: &str = "SELECT FROM WHERE INSERT UPDATE DELETE CREATE ALTER JOIN LEFT INNER GROUP \
        ORDER VALUES SET HAVING LIMIT";
    let line = [" # ", " // "].iter().fold(line.trim(), |line, mark| {
        line.split_once(mark).map_or(line, |(code, _)| code.trim_end())
    });
    let unquoted = line.split(['"', '\'', '`']).next().unwrap_or(line);
    let is_markup = line.starts_with('<') && line.ends_with('>');
    if is_markup || unquoted.contains(is_chinese) || line.ends_with(['.', '?', '。']) {
        return is_markup;
    }
    let is_name = |it: char| it.is_ascii_alphanumeric() || "_.$[]".contains(it);
    let (first, rest) = line.split_at(line.find(|it| !is_name(it)).unwrap_or(line.len()));
    let has_signs = rest.contains(['(', '=', '<', '>', '[', '{', '_', '.', '"', '\'']);
    let is_terse = has_signs || line.split_whitespace().nth(4).is_none();
    let assigns = starts_with_any(rest.trim_start(), "=|+=|-=|*=|/=|:=|<-");
    line.ends_with(['{', '}'])
        || line.ends_with(';') && is_terse
        || !line.is_empty() && line.chars().all(|it| ")]};,".contains(it))
        || starts_with_any(line, "#include|#define|#!/|<?php")
        || line.starts_with('@') && !unquoted.contains(' ')
        || !first.is_empty()
            && (assigns || rest.starts_with('(') && rest.ends_with([')', '(', ',']))
        || among(first, BLOCKS) && line.ends_with(':') && is_terse
        || among(first, STATEMENTS) && is_terse
        || among(first, SQL) && rest.starts_with(' ')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn advice_after_the_code_stays_with_what_came_before() {
        let around = |text: &str| Turn { speaker: None, text: text.to_owned() }.around_code();
        for code in ["```js\nrotate();\n```", "const next = rotate(token);\nsend(next);"] {
            assert_eq!(
                around(&format!("Rotate it:\n{code}\nThen keep it.")),
                "Rotate it:\n…\nThen keep it."
            );
        }
        assert_eq!(around("Rotate it:\n```js\nrotate();"), "Rotate it:");
    }
}
