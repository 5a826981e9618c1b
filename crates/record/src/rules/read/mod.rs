//! Turns commits into what the rules reason about: what each did to functions and statements.
//! Nothing here decides whether a change is worth a question.

mod compare;
mod difference;
mod edit;
mod history;
mod ignore;
mod origins;
mod reach;
mod survey;
mod unread;

pub use compare::PartEdit;
pub use difference::Difference;
pub use edit::{Edit, FileEdit};
pub use history::History;
pub use ignore::is_within;
pub use learntrace_reading::*;
pub use origins::Origins;
pub use reach::{Reach, Tracer};
pub use survey::Survey;
pub use unread::{LARGEST_FILE_BYTES, Unread};
