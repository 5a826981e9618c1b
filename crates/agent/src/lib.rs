//! The assistant in the side pane: its loop, its closed set of tools, and the guard around both.
//!
//! It makes no request and writes nothing. A model's reply is one more input, which code may refuse.
//! The most that it can do is propose; it has no way to answer, confirm or accept for the student.

mod briefing;
mod cause;
mod citation;
pub mod drafting;
mod evidence;
mod fallback;
pub mod guide;
mod prompts;
pub mod proposal;
mod reading;
mod round;
mod run;
pub mod scope;
mod sharpening;
mod tools;
mod view;

pub use cause::{AgentCause, Approval};
pub use evidence::Evidence;
pub use reading::{Files, Page, Read, Unread};
pub use round::Round;
pub use run::{MOST_REQUESTS, Run, transcript::preview};
pub use view::view;
