//! The paragraphs of one XML part of a Word document.

use std::collections::BTreeMap;

use quick_xml::events::BytesStart;

use super::{
    formula::Formula,
    styles::{Format, Styles},
    xml::{Node, attribute, walk},
};
use crate::{
    Place,
    document::{
        looks::{Block, Kind, Look},
        outline::SHORT_CELL_BYTES,
        symbols::SymbolFont,
    },
};

#[derive(Default)]
pub struct Part {
    pub blocks: Vec<Block>,
    /// Footnotes, endnotes or comments, each with a key such as `footnote2`.
    pub notes: Vec<(String, String)>,
    pub has_pictures: bool,
    pub is_incomplete: bool,
}

impl Part {
    /// Each of `notes` is placed after the paragraph that refers to it.
    pub fn read(xml: &str, styles: &Styles, notes: BTreeMap<String, String>) -> Self {
        let mut reader = Reader { notes, ..Reader::default() };
        let is_whole = walk(xml, |node| match node {
            Node::Open(name, tag) => reader.open(name, tag),
            Node::Close(name) => reader.close(name, styles),
            Node::Text(text) if reader.in_text => reader.write(text, styles),
            Node::Text(_) => {}
        });
        reader.part.is_incomplete |= !is_whole;
        reader.part
    }
}

#[derive(Default)]
struct Reader {
    part: Part,
    notes: BTreeMap<String, String>,
    notes_placed: u32,
    open_note: Option<String>,
    /// A stack, since a text box holds paragraphs inside a paragraph.
    paragraphs: Vec<Paragraph>,
    paragraphs_seen: u32,
    /// For each open row, where its cells start in `part.blocks`.
    rows: Vec<Vec<usize>>,
    in_text: bool,
    in_run_format: bool,
}

#[derive(Default)]
struct Paragraph {
    number: u32,
    format: Format,
    run: Format,
    text: String,
    /// The plainest look of any run, so that a bold phrase does not make a heading.
    look: Option<Look>,
    notes: Vec<String>,
    formula: Option<Formula>,
}

impl Reader {
    fn open(&mut self, name: &str, tag: &BytesStart<'_>) {
        let key = |kind: &str| Some(kind.to_owned() + &attribute(tag, "id")?);
        match (name, self.paragraphs.last_mut()) {
            ("p", _) => {
                self.paragraphs_seen += 1;
                self.paragraphs.push(Paragraph { number: self.paragraphs_seen, ..<_>::default() });
            }
            ("t", _) => self.in_text = true,
            ("rPr", _) => self.in_run_format = true,
            ("tr", _) => self.rows.push(Vec::new()),
            ("tc", _) => {
                if let Some(cells) = self.rows.last_mut() {
                    cells.push(self.part.blocks.len());
                }
            }
            ("footnote" | "endnote" | "comment", _) => self.open_note = key(name),
            ("drawing" | "pict" | "object", _) => self.part.has_pictures = true,
            // Content in another format, which Word converts when it opens the file.
            ("altChunk", _) => self.part.is_incomplete = true,
            ("footnoteReference" | "endnoteReference", Some(paragraph)) => {
                let key = key(name.trim_end_matches("Reference"));
                if let Some(note) = key.and_then(|key| self.notes.remove(&key)) {
                    self.notes_placed += 1;
                    let mark = format!("[{}]", self.notes_placed);
                    paragraph.text.push_str(&mark);
                    paragraph.notes.push(format!("{mark} {note}"));
                }
            }
            ("r", Some(paragraph)) => paragraph.run = Format::default(),
            ("tab", Some(paragraph)) => paragraph.text.push('\t'),
            ("br" | "cr", Some(paragraph)) => paragraph.text.push('\n'),
            ("noBreakHyphen", Some(paragraph)) => paragraph.text.push('-'),
            ("sym", Some(paragraph)) => {
                paragraph.text.push(symbol(tag).unwrap_or(char::REPLACEMENT_CHARACTER));
            }
            ("oMath", Some(paragraph)) => paragraph.formula = Some(<_>::default()),
            (_, Some(Paragraph { formula: Some(formula), text, .. })) => {
                formula.open(name, tag, text)
            }
            (_, Some(paragraph)) if self.in_run_format => paragraph.run.set(name, tag),
            (_, Some(paragraph)) => paragraph.format.set(name, tag),
            (_, None) => {}
        }
    }

