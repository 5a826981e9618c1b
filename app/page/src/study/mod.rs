//! The map on screen: bringing it back from storage, and finding its folder again.

mod asking;
mod class;
mod drill;
pub mod kept;
mod learning;
mod scanning;

use std::{collections::BTreeMap, sync::Arc};

use learntrace_evidence::{Excerpt, Id};
use learntrace_protocol::{Mention, NoticeView, ProjectRef, Request, Scanned, Study};
use leptos::prelude::*;
use serde::de::DeserializeOwned;
use wasm_bindgen::JsValue;

use self::kept::Entry;
pub use self::{class::Class, drill::Drill};
use crate::{
    browser, engine, opening,
    picking::{Files, Picked},
    route::Route,
    state::{App, Opened},
};

/// Begins the id of every map.
pub const MAP: &str = "map-";
/// Nothing of it is asked or stored.
pub const DEMO: &str = "map-demo";

#[derive(Clone, Copy, Default)]
pub struct Maps {
    pub kept: RwSignal<Vec<(Id, Entry)>>,
    /// The map that the address last named, and whether it is still being looked for.
    pub wanted: RwSignal<Option<(Id, bool)>>,
    pub loaded: RwSignal<Option<(Entry, Scanned)>>,
    /// Rises whenever the engine's map changes.
    pub edition: RwSignal<u32>,
    pub is_checking: RwSignal<bool>,
    /// The browser remembers the folder, and wants the student's leave to read it again.
    pub needs_leave: RwSignal<bool>,
    /// The open files, each with the part of the address that it was last shown at.
    pub tabs: RwSignal<Vec<(Mention, String)>>,
    /// How far each file was last scrolled.
    pub scrolls: StoredValue<BTreeMap<Id, i32>>,
    /// How the student has unfolded the canvas of each spot.
    pub unfolded: StoredValue<BTreeMap<Id, BTreeMap<Id, usize>>>,
    /// Where on the map the student last was.
    pub place: RwSignal<Option<Route>>,
    /// The analysed project from which the student came.
    pub origin: RwSignal<Option<Id>>,
    /// An excerpt from the past, with its file, whose lines are to be found once that is read.
    pub sought: StoredValue<Option<(Id, Excerpt)>>,
    pub practice: learning::Practice,
}

pub fn is_map(id: &Id) -> bool {
    id.as_str().starts_with(MAP)
}

/// By its folder's name alone, so that a link works on any computer.
pub fn map_of(name: &str, is_demo: bool) -> Id {
    if is_demo { DEMO.into() } else { Id::hashed("map", [name]) }
}

impl Maps {
    pub fn id(self) -> Option<Id> {
        self.wanted.get_untracked().map(|(id, _)| id)
    }

    /// To where the student left this map, or else to where work on a project or a map begins.
    pub fn way_back(self, id: Id) -> Route {
        self.place.get().filter(|it| it.project.as_ref() == Some(&id)).unwrap_or(Route::of(id))
    }

    pub fn close(self) {
        self.practice.close();
        self.place.set(None);
        self.scrolls.set_value(BTreeMap::new());
        self.unfolded.set_value(BTreeMap::new());
        self.wanted.set(None);
        self.loaded.set(None);
        self.needs_leave.set(false);
        self.tabs.set(Vec::new());
        self.origin.set(None);
    }
}

impl App {
    pub async fn study<T: DeserializeOwned>(self, study: Study) -> Result<T, NoticeView> {
        engine::ask(Request::Study { study, language: self.language.get_untracked() }).await
    }

    /// The open folder, if it is that of the map.
    pub fn mapped_folder(self) -> Option<Arc<Opened>> {
        let id = self.study.wanted.get()?.0;
        self.opened.get().filter(|it| map_of(&it.offer.name, it.is_demo) == id)
    }

