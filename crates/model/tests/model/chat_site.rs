//! Requests that are copied by hand, and replies as chat sites return them.

use learntrace_model::{
    Ask, Cap, Driver, Endpoint, Event, Exchange, Failure, Message, Mispaste, Outcome, PRESETS,
    Problem, Prompt, Reach, Settings, Slip, Tier, Wanted,
    ledger::{ANSWERED, Spent, Stamp, totals},
    object_schema, read_paste,
};
use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};
use serde_json::{Value, json};

const RULES: &str = "You judge one answer about `take`. Reply with JSON alone, in this form: \
    {\"points\":[{\"number\":1,\"remark\":\"…\"}]}\n\n1. It refuses an order that is too large.";
const WORK: &str = "The student's answer: \"It says no.\"\n\n\
    4   if (count > stock) {\n5       throw new OutOfStock(count, stock);\n6   }";

fn request() -> String {
    format!("{RULES}\n\n{WORK}")
}

fn schema() -> Value {
    object_schema(json!({"points": {"type": "array"}}))
}

fn judged(remark: &str) -> Value {
    json!({"points": [{"cites": ["a1", "b2"], "number": 1, "remark": remark}, {"number": 2, "remark": remark, "verdict": "met"}]})
}

fn object_in(pasted: &str) -> Result<Value, Mispaste> {
    let text = read_paste(pasted, &[request()], Some(&schema()))?;
    Ok(serde_json::from_str(&text).unwrap_or(Value::String(text)))
}

/// As a page shows text outside a code block.
fn curled(text: &str) -> String {
    let mut is_open = false;
    let mut curl = |it| {
        is_open ^= it == '"';
        if it == '"' { ['”', '“'][usize::from(is_open)] } else { it }
    };
    text.replace("\\\"", "\"").chars().map(&mut curl).collect()
}

fn ready(nonce: u32) -> Event {
    let time = "2026-03-01T10:00:00Z".parse().unwrap();
    let spent = Spent { tokens: 99, money: 0.0 };
    Event::Ready { stamp: Stamp { time, day: "2026-03-01".into(), nonce }, spent }
}

fn slip(wanted: Wanted) -> Slip {
    let Wanted::Copy(slip) = wanted else { panic!("{wanted:?}") };
    slip
}

/// With a cap that is used up and a second endpoint, neither of which concerns a chat site.
fn begun() -> (Driver, Slip) {
    let settings = Settings {
        cap: Cap { tokens: Some(1), money: None },
        second: Some(PRESETS[0].endpoint()),
        is_second_approved: true,
        ..Settings::of(Endpoint::chat_site("豆包"))
    };
    assert_eq!(settings.routes(Tier::Light).len(), 1);
    let prompt = Prompt {
        system: RULES.into(),
        messages: vec![Message::User(WORK.into())],
        schema: Some(schema()),
        ..Prompt::default()
    };
    let mut driver = Driver::default();
    let asked =
        driver.ask(Ask::Preview(Exchange::new("viva", prompt, &settings, Tier::Main).into()));
    assert!(matches!(asked, Wanted::Wait { millis: 0 }));
    let slip = slip(driver.hear(ready(0)));
    (driver, slip)
}

#[test]
fn a_request_is_one_text_and_its_repair_a_short_one() {
    let (mut driver, first) = begun();
    assert_eq!((&first.text, first.is_repair), (&request(), false));
    for (pasted, why) in [(" \n", Mispaste::PasteEmpty), (&first.text, Mispaste::PasteRequestAlone)]
    {
        let again = slip(driver.hear(Event::Pasted(pasted.into())));
        assert_eq!(again, Slip { mispaste: Some(why), ..first.clone() });
    }
    let poor = judged("Poor").to_string();
    let Wanted::Ended(Outcome::Finished(Ok(reply))) = driver.hear(Event::Pasted(poor.clone()))
    else {
        panic!("no reply")
    };
    assert_eq!((&*reply.model, &reply.text), ("豆包", &poor));

    driver.ask(Ask::Follow(vec![Message::Model(reply), Message::User("That was refused.".into())]));
    let repair = slip(driver.hear(ready(1)));
    assert_eq!((&*repair.text, repair.is_repair), ("That was refused.", true));
    let chat = format!("{}\n{poor}\n{}\n", first.text, repair.text);
    for stale in [&poor, &chat] {
        let again = slip(driver.hear(Event::Pasted(stale.clone())));
        assert_eq!(again.mispaste, Some(Mispaste::PasteSameReply));
    }
    let ended = driver.hear(Event::Pasted(format!("{chat}{}", judged("Good"))));
    assert!(matches!(ended, Wanted::Ended(Outcome::Finished(Ok(it))) if it.text.contains("Good")));

    let mut lines = driver.take_news().lines;
    assert_eq!(lines.len(), 4, "each is listed when it is shown, and again when it ends");
    lines.retain(|it| it.outcome.as_deref() == Some(ANSWERED) && it.is_by_hand);
    let total = totals(&lines).into_values().next().unwrap();
    assert_eq!((total.requests, total.usage, total.unreported), (2, Default::default(), 0));
    assert_eq!((Spent::of(&lines), lines[0].receiver()), (Spent::default(), "豆包"));
}

#[test]
fn giving_up_is_a_failure_and_leaving_is_a_stop() {
    let ended = begun().0.hear(Event::GivenUp);
    assert!(
        matches!(ended, Wanted::Ended(Outcome::Finished(Err(it))) if it.failure == Failure::ModelGivenUp)
    );
    assert!(matches!(begun().0.decide(false), Wanted::Ended(Outcome::Stopped { .. })));
}

