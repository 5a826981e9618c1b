//! Choosing a model, and where it is.

mod endpoint;
mod usage;

use learntrace_evidence::Phrase;
use learntrace_model::{Address, Cap, Endpoint, Locality, PRESETS, Settings, Tier};
use learntrace_protocol::NoticeView;
use leptos::prelude::*;

use super::parts::{line, notice, tick};
use crate::{
    model::{Choices, PriceFields},
    state::app,
    words::{say, t},
};

/// In the bar, on every screen.
pub fn indicator() -> impl IntoView {
    let app = app();
    let is_here = |endpoint: &Endpoint| {
        Address::parse(&endpoint.address).is_some_and(|it| it.locality == Locality::ThisComputer)
    };
    let label = Memo::new(move |_| {
        let routes =
            app.model.settings.read().as_ref().map(|it| it.routes(Tier::Main)).unwrap_or_default();
        match routes.iter().position(|(_, endpoint)| !is_here(endpoint)) {
            _ if routes.is_empty() => "page-model-none",
            None => "page-model-here",
            Some(0) => "page-model-remote",
            Some(_) => "page-model-backed",
        }
    });
    let is_remote = move || matches!(label.get(), "page-model-remote" | "page-model-backed");
    view! { <a class:remote=is_remote href=move || app.route.read().to_model().href()>{move || t(label.get())}</a> }
}

pub fn whereabouts(address: &str) -> AnyView {
    let Some(Address { host, locality, .. }) = Address::parse(address) else {
        return ().into_any();
    };
    let code = match locality {
        Locality::ThisComputer => "page-place-here",
        Locality::Network => "page-place-network",
        Locality::Internet => "page-place-internet",
    };
    let is_remote = locality != Locality::ThisComputer;
    view! { <span class:remote=is_remote>{say(Phrase::new(code).with("host", host))}</span> }
        .into_any()
}

fn prices(PriceFields([input, output]): PriceFields) -> AnyView {
    view! { <div class="fields">{line("page-model-price-input", "text", input)}{line("page-model-price-output", "text", output)}</div> }.into_any()
}

pub fn settings() -> AnyView {
    let app = app();
    let known = app.model.settings.get_untracked();
    let choices = Choices::of(known.clone().unwrap_or(Settings::of(PRESETS[0].endpoint())));
    let outcome = RwSignal::new(None::<Result<(), NoticeView>>);
    let save = move |click: leptos::ev::MouseEvent| {
        // A sandbox reports a form that tries to submit.
        if crate::browser::is_framed() {
            click.prevent_default();
        }
        app.spawn(async move {
            let settled = choices.settle(app).await;
            let chosen = settled.map(|settings| {
                [choices.main, choices.second].iter().for_each(|form| form.hand_over_key(app));
                app.model.choose(Some(settings));
            });
            outcome.try_set(Some(chosen));
            Ok(())
        })
    };
    let turn_off = move |_| {
        app.model.choose(None);
        [choices.main, choices.second].iter().for_each(|form| form.key.set(String::new()));
        outcome.set(None);
    };
    let shown = move || {
        outcome.get().map(|it| {
            it.map_or_else(notice, |()| {
                view! { <p class="callout">{t("page-model-saved")}</p> }.into_any()
            })
        })
    };
    let route = app.route.get_untracked();
    let back = route.project.clone().map(|id| {
        let back = route.back_to_defend().unwrap_or_else(|| untrack(|| app.study.way_back(id)));
        view! { <a href=back.href()>{t("page-model-back")}</a> }
    });
    let is_approved = choices.is_second_approved;
    let is_set = |test: fn(&Settings) -> bool| known.as_ref().is_some_and(test);
    let stay = |submit: leptos::ev::SubmitEvent| submit.prevent_default();
    view! {
        <div class="column">
            <h1>{t("page-model")}</h1>
            <p class="lead">{t("page-model-lead")}</p>
            // Password managers look for forms, one to a password.
            <form id="main-endpoint" novalidate on:submit=stay on:input=move |_| outcome.set(None)>{choices.main.view(choices)}</form>
            <details open=is_set(|it| !it.light_model.is_empty())>
                <summary>{t("page-model-light")}</summary>
                <p class="note">{t("page-model-light-note")}</p>
                {line("page-model-light-name", "text", choices.light_model)}
                {prices(choices.light_prices)}
            </details>
            <details open=is_set(|it| it.second.is_some())>
                <summary>{t("page-model-second")}</summary>
                <form id="second-endpoint" novalidate on:submit=stay>{choices.second.view(choices)}</form>
                {tick(t("page-model-second-approve"), move || is_approved.get(), move |is_on| is_approved.set(is_on))}
            </details>
            <details open=is_set(|it| it.cap != Cap::default())>
                <summary>{t("page-model-cap")}</summary>
                <p class="note">{t("page-model-cap-note")}</p>
                <div class="fields">{line("page-model-cap-tokens", "text", choices.cap[0])}{line("page-model-cap-money", "text", choices.cap[1])}</div>
            </details>
            <div class="actions closing">
                <button type="submit" form="main-endpoint" class="primary" on:click=save>{t("page-model-save")}</button>
                <button type="button" hidden=move || app.model.settings.read().is_none() on:click=turn_off>{t("page-model-off")}</button>
                {back}
            </div>
            <div role="status">{shown}</div>
            {usage::usage()}
        </div>
    }
    .into_any()
}
