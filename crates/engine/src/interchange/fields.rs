//! Ids and times, of which v0 allows more than we do.

use learntrace_base::{CandidateId, ContentHash, EventId, Time, Zone};
use learntrace_redact::redact;

pub fn event_id(old: &str) -> EventId {
    id("evt-v0", old).as_str().into()
}

pub fn candidate_id(old: &str) -> CandidateId {
    id("cand-v0", old).as_str().into()
}

/// In v0 an id can be any text. Ours must fit in an address, and come through redaction unchanged.
fn id(prefix: &str, old: &str) -> String {
    let is_plain = old.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_.".contains(&byte));
    if is_plain && redact(old) == old {
        old.into()
    } else {
        ContentHash::hashed(prefix, [old]).to_string()
    }
}

/// A time with no offset is taken to be in `zone`. The years 0 and 9999 stand for no real time.
pub fn time(old: Option<&str>, zone: Zone) -> Result<Option<Time>, String> {
    let Some(old) =
        old.map(str::trim).filter(|it| !it.starts_with("0000-") && !it.starts_with("9999-"))
    else {
        return Ok(None);
    };
    // RFC 3339 sets no limit to the digits of a second's fraction.
    let shortened = old.split_once('.').map(|(whole, rest)| {
        let offset = rest.trim_start_matches(|it: char| it.is_ascii_digit());
        format!("{whole}.{}{offset}", &rest[..(rest.len() - offset.len()).min(3)])
    });
    Time::parse(shortened.as_deref().unwrap_or(old), zone).map_or_else(|| old.parse(), Ok).map(Some)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_form_of_rfc_3339_is_read() {
        let read = |text| time(Some(text), Zone::from_minutes(480)).map(|it| it.map(String::from));
        for (text, wanted) in [
            ("2026-03-01t10:00:00z", "2026-03-01T10:00:00Z"),
            ("2026-03-01T10:00:00.250000000001+08:00", "2026-03-01T02:00:00.25Z"),
            ("2026-03-01 10:00:00", "2026-03-01T02:00:00Z"),
            ("2016-12-31T23:59:60-00:00", "2016-12-31T23:59:59Z"),
        ] {
            assert_eq!(read(text), Ok(Some(wanted.to_owned())));
        }
        assert_eq!(read("9999-12-31T23:59:59Z"), Ok(None));
        assert!(read("last week. 好").is_err());
    }
}
