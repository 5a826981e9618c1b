//! Anthropic Messages.

use serde_json::{Value, json};

use super::{Stop, Stream, arguments, reply_parts, text};
use crate::{
    Call, Endpoint, Message, Prompt, Tool,
    habits::{Habits, Json},
};

pub fn body(prompt: &Prompt, messages: &[Message], endpoint: &Endpoint, habits: &Habits) -> Value {
    // The results of one reply's calls must share one message.
    let is_model = |message: &Message| matches!(message, Message::Model(_));
    let turns = messages.chunk_by(|a, b| is_model(a) == is_model(b)).map(|turn| {
        let role = if is_model(&turn[0]) { "assistant" } else { "user" };
        json!({"role": role, "content": turn.iter().flat_map(blocks).collect::<Value>()})
    });
    let mut body = json!({
        "system": prompt.system,
        "messages": turns.collect::<Value>(),
        "max_tokens": prompt.most_output,
    });
    match habits.effort(endpoint) {
        "" => {}
        "none" => body["thinking"] = json!({"type": "disabled"}),
        effort => body["output_config"]["effort"] = json!(effort),
    }
    if !prompt.tools.is_empty() {
        let tool = |Tool { name, description, parameters }: &Tool| json!({"name": name, "description": description, "input_schema": parameters});
        body["tools"] = prompt.tools.iter().map(tool).collect();
    }
    if habits.json_for(prompt) == Json::Schema {
        body["output_config"]["format"] = json!({"type": "json_schema", "schema": prompt.schema});
    }
    body
}

fn blocks(message: &Message) -> Vec<Value> {
    let said = |text| json!({"type": "text", "text": text});
    match message {
        Message::User(text) => vec![said(text)],
        Message::Result { call, text } => {
            vec![json!({"type": "tool_result", "tool_use_id": call, "content": text})]
        }
        Message::Model(reply) => {
            let call = |call: &Call| json!({"type": "tool_use", "id": call.id, "name": call.name, "input": arguments(call)});
            reply_parts(reply, said(&reply.text), call)
        }
    }
}

pub fn take(stream: &mut Stream, event: &Value) {
    let (block, delta) = (&event["content_block"], &event["delta"]);
    let place = event["index"].as_u64().unwrap_or_default();
    match (text(&event["type"]), text(&block["type"])) {
        // Its count of output is only the start, which would understate a reply that is cut off.
        ("message_start", _) => stream.usage.input = input(&event["message"]["usage"]),
        ("content_block_start", "text") => stream.text += text(&block["text"]),
        ("content_block_start", "tool_use") => {
            let [id, name] = ["id", "name"].map(|key| text(&block[key]).to_owned());
            stream.calls.insert(place, Call { id, name, arguments: String::new() });
        }
        ("content_block_start", "thinking" | "redacted_thinking") => {
            stream.reasoning.insert(place, block.clone());
        }
        ("content_block_delta", _) => {
            stream.text += text(&delta["text"]);
            if let Some(call) = stream.calls.get_mut(&place) {
                call.arguments += text(&delta["partial_json"]);
            }
            for key in ["thinking", "signature"] {
                if let (Some(thought), Some(more)) =
                    (stream.reasoning.get_mut(&place), delta[key].as_str())
                {
                    match &mut thought[key] {
                        Value::String(known) => *known += more,
                        absent => *absent = json!(more),
                    }
                }
            }
        }
        ("message_delta", _) => {
            stream.usage.input = input(&event["usage"]).max(stream.usage.input);
            stream.usage.output = event["usage"]["output_tokens"].as_u64();
            stream.stop = match text(&delta["stop_reason"]) {
                "" => stream.stop,
                "max_tokens" | "model_context_window_exceeded" => Some(Stop::OutOfRoom),
                "refusal" => Some(Stop::Declined),
                _ => Some(Stop::Finished),
            };
        }
        ("message_stop", _) => stream.is_closed = true,
        _ => {}
    }
}

/// This protocol counts cached tokens apart from the rest.
fn input(usage: &Value) -> Option<u64> {
    let cached = ["cache_read_input_tokens", "cache_creation_input_tokens"];
    let cached = cached.into_iter().filter_map(|key| usage[key].as_u64());
    Some(cached.fold(usage["input_tokens"].as_u64()?, u64::saturating_add))
}
