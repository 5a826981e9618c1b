//! The three levels of evidence: facts frozen in a snapshot, the candidates that rules find in
//! them, and the student's own statements. Nothing here promotes one level to the next, and
//! nothing here holds a sentence.

mod archive;
mod candidate;
mod dossier;
mod event;
mod fact;
pub mod narrative;
mod redacting;
mod rules;
mod snapshot;
mod stages;
mod trailers;

pub use archive::*;
pub use candidate::*;
pub use dossier::{Dossier, basis_id};
pub use event::*;
pub use fact::*;
pub use learntrace_reading as reading;
pub use rules::{Evidence, FIRST_QUESTIONS, RULES, find_candidates};
pub use snapshot::{Authors, RuleVersions, Scope, Snapshot, StoredCause, load_versioned};
pub use stages::stages;
pub use trailers::named_tools;
