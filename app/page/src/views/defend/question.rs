//! A question's exchanges and points, beside its code.

use learntrace_evidence::Phrase;
use learntrace_protocol::{ExhibitView, PointView, QuestionView};
use leptos::prelude::*;

use super::{exchange::exchange, go_to, rehearsal::part, spoken, verdict};
use crate::{
    state::App,
    views::{
        parts::{event_href, show_anchor, spans},
        viewer::quoted,
    },
    words::{say, t},
};

/// One question of the rehearsal on screen, and the line of its code that was last pointed at.
#[derive(Clone, Copy)]
pub struct Shown {
    pub app: App,
    pub at: usize,
    line: RwSignal<Option<u32>>,
}

impl Shown {
    pub fn part<T>(self, pick: impl Fn(&QuestionView) -> T + Send + Sync + 'static) -> Memo<T>
    where
        T: Clone + Default + PartialEq + Send + Sync + 'static,
    {
        let picked = part(self.app, move |it| it.questions.get(self.at).map(&pick));
        Memo::new(move |_| picked.get().flatten().unwrap_or_default())
    }

    pub fn line_link(self, line: Option<u32>) -> impl IntoView {
        let show = move |_| {
            self.line.set(line);
            go_to(format!("#code-{} .anchored", self.at));
        };
        line.map(|line| view! { <button type="button" class="quiet link" on:click=show>{say(Phrase::new("page-defend-line").with("line", line))}</button> })
    }
}

/// `is_settled` is whether no answer is awaited, so that its points and result are worth listing.
pub fn question(
    app: App,
    at: usize,
    is_settled: Signal<bool>,
    controls: impl FnOnce(Shown) -> AnyView,
) -> AnyView {
    let shown = Shown { app, at, line: RwSignal::new(None) };
    let (exhibits, reasons, warning) = (
        shown.part(|it| it.exhibits.clone()),
        shown.part(|it| it.reasons.clone()),
        shown.part(|it| it.warning.clone()),
    );
    let (exchanges, event) =
        (shown.part(|it| it.exchanges.len()), shown.part(|it| it.event.clone()));
    let exhibit = move |(place, exhibit): (usize, ExhibitView)| {
        let pointed = move || shown.line.get().filter(|_| place == 0).map(|it| (it, it));
        view! { <figure><figcaption class="note">{exhibit.caption}</figcaption>{quoted(&exhibit.excerpt, Signal::derive(move || pointed().or(exhibit.anchor)))}</figure> }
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
        <div class="sides" class:bare=move || exhibits.read().is_empty()>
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
                <p class="actions">{shown.line_link(point.line)}{answer}</p>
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
