//! Rehearsing a defence: questions on the student's topics and system, and a state machine around the answers.
//!
//! It reads no folder and makes no request. Code decides what is asked next and what it comes to; a
//! model may word a question or judge an answer, and its reply is one more input that can be refused.

mod agenda;
mod cause;
pub mod claim;
mod examiner;
mod find;
pub mod limits;
mod question;
mod rehearsal;
pub mod show;
mod topic;

pub use agenda::Agenda;
pub use cause::DefenceCause;
pub use examiner::{Sitting, Voice};
pub use find::{Committed, Ground, Wish};
pub use question::{Folder, Question};
pub use rehearsal::{Rehearsal, weakness::weaknesses};

/// English and Chinese, since a student may copy from either.
pub type Voices<'a> = [&'a learntrace_words::Words; 2];
