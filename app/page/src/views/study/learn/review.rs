//! Today's queue, and the days ahead.

use std::collections::BTreeMap;

use learntrace_protocol::{Pool, Preference, Queue};
use learntrace_words::{Span, plain};
use leptos::prelude::*;

use super::{exercise::exercises, prefer};
use crate::{
    route::{ROUTE, Screen},
    study::learning::PRACTICE,
    views::{
        parts::{button, count, notice, spans},
        study::Reply,
        windowed::{Shape, listed},
    },
    words::t,
};

pub fn review(reply: Reply<Queue>) -> AnyView {
    let queue = Memo::new(move |_| reply.get().and_then(Result::ok).unwrap_or_default());
    let is_reviewing = RwSignal::new(matches!(PRACTICE.hand.get_value(), Some((Pool::Due, _))));
    let leave = move || {
        PRACTICE.hand.set_value(None);
        is_reviewing.set(false);
        crate::browser::focus_soon(".learn h2");
    };
    let done = move || {
        view! { <p>{t("page-review-done")}</p><p class="actions">{button("page-review-queue", "primary", leave)}</p> }.into_any()
    };
    (move || match is_reviewing.get() {
        true => view! {
            <header><h2>{move || count("page-review-left", queue.read().due.len())}</h2>{button("page-review-queue", "quiet", leave)}</header>
            {untrack(|| exercises(Pool::Due, done))}
        }
        .into_any(),
        false => untrack(|| overview(reply, queue, is_reviewing)),
    })
    .into_any()
}

fn overview(reply: Reply<Queue>, queue: Memo<Queue>, is_reviewing: RwSignal<bool>) -> AnyView {
    let rows = |rows: &[Vec<Span>]| {
        let mut counts = BTreeMap::<_, usize>::new();
        rows.iter().for_each(|title| *counts.entry(plain(title)).or_default() += 1);
        let once =
            rows.iter().filter_map(|title| Some((title.clone(), counts.remove(&plain(title))?)));
        listed(Shape::List("rows"), once.collect(), |(title, alike)| {
            let alike = (*alike > 1)
                .then(|| view! { <span class="note">{count("page-review-count", *alike)}</span> });
            view! { <li><span>{spans(title)}</span>{alike}</li> }.into_any()
        })
    };
    let day = |(day, due): (String, usize)| view! { <li><span>{day}</span><span class="note">{count("page-review-count", due)}</span></li> };
    let choose = move |event| {
        prefer(
            Preference::DefenceDay(Some(event_target_value(&event)).filter(|it| !it.is_empty())),
            || (),
        )
    };
    let has_due = move || !queue.read().due.is_empty();
    // The field is the student's while they type in it.
    let known_day = Memo::new(move |first: Option<&Option<String>>| {
        first
            .cloned()
            .flatten()
            .or(reply.get().map(|_| queue.read().defence_day.clone().unwrap_or_default()))
    });
    view! {
        <div class="column">
            <h2 tabindex="-1">{move || count("page-review-today", queue.read().due.len())}</h2>
            {move || reply.get().and_then(Result::err).map(notice)}
            <p class="note">{t("page-review-lead")}</p>
            <p class="actions">
                <span hidden=move || !has_due()>{button("page-review-begin", "primary", move || is_reviewing.set(true))}</span>
                <a class="button" hidden=has_due href=ROUTE.read_untracked().at(Screen::Exercises, "").href()>{t("page-exercises-take")}</a>
            </p>
            {move || rows(&queue.read().due)}
            <div hidden=move || queue.read().later.is_empty()>
                <h3>{t("page-review-later")}</h3>
                <ul class="rows later">{move || queue.get().later.into_iter().map(day).collect_view()}</ul>
            </div>
            <label class="field count"><span>{t("page-review-defence")}</span><input type="date" prop:value=move || known_day.get().unwrap_or_default() on:change=choose /></label>
            <p class="note">{t("page-review-defence-lead")}</p>
            <details hidden=move || queue.read().retired.is_empty()>
                <summary>{move || count("page-review-retired", queue.read().retired.len())}</summary>
                {move || rows(&queue.read().retired)}
            </details>
        </div>
    }
    .into_any()
}
