//! Making a map, and keeping it up with its folder.

use learntrace_protocol::{IgnoreEdit, NoticeView, Scan, Scanned, Study};
use leptos::{ev, prelude::*};

use super::{
    kept::{self, Entry},
    map_of,
};
use crate::{
    browser, engine, model::Doing, picking::Picked, route::Route, state::App, words::notice,
};

/// Beyond this, the fault is not that of a few files.
const MOST_CRASHES: usize = 5;

impl App {
    pub async fn map_demo(self) -> Result<(), NoticeView> {
        if untrack(|| self.mapped_folder()).is_none() {
            self.open_demo(self.language.get_untracked()).await?;
        }
        self.scan(true, None).await.map(drop)
    }

    /// Goes to the map of whatever was picked, and to the same spot if it has one.
    pub async fn open_for_map(self, picked: Picked) -> Result<(), NoticeView> {
        self.open(picked, false).await?;
        let Some(id) = self.opened.get_untracked().map(|it| map_of(&it.offer.name, false)) else {
            return Ok(());
        };
        let (route, is_loaded) =
            (self.route.get_untracked(), self.study.loaded.read_untracked().is_some());
        match route.map() {
            Some(shown) if shown == id => return self.rescan().await,
            Some(_) if !is_loaded => Route { project: Some(id), ..route }.go(),
            _ if self.study.id().as_ref() == Some(&id) => {
                Route::of(id).go();
                return self.rescan().await;
            }
            _ => Route::of(id).go(),
        }
        Ok(())
    }

    /// Returns whether anything changed.
    pub async fn scan(self, git: bool, ignore: Option<IgnoreEdit>) -> Result<bool, NoticeView> {
        let opened =
            untrack(|| self.mapped_folder()).ok_or_else(|| notice("page-project-absent"))?;
        let (id, project) = (map_of(&opened.offer.name, opened.is_demo), &opened.project);
        let mut scan = Scan { project: project.clone(), git, ignore, crashed: Vec::new() };
        let scanned: Scanned = loop {
            let reply = self.study(Study::Scan(scan.clone())).await;
            match (&reply, self.activity.get_untracked().and_then(|it| it.file)) {
                (Err(notice), Some(file))
                    if notice.code == engine::CRASHED && scan.crashed.len() < MOST_CRASHES =>
                {
                    scan.crashed.push(file)
                }
                _ => break reply?,
            }
        };
        if self.study.id().as_ref() != Some(&id) {
            return Ok(false);
        }
        let ignore = scan.ignore.filter(|it| it.was == scanned.ignore);
        let entry = Entry {
            name: opened.offer.name.clone(),
            time: browser::now(),
            git,
            ignore,
            repository: project.repository.clone(),
            encoding: project.encoding,
        };
        let is_changed = scanned.is_changed || self.study.loaded.read_untracked().is_none();
        let index = if is_changed { Some(self.stored_map().await?) } else { None };
        kept::write(&id, &entry, index).await;
        kept::keep_folder(&id, engine::folder(project.attachment)).await;
        self.study.loaded.set(Some((entry, scanned)));
        self.study.needs_leave.set(false);
        if is_changed {
            *self.study.edition.write() += 1;
        }
        self.list_projects().await.map(|()| is_changed)
    }

    pub(super) async fn stored_map(self) -> Result<String, NoticeView> {
        let index: String = self.study(Study::Store).await?;
        engine::remember_map(Some(index.clone()));
        Ok(index)
    }

    /// With the choices of the last scan.
    pub async fn rescan(self) -> Result<(), NoticeView> {
        let Some((entry, _)) = self.study.loaded.get_untracked() else { return Ok(()) };
        self.scan(entry.git, entry.ignore).await.map(drop)
    }

    /// In the background. A map that another tab has deleted is not brought back.
    pub async fn check_for_changes(self) -> Result<(), NoticeView> {
        let is_kept = kept::all().await?.iter().any(|(id, _)| Some(id) == self.study.id().as_ref());
        let is_free = !self.study.is_checking.get_untracked() && !self.is_busy.get_untracked();
        if !is_kept || !is_free || untrack(|| self.mapped_folder()).is_none() {
            return Ok(());
        }
        self.study.is_checking.set(true);
        let checked = self.rescan().await;
        self.study.is_checking.set(false);
        checked
    }

    /// Only a folder's handle shows later changes. Picked files and zips stay as they were.
    pub fn watch_for_changes(self) {
        window_event_listener(ev::focus, move |_| {
            if !self.study.practice.is_tutoring.get_untracked() {
                self.study.practice.reload();
            }
            let is_live = untrack(|| self.mapped_folder())
                .is_some_and(|it| engine::folder(it.project.attachment).is_some());
            if is_live
                && self.route.read_untracked().screen.is_study()
                && *self.model.doing.read_untracked() == Doing::Nothing
            {
                self.spawn(self.check_for_changes());
            }
        });
    }
}
