//! Takeout's usual format: one long web page, with a card for each activity.

use learntrace_base::{Time, Zone, density::within_marks, limits::DOCUMENT_MARKS};
use learntrace_sessions::input::{Pending, Piece, Splitter};

use crate::{contains_any, phrases};

/// The key that a card is handed on under.
pub const CARD: &str = "<card>";
const CARD_START: &str = "<div class=\"outer-cell";

#[derive(Default)]
pub struct Cards {
    pending: Pending,
    /// The end of the last piece, where it may be the beginning of a card.
    unsure: String,
    is_in_card: bool,
}

impl Cards {
    fn end_card(&mut self, emit: &mut dyn FnMut(Piece)) {
        let is_in_card = std::mem::replace(&mut self.is_in_card, true);
        self.pending.flush(CARD, &mut |piece| match piece {
            _ if !is_in_card => {}
            Piece::Record { text, .. } if is_dense(text) => emit(Piece::TooLong),
            Piece::Record { text, .. }
                if !text.trim_end().ends_with("</div>") && !text.contains("</body>") =>
            {
                emit(Piece::Unclosed);
            }
            piece => emit(piece),
        });
    }
}

fn is_dense(card: &str) -> bool {
    card.len() > DOCUMENT_MARKS && within_marks(card, &mut { DOCUMENT_MARKS }).len() < card.len()
}

impl Splitter for Cards {
    fn feed(&mut self, text: &str, emit: &mut dyn FnMut(Piece)) {
        let text = std::mem::take(&mut self.unsure) + text;
        let mut rest = text.as_str();
        while let Some((before, after)) = rest.split_once(CARD_START) {
            self.pending.push(before);
            self.end_card(emit);
            rest = after;
        }
        let sure = rest.floor_char_boundary(rest.len().saturating_sub(CARD_START.len()));
        self.pending.push(&rest[..sure]);
        self.unsure.push_str(&rest[sure..]);
    }

    fn finish(&mut self, emit: &mut dyn FnMut(Piece)) {
        self.pending.push(&self.unsure);
        self.end_card(emit);
    }
}

/// A time as a card writes it, such as `Mar 2, 2026, 5:00:00 PM PST` or `2026年3月2日 17:00:00 CST`.
/// Such letters stand for several zones, so the clock is taken to be the student's, in `zone`.
pub fn time(line: &str, zone: Zone) -> Option<Time> {
    const MONTHS: &str = "Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec";
    let (date, clock) = line.split_once(':').filter(|_| line.len() < 64)?;
    let numbers = |text: &str| -> Vec<usize> {
        text.split(|it: char| !it.is_ascii_digit()).filter_map(|it| it.parse().ok()).collect()
    };
    let named = phrases(MONTHS).position(|month| date.contains(month)).map(|at| at + 1);
    let (year, month, day, hour) = match (numbers(date).as_slice(), named) {
        (&[day, year, hour], Some(month)) => (year, month, day, hour),
        (&[year @ 2000..=9999, month, day, hour], _) | (&[day, month, year, hour], _) => {
            (year, month, day, hour)
        }
        _ => return None,
    };
    let [minute, second, ..] = numbers(clock)[..] else { return None };
    let words = line.replace('\u{202F}', " ");
    let hour = match () {
        () if contains_any(&words, " PM| pm|下午|晚上") => hour % 12 + 12,
        () if contains_any(&words, " AM| am|上午|凌晨") => hour % 12,
        () => hour,
    };
    Time::parse(&format!("{year}-{month:02}-{day:02}T{hour:02}:{minute:02}:{second:02}"), zone)
}
