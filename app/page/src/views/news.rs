//! What the latest analysis brought that the student should know at once.

use learntrace_base::Phrase;
use leptos::prelude::*;

use super::parts::notices;
use crate::{record, words::say};

pub fn news() -> impl IntoView {
    let news = record::part(|workbook| workbook.news);
    move || {
        let phrase = news.get().map(|it| {
            Phrase::new("page-news").with("commits", it.commits).with("questions", it.questions)
        })?;
        Some(view! { <p class="note">{say(phrase)}</p> })
    }
}

/// These change what the hand-in says, so they are not left among the other notices.
pub fn weighty_notices() -> impl IntoView {
    const WEIGHTY: [&str; 4] = [
        "session-other-project",
        "session-not-kept",
        "answers-on-earlier-evidence",
        "starter-unknown",
    ];
    let found = record::part(|workbook| {
        Vec::from_iter(
            workbook.notices.iter().filter(|it| WEIGHTY.contains(&it.code.as_str())).cloned(),
        )
    });
    move || notices(&found.read())
}
