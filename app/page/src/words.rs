//! The page's own labels, in the language that is chosen now.

use std::cell::RefCell;

use learntrace_base::Phrase;
use learntrace_protocol::{Bilingual, NoticeView};
use learntrace_words::{Language, Words, plain};
use leptos::prelude::*;

use crate::state::State;

pub static LANGUAGE: State<RwSignal<Language>> = State::new();

thread_local! {
    static WORDS: RefCell<[Words; 2]> = RefCell::new(Language::ALL.map(Words::for_page));
}

/// Only for [`crate::later`].
pub fn add_later_screens() {
    WORDS.with_borrow_mut(|both| both.iter_mut().for_each(Words::add_later_screens));
}

/// A label that follows the language.
pub fn t(code: &'static str) -> impl Fn() -> String + Copy + Send + Sync + 'static {
    move || worded(LANGUAGE.get(), &Phrase::new(code))
}

pub fn say(phrase: Phrase) -> impl Fn() -> String + Clone + Send + Sync + 'static {
    move || worded(LANGUAGE.get(), &phrase)
}

pub fn worded(language: Language, phrase: &Phrase) -> String {
    WORDS.with_borrow(|words| plain(&words[usize::from(language == Language::Zh)].say(phrase)))
}

/// Something that went wrong in the page itself, in the form of the engine's notices.
pub fn notice(code: &str) -> NoticeView {
    let phrase = Phrase::new(code);
    WORDS.with_borrow(|[en, zh]| NoticeView {
        code: code.to_owned(),
        file: None,
        cause: Bilingual { en: en.say(&phrase), zh: zh.say(&phrase) },
        next: Bilingual { en: en.part(&phrase, "next"), zh: zh.part(&phrase, "next") },
        wants_encoding: false,
    })
}
