//! The model that the student connected, and the one piece of work that it may be doing.

mod choices;
mod fields;
mod form;
mod gateway;
pub mod ledger;
mod lookups;
pub mod pump;

use std::collections::BTreeMap;

use futures::channel::oneshot;
use learntrace_model::{Endpoint, Settings, Slot};
use learntrace_protocol::{Assist, Card};
use learntrace_workspace::Setting;
use leptos::prelude::*;

pub use self::{
    choices::Choices,
    fields::PriceFields,
    form::{Form, Found},
};
use crate::{browser, settings, state::State, storage};

const TRIAL: &str = " on trial";

pub static MODEL: State<Model> = State::new();

#[derive(Default)]
pub struct Model {
    pub settings: RwSignal<Option<Settings>>,
    /// The endpoints that the gateway knows, each with whether it holds a key.
    known: RwSignal<BTreeMap<String, bool>>,
    /// Those of them whose typed key is being tried, under another name and beside the saved one.
    on_trial: StoredValue<Vec<String>>,
    pub doing: RwSignal<Doing>,
    pub ledger_changed: Trigger,
    /// Whether the student is on the way to the settings, to choose a chat site.
    pub is_site_wanted: StoredValue<bool>,
    stopper: StoredValue<Option<oneshot::Sender<()>>>,
    decider: StoredValue<Option<oneshot::Sender<Assist>>>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Doing {
    #[default]
    Nothing,
    /// With the reply so far.
    Asking(String),
    BackingOff,
    Deciding(Card),
}

pub fn stored() -> Option<Settings> {
    Settings::read(&settings::get(Setting::Model)?)
}

impl Model {
    /// Tells the gateway of it. An empty `key` keeps the one that is held for it.
    pub fn introduce(&self, slot: Slot, endpoint: &Endpoint, key: &str) {
        let name = gateway::name(slot, endpoint);
        if !key.is_empty() || !self.known.read_untracked().contains_key(&name) {
            gateway::set(&name, endpoint, key);
            self.known.write().insert(name, !key.is_empty());
        }
    }

    /// Runs `work` with this key, and leaves the endpoint's own as it was.
    pub async fn try_key<T>(
        &self,
        slot: Slot,
        endpoint: &Endpoint,
        key: &str,
        work: impl Future<Output = T>,
    ) -> T {
        let name = gateway::name(slot, endpoint);
        self.introduce(slot, endpoint, "");
        if !key.is_empty() {
            self.on_trial.write_value().push(name.clone());
            gateway::set(&self.name(slot, endpoint), endpoint, key);
        }
        let done = work.await;
        self.on_trial.write_value().retain(|it| *it != name);
        gateway::unset(&(name + TRIAL));
        done
    }

    /// A cap, a withdrawn approval or turning the model off holds for every tab at once.
    pub fn follow_other_tabs(&'static self) {
        window_event_listener_untyped("storage", move |event| {
            let key = browser::property(&event, "key").as_string();
            let now = stored();
            if key.is_some_and(|key| key.ends_with(Setting::Model.key()))
                && now != self.settings.get_untracked()
            {
                self.keep_only(now.as_ref());
                self.settings.set(now);
            }
        });
    }

    pub fn holds_key(&self, slot: Slot, endpoint: &Endpoint) -> bool {
        self.known.read().get(&gateway::name(slot, endpoint)) == Some(&true)
    }

    /// Whether a reload has dropped a key that the settings need.
    pub fn lacks_key(&self) -> bool {
        let holds_key = |slot, endpoint: &Endpoint| self.holds_key(slot, endpoint);
        self.settings.read().as_ref().is_some_and(|it| it.lacks_key(holds_key))
    }

    /// The settings, if a request could be sent with them.
    pub fn usable(&self) -> Option<Settings> {
        self.settings.get().filter(|_| !self.lacks_key())
    }

    pub fn is_ready(&self) -> bool {
        self.usable().is_some()
    }

    pub fn is_chat_site(&self) -> bool {
        self.settings.read().as_ref().is_some_and(|it| it.main.is_chat_site)
    }

    /// A lesson asks at every turn, which is too often to do by hand.
    pub fn can_tutor(&self) -> bool {
        self.is_ready() && !self.is_chat_site()
    }

    /// The gateway forgets every other endpoint and key.
    pub fn choose(&self, chosen: Option<Settings>) {
        self.keep_only(chosen.as_ref());
        match &chosen {
            Some(chosen) => {
                settings::remember(Setting::Model, &serde_json::json!(chosen).to_string())
            }
            None => storage::remove_now(Setting::Model.key()),
        }
        self.settings.set(chosen);
    }

    /// Drops the keys and the settings from memory, and leaves storage as it is.
    pub fn forget(&self) {
        self.keep_only(None);
        self.settings.set(None);
        self.ledger_changed.notify();
    }

    /// Aborts the request that is open, and ends its task.
    pub fn stop(&self) {
        self.stopper.write_value().take();
    }

    pub fn decide(&self, answer: bool) {
        self.answer(Assist::Decide(answer));
    }

    /// To the card that is showing.
    pub fn answer(&self, answer: Assist) {
        _ = self.decider.write_value().take().map(|decider| decider.send(answer));
    }

    /// What the gateway calls it now.
    fn name(&self, slot: Slot, endpoint: &Endpoint) -> String {
        let name = gateway::name(slot, endpoint);
        if self.on_trial.read_value().contains(&name) { name + TRIAL } else { name }
    }

    fn keep_only(&self, kept: Option<&Settings>) {
        self.stop();
        let name = |slot| Some(gateway::name(slot, kept?.endpoint(slot)?));
        let kept = [Slot::Main, Slot::Second].map(name);
        self.known.write().retain(|name, _| {
            let is_kept = kept.iter().flatten().any(|kept| kept == name);
            if !is_kept {
                gateway::unset(name);
            }
            is_kept
        });
    }
}
