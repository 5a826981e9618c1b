//! Lessons, exercises and their review, on a map of the code.
//!
//! Every answer is computed from the code, or comes from running it; a model may word things, and
//! propose a lesson's next action to a guard. It runs nothing and makes no request. The journal holds
//! names, fingerprints and what the student did, and each exercise is made anew from today's code.

mod cause;
mod diary;
mod exercise;
mod flow;
mod hand;
mod lesson;
mod message;
mod need;
mod picking;
mod predict;
mod review;
mod show;
mod starts;
mod textbook;
mod topics;
mod tutor;
mod unit;

pub use cause::TutorCause;
pub use exercise::listing::listing;
pub use lesson::coach::Errand;
pub use need::states_a_need;
pub use starts::Start;
pub use textbook::{Folder, Textbook};
pub use tutor::{Moment, Tutor};

/// A phrase of the catalogues, with its arguments.
macro_rules! phrase {
    ($code:expr $(, $name:ident = $value:expr)* $(,)?) => {
        learntrace_base::Phrase::new(&$code)$(.with(stringify!($name), $value))*
    };
}
pub(crate) use phrase;
