//! A question's exchanges and points, beside its code.

use learntrace_base::Phrase;
use learntrace_protocol::{ExhibitView, PointView};
use leptos::prelude::*;

use super::{exchange::exchange, shown::Shown, verdict};
use crate::{
    views::{
        parts::{event_href, go_to, show_anchor, spans, spoken},
        viewer::quoted,
    },
    words::{say, t},
};

/// `is_settled` is whether no answer is awaited, so that its points and result are worth listing.
pub fn question(
    at: usize,
    is_settled: Signal<bool>,
    controls: impl FnOnce(Shown) -> AnyView,
) -> AnyView {
    let shown = Shown { at, line: RwSignal::new(None) };
    let (exhibits, reasons, warning) = (
        shown.part(|it| it.exhibits.clone()),
        shown.part(|it| it.reasons.clone()),
        shown.part(|it| it.warning.clone()),
    );
    let (exchanges, event) =
        (shown.part(|it| it.exchanges.len()), shown.part(|it| it.event.clone()));
    let exhibit = move |(place, exhibit): (usize, ExhibitView)| {
        let (own_path, anchor) = (exhibit.excerpt.path.clone(), exhibit.anchor);
        let pointed = move || match shown.line.get() {
            Some((path, line)) => {
                (path == own_path || path.is_empty() && place == 0).then_some((line, line))
            }
            None => anchor,
        };
        view! { <figure><figcaption class="note">{exhibit.caption}</figcaption>{quoted(&exhibit.excerpt, Signal::derive(pointed))}</figure> }
    };
    // A long quote opens at the lines that are asked about.
    let code = NodeRef::<leptos::html::Div>::new();
    Effect::new(move || {
        exhibits.track();
        request_animation_frame(move || {
            _ = code.try_get_untracked().flatten().map(|it| show_anchor(&it))
        });
    });
    view! {
        <div class="facing" class:bare=move || exhibits.read().is_empty()>
            <div class="quoted" id=format!("code-{at}") node_ref=code tabindex="0" role="group" aria-label=move || say(Phrase::new("page-defend-code").with("number", at + 1))() hidden=move || exhibits.read().is_empty()>
                {move || exhibits.get().into_iter().enumerate().map(exhibit).collect_view()}
                {move || reasons.read().iter().map(|it| view! { <p class="note">{spans(it)}</p> }).collect_view()}
                {move || event.get().map(|it| view! { <p class="note"><a href=event_href(it)>{t("page-defend-evidence")}</a></p> })}
            </div>
            <div class="talk">
                <For each=move || 0..exchanges.get() key=|it| *it children=move |it| exchange(shown, it) />
                <div role="status">{move || warning.get().map(|it| view! { <p class="callout">{spans(&it)}</p> })}</div>
                {move || is_settled.get().then(|| untrack(|| settled(shown)))}
                {controls(shown)}
            </div>
        </div>
    }
    .into_any()
}

fn settled(shown: Shown) -> AnyView {
    let (points, outcome, goals) = (
        shown.part(|it| it.points.clone()),
        shown.part(|it| it.outcome.clone()),
        shown.part(|it| it.goals.clone()),
    );
    let point = move |(place, point): (usize, PointView)| {
        let answer = point.verdict.map(|(_, exchange)| {
            let show = move |_| go_to(format!("#exchange-{}-{exchange} .words", shown.at));
            view! { <button type="button" class="quiet link" on:click=show>{t("page-defend-to-answer")}</button> }
        });
        view! {
            <li id=format!("point-{}-{place}", shown.at) tabindex="-1">
                <p>{point.verdict.map(|(it, _)| verdict(it))}" "<b>{spans(&point.aspect)}</b>" "{weight(&point)}</p>
                {point.expected.as_ref().map(|it| view! { <p>{spoken(it)}</p> })}
                <p class="actions">{shown.links(&point)}{answer}</p>
            </li>
        }
    };
    let goals = move || {
        let names = Vec::from_iter(goals.read().iter().map(|it| learntrace_words::plain(it)));
        (!names.is_empty()).then(|| view! { <p class="note">{say(Phrase::new("page-defend-goals").with("goals", names))}</p> })
    };
    view! {
        <section class="settled" tabindex="-1">
            <p class="turn" hidden=move || points.read().is_empty()>{t("page-defend-points")}</p>
            <ul class="points">{move || points.get().into_iter().enumerate().map(point).collect_view()}</ul>
            {goals}
            {move || match outcome.get() {
                Some(outcome) => view! { <p class="outcome">{spans(&outcome.text)}</p> }.into_any(),
                None => view! { <p class="note">{t("page-defend-blank")}</p> }.into_any(),
            }}
        </section>
    }
    .into_any()
}

pub fn weight(point: &PointView) -> AnyView {
    let phrase = Phrase::new("page-defend-weight")
        .with("weight", point.weight)
        .with("key", if point.is_key { "yes" } else { "no" });
    view! { <span class="note">{say(phrase)}</span> }.into_any()
}
