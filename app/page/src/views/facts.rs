//! Searching the project's facts, and choosing one.

use learntrace_base::EventId;
use learntrace_protocol::{Among, EventRow, Listing, Request};
use leptos::prelude::*;

use super::parts::{asked, count, line, shown, spans};
use crate::words::{LANGUAGE, t};

/// A search with its results. Nothing is asked for until `is_wanted`.
pub fn searching(
    among: Among,
    class: &'static str,
    is_wanted: Signal<bool>,
    row: impl Fn(EventRow) -> AnyView + Send + Sync + 'static,
) -> AnyView {
    let query = RwSignal::new(String::new());
    let found = asked(move || {
        is_wanted.get().then(|| Request::Browse(among.clone(), query.get(), LANGUAGE.get()))
    });
    let list = move |Listing { rows, more }| {
        view! {
            {rows.is_empty().then(|| view! { <p class="note">{t("page-nothing-found")}</p> })}
            <ul class=class>{rows.into_iter().map(|it| view! { <li>{row(it)}</li> }).collect_view()}</ul>
            <p class="note" hidden={more == 0}>{count("page-more-facts", more)}</p>
        }
        .into_any()
    };
    (line("page-search", "search", query), shown(found, list)).into_any()
}

/// Folded under `label`, with `below` after the list.
pub fn choosing(
    label: &'static str,
    among: Among,
    choose: impl Fn(EventId) + Copy + Send + Sync + 'static,
    below: impl IntoView + 'static,
) -> AnyView {
    let row = move |row: EventRow| {
        view! { <button type="button" class="quiet" on:click=move |_| choose(row.event.clone())>{spans(&row.label)}" "{row.summary}</button> }.into_any()
    };
    let is_open = RwSignal::new(false);
    view! {
        <details on:toggle=move |_| is_open.set(true)>
            <summary>{t(label)}</summary>
            {searching(among, "rows files", is_open.into(), row)}{below}
        </details>
    }
    .into_any()
}
