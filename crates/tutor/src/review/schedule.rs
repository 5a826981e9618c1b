//! When an exercise comes back: SM-2, by whole days in the student's zone.

use learntrace_base::{ExerciseId, Time, Zone};
use serde::{Deserialize, Serialize};

use crate::diary::{Attempt, Help};

const DAY_MILLIS: i64 = 86_400_000;
const LONGEST_DAYS: u32 = 3650;
/// What a defence pulls forward is spread over this many days before it.
const LAST_DAYS: i32 = 3;

/// Since 1970.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Day(pub i32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Schedule {
    repetitions: u32,
    /// In hundredths.
    ease: u32,
    interval: u32,
    last: Day,
}

impl Day {
    pub fn of(time: Time, zone: Zone) -> Self {
        Self(time.day_number(zone))
    }

    /// From `2026-03-01`.
    pub fn read(text: &str) -> Option<Self> {
        let zone = Zone::default();
        Time::parse(&format!("{text}T00:00:00"), zone).map(|it| Self::of(it, zone))
    }

    pub fn written(self) -> String {
        Time::from_millis(i64::from(self.0) * DAY_MILLIS)
            .map_or(String::new(), |it| it.local(Zone::default()).date().to_string())
    }

    fn plus(self, days: i32) -> Self {
        Self(self.0.saturating_add(days))
    }
}

impl Schedule {
    /// Only a day's first attempt counts, since the later ones follow the answer.
    pub fn of<'a>(attempts: impl IntoIterator<Item = &'a Attempt>) -> Option<Self> {
        attempts.into_iter().fold(None, |known: Option<Self>, attempt| match known {
            Some(known) if attempt.day <= known.last => Some(known),
            _ => Some(
                known
                    .unwrap_or(Self { repetitions: 0, ease: 250, interval: 0, last: attempt.day })
                    .after(quality(attempt), attempt.day),
            ),
        })
    }

    fn after(self, quality: u32, last: Day) -> Self {
        if quality < 3 {
            return Self { repetitions: 0, interval: 1, last, ..self };
        }
        let interval = match self.repetitions {
            0 => 1,
            1 => 6,
            _ => (self.interval * self.ease).div_ceil(100).min(LONGEST_DAYS),
        };
        let short = 5 - quality;
        Self {
            repetitions: self.repetitions + 1,
            ease: (self.ease + 10 - short * (8 + 2 * short)).max(130),
            interval,
            last,
        }
    }

    /// Until the defence, nothing that was last seen before its last days waits for after it.
    pub fn due(self, exercise: &ExerciseId, today: Day, defence: Option<Day>) -> Day {
        let due = self.last.plus(self.interval as i32);
        let spread = exercise.as_str().bytes().map(i32::from).sum::<i32>() % LAST_DAYS;
        match defence.filter(|it| today <= *it && *it <= due && self.last < it.plus(-LAST_DAYS)) {
            Some(defence) => defence.plus(-1 - spread),
            None => due,
        }
    }
}

fn quality(attempt: &Attempt) -> u32 {
    match (attempt.overlap, attempt.help) {
        (Some(100), Help::None) => 5,
        (Some(100), Help::Shown) => 4,
        (Some(100), Help::Asked) => 3,
        (Some(50..), _) => 2,
        (Some(_), _) => 1,
        (None, _) => 0,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::exercise::Rule;

    /// Each attempt is made on the day that it is due.
    fn intervals(results: &[(u32, Help)]) -> (Vec<u32>, Schedule) {
        let (mut attempts, mut intervals) = (Vec::new(), Vec::new());
        for (overlap, help) in results {
            let day = Day(intervals.iter().sum::<u32>() as i32);
            attempts.push(Attempt {
                exercise: "a".into(),
                rule: Rule::Calls,
                unit: None,
                arguments: None,
                overlap: Some(*overlap),
                help: *help,
                day,
            });
            attempts.push(Attempt { overlap: None, ..attempts[attempts.len() - 1].clone() });
            intervals.push(Schedule::of(&attempts).expect("a schedule").interval);
        }
        (intervals, Schedule::of(&attempts).expect("a schedule"))
    }

    #[test]
    fn intervals_follow_sm2_and_a_second_try_on_one_day_changes_nothing() {
        assert_eq!(intervals(&[(100, Help::Shown); 5]).0, [1, 6, 15, 38, 95]);
        assert_eq!(intervals(&[(100, Help::None); 4]).0, [1, 6, 17, 48]);
        assert_eq!(intervals(&[(100, Help::Asked); 4]).0, [1, 6, 14, 30]);
        assert_eq!(intervals(&[(100, Help::Asked); 12]).1.ease, 130);
        let pass = (100, Help::Shown);
        assert_eq!(
            intervals(&[pass, pass, pass, (99, Help::None), pass, pass]).0,
            [1, 6, 15, 1, 1, 6]
        );
    }

    #[test]
    fn a_defence_pulls_reviews_into_the_days_before_it_and_only_once() {
        let (_, schedule) = intervals(&[(100, Help::Shown); 3]);
        let due = |id: &str, today, defence: Option<i32>| {
            schedule.due(&id.into(), Day(today), defence.map(Day)).0
        };
        assert_eq!(due("a", 8, None), 22);
        assert_eq!(["a", "b", "c"].map(|id| due(id, 8, Some(15))), [13, 12, 14]);
        assert_eq!([due("a", 8, Some(30)), due("a", 16, Some(15)), due("a", 8, Some(9))], [22; 3]);
    }

    #[test]
    fn a_day_is_the_students_own() {
        let time = "2026-03-01T20:00:00Z".parse().expect("a time");
        assert_eq!(Day::of(time, Zone::from_minutes(480)).written(), "2026-03-02");
        assert_eq!(Day::of(time, Zone::from_minutes(-1260)).written(), "2026-02-28");
        assert_eq!(Day::read("2026-02-30"), None);
    }
}
