//! Exchanges against scripted servers, in all three protocols.

use learntrace_model::{
    Event, Exchange,
    Failure::{self, *},
    Message, PRESETS, Prices, Prompt, Protocol, Reply, Settings, Slot, Tier, Tool, Usage,
    ledger::{Spent, totals},
    listed_models,
};
use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};
use serde_json::{Value, json};

use crate::shell::{Shell, refused, served, stream};

const PROTOCOLS: [Protocol; 3] = [Protocol::Chat, Protocol::Responses, Protocol::Messages];

fn settings(protocol: Protocol) -> Settings {
    let mut main = PRESETS[0].endpoint();
    (main.model, main.protocol) = ("big".into(), protocol);
    Settings::of(main)
}

fn prompt() -> Prompt {
    let tools = vec![Tool { name: "search", description: "Finds", parameters: json!({}) }];
    Prompt {
        messages: vec![Message::User("Why?".into())],
        tools,
        most_output: 500,
        ..Prompt::default()
    }
}

/// Thinks, says 你好, and calls `search`, for 10 tokens in and 5 out.
fn events(protocol: Protocol) -> Vec<Value> {
    let delta = |delta| json!({"choices": [{"delta": delta}]});
    let block = |index, block| json!({"type": "content_block_start", "index": index, "content_block": block});
    let more =
        |index, delta| json!({"type": "content_block_delta", "index": index, "delta": delta});
    let done = |item| json!({"type": "response.output_item.done", "item": item});
    match protocol {
        Protocol::Chat => vec![
            delta(json!({"reasoning_content": "musing", "content": null})),
            delta(json!({"content": "你"})),
            delta(
                json!({"content": "好", "tool_calls": [{"index": 0, "id": "c", "function": {"name": "search", "arguments": "{\"q\""}}]}),
            ),
            delta(json!({"tool_calls": [{"index": 0, "function": {"arguments": ":1}"}}]})),
            json!({"choices": [{"delta": {}, "finish_reason": "tool_calls"}]}),
            json!({"choices": [], "usage": {"prompt_tokens": 10, "completion_tokens": 5}}),
        ],
        Protocol::Responses => vec![
            done(json!({"type": "reasoning", "encrypted_content": "musing"})),
            json!({"type": "response.output_text.delta", "delta": "你好"}),
            done(
                json!({"type": "function_call", "call_id": "c", "name": "search", "arguments": "{\"q\":1}"}),
            ),
            json!({"type": "response.completed", "response": {"error": null, "usage": {"input_tokens": 10, "output_tokens": 5}}}),
        ],
        Protocol::Messages => vec![
            json!({"type": "message_start", "message": {"usage": {"input_tokens": 4, "cache_read_input_tokens": 6, "output_tokens": 1}}}),
            block(0, json!({"type": "thinking", "thinking": ""})),
            more(0, json!({"signature": "musing"})),
            more(1, json!({"text": "你好"})),
            block(2, json!({"type": "tool_use", "id": "c", "name": "search", "input": {}})),
            more(2, json!({"partial_json": "{\"q\":1}"})),
            json!({"type": "message_delta", "delta": {"stop_reason": "tool_use"}, "usage": {"output_tokens": 5}}),
            json!({"type": "message_stop"}),
        ],
    }
}

fn sound(protocol: Protocol) -> Vec<Event> {
    served(200, &stream(&events(protocol)), 99)
}

impl Shell {
    fn ask(&mut self, settings: &Settings, script: &[Vec<Event>]) -> Result<Reply, Failure> {
        self.run(&mut Exchange::new("chat", prompt(), settings, Tier::Light), script)
    }
}

#[test]
fn each_protocol_gives_the_same_reply_however_it_is_split() {
    for (protocol, chunk) in PROTOCOLS.into_iter().flat_map(|it| [1, 2, 5, 9999].map(|n| (it, n))) {
        let mut shell = Shell::default();
        let script = [served(200, &stream(&events(protocol)), chunk)];
        let reply = shell.ask(&settings(protocol), &script).unwrap();
        assert_eq!(Message::Model(reply).shown(), "你好\nsearch {\"q\":1}");
        assert_eq!(shell.ledger[0].usage, Usage { input: Some(10), output: Some(5) });
    }
}

