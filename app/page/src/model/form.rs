//! One endpoint as it is typed, and trying it out.

use learntrace_base::Phrase;
use learntrace_model::{Address, Endpoint, Listed, Preset, Problem, Slot};
use learntrace_protocol::{NoticeView, Request};
use leptos::prelude::*;

use super::{
    MODEL,
    fields::{PriceFields, count, number_field},
    lookups,
};
use crate::{engine, words::notice};

#[derive(Clone, Copy)]
pub struct Form {
    pub slot: Slot,
    pub address: RwSignal<String>,
    pub key: RwSignal<String>,
    pub is_key_used: StoredValue<bool>,
    pub model: RwSignal<String>,
    pub window: RwSignal<String>,
    pub prices: PriceFields,
    /// What is chosen and not typed.
    pub rest: RwSignal<Endpoint>,
}

#[derive(Clone)]
pub enum Found {
    Waiting,
    Models(Vec<Listed>),
    Works(Option<bool>),
    Fails(NoticeView, String),
}

impl Form {
    pub fn of(slot: Slot, endpoint: Endpoint) -> Self {
        Self {
            slot,
            address: RwSignal::new(endpoint.address.clone()),
            key: RwSignal::default(),
            is_key_used: StoredValue::default(),
            model: RwSignal::new(endpoint.model.clone()),
            window: number_field(Some(endpoint.window.into())),
            prices: PriceFields::of(endpoint.prices),
            rest: RwSignal::new(endpoint),
        }
    }

    /// The endpoint and the typed key, which from now on belongs to this address.
    pub fn typed(self) -> Result<(Endpoint, String), NoticeView> {
        let (endpoint, key) = (untrack(|| self.read()), self.key.get_untracked().trim().to_owned());
        if !Endpoint::can_carry(&key) {
            return Err(notice("page-model-key-shape"));
        }
        self.is_key_used.set_value(!key.is_empty());
        let still_needs = endpoint.still_needs_key(&self.rest.read_untracked());
        let has_key =
            !key.is_empty() || still_needs || untrack(|| MODEL.holds_key(self.slot, &endpoint));
        Ok((Endpoint { has_key, ..endpoint }, key))
    }

    pub fn hand_over_key(self) {
        _ = self.typed().map(|(endpoint, key)| MODEL.introduce(self.slot, &endpoint, &key));
    }

    pub fn read(self) -> Endpoint {
        Endpoint {
            address: self.address.get().trim().trim_end_matches('/').to_owned(),
            model: self.model.get().trim().to_owned(),
            window: count(self.window).unwrap_or_default() as u32,
            prices: self.prices.read(),
            ..self.rest.get()
        }
    }

    /// The key goes too, so that one provider's is never sent to another.
    pub fn begin_with(self, preset: Preset) {
        let endpoint = preset.endpoint();
        [self.key, self.model, self.prices.0[0], self.prices.0[1]]
            .iter()
            .for_each(|it| it.set(String::new()));
        self.address.set(endpoint.address.clone());
        self.window.set(endpoint.window.to_string());
        self.rest.set(endpoint);
    }

    pub async fn list(self) -> Result<Found, NoticeView> {
        let (endpoint, key) = self.typed()?;
        if Address::parse(&endpoint.address).is_none() {
            return Err(engine::ask(Request::Word(Phrase::of(Problem::SettingAddress))).await?);
        }
        let models = MODEL
            .try_key(self.slot, &endpoint, &key, lookups::list_models(self.slot, &endpoint))
            .await;
        self.ask_what_is_forwarded().await;
        if let [only] = &models[..] {
            self.pick(only);
        }
        if models.is_empty() {
            Err(notice("page-model-unlisted"))
        } else {
            Ok(Found::Models(models))
        }
    }

    /// What was known stays if the server does not say.
    pub async fn ask_what_is_forwarded(self) {
        // The screen may have been left while an earlier request was open.
        if self.rest.is_disposed() {
            return;
        }
        if let Some(found) = lookups::forwarded(self.slot, &untrack(|| self.read())).await {
            self.rest.try_update(|it| it.forwarded = found);
        }
    }

    pub fn pick(self, listed: &Listed) {
        self.model.try_set(listed.name.clone());
        _ = listed.window.map(|window| self.window.try_set(window.to_string()));
    }
}
