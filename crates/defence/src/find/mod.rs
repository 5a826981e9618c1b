//! What single functions give to ask about, and what a good answer would hold. `docs/defence-questions.md` describes each rule.

mod debugging;
mod endings;
mod function;
mod ground;
mod lead;
mod outline;
mod prospect;
mod provenance;
mod rank;
mod rules;
pub(crate) mod says;
mod sightings;
#[cfg(test)]
pub(crate) mod tests;

pub(crate) use debugging::{detail, older_side};
pub use ground::Ground;
pub(crate) use lead::{Lead, points};
pub(crate) use prospect::Prospect;
pub use provenance::Committed;
pub use rank::Wish;
pub(crate) use rank::standing;
pub(crate) use sightings::{Fault, Sighting};
