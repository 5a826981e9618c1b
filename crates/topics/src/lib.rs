//! What a student's work is about: its features, algorithms, design choices, data, bugs and
//! results, ranked, each with the facts and the evidence to ask from.
//!
//! It reads no file and words nothing. A message or a README line names and ranks what the code
//! shows, and never makes a topic alone. `docs/questions.md` describes the rules.

mod aims;
mod facts;
mod find;
mod ideas;
mod messages;
mod naming;
mod quotes;
mod rank;
mod signals;
mod terms;
mod topic;
mod units;
mod work;

pub use ideas::keys as idea_keys;
pub use messages::{said_in, tells_of_work};
pub use rank::FIRST_TOPICS;
pub use topic::*;
pub use work::*;

/// Best first. The same work gives the same topics.
pub fn find(work: &Work) -> Vec<Topic> {
    let units = units::Units::of(work);
    rank::choose(find::leads(&units), &units)
}
