use learntrace_base::{Notice, density::within_marks, limits::DOCUMENT_MARKS};
use learntrace_redact::Redactor;

use super::{Stop, numbering::leading_level};
use crate::{Document, MaterialCause, Place, Section};

/// The most that a table's cell holds while it is still a value in a row, and not a chapter.
pub const SHORT_CELL_BYTES: usize = 400;

/// Collects headings and paragraphs from any format. All text leaves through `finish`, redacted.
pub struct Outline {
    path: String,
    pub document: Document,
    marks_left: usize,
    is_cut: bool,
}

impl Outline {
    pub fn new(path: &str) -> Self {
        Self {
            path: path.to_owned(),
            document: Document::default(),
            marks_left: DOCUMENT_MARKS,
            is_cut: false,
        }
    }

    /// As much of `markup` as this document may still have parsed.
    pub fn afford<'a>(&mut self, markup: &'a str) -> &'a str {
        let start = within_marks(markup, &mut self.marks_left);
        self.is_cut |= start.len() < markup.len();
        start
    }

    pub fn heading(&mut self, text: &str, level: u8, place: Place) {
        let heading = one_line(text);
        if heading.is_empty() {
            return;
        }
        let section = Section { heading: Some(heading), level, text: String::new(), place };
        self.document.sections.push(section);
    }

    /// The first title stands.
    pub fn title(&mut self, text: &str) {
        let title = one_line(text);
        if !title.is_empty() {
            self.document.title.get_or_insert(title);
        }
    }

    pub fn paragraph(&mut self, text: &str, place: Place) {
        let text = tidy(text);
        if text.is_empty() {
            return;
        }
        // Without headings, pages are the next best sections.
        let continues = |section: &&mut Section| {
            section.heading.is_some() || !matches!(place, Place::Page(_)) || section.place == place
        };
        let Some(section) = self.document.sections.last_mut().filter(continues) else {
            self.document.sections.push(Section { heading: None, level: 0, text, place });
            return;
        };
        if !section.text.is_empty() {
            section.text.push_str("\n\n");
        }
        section.text.push_str(&text);
        if let (Place::Lines { last, .. }, Place::Lines { last: end, .. }) =
            (&mut section.place, place)
        {
            *last = end.max(*last);
        }
    }

    pub fn notice(&mut self, cause: MaterialCause) {
        self.document.notices.push(Notice::about(&self.path, cause));
    }

    /// Markup has no other way to give a title. Word and PDF do, so there the heading must be the only
    /// one of its level.
    fn title_from_first_heading(&mut self) {
        let [first, others @ ..] = self.document.sections.as_slice() else { return };
        let is_markup = matches!(first.place, Place::Lines { .. } | Place::Cell(_));
        if let (Some(heading), 1) = (first.heading.clone(), first.level)
            && leading_level(&heading).is_none()
            && (is_markup || others.iter().all(|section| section.level != 1))
        {
            self.title(&heading);
        }
    }

    pub fn finish(mut self, stop: Option<Stop>, redactor: &Redactor) -> Document {
        self.title_from_first_heading();
        if self.is_cut {
            self.notice(MaterialCause::DocumentTooManyParts);
        }
        self.document.notices.extend(stop.map(|stop| stop.about(&self.path)));
        if self.document.sections.is_empty() && self.document.notices.is_empty() {
            self.notice(MaterialCause::DocumentEmpty);
        }
        let Document { title, sections, errors, comments, .. } = &mut self.document;
        sections.iter_mut().for_each(|section| redact_section(section, redactor));
        let errors = errors.iter_mut().flat_map(|error| [&mut error.name, &mut error.value]);
        for text in title.iter_mut().chain(errors).chain(comments) {
            *text = redactor.redact(text).into_owned();
        }
        self.document
    }
}

/// A heading such as "Test accounts" labels the text below it, so the two are redacted together.
fn redact_section(section: &mut Section, redactor: &Redactor) {
    let whole = format!("{}\n{}", section.heading.as_deref().unwrap_or_default(), section.text);
    if let Some((heading, text)) = redactor.redact(&whole).split_once('\n') {
        section.heading = section.heading.as_ref().map(|_| heading.to_owned());
        section.text = text.to_owned();
    }
}

pub fn one_line(text: &str) -> String {
    learntrace_base::one_line(&tidy(text))
}

/// Without blank lines, trailing spaces or invisible characters.
fn tidy(text: &str) -> String {
    let is_shown = |c: &char| {
        *c == '\t' || !c.is_control() && !matches!(c, '\u{ad}' | '\u{200b}' | '\u{feff}')
    };
    let mut tidied = String::with_capacity(text.len());
    for line in text.split(['\n', '\r']) {
        if !tidied.is_empty() {
            tidied.push('\n');
        }
        tidied.extend(line.chars().filter(is_shown));
        tidied.truncate(tidied.trim_end().len());
    }
    tidied
}
