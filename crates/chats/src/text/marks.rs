//! Text with no labels, split where a site's buttons and headings show an answer's edges.

use super::{
    add, chrome,
    lines::{Line, paragraphs},
    reasoning,
};
use crate::{Chat, ChatCause, Speaker, code::is_code, is_any, starts_with_any};

/// The button under a question, and those under an answer.
const EDIT: &str = "Edit|编辑";
const RETRY: &str = "Retry|Regenerate|重试|再试一次|重新生成";

#[derive(Clone, Copy, PartialEq)]
enum Edge {
    AnswerBegins,
    AnswerEnds,
}

pub fn split(lines: &[Line], chat: &mut Chat) {
    let lines = unglued(lines);
    let has = |buttons| lines.iter().any(|line| is_any(line.prose(), buttons));
    let has_buttons = has(EDIT) && has(RETRY);
    let (mut start, mut last) = (0, None);
    for (at, line) in lines.iter().enumerate() {
        let prose = line.prose();
        let ends_answer = chrome::disclaimer(prose)
            .is_some_and(|(_, words)| starts_with_any(words, "本回答|This response"));
        let is_answering = last == Some(Edge::AnswerBegins);
        let (edge, end, next) = match () {
            () if has_buttons && is_any(prose, RETRY) => (Edge::AnswerEnds, at, at + 1),
            () if has_buttons && is_answering => continue,
            () if has_buttons && is_any(prose, EDIT) => (Edge::AnswerBegins, at, at + 1),
            () if ends_answer => (Edge::AnswerEnds, at + 1, at + 1),
            () if reasoning::is_heading(line) => (Edge::AnswerBegins, at, at),
            () => continue,
        };
        add_between(&lines[start..end], last, Some(edge), chat);
        (start, last) = (next, Some(edge));
    }
    add_between(&lines[start..], last, None, chat);
}

fn add_between(lines: &[Line], from: Option<Edge>, to: Option<Edge>, chat: &mut Chat) {
    match (from, to) {
        (Some(Edge::AnswerBegins), Some(Edge::AnswerBegins)) => {
            let (answer, question) = lines.split_at(question_start(lines));
            chat.note(ChatCause::ChatSpeakersGuessed);
            add(answer, Some(Speaker::Assistant), chat);
            add(question, Some(Speaker::Student), chat);
        }
        (Some(Edge::AnswerBegins), _) => add(lines, Some(Speaker::Assistant), chat),
        (None, Some(Edge::AnswerBegins)) if chrome::has_sidebar(lines) => {
            let start = paragraphs(lines).last().map_or(0, |last| last.start);
            add(&lines[start..], None, chat);
        }
        (_, Some(Edge::AnswerBegins)) => {
            let lines = chrome::without(lines);
            // Claude puts the student's initials above each question.
            let is_initials =
                |it: &str| it.len() < 3 && it.bytes().all(|it| it.is_ascii_uppercase());
            let is_lead =
                |it: &Line| !it.is_fenced && (is_initials(it.prose()) || it.prose() == "分享");
            let last = lines.len().saturating_sub(1);
            let start = lines.iter().position(|line| !is_lead(line)).unwrap_or(last);
            add(&lines[start..], Some(Speaker::Student), chat);
        }
        _ => add(lines, None, chat),
    }
}

/// The paragraph just before an answer is its question. If it is code, so is the one that leads in.
fn question_start(lines: &[Line]) -> usize {
    let is_pasted = |line: &Line| line.is_fenced || is_code(line.text);
    let has_answer =
        |end: usize| reasoning::without(&lines[..end], None).0.iter().any(|it| !it.is_blank());
    match paragraphs(lines).as_slice() {
        [_, .., lead, last] if is_pasted(&lines[last.start]) && has_answer(lead.start) => {
            lead.start
        }
        [_, .., last] => last.start,
        _ => lines.len(),
    }
}

/// Copying from Claude can stick its buttons to the words around them. This gives each a line.
fn unglued<'a>(lines: &[Line<'a>]) -> Vec<Line<'a>> {
    if !lines.iter().any(|line| line.prose().contains("RetryClaude ")) {
        return lines.to_vec();
    }
    let (mut parted, mut button) = (Vec::new(), "Edit");
    for &(mut line) in lines {
        while let Some((before, after)) = around(line, button) {
            parted.extend([before, button].map(Line::plain));
            let note = "Claude does not have the ability to run the code it generates yet.";
            line.text = after.strip_prefix(note).unwrap_or(after);
            button = if button == "Edit" { "Retry" } else { "Edit" };
        }
        parted.push(line);
    }
    parted
}

fn around<'a>(line: Line<'a>, button: &str) -> Option<(&'a str, &'a str)> {
    let text = Some(line.text).filter(|_| !line.is_fenced)?;
    let mut sides =
        text.match_indices(button).map(|(at, _)| (&text[..at], &text[at + button.len()..]));
    sides.find(|(before, after)| {
        let word = after.split(|it: char| !it.is_ascii_alphabetic()).next().unwrap_or("");
        // As in `onEditClick()` or `Editor`.
        let is_name = after[word.len()..].starts_with(['(', '=', '}', '_', ';', ')'])
            || after.starts_with(|it: char| it.is_ascii_lowercase() || it == ' ');
        after.starts_with("Claude ") || !before.ends_with(' ') && !is_name
    })
}
