//! Pasted text and Markdown exports, split by speaker.
//!
//! Labels decide where there are any. Failing those, a site's buttons and headings show where an
//! answer begins and ends. What neither settles stays unmarked.

mod chrome;
mod editors;
mod labels;
mod lines;
mod marks;
mod reasoning;

use learntrace_base::{
    density::within_marks,
    limits::{DOCUMENT_BYTES, DOCUMENT_MARKS},
};

use crate::{Chat, ChatCause, Speaker};
use labels::{Label, Style};
use lines::Line;

pub fn of_text(whole: &str) -> Chat {
    let mut room = DOCUMENT_MARKS;
    let text =
        within_marks(&whole[..whole.floor_char_boundary(DOCUMENT_BYTES as usize)], &mut room);
    let mut chat = Chat::default();
    if text.len() < whole.len() {
        chat.note(ChatCause::ChatTextCut);
    }
    let text = text.trim_start_matches('\u{FEFF}').replace("\r\n", "\n").replace('\r', "\n");
    let lines = lines::scan(&text);
    let labels = labels::find(&lines);
    match labels.first() {
        Some((_, label)) if label.style > Style::Site => editors::split(&lines, &labels, &mut chat),
        Some(_) => split_at_labels(&lines, &labels, &mut chat),
        None => marks::split(&lines, &mut chat),
    }
    chat.tool = chat.tool.or_else(|| chrome::tool(&lines));
    chat
}

fn split_at_labels(lines: &[Line], labels: &[(usize, Label)], chat: &mut Chat) {
    let mut tools = labels.iter().filter_map(|(_, label)| label.tool);
    chat.tool = tools.next().filter(|first| tools.all(|tool| tool == *first));
    let (start, first) = &labels[0];
    // A whole page begins with its sidebar, which lists the student's other conversations.
    if !chrome::has_sidebar(&lines[..*start]) {
        let is_question = first.style == Style::Site && first.speaker == Speaker::Assistant;
        add(&lines[..*start], is_question.then_some(Speaker::Student), chat);
    }
    for (label, body) in labels::turns(lines, labels) {
        add(&body, Some(label.speaker), chat);
    }
}

/// Adds `lines` without a site's own text: as one turn, or by paragraph with no speaker.
fn add(lines: &[Line], speaker: Option<Speaker>, chat: &mut Chat) {
    let (lines, was_guessed) = reasoning::without(lines, speaker);
    if was_guessed {
        chat.note(ChatCause::ChatReasoningRemoved);
    }
    let lines = chrome::without(&lines);
    if speaker.is_some() {
        return chat.say(speaker, &lines::join(&lines));
    }
    for paragraph in lines::paragraphs(&lines) {
        chat.say(None, &lines::join(&lines[paragraph]));
    }
}
