//! Our Word file, by the names of its styles. Word renames their ids when it saves.

use std::{collections::HashMap, mem::take, rc::Rc};

use base64::{Engine, prelude::BASE64_STANDARD};
use learntrace_base::{ReadOptions, Source, decode, limits};
use learntrace_materials::{
    ZipSource,
    word_xml::{Node, attribute, walk},
};
use learntrace_render::{SECTION_BOOKMARK, masks_as_stored};

use super::{Passage, Piece, picture};

/// `None` unless it is a Word file with our style for a student's words.
pub async fn pieces(bytes: Vec<u8>) -> Option<Vec<Piece>> {
    let zip = ZipSource::open(Rc::new(bytes), "", ReadOptions::default()).ok()?;
    let part = async |name: &str| {
        let bytes = zip.read(&format!("word/{name}"), limits::DOCUMENT_BYTES).await.ok()?;
        decode(&bytes, None).ok().map(masks_as_stored)
    };
    let styles = style_names(&part("styles.xml").await?);
    styles.values().any(|it| it == "own words").then_some(())?;
    let mut targets = HashMap::new();
    walk(&part("_rels/document.xml.rels").await.unwrap_or_default(), |node| {
        if let Node::Open("Relationship", tag) = node {
            targets.extend(attribute(tag, "Id").zip(attribute(tag, "Target")));
        }
    });
    let (mut pieces, mut room) = (Vec::new(), limits::DOCUMENT_BYTES);
    let notes =
        paragraphs(&part("footnotes.xml").await.unwrap_or_default(), &styles, &HashMap::new());
    let numbered = |note: &Paragraph| Some((note.footnote.clone()?, note.passage.cites.last()?.1));
    let numbers = notes.iter().filter_map(numbered).collect();
    for mut paragraph in paragraphs(&part("document.xml").await?, &styles, &numbers) {
        for target in take(&mut paragraph.pictures).iter().filter_map(|it| targets.get(it)) {
            let bytes = zip.read(&format!("word/{target}"), room).await.unwrap_or_default();
            room -= bytes.len() as u64;
            pieces.extend(picture(&BASE64_STANDARD.encode(bytes)));
        }
        paragraph.add_to(&mut pieces);
    }
    for note in notes {
        let number = note.passage.cites.last().map(|it| it.1);
        pieces.extend(number.map(|it| Piece::Footnote(it, note.passage.into_line())));
    }
    Some(pieces)
}

/// By id, in lower case.
fn style_names(xml: &str) -> HashMap<String, String> {
    let (mut names, mut id) = (HashMap::new(), None);
    walk(xml, |node| match node {
        Node::Open("style", tag) => id = attribute(tag, "styleId"),
        Node::Open("name", tag) => {
            names.extend(id.take().zip(attribute(tag, "val").map(|it| it.to_lowercase())))
        }
        _ => {}
    });
    names
}

#[derive(Default)]
struct Paragraph {
    style: String,
    passage: Passage,
    /// With its line breaks and spaces.
    verbatim: String,
    /// The run in bold with which an earlier version began the student's words.
    label: String,
    section: Option<String>,
    /// The id of the footnote that it begins.
    footnote: Option<String>,
    /// The ids of their relationships.
    pictures: Vec<String>,
}

