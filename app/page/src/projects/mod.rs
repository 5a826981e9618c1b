//! A project's life in this browser: analysing, showing, saving and deleting it. These modules
//! stand above the three areas, and tell each when its project is closed.

pub mod analysing;
pub mod briefs;
pub mod closing;
pub mod computer;
pub mod dropping;
pub mod folder_copy;
pub mod guests;
pub mod links;
pub mod news;
pub mod showing;
pub mod starting;
pub mod tabs;
pub mod workspace;
