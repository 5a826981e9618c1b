//! Where a text ends up, which is not always at the address that it is sent to.

use std::collections::BTreeMap;

use serde_json::Value;

use crate::{Address, Endpoint, Locality, Settings, Tier, ledger::Line};

const OLLAMA_CLOUD: &str = "ollama.com";
const OLLAMA_PORT: u16 = 11434;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Destination {
    pub host: String,
    pub locality: Locality,
    /// The nearer server that passes the text on.
    pub via: Option<String>,
}

/// How far any task's text can go under some settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    ThisComputer,
    /// The light model is remote, and the main one is not.
    RemoteForSmallTasks,
    /// Only the second endpoint is remote.
    RemoteOnFailure,
    Remote,
    /// Wherever the student pastes it.
    ChatSite,
}

impl Destination {
    pub fn is_remote(&self) -> bool {
        self.locality != Locality::ThisComputer
    }
}

impl Endpoint {
    /// `None` for an address that cannot be used.
    pub fn destination(&self) -> Option<Destination> {
        if self.is_chat_site {
            let host = self.model.clone();
            return Some(Destination { host, locality: Locality::Internet, via: None });
        }
        let Address { host, locality, .. } = Address::parse(&self.address)?;
        let listed = self.forwarded.get(&full_name(&self.model)).map(String::as_str);
        let onward = listed.or(has_cloud_tag(&self.model).then_some(OLLAMA_CLOUD));
        Some(match onward.filter(|_| locality != Locality::Internet) {
            Some(onward) => Destination {
                host: onward.to_owned(),
                locality: Locality::Internet,
                via: Some(host),
            },
            None => Destination { host, locality, via: None },
        })
    }

    /// The host that gets the text, and nothing for an address that cannot be used.
    pub fn host(&self) -> String {
        self.destination().map(|it| it.host).unwrap_or_default()
    }

    /// If this is at Ollama's port, the server's root and the path whose reply [`forwarded_models`]
    /// reads. A cloud model that was copied under another name shows only there.
    pub fn ollama_listing(&self) -> Option<(Self, &'static str)> {
        Address::parse(&self.address).filter(|it| it.port == Some(OLLAMA_PORT))?;
        let address = self.address.strip_suffix("/v1")?.to_owned();
        Some((Self { address, ..self.clone() }, "/api/tags"))
    }
}

impl Settings {
    /// Of every model that a task may ask, the light one first.
    pub fn destinations(&self) -> Vec<Destination> {
        self.routes(Tier::Light).iter().filter_map(|(_, it)| it.destination()).collect()
    }

    /// Where small tasks go, unless that is where all the others go too.
    pub fn light_destination(&self) -> Option<Destination> {
        self.destinations()
            .into_iter()
            .next()
            .filter(|it| Some(it) != self.main.destination().as_ref())
    }

    pub fn reach(&self) -> Reach {
        if self.main.is_chat_site {
            Reach::ChatSite
        } else if self.main.destination().is_none_or(|it| it.is_remote()) {
            Reach::Remote
        } else if self.light_destination().is_some_and(|it| it.is_remote()) {
            Reach::RemoteForSmallTasks
        } else if self.destinations().iter().any(Destination::is_remote) {
            Reach::RemoteOnFailure
        } else {
            Reach::ThisComputer
        }
    }
}

impl Line {
    /// The host that got the text. Older lines of a cloud model name the server that passed it on.
    pub fn receiver(&self) -> &str {
        let is_near = Address::parse(&format!("http://{}", self.host))
            .is_some_and(|it| it.locality != Locality::Internet);
        if is_near && has_cloud_tag(&self.model) { OLLAMA_CLOUD } else { &self.host }
    }
}

/// From the reply to [`Endpoint::ollama_listing`]: each model that runs elsewhere, with its host.
/// `None` if it is no such listing.
pub fn forwarded_models(body: &str) -> Option<BTreeMap<String, String>> {
    let listing: Value = serde_json::from_str(body).ok()?;
    let forwarded = |model: &Value| {
        let onward = model["remote_host"].as_str().filter(|it| !it.is_empty())?;
        let host = Address::parse(onward).map_or(OLLAMA_CLOUD.to_owned(), |it| it.host);
        Some((full_name(model["name"].as_str()?), host))
    };
    Some(listing["models"].as_array()?.iter().filter_map(forwarded).take(500).collect())
}

/// Ollama's rule: the tag is `cloud` or ends in `-cloud`, in any letter case.
fn has_cloud_tag(model: &str) -> bool {
    tag(model).map(str::to_lowercase).is_some_and(|it| it == "cloud" || it.ends_with("-cloud"))
}

