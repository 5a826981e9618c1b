//! Small pieces that several screens use.

mod controls;
mod gestures;
mod notices;
mod replies;
mod sight;
mod text;

pub use self::{controls::*, gestures::*, notices::*, replies::*, sight::*, text::*};
