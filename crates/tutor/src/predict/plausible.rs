//! The values that a parameter of some name could really be given.

use std::ops::RangeInclusive;

use learntrace_reading::{among, name_words};

/// Any text could come under these names.
const FREE: &str = "s str string strs text txt word sentence phrase message msg title line content \
    input value query keyword label tag prefix suffix a b s1 s2 str1 str2";
const FREE_TEXTS: [&str; 7] = ["abc", "", "Hello World", "level", "a", "to be  or", "Room 101"];

/// Texts that have a form of their own, by the words of their names. An address or a telephone number
/// is absent, since it would be redacted on screen.
const FORMS: [(&str, &[&str]); 7] = [
    ("date day birthday deadline", &["2024-03-09", "2023-12-31", "2024-02-29"]),
    ("time", &["09:05", "23:59", "12:30"]),
    ("url link href", &["https://example.org/books/7", "http://example.org/?page=2"]),
    ("path file filename", &["notes.txt", "data/scores.csv", "photo.old.PNG"]),
    ("name username author", &["Li Ming", "ada", "Mary Ann Evans"]),
    ("char ch c letter", &["a", "Z", "7", " "]),
    ("binary bit", &["101", "0", "1100"]),
];
/// Under these a text has a form that cannot be guessed, whatever else its name says.
const CODED: &str = "email mail phone id json html xml sql token code key hex color colour status type \
    role mode format pattern regex expression expr version datetime timestamp iso ip csv";

const RANGES: [(&str, RangeInclusive<i64>); 8] = [
    ("month", 1..=12),
    ("day", 1..=31),
    ("hour", 0..=23),
    ("minute second", 0..=59),
    ("year", 1900..=2100),
    ("age score grade mark percent percentage", 0..=100),
    ("rating stars", 1..=5),
    ("page id size width height", 1..=10_000),
];

pub(super) enum Texts {
    /// These, and any other.
    Free(&'static [&'static str]),
    Formed(&'static [&'static str]),
    /// Only what the project itself passes or tests for.
    Unknown,
}

pub(super) fn texts(name: &str) -> Texts {
    let words = name_words(name);
    let has = |list: &str| {
        words
            .iter()
            .any(|it| among(it, list) || it.strip_suffix('s').is_some_and(|it| among(it, list)))
    };
    match FORMS.iter().find(|it| has(it.0)) {
        _ if has(CODED) => Texts::Unknown,
        Some((_, texts)) => Texts::Formed(texts),
        None if has(FREE) => Texts::Free(&FREE_TEXTS),
        None => Texts::Unknown,
    }
}

/// `None` where the name sets no bounds.
pub(super) fn range(name: &str) -> Option<RangeInclusive<i64>> {
    let last = name_words(name).pop()?;
    let last = if among(&last, "scores grades marks ages ratings") {
        &last[..last.len() - 1]
    } else {
        &last
    };
    RANGES.iter().find(|it| among(last, it.0)).map(|it| it.1.clone())
}
