//! JSON that a site has shown as prose: its quotes curled, its backslashes eaten or added, and its
//! lines wrapped. Only punctuation is mended, so no value is ever made up.

use serde_json::{Deserializer, Value};

const QUOTES: [char; 5] = ['"', '“', '”', '„', '＂'];
const COMMAS: [char; 2] = [',', '，'];
const COLONS: [char; 2] = [':', '：'];
const DEEPEST: usize = 16;

/// For each place where an object seems to begin, the object if it can be read.
pub(super) fn objects_from_last(text: &str) -> impl Iterator<Item = Option<Value>> {
    let starts = text.rmatch_indices('{').map(|(at, _)| &text[at..]);
    starts.filter(|it| it[1..].trim_start().starts_with(QUOTES)).map(|start| {
        let exact = Deserializer::from_str(start).into_iter().next().and_then(Result::ok);
        exact.or_else(|| serde_json::from_str(&mended(start)?).ok())
    })
}

/// The object with which `text` begins. `None` if it never ends.
fn mended(text: &str) -> Option<String> {
    let (mut json, mut open, mut rest) = (String::new(), Vec::new(), text.chars());
    loop {
        match rest.next()? {
            quote if QUOTES.contains(&quote) => {
                let place = match open.last()? {
                    '[' => Place::Item,
                    _ if json.ends_with(':') => Place::Value { is_nested: open.len() > 1 },
                    _ => Place::Key,
                };
                json += &Value::from(string(&mut rest, place)?).to_string();
            }
            bracket @ ('{' | '[') if open.len() < DEEPEST => {
                open.push(bracket);
                json.push(bracket);
            }
            bracket @ ('}' | ']') => {
                json.truncate(json.trim_end_matches(',').len());
                json.push(bracket);
                open.pop();
                if open.is_empty() {
                    return Some(json);
                }
            }
            comma if COMMAS.contains(&comma) => json.push(','),
            colon if COLONS.contains(&colon) => json.push(':'),
            // Copied as Markdown, a square bracket has a backslash before it.
            blank if blank.is_whitespace() || blank == '\\' => {}
            other if other.is_ascii_alphanumeric() || "+-.".contains(other) => json.push(other),
            _ => return None,
        }
    }
}

#[derive(Clone, Copy)]
enum Place {
    Key,
    Value { is_nested: bool },
    Item,
}

/// Reads on from an opening quote. A quote inside the string looks like its end, so what follows
/// the quote decides.
fn string(rest: &mut std::str::Chars, place: Place) -> Option<String> {
    let mut text = String::new();
    loop {
        match rest.next()? {
            quote if QUOTES.contains(&quote) && place.ends_before(rest.as_str()) => {
                return Some(text);
            }
            '\\' => match rest.next()? {
                'n' | 'r' | 't' => text.push(' '),
                'u' if let Some(character) = escaped(rest.as_str()) => {
                    rest.nth(3);
                    text.push(character);
                }
                letter if letter.is_alphanumeric() => text.extend(['\\', letter]),
                sign => text.push(sign),
            },
            '\n' => text.push(' '),
            other => text.push(other),
        }
    }
}

fn escaped(digits: &str) -> Option<char> {
    char::from_u32(u32::from_str_radix(digits.get(..4)?, 16).ok()?)
}

impl Place {
    fn ends_before(self, rest: &str) -> bool {
        let after_comma = past(rest, &COMMAS);
        let next = after_comma.unwrap_or(rest);
        match self {
            Self::Key => true,
            Self::Item => {
                past(next, &[']']).is_some()
                    || after_comma.and_then(|it| past(it, &QUOTES)).is_some()
            }
            Self::Value { is_nested } => {
                let goes_on = |it| !is_nested || past(it, &[',', '，', ']', '}']).is_some();
                past(next, &['}']).is_some_and(goes_on) || after_comma.and_then(past_key).is_some()
            }
        }
    }
}

/// What follows one of `signs`, if that comes next.
fn past<'a>(text: &'a str, signs: &[char]) -> Option<&'a str> {
    let text = text.trim_start();
    text.strip_prefix(signs).or_else(|| text.strip_prefix("\\]").filter(|_| signs.contains(&']')))
}

fn past_key(text: &str) -> Option<&str> {
    let name = past(text, &QUOTES)?;
    let rest = name.trim_start_matches(|it: char| it.is_ascii_alphanumeric() || it == '_');
    past(rest.strip_prefix(QUOTES)?, &COLONS)
}
