//! The three levels of evidence: facts frozen in a snapshot, the candidates that rules find in
//! them, and the student's own statements. Nothing here promotes one level to the next, and
//! nothing here holds a sentence.

mod archive;
mod candidate;
mod carrying;
mod dossier;
mod event;
mod fact;
pub mod narrative;
mod own_files;
mod redacting;
mod rules;
mod snapshot;
mod stages;
mod topic;
mod trailers;

pub use archive::*;
pub use candidate::*;
pub use carrying::{
    CITED_LINES_CHANGED, Carried, Fate, lacks_pins, pin_changes, twin, wanted_topics,
};
pub use dossier::{Dossier, basis_id, excerpt_id};
pub use event::*;
pub use fact::*;
pub use learntrace_reading as reading;
pub use learntrace_topics::{TopicKind, idea_keys};
pub use rules::{Evidence, FIRST_QUESTIONS, Found, RULES, find_candidates};
pub use snapshot::{Authors, RuleVersions, Scope, Snapshot, StoredCause, load_versioned};
pub use stages::stages;
pub use topic::{SteeredTopic, WorkTopic};
pub use trailers::{agent_named, declared_tools, named_tools, tool_in_trailer};
