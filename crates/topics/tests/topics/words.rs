//! Every fact, idea and wording has words of its own in both languages.

use std::collections::BTreeSet;

use learntrace_base::Phrase;
use learntrace_topics::{ASKS, AlsoKind, FactKind, idea_keys};
use learntrace_words::{Language, Words, plain};

/// Fluent falls back to one variant for a key that it lacks, so a lacking one reads like another.
fn assert_distinct(phrases: &[Phrase]) {
    for words in Language::ALL.map(Words::for_engine) {
        let mut said = BTreeSet::new();
        for phrase in phrases {
            let text = plain(&words.say(phrase));
            let is_key = phrase.details.values().any(|it| *it == text.as_str().into());
            assert!(!is_key && said.insert(text), "{phrase:?}");
        }
    }
}

fn variants<T: schemars::JsonSchema>() -> Vec<String> {
    let schema = schemars::schema_for!(T).to_value();
    let groups = schema["oneOf"].as_array().into_iter().flatten();
    let names =
        groups.flat_map(|it| it["enum"].as_array().into_iter().flatten().chain([&it["const"]]));
    let names = Vec::from_iter(names.filter_map(|it| Some(it.as_str()?.to_owned())));
    assert!(names.len() > 1, "{schema}");
    names
}

#[test]
fn each_idea_has_its_name_and_its_question() {
    assert_distinct(&Vec::from_iter(
        idea_keys().map(|it| Phrase::new("idea-name").with("idea", it)),
    ));
    let asks = ASKS.into_iter().chain(idea_keys().map(|it| (it, 1)));
    let wordings = asks.flat_map(|(ask, count)| {
        (0..count).map(move |it| Phrase::new("topic-ask").with("ask", ask).with("wording", it))
    });
    assert_distinct(&Vec::from_iter(wordings));
}

#[test]
fn each_fact_has_its_sentence() {
    let facts = variants::<FactKind>()
        .into_iter()
        .map(|it| Phrase::new("topic-fact").with("fact", it).with("quoted", 3_usize));
    assert_distinct(&Vec::from_iter(facts));
    let seconds = variants::<AlsoKind>().into_iter().chain(["none".to_owned()]);
    assert_distinct(&Vec::from_iter(seconds.map(|it| Phrase::new("topic-also").with("also", it))));
}

#[test]
fn an_examiner_has_a_question_and_a_principle_for_each() {
    let general =
        ASKS.into_iter().map(|it| it.0).filter(|it| !it.starts_with("ai-") && *it != "added");
    let asks = Vec::from_iter(general.chain(idea_keys()));
    for code in ["exam-ask", "exam-principle"] {
        assert_distinct(&Vec::from_iter(asks.iter().map(|it| Phrase::new(code).with("ask", *it))));
    }
}
