//! The workspace file, which carries the student's work to another computer.

use learntrace_base::ProjectId;
use learntrace_protocol::{Carried, Content, Download, NoticeView};
use learntrace_words::Language;
use learntrace_workspace::{
    Key, LEDGER, Lack, Merged, Setting, Texts, Workspace, claimants, is_map,
};
use leptos::prelude::*;

use super::{closing, news};
use crate::{
    browser,
    current::CURRENT,
    library::{self, LIBRARY, Library},
    model::MODEL,
    route::{LECTURE, ROUTE},
    settings::THEME,
    shell::{self, SHELL},
    storage::{self, changes},
    words::{LANGUAGE, notice},
};

/// A workspace file, and how far each of its projects had come.
pub struct Packed {
    pub json: String,
    pub lack: Option<Lack>,
    revisions: Vec<(ProjectId, u64)>,
}

impl Packed {
    /// It needs no engine, so it works when nothing else does. Drafts go along.
    pub async fn of(projects: &[ProjectId], notes: Texts) -> Result<Self, NoticeView> {
        let revisions = projects.iter().map(|id| (id.clone(), changes::revision(id))).collect();
        let mut texts = with_settings(projects).await?;
        texts.extend(notes);
        Ok(Self { lack: Lack::of(&texts), json: Workspace::of(texts).to_json(), revisions })
    }

    pub fn mark_saved(&self) {
        self.revisions.iter().for_each(|(id, revision)| changes::mark_saved(id, *revision));
    }
}

/// The project on screen, with any stray that may be its own. Empty on any other screen.
pub fn at_hand() -> Vec<ProjectId> {
    let Some(on_screen) = ROUTE.read().project.clone() else { return Vec::new() };
    let library = LIBRARY.read();
    let may_own = |id: &ProjectId| {
        is_map(id) && claimants(id, &library.projects).iter().any(|it| it.id == on_screen)
    };
    library.ids().into_iter().filter(|id| *id == on_screen || may_own(id)).collect()
}

/// Downloads a workspace file of `projects`, or of all when none is named, and says what it lacks.
pub async fn save(projects: Vec<ProjectId>) -> Result<(), NoticeView> {
    let projects = if projects.is_empty() { Library::read().await?.ids() } else { projects };
    save_workspace(&projects, Texts::new()).await?.1.map_or(Ok(()), |lack| Err(lacking(lack)))
}

/// A teacher's `notes` are private, so they go only into a file that is asked to hold them.
pub async fn save_workspace(
    projects: &[ProjectId],
    notes: Texts,
) -> Result<(Download, Option<Lack>), NoticeView> {
    let packed = Packed::of(projects, notes).await?;
    let file = stamped("workspace", packed.json.clone());
    shell::hand_over(file.clone())?;
    packed.mark_saved();
    Ok((file, packed.lack))
}

/// Downloads a workspace file of a teacher's notes alone.
pub fn save_notes() -> Result<(), NoticeView> {
    shell::hand_over(stamped("notes", Workspace::of(storage::notes()).to_json()))?;
    changes::mark_notes_saved(storage::notes());
    Ok(())
}

fn stamped(kind: &str, json: String) -> Download {
    let stamp = browser::minute(browser::now()).replace(' ', "-").replace(':', "");
    Download {
        name: format!("learntrace-{kind}-{stamp}.json"),
        media_type: "application/json".to_owned(),
        content: Content::Text(json),
    }
}

/// Merges a workspace, and returns its projects.
pub async fn take_in(Carried { texts, damaged }: Carried) -> Result<Vec<ProjectId>, NoticeView> {
    let was_unsaved = storage::is_at_risk();
    let merged = merge(&texts).await?;
    if !was_unsaved {
        merged.projects.iter().for_each(|id| changes::mark_saved(id, changes::revision(id)));
    }
    if damaged + merged.damaged > 0 {
        SHELL.trouble.set(Some(notice("page-workspace-damaged")));
    }
    Ok(merged.projects)
}

pub async fn merge(theirs: &Texts) -> Result<Merged, NoticeView> {
    let mut ids: Vec<_> = theirs.keys().filter_map(|key| Some(Key::parse(key)?.project)).collect();
    ids.sort();
    ids.dedup();
    ids.retain(|id| id.as_str() != LECTURE);
    ids.iter().for_each(news::claim);
    let mut ours = with_settings(&ids).await?;
    // A tab that has just become lasting reads the lasting notes here.
    ours.extend(storage::notes());
    let merging = learntrace_workspace::merge_with_pauses(&ours, theirs, browser::pause);
    let mut merged = merging.await.map_err(library::refusal)?;
    merged.projects.extend(ids.into_iter().filter(is_map));
    browser::breathe(theirs.values().map(String::len).sum()).await;
    let stored = storage::write(merged.written.clone()).await;
    merged.settled.iter().filter(|_| stored.is_ok()).for_each(|key| storage::remove_now(key));
    shell::warn(stored);
    if let Some(tag) = merged.written.get(Setting::Language.key()) {
        LANGUAGE.set(Language::from_tag(tag));
    }
    if let Some(theme) = merged.written.get(Setting::Theme.key()) {
        THEME.set(Some(theme.clone()));
    }
    if merged.written.contains_key(Setting::Model.key()) {
        MODEL.settings.set(crate::model::stored());
    }
    if !merged.written.is_empty() {
        closing::close_project();
        CURRENT.revisit.notify();
    }
    library::refresh().await.map(|()| merged)
}

pub fn lacking(lack: Lack) -> NoticeView {
    notice(match lack {
        Lack::SomeAnalyses => "page-workspace-lacks-some",
        Lack::AllAnalyses => "page-workspace-lacks-all",
    })
}

pub async fn with_settings(projects: &[ProjectId]) -> Result<Texts, NoticeView> {
    let mut texts = library::texts(projects).await?;
    texts.extend(storage::read(LEDGER).await?);
    texts.extend(Setting::ALL.into_iter().flat_map(|setting| storage::read_now(setting.key())));
    Ok(texts)
}
