#![allow(clippy::unwrap_used)]

mod episodes;
mod exports;
mod properties;
mod text;

use learntrace_base::{MemorySource, ReadOptions};
use learntrace_chats::{Chat, ChatCause, Found, Speaker, read};
use learntrace_testing::chats::{ANSWER, QUESTION, REPLY};

/// Each turn after `S`, `A` or `?`.
fn shown(chat: &Chat) -> Vec<String> {
    let mark = |speaker| match speaker {
        Some(Speaker::Student) => 'S',
        Some(Speaker::Assistant) => 'A',
        None => '?',
    };
    chat.turns.iter().map(|turn| format!("{} {}", mark(turn.speaker), turn.text)).collect()
}

fn story() -> [String; 3] {
    [format!("S {QUESTION}"), format!("A {ANSWER}"), format!("S {REPLY}")]
}

fn found(name: &str, bytes: impl Into<Vec<u8>>) -> Found {
    let source = MemorySource::from_iter([(name, bytes)]);
    pollster::block_on(read(&source, name, ReadOptions::default(), &|_| ()))
}

#[test]
fn every_cause_has_words_and_a_next_step() {
    learntrace_words::check::assert_phrased::<ChatCause>(&["next"]);
    learntrace_words::check::assert_languages_match();
}
