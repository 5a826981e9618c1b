//! The engine's words and small facts. Text always enters the page as text.

use learntrace_base::{EventId, Phrase};
use learntrace_protocol::{Bilingual, EventRow, Spoken, Stretch, stretches};
use learntrace_words::Span;
use leptos::prelude::*;

use crate::{
    route::ROUTE,
    words::{LANGUAGE, say},
};

const SHORT_NAME: usize = 20;

pub fn spans(spans: &[Span]) -> AnyView {
    let span = |span: &Span| match span.clone() {
        Span::Text(text) => text.into_any(),
        Span::Code(code) => view! { <code>{breakable(code)}</code> }.into_any(),
    };
    spans.iter().map(span).collect_view().into_any()
}

/// A long name or path breaks after a dot or a slash, sooner than inside a word.
fn breakable(code: String) -> AnyView {
    if code.len() <= SHORT_NAME || code.contains(' ') {
        return code.into_any();
    }
    let piece = |it: &str| view! { {it.to_owned()}<wbr /> };
    code.split_inclusive(['.', '/']).map(piece).collect_view().into_any()
}

/// A student's words, with the indentation of their code.
pub fn own_words(label: impl IntoView + 'static, words: &str) -> AnyView {
    let stretch = |stretch| match stretch {
        Stretch::Prose(text) => view! { <p>{text}</p> }.into_any(),
        Stretch::Code(code) => view! { <p class="code">{code}</p> }.into_any(),
    };
    let said = stretches(words).into_iter().map(stretch).collect_view();
    view! { <blockquote class="words"><b>{label}</b>{said}</blockquote> }.into_any()
}

/// With a mark where the words are a model's.
pub fn spoken(spoken: &Spoken) -> AnyView {
    let credit =
        spoken.model.clone().map(|model| view! { " "<span class="tag model">{model}</span> });
    view! { {spans(&spoken.text)}{credit} }.into_any()
}

pub fn bilingual(text: Bilingual) -> AnyView {
    (move || spans(text.get(LANGUAGE.get()))).into_any()
}

/// The address that opens `event` in the side pane, over the screen that is showing.
pub fn event_href(event: EventId) -> impl Fn() -> String + Clone + Send + Sync + 'static {
    move || ROUTE.read().showing(Some(event.clone())).href()
}

pub fn event_link(row: &EventRow) -> AnyView {
    view! { <a href=event_href(row.event.clone())>{spans(&row.label)}</a>" "<span class="note">{row.summary.clone()}</span> }.into_any()
}

pub fn size(bytes: u64) -> String {
    if bytes < 1_000_000 {
        format!("{} kB", bytes.div_ceil(1000))
    } else {
        format!("{:.1} MB", bytes as f64 / 1e6)
    }
}

pub fn count(code: &str, count: usize) -> impl IntoView + use<> {
    say(Phrase::new(code).with("count", count))
}

/// One of the sections that a course can require.
pub fn topic(topic: learntrace_journal::Topic) -> impl IntoView {
    say(Phrase::new(&format!("page-topic-{}", topic.key())))
}

/// Marks what the student has not seen before.
pub fn new_tag(is_new: bool) -> impl IntoView {
    is_new.then(|| view! { " "<span class="tag">{crate::words::t("page-new")}</span> })
}
