//! Where to ask, and what a good answer would hold. `docs/defence-questions.md` describes each rule.

mod debugging;
mod function;
mod ground;
mod lead;
mod provenance;
mod rank;
mod rules;
pub(crate) mod says;
mod spot;
#[cfg(test)]
pub(crate) mod tests;

pub use ground::Ground;
pub(crate) use lead::{Lead, points};
pub use rank::Wish;
pub(crate) use rank::standing;
pub(crate) use spot::Spot;