#[test]
fn reasoning_goes_back_only_to_the_model_that_wrote_it() {
    for protocol in PROTOCOLS {
        let (mut shell, mut settings) = (Shell::default(), settings(protocol));
        settings.light_model = "small".into();
        let mut exchange = Exchange::new("chat", prompt(), &settings, Tier::Light);
        let reply = shell.run(&mut exchange, &[sound(protocol)]).unwrap();
        exchange.follow([
            Message::Model(reply),
            Message::Result { call: "c".into(), text: "found".into() },
        ]);
        shell.run(&mut exchange, &[refused(404, ""), sound(protocol)]).unwrap();
        let seen = shell.sent.iter().map(|(_, body)| {
            (
                body["model"].as_str().unwrap(),
                ["musing", "found"].map(|it| body.to_string().contains(it)),
            )
        });
        let wanted = [("small", [false, false]), ("small", [true, true]), ("big", [false, true])];
        assert_eq!(seen.collect::<Vec<_>>(), wanted);
    }
}

#[test]
fn each_failure_is_named_and_only_passing_ones_are_retried() {
    for protocol in PROTOCOLS {
        let start = stream(&events(protocol)[..2]);
        let error = stream(&[json!({"type": "error", "error": {"message": "Overloaded"}})]);
        for (answer, failure, requests) in [
            (refused(401, "no"), ModelKeyRefused, 1),
            (refused(404, "no"), ModelNotFound, 1),
            (refused(429, "insufficient_quota"), ModelUnpaid, 1),
            (refused(429, "slow down"), ModelRateLimited, 3),
            (served(502, "<html>", 9), ModelServerFailed, 3),
            (served(200, &(start.clone() + &error), 9), ModelServerFailed, 3),
            (served(200, &(start.clone() + "data: {\"ha"), 9), ModelCutOff, 3),
            (served(200, &(start.clone() + "data: {oops\n\n"), 9), ModelMalformed, 1),
            (served(200, "<html>Log in</html>", 9), ModelMalformed, 1),
            (served(200, "data: [DONE]\n\n", 9), ModelEmpty, 1),
            (vec![Event::TimedOut], ModelTimedOut, 1),
        ] {
            let mut shell = Shell::default();
            assert_eq!(shell.ask(&settings(protocol), &[answer]), Err(failure));
            assert_eq!(shell.waits, [0, 1000, 2000][..requests], "{protocol:?} {failure:?}");
            assert!(shell.ledger.iter().all(|line| line.usage.output.is_none()));
        }
    }
}

#[test]
fn a_reply_at_its_limit_makes_no_calls() {
    for protocol in PROTOCOLS {
        let full = stream(&events(protocol)).replace("tokens\":5", "tokens\":5000");
        let reply = Shell::default().ask(&settings(protocol), &[served(200, &full, 99)]).unwrap();
        assert_eq!((reply.is_cut_short, reply.calls.len()), (true, 0));
    }
}

#[test]
fn retry_after_is_obeyed_unless_it_is_too_long() {
    for (seconds, waits) in [("7", vec![0, 7000]), ("3600", vec![0])] {
        let status = Event::Status { code: 429, retry_after: Some(seconds.into()) };
        let mut shell = Shell::default();
        _ = shell
            .ask(&settings(Protocol::Chat), &[vec![status, Event::End], sound(Protocol::Chat)]);
        assert_eq!(shell.waits, waits);
    }
}

#[test]
fn the_second_endpoint_needs_approval_and_never_follows_a_stop() {
    let mut settings = settings(Protocol::Chat);
    settings.second = Some(settings.main.clone());
    for (is_approved, first, slots) in [
        (false, refused(401, ""), vec![Slot::Main]),
        (true, refused(401, ""), vec![Slot::Main, Slot::Second]),
        (true, vec![Event::Stopped], vec![Slot::Main]),
    ] {
        settings.is_second_approved = is_approved;
        let mut shell = Shell::default();
        _ = shell.ask(&settings, &[first, sound(Protocol::Chat)]);
        assert_eq!(shell.sent.iter().map(|(slot, _)| *slot).collect::<Vec<_>>(), slots);
    }
}

#[test]
fn what_a_server_cannot_take_is_left_out() {
    let long = Prompt {
        messages: vec![Message::User("word ".repeat(1500))],
        schema: Some(json!({})),
        ..prompt()
    };
    for (message, key) in [
        ("big does not support tools", "tools"),
        ("unavailable", "response_format"),
        ("maximum context length", ""),
    ] {
        let mut shell = Shell::default();
        let mut exchange =
            Exchange::new("chat", long.clone(), &settings(Protocol::Chat), Tier::Main);
        shell.run(&mut exchange, &[refused(400, message), sound(Protocol::Chat)]).unwrap();
        let [(_, first), (_, second)] = &shell.sent[..] else { panic!("two requests") };
        assert!(second.get(key).is_none() && second.to_string().len() < first.to_string().len());
    }
}

