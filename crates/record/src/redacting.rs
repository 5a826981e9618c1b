//! Redacts every string of a value, whichever type holds it.

use std::{borrow::Cow, io};

use foldhash::HashSet;
use learntrace_redact::redact;
use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;

pub fn redact_strings(value: &mut Value) {
    match value {
        Value::String(text) => {
            if let Cow::Owned(redacted) = redact(text) {
                *text = redacted;
            }
        }
        Value::Array(items) => items.iter_mut().for_each(redact_strings),
        Value::Object(fields) => fields.values_mut().for_each(redact_strings),
        _ => {}
    }
}

pub fn redacted<T: Serialize + DeserializeOwned>(item: T) -> serde_json::Result<T> {
    let mut value = serde_json::to_value(item)?;
    redact_strings(&mut value);
    serde_json::from_value(value)
}

/// As [`redacted`] for each, but only those are rebuilt that may have something to mask.
pub fn each_redacted<T: Serialize + DeserializeOwned>(items: Vec<T>) -> serde_json::Result<Vec<T>> {
    let mut clean = Clean::default();
    let one = |item: T| {
        let mut looker = serde_json::Serializer::with_formatter(io::sink(), &mut clean);
        if item.serialize(&mut looker).is_ok() { Ok(item) } else { redacted(item) }
    };
    items.into_iter().map(one).collect()
}

/// The strings that need no mask. Any other fails the serialising, and so does one with an escape,
/// which comes here in pieces.
#[derive(Default)]
struct Clean(HashSet<String>);

impl serde_json::ser::Formatter for &mut Clean {
    fn write_string_fragment<W: ?Sized>(&mut self, _: &mut W, text: &str) -> io::Result<()> {
        if !self.0.contains(text) {
            if matches!(redact(text), Cow::Owned(_)) {
                return Err(io::ErrorKind::Other.into());
            }
            self.0.insert(text.to_owned());
        }
        Ok(())
    }

    fn write_char_escape<W: ?Sized>(
        &mut self,
        _: &mut W,
        _: serde_json::ser::CharEscape,
    ) -> io::Result<()> {
        Err(io::ErrorKind::Other.into())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_secret_slips_past_the_first_look() {
        let texts = ["plain", "mail li@example.org", "密码：\nhunter2abc9", "mail li@example.org"];
        let masked = each_redacted(texts.map(|it| vec![it.to_owned()]).to_vec()).unwrap();
        assert_eq!(masked.concat(), ["plain", "mail [email]", "密码：\n[secret]", "mail [email]"]);
    }
}
