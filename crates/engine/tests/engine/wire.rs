//! A model's server that answers from a script.

use learntrace_base::Time;
use learntrace_model::{
    Endpoint, Event, PRESETS, Settings,
    ledger::{Spent, Stamp},
};
use learntrace_protocol::{Assist, Next};
use serde_json::{Value, json};

pub fn settings() -> Settings {
    let mut main = PRESETS[0].endpoint();
    (main.model, main.window) = ("tutor".into(), 32_000);
    Settings::of(main)
}

/// A model that thinks by default, on the untouched presets of a local and of a hosted service.
pub fn thinkers() -> [Settings; 2] {
    ["Ollama", "DeepSeek"].map(|name| {
        let preset = PRESETS.iter().find(|it| it.name == name).unwrap();
        Settings::of(Endpoint { model: format!("thinker on {name}"), ..preset.endpoint() })
    })
}

/// Unless it is told not to, a thinker first spends more of the output limit than any answer may have.
fn event(request: &str, delta: &Value) -> Value {
    const THINKING: u64 = 9000;
    let request: Value = serde_json::from_str(request).unwrap();
    let thinks = request["model"].as_str().unwrap().starts_with("thinker")
        && request["reasoning_effort"] != "none";
    let limit = request["max_tokens"].as_u64().unwrap();
    let mut delta = if thinks && limit <= THINKING { json!({}) } else { delta.clone() };
    if !thinks {
        return json!({"choices": [{"delta": delta}]});
    }
    delta["reasoning_content"] = json!("Hmm.");
    let usage = json!({"completion_tokens": limit.min(THINKING + 100), "completion_tokens_details": {"reasoning_tokens": limit.min(THINKING)}});
    json!({"choices": [{"delta": delta, "finish_reason": if limit <= THINKING { "length" } else { "stop" }}], "usage": usage})
}

pub fn says(text: &str) -> Value {
    json!({"content": text})
}

/// Before the request with this number.
pub fn ready(serial: usize) -> Event {
    let (time, nonce) = (Time::from_millis(0).unwrap(), serial as u32);
    Event::Ready { stamp: Stamp { time, day: "1970-01-01".into(), nonce }, spent: Spent::default() }
}

#[derive(Default)]
pub struct Wire {
    coming: Vec<Event>,
}

impl Wire {
    /// What the page would hear next, or `None` at the end. Bodies are added to `sent`. The last of
    /// `script` answers every further request, and `null` is a wrong key.
    pub fn carry(
        &mut self,
        next: Next,
        script: &[Value],
        sent: &mut Vec<String>,
    ) -> Option<Assist> {
        Some(Assist::Hear(match next {
            Next::Wait { .. } => ready(sent.len()),
            Next::Send(dispatch) => {
                let delta = &script[sent.len().min(script.len() - 1)];
                let body = format!("data: {}\n\ndata: [DONE]\n\n", event(&dispatch.body, delta));
                let chunks = body.as_bytes().chunks(90).rev().map(|it| Event::Chunk(it.into()));
                self.coming = [Event::End].into_iter().chain(chunks).collect();
                sent.push(dispatch.body);
                Event::Status { code: if delta.is_null() { 401 } else { 200 }, retry_after: None }
            }
            Next::Listen => self.coming.pop().unwrap(),
            _ => return None,
        }))
    }
}
