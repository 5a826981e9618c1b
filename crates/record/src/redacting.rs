//! Redacts every string of a value, whichever type holds it.

use std::{borrow::Cow, io};

use foldhash::HashSet;
use learntrace_base::among;
use learntrace_redact::Redactor;
use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;

/// The fields that hold a project's or a student's text. The others hold ids and the names of
/// variants, which a remembered value must not touch even if it is spelt the same.
const TEXT_FIELDS: &str = "message text heading path previous_path paths ref name leaf file files \
    details project summary value documents test_logs session_files fully_read folder words title \
    student_statement about place proposal question_to_student test_files caption did saw";
/// A picture's bytes, which a mask would only damage.
const PICTURE_FIELD: &str = "jpeg";

pub fn redact_strings(value: &mut Value, redactor: &Redactor) {
    redact_within(value, redactor, false);
}

fn redact_within(value: &mut Value, redactor: &Redactor, is_text: bool) {
    match value {
        Value::String(text) => {
            let redacted = if is_text { redactor.hide(text) } else { redactor.redact(text) };
            if let Cow::Owned(redacted) = redacted {
                *text = redacted;
            }
        }
        Value::Array(items) => items.iter_mut().for_each(|it| redact_within(it, redactor, is_text)),
        Value::Object(fields) => {
            for (name, field) in fields.iter_mut().filter(|it| it.0 != PICTURE_FIELD) {
                let is_text = match field {
                    Value::Object(_) => name == "details",
                    Value::Array(items) if items.first().is_some_and(Value::is_object) => false,
                    _ if among(name, learntrace_base::Phrase::SELECTORS) => false,
                    _ => is_text || among(name, TEXT_FIELDS),
                };
                redact_within(field, redactor, is_text);
            }
        }
        _ => {}
    }
}

pub fn redacted<T>(item: T, redactor: &Redactor) -> serde_json::Result<T>
where
    T: Serialize + DeserializeOwned,
{
    let mut value = serde_json::to_value(item)?;
    redact_strings(&mut value, redactor);
    serde_json::from_value(value)
}

/// As [`redacted`] for each, but only those are rebuilt that may have something to mask.
pub fn each_redacted<T>(items: Vec<T>, redactor: &Redactor) -> serde_json::Result<Vec<T>>
where
    T: Serialize + DeserializeOwned,
{
    let mut clean = Clean(HashSet::default(), redactor);
    let one = |item: T| {
        let mut looker = serde_json::Serializer::with_formatter(io::sink(), &mut clean);
        if item.serialize(&mut looker).is_ok() { Ok(item) } else { redacted(item, redactor) }
    };
    items.into_iter().map(one).collect()
}

/// The strings that need no mask. Any other fails the serialising, and so does one with an escape,
/// which comes here in pieces.
struct Clean<'a>(HashSet<String>, &'a Redactor);

impl serde_json::ser::Formatter for &mut Clean<'_> {
    fn write_string_fragment<W: ?Sized>(&mut self, _: &mut W, text: &str) -> io::Result<()> {
        if !self.0.contains(text) {
            if matches!(self.1.hide(text), Cow::Owned(_)) {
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
        let texts = texts.map(|it| vec![it.to_owned()]).to_vec();
        let masked = each_redacted(texts, &Redactor::default()).unwrap();
        assert_eq!(masked.concat(), ["plain", "mail [email]", "密码：\n[secret]", "mail [email]"]);
    }

    #[test]
    fn a_remembered_value_leaves_the_names_of_variants_alone() {
        let redactor = Redactor::default();
        redactor.remember("source", learntrace_redact::Kind::Name);
        let mut value = serde_json::json!({"files": [{"role": "source", "path": "source/a.c"}]});
        redact_strings(&mut value, &redactor);
        assert_eq!(value, serde_json::json!({"files": [{"role": "source", "path": "[name]/a.c"}]}));
    }
}
