//! The vocabulary that every other crate shares: ids, times, notices, limits and `Source`.
//!
//! Nothing here touches a file system, a clock or a network, or holds a sentence in any language.

mod corrections;
pub mod density;
mod excerpt;
mod id;
pub mod limits;
mod memory;
pub mod notebook;
mod notice;
mod order;
mod phrase;
mod progress;
mod relocating;
mod role;
mod source;
mod text;
mod time;
mod word_list;

pub use corrections::Corrections;
pub use excerpt::{Excerpt, ExcerptKind, Line};
pub use id::*;
pub use memory::MemorySource;
pub use notebook::source_text;
pub use notice::{FileCause, Notice};
pub use order::{Order, map_of, set_of};
pub use phrase::{Detail, Phrase};
pub use progress::{Progress, Step};
pub use relocating::{Recheck, Seal};
pub use role::{
    Role, file_name, folder_of, is_folder_setting, is_secret_folder, is_skipped_folder,
};
pub use source::{
    Chunks, Entry, EntryKind, RangeCursor, RangeReader, ReadError, Source, Stamp, join,
};
pub use text::{Encoding, Undecodable, decode, without_direction_marks};
pub use time::{Time, Zone};
pub use word_list::{among, has_word, one_line, shorten};

/// What the student's machine supplies to every reader, besides the bytes.
#[derive(Clone, Copy, Debug, Default)]
pub struct ReadOptions {
    /// The encoding that the student chose for files that are not UTF-8.
    pub encoding: Option<Encoding>,
    /// The zone of times that were written without one.
    pub zone: Zone,
}
