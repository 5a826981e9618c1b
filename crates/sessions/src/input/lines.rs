use super::{Pending, Piece, Splitter};

/// Each line that is not blank. Only `\n` ends one: U+2028 occurs inside JSON strings.
#[derive(Default)]
pub struct Lines(Pending);

impl Splitter for Lines {
    fn feed(&mut self, text: &str, emit: &mut dyn FnMut(Piece)) {
        let mut start = 0;
        for end in memchr::memchr_iter(b'\n', text.as_bytes()) {
            self.0.end_with(&text[start..end], emit);
            start = end + 1;
        }
        self.0.push(&text[start..]);
    }

    fn finish(&mut self, emit: &mut dyn FnMut(Piece)) {
        self.0.flush("", emit);
    }
}
