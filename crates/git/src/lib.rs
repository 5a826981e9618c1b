//! Read-only Git over a `Source`. It runs no `git`, hook or filter, and writes nothing.
//!
//! gitoxide decodes the formats. Whatever fetches bytes is ours, since a `Source` is async and a
//! pack is never whole in memory.

mod cause;
mod change;
mod commit;
mod config;
mod content;
mod diff;
mod history;
mod layout;
mod model;
mod read_back;
mod refs;
mod reftable;
mod rename;
mod repository;
mod similarity;
mod store;
mod tree_diff;
mod walk;
mod work;
mod written;

pub use cause::GitCause;
pub use change::source_and_tests_changed;
pub use config::ignores_case;
pub use diff::diff_lines;
pub use history::Index;
pub use model::*;
pub use repository::Repository;
pub use written::{Versions, WrittenCommit};

/// How many files to ask a `Source` for at once.
const BATCH: usize = 64;
/// Larger files leave their batch and are read alone, which bounds a batch's memory.
const BATCHED_FILE_BYTES: u64 = 1 << 20;
