//! A file as a stream of records, of which only one is in memory at a time.

mod bytes;
mod document;
mod lines;

use learntrace_base::{density::is_dense_json, limits::LINE_BYTES};

pub use self::{
    bytes::{Fault, TextStream},
    document::Document,
    lines::Lines,
};

/// Cuts text, fed in pieces of any size, into records.
pub trait Splitter {
    fn feed(&mut self, text: &str, emit: &mut dyn FnMut(Piece));

    fn finish(&mut self, emit: &mut dyn FnMut(Piece));
}

pub enum Piece<'a> {
    /// A line, or a value of a JSON document with the top-level key that it is under.
    Record {
        key: &'a str,
        text: &'a str,
    },
    TooLong,
    /// The document ends before its brackets close.
    Unclosed,
}

/// The record being gathered. One over the limit is forgotten as it streams past.
#[derive(Default)]
pub struct Pending {
    text: String,
    too_long: bool,
}

impl Pending {
    pub fn push(&mut self, text: &str) {
        if (self.text.len() + text.len()) as u64 > LINE_BYTES {
            *self = Self { text: String::new(), too_long: true };
        } else if !self.too_long {
            // Powers of two end at the limit, where plain doubling could take twice as much.
            let room = (self.text.len() + text.len()).next_power_of_two();
            self.text.reserve_exact(room - self.text.len());
            self.text.push_str(text);
        }
    }

    /// Most lines lie whole in one piece of the file, and those are not copied.
    fn end_with(&mut self, end: &str, emit: &mut dyn FnMut(Piece)) {
        if self.text.is_empty() && !self.too_long && end.len() as u64 <= LINE_BYTES {
            return hand_on("", end, emit);
        }
        self.push(end);
        self.flush("", emit);
    }

    pub fn flush(&mut self, key: &str, emit: &mut dyn FnMut(Piece)) {
        if self.too_long {
            emit(Piece::TooLong)
        } else {
            hand_on(key, &self.text, emit)
        }
        self.text.clear();
        self.too_long = false;
    }
}

fn hand_on(key: &str, text: &str, emit: &mut dyn FnMut(Piece)) {
    if is_dense_json(text) {
        emit(Piece::TooLong);
    } else if !text.trim().is_empty() {
        // Files joined end to end keep their byte order marks.
        let text = text.trim_start_matches('\u{FEFF}').trim_end_matches('\r');
        emit(Piece::Record { key, text });
    }
}
