//! A hand-in as text, with each citation opening in place from the student's project.

use std::sync::Arc;

use learntrace_base::Excerpt;
use learntrace_journal::Topic;
use learntrace_protocol::{CitationState, ReadPart, Reading, RecordCheck, Request, Seat, Teach};
use leptos::prelude::*;

use super::findings::citation;
use crate::{
    browser,
    teaching::DESK,
    views::{
        parts::{asked, own_words, shown},
        viewer::excerpt,
    },
    words::t,
};

#[derive(Clone, Copy)]
struct Grounds {
    seat: StoredValue<Arc<Seat>>,
    check: Memo<Option<Arc<RecordCheck>>>,
    reading: StoredValue<Reading>,
}

/// The student's own sections are open, and ours are folded.
pub fn reading(
    mut reading: Reading,
    seat: Arc<Seat>,
    check: Memo<Option<Arc<RecordCheck>>>,
) -> AnyView {
    let (title, sections) = (reading.title.clone(), std::mem::take(&mut reading.sections));
    let grounds =
        Grounds { seat: StoredValue::new(seat), check, reading: StoredValue::new(reading) };
    let section = move |(topic, heading, parts): (Option<Topic>, String, Vec<ReadPart>)| {
        let has_own_words = parts.iter().any(|it| matches!(it, ReadPart::Words { .. }));
        let parts = parts.into_iter().map(move |it| part(it, grounds)).collect_view();
        match topic {
            Some(Topic::Summary | Topic::Stages | Topic::Limits) if !has_own_words => {
                view! { <details><summary>{heading}</summary>{parts}</details> }.into_any()
            }
            _ => view! { <section data-topic=topic.map(Topic::key)><h4 class="section">{heading}</h4>{parts}</section> }.into_any(),
        }
    };
    view! { <article class="document"><h3 class="title">{title}</h3>{sections.into_iter().map(section).collect_view()}</article> }.into_any()
}

fn part(part: ReadPart, grounds: Grounds) -> AnyView {
    match part {
        ReadPart::Heading(heading) => view! { <h5>{heading}</h5> }.into_any(),
        ReadPart::Words { label, text } => own_words(label, &text),
        ReadPart::Text(runs) => cited_text(runs, grounds),
        ReadPart::Quoted(text) => view! { <div class="quotation"><p>{text}</p></div> }.into_any(),
        ReadPart::Picture(picture) => view! { <div class="picture"><img src=picture.address() alt=t("page-desk-picture") /></div> }.into_any(),
    }
}

fn cited_text(runs: Vec<(String, Vec<u32>)>, grounds: Grounds) -> AnyView {
    let open = RwSignal::new(None::<u32>);
    let marker = move |number: u32| {
        let is_fault = move || {
            grounds.check.get().is_some_and(|it| {
                it.citations.iter().any(|it| it.number == number && it.state.is_fault())
            })
        };
        let toggle = move |_| open.update(|it| *it = Some(number).filter(|_| *it != Some(number)));
        view! { <button type="button" class="cite" class:problem=is_fault aria-expanded=move || (open.get() == Some(number)).to_string() on:click=toggle>{format!("[{number}]")}</button> }
    };
    let said = String::from_iter(runs.iter().map(|it| it.0.as_str()));
    let runs = runs
        .into_iter()
        .map(move |(text, cites)| (text, cites.into_iter().map(marker).collect_view()));
    view! { <p class="note">{runs.collect_view()}</p>{move || open.get().map(|number| untrack(|| evidence(number, said.clone(), grounds)))} }.into_any()
}

/// `said` is the passage that cites it.
fn evidence(number: u32, said: String, Grounds { seat, check, reading }: Grounds) -> AnyView {
    let cited =
        Memo::new(move |_| check.get()?.citations.iter().find(|it| it.number == number).cloned());
    let found = asked(move || {
        Some(Request::Teach(Teach::Evidence(
            DESK.class.get_untracked(),
            seat.read_value().reference(),
            cited.get()?,
            said.clone(),
        )))
    });
    let lines = move |excerpts: Vec<Excerpt>| {
        let source = (!excerpts.is_empty())
            .then(|| view! { <p class="note">{t("page-desk-from-project")}</p> });
        (source, excerpts.iter().map(excerpt).collect_view()).into_any()
    };
    let (label, given) = reading.read_value().cited.get(&number).cloned().unwrap_or_default();
    let opened = NodeRef::<leptos::html::Div>::new();
    Effect::new(move || {
        found.track();
        request_animation_frame(move || {
            opened.try_get_untracked().flatten().iter().for_each(|it| browser::reveal(it))
        });
    });
    let is_doubtful = move || cited.get().is_some_and(|it| it.state != CitationState::Matching);
    view! {
        <div class="opened" node_ref=opened role="group" aria-label=label>
            {move || cited.get().map(|it| citation(&it))}
            {shown(found, lines)}
            <div hidden={let is_empty = given.is_empty(); move || is_empty || !is_doubtful()}>
                <p class="note">{t("page-desk-from-hand-in")}</p><div class="quotation sides"><p>{given.clone()}</p></div>
            </div>
        </div>
    }
    .into_any()
}
