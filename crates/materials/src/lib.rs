//! What a project holds besides its history: discovery by name, zip archives and documents.
//!
//! Discovery reads names, sizes and ignore files only.

mod archive;
mod cause;
mod discover;
mod document;
mod model;
mod names;
mod subfolder;

pub use archive::{ZipSource, open_archive};
pub use cause::MaterialCause;
pub use discover::{IgnoreRules, discover, list_sessions};
pub use document::{html, part_for, read_document, read_document_by, word_xml};
pub use model::*;
pub use names::{Purpose, looks_like_session, looks_like_test_log, purpose};
pub use subfolder::Subfolder;
