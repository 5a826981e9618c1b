//! Language and theme, which are stored wherever the student's work is.

use learntrace_words::Language;
use learntrace_workspace::Setting;
use leptos::prelude::*;

use crate::{
    route::{LECTURE, Route},
    state::State,
    storage,
    words::LANGUAGE,
};

/// `None` follows the system.
pub static THEME: State<RwSignal<Option<String>>> = State::new();

/// Takes up what is stored. The language is the browser's until one is chosen.
pub fn resume() {
    let tag = get(Setting::Language).or(window().navigator().language());
    LANGUAGE.set(Language::from_tag(&tag.unwrap_or_default()));
    THEME.set(get(Setting::Theme));
}

pub fn get(setting: Setting) -> Option<String> {
    storage::read_now(setting.key()).remove(setting.key())
}

pub fn remember(setting: Setting, value: &str) {
    if Route::current().project != Some(LECTURE.into()) {
        _ = storage::write_now(setting.key(), value.to_owned());
    }
}
