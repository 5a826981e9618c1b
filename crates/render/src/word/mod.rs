//! The record as a Word document, in named styles, so that a course's template can restyle it.

mod drawing;
pub(crate) mod package;
pub(crate) mod text;

use base64::{Engine, prelude::BASE64_STANDARD};
use learntrace_journal::Field;
use learntrace_protocol::{
    Block, Citation, Document, Gist, ReferenceKind, Sentence, Side, Stretch, Words as OwnWords,
    stretches,
};
use learntrace_words::{Span, Words, plain};

use self::text::{inline, paragraph, run};
use crate::{
    listing,
    voice::{lead_in, sentence_gap, with_aside},
};

/// Begins the bookmark on a section's heading, by which it is known under any name.
pub const SECTION_BOOKMARK: &str = "_section_";

pub fn record_word(document: &Document, words: &Words) -> Vec<u8> {
    let (footnotes, noted, pictures, bookmarks) = Default::default();
    let mut writer = Writer { document, words, footnotes, noted, pictures, bookmarks };
    let mut body = paragraph("Title", &run("", &document.title));
    let cover = document.cover.iter().map(|line| lead_in(words, &line.label) + &line.value);
    body.extend(cover.map(|line| paragraph("Subtitle", &run("", &line))));
    body += &paragraph("Note", &inline(&document.preface));
    for section in &document.sections {
        body += &writer.heading(section.topic.key(), &section.heading);
        section.blocks.iter().for_each(|each| body += &writer.block(each));
    }
    if !document.appendix().is_empty() {
        body += &writer.heading(Field::APPENDIX, &document.appendix_heading);
    }
    document.appendix().iter().for_each(|each| body += &writer.entry(each));
    body += &paragraph("Note", &inline(&document.colophon));
    package::package(&body, &writer.footnotes, &writer.pictures)
        .expect("a zip in memory, of distinct names")
}

struct Writer<'a> {
    document: &'a Document,
    words: &'a Words,
    footnotes: String,
    /// The citations that have their footnote.
    noted: Vec<u32>,
    pictures: Vec<Vec<u8>>,
    bookmarks: usize,
}

