//! The screens. They show plain values from the engine and send back what the student did.

mod alerts;
mod assistant;
mod brief;
mod check;
mod computer;
mod conversations;
mod defend;
mod document;
mod editor;
mod frame;
mod home;
mod keeping;
mod materials;
mod model;
mod moments;
mod ownership;
mod pane;
mod parts;
mod pickers;
mod privacy;
mod progress;
mod projects;
mod question;
mod questions;
mod scope;
mod sessions;
mod share;
mod sheet;
mod stage;
mod study;
mod versions;
mod viewer;

pub use frame::frame;
pub use pane::opened;
