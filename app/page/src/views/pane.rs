//! The side pane: one fact in full, and the files of a commit read back from the project.

use std::sync::Arc;

use learntrace_base::{Excerpt, ExcerptKind};
use learntrace_protocol::{EventView, FileRow, PageView, Part, ReadBack, Request};
use leptos::{ev, html::Aside, prelude::*};

use super::{
    moments,
    parts::{asked, count, shown, spans},
    reopening::reopening,
    viewer::excerpt,
    windowed::{Shape, listed},
};
use crate::{
    current::CURRENT,
    folder::{self, Opened},
    record::{self, RECORD},
    route::ROUTE,
    words::{LANGUAGE, t},
};

const LINES_AT_A_TIME: u32 = 300;

pub fn pane() -> impl IntoView {
    let event =
        Memo::new(move |_| ROUTE.read().event.clone().filter(|_| RECORD.workbook.read().is_some()));
    let found = asked(move || Some(Request::Event(event.get()?, LANGUAGE.get())));
    let closed = move || ROUTE.read().showing(None);
    window_event_listener(ev::keydown, move |key| {
        if key.key() == "Escape" && !key.is_composing() && event.read_untracked().is_some() {
            untrack(closed).go();
        }
    });
    let pane = NodeRef::<Aside>::new();
    // Focus goes to the pane, and returns to the citation that opened it.
    Effect::new(move |opener: Option<Option<web_sys::Element>>| {
        use wasm_bindgen::JsCast;
        if event.read().is_none() {
            _ = opener
                .flatten()
                .and_then(|opener| opener.dyn_into::<web_sys::HtmlElement>().ok())
                .map(|opener| opener.focus());
            return None;
        }
        let opener = document().active_element();
        request_animation_frame(move || {
            _ = pane.get_untracked().map(|pane| crate::browser::focus(&pane))
        });
        opener
    });
    view! {
        <aside class="pane" tabindex="-1" node_ref=pane aria-label=t("page-evidence") hidden=move || event.read().is_none()>
            <a class="button quiet close" href=move || closed().href()>{t("page-close")}</a>
            {shown(found, fact)}
        </aside>
    }
}

fn fact(event: EventView) -> AnyView {
    let details = event
        .details
        .into_iter()
        .map(|(label, value)| view! { <div><dt>{label}</dt><dd>{value}</dd></div> });
    let (commit, is_short) =
        (event.commit, event.files.len() <= 3 && event.excerpts.is_empty() && folder::is_open());
    let has_moment = record::peek(|it| it.moments.iter().any(|it| it.event == event.row.event));
    let can_read_back = commit.is_some() && event.files.iter().any(|file| file.readable);
    let files = listed(Shape::Blocks(""), event.files, move |row| {
        let label = view! { <code>{row.path.clone()}</code>" "<span class="note">{row.note.clone()}</span> };
        changes(label.into_any(), row.clone(), commit.clone(), is_short, move || {
            folder::of_project()
        })
    });
    view! {
        <h2>{spans(&event.row.label)}" "<span class="tag fact">{t("page-tag-fact")}</span></h2>
        <p class="message">{if event.text.is_empty() { event.row.summary } else { event.text }}</p>
        <dl class="details">{details.collect_view()}</dl>
        {event.excerpts.iter().map(super::viewer::evidence).collect_view()}
        {move || (can_read_back && !folder::is_open()).then(|| untrack(|| reopening("page-reopen")))}
        {files}
        {((event.own || event.is_gone || has_moment) && CURRENT.earlier.read_untracked().is_none()).then(|| moments::form(event.row.event, event.is_gone))}
    }
    .into_any()
}

/// One file of a commit, read back from `folder` once it is unfolded.
pub fn changes(
    label: AnyView,
    row: FileRow,
    commit: Option<String>,
    starts_open: bool,
    folder: impl Fn() -> Option<Arc<Opened>> + 'static,
) -> AnyView {
    let Some(commit) = commit.filter(|_| row.readable) else {
        return view! { <p>{label}</p> }.into_any();
    };
    let (is_open, diff, last) =
        (RwSignal::new(starts_open), RwSignal::new(true), RwSignal::new(LINES_AT_A_TIME));
    let path = row.path.clone();
    let page = asked(move || {
        let what = ReadBack {
            commit: commit.clone(),
            path: path.clone(),
            diff: diff.get(),
            part: Part::Lines(1, last.get()),
        };
        Some(Request::ReadBack(folder().filter(|_| is_open.get())?.project.clone(), what))
    });
    let lines = move |page: PageView| {
        let kind = if diff.get() { ExcerptKind::Diff } else { ExcerptKind::Text };
        let left = (page.total_lines as usize).saturating_sub(page.lines.len());
        view! {
            {excerpt(&Excerpt { event_id: "".into(), path: row.path.clone(), kind, lines: page.lines })}
            <button type="button" class="quiet" hidden={left == 0} on:click=move |_| *last.write() += LINES_AT_A_TIME>{count("page-more-lines", left)}</button>
        }
        .into_any()
    };
    view! {
        <details open=starts_open on:toggle=move |_| is_open.set(true)>
            <summary>{label}</summary>
            {shown(page, lines)}
            <button type="button" class="quiet" hidden=move || page.read().is_none() on:click=move |_| diff.update(|diff| *diff = !*diff)>
                {move || t(if diff.get() { "page-show-file" } else { "page-show-diff" })}
            </button>
        </details>
    }
    .into_any()
}