#[test]
fn a_site_needs_a_name_and_nothing_else() {
    let settings = Settings::of(Endpoint::chat_site(" Kimi\n"));
    assert_eq!((&*settings.main.model, settings.reach()), ("Kimi", Reach::ChatSite));
    assert!(!settings.lacks_key(|_, _| false));
    assert_eq!(Settings::read(&json!(settings).to_string()), Some(settings));
    for name in [" ", &"长".repeat(41)] {
        let checked = Settings::of(Endpoint::chat_site(name)).check();
        assert_eq!(checked, Err(Problem::SettingSite { most: 40 }));
    }
}

#[test]
fn quotes_inside_rendered_json_stay_in_their_string() {
    for remark in [
        "你说了“满了”，“先删除”也对。",
        "You said “no”, “never”, and then “{stop}”",
        "It reads d[“key”], or {“a”} if that fails",
    ] {
        let rendered = curled(&judged(remark).to_string());
        assert_eq!(object_in(&rendered), Ok(judged(remark)), "{rendered}");
    }
    let loose =
        "{“points”： \\[{\"remark\": \"max\\_size is \"two\"\n\\u597d\"，\"number\": 1,},\\]}";
    let remark = "max_size is \"two\" 好";
    assert_eq!(object_in(loose), Ok(json!({"points": [{"number": 1, "remark": remark}]})));
}

#[test]
fn no_part_of_the_request_passes_for_a_reply() {
    let rendered = curled(&request()).replace('`', "").replace("1. ", "").replace('\n', " ");
    let folded = &request()[..60];
    let labelled = format!("You said:\n{}\nChatGPT said:\n复制", request());
    for pasted in [&rendered, folded, &labelled, RULES, WORK, &RULES[40..]] {
        assert_eq!(object_in(pasted), Err(Mispaste::PasteRequestAlone), "{pasted}");
    }
    assert_eq!(object_in("json\r\nCopy code\u{A0}\n"), Err(Mispaste::PasteEmpty));
    assert_eq!(object_in(&"字".repeat(100_000)), Err(Mispaste::PasteTooLong));
}

#[test]
fn a_reply_of_another_form_is_left_for_the_guards_to_refuse() {
    let cut = &judged("Good").to_string()[..70];
    for reply in ["The answer is fine.", cut] {
        assert_eq!(object_in(&format!("{}\n{reply}", request())), Ok(json!(reply)));
    }
    let endless = "{\"points\":[\"a".repeat(2000);
    assert_eq!(object_in(&endless), Ok(json!(endless)));
}

#[test]
fn prose_comes_without_the_request_the_thinking_and_the_labels() {
    let reply = format!("Look at this:\n```\n{}\ncopy\n```\nWhy there?", &WORK[36..]);
    for before in [
        String::new(),
        "<think>\nWhat to ask?\n</think>\n".into(),
        format!("You said:\n{}\nChatGPT said:\nThought for 4s\n", request()),
        format!("{}\n已深度思考（用时 3 秒）\n", &request()[90..]),
    ] {
        let read = read_paste(&format!("{before}{reply}\n复制\n"), &[request()], None);
        assert_eq!(read.as_ref(), Ok(&reply), "{before}");
    }
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(6), failure_persistence: None, ..Config::default() })]

    #[test]
    fn however_a_site_wraps_an_object_it_comes_back_whole(
        remark in "[a-z好 ,，:{}\\[\\]'`.]{0,30}",
        prose in prop::array::uniform2("[a-zA-Z好 {}\"“:.\n]{0,40}"),
        (opening, closing) in prop::sample::select(vec![
            ("", ""), ("```json\n", "\n```"), ("json\nCopy code\n", ""), ("json\n复制\n下载\n", "\n复制"),
        ]),
        thinking in 0..3_usize,
        [is_pretty, is_curled, is_unbreaking, is_crlf, has_request] in any::<[bool; 5]>(),
    ) {
        let (object, draft) = (judged(&remark), judged("A FIRST THOUGHT"));
        let thinking = [String::new(), format!("<think>{draft}</think>"), format!("Thought for 9s\nPerhaps {draft}?")][thinking].clone();
        let written = if is_pretty { format!("{object:#}") } else { object.to_string() };
        let shown = if is_curled { curled(&written) } else { written };
        let request = if has_request { request() } else { String::new() };
        let pasted = format!("{request}\n{thinking}\n{}\n{opening}{shown}{closing}\n{}", prose[0], prose[1])
            .replace(' ', if is_unbreaking { "\u{A0}" } else { " " })
            .replace('\n', if is_crlf { "\r\n" } else { "\n" });
        prop_assert_eq!(object_in(&pasted), Ok(object));
    }

    #[test]
    fn exact_json_is_never_mended(remark in "[ -;=-~“”好\n]{0,40}", is_first in any::<bool>()) {
        let object = judged(&remark);
        let pasted = if is_first { format!("{object}{}", request()) } else { format!("{}{object}", request()) };
        prop_assert_eq!(object_in(&pasted), Ok(object));
    }

    #[test]
    fn any_request_pasted_alone_is_no_reply(request in "(?s).{0,80}", other in "(?s).{0,80}") {
        let requests = [request];
        prop_assert!(read_paste(&requests[0], &requests, None).is_err());
        let read = read_paste(&format!("{other}{}{other}", requests[0]), &requests, Some(&schema()));
        prop_assert!(read.is_err() || read.is_ok_and(|it| !it.trim().is_empty()));
    }
}
