//! A sentence from a résumé: its parts, what in the project could back each, and the questions that follow.
//!
//! A match goes by names and words, so it is only a suggestion until the student has looked at it.
//! `docs/claims.md` describes the rules.

mod fit;
mod halves;
mod matching;
mod measure;
mod parts;
mod places;
mod quantity;
mod questions;
mod terms;

pub use matching::{find, matched};
pub use questions::questions;
