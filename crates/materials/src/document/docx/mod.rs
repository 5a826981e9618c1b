//! Word documents, as they read with every tracked change accepted.

mod body;
mod formula;
mod styles;
pub mod xml;

use std::{collections::BTreeMap, io::Read, rc::Rc};

use learntrace_base::{RangeCursor, decode, limits};
use zip::ZipArchive;

use super::{Outline, TOO_LARGE, looks, outline::one_line};
use crate::MaterialCause;
use body::Part;
use styles::Styles;

pub fn read(bytes: &[u8], outline: &mut Outline) -> Result<(), MaterialCause> {
    let archive = ZipArchive::new(RangeCursor::new(Rc::new(bytes.to_vec())))
        .map_err(|_| MaterialCause::DocumentDamaged)?;
    let mut package = Package { archive, room: limits::DOCUMENT_BYTES, problem: None };
    let main = package.main_part()?;
    let main = package.text(&main);
    let styles = Styles::read(&package.text("word/styles.xml"));
    let mut notes = BTreeMap::new();
    for name in ["word/footnotes.xml", "word/endnotes.xml"] {
        let text = package.text(name);
        notes.extend(package.part(&text, &styles, BTreeMap::new()).notes);
    }
    let comments = package.text("word/comments.xml");
    let comments = package.part(&comments, &styles, BTreeMap::new()).notes;
    outline.document.comments = comments.iter().map(|(_, text)| one_line(text)).collect();
    let body = package.part(&main, &styles, notes);
    looks::write(body.blocks, outline);
    match package.problem {
        Some(MaterialCause::DocumentPartlyDamaged) if outline.document.sections.is_empty() => {
            Err(MaterialCause::DocumentDamaged)
        }
        Some(problem) => Err(problem),
        None if outline.document.sections.is_empty() && body.has_pictures => {
            Err(MaterialCause::DocumentScanned)
        }
        None => Ok(()),
    }
}

struct Package {
    archive: ZipArchive<RangeCursor>,
    /// How many more bytes may be unpacked.
    room: u64,
    /// The first thing that went wrong.
    problem: Option<MaterialCause>,
}

impl Package {
    /// Word for the web calls it `document2.xml`.
    fn main_part(&self) -> Result<String, MaterialCause> {
        let find = |start: &str| {
            let mut names = self.archive.file_names().flatten();
            names.find(|name| name.starts_with(start) && !name.contains("Tasks"))
        };
        let others = [
            ("content.xml", "OpenDocument"),
            ("ppt/", "PowerPoint"),
            ("xl/", "Excel"),
            ("Index/", "Pages"),
        ];
        find("word/document").map(Into::into).ok_or_else(|| {
            let known = others.iter().find(|(start, _)| find(start).is_some());
            MaterialCause::DocumentOtherFormat { format: known.map_or("zip", |other| other.1) }
        })
    }

    /// Empty for a part that is absent or cannot be read.
    fn text(&mut self, name: &str) -> String {
        let Some(number) = self.archive.index_for_name(name) else { return String::new() };
        let mut bytes = Vec::new();
        let file = self.archive.by_index(number).ok();
        let read = file.and_then(|file| file.take(self.room + 1).read_to_end(&mut bytes).ok());
        let Some(room) = self.room.checked_sub(bytes.len() as u64) else {
            self.problem.get_or_insert(TOO_LARGE);
            return String::new();
        };
        self.room = room;
        read.and_then(|_| decode(&bytes, None).ok()).unwrap_or_else(|| {
            self.problem.get_or_insert(MaterialCause::DocumentPartlyDamaged);
            String::new()
        })
    }

    fn part(&mut self, xml: &str, styles: &Styles, notes: BTreeMap<String, String>) -> Part {
        let part = Part::read(xml, styles, notes);
        if part.is_incomplete {
            self.problem.get_or_insert(MaterialCause::DocumentPartlyDamaged);
        }
        part
    }
}
