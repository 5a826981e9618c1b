//! Taking in work from elsewhere, which may be a guest's.

use learntrace_base::ProjectId;
use learntrace_protocol::{Carried, NoticeView, Request};
use learntrace_workspace::{Key, is_map};
use leptos::prelude::*;
use web_sys::Blob;

use super::{
    closing,
    computer::{Asked, COMPUTER},
    folder_copy, workspace,
};
use crate::{
    engine,
    folder::{self, FOLDER, recognising},
    library::{self, LIBRARY, Library},
    route::{Route, Screen},
    storage::{self, Shelf},
    words::notice,
};

pub async fn open_workspace(name: String, file: Blob) -> Result<(), NoticeView> {
    let projects = take_in_asking(Request::ReadWorkspace(engine::attach_file(name, file))).await?;
    // An older file has lessons under a map's own id, and may have nothing else.
    let (maps, projects): (Vec<_>, Vec<_>) = projects.into_iter().partition(is_map);
    match (&projects[..], &maps[..]) {
        ([], []) if !storage::notes().is_empty() => Route::to(Screen::Check).go(),
        ([], []) => return Err(notice("page-workspace-empty")),
        ([only], _) => Route::of(only.clone()).go(),
        ([], [only]) => Route::of(only.clone()).at(Screen::Overview, "").go(),
        _ => Route::default().go(),
    }
    Ok(())
}

/// Merges the work that was saved into the open folder, which a new analysis then continues.
pub async fn resume_saved_work() -> Result<ProjectId, NoticeView> {
    let opened = FOLDER.opened.get_untracked().ok_or_else(|| notice("page-project-absent"))?;
    let saved = take_in_asking(Request::ReadSavedWork(opened.project.clone())).await?;
    let library = LIBRARY.get_untracked();
    let latest = library.projects.into_iter().find(|project| saved.contains(&project.id));
    let project = latest.ok_or_else(|| notice("page-workspace-empty"))?;
    let id = project.id.clone();
    recognising::recall(Some(project)).await?;
    folder::change(|opened| (opened.known_as, opened.is_told) = (Some(id.clone()), true));
    Ok(id)
}

/// Merges the workspace that `request` reads, and returns its projects.
async fn take_in_asking(request: Request<Carried>) -> Result<Vec<ProjectId>, NoticeView> {
    let (carried, known): (Carried, _) =
        (engine::ask(request).await?, Library::read().await?.ids());
    if carried
        .texts
        .keys()
        .filter_map(|key| Key::parse(key))
        .any(|key| !known.contains(&key.project))
    {
        ask_guest().await?;
    }
    workspace::take_in(carried).await
}

/// Before work from elsewhere enters lasting storage. A guest's stays in this tab, which then
/// shows nothing of the owner's.
async fn ask_guest() -> Result<(), NoticeView> {
    if storage::shelf() != Shelf::Lasting || COMPUTER.has_just_asked.get_value() {
        return Ok(());
    }
    if !COMPUTER.asking.ask(Asked::ForAGuest).await? {
        closing::close_project();
        folder_copy::end();
        storage::choose(false).await;
        library::refresh().await?;
    }
    Ok(())
}
