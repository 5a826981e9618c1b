//! A worded document that is no record: a rehearsal's report, or a teacher's sheet.

use learntrace_base::Excerpt;
use learntrace_words::{Language, Span};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Handout {
    pub language: Language,
    pub title: String,
    pub preface: Vec<HandoutPart>,
    /// Each under its heading, and printed on one page where it fits.
    pub sections: Vec<(Vec<Span>, Vec<HandoutPart>)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum HandoutPart {
    Label(String),
    Text(Vec<Span>),
    Note(Vec<Span>),
    Question(Vec<Span>),
    List(Vec<Vec<Span>>),
    /// The student's own.
    Words {
        label: String,
        text: String,
    },
    Listing(Excerpt),
    /// For notes by hand.
    Room,
}
