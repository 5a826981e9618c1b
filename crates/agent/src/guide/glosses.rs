//! A model's names and summaries, read from its reply. It knows each spot by a number alone.

use learntrace_base::{ContentHash, Order, SpotId, one_line};
use learntrace_model::{json_in, object_schema};
use learntrace_protocol::Gloss;
use serde::Deserialize;
use serde_json::{Value, json};

pub(super) const FORM: &str = r#"{"parts":[{"number":1,"name":"…","summary":"…"}],"start":[1]}"#;
const TITLE_CHARACTERS: usize = 60;
const SUMMARY_CHARACTERS: usize = 400;
const STARTS: usize = 3;

#[derive(Deserialize)]
struct Named {
    number: usize,
    name: String,
    summary: String,
}

pub(super) fn schema() -> Value {
    let part = object_schema(
        json!({"number": {"type": "integer"}, "name": {"type": "string"}, "summary": {"type": "string"}}),
    );
    object_schema(
        json!({"parts": {"type": "array", "items": part}, "start": {"type": "array", "items": {"type": "integer"}}}),
    )
}

/// Each with its spot and key from `offered`. Anything else in the reply is dropped.
pub(super) fn read(
    text: &str,
    offered: &[(SpotId, ContentHash)],
    model: &str,
) -> Vec<(SpotId, ContentHash, Gloss)> {
    let reply = json_in(text).unwrap_or_default();
    let list = |name: &str| reply[name].as_array().into_iter().flatten();
    let mut parts: Vec<_> = list("parts").filter_map(|it| Named::deserialize(it).ok()).collect();
    parts.order_by_key(|it| it.number);
    parts.dedup_by_key(|it| it.number);
    let line = |text: &str, most| one_line(text).chars().take(most).collect::<String>();
    let gloss = |it: Named| {
        let (spot, key) = offered.get(it.number.checked_sub(1)?)?.clone();
        let is_start = list("start").take(STARTS).any(|start| *start == it.number);
        let (title, summary) =
            (line(&it.name, TITLE_CHARACTERS), line(&it.summary, SUMMARY_CHARACTERS));
        (!title.is_empty() && !summary.is_empty())
            .then(|| (spot, key, Gloss { title, summary, is_start, model: model.to_owned() }))
    };
    parts.into_iter().filter_map(gloss).collect()
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, test_runner::RngSeed};

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn only_offered_spots_are_glossed_and_each_once(parts in prop::collection::vec((0..5usize, "\\PC{0,90}"), 0..8), around in "[^{}]{0,9}") {
            let offered = [("a".into(), "ka".into()), ("b".into(), "kb".into())];
            let listed: Vec<_> = parts.iter().map(|(number, name)| json!({"number": number, "name": format!("n{name}"), "summary": "s"})).collect();
            let read = read(&format!("{around}{}{around}", json!({"parts": listed})), &offered, "m");
            let expected = [(1, "a"), (2, "b")].into_iter().filter(|(number, _)| parts.iter().any(|it| it.0 == *number));
            prop_assert!(read.iter().map(|it| it.0.as_str()).eq(expected.map(|it| it.1)));
            prop_assert!(read.iter().all(|it| it.2.title.chars().count() <= TITLE_CHARACTERS));
        }
    }
}