/// A colon before a slash belongs to a registry's port.
fn tag(model: &str) -> Option<&str> {
    model.rsplit_once(':').map(|(_, tag)| tag.trim()).filter(|tag| !tag.contains('/'))
}

/// The one spelling of the names that Ollama takes for the same model.
fn full_name(model: &str) -> String {
    model.trim().to_lowercase() + if tag(model).is_some() { "" } else { ":latest" }
}

#[cfg(test)]
mod tests {
    use learntrace_base::Time;
    use proptest::{
        prelude::*,
        test_runner::{Config, RngSeed},
    };

    use super::*;
    use crate::{PRESETS, ledger::Stamp};

    fn ollama(model: &str) -> Endpoint {
        Endpoint { model: model.into(), ..PRESETS[0].endpoint() }
    }

    #[test]
    fn a_cloud_tag_is_remote_at_any_near_address() {
        for address in ["http://localhost:11434/v1", "http://127.0.0.1:9/v1", "http://gpu.local"] {
            for (model, is_cloud) in [
                ("gpt-oss:120b-cloud", true),
                ("glm-4.6:cloud", true),
                ("me/Tutor:8B-Cloud", true),
                ("qwen3:8b:cloud", true),
                ("qwen3:8b", false),
                ("word-cloud", false),
                ("cloud:latest", false),
                ("registry.test:5000/word-cloud", false),
            ] {
                let found = Endpoint { address: address.into(), ..ollama(model) }.destination();
                let Destination { host, locality, via } = found.unwrap();
                let signs = [host == "ollama.com", locality == Locality::Internet, via.is_some()];
                assert_eq!(signs, [is_cloud; 3], "{model} at {address}");
            }
        }
    }

    #[test]
    fn a_renamed_cloud_model_is_known_from_the_listing() {
        let (root, path) = ollama("").ollama_listing().unwrap();
        assert_eq!(root.address + path, "http://localhost:11434/api/tags");
        assert_eq!(PRESETS[1].endpoint().ollama_listing(), None);
        let body = r#"{"models":[{"name":"tutor:latest","remote_host":"https://ollama.com:443"},{"name":"tutor:8b"},7]}"#;
        let forwarded = forwarded_models(body).unwrap();
        let hosts = ["Tutor", "tutor:latest", "tutor:8b"]
            .map(|it| Endpoint { forwarded: forwarded.clone(), ..ollama(it) }.host());
        assert_eq!(hosts, ["ollama.com", "ollama.com", "localhost"]);
        assert_eq!(forwarded_models("404 page not found"), None);
    }

    #[test]
    fn every_model_that_may_be_asked_counts_for_the_reach() {
        let (near, far) = ("qwen3:8b", "glm-4.6:cloud");
        for (main, light, second, is_second_approved, reach) in [
            (near, near, far, false, Reach::ThisComputer),
            (near, "", far, true, Reach::RemoteOnFailure),
            (near, far, near, true, Reach::RemoteForSmallTasks),
            (far, near, near, true, Reach::Remote),
        ] {
            let settings = Settings {
                light_model: light.into(),
                second: Some(ollama(second)),
                is_second_approved,
                ..Settings::of(ollama(main))
            };
            assert_eq!(settings.reach(), reach);
            assert_eq!(settings.light_destination().is_some(), !light.is_empty() && light != main);
        }
    }

    #[test]
    fn the_ledger_names_who_got_the_text_even_in_an_older_line() {
        let stamp = Stamp { time: Time::from_millis(0).unwrap(), day: String::new(), nonce: 0 };
        let line = Line::new("chat", &ollama("glm-4.6:cloud"), stamp);
        assert_eq!(line.host, "ollama.com");
        let older = Line { host: "localhost".into(), ..line };
        assert_eq!(older.receiver(), "ollama.com");
        assert_eq!(Line { model: "qwen3".into(), ..older }.receiver(), "localhost");
    }

    proptest! {
        #![proptest_config(Config { rng_seed: RngSeed::Fixed(6), failure_persistence: None, ..Config::default() })]
        #[test]
        fn whatever_is_listed_with_a_remote_host_is_remote(model in "\\PC{1,12}", host in "\\PC{1,20}") {
            let body = serde_json::json!({"models": [{"name": model, "remote_host": host}]});
            let forwarded = forwarded_models(&body.to_string()).unwrap();
            let endpoint = Endpoint { forwarded, ..ollama(&model) };
            prop_assert!(endpoint.destination().unwrap().is_remote());
        }
    }
}
