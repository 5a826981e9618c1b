//! Choosing a model, and where it is.

pub mod card;
pub mod chat_site;
mod endpoint;
mod usage;

use learntrace_base::Phrase;
use learntrace_model::{Cap, Destination, Endpoint, Locality, PRESETS, Reach, Settings};
use learntrace_protocol::NoticeView;
use leptos::prelude::*;

use super::parts::{line, notice, tick};
use crate::{
    areas::{self, Area},
    model::{Choices, MODEL, PriceFields},
    route::{ROUTE, Route},
    shell,
    words::{say, t},
};

/// In the bar, on every screen.
pub fn indicator() -> impl IntoView {
    let reach = Memo::new(move |_| MODEL.settings.read().as_ref().map(Settings::reach));
    let label = move || match reach.get() {
        None => "page-model-none",
        Some(Reach::ThisComputer) => "page-model-here",
        Some(Reach::RemoteForSmallTasks) => "page-model-light-remote",
        Some(Reach::RemoteOnFailure) => "page-model-backed",
        Some(Reach::Remote) => "page-model-remote",
        Some(Reach::ChatSite) => "page-model-site",
    };
    let is_remote = move || reach.get().is_some_and(|it| it != Reach::ThisComputer);
    view! { <a class:remote=is_remote href=move || ROUTE.read().to_model().href()>{move || t(label())}</a> }
}

pub fn whereabouts(endpoint: &Endpoint) -> AnyView {
    if endpoint.is_chat_site {
        return view! { <span class="remote">{t("page-place-site")}</span> }.into_any();
    }
    endpoint.destination().map(destination).into_any()
}

/// Nothing where the light model is in the same place as the main one.
pub fn light_whereabouts(settings: &Settings) -> AnyView {
    let line = |it| view! { <p class="note">{t("page-place-light")}" "{destination(it)}</p> };
    settings.light_destination().map(line).into_any()
}

fn destination(it: Destination) -> AnyView {
    let is_remote = it.is_remote();
    let phrase = match (it.via, it.locality) {
        (Some(via), _) => Phrase::new("page-place-forwarded").with("via", via),
        (None, Locality::ThisComputer) => Phrase::new("page-place-here"),
        (None, Locality::Network) => Phrase::new("page-place-network"),
        (None, Locality::Internet) => Phrase::new("page-place-internet"),
    };
    view! { <span class:remote=is_remote>{say(phrase.with("host", it.host))}</span> }.into_any()
}

fn prices(PriceFields([input, output]): PriceFields) -> AnyView {
    view! { <div class="fields">{line("page-model-price-input", "text", input)}{line("page-model-price-output", "text", output)}</div> }.into_any()
}

pub fn settings() -> AnyView {
    let known = MODEL.settings.get_untracked();
    let choices = Choices::of(known.clone().unwrap_or(Settings::of(PRESETS[0].endpoint())));
    let outcome = RwSignal::new(None::<Result<(), NoticeView>>);
    let save = move |click: leptos::ev::MouseEvent| {
        // A sandbox reports a form that tries to submit.
        if crate::browser::is_framed() {
            click.prevent_default();
        }
        shell::spawn(async move {
            let settled = choices.settle().await;
            let chosen = settled.map(|settings| {
                if !settings.main.is_chat_site {
                    [choices.main, choices.second].iter().for_each(|form| form.hand_over_key());
                }
                MODEL.choose(Some(settings));
            });
            outcome.try_set(Some(chosen));
            Ok(())
        })
    };
    let turn_off = move |_| {
        MODEL.choose(None);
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
    let route = ROUTE.get_untracked();
    let back = route.project.clone().map(|id| {
        let back = match route.is_from_study() {
            true => untrack(|| areas::way_back(Area::Study, id)),
            false => route.back_to_defend().unwrap_or(Route::of(id)),
        };
        view! { <a href=back.href()>{t("page-model-back")}</a> }
    });
    let light_place = move || {
        let light_model = choices.light_model.get().trim().to_owned();
        light_whereabouts(&Settings { light_model, ..Settings::of(choices.main.read()) })
    };
    let is_approved = choices.is_second_approved;
    let is_set = |test: fn(&Settings) -> bool| known.as_ref().is_some_and(test);
    let stay = |submit: leptos::ev::SubmitEvent| submit.prevent_default();
    let servers = view! {
        <div hidden=choices.is_site>
            // Password managers look for forms, one to a password.
            <form id="main-endpoint" novalidate on:submit=stay on:input=move |_| outcome.set(None)>{choices.main.view(choices)}</form>
            <details open=is_set(|it| !it.light_model.is_empty())>
                <summary>{t("page-model-light")}</summary>
                <p class="note">{t("page-model-light-note")}</p>
                {line("page-model-light-name", "text", choices.light_model)}
                {light_place}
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
        </div>
    }
    .into_any();
    view! {
        <div class="column">
            <h1>{t("page-model")}</h1>
            <p class="lead">{t("page-model-lead")}</p>
            <div on:input=move |_| outcome.set(None)>{chat_site::choice(choices)}</div>
            {servers}
            <div class="actions closing">
                <button type="submit" form="main-endpoint" class="primary" on:click=save>{t("page-model-save")}</button>
                <button type="button" hidden=move || MODEL.settings.read().is_none() on:click=turn_off>{t("page-model-off")}</button>
                {back}
            </div>
            <div role="status">{shown}</div>
            {usage::usage()}
        </div>
    }
    .into_any()
}
