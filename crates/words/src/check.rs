//! Assertions about the catalogues, for tests.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::{
    ast::{Entry, Resource},
    parser, serializer,
};
use schemars::JsonSchema;

use crate::{Language, catalogue};

/// Panics unless each variant of the `#[serde(tag = "code")]` enum `T` has a message in both
/// languages that has the given attributes and uses no argument that the variant lacks.
pub fn assert_phrased<T: JsonSchema>(attributes: &[&str]) {
    assert_phrased_with::<T>(attributes, &[]);
}

/// As [`assert_phrased`], where every variant is also given the `shared` arguments.
pub fn assert_phrased_with<T: JsonSchema>(attributes: &[&str], shared: &[&str]) {
    let schema = schemars::schema_for!(T).to_value();
    let variants = schema["oneOf"].as_array().expect("an enum tagged by `code`");
    for language in Language::ALL {
        let messages = messages(language);
        for variant in variants {
            let fields = &variant["properties"];
            let code = fields["code"]["const"].as_str().expect("a `code` tag");
            let shape = messages.get(code).unwrap_or_else(|| panic!("{language:?} lacks {code}"));
            for attribute in attributes {
                assert!(
                    shape.attributes.contains(*attribute),
                    "{language:?} lacks {code}.{attribute}"
                );
            }
            for argument in &shape.arguments {
                assert!(
                    fields.get(argument).is_some() || shared.contains(&argument.as_str()),
                    "{language:?} {code} uses unknown ${argument}"
                );
            }
        }
    }
}

/// Panics unless both languages parse and have the same messages, attributes and arguments.
pub fn assert_languages_match() {
    let [english, chinese] = Language::ALL.map(messages);
    for code in english.keys().chain(chinese.keys()) {
        assert_eq!(english.get(code), chinese.get(code), "{code} differs between the languages");
    }
}

/// The name of every message.
pub fn codes() -> BTreeSet<String> {
    messages(Language::En).into_keys().collect()
}

#[derive(Debug, PartialEq)]
struct Shape {
    attributes: BTreeSet<String>,
    arguments: BTreeSet<String>,
}

fn messages(language: Language) -> BTreeMap<String, Shape> {
    let mut shapes = BTreeMap::new();
    for catalogue in
        catalogue::ENGINE.iter().chain(catalogue::FIRST_SCREEN).chain(catalogue::LATER_SCREENS)
    {
        let resource = parser::parse_runtime(catalogue.text(language))
            .unwrap_or_else(|(_, errors)| panic!("{language:?}: {errors:?}"));
        for entry in resource.body {
            let Entry::Message(message) = &entry else { continue };
            let code = message.id.name.to_owned();
            let attributes =
                message.attributes.iter().map(|part| part.id.name.to_owned()).collect();
            let source = serializer::serialize(&Resource { body: vec![entry] });
            let name = |rest: &str| {
                rest.chars().take_while(|c| c.is_ascii_alphanumeric() || *c == '_').collect()
            };
            let arguments = source.split("{ $").skip(1).map(name).collect();
            let earlier = shapes.insert(code.clone(), Shape { attributes, arguments });
            assert!(earlier.is_none(), "{language:?} has {code} twice");
        }
    }
    shapes
}
