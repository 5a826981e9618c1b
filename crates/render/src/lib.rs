//! A checked narrative in words, and those words as files.
//!
//! It decides nothing about the evidence. All text is redacted once more on its way out.

mod appendix;
mod cited;
mod cited_lines;
mod document;
mod event;
mod handout;
mod html;
mod listing;
mod markdown;
mod mask;
mod mask_words;
mod questions;
mod review;
mod spreadsheet;
mod timeline;
mod titles;
mod voice;
mod withheld;
mod word;

pub use cited::citation_label;
pub use document::{document, episode_title};
pub use event::{event_row, event_view, lost_event_view};
pub use handout::{handout_html, handout_markdown, pack_html};
pub use html::record_html;
pub use markdown::{MARK, SECTION_COMMENT, questions_markdown, record_markdown};
pub use mask::Masker;
pub use mask_words::masks_as_stored;
pub use questions::{listed_topics, questionnaire};
pub use spreadsheet::{Cell, spreadsheet};
pub use word::{SECTION_BOOKMARK, record_word};
