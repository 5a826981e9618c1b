use std::{fmt, str::FromStr};

use jiff::{Timestamp, civil, tz::Offset};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// An instant, to the millisecond, written as RFC 3339 in UTC.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema,
)]
#[serde(into = "String", try_from = "String")]
pub struct Time(Timestamp);

impl Time {
    /// Since 1970 in UTC; `None` outside the years 1 to 9998.
    pub fn from_millis(millis: i64) -> Option<Self> {
        const FOUR_DIGIT_YEARS: std::ops::Range<i64> = -62_135_596_800_000..253_370_764_800_000;
        let stamp = Timestamp::from_millisecond(millis).ok()?;
        FOUR_DIGIT_YEARS.contains(&millis).then_some(Self(stamp))
    }

    pub fn millis(self) -> i64 {
        self.0.as_millisecond()
    }

    /// Reads ISO 8601. A time written without an offset is taken to be in `zone`.
    pub fn parse(text: &str, zone: Zone) -> Option<Self> {
        let stamp = match text.parse::<Timestamp>() {
            Ok(stamp) => stamp,
            Err(_) => zone.offset().to_timestamp(text.parse().ok()?).ok()?,
        };
        Self::from_millis(stamp.as_millisecond())
    }

    /// The date and clock time in `zone`.
    pub fn local(self, zone: Zone) -> civil::DateTime {
        zone.offset().to_datetime(self.0)
    }

    /// The whole days since 1970 in `zone`.
    pub fn day_number(self, zone: Zone) -> i32 {
        (self.0.as_second() + i64::from(zone.offset().seconds())).div_euclid(86_400) as i32
    }
}

impl FromStr for Time {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let stamp = text.parse::<Timestamp>().ok();
        stamp
            .and_then(|stamp| Self::from_millis(stamp.as_millisecond()))
            .ok_or_else(|| format!("`{text}` is not a time such as 2026-03-01T10:00:00Z"))
    }
}

impl TryFrom<String> for Time {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

impl From<Time> for String {
    fn from(time: Time) -> Self {
        time.0.to_string()
    }
}

/// An offset from UTC, in minutes east.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(transparent)]
pub struct Zone(i16);

impl Zone {
    pub fn from_minutes(minutes: i16) -> Self {
        Self(minutes)
    }

    fn offset(self) -> Offset {
        Offset::from_seconds(i32::from(self.0) * 60).unwrap_or(Offset::UTC)
    }
}

impl FromStr for Zone {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let noon = |offset| format!("1970-01-01T12:00:00{offset}").parse::<Time>();
        let (Ok(utc), Ok(there)) = (noon("Z"), noon(text)) else {
            return Err(format!("`{text}` is not an offset such as +08:00"));
        };
        Ok(Self(((utc.millis() - there.millis()) / 60_000) as i16))
    }
}

impl fmt::Display for Zone {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (sign, minutes) = (if self.0 < 0 { '-' } else { '+' }, self.0.unsigned_abs());
        write!(f, "{sign}{:02}:{:02}", minutes / 60, minutes % 60)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_supplied_zone_applies_only_where_none_was_written() {
        let beijing = "+08:00".parse().unwrap();
        let read = |text| String::from(Time::parse(text, beijing).unwrap());
        assert_eq!(read("2026-03-01 10:00:00"), "2026-03-01T02:00:00Z");
        assert_eq!(read("2026-03-01T10:00:00.250123Z"), "2026-03-01T10:00:00.25Z");
        assert_eq!(Time::parse("yesterday", beijing), None);
    }

    #[test]
    fn zones_read_back_as_written() {
        for text in ["+08:00", "-03:30", "+00:00"] {
            assert_eq!(text.parse::<Zone>().unwrap().to_string(), text);
        }
        assert!("Beijing".parse::<Zone>().is_err());
    }
}
