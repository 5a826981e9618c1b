//! A teacher's sheet on screen, as it will print.

use learntrace_protocol::{Handout, HandoutPart};
use leptos::prelude::*;

use super::{
    parts::{own_words, spans},
    viewer::excerpt,
};

/// One that is not `alone` stands among others, under the screen's own heading.
pub fn handout(handout: Handout, is_alone: bool) -> AnyView {
    let parts = |parts: Vec<HandoutPart>| parts.into_iter().map(part).collect_view();
    let sections = handout.sections.into_iter().map(|(heading, all)| view! { <section class="kept"><h2>{spans(&heading)}</h2>{parts(all)}</section> });
    let title =
        leptos::html::h1().attr("aria-level", (!is_alone).then_some("2")).child(handout.title);
    view! { <article class="document"><header>{title}{parts(handout.preface)}</header>{sections.collect_view()}</article> }.into_any()
}

fn part(part: HandoutPart) -> AnyView {
    match part {
        HandoutPart::Label(label) => view! { <h3>{label}</h3> }.into_any(),
        HandoutPart::Text(text) => view! { <p>{spans(&text)}</p> }.into_any(),
        HandoutPart::Note(text) => view! { <p class="note">{spans(&text)}</p> }.into_any(),
        HandoutPart::Question(text) => view! { <p class="put">{spans(&text)}</p> }.into_any(),
        HandoutPart::List(items) => view! { <ul>{items.iter().map(|it| view! { <li>{spans(it)}</li> }).collect_view()}</ul> }.into_any(),
        HandoutPart::Words { label, text } => own_words(label, &text),
        HandoutPart::Listing(lines) => excerpt(&lines),
        HandoutPart::Room => view! { <div class="room"></div> }.into_any(),
    }
}
