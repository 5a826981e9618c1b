//! Conversations for the student to pick excerpts from. Nothing here is stored.

use learntrace_base::{Encoding, ReadOptions, Source};
use learntrace_protocol::{Conversation, Passage};
use learntrace_redact::redact;
use learntrace_sessions::{Speaker, Turn};

use crate::{Voices, read};

pub(crate) async fn of_session(
    source: &dyn Source,
    path: &str,
    options: ReadOptions,
    voices: &Voices,
) -> Conversation {
    let (host, turns, notices) = learntrace_sessions::conversation(source, path, options).await;

    Conversation {
        tool: host.map(|host| host.name().to_owned()),
        passages: passages(turns, options),
        notices: voices.views(&notices),
    }
}

pub(crate) fn passages(turns: Vec<Turn>, options: ReadOptions) -> Vec<Passage> {
    let passage = |turn: Turn| Passage {
        by_student: Some(turn.speaker == Speaker::Student),
        day: turn.time.map(|time| time.local(options.zone).date().to_string()),
        text: turn.text,
    };
    turns.into_iter().map(passage).collect()
}

/// Chat sites mark their speakers in no common way, so pasted text is offered by paragraph.
pub(crate) fn of_text(text: &str) -> Conversation {
    let text = redact(text);
    let lines: Vec<_> = text.lines().map(str::trim_end).collect();
    let paragraphs = lines.split(|line| line.is_empty()).filter(|lines| !lines.is_empty());
    let passages =
        paragraphs.map(|lines| Passage { by_student: None, day: None, text: lines.join("\n") });
    Conversation { passages: passages.collect(), ..Conversation::default() }
}

pub(crate) async fn of_file(
    source: &dyn Source,
    path: &str,
    encoding: Option<Encoding>,
    voices: &Voices,
) -> Conversation {
    let document =
        read::document(source, path, ReadOptions { encoding, ..ReadOptions::default() }).await;
    let parts = document
        .sections
        .into_iter()
        .flat_map(|section| section.heading.into_iter().chain([section.text]));
    Conversation {
        notices: voices.views(&document.notices),
        ..of_text(&parts.collect::<Vec<_>>().join("\n\n"))
    }
}
