//! The form of one endpoint, with its connection test.

use learntrace_model::{Address, Listed, PRESETS, Preset, Protocol};
use leptos::prelude::*;

use super::{prices, whereabouts};
use crate::{
    model::{Choices, Doing, Form, Found, MODEL},
    views::parts::{self, failure, line, tick},
    words::t,
};

const PROTOCOLS: [(Protocol, &str); 3] = [
    (Protocol::Chat, "OpenAI Chat Completions"),
    (Protocol::Responses, "OpenAI Responses"),
    (Protocol::Messages, "Anthropic Messages"),
];
const EFFORTS: [&str; 7] = ["none", "minimal", "low", "medium", "high", "xhigh", "max"];

impl Form {
    pub(super) fn view(self, choices: Choices) -> AnyView {
        let found = RwSignal::new(None::<Found>);
        let find = move |is_test: bool| {
            found.set(Some(Found::Waiting));
            leptos::task::spawn_local(async move {
                let result = if is_test { choices.test(self).await } else { self.list().await };
                found.try_set(Some(result.unwrap_or_else(|it| Found::Fails(it, String::new()))));
            });
        };
        let presets = PRESETS.into_iter().chain([Preset::CUSTOM]).map(|it| (it, it.name)).collect();
        let choose = move |preset| {
            self.begin_with(preset);
            found.set(None);
        };
        let place = move || {
            let endpoint = self.read();
            let is_plain = Address::parse(&endpoint.address).is_some_and(|it| it.is_exposed());
            view! { {whereabouts(&endpoint)}" "{is_plain.then(|| t("page-place-plain"))} }
        };
        let held = t("page-model-key-held");
        let is_busy = move || {
            matches!(*found.read(), Some(Found::Waiting)) || *MODEL.doing.read() != Doing::Nothing
        };
        view! {
            <div class="fields">
                {select("page-model-service", "page-model-custom", presets, move || Preset::at(&self.read().address), choose)}
                <div class="wide" on:input=move |_| if std::mem::take(&mut *self.is_key_used.write_value()) { self.key.set(String::new()) }>{line("page-model-address", "url", self.address)}</div>
            </div>
            <p class="note">{place}</p>
            <input type="text" name="username" autocomplete="username" readonly hidden prop:value=self.address />
            <label class="field">
                <span>{t("page-model-key")}</span>
                <input type="password" name="password" autocomplete="current-password" bind:value=self.key
                    placeholder=move || MODEL.holds_key(self.slot, &self.read()).then(held) />
            </label>
            <p class="note">{t("page-model-key-note")}</p>
            <div class="fields">
                {line("page-model-name", "text", self.model)}
                <button type="button" disabled=is_busy on:click=move |_| find(false)>{t("page-model-list")}</button>
                <button type="button" disabled=is_busy on:click=move |_| find(true)>{t("page-model-test")}</button>
            </div>
            <div role="status">{move || found.get().map(|found| self.found(found))}</div>
            {self.details()}
        }
        .into_any()
    }

    fn found(self, found: Found) -> AnyView {
        let works = |code| view! { <p class="callout">{t(code)}</p> }.into_any();
        let choice = move |listed: Listed| {
            let name = listed.name.clone();
            view! { <button type="button" class="quiet" on:click=move |_| self.pick(&listed)>{name}</button> }
        };
        match found {
            Found::Waiting => view! {
                <p class="note">
                    {t("page-model-testing")}" "
                    <button type="button" hidden=move || *MODEL.doing.read() == Doing::Nothing on:click=move |_| MODEL.stop()>{t("page-assistant-stop")}</button>
                </p>
            }
            .into_any(),
            Found::Models(models) => view! { <p class="note listed">{t("page-model-listed")}{models.into_iter().map(choice).collect_view()}</p> }.into_any(),
            Found::Works(None) => works("page-model-works"),
            Found::Works(Some(true)) => works("page-model-works-tools"),
            Found::Works(Some(false)) => works("page-model-works-plain"),
            Found::Fails(notice, detail) => failure(notice, detail),
        }
    }

    fn details(self) -> AnyView {
        let rest = self.rest;
        let efforts = [""].into_iter().chain(EFFORTS).map(|it| (it.to_owned(), it)).collect();
        view! {
            <details>
                <summary>{t("page-model-more")}</summary>
                <div class="fields">
                    {select("page-model-protocol", "", PROTOCOLS.into(), move || rest.read().protocol, move |it| rest.write().protocol = it)}
                    {select("page-model-effort", "page-model-effort-default", efforts, move || rest.read().effort.clone(), move |it| rest.write().effort = it)}
                    {line("page-model-window", "text", self.window)}
                </div>
                {tick(t("page-model-tools"), move || rest.read().has_tools, move |it| rest.write().has_tools = it)}
                <div hidden=move || rest.read().protocol != Protocol::Chat>
                    {tick(t("page-model-completion"), move || rest.read().counts_completion, move |it| rest.write().counts_completion = it)}
                </div>
                {prices(self.prices)}
            </details>
        }
        .into_any()
    }
}

/// An option without a name reads as the message `unnamed`.
fn select<T: Clone + PartialEq + Send + Sync + 'static>(
    label: &'static str,
    unnamed: &'static str,
    options: Vec<(T, &'static str)>,
    current: impl Fn() -> T + Copy + Send + Sync + 'static,
    set: impl Fn(T) + 'static,
) -> AnyView {
    let named =
        |name: &'static str| if name.is_empty() { t(unnamed).into_any() } else { name.into_any() };
    parts::select(
        label,
        options.into_iter().map(|(value, name)| (value, named(name))),
        current,
        set,
    )
}