impl Writer<'_> {
    fn heading(&mut self, key: &str, heading: &str) -> String {
        let bookmark = self.bookmark(&format!("{SECTION_BOOKMARK}{}", key.replace('-', "_")));
        paragraph("Heading1", &(bookmark + &run("", heading)))
    }

    fn bookmark(&mut self, name: &str) -> String {
        self.bookmarks += 1;
        let id = self.bookmarks;
        format!(r#"<w:bookmarkStart w:id="{id}" w:name="{name}"/><w:bookmarkEnd w:id="{id}"/>"#)
    }

    fn block(&mut self, block: &Block) -> String {
        let words = self.words;
        let titled = |title: &[Span], aside| {
            let aside = plain(&with_aside(words, Vec::new(), aside));
            paragraph("Heading2", &(inline(title) + &run("Aside", &aside)))
        };
        match block {
            Block::Paragraph(sentences) => {
                let sentences = Vec::from_iter(sentences.iter().map(|it| self.sentence(it)));
                paragraph("Fact", &sentences.join(&run("", sentence_gap(words.language()))))
            }
            Block::List(sentences) => {
                sentences.iter().map(|it| paragraph("ListBullet", &self.sentence(it))).collect()
            }
            Block::Note(spans)
            | Block::Question(spans)
            | Block::Attribution { note: spans, .. } => paragraph("Note", &inline(spans)),
            Block::Stage { title, period, .. } => titled(title, period),
            Block::Moment { title, tag, .. } => titled(title, tag),
            Block::Label { text: label, .. } => paragraph("Label", &run("", label)),
            Block::Glance(gists) => gists.iter().map(|it| gist(it, words)).collect(),
            Block::Words(own) => own_words(own, words),
            Block::Quotation { source, text } => {
                paragraph("Source", &self.sentence(source)) + &paragraph("Quote", &run("", text))
            }
            Block::Comparison(sides) => self.comparison(sides),
            Block::Timeline(timeline) => drawing::timeline(timeline),
            Block::Picture { picture, caption } => {
                self.pictures.push(BASE64_STANDARD.decode(&picture.jpeg).unwrap_or_default());
                drawing::picture(picture, caption, self.pictures.len())
                    + &paragraph("Caption", &run("", caption))
            }
        }
    }

    /// A table of one row. Widths are in fiftieths of a per cent, and the grid's in twentieths of a point.
    fn comparison(&mut self, sides: &[Side]) -> String {
        let count = sides.len().max(1);
        let cell = |side: &Side| {
            format!(
                r#"<w:tc><w:tcPr><w:tcW w:w="{}" w:type="pct"/></w:tcPr>{}{}</w:tc>"#,
                5000 / count,
                paragraph("Source", &self.sentence(&side.caption)),
                paragraph("Listing", &run("", &side.code))
            )
        };
        format!(
            r#"<w:tbl><w:tblPr><w:tblW w:w="5000" w:type="pct"/><w:tblCellMar><w:right w:w="80" w:type="dxa"/></w:tblCellMar></w:tblPr><w:tblGrid>{}</w:tblGrid><w:tr>{}</w:tr></w:tbl>"#,
            format!(r#"<w:gridCol w:w="{}"/>"#, 9638 / count).repeat(count),
            String::from_iter(sides.iter().map(cell))
        )
    }

    fn entry(&mut self, citation: &Citation) -> String {
        let lines = listing::of_citation(citation, self.words.language());
        let lines = Vec::from_iter(lines.into_iter().map(|(_, line)| line));
        let remark = citation.remark.iter().map(|remark| paragraph("Note", &run("", remark)));
        let label = run("", &format!("[{}] ", citation.number)) + &inline(&citation.label);
        paragraph("Heading3", &(self.bookmark(&format!("evidence{}", citation.number)) + &label))
            + &paragraph("Listing", &run("", &lines.join("\n")))
            + &String::from_iter(remark)
    }

    fn sentence(&mut self, sentence: &Sentence) -> String {
        let cites = Vec::from_iter(sentence.cites.iter().map(|number| self.cite(*number)));
        inline(&sentence.spans) + &cites.join(&run("FootnoteReference", ","))
    }

    /// A footnote where it is first cited. It ends in the citation's number, which outlasts renumbering.
    fn cite(&mut self, number: u32) -> String {
        let mark = run("FootnoteReference", &number.to_string());
        let Some(citation) =
            self.document.citation(number).filter(|_| !self.noted.contains(&number))
        else {
            return match self.document.is_appendix_apart {
                true => mark,
                false => {
                    format!(r#"<w:hyperlink w:anchor="evidence{number}">{mark}</w:hyperlink>"#)
                }
            };
        };
        self.noted.push(number);
        let reference = &citation.reference;
        let subject = reference.quote.iter().filter(|_| reference.kind == ReferenceKind::Commit);
        let subject = String::from_iter(subject.map(|it| run("", &format!(" “{it}”"))));
        let marked = |field: &str| {
            format!(r#"<w:r><w:rPr><w:rStyle w:val="FootnoteReference"/></w:rPr>{field}</w:r>"#)
        };
        let entry = run("Citation", &format!("[{number}]"));
        let note = [
            marked("<w:footnoteRef/>"),
            run("", " "),
            inline(&citation.label),
            subject,
            run("", " "),
            entry,
        ];
        self.footnotes += &format!(
            r#"<w:footnote w:id="{number}">{}</w:footnote>"#,
            paragraph("FootnoteText", &note.concat())
        );
        marked(&format!(r#"<w:footnoteReference w:id="{number}"/>"#))
    }
}

fn gist(gist: &Gist, words: &Words) -> String {
    let title = plain(&gist.title);
    let title = if gist.words.is_empty() { title } else { lead_in(words, &title) };
    paragraph("ListBullet", &(run("Strong", &title) + &run("", &gist.words)))
}

fn own_words(own: &OwnWords, words: &Words) -> String {
    let remark = own.remark.as_deref().unwrap_or_default();
    let Some(text) = &own.text else {
        let absence = (!remark.is_empty()).then(|| lead_in(words, &own.label) + remark);
        return absence.map(|it| paragraph("Note", &run("", &it))).unwrap_or_default();
    };
    let label = plain(&with_aside(words, vec![Span::Text(own.label.clone())], remark));
    let label = (!label.is_empty()).then(|| paragraph("OwnLabel", &run("", label.trim())));
    let stretch = |stretch| match stretch {
        Stretch::Prose(text) => paragraph("OwnWords", &run("", &text)),
        Stretch::Code(code) => paragraph("OwnCode", &run("", &code)),
    };
    label.into_iter().chain(stretches(text).into_iter().map(stretch)).collect()
}
