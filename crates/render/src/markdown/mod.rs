//! The record and the questions as Markdown.

mod questions;
mod record;
pub(crate) mod syntax;

pub use questions::questions_markdown;
pub use record::record_markdown;

/// Ends every Markdown file that we write, so that we never overwrite or read back anyone else's.
pub const MARK: &str = "<!-- Written by LearnTrace -->";

/// Begins the comment before a heading in the student's words, which names its section.
pub const SECTION_COMMENT: &str = "<!-- section: ";

pub(crate) fn file(mut parts: Vec<String>) -> String {
    parts.retain(|part| !part.is_empty());
    format!("{}\n\n{MARK}\n", parts.join("\n\n"))
}
