//! Rehearsals and questions in words: for the page, as a report, and as a teacher's sheet.

mod question;
mod rehearsal;
mod report;
mod sheet;
mod summary;

use learntrace_evidence::Phrase;
use learntrace_journal::Worded;
use learntrace_protocol::Spoken;
use learntrace_words::{Words, code_spans, plain};

pub use self::{
    rehearsal::{claim_limits, overview, view},
    report::report,
    sheet::{Moment, sheet},
};

pub(crate) fn spoken(worded: &Worded, words: &Words) -> Spoken {
    match worded {
        Worded::Rule(phrase) => Spoken { text: words.itemised(phrase), model: None },
        Worded::Model { text, model } => {
            Spoken { text: code_spans(text), model: Some(model.clone()) }
        }
    }
}

fn text(words: &Words, phrase: &Phrase) -> String {
    plain(&words.say(phrase))
}
