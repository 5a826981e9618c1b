//! OpenAI Responses.

use serde_json::{Value, json};

use super::{Stop, Stream, arguments, reply_parts, text};
use crate::{
    Call, Endpoint, Failed, Message, Prompt, Tool, Usage,
    habits::{Habits, Json},
};

pub fn body(prompt: &Prompt, messages: &[Message], endpoint: &Endpoint, habits: &Habits) -> Value {
    let mut body = json!({
        "instructions": prompt.system,
        "input": messages.iter().flat_map(items).collect::<Value>(),
        "max_output_tokens": prompt.most_output,
        "store": false,
    });
    let effort = habits.effort(endpoint);
    if !effort.is_empty() {
        body["reasoning"] = json!({"effort": effort});
        body["include"] = json!(["reasoning.encrypted_content"]);
    }
    if !prompt.tools.is_empty() {
        let tool = |Tool { name, description, parameters }: &Tool| json!({"type": "function", "name": name, "description": description, "parameters": parameters, "strict": false});
        body["tools"] = prompt.tools.iter().map(tool).collect();
    }
    if habits.json_for(prompt) == Json::Schema {
        let format = json!({"type": "json_schema", "name": "reply", "schema": prompt.schema, "strict": true});
        body["text"] = json!({"format": format});
    }
    body
}

fn items(message: &Message) -> Vec<Value> {
    let said = |role, kind, text| json!({"type": "message", "role": role, "content": [{"type": kind, "text": text}]});
    match message {
        Message::User(text) => vec![said("user", "input_text", text)],
        Message::Result { call, text } => {
            vec![json!({"type": "function_call_output", "call_id": call, "output": text})]
        }
        Message::Model(reply) => {
            let call = |call: &Call| json!({"type": "function_call", "call_id": call.id, "name": call.name, "arguments": arguments(call).to_string()});
            reply_parts(reply, said("assistant", "output_text", &reply.text), call)
        }
    }
}

pub fn take(stream: &mut Stream, event: &Value) -> Result<(), Failed> {
    let (item, response) = (&event["item"], &event["response"]);
    // Finished items come in order, and not every server numbers them.
    let place = (stream.calls.len() + stream.reasoning.len()) as u64;
    match (text(&event["type"]), text(&item["type"])) {
        ("response.output_text.delta", _) => stream.text += text(&event["delta"]),
        ("response.refusal.delta", _) => stream.stop = Some(Stop::Declined),
        ("response.output_item.done", "function_call") => {
            let [id, name, arguments] =
                ["call_id", "name", "arguments"].map(|key| text(&item[key]).to_owned());
            stream.calls.insert(place, Call { id, name, arguments });
        }
        // One without content only points at a stored copy, and none is stored.
        ("response.output_item.done", "reasoning")
            if item["encrypted_content"].is_string() || item["content"][0].is_object() =>
        {
            stream.reasoning.insert(place, item.clone());
        }
        ("response.output_item.done", "reasoning") => stream.has_loose_thought = true,
        (kind @ ("response.completed" | "response.incomplete" | "response.failed"), _) => {
            let [input, output] =
                ["input_tokens", "output_tokens"].map(|key| response["usage"][key].as_u64());
            (stream.usage, stream.is_closed) = (Usage { input, output }, true);
            stream.thinking_tokens =
                response["usage"]["output_tokens_details"]["reasoning_tokens"].as_u64();
            stream.stop.get_or_insert(
                match (kind, text(&response["incomplete_details"]["reason"])) {
                    ("response.failed", _) => {
                        return Err(Failed::of(None, response, stream.provider));
                    }
                    (_, "content_filter") => Stop::Declined,
                    ("response.incomplete", _) => Stop::OutOfRoom,
                    _ => Stop::Finished,
                },
            );
        }
        _ => {}
    }
    Ok(())
}
