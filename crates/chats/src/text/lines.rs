//! Text as lines that know whether they are fenced code. Tagged reasoning and tool calls go here.

use std::ops::Range;

use super::labels::{Label, Style};
use crate::{
    Speaker,
    code::{Fence, bare_runs},
    is_any, starts_with_any,
};

/// Each search for an end that never comes reads the rest of the text.
const UNCLOSED_SEARCHES: usize = 8;

#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub text: &'a str,
    pub is_fenced: bool,
}

impl<'a> Line<'a> {
    pub fn plain(text: &'a str) -> Self {
        Self { text, is_fenced: false }
    }

    /// The trimmed text, and nothing inside a code block, where no word is a label or a button.
    pub fn prose(&self) -> &'a str {
        if self.is_fenced { "" } else { self.text.trim() }
    }

    pub fn is_blank(&self) -> bool {
        !self.is_fenced && self.text.trim().is_empty()
    }
}

/// A fence that is never closed hides nothing, or one slip would swallow every later turn.
pub fn scan(text: &str) -> Vec<Line<'_>> {
    let raw: Vec<_> = text.lines().collect();
    let (mut lines, mut at, mut unclosed, mut is_story) = (Vec::new(), 0, 0, false);
    while let Some(&line) = raw.get(at) {
        let label = Label::of(line);
        is_story |= label.as_ref().is_some_and(|label| label.style == Style::SpecStory);
        let said = label.map_or(line, |label| label.rest).trim();
        let may_search = unclosed < UNCLOSED_SEARCHES;
        if let Some(tag) = hidden_tag(said, is_story) {
            lines.push(Line::plain(line.trim_end().strip_suffix(said).unwrap_or("")));
            if let Some((length, after)) =
                may_search.then(|| tag_end(&raw[at..], tag, is_story)).flatten()
            {
                lines.push(Line::plain(after));
                at += length;
            } else {
                let is_student = |it: Label| it.speaker == Speaker::Student;
                let rest = raw[at + 1..].iter();
                at += 1 + rest.take_while(|it| !Label::of(it).is_some_and(is_student)).count();
                unclosed += 1;
            }
            continue;
        }
        at += 1;
        let fence = Fence::opened_by(said).filter(|_| may_search);
        let length = fence.as_ref().and_then(|fence| fence.length_of(&raw[at..]));
        unclosed += usize::from(fence.is_some() && length.is_none());
        // A stray fence must not make code of the reasoning that SpecStory wrote after it.
        let is_hidden = |line: &&str| starts_with_any(line, "<think><details>|<tool-use data-");
        let length =
            length.filter(|&length| !(is_story && raw[at..at + length].iter().any(is_hidden)));
        lines.push(Line { text: line, is_fenced: length.is_some() && said == line.trim() });
        if let Some(length) = length {
            lines.extend(raw[at..=at + length].iter().map(|text| Line { text, is_fenced: true }));
            at += length + 1;
        }
    }
    lines
}

/// SpecStory folds tool calls into `<details>`. Anywhere else that may be the student's HTML.
fn hidden_tag(line: &str, is_story: bool) -> Option<&str> {
    const INJECTED: &str = "command-|local-command-|task-notification|bash-std|ide_";
    let name = line.strip_prefix('<')?.split([' ', '>']).next()?;
    let is_hidden = is_any(name, "think|thinking|thought|tool-use|tool_call|system-reminder")
        || is_story && (name == "details" || starts_with_any(name, INJECTED));
    is_hidden.then_some(name)
}

/// How many lines the element takes, and what follows it on the last.
fn tag_end<'a>(lines: &[&'a str], tag: &str, is_story: bool) -> Option<(usize, &'a str)> {
    let (open, close) = (format!("<{tag}"), format!("</{tag}>"));
    let holds_files = is_any(tag, "tool-use|details");
    let mut depth = 0;
    for (at, line) in lines.iter().enumerate() {
        depth += usize::from(at == 0 || line.starts_with(&open));
        let Some((before, after)) = line.rsplit_once(&close) else { continue };
        // A file that a tool read may have the same tag. SpecStory's own stands apart.
        let is_own =
            after.trim().is_empty() && (!holds_files || before.is_empty() || line.starts_with('<'));
        depth -= usize::from(is_own || !is_story);
        if depth == 0 {
            return Some((at + 1, after.trim_start()));
        }
    }
    None
}

pub fn join(lines: &[Line]) -> String {
    texts(lines).join("\n")
}

fn texts<'a>(lines: &[Line<'a>]) -> Vec<&'a str> {
    lines.iter().map(|line| line.text).collect()
}

/// Blank lines part paragraphs, and every line is one in a text that has none. Code stays whole.
pub fn paragraphs(lines: &[Line]) -> Vec<Range<usize>> {
    let mut is_code: Vec<_> = lines.iter().map(|line| line.is_fenced).collect();
    for run in bare_runs(&texts(lines)) {
        is_code[run].fill(true);
    }
    let filled: Vec<_> =
        (0..lines.len()).filter(|&at| is_code[at] || !lines[at].is_blank()).collect();
    let has_gaps = filled.windows(2).any(|pair| pair[0] + 1 < pair[1]);
    let together = |a: &usize, b: &usize| a + 1 == *b && (has_gaps || is_code[*a] && is_code[*b]);
    filled.chunk_by(together).map(|run| run[0]..run[run.len() - 1] + 1).collect()
}