#[test]
fn missing_usage_is_blank_and_still_reaches_the_cap() {
    let unreported = stream(&events(Protocol::Chat)[..5]);
    let zero = stream(&events(Protocol::Chat)).replace(":10", ":0").replace(":5", ":0");
    for (body, is_money) in [(&unreported, false), (&zero, false), (&unreported, true)] {
        let (mut shell, mut settings) = (Shell::default(), settings(Protocol::Chat));
        settings.main.prices = Some(Prices { input: 1.0, output: 1.0 });
        (settings.cap.tokens, settings.cap.money) =
            ((!is_money).then_some(1200), is_money.then_some(0.0012));
        let outcomes = [(); 3].map(|()| shell.ask(&settings, &[served(200, body, 99)]).err());
        assert_eq!(outcomes, [None, None, Some(ModelCapReached)]);
        let total = totals(&shell.ledger).into_values().next().unwrap();
        assert_eq!(
            (total.requests, total.unreported, total.usage, total.cost),
            (2, 2, Usage::default(), None)
        );
    }
}

#[test]
fn only_what_may_have_been_generated_counts_against_the_cap() {
    let unreached = vec![Event::Unreached(Default::default())];
    let cases = [
        (refused(401, ""), false),
        (refused(503, ""), false),
        (unreached, false),
        (refused(504, ""), true),
        (vec![Event::Stopped], true),
    ];
    for (answer, counts) in cases {
        let mut shell = Shell::default();
        _ = shell.ask(&settings(Protocol::Chat), &[answer]);
        assert_eq!(Spent::of(&shell.ledger).tokens >= 500, counts);
    }
}

#[test]
fn a_model_without_tools_is_offered_none_and_gets_no_calls() {
    let (mut shell, mut settings) = (Shell::default(), settings(Protocol::Chat));
    settings.main.has_tools = false;
    let reply = shell.ask(&settings, &[sound(Protocol::Chat)]).unwrap();
    assert_eq!((&*reply.text, reply.calls.len(), shell.sent[0].1.get("tools")), ("你好", 0, None));
}

#[test]
fn a_cap_in_money_needs_a_price_for_every_model() {
    let mut settings = settings(Protocol::Chat);
    (settings.cap.money, settings.main.prices) =
        (Some(5.0), Some(Prices { input: 0.0, output: 2.0 }));
    assert_eq!(settings.check(), Ok(()));
    settings.light_model = "small".into();
    assert_eq!(settings.check(), Err(learntrace_model::Problem::SettingUnpriced));
}

#[test]
fn a_listing_gives_names_and_any_windows() {
    let listed = listed_models(r#"{"data":[{"id":"a","meta":{"n_ctx":2048}},{"id":"b"},7]}"#);
    let listed: Vec<_> = listed.iter().map(|it| (it.name.as_str(), it.window)).collect();
    assert_eq!(listed, [("a", Some(2048)), ("b", None)]);
}

proptest! {
    #![proptest_config(Config { cases: 200, rng_seed: RngSeed::Fixed(6), failure_persistence: None, ..Config::default() })]
    #[test]
    fn any_server_gets_few_requests_each_with_an_outcome(
        protocol in prop::sample::select(&PROTOCOLS[..]),
        replies in prop::collection::vec((prop::sample::select(&[200, 200, 400, 413, 429, 500][..]), 0..900_usize, 0..40_usize, ".{0,4}"), 1..9),
    ) {
        let mut settings = settings(protocol);
        (settings.second, settings.is_second_approved) = (Some(settings.main.clone()), true);
        let whole = stream(&events(protocol));
        let damaged = |(code, at, lost, added): &(u16, usize, usize, String)| {
            let [start, end] = [*at, at + lost].map(|at| whole.floor_char_boundary(at));
            served(*code, &[&whole[..start], added, &whole[end..]].concat(), 13)
        };
        let mut shell = Shell::default();
        _ = shell.ask(&settings, &replies.iter().map(damaged).collect::<Vec<_>>());
        prop_assert!((1..=6).contains(&shell.sent.len()));
        prop_assert!(shell.ledger.iter().all(|line| line.outcome.is_some()));
    }
}
