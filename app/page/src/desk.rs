//! Working on an analysed project: loading it, recording what the student does, and exporting.

use std::sync::Arc;

use learntrace_evidence::Id;
use learntrace_journal::{Change, Variant};
use learntrace_protocol::{Download, NoticeView, Product, Request, StoredEntry};
use learntrace_workspace::Project;
use leptos::prelude::*;

use crate::{
    browser, drafts, engine, folder_copy, library,
    route::{LECTURE, Route, Screen},
    state::App,
    storage,
    study::map_of,
    tabs,
    words::notice,
};

impl App {
    /// What [`Self::follow_route`] does, unless another tab has taken the project over.
    pub fn show_route(self) {
        let Route { screen, project, part, .. } = self.route.get_untracked();
        if self.farewell.read_untracked().is_some()
            && project.as_ref().is_some_and(|id| id.as_str() != LECTURE)
        {
            return Route::default().go();
        }
        if let Some(id) = project.clone().filter(crate::study::is_map) {
            return self.spawn(self.show_map(id));
        }
        if self.paused.get_untracked() != project {
            self.paused.set(None);
        }
        if let Some(id) = project.filter(|_| self.paused.read_untracked().is_none()) {
            let earlier = (screen == Screen::Earlier).then(|| part.as_str().into());
            self.spawn(self.show_project(id, earlier));
        }
    }

    pub async fn list_projects(self) -> Result<(), NoticeView> {
        self.library.set(library::Library::read().await?);
        self.study.kept.set(crate::study::kept::all().await?);
        Ok(())
    }

    /// Brings the workbook up to date with the route, the language and whatever was typed.
    /// `earlier` is a snapshot before the latest, whose record can only be read.
    pub async fn show_project(self, id: Id, earlier: Option<Id>) -> Result<(), NoticeView> {
        if self.project_id().as_ref() != Some(&id) || self.earlier.get_untracked() != earlier {
            self.close_project();
            let turn = self.turn.get_value();
            let is_wanted = || self.turn.get_value() == turn;
            let loaded = async {
                let Some(project) = library::project(&id).await? else {
                    if id.as_str() != LECTURE {
                        return Err(notice("page-project-absent"));
                    }
                    self.spawn_stoppable(self.prepare_lecture());
                    return Ok(());
                };
                self.claim(&id);
                let stored = library::stored(&project, earlier.as_ref()).await?;
                let damage = if is_wanted() { engine::load(stored).await? } else { None };
                if is_wanted() {
                    self.warn(damage.map_or(Ok(()), Err));
                    self.earlier.set(earlier);
                    self.project.set(Some(project));
                    self.spawn(self.recall_rounds());
                }
                Ok(())
            };
            loaded.await.inspect_err(|_| Route::default().go())?;
        }
        self.record(Vec::new()).await
    }

    /// Nothing more is recorded, and a load that is under way is dropped.
    pub fn close_project(self) {
        *self.turn.write_value() += 1;
        self.model.stop();
        self.assistant.rounds.set(Vec::new());
        self.defence.view.set(None);
        self.defence.waived.set(None);
        self.project.set(None);
        self.workbook.set(None);
    }

    /// Its map, lessons and exercises go too, unless another project of that name shares them.
    pub fn delete_project(self, id: Id) {
        self.close_project();
        folder_copy::end(self);
        let map = |it: &Project| map_of(&it.name, it.is_demo);
        let (deleted, others): (Vec<_>, Vec<_>) =
            self.library.get_untracked().projects.into_iter().partition(|it| it.id == id);
        let own_map =
            deleted.first().map(map).filter(|own| others.iter().all(|it| map(it) != *own));
        self.spawn(async move {
            library::forget(&id).await?;
            if let Some(map) = own_map {
                self.forget_map(&map).await?;
            }
            if self.shelf.get_untracked() == storage::Shelf::Lasting {
                tabs::tell(tabs::News::Deleted(id));
            }
            self.list_projects().await
        });
    }

    /// Records the drafts that are ready, and then `changes`.
    pub async fn record(self, changes: Vec<Change>) -> Result<(), NoticeView> {
        let (Some(project), turn) = (self.project_id(), self.turn.get_value()) else {
            return Ok(());
        };
        if self.earlier.read_untracked().is_none() {
            let mut ready = drafts::all(&project);
            ready.retain(|_, draft| draft.change.is_some());
            let typed = ready.values().filter_map(|draft| Some(draft.change.clone()?.0));
            let request =
                Request::Record { changes: typed.chain(changes).collect(), time: browser::now() };
            let entries: Vec<StoredEntry> = engine::ask(request).await?;
            engine::remember(&entries);
            let stored = storage::write(library::appending(&project, entries)).await;
            for (subject, draft) in ready.into_iter().filter(|_| stored.is_ok()) {
                // The student may have typed on in the meantime.
                if drafts::get(&project, &subject) == Some(draft) {
                    drafts::discard(&project, &subject);
                }
            }
            self.warn(stored);
        }
        if self.turn.get_value() != turn {
            return Ok(());
        }
        let variant = match self.route.read_untracked().screen {
            Screen::Share | Screen::Earlier => Variant::HandIn,
            _ => Variant::Working,
        };
        let workbook =
            engine::ask(Request::View { language: self.language.get_untracked(), variant }).await?;
        if self.turn.get_value() == turn {
            self.workbook.set(Some(Arc::new(workbook)));
        }
        Ok(())
    }

    pub fn change(self, change: Change) {
        self.spawn(self.record(vec![change]));
    }

    pub fn download(self, product: Product) {
        self.spawn(async move {
            self.record(Vec::new()).await?;
            let language = self.language.get_untracked();
            self.hand_over(engine::ask(Request::Export { product, language }).await?)
        });
    }

    /// A frame can block a download without telling, so there the student is offered its text too.
    pub fn hand_over(self, download: Download) -> Result<(), NoticeView> {
        browser::save(&download).map_err(|_| notice("page-download-refused"))?;
        self.unconfirmed.set(browser::is_framed().then(|| Arc::new(download)));
        Ok(())
    }

    pub fn project_id(self) -> Option<Id> {
        self.project.read_untracked().as_ref().map(|project| project.id.clone())
    }
}
