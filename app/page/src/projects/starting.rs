//! The ways into the work: what a student can pick on the first screen, or drop on any.

use learntrace_protocol::NoticeView;
use leptos::prelude::*;
use web_sys::Blob;

use super::{analysing, briefs, dropping, guests};
use crate::{folder::opening, picking::Picked, route::Route, words::LANGUAGE};

pub enum Start {
    Project(Picked),
    Demo,
    Workspace(String, Blob),
    /// Files of the Python LearnTrace.
    Import(Vec<(String, Blob)>),
    Brief(String, Blob),
    /// What it is depends on the screen.
    Dropped(Picked),
}

/// Only for [`crate::later`]. Others go by [`crate::later::start`].
pub async fn set_out(start: Start) -> Result<(), NoticeView> {
    match start {
        Start::Project(picked) => opening::offer(picked, false, Route::default()).await,
        Start::Demo => {
            let demo = opening::demo(LANGUAGE.get_untracked()).await?;
            opening::offer(demo, true, Route::default()).await
        }
        Start::Workspace(name, file) => guests::open_workspace(name, file).await,
        Start::Import(files) => analysing::import(files).await,
        Start::Brief(name, file) => briefs::load_brief(name, file).await,
        Start::Dropped(picked) => dropping::take_drop(picked).await,
    }
}