    pub async fn show_map(self, id: Id) -> Result<(), NoticeView> {
        let (loaded, is_known) =
            (self.project.get_untracked(), self.study.id().as_ref() == Some(&id));
        let was_loaded = loaded.is_some();
        // The project that was last on screen may be another one altogether.
        let origin = loaded.filter(|it| map_of(&it.name, it.is_demo) == id).map(|it| it.id);
        if was_loaded || !is_known {
            self.close_project();
        }
        if !is_known {
            self.study.close();
            self.study.wanted.set(Some((id.clone(), true)));
        }
        if origin.is_some() {
            self.study.origin.set(origin);
            self.study.practice.reload();
        }
        if is_known {
            return Ok(());
        }
        let restored = self.restore_map(&id).await;
        if self.study.id().as_ref() != Some(&id) {
            return Ok(());
        }
        self.study.wanted.set(Some((id.clone(), false)));
        restored?;
        if id.as_str() == DEMO {
            self.spawn_stoppable(self.map_demo());
        } else if self.study.loaded.read_untracked().is_some() {
            self.recall_folder("queryPermission").await?;
        }
        Ok(())
    }

    async fn restore_map(self, id: &Id) -> Result<(), NoticeView> {
        self.list_projects().await?;
        let entry = self.study.kept.get_untracked().into_iter().find(|(known, _)| known == id);
        let Some(((_, entry), index)) = entry.zip(kept::index(id).await?) else { return Ok(()) };
        let scanned = self.study(Study::Restore(index.clone())).await?;
        if self.study.id().as_ref() == Some(id) {
            engine::remember_map(Some(index));
            self.study.loaded.set(Some((entry, scanned)));
        }
        Ok(())
    }

    /// Opens the folder that the browser remembers, if `method` finds it allowed, and looks for changes.
    pub async fn recall_folder(self, method: &str) -> Result<(), NoticeView> {
        let (Some(id), Some((entry, _))) = (self.study.id(), self.study.loaded.get_untracked())
        else {
            return Ok(());
        };
        if untrack(|| self.mapped_folder()).is_none() {
            let is_allowed = self.open_remembered(&id, entry, method).await?;
            self.study.needs_leave.set(is_allowed == Some(false));
            if is_allowed != Some(true) {
                return Ok(());
            }
        }
        self.check_for_changes().await
    }

    /// For Record and Defend, where the browser remembers the folder from its map.
    pub async fn recall_project_folder(self) -> Result<(), NoticeView> {
        let Some(project) = self.project.get_untracked() else { return Ok(()) };
        let id = map_of(&project.name, project.is_demo);
        match kept::all().await?.into_iter().find(|(known, _)| *known == id) {
            Some((_, entry)) => self.open_remembered(&id, entry, "queryPermission").await.map(drop),
            None => Ok(()),
        }
    }

    /// Whether that was allowed; `None` if the browser remembers no folder.
    async fn open_remembered(
        self,
        id: &Id,
        entry: Entry,
        method: &str,
    ) -> Result<Option<bool>, NoticeView> {
        let Some(folder) = kept::folder(id).await else { return Ok(None) };
        let asked =
            async { browser::settled::<JsValue>(browser::call(&folder, method, &[])?).await };
        if !asked.await.is_ok_and(|it| it == "granted") {
            return Ok(Some(false));
        }
        let project = opening::attach_project(Picked::Folder {
            name: folder.name(),
            files: Files::Folder(folder),
        })?;
        self.sessions.set(Vec::new());
        self.discover(
            ProjectRef { repository: entry.repository, encoding: entry.encoding, ..project },
            false,
        )
        .await?;
        Ok(Some(true))
    }

    pub async fn forget_map(self, id: &Id) -> Result<(), NoticeView> {
        if self.study.id().as_ref() == Some(id) {
            self.study.close();
            engine::remember_map(None);
            engine::remember_practice(|it| *it = None);
            engine::stop();
        }
        kept::forget(id).await?;
        crate::library::forget(id).await?;
        self.list_projects().await
    }
}
