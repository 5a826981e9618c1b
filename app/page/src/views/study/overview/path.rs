//! One path, from a button to a table and back, with the code of each step.

use learntrace_base::SpotId;
use learntrace_protocol::{PathRow, PathStep, SourceView, Study, Trace};
use learntrace_words::plain;
use leptos::prelude::*;

use super::{
    super::{Desk, Reply, source, start::opening, studied},
    anchor, narrowed, path_links,
};
use crate::{
    folder,
    route::ROUTE,
    views::parts::{shown, spans},
    words::t,
};

const STEP_LINES: u32 = 7;

pub fn path(desk: Desk, paths: Vec<PathRow>) -> AnyView {
    let id =
        Memo::new(move |_| SpotId::from(ROUTE.read().part.split_once('.').map_or("", |it| it.1)));
    let reply: Reply<Option<Trace>> = studied(move || Some(Study::Trace(id.get())));
    Effect::new(move |before: Option<()>| {
        id.track();
        _ = before.map(|()| crate::browser::focus_soon(".trace"));
    });
    let trace = move |trace: Option<Trace>| match trace {
        None => view! { <p class="note">{t("page-overview-no-path")}</p> }.into_any(),
        Some(Trace { title, steps }) => view! {
            <h2>{spans(&title)}</h2>
            {move || (!folder::is_open()).then(|| untrack(opening))}
            <ol>{steps.into_iter().map(|it| step(desk, it)).collect_view()}</ol>
        }
        .into_any(),
    };
    view! {
        <div class="following">
            <div class="trace" tabindex="-1">{shown(reply, trace)}</div>
            <div><h2>{t("page-overview-other-paths")}</h2>{narrowed(paths, |it| plain(&it.title), |it| path_links(it))}</div>
        </div>
    }
    .into_any()
}

fn step(desk: Desk, step: PathStep) -> AnyView {
    let (file, (first, last)) = (step.place.spot.clone(), step.place.lines.unwrap_or((1, 1)));
    let text = source::read(move || Some(file.clone()));
    let lines = move |view: SourceView| {
        source::listing(desk, view).part(first, last.min(first + STEP_LINES - 1))
    };
    let possible = step
        .is_possible
        .then(|| view! { <span class="tag possible">{t("page-edge-possible")}</span>" " });
    view! { <li><p><span class="tag">{step.side}</span>" "{spans(&step.sentence)}" "{possible}{anchor(&step.place)}</p>{shown(text, lines)}</li> }.into_any()
}
