//! Remembering the folder of the project on screen, and finding it again.

use learntrace_base::ProjectId;
use learntrace_protocol::{Consent, NoticeView, ProjectRef, Request};
use learntrace_words::Language;
use learntrace_workspace::{Kind, Local, Project, Recognition};
use leptos::prelude::*;
use wasm_bindgen::JsValue;

use super::{
    FOLDER, OPENING, Opened, Reading, Search,
    opening::{self, attach_project, demo, discovered},
};
use crate::{
    browser,
    current::{self, CURRENT, Turn},
    engine, folder,
    library::LIBRARY,
    picking::Picked,
    route::{ROUTE, Route, Screen},
    shell, storage,
    words::notice,
};

/// Sees to it that the project's folder is open, if the browser remembers it and needs no leave.
pub async fn find_folder() -> Result<(), NoticeView> {
    match FOLDER.search.get_untracked() {
        Search::Due => recall_folder("queryPermission", Search::UnderWay).await,
        _ => Ok(()),
    }
}

/// It must be called during a click.
pub async fn allow_folder() -> Result<(), NoticeView> {
    recall_folder("requestPermission", Search::AsksLeave).await
}

/// Opens what the student picked as the folder of the project on screen, and refuses any other.
pub async fn reopen(picked: Picked) -> Result<(), NoticeView> {
    let Some(mut project) = CURRENT.project.get_untracked() else { return Ok(()) };
    let opened = discovered(attach_project(picked)?, false).await?;
    match recognise_as(&project, &opened).await? {
        (Recognition::New, _) => return Err(notice("page-other-project")),
        (Recognition::Known(_), _) => {}
        (Recognition::Doubtful(alike), alias) => {
            if OPENING.doubt.ask(alike).await?.is_none() {
                opening::take_folder(Opened { is_told: true, ..opened }, None).await?;
                OPENING.bound_for.set(ROUTE.get_untracked().beyond_project());
                Route::to(Screen::Scope).go();
                return Ok(());
            }
            project.aliases.insert(alias);
            let text = (Kind::Project.key(&project.id, ""), project.to_json());
            shell::warn(storage::write([text].into()).await);
            CURRENT.project.set(Some(project.clone()));
        }
    }
    take_as_folder_of(project, opened).await?;
    remember_folder().await;
    Ok(())
}

/// Stores how the project's folder is open now. If there is no room, it is only asked for again.
pub async fn remember_folder() {
    let Some((id, opened)) = current::id().zip(untrack(folder::of_project)) else {
        return;
    };
    let ProjectRef { attachment, repository, encoding, ignore, .. } = opened.project.clone();
    let reading = Reading { ignore, repository, encoding };
    let entry = (Local::Entry.key(&id), serde_json::json!(reading).to_string());
    FOLDER.reading.set(reading);
    storage::keep_folder(&Local::Folder.key(&id), engine::folder(attachment)).await;
    _ = storage::write([entry].into()).await;
}

async fn recall_folder(method: &str, meanwhile: Search) -> Result<(), NoticeView> {
    let Some(project) = CURRENT.project.get_untracked() else { return Ok(()) };
    if untrack(folder::of_project).is_some() {
        FOLDER.search.set(Search::Over);
        remember_folder().await;
        return Ok(());
    }
    FOLDER.search.set(meanwhile);
    let turn = Turn::now();
    let found = match project.is_demo {
        true => demo_of(&project).await,
        false => remembered(&project, method).await,
    };
    // The student may have opened another project or folder meanwhile.
    if turn.is_over() || FOLDER.search.get_untracked() != meanwhile {
        return Ok(());
    }
    FOLDER.search.set(found.as_ref().err().copied().unwrap_or(Search::Over));
    match found {
        Ok(opened) => take_as_folder_of(project, opened).await,
        Err(_) => Ok(()),
    }
}

/// The folder may have gone since, or another taken its place. The student is then asked for it.
async fn remembered(project: &Project, method: &str) -> Result<Opened, Search> {
    let picked = handle(&project.id, method).await?;
    let Reading { repository, encoding, .. } = FOLDER.reading.get_untracked();
    let found = async {
        let folder = ProjectRef { repository, encoding, ..attach_project(picked)? };
        let opened = discovered(folder, false).await?;
        // Names are enough while they fit, which spares a walk through the history.
        let is_its = project.looks_like(&opened.offer)
            || matches!(recognise_as(project, &opened).await?.0, Recognition::Known(_));
        Ok::<_, NoticeView>(is_its.then_some(opened))
    };
    found.await.ok().flatten().ok_or(Search::Over)
}

/// With the id that the folder gives. Its history is read only if that of `project` may be.
async fn recognise_as(
    project: &Project,
    opened: &Opened,
) -> Result<(Recognition, ProjectId), NoticeView> {
    let consent = Consent { git: project.reads_git(), ..project.choices.consent(&opened.offer) };
    let found = engine::ask(Request::Inspect(opened.project.clone(), consent)).await?;
    let (all, id) = (LIBRARY.get_untracked().projects, found.project_id);
    Ok((Recognition::picked_for(project, all, &id, found.origin.as_ref(), &opened.offer), id))
}

async fn take_as_folder_of(project: Project, mut opened: Opened) -> Result<(), NoticeView> {
    opened.known_as = Some(project.id.clone());
    opened.project.encoding = FOLDER.reading.read_untracked().encoding;
    opening::take_folder(opened, Some(project)).await
}

/// The folder that the browser remembers for `owner`, if `method` finds that it may be read.
pub async fn handle(owner: &ProjectId, method: &str) -> Result<Picked, Search> {
    let folder = storage::folder(&Local::Folder.key(owner)).await.ok_or(Search::Over)?;
    match browser::call::<JsValue>(&folder, method, &[]).await.is_ok_and(|it| it == "granted") {
        true => Ok(Picked::from_handle(folder)),
        false => Err(Search::NeedsLeave),
    }
}

/// The demo, in the language that `project` was made in.
async fn demo_of(project: &Project) -> Result<Opened, Search> {
    for language in Language::ALL {
        let opened = async { discovered(attach_project(demo(language).await?)?, true).await };
        if let Some(opened) = opened.await.ok().filter(|it| it.offer.name == project.name) {
            return Ok(opened);
        }
    }
    Err(Search::Over)
}
