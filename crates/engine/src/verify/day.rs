use learntrace_base::{Time, Zone};

/// A date as a record shows it. The record does not say in which zone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Day(i32);

impl Day {
    /// Every date such as `2026-03-01` in `text`, in order.
    pub fn all_in(text: &str) -> Vec<Self> {
        let words = text.split(|c: char| !c.is_ascii_digit() && c != '-');
        let day = |word: &str| Time::parse(&format!("{word}T00:00:00Z"), Zone::default());
        let days = words.filter(|word| word.len() == "2026-03-01".len()).filter_map(day);
        days.map(|time| Self(time.day_number(Zone::default()))).collect()
    }

    pub fn zones() -> impl Iterator<Item = Zone> {
        (-12 * 60..=14 * 60).step_by(15).map(Zone::from_minutes)
    }

    /// Whether `time` falls on this day in some zone.
    pub fn may_hold(self, time: Time) -> bool {
        let [west, east] = [-12, 14].map(|hours| time.day_number(Zone::from_minutes(hours * 60)));
        (west..=east).contains(&self.0)
    }
}
