//! The workspace file, which carries the student's work to another computer.

use learntrace_evidence::Id;
use learntrace_protocol::{Carried, Content, Download, NoticeView, Request};
use learntrace_words::Language;
use learntrace_workspace::{Key, LEDGER, Merged, Setting, Texts, Workspace};
use leptos::prelude::*;
use web_sys::Blob;

use crate::{
    browser, engine,
    library::{self, Library},
    route::{LECTURE, Route},
    state::App,
    storage::{self, changes},
    words::notice,
};

/// A workspace file, and how far each of its projects had come.
pub struct Packed {
    pub json: String,
    revisions: Vec<(Id, u64)>,
}

impl Packed {
    /// It needs no engine, so it works when nothing else does. Drafts go along.
    pub async fn of(projects: &[Id]) -> Result<Self, NoticeView> {
        let revisions = projects.iter().map(|id| (id.clone(), changes::revision(id))).collect();
        Ok(Self { json: Workspace::of(with_settings(projects).await?).to_json(), revisions })
    }

    pub fn mark_saved(&self) {
        self.revisions.iter().for_each(|(id, revision)| changes::mark_saved(id, *revision));
    }
}

impl App {
    pub async fn save_workspace(self) -> Result<Download, NoticeView> {
        let packed = Packed::of(&Library::read().await?.ids()).await?;
        let stamp = browser::minute(browser::now()).replace(' ', "-").replace(':', "");
        let file = Download {
            name: format!("learntrace-workspace-{stamp}.json"),
            media_type: "application/json".to_owned(),
            content: Content::Text(packed.json.clone()),
        };
        self.hand_over(file.clone())?;
        packed.mark_saved();
        Ok(file)
    }

    pub async fn open_workspace(self, name: String, file: Blob) -> Result<(), NoticeView> {
        let projects =
            self.take_in(Request::ReadWorkspace(engine::attach_file(name, file))).await?;
        // A map's journal comes along with its project, which is where work begins.
        let (maps, projects): (Vec<_>, Vec<_>) =
            projects.into_iter().partition(crate::study::is_map);
        match (&projects[..], &maps[..]) {
            ([], []) => return Err(notice("page-workspace-empty")),
            ([only], _) | ([], [only]) => Route::of(only.clone()).go(),
            _ => Route::default().go(),
        }
        Ok(())
    }

    /// Merges the workspace that `request` reads, and returns its projects.
    pub async fn take_in(self, request: Request) -> Result<Vec<Id>, NoticeView> {
        let Carried { texts, damaged } = engine::ask(request).await?;
        let was_unsaved = storage::is_at_risk();
        let merged = self.merge(&texts).await?;
        if !was_unsaved {
            merged.projects.iter().for_each(|id| changes::mark_saved(id, changes::revision(id)));
        }
        if damaged + merged.damaged > 0 {
            self.trouble.set(Some(notice("page-workspace-damaged")));
        }
        Ok(merged.projects)
    }

    pub async fn merge(self, theirs: &Texts) -> Result<Merged, NoticeView> {
        let mut ids: Vec<_> =
            theirs.keys().filter_map(|key| Some(Key::parse(key)?.project)).collect();
        ids.sort();
        ids.dedup();
        ids.retain(|id| id.as_str() != LECTURE);
        ids.iter().for_each(|id| self.claim(id));
        let ours = with_settings(&ids).await?;
        let merging = learntrace_workspace::merge_with_pauses(&ours, theirs, browser::pause);
        let mut merged = merging.await.map_err(library::refusal)?;
        merged.projects.extend(ids.into_iter().filter(crate::study::is_map));
        browser::breathe(theirs.values().map(String::len).sum()).await;
        let stored = storage::write(merged.written.clone()).await;
        merged.settled.iter().filter(|_| stored.is_ok()).for_each(|key| storage::remove_now(key));
        self.warn(stored);
        if let Some(tag) = merged.written.get(Setting::Language.key()) {
            self.language.set(Language::from_tag(tag));
        }
        if let Some(theme) = merged.written.get(Setting::Theme.key()) {
            self.theme.set(theme.clone());
        }
        if merged.written.contains_key(Setting::Model.key()) {
            self.model.settings.set(crate::model::stored());
        }
        if !merged.written.is_empty() {
            self.reload_project();
        }
        self.list_projects().await.map(|()| merged)
    }

    fn reload_project(self) {
        self.study.practice.reload();
        self.close_project();
        self.follow_route();
    }
}

pub async fn with_settings(projects: &[Id]) -> Result<Texts, NoticeView> {
    let mut texts = library::texts(projects).await?;
    texts.extend(storage::read(LEDGER).await?);
    texts.extend(Setting::ALL.into_iter().flat_map(|setting| storage::read_now(setting.key())));
    Ok(texts)
}
