//! JSON that is borrowed from its record and decoded only where it is asked for.
//!
//! Hosts change a field's type between versions, so a field of the wrong type reads as absent and
//! never costs the rest of its record.

use std::{borrow::Cow, fmt};

use learntrace_base::{Time, Zone};
use serde::{
    Deserialize, Deserializer,
    de::{MapAccess, Visitor},
};
use serde_json::value::RawValue;

use crate::starts_with_any;

/// Declares the fields that an adapter reads from one kind of object, each as a [`Json`].
/// Those after `nested` are opened at once, with the fields of the type named.
macro_rules! fields {
    ($name:ident in $case:literal { $($(#[$attribute:meta])* $field:ident),+ $(,)? }) => {
        #[derive(Clone, Copy, Default, serde::Deserialize)]
        #[serde(default, rename_all = $case, bound(deserialize = "'de: 'a"))]
        struct $name<'a> {
            $($(#[$attribute])* $field: $crate::json::Json<'a>),+
        }
    };
    ($name:ident in $case:literal { $($field:ident),+ $(,)? } nested { $($inner:ident: $of:ident),+ }) => {
        #[derive(Default, serde::Deserialize)]
        #[serde(default, rename_all = $case, bound(deserialize = "'de: 'a"))]
        struct $name<'a> {
            $($field: $crate::json::Json<'a>,)+
            $($inner: $crate::nested::Nested<'a, $of<'a>>),+
        }
    };
}
pub(crate) use fields;

/// A record that is not the JSON object that it should be.
#[derive(Debug)]
pub struct Damaged;

/// The text of one value, which is empty when the value is absent.
#[derive(Clone, Copy, Default)]
pub struct Json<'a>(&'a str);

impl<'a> Json<'a> {
    pub fn new(text: &'a str) -> Self {
        Self(text.trim_ascii())
    }

    pub fn raw(self) -> &'a str {
        self.0
    }

    pub fn exists(self) -> bool {
        !matches!(self.0, "" | "null")
    }

    pub fn or(self, other: Self) -> Self {
        if self.exists() { self } else { other }
    }

    pub fn flag(self) -> Option<bool> {
        self.0.parse().ok()
    }

    pub fn is_true(self) -> bool {
        self.flag() == Some(true)
    }

    pub fn int(self) -> Option<i64> {
        self.0.parse().ok()
    }

    pub fn is_text(self) -> bool {
        self.0.starts_with('"')
    }

    /// A keyword such as a type or a status, which never has escapes.
    pub fn word(self) -> &'a str {
        self.0.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).unwrap_or("")
    }

    /// Empty unless this is a string. Half of a surrogate pair becomes U+FFFD.
    pub fn text(self) -> Cow<'a, str> {
        let word = self.word();
        if !word.contains('\\') {
            return word.into();
        }
        let mut reader = serde_json::Deserializer::from_str(self.0);
        reader.deserialize_bytes(LenientText).unwrap_or_default().into()
    }

    /// From ISO 8601 or from milliseconds since 1970.
    pub fn time(self, zone: Zone) -> Option<Time> {
        self.int().map_or_else(|| Time::parse(&self.text(), zone), Time::from_millis)
    }

    pub fn items(self) -> Vec<Self> {
        self.parse('[').unwrap_or_default()
    }

    /// The items of an array, or else the value alone.
    pub fn each(self) -> Vec<Self> {
        if self.0.starts_with('[') {
            self.items()
        } else {
            Vec::from_iter(self.exists().then_some(self))
        }
    }

    /// The objects in an array. Anything else would take the room of a `T` and say nothing.
    pub fn objects<T: Deserialize<'a> + Default>(self) -> Vec<T> {
        self.items().into_iter().filter(|item| item.0.starts_with('{')).map(Self::fields).collect()
    }

    pub fn members(self) -> Vec<(Self, Self)> {
        self.parse('{').map(|Members(members)| members).unwrap_or_default()
    }

    /// One member. Each call scans the object, so use [`Self::fields`] for several.
    pub fn get(self, key: &str) -> Self {
        let found = self.members().into_iter().find(|(name, _)| name.word() == key);
        found.map(|(_, value)| value).unwrap_or_default()
    }

    pub fn record<T: Deserialize<'a>>(self) -> Result<T, Damaged> {
        self.parse('{').ok_or(Damaged)
    }

    pub fn fields<T: Deserialize<'a> + Default>(self) -> T {
        self.record().unwrap_or_default()
    }

    /// A message's content, which is a string or a list of blocks, as its pieces of text.
    /// Reasoning is left out.
    pub fn texts(self) -> Vec<Cow<'a, str>> {
        fields!(Block in "snake_case" { r#type, text, thought });
        if self.is_text() {
            return vec![self.text()];
        }
        let blocks = self.items().into_iter().map(Self::fields::<Block>);
        let is_reasoning = |block: &Block| {
            block.thought.is_true() || starts_with_any(block.r#type.word(), &["think", "reasoning"])
        };
        let spoken = blocks.filter(|block| block.text.is_text() && !is_reasoning(block));
        spoken.map(|block| block.text.text()).collect()
    }

    fn parse<T: Deserialize<'a>>(self, opening: char) -> Option<T> {
        self.0.starts_with(opening).then(|| serde_json::from_str(self.0).ok())?
    }
}

impl<'de: 'a, 'a> Deserialize<'de> for Json<'a> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        <&RawValue>::deserialize(deserializer).map(|raw| Self(raw.get()))
    }
}

/// `serde_json` refuses lone surrogates in a string but hands them over as bytes.
struct LenientText;

impl Visitor<'_> for LenientText {
    type Value = String;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a string")
    }

    fn visit_bytes<E>(self, bytes: &[u8]) -> Result<String, E> {
        Ok(match String::from_utf8_lossy(bytes) {
            Cow::Borrowed(text) => text.to_owned(),
            Cow::Owned(text) => text.replace("\u{FFFD}\u{FFFD}\u{FFFD}", "\u{FFFD}"),
        })
    }
}

struct Members<'a>(Vec<(Json<'a>, Json<'a>)>);

impl<'de> Deserialize<'de> for Members<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self(Vec::new()))
    }
}

impl<'de> Visitor<'de> for Members<'de> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some(member) = map.next_entry()? {
            self.0.push(member);
        }
        Ok(self)
    }
}
