//! Rehearsals and questions in words: for the page, as a report, and as a teacher's sheet.

mod question;
mod rehearsal;
mod report;
mod sheet;
mod summary;

use learntrace_base::Phrase;
use learntrace_words::{Words, plain};

pub use self::{
    rehearsal::{claim_limits, overview, view},
    report::report,
    sheet::{Moment, sheet},
};

fn text(words: &Words, phrase: &Phrase) -> String {
    plain(&words.say(phrase))
}