    fn write(&mut self, text: &str, styles: &Styles) {
        let Some(paragraph) = self.paragraphs.last_mut().filter(|open| !open.run.is_hidden) else {
            return;
        };
        match paragraph.run.symbols {
            Some(font) => paragraph.text.push_str(&font.spell(text)),
            None => paragraph.text.push_str(text),
        }
        if text.contains(char::is_alphabetic) {
            let run = styles.look(&paragraph.run, &paragraph.format);
            let Look { size, bold } = paragraph.look.unwrap_or(run);
            paragraph.look = Some(Look { size: size.min(run.size), bold: bold && run.bold });
        }
    }

    fn close(&mut self, name: &str, styles: &Styles) {
        match name {
            "t" => self.in_text = false,
            "rPr" => self.in_run_format = false,
            "p" => self.end_paragraph(styles),
            "tr" => self.end_row(),
            "footnote" | "endnote" | "comment" => {
                let text = joined(self.part.blocks.drain(..), "\n");
                self.part.notes.extend(self.open_note.take().map(|key| (key, text)));
            }
            _ => {
                if let Some(Paragraph { formula, text, .. }) = self.paragraphs.last_mut() {
                    formula.iter_mut().for_each(|formula| formula.close(name, text));
                    formula.take_if(|_| name == "oMath");
                }
            }
        }
    }

    fn end_paragraph(&mut self, styles: &Styles) {
        let Some(Paragraph { number, format, mut text, look, notes, .. }) = self.paragraphs.pop()
        else {
            return;
        };
        if text.trim().is_empty() || styles.is_contents(&format) {
            return;
        }
        let (kind, look) = (styles.kind(&format), look.unwrap_or_default());
        // A bold, numbered paragraph is how many reports write a heading.
        if styles.is_listed(&format) && kind == Kind::Unmarked && !look.bold {
            text.insert_str(0, "• ");
        }
        let place = Place::Paragraph(number);
        self.part.blocks.push(Block { text, look, kind, place });
        let note = |text| Block { text, look, kind: Kind::Body, place };
        self.part.blocks.extend(notes.into_iter().map(note));
    }

    /// A row of short cells becomes one line, so that redaction can tell which column a cell is in.
    /// Report forms keep whole chapters in one or two cells, and those stay as they are.
    fn end_row(&mut self) {
        let blocks = &mut self.part.blocks;
        let mut edges = self.rows.pop().unwrap_or_default();
        edges.push(blocks.len());
        let is_short = |cell: &[usize]| {
            blocks.get(cell[0]..cell[1]).is_some_and(|paragraphs| {
                let length: usize = paragraphs.iter().map(|block| block.text.len()).sum();
                paragraphs.len() <= 1 || (edges.len() > 3 && length <= SHORT_CELL_BYTES)
            })
        };
        if edges.len() < 3 || !edges.windows(2).all(is_short) {
            return;
        }
        let mut cells = blocks.split_off(edges[0]).into_iter().peekable();
        let Some(&Block { look, place, .. }) = cells.peek() else { return };
        // Empty cells keep their column.
        let columns: Vec<_> = edges
            .windows(2)
            .map(|cell| joined(cells.by_ref().take(cell[1] - cell[0]), " ").replace('\n', " "))
            .collect();
        blocks.push(Block { text: columns.join(" | "), look, kind: Kind::Body, place });
    }
}

fn symbol(tag: &BytesStart<'_>) -> Option<char> {
    let code = u32::from_str_radix(&attribute(tag, "char")?, 16).ok()?;
    SymbolFont::named(&attribute(tag, "font")?)
        .map_or(char::from_u32(code), |font| font.letter(code))
}

fn joined(blocks: impl Iterator<Item = Block>, separator: &str) -> String {
    blocks.map(|block| block.text.trim().to_owned()).collect::<Vec<_>>().join(separator)
}
