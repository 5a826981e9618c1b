//! What the page and the engine say to each other: requests, and the views that answer them.
//! Plain data only; it holds no rule and no reader.

mod assistant;
mod check;
mod conversation;
mod defence;
mod document;
mod exercise;
mod handout;
mod learning;
mod lesson;
mod markup;
mod offer;
mod overview;
mod own_words;
mod reply;
mod request;
mod study;
mod teaching;
mod timeline;
mod typed;
pub mod wire;
mod workbook;

pub use assistant::*;
pub use check::*;
pub use conversation::*;
pub use defence::*;
pub use document::*;
pub use exercise::*;
pub use handout::*;
pub use learning::*;
pub use lesson::*;
pub use markup::*;
pub use offer::*;
pub use overview::*;
pub use own_words::*;
pub use reply::*;
pub use request::*;
pub use study::*;
pub use teaching::*;
pub use timeline::*;
pub use typed::*;
pub use workbook::*;
