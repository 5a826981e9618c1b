//! OpenAI Chat Completions.

use serde_json::{Value, json};

use super::{Stop, Stream, arguments, text};
use crate::{
    Address, Call, Endpoint, Locality, Message, Prompt, Tool,
    habits::{Habits, Json},
    provider::Provider,
};

pub fn body(prompt: &Prompt, messages: &[Message], endpoint: &Endpoint, habits: &Habits) -> Value {
    let system = json!({"role": "system", "content": prompt.system});
    let messages: Vec<_> =
        [system].into_iter().chain(messages.iter().map(|it| message(it, habits))).collect();
    let mut body = json!({"messages": messages, "stream_options": {"include_usage": true}});
    let limit = if endpoint.counts_completion { "max_completion_tokens" } else { "max_tokens" };
    body[limit] = json!(prompt.most_output);
    set_effort(&mut body, habits.effort(endpoint), endpoint);
    if !prompt.tools.is_empty() {
        let tool = |Tool { name, description, parameters }: &Tool| json!({"type": "function", "function": {"name": name, "description": description, "parameters": parameters}});
        body["tools"] = prompt.tools.iter().map(tool).collect();
    }
    match habits.json_for(prompt) {
        Json::Schema => {
            let format = json!({"name": "reply", "schema": prompt.schema, "strict": true});
            body["response_format"] = json!({"type": "json_schema", "json_schema": format});
        }
        Json::Object => body["response_format"] = json!({"type": "json_object"}),
        Json::WordsOnly => {}
    }
    body
}

fn set_effort(body: &mut Value, effort: &str, endpoint: &Endpoint) {
    match (effort, Provider::of(endpoint)) {
        ("", _) => {}
        ("none", Provider::DeepSeek) => body["thinking"] = json!({"type": "disabled"}),
        _ => body["reasoning_effort"] = json!(effort),
    }
    // Older builds of llama.cpp know only this switch. A hosted service may refuse an unknown field.
    let is_near =
        Address::parse(&endpoint.address).is_some_and(|it| it.locality != Locality::Internet);
    if effort == "none" && is_near && Provider::of(endpoint) == Provider::Other {
        body["chat_template_kwargs"] = json!({"enable_thinking": false});
    }
}

fn message(message: &Message, habits: &Habits) -> Value {
    match message {
        Message::User(text) => json!({"role": "user", "content": text}),
        Message::Result { call, text } => {
            json!({"role": "tool", "tool_call_id": call, "content": text})
        }
        Message::Model(reply) => {
            let mut message = json!({"role": "assistant", "content": reply.text});
            let call = |call: &Call| {
                let function = json!({"name": call.name, "arguments": arguments(call).to_string()});
                json!({"id": call.id, "type": "function", "function": function})
            };
            if !reply.calls.is_empty() {
                message["tool_calls"] = reply.calls.iter().map(call).collect();
            }
            let blank = habits.wants_reasoning.then(|| json!(""));
            if let Some(thought) = reply.reasoning.first().cloned().or(blank) {
                message["reasoning_content"] = thought;
            }
            message
        }
    }
}

pub fn take(stream: &mut Stream, event: &Value) {
    let (choice, usage) = (&event["choices"][0], &event["usage"]);
    let delta = &choice["delta"];
    stream.text += text(&delta["content"]);
    stream.has_loose_thought |= !text(&delta["reasoning"]).is_empty();
    if let Some(more) = delta["reasoning_content"].as_str()
        && let Value::String(thought) = stream.reasoning.entry(0).or_insert(json!(""))
    {
        *thought += more;
    }
    for (place, piece) in (0..).zip(delta["tool_calls"].as_array().into_iter().flatten()) {
        let call = stream.calls.entry(piece["index"].as_u64().unwrap_or(place)).or_default();
        for (known, given) in
            [(&mut call.id, &piece["id"]), (&mut call.name, &piece["function"]["name"])]
        {
            if known.is_empty() {
                *known += text(given);
            }
        }
        call.arguments += text(&piece["function"]["arguments"]);
    }
    stream.stop = stream.stop.or(match text(&choice["finish_reason"]) {
        _ if !text(&delta["refusal"]).is_empty() => Some(Stop::Declined),
        "" => None,
        "length" => Some(Stop::OutOfRoom),
        "content_filter" => Some(Stop::Declined),
        _ => Some(Stop::Finished),
    });
    stream.usage.input = usage["prompt_tokens"].as_u64().or(stream.usage.input);
    stream.usage.output = usage["completion_tokens"].as_u64().or(stream.usage.output);
    let thinking = usage["completion_tokens_details"]["reasoning_tokens"].as_u64();
    stream.thinking_tokens = thinking.or(stream.thinking_tokens);
}
