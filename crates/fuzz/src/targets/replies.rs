//! What a model's server sends back.

use learntrace_base::Time;
use learntrace_model::{
    Event, Exchange, PRESETS, Prompt, Protocol, Settings, Step, Tier, forwarded_models,
    ledger::{Spent, Stamp},
};

use crate::Target;

const SEEDS: [&[&str]; 3] = [
    &[
        r#"{"choices":[{"delta":{"content":"<think>a</think>好","reasoning_content":"b","tool_calls":[{"index":0,"id":"c","function":{"name":"search","arguments":"{}"}}]}}]}"#,
        r#"{"choices":[{"finish_reason":"stop"}],"usage":{"prompt_tokens":9,"completion_tokens":5}}"#,
        "[DONE]",
    ],
    &[
        r#"{"type":"response.output_text.delta","delta":"好"}"#,
        r#"{"type":"response.output_item.done","item":{"type":"reasoning","encrypted_content":"b"}}"#,
        r#"{"type":"response.output_item.done","item":{"type":"function_call","call_id":"c","name":"search","arguments":"{}"}}"#,
        r#"{"type":"response.completed","response":{"usage":{"input_tokens":9,"output_tokens":5}}}"#,
    ],
    &[
        r#"{"type":"message_start","message":{"usage":{"input_tokens":9,"cache_read_input_tokens":1}}}"#,
        r#"{"type":"content_block_start","index":0,"content_block":{"type":"thinking","thinking":""}}"#,
        r#"{"type":"content_block_start","index":1,"content_block":{"type":"tool_use","id":"c","name":"search"}}"#,
        r#"{"type":"content_block_delta","index":0,"delta":{"text":"好","thinking":"b","partial_json":"{}"}}"#,
        r#"{"type":"message_delta","delta":{"stop_reason":"end_turn"},"usage":{"output_tokens":5}}"#,
    ],
];

const LISTING: &str = r#"{"models":[{"name":"a:b","remote_host":"https://ollama.com:443"}]}"#;

pub const REPLIES: Target = Target {
    name: "model-replies",
    run: |bytes| {
        let is_listing = forwarded_models(&String::from_utf8_lossy(bytes)).is_some();
        let read = [Protocol::Chat, Protocol::Responses, Protocol::Messages].map(|protocol| {
            let whole = outcome(protocol, bytes, usize::MAX);
            assert_eq!(whole, outcome(protocol, bytes, 7));
            matches!(whole, Step::Done(Ok(_)))
        });
        is_listing || read.contains(&true)
    },
    seeds: || {
        let framed =
            |events: &[&str]| events.iter().map(|it| format!("data: {it}\n\n")).collect::<String>();
        let streams = SEEDS.map(|events| framed(events).into_bytes());
        streams.into_iter().chain([LISTING.into()]).collect()
    },
};

fn outcome(protocol: Protocol, bytes: &[u8], chunk: usize) -> Step {
    let mut endpoint = PRESETS[0].endpoint();
    endpoint.protocol = protocol;
    let prompt = Prompt { most_output: 100, ..Prompt::default() };
    let mut exchange = Exchange::new("fuzz", prompt, &Settings::of(endpoint), Tier::Main);
    let stamp = Stamp { time: Time::from_millis(0).unwrap(), day: String::new(), nonce: 0 };
    exchange.hear(Event::Ready { stamp, spent: Spent::default() });
    exchange.hear(Event::Status { code: 200, retry_after: None });
    let events = bytes.chunks(chunk).map(|bytes| Event::Chunk(bytes.to_vec())).chain([Event::End]);
    events.map(|event| exchange.hear(event)).find(|step| *step != Step::Listen).unwrap()
}
