//! A prompt as one protocol's request, and that protocol's stream as a reply.

mod chat;
mod messages;
mod responses;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::{
    Call, Endpoint, Failed, Failure, Message, Prompt, Protocol, Reply, Usage, events::Events,
    habits::Habits, provider::Provider, tokens,
};

/// The path below the endpoint's address, and the body.
pub(crate) fn request(
    prompt: &Prompt,
    endpoint: &Endpoint,
    habits: &Habits,
) -> (&'static str, String) {
    let messages = alternating(prompt, endpoint);
    let (path, mut body) = match endpoint.protocol {
        Protocol::Chat => ("/chat/completions", chat::body(prompt, &messages, endpoint, habits)),
        Protocol::Responses => ("/responses", responses::body(prompt, &messages, endpoint, habits)),
        Protocol::Messages => ("/messages", messages::body(prompt, &messages, endpoint, habits)),
    };
    (body["model"], body["stream"]) = (json!(endpoint.model), json!(true));
    (path, body.to_string())
}

/// Some chat templates refuse two user messages in a row.
fn alternating(prompt: &Prompt, endpoint: &Endpoint) -> Vec<Message> {
    let turn = |(asked, said): &(String, String)| {
        [Message::User(asked.clone()), Message::Model(Reply::new(said, Vec::new()))]
    };
    let mut all: Vec<_> = prompt.history.iter().flat_map(turn).collect();
    for message in prompt.messages.iter().cloned() {
        match (all.last_mut(), message) {
            (Some(Message::User(first)), Message::User(more)) => *first += &format!("\n\n{more}"),
            (_, Message::Model(reply)) if reply.author != author(endpoint) => {
                all.push(Message::Model(Reply { reasoning: Vec::new(), ..reply }))
            }
            (_, message) => all.push(message),
        }
    }
    all
}

fn author(endpoint: &Endpoint) -> String {
    format!("{} {}", endpoint.address, endpoint.model)
}

/// A call's arguments as servers take them back: an object, whatever the model wrote.
fn arguments(call: &Call) -> Value {
    serde_json::from_str(&call.arguments).ok().filter(Value::is_object).unwrap_or(json!({}))
}

