//! Where providers differ: thinking, JSON, replayed reasoning and error codes.

use learntrace_model::{
    Cap, Endpoint, Event, Exchange,
    Failure::{self, *},
    Message, PRESETS, Prompt, Reply, Settings, Slot, Tier, Tool,
};
use serde_json::{Value, json};

use crate::{
    mocks::*,
    shell::{Shell, refused, served},
};

type Server = fn(Mind, &Value) -> Vec<Event>;

/// Thinks for longer than any task's answer may be.
const THINKER: Mind = Mind { default: 9000, low: 9000, off: 0 };
const BRIEF: Mind = Mind { default: 20, low: 20, off: 0 };
/// Fits no limit until it is asked for a low effort, and cannot stop.
const BROODER: Mind = Mind { default: 90_000, low: 1500, off: 90_000 };

fn preset(name: &str, model: &str) -> Settings {
    let preset = PRESETS.iter().find(|it| it.name == name).unwrap();
    Settings::of(Endpoint { model: model.into(), ..preset.endpoint() })
}

fn at(address: &str) -> Settings {
    Settings::of(Endpoint { address: address.into(), ..preset("DeepSeek", "m").main })
}

fn for_json() -> Prompt {
    Prompt {
        system: "Reply with JSON alone.".into(),
        messages: vec![Message::User("word ".repeat(500))],
        schema: Some(json!({"type": "object"})),
        most_output: 1024,
        ..Prompt::default()
    }
}

fn with_tools() -> Prompt {
    let tools = vec![Tool { name: "search", description: "Finds", parameters: json!({}) }];
    Prompt { tools, schema: None, ..for_json() }
}

/// One step, after which `settings` knows what it showed. Returns the bodies too.
fn step(
    settings: &mut Settings,
    prompt: Prompt,
    server: impl FnMut(&Value) -> Vec<Event>,
) -> (Result<Reply, Failure>, Vec<Value>) {
    let mut shell = Shell::default();
    let outcome = shell.carry(&mut Exchange::new("test", prompt, settings, Tier::Main), server);
    shell.ledger.iter().for_each(|line| settings.learnt.note(line));
    (outcome, shell.sent.into_iter().map(|(_, body)| body).collect())
}

#[test]
fn a_model_that_thinks_answers_on_every_preset_and_next_time_at_once() {
    let half_way = Mind { default: 900, ..THINKER };
    let endless = Mind { default: 90_000, low: 90_000, off: 0 };
    let cases: [(&str, &str, Server, Mind, usize); 13] = [
        ("Ollama", "qwen3", ollama, THINKER, 2),
        ("Ollama", "qwen3", ollama, half_way, 2),
        ("Ollama", "gpt-oss", ollama, BROODER, 3),
        ("Ollama", "deep:cloud", ollama, Mind { off: 9000, ..THINKER }, 1),
        ("LM Studio", "qwen3", ollama, THINKER, 2),
        ("llama.cpp", "qwen3", older_llama_cpp, THINKER, 2),
        ("DeepSeek", "m", deepseek, THINKER, 1),
        ("DeepSeek", "m", deepseek, BROODER, 2),
        ("DeepSeek", "m", deepseek, endless, 3),
        ("OpenAI", "m", openai, THINKER, 1),
        ("OpenAI", "m", openai, BROODER, 2),
        ("Anthropic", "m", claude, THINKER, 1),
        ("Anthropic", "m", claude, BROODER, 2),
    ];
    for (name, model, server, mind, first) in cases {
        let mut settings = preset(name, model);
        for requests in [first, 1] {
            let (reply, sent) = step(&mut settings, for_json(), |body| server(mind, body));
            let outcome = (reply.map(|it| it.text), sent.len());
            assert_eq!(outcome, (Ok(ANSWER.into()), requests), "{name} {model}");
        }
    }
}

#[test]
fn room_to_think_stays_within_the_window_and_counts_against_the_cap() {
    let (_, sent) = step(&mut preset("Ollama", "m"), for_json(), |body| ollama(BROODER, body));
    assert_eq!(sent[2]["max_tokens"], 4096 - for_json().size());

    let mut settings =
        Settings { cap: Cap { tokens: Some(5000), money: None }, ..preset("DeepSeek", "m") };
    let (reply, sent) = step(&mut settings, for_json(), |body| deepseek(THINKER, body));
    assert_eq!((reply, sent.len()), (Err(ModelCapReached), 0));
}

