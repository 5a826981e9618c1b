//! All that is known of the selection.

use learntrace_base::Phrase;
use learntrace_protocol::{About, FileRow, Gloss, Related, SourceView, SpotKind, Touch};
use leptos::{html::Section, prelude::*};

use super::{Desk, href, mentions, source, start::opening};
use crate::{
    folder,
    route::{ROUTE, Screen},
    shell,
    study::{STUDY, scanning},
    views::{
        pane,
        parts::{count, notices, shown, spans},
        scope::encoding,
    },
    words::{say, t},
};

const PREVIEW_LINES: u32 = 24;

pub fn drawer(desk: Desk) -> impl IntoView {
    let drawer = NodeRef::<Section>::new();
    Effect::new(move || {
        desk.spot.track();
        _ = drawer.get().map(|it| it.set_scroll_top(0));
    });
    // Beside the source, that panel tells what is wrong.
    let known = Memo::new(move |_| {
        desk.about.get().filter(|it| it.is_ok() || desk.screen.get() == Screen::Map)
    });
    view! { <section class="drawer" tabindex="0" aria-label=t("page-drawer") node_ref=drawer>{shown(known, move |it| about(desk, it))}</section> }
}

fn about(desk: Desk, about: About) -> AnyView {
    let About { mention, trail, remark, summary, gloss, lists, history, lacks_code } = about;
    let trail = trail.into_iter().map(|it| view! { <a href=href(&it.spot)>{it.name}</a>" / " });
    let has_source = mention.kind != SpotKind::Folder;
    view! {
        <p class="trail note">{trail.collect_view()}</p>
        <h2>{mention.name}" "<span class="tag" hidden=mention.note.is_empty()>{mention.note.clone()}</span></h2>
        {remark.map(|it| view! { <blockquote title=t("page-drawer-remark")>{it}</blockquote> })}
        <p class="summary">{spans(&summary)}</p>
        {(!lacks_code).then(|| super::learn::ways_in(&mention.spot))}
        {(mention.kind == SpotKind::File).then(|| unread(Some(mention.path.clone())))}
        {gloss.map(glossed)}
        {lists.into_iter().map(related).collect_view()}
        {history.map(commits)}
        {move || (has_source && desk.screen.get() == Screen::Map).then(|| untrack(|| preview(desk)))}
        {mention.spot.as_str().is_empty().then(upkeep)}
    }
    .into_any()
}

fn glossed(gloss: Gloss) -> impl IntoView {
    let author = say(Phrase::new("page-assistant-by-model").with("model", gloss.model));
    view! { <div class="gloss"><b>{gloss.title}</b>" "<span class="tag model">{author}</span><p>{gloss.summary}</p></div> }
}

fn related(list: Related) -> impl IntoView {
    let left = list.total - list.mentions.len();
    let is_open = RwSignal::new(list.starts_open);
    view! {
        <details open=list.starts_open on:toggle=move |_| is_open.set(true)>
            <summary>{list.title}" "<span class="note">{list.total}</span></summary>
            {move || is_open.get().then(|| mentions(list.mentions.clone()))}
            <p class="note" hidden={left == 0}>{count("page-drawer-more", left)}</p>
        </details>
    }
}

fn commits(history: Vec<Touch>) -> impl IntoView {
    let commit = move |it: Touch| {
        let row = FileRow { path: it.path, note: String::new(), readable: folder::is_open() };
        let label = view! { <span class="note">{it.day}</span>" "{it.subject} }.into_any();
        pane::changes(label, row, Some(it.commit), false, folder::of_project)
    };
    let is_open = Memo::new(move |_| folder::is_open());
    let rows = move || {
        is_open.track();
        untrack(|| history.iter().cloned().map(commit).collect_view())
    };
    view! { <details class="history"><summary>{t("page-drawer-history")}</summary>{rows}</details> }
}

fn preview(desk: Desk) -> AnyView {
    let spot = desk.spot.get_untracked();
    let href = ROUTE.read_untracked().at(Screen::Source, spot.as_str()).href();
    let lines = move |view: SourceView| {
        let (first, last) = view.anchor.unwrap_or((1, u32::MAX));
        source::listing(desk, view).part(first, last.min(first + PREVIEW_LINES - 1))
    };
    let reply = source::read(move || Some(spot.clone()));
    view! {
        <p><a class="button" href=href>{t("page-drawer-source")}</a></p>
        {move || (!folder::is_open()).then(|| untrack(opening))}
        {shown(reply, lines)}
    }
    .into_any()
}

/// What kept the scan from reading one file, or any.
fn unread(file: Option<String>) -> AnyView {
    let is_of_one = file.is_some();
    let listed = Memo::new(move |_| {
        let loaded = STUDY.loaded.read();
        let all = loaded.iter().flat_map(|it| &it.notices);
        all.filter(|it| file.is_none() || it.file == file).cloned().collect::<Vec<_>>()
    });
    let is_open = Memo::new(move |_| folder::is_open());
    let wants_encoding = move || is_open.get() && listed.read().iter().any(|it| it.wants_encoding);
    view! {
        <details open=move || is_of_one || wants_encoding() hidden=move || listed.read().is_empty()>
            <summary>{move || count("page-map-notices", listed.read().len())}</summary>
            {move || notices(&listed.read())}
        </details>
        {move || wants_encoding().then(|| untrack(|| encoding(move || shell::spawn_stoppable(scanning::scan()))))}
    }
    .into_any()
}

/// What the scan left out, and whether the folder is at hand.
pub fn upkeep() -> AnyView {
    view! {
        {unread(None)}
        {move || {
            let is_live = folder::of_project().is_some_and(|it| it.is_demo || it.is_live());
            (!is_live).then(|| untrack(opening))
        }}
    }
    .into_any()
}
