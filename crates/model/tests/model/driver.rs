//! What the driver lets leave, whatever order its inputs come in.

use learntrace_model::{
    Ask, Driver, Event, Exchange, Message, Outcome, PRESETS, Prompt, Settings, Tier, Wanted,
    ledger::{Spent, Stamp},
};
use serde_json::json;

use crate::shell::{served, stream};

fn preview() -> Ask {
    let prompt = Prompt { messages: vec![Message::User("Hello".into())], ..Prompt::default() };
    let settings = Settings::of(PRESETS[0].endpoint());
    Ask::Preview(Exchange::new("chat", prompt, &settings, Tier::Main).into())
}

fn ready() -> Event {
    let time = "2026-03-01T10:00:00Z".parse().unwrap();
    Event::Ready {
        stamp: Stamp { time, day: "2026-03-01".into(), nonce: 0 },
        spent: Spent::default(),
    }
}

#[test]
fn each_request_needs_an_ask_and_each_preview_its_own_yes() {
    let mut driver = Driver::default();
    assert!(matches!(driver.ask(preview()), Wanted::Preview(_)));
    assert!(matches!(driver.decide(true), Wanted::Wait { .. }));
    assert!(matches!(driver.hear(ready()), Wanted::Send(_)));
    let reply =
        stream(&[json!({"choices": [{"delta": {"content": "Hi"}, "finish_reason": "stop"}]})]);
    let mut heard = served(200, &reply, 99).into_iter().map(|event| driver.hear(event));
    let ended = heard.find(|it| !matches!(it, Wanted::Listen));
    assert!(matches!(ended, Some(Wanted::Ended(Outcome::Finished(Ok(it)))) if it.text == "Hi"));
    assert_eq!(driver.take_news().lines.len(), 2);

    assert!(matches!(driver.ask(Ask::Nothing), Wanted::Done));
    assert!(matches!(driver.hear(ready()), Wanted::Ended(Outcome::Stopped { .. })));
    assert!(matches!(driver.ask(preview()), Wanted::Preview(_)));
    assert!(matches!(driver.hear(ready()), Wanted::Ended(Outcome::Declined)));
    assert!(driver.take_news().lines.is_empty());
}
