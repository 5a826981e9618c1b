//! How one model has to be asked: what its provider documents, and then what its replies show.

use std::collections::BTreeMap;

use serde_json::json;

use crate::{
    Endpoint, Failed, Failure, Prompt, Protocol, ledger::Line, presets::HOSTED, provider::Provider,
};

/// Added to the output limit of a model that thinks, as far as its window goes.
const THINKING_TOKENS: u32 = 16_384;
/// Every server takes an output limit of this size, so a refusal of it has another reason.
const SAFE_OUTPUT: u32 = 4096;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Habits {
    /// It thinks before it answers, and that counts against the output limit.
    pub thinks: bool,
    /// How many of the lower efforts have been tried. The last of them is in force.
    restraints: usize,
    pub json: Json,
    /// Each earlier turn of the model's must carry its reasoning, if only an empty one.
    pub wants_reasoning: bool,
    pub lacks_tools: bool,
    /// Where the server has refused more.
    window: Option<u32>,
    most_output: Option<u32>,
}

/// How JSON is asked for, beyond the prompt's own words.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Json {
    #[default]
    Schema,
    /// Chat's `json_object`, which has no schema.
    Object,
    WordsOnly,
}

/// The habits with which each model last answered. A guess that led to no answer is not among them.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Learnt(BTreeMap<String, Habits>);

impl Learnt {
    pub fn note(&mut self, line: &Line) {
        self.0.extend(line.learnt.0.clone());
    }

    pub(crate) fn of(endpoint: &Endpoint, habits: Habits) -> Self {
        Self([(key(endpoint), habits)].into())
    }

    pub(crate) fn about(&self, endpoint: &Endpoint) -> Habits {
        self.0.get(&key(endpoint)).cloned().unwrap_or_else(|| Habits::documented(endpoint))
    }
}

/// A change to any of these settings starts afresh.
fn key(Endpoint { address, protocol, model, effort, window, .. }: &Endpoint) -> String {
    json!([address, protocol, model, effort, window]).to_string()
}

impl Habits {
    pub fn documented(endpoint: &Endpoint) -> Self {
        let provider = Provider::of(endpoint);
        let is_deepseek = provider == Provider::DeepSeek;
        let is_chat = endpoint.protocol == Protocol::Chat;
        Self {
            thinks: !matches!(provider, Provider::Qwen | Provider::Other),
            json: if is_deepseek && is_chat { Json::Object } else { Json::Schema },
            wants_reasoning: is_deepseek,
            ..Self::default()
        }
    }

    /// What a prompt is fitted to.
    pub fn window(&self, endpoint: &Endpoint) -> u32 {
        self.window.unwrap_or(endpoint.window)
    }

    /// The output limit of a request with this fitted prompt.
    pub fn output_limit(&self, fitted: &Prompt, endpoint: &Endpoint) -> u32 {
        let free = u64::from(self.whole_window(endpoint)).saturating_sub(fitted.size());
        let thinking = if self.thinks { THINKING_TOKENS } else { 0 };
        let wanted = fitted.most_output.saturating_add(thinking);
        wanted.min(free.try_into().unwrap_or(u32::MAX)).min(self.most_output.unwrap_or(u32::MAX))
    }