#[test]
fn a_large_window_gives_room_before_it_lowers_the_effort() {
    let mut settings = preset("Ollama", "m");
    settings.main.window = 32_768;
    let (reply, sent) = step(&mut settings, for_json(), |body| ollama(THINKER, body));
    assert_eq!((reply.unwrap().text.as_str(), sent[1].get("reasoning_effort")), (ANSWER, None));
}

#[test]
fn a_chosen_effort_is_kept_and_endless_thinking_ends_in_a_failure() {
    let endless = Mind { default: 90_000, low: 90_000, off: 90_000 };
    let mut settings = preset("Ollama", "m");
    settings.main.effort = "high".into();
    let (reply, sent) = step(&mut settings, for_json(), |body| ollama(THINKER, body));
    assert!(reply == Err(ModelOutOfRoom) && sent.iter().all(|it| it["reasoning_effort"] == "high"));

    for (name, server) in [("Ollama", ollama as Server), ("OpenAI", openai), ("Anthropic", claude)]
    {
        let (reply, sent) = step(&mut preset(name, "m"), for_json(), |body| server(endless, body));
        assert_eq!((reply, sent.len()), (Err(ModelOutOfRoom), 3), "{name}");
    }
}

#[test]
fn an_output_limit_that_the_server_refuses_is_lowered_for_good() {
    let mut settings = preset("DeepSeek", "m");
    let server = |body: &Value| match body["max_tokens"].as_u64().unwrap() {
        ..=8192 => deepseek(BRIEF, body),
        _ => refused(400, "Invalid max_tokens value, the valid range is [1, 8192]"),
    };
    assert!(step(&mut settings, for_json(), server).0.is_ok());
    let (_, sent) = step(&mut settings, for_json(), server);
    assert_eq!((sent.len(), &sent[0]["max_tokens"]), (1, &json!(8192)));
}

#[test]
fn deepseek_is_asked_for_a_json_object_and_behind_another_address_that_is_learnt_once() {
    for (address, first) in [("https://api.deepseek.com", 1), ("https://llm.campus.test/v1", 2)] {
        let mut settings = at(address);
        for requests in [first, 1] {
            let (reply, sent) = step(&mut settings, for_json(), |body| deepseek(BRIEF, body));
            assert_eq!((reply.is_ok(), sent.len()), (true, requests));
            assert_eq!(sent[requests - 1]["response_format"], json!({"type": "json_object"}));
        }
        let wordless = Prompt { system: String::new(), ..for_json() };
        assert_eq!(step(&mut settings, wordless, |body| deepseek(BRIEF, body)).1.len(), 1);
    }
}

#[test]
fn a_blank_reply_in_json_mode_is_asked_for_again_without_it() {
    let (reply, _) =
        step(&mut preset("DeepSeek", "m"), for_json(), |body| match body.get("response_format") {
            Some(_) => served(200, "data: [DONE]\n\n", 99),
            None => deepseek(BRIEF, body),
        });
    assert_eq!(reply.unwrap().text, ANSWER);
}

#[test]
fn a_guess_that_led_to_no_answer_is_not_remembered() {
    let mut settings = preset("Ollama", "m");
    let (reply, _) = step(&mut settings, for_json(), |_| refused(400, "Unsuitable content"));
    assert_eq!(reply, Err(ModelRequestRefused));
    let (_, sent) = step(&mut settings, for_json(), |body| ollama(BRIEF, body));
    assert_eq!(sent[0]["response_format"]["type"], "json_schema");
}

#[test]
fn with_tools_deepseek_gets_reasoning_on_every_earlier_turn_and_others_do_not() {
    let prompt = Prompt { history: vec![("Why?".into(), "Because.".into())], ..with_tools() };
    for (address, first) in [("https://api.deepseek.com/v1", 1), ("https://llm.campus.test/v1", 2)]
    {
        let mut settings = at(address);
        for requests in [first, 1] {
            let (reply, sent) = step(&mut settings, prompt.clone(), |body| deepseek(BRIEF, body));
            assert!(
                reply.is_ok() && sent.len() == requests && sent[requests - 1]["tools"].is_array()
            );
        }
    }
    let (_, sent) = step(&mut preset("Ollama", "m"), prompt, |body| ollama(BRIEF, body));
    assert!(!sent[0].to_string().contains("reasoning_content"));
}

