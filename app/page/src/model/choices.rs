//! The model's settings as they are typed.

use learntrace_base::Phrase;
use learntrace_model::{Cap, Endpoint, PRESETS, Preset, Problem, Settings, Slot};
use learntrace_protocol::{Assist, Next, NoticeView, Request};
use leptos::prelude::*;

use super::{
    Found, MODEL,
    fields::{self, PriceFields},
    form::Form,
    pump::{self, Caller},
};
use crate::{engine, words::notice};

/// A chat site, or else both endpoints, the light model and the cap.
#[derive(Clone, Copy)]
pub struct Choices {
    pub is_site: RwSignal<bool>,
    pub site: RwSignal<String>,
    pub main: Form,
    pub second: Form,
    pub light_model: RwSignal<String>,
    pub light_prices: PriceFields,
    pub is_second_approved: RwSignal<bool>,
    pub cap: [RwSignal<String>; 2],
}

impl Choices {
    pub fn of(settings: Settings) -> Self {
        let is_wanted = std::mem::take(&mut *MODEL.is_site_wanted.write_value());
        let is_site = is_wanted || settings.main.is_chat_site;
        let site = Some(&settings.main).filter(|it| it.is_chat_site);
        let site = site.map(|it| it.model.clone()).unwrap_or_default();
        let settings = settings.for_server().unwrap_or(Settings::of(PRESETS[0].endpoint()));
        let Cap { tokens, money } = settings.cap;
        Self {
            is_site: RwSignal::new(is_site),
            site: RwSignal::new(site),
            main: Form::of(Slot::Main, settings.main),
            second: Form::of(Slot::Second, settings.second.unwrap_or(Preset::CUSTOM.endpoint())),
            light_model: RwSignal::new(settings.light_model),
            light_prices: PriceFields::of(settings.light_prices),
            is_second_approved: RwSignal::new(settings.is_second_approved),
            cap: [tokens.map(|it| it as f64), money].map(fields::number_field),
        }
    }

    pub async fn settle(self) -> Result<Settings, NoticeView> {
        if self.is_site.try_get_untracked() == Some(true) {
            let server = MODEL.settings.get_untracked().and_then(Settings::for_server);
            let site = Endpoint::chat_site(&self.site.get_untracked());
            let settings = Settings { set_aside: server.map(Box::new), ..Settings::of(site) };
            return checked(settings, Ok(())).await;
        }
        for form in [self.main, self.second] {
            form.ask_what_is_forwarded().await;
        }
        if self.light_model.is_disposed() {
            return Err(notice(engine::STOPPED));
        }
        let (tokens, money) = (fields::count(self.cap[0]), fields::number(self.cap[1]));
        let has_second = !self.second.address.read_untracked().trim().is_empty();
        let settings = Settings {
            light_model: self.light_model.get_untracked().trim().to_owned(),
            light_prices: self.light_prices.read(),
            second: has_second
                .then(|| self.second.typed())
                .transpose()?
                .map(|(endpoint, _)| endpoint),
            is_second_approved: has_second && self.is_second_approved.get_untracked(),
            cap: Cap { tokens: tokens.map(|it| it as u64), money },
            ..Settings::of(self.main.typed()?.0)
        };
        let is_count = tokens.is_none_or(|it| it >= 0.0);
        checked(settings, if is_count { Ok(()) } else { Err(Problem::SettingNumber) }).await
    }

    pub async fn test(self, form: Form) -> Result<Found, NoticeView> {
        let settings = self.settle().await?;
        if settings.endpoint(form.slot).is_none() {
            return Err(engine::ask(Request::Word(Phrase::of(Problem::SettingAddress))).await?);
        }
        let (endpoint, key) = form.typed()?;
        let test = pump::run(
            Assist::Test { settings: Box::new(settings.clone()), slot: form.slot },
            &settings,
            Caller::PLAIN,
        );
        match MODEL.try_key(form.slot, &endpoint, &key, test).await? {
            Next::Tested(Ok(has_tools)) => {
                form.rest.try_update(|it| it.has_tools = has_tools.unwrap_or(it.has_tools));
                Ok(Found::Works(has_tools))
            }
            Next::Tested(Err((failure, detail))) => Ok(Found::Fails(failure, detail)),
            _ => Err(notice(engine::STOPPED)),
        }
    }
}

/// `typed` is what the settings can no longer show to be wrong.
async fn checked(settings: Settings, typed: Result<(), Problem>) -> Result<Settings, NoticeView> {
    match settings.check().and(typed) {
        Ok(()) => Ok(settings),
        Err(problem) => Err(engine::ask(Request::Word(Phrase::of(problem))).await?),
    }
}
