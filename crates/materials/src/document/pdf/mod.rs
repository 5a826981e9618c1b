//! The text of a PDF. `lopdf` parses, decrypts and decodes; we follow where the text is placed.

mod content;
mod font;
mod letters;
mod lines;
mod meaning;
mod objects;
mod paragraphs;
mod size;

use learntrace_base::limits;
use lopdf::{DecompressError, Error, LoadOptions};

use super::{Outline, TOO_LARGE, looks};
use crate::MaterialCause;
use content::Interpreter;

pub fn read(bytes: &[u8], outline: &mut Outline) -> Result<(), MaterialCause> {
    if size::is_too_full(bytes) {
        return Err(TOO_LARGE);
    }
    let room = limits::DOCUMENT_BYTES as usize;
    let options = LoadOptions { max_decompressed_size: Some(room), ..LoadOptions::default() };
    let file = match lopdf::Document::load_mem_with_options(bytes, options) {
        // One that only forbids printing or copying was decrypted while loading.
        Ok(file) if !file.trailer.has(b"Encrypt") => file,
        Ok(_) | Err(Error::InvalidPassword | Error::Decryption(_)) => {
            return Err(MaterialCause::DocumentEncrypted);
        }
        Err(error) if is_too_large(&error) => return Err(TOO_LARGE),
        Err(_) => return Err(MaterialCause::DocumentDamaged),
    };
    let mut interpreter = Interpreter::new(&file, room);
    let (mut pages, mut scanned, mut unreadable) = (Vec::new(), Vec::new(), Vec::new());
    let mut has_pictures = false;
    for (number, id) in (1..).zip(file.page_iter().take(limits::FILES)) {
        let page = interpreter.page(id);
        has_pictures |= page.has_pictures;
        if page.lost_text {
            unreadable.push(number);
        } else if page.has_pictures && page.lines.is_empty() {
            scanned.push(number);
        }
        pages.push(page.lines.finish());
    }
    let count = pages.len();
    outline.document.pages = Some(count as u32);
    looks::write(paragraphs::of(pages), outline);
    if interpreter.is_out_of_room() {
        return Err(TOO_LARGE);
    }
    if let Some(&first) = unreadable.first() {
        outline.notice(MaterialCause::DocumentPagesUnreadable { count: unreadable.len(), first });
    }
    let is_blank = outline.document.sections.is_empty() && unreadable.is_empty();
    match scanned.first() {
        _ if count == 0 => Err(MaterialCause::DocumentDamaged),
        _ if is_blank && has_pictures => Err(MaterialCause::DocumentScanned),
        Some(&first) => Err(MaterialCause::DocumentPagesScanned { count: scanned.len(), first }),
        None => Ok(()),
    }
}

fn is_too_large(error: &Error) -> bool {
    matches!(error, Error::Decompress(DecompressError::MemoryLimitExceeded { .. }))
}