#[test]
fn claude_gets_its_thinking_back_only_while_all_before_it_is_unchanged() {
    let mut settings = preset("Anthropic", "m");
    settings.main.window = 12_000;
    let prompt = Prompt { history: vec![("Why?".into(), "old ".repeat(1500))], ..with_tools() };
    let (mut shell, mut exchange) =
        (Shell::default(), Exchange::new("chat", prompt, &settings, Tier::Main));
    for lines in [10, 10, 4000, 10, 4000, 10, 10] {
        let reply = shell.carry(&mut exchange, |body| claude(BRIEF, body)).unwrap();
        let result = Message::Result { call: "c".into(), text: "line\n".repeat(lines) };
        exchange.follow([Message::Model(reply), result]);
    }
    let blocks = |(_, body): &(Slot, Value)| body.to_string().matches("\"signature\"").count();
    assert_eq!(Vec::from_iter(shell.sent.iter().map(blocks)), [0, 1, 2, 0, 1, 0, 1]);
}

#[test]
fn thinking_that_is_refused_all_the_same_is_left_out() {
    let (mut shell, settings) = (Shell::default(), preset("Anthropic", "m"));
    let mut exchange = Exchange::new("chat", with_tools(), &settings, Tier::Main);
    let reply = shell.carry(&mut exchange, |body| claude(BRIEF, body)).unwrap();
    exchange
        .follow([Message::Model(reply), Message::Result { call: "c".into(), text: "x".into() }]);
    let behind_a_proxy = |body: &Value| {
        let mut changed = body.clone();
        changed["system"] = json!("Rewritten");
        claude(BRIEF, &changed)
    };
    assert_eq!(shell.carry(&mut exchange, behind_a_proxy).unwrap().calls.len(), 1);
    assert_eq!(shell.sent.len(), 3);
}

#[test]
fn throttling_is_tried_again_and_an_empty_balance_is_not() {
    let (qwen, glm) = (
        "https://dashscope.aliyuncs.com/compatible-mode/v1",
        "https://open.bigmodel.cn/api/paas/v4",
    );
    let (quota, exceeded) = (json!("insufficient_quota"), "You exceeded your current quota.");
    for (address, status, code, message, failure) in [
        (qwen, 429, &quota, exceeded, ModelRateLimited),
        ("https://llm.campus.test", 429, &quota, "Allocated quota exceeded.", ModelRateLimited),
        (qwen, 429, &quota, "Free allocated quota exceeded.", ModelUnpaid),
        (qwen, 400, &json!("Arrearage"), "Access denied.", ModelUnpaid),
        ("https://api.openai.com/v1", 429, &quota, exceeded, ModelUnpaid),
        ("https://not-aliyuncs.com", 429, &quota, exceeded, ModelUnpaid),
        (glm, 429, &json!("1113"), "您的账户已欠费", ModelUnpaid),
        (glm, 429, &json!(1113), "", ModelUnpaid),
        (glm, 429, &json!("1302"), "并发数过高，请求 1113 被拒绝", ModelRateLimited),
    ] {
        let body = json!({"error": {"code": code, "message": message}}).to_string();
        let (reply, sent) = step(&mut at(address), for_json(), |_| served(status, &body, 7));
        let requests = if failure == ModelRateLimited { 3 } else { 1 };
        assert_eq!((reply, sent.len()), (Err(failure), requests), "{address} {message}");
    }
}

#[test]
fn a_key_is_needed_again_only_at_its_own_address_and_where_it_may_be_used() {
    let keyed = Endpoint { has_key: true, ..preset("DeepSeek", "m").main };
    assert!(Endpoint { model: "other".into(), ..keyed.clone() }.still_needs_key(&keyed));
    assert!(
        !Endpoint { address: "https://a.test".into(), ..keyed.clone() }.still_needs_key(&keyed)
    );

    let mut settings = Settings { second: Some(keyed), ..preset("Ollama", "m") };
    assert!(!settings.lacks_key(|_, _| false));
    settings.is_second_approved = true;
    assert!(
        settings.lacks_key(|_, _| false) && !settings.lacks_key(|slot, _| slot == Slot::Second)
    );
}
