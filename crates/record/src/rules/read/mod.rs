//! Turns commits into what the rules reason about: what each did to functions and statements.
//! Nothing here decides whether a change is worth a question.

mod code;
mod compare;
mod difference;
mod edit;
mod history;
mod ignore;
mod reach;
mod retracing;
mod unread;
pub mod writers;

pub use code::{Code, Held};
pub use compare::PartEdit;
pub use difference::{Difference, is_rewrapped};
pub use edit::{Edit, FileEdit};
pub use history::History;
pub use ignore::is_within;
pub use learntrace_reading::*;
pub use reach::Reach;
pub use retracing::Retracing;
pub use unread::Unread;
