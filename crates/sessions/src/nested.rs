//! Fields that are opened in the same pass as their record.
//!
//! A [`Json`] is scanned again each time it is opened, and a tool's output lies three levels down.
//! As there, a value of the wrong type reads as absent.

use std::{borrow::Cow, fmt, marker::PhantomData};

use serde::{
    Deserialize, Deserializer,
    de::{IgnoredAny, MapAccess, SeqAccess, Visitor, value::MapAccessDeserializer},
};

/// Of these three, the one that the value is.
#[derive(Default)]
pub struct Nested<'a, T> {
    pub text: Option<Cow<'a, str>>,
    pub object: T,
    /// The objects in an array.
    pub objects: Vec<T>,
}

/// `record` with U+FFFD for each half of a surrogate pair, which a [`Nested`] text cannot hold.
/// `None` where it has no surrogate at all.
pub fn without_half_characters(record: &str) -> Option<String> {
    if !record.contains("\\ud") && !record.contains("\\uD") {
        return None;
    }
    let unit = |text: &str| u16::from_str_radix(text.strip_prefix("\\u")?.get(..4)?, 16).ok();
    let (mut mended, mut rest) = (String::new(), record);
    while let Some(at) = rest.find('\\') {
        let (before, escape) = rest.split_at(at);
        let (length, replacement) = match (unit(escape), escape.get(6..).and_then(unit)) {
            (Some(0xD800..0xDC00), Some(0xDC00..0xE000)) => (12, None),
            (Some(0xD800..0xE000), _) => (6, Some("\u{FFFD}")),
            _ => (escape.ceil_char_boundary(2), None),
        };
        mended.extend([before, replacement.unwrap_or(&escape[..length])]);
        rest = &escape[length..];
    }
    Some(mended + rest)
}

impl<'de: 'a, 'a, T: Deserialize<'de> + Default> Deserialize<'de> for Nested<'a, T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let found = deserializer.deserialize_any(Opener { opens_arrays: true, of: PhantomData })?;
        Ok(match found {
            Found::Text(text) => Self { text: Some(text), ..Self::default() },
            Found::Object(object) => Self { object, ..Self::default() },
            Found::Objects(objects) => Self { objects, ..Self::default() },
            Found::Other => Self::default(),
        })
    }
}

enum Found<'a, T> {
    Text(Cow<'a, str>),
    Object(T),
    Objects(Vec<T>),
    Other,
}

/// An item of an array.
impl<'de, T: Deserialize<'de>> Deserialize<'de> for Found<'de, T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Opener { opens_arrays: false, of: PhantomData })
    }
}

struct Opener<T> {
    opens_arrays: bool,
    of: PhantomData<T>,
}

macro_rules! passes_over {
    ($($visit:ident($($value:ty)?)),+) => {
        $(fn $visit<E>(self $(, _: $value)?) -> Result<Self::Value, E> {
            Ok(Found::Other)
        })+
    };
}

impl<'de, T: Deserialize<'de>> Visitor<'de> for Opener<T> {
    type Value = Found<'de, T>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("any value")
    }

    passes_over!(visit_unit(), visit_bool(bool), visit_i64(i64), visit_u64(u64), visit_f64(f64));

    fn visit_borrowed_str<E>(self, text: &'de str) -> Result<Self::Value, E> {
        Ok(Found::Text(text.into()))
    }

    fn visit_str<E>(self, text: &str) -> Result<Self::Value, E> {
        Ok(Found::Text(text.to_owned().into()))
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Self::Value, A::Error> {
        T::deserialize(MapAccessDeserializer::new(map)).map(Found::Object)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Self::Value, A::Error> {
        if !self.opens_arrays {
            return IgnoredAny.visit_seq(items).map(|_| Found::Other);
        }
        let mut objects = Vec::new();
        while let Some(item) = items.next_element()? {
            if let Found::Object(object) = item {
                objects.push(object);
            }
        }
        Ok(Found::Objects(objects))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::json::{Json, fields};

    fields!(Block in "snake_case" { text });

    fn opened(json: &str) -> (Option<String>, Vec<String>) {
        let it: Nested<Block> = serde_json::from_str(json).unwrap();
        let blocks = it.objects.iter().chain([&it.object]).filter(|block| block.text.exists());
        (it.text.map(Cow::into_owned), blocks.map(|block| block.text.text().into()).collect())
    }

    #[test]
    fn a_value_of_any_type_is_taken() {
        assert_eq!(opened(r#""a\nb""#), (Some("a\nb".into()), vec![]));
        assert_eq!(opened(r#"{"text":"a"}"#), (None, vec!["a".into()]));
        let mixed = r#"[1,"x",[{"text":"deep"}],null,{"text":"a"},{"text":"b"}]"#;
        assert_eq!(opened(mixed), (None, vec!["a".into(), "b".into()]));
        for other in ["null", "true", "-1", "1", "0.5"] {
            assert_eq!(opened(other), (None, vec![]));
        }
    }

    proptest! {
        #![proptest_config(learntrace_testing::seeded(256))]

        #[test]
        fn a_mended_string_reads_as_it_would_have(
            text in r#""(\\ud83d|\\ude00|\\u4e2d|\\\\|\\n|u|d83d|中){0,8}""#,
        ) {
            let (mended, _) = opened(&without_half_characters(&text).unwrap_or(text.clone()));
            prop_assert_eq!(mended.unwrap(), Json::new(&text).text());
        }
    }
}
