//! What is known of a project's code, for Record, Defend and Study alike: a [`Verdict`] on each
//! file, the commit that each line came from, and the functions that each commit changed.
//!
//! Verdicts and lines need no parser, so they work in any language. Whose a thing is only selects
//! what to ask, and is never counted. `docs/whose-work.md` describes the rules.

mod chronicle;
mod lineage;
mod marks;
mod past;
mod sections;
mod signs;
mod trails;
mod verdicts;

pub use chronicle::{Chronicle, Need};
pub use lineage::{Lineage, Origin, Reading, SOURCE_BYTES, largest_blob};
pub use marks::{is_disowned, is_marked, is_marked_within};
pub use past::{Past, reuploads};
pub use sections::Sections;
pub use signs::Signs;
pub use trails::Trails;
pub use verdicts::{Material, Standing, Verdict, Verdicts, is_code, possible_drafts};

/// How many files or changes are read at once.
const BATCH: usize = 32;

/// FNV-1a. Unlike the keys of lines, it is the same on every machine, and so can be stored.
fn fingerprint(text: &str) -> u32 {
    let letters = text.chars().filter(|it| it.is_alphanumeric()).flat_map(char::to_lowercase);
    letters.fold(0x811c_9dc5, |sum, letter| (sum ^ u32::from(letter)).wrapping_mul(0x0100_0193))
}