/// A reply as it goes back: its reasoning, its `words` unless it has none, and then its calls.
fn reply_parts(reply: &Reply, words: Value, call: impl Fn(&Call) -> Value) -> Vec<Value> {
    let words = (!reply.text.is_empty()).then_some(words);
    reply.reasoning.iter().cloned().chain(words).chain(reply.calls.iter().map(call)).collect()
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

/// A reply as far as it has come.
pub(crate) struct Stream {
    protocol: Protocol,
    provider: Provider,
    events: Events,
    has_events: bool,
    text: String,
    /// Both by their place in the reply.
    calls: BTreeMap<u64, Call>,
    reasoning: BTreeMap<u64, Value>,
    /// There was thinking that is not in `reasoning`, since it need not go back.
    has_loose_thought: bool,
    usage: Usage,
    /// The part of the output that the server reported as thinking.
    thinking_tokens: Option<u64>,
    stop: Option<Stop>,
    /// Nothing more will come, not even usage.
    pub is_closed: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Stop {
    Finished,
    OutOfRoom,
    Declined,
}

impl Stream {
    pub fn new(endpoint: &Endpoint) -> Self {
        Self {
            protocol: endpoint.protocol,
            provider: Provider::of(endpoint),
            events: Events::default(),
            has_events: false,
            text: String::new(),
            calls: BTreeMap::new(),
            reasoning: BTreeMap::new(),
            has_loose_thought: false,
            usage: Usage::default(),
            thinking_tokens: None,
            stop: None,
            is_closed: false,
        }
    }

    pub fn feed(&mut self, bytes: &[u8]) -> Result<(), Failed> {
        for data in self.events.feed(bytes) {
            if self.is_closed || data.trim().is_empty() {
                continue;
            }
            self.has_events = true;
            if data.trim() == "[DONE]" {
                self.stop.get_or_insert(Stop::Finished);
                self.is_closed = true;
                continue;
            }
            let event: Value = serde_json::from_str(&data).map_err(|_| Failure::ModelMalformed)?;
            if !event["error"].is_null() || event["type"] == "error" {
                return Err(Failed::of(None, &event, self.provider));
            }
            match self.protocol {
                Protocol::Chat => chat::take(self, &event),
                Protocol::Responses => responses::take(self, &event)?,
                Protocol::Messages => messages::take(self, &event),
            }
        }
        Ok(())
    }

    /// Without the thinking that some local servers leave in the text.
    pub fn text(&self) -> &str {
        match self.text.trim_start().strip_prefix("<think>") {
            Some(rest) => rest.split_once("</think>").map_or("", |(_, text)| text).trim(),
            None => self.text.trim(),
        }
    }

    pub fn has_thought(&self) -> bool {
        self.has_loose_thought
            || self.reasoning.values().any(|it| *it != "")
            || self.thinking_tokens.is_some_and(|it| it > 0)
            || self.text.trim_start().starts_with("<think>")
    }

    /// Where the server does not say, it is all the output that the answer cannot account for.
    pub fn thinking_tokens(&self) -> u64 {
        let output = self.usage.output.filter(|_| self.has_thought()).unwrap_or(0);
        let reported = self.thinking_tokens.filter(|it| *it > 0);
        reported.unwrap_or_else(|| output.saturating_sub(tokens(self.text()))).min(output)
    }

    /// No request uses zero tokens, so a zero is a server's way of not reporting.
    pub fn usage(&self) -> Usage {
        let [input, output] = [self.usage.input, self.usage.output].map(|it| it.filter(|n| *n > 0));
        Usage { input, output }
    }

    /// A request that offered no tools gets no calls.
    pub fn reply(&self, endpoint: &Endpoint, sent: &Prompt) -> Result<Reply, Failure> {
        let lacks_end =
            if self.has_events { Failure::ModelCutOff } else { Failure::ModelMalformed };
        let stop = self.stop.ok_or(lacks_end)?;
        // llama.cpp's Responses says "completed" at the limit.
        let is_full = self.usage.output.is_some_and(|output| output >= sent.most_output.into());
        let is_cut_short = stop == Stop::OutOfRoom || is_full;
        let numbered = |(place, call): (&u64, &Call)| Call {
            id: if call.id.is_empty() { format!("call_{place}") } else { call.id.clone() },
            ..call.clone()
        };
        let calls: Vec<_> = self
            .calls
            .iter()
            .filter(|_| !is_cut_short && !sent.tools.is_empty())
            .map(numbered)
            .collect();
        match self.text() {
            _ if stop == Stop::Declined => Err(Failure::ModelDeclined),
            "" if is_cut_short => Err(Failure::ModelOutOfRoom),
            "" if calls.is_empty() => Err(Failure::ModelEmpty),
            text => Ok(Reply {
                text: text.to_owned(),
                calls,
                is_cut_short,
                model: endpoint.model.clone(),
                reasoning: self.reasoning.values().cloned().collect(),
                author: author(endpoint),
            }),
        }
    }
}

/// A model that a server offers.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Listed {
    pub name: String,
    pub window: Option<u32>,
}

/// From the reply to `GET /models`, which has one form in all three protocols.
pub fn listed_models(body: &str) -> Vec<Listed> {
    let listing: Value = serde_json::from_str(body).unwrap_or_default();
    let listed = |model: &Value| {
        let window = model["meta"]["n_ctx"].as_u64().and_then(|tokens| tokens.try_into().ok());
        Some(Listed { name: model["id"].as_str()?.to_owned(), window })
    };
    listing["data"].as_array().into_iter().flatten().filter_map(listed).take(500).collect()
}
