//! The student's choice of models. There is no place in it for a key.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Address, Learnt};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Settings {
    pub format: u32,
    pub main: Endpoint,
    /// A cheaper model at the main address. Empty for none.
    pub light_model: String,
    pub light_prices: Option<Prices>,
    pub second: Option<Endpoint>,
    /// Whether the second endpoint may take over when the first fails.
    pub is_second_approved: bool,
    pub cap: Cap,
    /// The settings for a server, while a chat site is in use. No request goes by them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub set_aside: Option<Box<Settings>>,
    /// What earlier requests have shown. It is never stored, so a changed server is met afresh.
    #[serde(skip)]
    pub learnt: Learnt,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Endpoint {
    /// Up to and including `/v1`.
    pub address: String,
    pub protocol: Protocol,
    pub model: String,
    /// Empty leaves it to the server.
    pub effort: String,
    /// In tokens.
    pub window: u32,
    pub has_tools: bool,
    /// Chat's output limit is `max_completion_tokens`, and not `max_tokens`.
    pub counts_completion: bool,
    /// Whether a key was given, and so must be given again after a reload.
    pub has_key: bool,
    pub prices: Option<Prices>,
    /// The models that this server has said it runs elsewhere, each with that host.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub forwarded: BTreeMap<String, String>,
    /// The student carries each request there. `model` is the site's name, and it has no address.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_chat_site: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Protocol {
    Chat,
    Responses,
    Messages,
}

/// For a million tokens, in whichever currency the student pays in.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Prices {
    pub input: f64,
    pub output: f64,
}

/// For a calendar month, over all projects.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Cap {
    pub tokens: Option<u64>,
    pub money: Option<f64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Slot {
    Main,
    Second,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tier {
    Main,
    Light,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum Problem {
    SettingAddress,
    SettingModel,
    SettingSite { most: usize },
    SettingWindow { least: u32 },
    SettingNumber,
    SettingUnpriced,
}

impl Settings {
    pub const FORMAT: u32 = 1;
    const LEAST_WINDOW: u32 = 2048;
    const SITE_CHARACTERS: usize = 40;

    pub fn of(main: Endpoint) -> Self {
        Self {
            format: Self::FORMAT,
            main,
            light_model: String::new(),
            light_prices: None,
            second: None,
            is_second_approved: false,
            cap: Cap::default(),
            set_aside: None,
            learnt: Learnt::default(),
        }
    }

    /// The settings for a server: these, or those that a chat site has set aside.
    pub fn for_server(self) -> Option<Self> {
        if self.main.is_chat_site { self.set_aside.map(|it| *it) } else { Some(self) }
    }

    /// `None` for damaged or newer settings, under which no model is used.
    pub fn read(stored: &str) -> Option<Self> {
        let settings: Self = serde_json::from_str(stored).ok()?;
        (settings.format <= Self::FORMAT && settings.check().is_ok()).then_some(settings)
    }

    pub fn endpoint(&self, slot: Slot) -> Option<&Endpoint> {
        match slot {
            Slot::Main => Some(&self.main),
            Slot::Second => self.second.as_ref(),
        }
    }

    /// Who is asked, in turn, until one answers.
    pub fn routes(&self, tier: Tier) -> Vec<(Slot, Endpoint)> {
        if self.main.is_chat_site {
            return vec![(Slot::Main, self.main.clone())];
        }
        let light = (tier == Tier::Light && !self.light_model.is_empty()).then(|| Endpoint {
            model: self.light_model.clone(),
            prices: self.light_prices,
            effort: String::new(),
            ..self.main.clone()
        });
        let first = light.into_iter().chain([self.main.clone()]).map(|it| (Slot::Main, it));
        let second = self.second.clone().filter(|_| self.is_second_approved);
        first.chain(second.map(|it| (Slot::Second, it))).collect()
    }

    /// Whether an endpoint that may be asked needs a key and has none, as after a reload.
    pub fn lacks_key(&self, holds_key: impl Fn(Slot, &Endpoint) -> bool) -> bool {
        self.routes(Tier::Main).iter().any(|(slot, it)| it.has_key && !holds_key(*slot, it))
    }

    pub fn check(&self) -> Result<(), Problem> {
        if self.main.is_chat_site {
            let most = Self::SITE_CHARACTERS;
            let is_named = (1..=most).contains(&self.main.model.chars().count());
            return if is_named { Ok(()) } else { Err(Problem::SettingSite { most }) };
        }
        let routes = self.routes(Tier::Light);
        let is_amount = |number: f64| number.is_finite() && number >= 0.0;
        for endpoint in routes.iter().map(|(_, endpoint)| endpoint).chain(&self.second) {
            Address::parse(&endpoint.address).ok_or(Problem::SettingAddress)?;
            if endpoint.model.is_empty() {
                return Err(Problem::SettingModel);
            }
            if endpoint.window < Self::LEAST_WINDOW {
                return Err(Problem::SettingWindow { least: Self::LEAST_WINDOW });
            }
            let prices = endpoint.prices.iter().flat_map(|prices| [prices.input, prices.output]);
            if !prices.chain(self.cap.money).all(is_amount) {
                return Err(Problem::SettingNumber);
            }
        }
        let is_unpriced = routes.iter().any(|(_, endpoint)| endpoint.prices.is_none());
        if self.cap.money.is_some() && is_unpriced { Err(Problem::SettingUnpriced) } else { Ok(()) }
    }
}

impl Endpoint {
    /// Whether a header can hold this key. One pasted with a space or a Chinese sign cannot be right.
    pub fn can_carry(key: &str) -> bool {
        key.bytes().all(|it| it.is_ascii_graphic())
    }

    /// What every request to it carries. `key` is empty where none is needed.
    pub fn headers(&self, key: &str) -> Vec<(&'static str, String)> {
        let mut headers = vec![("content-type", "application/json".to_owned())];
        let credential = match self.protocol {
            Protocol::Messages => {
                headers.push(("anthropic-version", "2023-06-01".to_owned()));
                headers.push(("anthropic-dangerous-direct-browser-access", "true".to_owned()));
                ("x-api-key", key.to_owned())
            }
            _ => ("authorization", format!("Bearer {key}")),
        };
        headers.extend((!key.is_empty()).then_some(credential));
        headers
    }

    /// Whether this edit of `saved` needs a key though none is at hand. A key belongs to its address.
    pub fn still_needs_key(&self, saved: &Self) -> bool {
        saved.has_key && self.address == saved.address
    }
}