    /// Empty leaves it to the server. An effort that the student chose is never changed.
    pub fn effort<'a>(&self, endpoint: &'a Endpoint) -> &'a str {
        let tried = self.restraints.checked_sub(1);
        tried.and_then(|at| self.lower_efforts(endpoint).get(at)).unwrap_or(&&*endpoint.effort)
    }

    /// After thinking has used up a reply. Returns whether there was anything left to change.
    pub fn make_room(&mut self, endpoint: &Endpoint) -> bool {
        let is_news = !std::mem::replace(&mut self.thinks, true);
        // In a small window, a second try at the same effort would only be a second long wait.
        let may_fit_now = is_news && self.is_roomy(endpoint);
        let is_restrained = !may_fit_now && self.restrain(endpoint);
        is_news || is_restrained
    }

    /// Whether its own effort has had all the room there is, and the last lower one was refused.
    pub fn is_beyond_help(&self, endpoint: &Endpoint) -> bool {
        self.is_roomy(endpoint) && self.restraints > self.lower_efforts(endpoint).len()
    }

    /// After a request that was too long.
    pub fn narrow(&mut self, sent: &Prompt, endpoint: &Endpoint) {
        let size = u32::try_from(sent.size()).unwrap_or(u32::MAX);
        self.window =
            Some(self.window(endpoint).min(size.saturating_add(sent.most_output)) / 3 * 2);
    }

    /// Changes what the server may have failed for. Returns whether there was such a thing. Each
    /// change goes one way only, so they come to an end.
    pub fn adapt(&mut self, failed: &Failed, sent: &Prompt, endpoint: &Endpoint) -> bool {
        let json = self.json_for(sent);
        match failed.failure {
            // DeepSeek documents blank replies in this mode.
            Failure::ModelEmpty if json == Json::Object => self.json = Json::WordsOnly,
            Failure::ModelRequestRefused => return self.give_way(failed, sent, endpoint),
            _ => return false,
        }
        true
    }

    /// `json_object` is refused unless the prompt has the word.
    pub fn json_for(&self, prompt: &Prompt) -> Json {
        let texts = prompt.messages.iter().map(|it| it.shown()).chain([prompt.system.clone()]);
        match self.json {
            _ if prompt.schema.is_none() => Json::WordsOnly,
            Json::Object if !{ texts }.any(|it| it.to_lowercase().contains("json")) => {
                Json::WordsOnly
            }
            json => json,
        }
    }

    fn give_way(&mut self, refused: &Failed, sent: &Prompt, endpoint: &Endpoint) -> bool {
        let limits = ["max_tokens", "max_output_tokens", "max_completion_tokens"];
        let is_restrained = self.effort(endpoint) != endpoint.effort;
        if !self.wants_reasoning && refused.mentions(&["reasoning_content"]) {
            self.wants_reasoning = true;
        } else if sent.most_output > SAFE_OUTPUT && refused.mentions(&limits) {
            // Servers' own limits are powers of two.
            self.most_output = Some(sent.most_output.next_power_of_two() / 2);
        } else if is_restrained
            && refused.mentions(&["effort", "think", "reasoning", "'none'", "template_kwargs"])
        {
            self.restraints += 1;
        } else if !sent.tools.is_empty() && refused.is_about_tools() {
            self.lacks_tools = true;
        } else {
            self.json = match self.json_for(sent) {
                Json::Schema if endpoint.protocol == Protocol::Chat => Json::Object,
                Json::Schema | Json::Object => Json::WordsOnly,
                Json::WordsOnly => return false,
            };
        }
        true
    }

    fn restrain(&mut self, endpoint: &Endpoint) -> bool {
        let can = self.restraints < self.lower_efforts(endpoint).len();
        self.restraints += usize::from(can);
        can
    }

    /// Some models cannot stop thinking and others know only on and off, so both are tried.
    fn lower_efforts(&self, endpoint: &Endpoint) -> &'static [&'static str] {
        match self.is_roomy(endpoint) {
            _ if !endpoint.effort.is_empty() => &[],
            true => &["low", "none"],
            false => &["none", "low"],
        }
    }

    fn is_roomy(&self, endpoint: &Endpoint) -> bool {
        self.whole_window(endpoint) >= THINKING_TOKENS
    }

    /// Ollama's cloud runs a model with its largest window, whatever the local preset says.
    fn whole_window(&self, endpoint: &Endpoint) -> u32 {
        let is_cloud = Provider::of(endpoint) == Provider::OllamaCloud;
        self.window.unwrap_or(endpoint.window.max(if is_cloud { HOSTED } else { 0 }))
    }
}
