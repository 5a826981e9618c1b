//! Rehearsals and questions in words: for the page, as a report, and as a teacher's sheet.

mod oral;
mod question;
mod rehearsal;
mod report;
mod sheet;
mod summary;

use learntrace_base::Phrase;
use learntrace_words::{Words, plain};

pub use self::oral::oral;
pub use self::{
    rehearsal::{claim_limits, overview, view},
    report::report,
    sheet::{Moment, oral_question, sheet},
};

fn text(words: &Words, phrase: &Phrase) -> String {
    plain(&words.say(phrase))
}

impl crate::Question {
    /// Its topic's name, or else what it is about.
    fn heading(&self, words: &Words) -> String {
        self.title.as_ref().map_or_else(|| self.about.clone(), |it| text(words, it))
    }
}
