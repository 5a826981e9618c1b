//! The map of a project's code, drawn from its index by rules alone.
//!
//! A [`Survey`] is what a scan found, and is what gets stored. An [`Atlas`] sets it out as spots and
//! answers the screens. Neither reads a file, and a model's words never change a spot or an edge.

mod about;
mod atlas;
mod canvas;
mod churn;
mod course;
mod find;
mod flow;
mod gloss;
mod joining;
mod layout;
mod links;
mod naming;
mod overview;
mod quote;
mod role;
mod stored;
mod summary;
mod survey;
mod tree;

pub use atlas::{Atlas, Edge, Spot};
pub use churn::Churn;
pub use joining::link;
pub use naming::definition_ids;
pub use overview::features::{Feature, Leg, LegKind};
pub use overview::{Journey, Stop};
pub use quote::Quote;
pub use role::is_aside;
pub use stored::Unrestored;
pub use survey::{Mark, Survey, hash};
