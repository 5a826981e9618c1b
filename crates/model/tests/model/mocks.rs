//! Servers that refuse, think and count as their providers document.

use learntrace_model::Event;
use serde_json::{Value, json};

use crate::shell::{refused, served, stream};

pub const ANSWER: &str = r#"{"say":"done"}"#;
const ANSWER_TOKENS: u64 = 400;

/// How many tokens a model thinks for.
#[derive(Clone, Copy)]
pub struct Mind {
    pub default: u64,
    pub low: u64,
    /// Above 0 for a model that cannot stop.
    pub off: u64,
}

/// Thinking comes first and counts against the limit. Returns the text, the usage and whether it was cut.
fn generate(thinking: u64, limit: &Value) -> (&'static str, u64, bool) {
    let limit = limit.as_u64().unwrap();
    match limit.saturating_sub(thinking) {
        0 => ("", limit, true),
        1..=ANSWER_TOKENS => (&ANSWER[..7], limit, true),
        _ => (ANSWER, thinking + ANSWER_TOKENS, false),
    }
}

fn chat(body: &Value, field: &str, thinking: u64) -> Vec<Event> {
    let (text, used, is_cut) = generate(thinking, &body["max_tokens"]);
    let events = [
        json!({"choices": [{"delta": {field: if thinking > 0 { "Hmm." } else { "" }}}]}),
        json!({"choices": [{"delta": {"content": text}, "finish_reason": if is_cut { "length" } else { "stop" }}]}),
        json!({"choices": [], "usage": {"prompt_tokens": 50, "completion_tokens": used}}),
    ];
    served(200, &stream(&events), 99)
}

pub fn ollama(mind: Mind, body: &Value) -> Vec<Event> {
    let thinking = match body["reasoning_effort"].as_str() {
        Some("none") => mind.off,
        Some("low") => mind.low,
        _ => mind.default,
    };
    chat(body, "reasoning", thinking)
}

/// A build that takes no notice of `reasoning_effort`.
pub fn older_llama_cpp(mind: Mind, body: &Value) -> Vec<Event> {
    let is_off = body["chat_template_kwargs"]["enable_thinking"] == false;
    chat(body, "reasoning_content", if is_off { mind.off } else { mind.default })
}

pub fn deepseek(mind: Mind, body: &Value) -> Vec<Event> {
    let (format, messages) = (&body["response_format"]["type"], &body["messages"]);
    let lacks_reasoning =
        |it: &Value| it["role"] == "assistant" && !it["reasoning_content"].is_string();
    let is_off = body["thinking"]["type"] == "disabled";
    if format == "json_schema" {
        refused(400, "This response_format type is unavailable now")
    } else if format == "json_object" && !messages.to_string().to_lowercase().contains("json") {
        refused(400, "Prompt must contain the word 'json' in some form")
    } else if body["reasoning_effort"] == "none" || body.get("chat_template_kwargs").is_some() {
        refused(400, "Invalid parameter")
    } else if !is_off
        && body["tools"].is_array()
        && messages.as_array().unwrap().iter().any(lacks_reasoning)
    {
        refused(400, "The `reasoning_content` in the thinking mode must be passed back to the API.")
    } else {
        let on = if body["reasoning_effort"] == "low" { mind.low } else { mind.default };
        chat(body, "reasoning_content", if is_off { mind.off } else { on })
    }
}

/// Its thinking is hidden, and shows only in the usage.
pub fn openai(mind: Mind, body: &Value) -> Vec<Event> {
    let thinking = match body["reasoning"]["effort"].as_str() {
        Some("none") => {
            return refused(400, "Unsupported value: 'none' is not supported with this model.");
        }
        Some("low") => mind.low,
        _ => mind.default,
    };
    let (text, used, is_cut) = generate(thinking, &body["max_output_tokens"]);
    let usage = json!({"input_tokens": 50, "output_tokens": used, "output_tokens_details": {"reasoning_tokens": thinking.min(used)}});
    let events = [
        json!({"type": "response.output_text.delta", "delta": text}),
        json!({"type": if is_cut { "response.incomplete" } else { "response.completed" }, "response": {"usage": usage}}),
    ];
    served(200, &stream(&events), 99)
}

/// It always thinks, signs each block with all that came before it, and calls any tool that it is given.
pub fn claude(mind: Mind, body: &Value) -> Vec<Event> {
    let messages = body["messages"].as_array().unwrap();
    let signature = |before: usize| {
        json!([body["system"], body["tools"], messages[..before]]).to_string().len().to_string()
    };
    for (at, message) in messages.iter().enumerate() {
        let block = &message["content"][0];
        if block["type"] == "thinking" && block["signature"] != signature(at) {
            return refused(
                400,
                "Invalid `signature` in `thinking` block. The block is bound to a different conversation.",
            );
        }
    }
    if body["thinking"]["type"] == "disabled" {
        return refused(400, "\"thinking.type.disabled\" is not supported for this model.");
    }
    let thinking = if body["output_config"]["effort"] == "low" { mind.low } else { mind.default };
    let (text, used, is_cut) = generate(thinking, &body["max_tokens"]);
    let block = |index, block| json!({"type": "content_block_start", "index": index, "content_block": block});
    let mut events = vec![
        block(
            0,
            json!({"type": "thinking", "thinking": "", "signature": signature(messages.len())}),
        ),
        block(1, json!({"type": "text", "text": text})),
    ];
    if body["tools"].is_array() {
        events.push(block(2, json!({"type": "tool_use", "id": "c", "name": "search"})));
    }
    let stop = if is_cut { "max_tokens" } else { "end_turn" };
    events.push(json!({"type": "message_delta", "delta": {"stop_reason": stop}, "usage": {"output_tokens": used}}));
    served(200, &stream(&events), 99)
}
