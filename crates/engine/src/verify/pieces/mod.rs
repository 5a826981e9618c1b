//! Our HTML, Markdown and Word files as the parts that all have. Nothing hidden is read: what the teacher
//! sees is what is checked.

mod html;
mod markdown;
mod word;

use learntrace_journal::Picture;
pub use word::pieces as of_word;

pub enum Piece {
    Title(String),
    /// `key` names the section where the student has reworded its heading.
    Section {
        heading: String,
        key: Option<String>,
    },
    Subheading(String),
    Paragraph(Passage),
    /// A list's item, or a line of the cover.
    Item(Passage),
    OwnWords {
        label: String,
        text: String,
    },
    Picture(Picture),
    /// What a Word file says of a citation at the foot of its page.
    Footnote(u32, String),
    /// The lines of an appendix entry, or a quotation.
    Listing(String),
}

/// Running text on one line.
#[derive(Default)]
pub struct Passage {
    pub text: String,
    /// `text` with its code blanked out, byte for byte.
    pub prose: String,
    /// Each citation's number, after its place in `text`.
    pub cites: Vec<(usize, u32)>,
}

impl Passage {
    /// The numbers that stand together at `place`, or next after it.
    pub fn cites_from(&self, place: usize) -> Vec<u32> {
        let later = &self.cites[self.cites.partition_point(|(at, _)| *at < place)..];
        later.iter().take_while(|(at, _)| *at == later[0].0).map(|(_, number)| *number).collect()
    }

    fn push(&mut self, more: &str, is_code: bool) {
        for letter in more.chars().map(|it| if it.is_whitespace() { ' ' } else { it }) {
            if letter == ' ' && (self.text.is_empty() || self.text.ends_with(' ')) {
                continue;
            }
            self.text.push(letter);
            match is_code {
                true => self.prose.extend(std::iter::repeat_n(' ', letter.len_utf8())),
                false => self.prose.push(letter),
            }
        }
    }

    /// Markdown sets its markers as ` [[1], [2]]`, and the punctuation before each is dropped here.
    fn cite(&mut self, number: u32) {
        let last = self.cites.last().map_or(0, |(at, _)| *at);
        let since = self.text[last..].trim_end();
        let kept = if since == "," { "" } else { since.strip_suffix('[').unwrap_or(since) };
        let place = last + kept.trim_end().len();
        self.text.truncate(place);
        self.prose.truncate(place);
        self.cites.push((place, number));
    }

    fn is_empty(&self) -> bool {
        self.text.is_empty() && self.cites.is_empty()
    }

    fn ends_in_cite(&self) -> bool {
        self.cites.last().is_some_and(|(at, _)| *at == self.text.len())
    }

    fn into_line(self) -> String {
        self.text.trim_end().to_owned()
    }
}

pub fn of(source: &str) -> Vec<Piece> {
    if source.trim_start().starts_with('<') {
        html::pieces(source)
    } else {
        markdown::pieces(source)
    }
}

/// `None` unless `base64` is a JPEG, the one kind of picture that we write.
fn picture(base64: &str) -> Option<Piece> {
    let picture = || Picture { jpeg: base64.to_owned(), width: 0, height: 0 };
    base64.starts_with("/9j/").then(|| Piece::Picture(picture()))
}

/// As [`picture`], from its address. No other address is ever followed.
fn picture_at(address: &str) -> Option<Piece> {
    picture(address.strip_prefix("data:image/jpeg;base64,")?)
}