/// `numbers` gives, by a footnote's id, the citation that it is for.
fn paragraphs(
    xml: &str,
    styles: &HashMap<String, String>,
    numbers: &HashMap<String, u32>,
) -> Vec<Paragraph> {
    let (mut all, mut paragraph) = (Vec::new(), Paragraph::default());
    let (mut run, mut run_style) = (String::new(), String::new());
    let (mut is_text, mut is_hidden, mut in_drawing) = (false, false, false);
    let named = |id: Option<String>| id.and_then(|it| styles.get(&it).cloned()).unwrap_or_default();
    walk(xml, |node| match node {
        Node::Open("drawing", _) => in_drawing = true,
        Node::Close("drawing") => in_drawing = false,
        Node::Open("blip", tag) => paragraph.pictures.extend(attribute(tag, "embed")),
        _ if in_drawing => {}
        Node::Open("pStyle", tag) => paragraph.style = named(attribute(tag, "val")),
        Node::Open("bookmarkStart", tag) => {
            let name = attribute(tag, "name").unwrap_or_default();
            let key = name.strip_prefix(SECTION_BOOKMARK).map(|it| it.replace('_', "-"));
            paragraph.section = key.or(paragraph.section.take());
        }
        Node::Open("footnote", tag) => paragraph.footnote = attribute(tag, "id"),
        Node::Open("footnoteReference", tag) => {
            let number = attribute(tag, "id").and_then(|it| numbers.get(&it));
            number.into_iter().for_each(|it| paragraph.passage.cite(*it));
        }
        Node::Open("r", _) => (run_style, is_hidden) = Default::default(),
        Node::Open("rStyle", tag) => run_style = named(attribute(tag, "val")),
        Node::Open("vanish", tag) => {
            is_hidden = attribute(tag, "val").is_none_or(|it| it != "0" && it != "false")
        }
        Node::Open("t", _) => is_text = true,
        Node::Close("t") => is_text = false,
        Node::Open("br", _) => run.push('\n'),
        Node::Open("tab", _) => run.push('\t'),
        Node::Text(text) if is_text && !is_hidden => run += &text.replace('\u{A0}', " "),
        Node::Close("r") => paragraph.push(&take(&mut run), &run_style),
        Node::Close("p") => all.push(take(&mut paragraph)),
        _ => {}
    });
    all
}

impl Paragraph {
    fn push(&mut self, text: &str, style: &str) {
        // LibreOffice saves these styles under names of its own.
        if matches!(style, "citation" | "quotation") || style.starts_with("footnote ") {
            let numbers =
                text.split(|it: char| !it.is_ascii_digit()).filter_map(|it| it.parse().ok());
            numbers.for_each(|it| self.passage.cite(it));
        } else if style == "strong" && self.style == "own words" && self.verbatim.is_empty() {
            self.label += text;
        } else {
            self.passage.push(text, style == "code");
            self.verbatim += text;
        }
    }

    fn add_to(self, pieces: &mut Vec<Piece>) {
        let is_cover = matches!(pieces.last(), Some(Piece::Title(_) | Piece::Item(_)))
            && matches!(&*self.style, "" | "normal" | "subtitle")
            && !pieces.iter().any(|it| matches!(it, Piece::Section { .. }));
        let piece = match (&*self.style, pieces.last_mut()) {
            _ if self.verbatim.trim().is_empty() && self.passage.cites.is_empty() => return,
            ("own words" | "own code", Some(Piece::OwnWords { text, .. }))
                if self.label.is_empty() =>
            {
                return text.extend([&*self.verbatim, "\n\n"]);
            }
            ("own words" | "own code", _) => {
                Piece::OwnWords { label: self.label, text: self.verbatim + "\n\n" }
            }
            ("own label", _) => Piece::OwnWords { label: self.verbatim, text: String::new() },
            ("title", _) => Piece::Title(self.passage.into_line()),
            ("heading 1", _) => {
                Piece::Section { heading: self.passage.into_line(), key: self.section }
            }
            ("heading 2" | "heading 3", _) => Piece::Subheading(self.passage.into_line()),
            ("listing" | "quote", _) => Piece::Listing(self.verbatim),
            (style, _) if style == "list bullet" || is_cover => Piece::Item(self.passage),
            _ => Piece::Paragraph(self.passage),
        };
        pieces.push(piece);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_footnote_keeps_its_citation_when_libreoffice_renames_and_renumbers() {
        let styles = [("Q".to_owned(), "quotation".to_owned())].into();
        let note = r#"<w:footnote w:id="2"><w:p><w:r><w:rPr><w:rStyle w:val="Q"/></w:rPr><w:t>[7]</w:t></w:r></w:p></w:footnote>"#;
        let note = paragraphs(note, &styles, &HashMap::new()).remove(0);
        let numbers = [(note.footnote.unwrap(), note.passage.cites[0].1)].into();
        let body = r#"<w:p><w:r><w:footnoteReference w:id="2"/></w:r></w:p>"#;
        assert_eq!(paragraphs(body, &styles, &numbers)[0].passage.cites[0].1, 7);
    }
}
