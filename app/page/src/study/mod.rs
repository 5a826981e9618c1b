//! The map on screen: what the student has open of it, and bringing it back from storage.

mod class;
mod drill;
pub mod learning;
pub mod scanning;

use std::collections::BTreeMap;

use learntrace_base::{Excerpt, ProjectId, SpotId, Time};
use learntrace_protocol::{Mention, NoticeView, ProjectRef, Request, Scanned, Study};
use learntrace_workspace::Local;
use leptos::prelude::*;
use serde::de::DeserializeOwned;

pub use self::{class::Class, drill::Drill};
use crate::{current, engine, library, state::State, words::LANGUAGE};

pub static STUDY: State<Maps> = State::new();

#[derive(Default)]
pub struct Maps {
    /// The project whose map the engine has, and whether that is still being looked for.
    pub wanted: RwSignal<Option<(ProjectId, bool)>>,
    pub loaded: RwSignal<Option<Scanned>>,
    /// The folder of the last scan, and the time of the analysis whose consent it had.
    followed: StoredValue<Option<(ProjectRef, Option<Time>)>>,
    /// Rises whenever the engine's map changes.
    pub edition: RwSignal<u32>,
    pub is_checking: RwSignal<bool>,
    /// The open files, each with the part of the address that it was last shown at.
    pub tabs: RwSignal<Vec<(Mention, String)>>,
    /// How far each file was last scrolled.
    pub scrolls: StoredValue<BTreeMap<SpotId, i32>>,
    /// How the student has unfolded the canvas of each spot.
    pub unfolded: StoredValue<BTreeMap<SpotId, BTreeMap<SpotId, usize>>>,
    /// An excerpt from the past, with its file, whose lines are to be found once that is read.
    pub sought: StoredValue<Option<(SpotId, Excerpt)>>,
}

pub fn mapped() -> Option<ProjectId> {
    STUDY.wanted.get_untracked().map(|(id, _)| id)
}

pub fn close() {
    learning::close();
    STUDY.scrolls.set_value(BTreeMap::new());
    STUDY.unfolded.set_value(BTreeMap::new());
    STUDY.wanted.set(None);
    STUDY.loaded.set(None);
    STUDY.followed.set_value(None);
    STUDY.tabs.set(Vec::new());
}

pub async fn ask<T: DeserializeOwned>(study: Study<T>) -> Result<T, NoticeView> {
    engine::ask(Request::Study(study, LANGUAGE.get_untracked())).await
}

/// Gives the engine the stored map of the project on screen, in place of any other.
pub async fn show_map() -> Result<(), NoticeView> {
    let Some(id) = current::id().filter(|id| mapped().as_ref() != Some(id)) else {
        return Ok(());
    };
    close();
    STUDY.wanted.set(Some((id.clone(), true)));
    let restored = restore_map(&id).await;
    if mapped().as_ref() == Some(&id) {
        STUDY.wanted.set(Some((id, false)));
    }
    restored
}

async fn restore_map(id: &ProjectId) -> Result<(), NoticeView> {
    engine::remember_map(None);
    ask(Study::Close()).await?;
    let is_wanted = || mapped().as_ref() == Some(id);
    let index = library::text(Local::Index.key(id)).await?;
    let Some(index) = index.filter(|_| is_wanted()) else { return Ok(()) };
    let scanned = ask(Study::Restore(index.clone())).await?;
    if is_wanted() {
        engine::remember_map(Some(index));
        STUDY.loaded.set(Some(scanned));
    }
    Ok(())
}

/// Work on it that is under way then stores nothing.
pub fn close_of(project: &ProjectId) {
    if mapped().as_ref() == Some(project) {
        close();
        engine::remember_map(None);
    }
}
