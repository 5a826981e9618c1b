//! Documents as redacted sections. A file's first bytes decide its format, then its extension.

mod docx;
pub mod html;
mod looks;
mod markdown;
mod notebook;
mod numbering;
mod outline;
mod pdf;
mod plain;
mod symbols;

use std::panic::{AssertUnwindSafe, catch_unwind};

use learntrace_base::{FileCause, Notice, ReadError, ReadOptions, decode, limits};
use learntrace_parts::{Part, part};
use learntrace_redact::Redactor;

use crate::{Document, MaterialCause, names::Name};
pub use docx::xml as word_xml;
use outline::Outline;

const TOO_LARGE: MaterialCause =
    MaterialCause::DocumentUnpacksTooLarge { limit_mib: limits::DOCUMENT_BYTES >> 20 };

type Reader = fn(&[u8], &mut Outline) -> Result<(), MaterialCause>;

static PDF_READER: Part<Reader> = part!(pdf: Reader = pdf::read);

/// The part of the engine that reading the document at `path` is likely to need.
pub fn part_for(path: &str) -> Option<&'static str> {
    Name::of(path).ends_in("pdf").then_some(PDF_READER.name)
}

/// Any file that the student says is a document. Without text, a notice gives the reason.
pub fn read_document(path: &str, bytes: &[u8], options: ReadOptions) -> Document {
    read_document_by(&Redactor::default(), path, bytes, options)
}

/// As [`read_document`], with a project's own redactor.
pub fn read_document_by(
    redactor: &Redactor,
    path: &str,
    bytes: &[u8],
    options: ReadOptions,
) -> Document {
    let mut outline = Outline::new(path);
    // In the browser a panic cannot be caught; the page restarts the engine and says the same.
    let attempt = AssertUnwindSafe(|| read(&Name::of(path), bytes, options, &mut outline));
    let outcome = catch_unwind(attempt).unwrap_or(Err(Stop::File(FileCause::FileCrashedReader)));
    outline.finish(outcome.err(), redactor)
}

/// Why a reader stopped.
enum Stop {
    File(FileCause),
    Material(MaterialCause),
}

impl Stop {
    fn about(self, path: &str) -> Notice {
        match self {
            Self::File(cause) => Notice::about(path, cause),
            Self::Material(cause) => Notice::about(path, cause),
        }
    }
}

impl From<MaterialCause> for Stop {
    fn from(cause: MaterialCause) -> Self {
        Self::Material(cause)
    }
}

fn read(
    name: &Name,
    bytes: &[u8],
    options: ReadOptions,
    outline: &mut Outline,
) -> Result<(), Stop> {
    ReadError::check_size(bytes.len() as u64, limits::DOCUMENT_BYTES)
        .map_err(|error| Stop::File(error.into()))?;
    if let Some(cause) = declined(bytes) {
        return Err(cause.into());
    }
    // A PDF may have a little of anything before its header.
    let has_header = || memchr::memmem::find(&bytes[..bytes.len().min(1024)], b"%PDF-").is_some();
    if bytes.starts_with(b"%PDF-") || name.ends_in("pdf") && has_header() {
        return Ok((PDF_READER.get)()(bytes, outline)?);
    }
    if bytes.starts_with(b"PK\x03\x04") {
        return Ok(docx::read(bytes, outline)?);
    }
    if name.ends_in("pdf docx doc odt wps pages") && !bytes.is_empty() {
        return Err(MaterialCause::DocumentDamaged.into());
    }
    let text = decode(bytes, options.encoding).map_err(|error| Stop::File(error.into()))?;
    if name.extension == "ipynb" && !text.trim().is_empty() {
        return Ok(notebook::read(&text, outline)?);
    }
    let text = outline.afford(&text);
    match name.extension.as_str() {
        "md" | "markdown" | "mdx" | "rmd" | "qmd" => markdown::read(text, None, outline),
        "html" | "htm" => markdown::read_html(text, outline),
        extension => plain::read(text, extension, outline),
    }
    Ok(())
}

/// Formats that are recognised and not read.
fn declined(bytes: &[u8]) -> Option<MaterialCause> {
    let starts = |magic: &[u8]| bytes.starts_with(magic);
    if starts(b"\xd0\xcf\x11\xe0") {
        // Word wraps a .docx that has a password in the container of its old format.
        let marker: Vec<_> = "EncryptedPackage".bytes().flat_map(|byte| [byte, 0]).collect();
        Some(match memchr::memmem::find(bytes, &marker) {
            Some(_) => MaterialCause::DocumentEncrypted,
            None => MaterialCause::DocumentOtherFormat { format: "Office 97–2003 / WPS" },
        })
    } else if starts(b"{\\rtf") {
        Some(MaterialCause::DocumentOtherFormat { format: "RTF" })
    } else if starts(b"\x89PNG") || starts(b"\xff\xd8\xff") {
        Some(MaterialCause::DocumentScanned)
    } else {
        starts(b"version https://git-lfs.").then_some(MaterialCause::DocumentLfsPointer)
    }
}
