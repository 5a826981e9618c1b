//! Asking a model, for any feature: three protocols as bytes in and out, with retries and a budget,
//! or a chat site by way of the student.
//!
//! It makes no request and has no clock. It sees a key only to name its header, and it trusts no
//! reply: checking what a model says is the feature's job.

mod address;
mod chat_site;
mod destination;
mod diagnosis;
mod driver;
mod events;
mod exchange;
mod failure;
mod fit;
mod flight;
mod habits;
pub mod ledger;
mod presets;
mod prompt;
mod provider;
mod replay;
mod settings;
mod shape;
mod wire;

pub use address::{Address, Locality};
pub use chat_site::{Mispaste, Slip, read_paste};
pub use destination::{Destination, Reach, forwarded_models};
pub use diagnosis::{Permission, Situation};
pub use driver::{Ask, Driver, News, Outcome, Wanted};
pub use exchange::{Dispatch, Event, Exchange, Step};
pub use failure::{Failed, Failure};
pub use fit::{CUT, tokens};
pub use habits::Learnt;
pub use presets::{PRESETS, Preset};
pub use prompt::{Call, Message, Prompt, Reply, Tool, Usage};
pub use settings::{Cap, Endpoint, Prices, Problem, Protocol, Settings, Slot, Tier};
pub use shape::{json_in, object_schema};
pub use wire::{Listed, listed_models};
