//! What the page and the engine say to each other: requests, and the views that answer them.
//! Plain data only; it holds no rule and no reader.

mod assistant;
mod check;
mod defence;
mod document;
mod handout;
mod learning;
mod offer;
mod request;
mod study;
mod timeline;
pub mod wire;
mod workbook;

pub use assistant::*;
pub use check::*;
pub use defence::*;
pub use document::*;
pub use handout::*;
pub use learning::*;
pub use offer::*;
pub use request::*;
pub use study::*;
pub use timeline::*;
pub use workbook::*;
