//! Times that a host wrote for its model to read, as on the student's clock.

use learntrace_base::{Time, Zone};

/// Such as `2026/3/1 下午6:00:00 (Asia/Shanghai, UTC+8:00)`. A date whose day and month could be
/// either way round gives `None`.
pub fn in_numbers(line: &str) -> Option<Time> {
    let (clock, _) = line.split_once('(')?;
    let is_american = clock.contains(" AM") || clock.contains(" PM");
    match numbers(clock)[..] {
        [year @ 1970..=9998, month, day, h, m, s] => at([year, month, day, h, m, s], line),
        [month, day, year, h, m, s] if is_american => at([year, month, day, h, m, s], line),
        _ => None,
    }
}

/// Such as `Sunday, Mar 1, 2026, 6:00 PM (UTC+8)`.
pub fn in_words(line: &str) -> Option<Time> {
    let (clock, _) = line.split_once('(')?;
    let mut months = (1..).zip("Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split(' '));
    let (month, _) = months.find(|(_, name)| clock.contains(name))?;
    match numbers(clock)[..] {
        [day, year, h, m] => at([year, month, day, h, m, 0], line),
        [day, year, h, m, s] => at([year, month, day, h, m, s], line),
        _ => None,
    }
}

/// `line` gives the half of the day and the zone.
fn at([year, month, day, hour, minute, second]: [u16; 6], line: &str) -> Option<Time> {
    let (clock, zone) = line.split_once('(')?;
    let has = |marks: [&str; 2]| marks.iter().any(|mark| clock.contains(mark));
    let hour = match (has(["AM", "上午"]), has(["PM", "下午"])) {
        (true, _) => hour % 12,
        (_, true) => hour % 12 + 12,
        _ => hour,
    };
    let offset = zone.rsplit_once("UTC")?.1;
    let minutes = match numbers(offset)[..] {
        [] if offset.starts_with(')') => 0,
        [hours @ 0..=14] => hours * 60,
        [hours @ 0..=14, minutes @ 0..60] => hours * 60 + minutes,
        _ => return None,
    };
    let minutes = minutes as i16 * if offset.starts_with('-') { -1 } else { 1 };
    let civil = format!("{year}-{month:02}-{day:02}T{hour:02}:{minute:02}:{second:02}");
    Time::parse(&civil, Zone::from_minutes(minutes))
}

fn numbers(text: &str) -> Vec<u16> {
    text.split(|c: char| !c.is_ascii_digit()).filter_map(|run| run.parse().ok()).collect()
}
