//! Following the address to its project.

use learntrace_base::ProjectId;
use learntrace_protocol::NoticeView;
use learntrace_workspace::{Project, Stray, is_map, linked};
use leptos::prelude::*;

use super::{analysing, closing, computer::COMPUTER, showing};
use crate::{
    assistant,
    current::{self, CURRENT},
    folder::finding,
    library::{self, LIBRARY, strays},
    route::{LECTURE, ROUTE, Route, Screen},
    shell, study,
};

/// Shows the project that the address names, unless another tab has taken the project over.
pub fn show_route() {
    let route = ROUTE.get_untracked();
    let Route { screen, project, part, .. } = route.clone();
    if COMPUTER.farewell.read_untracked().is_some()
        && project.as_ref().is_some_and(|id| id.as_str() != LECTURE)
    {
        return Route::default().go();
    }
    if CURRENT.unplaced.read_untracked().as_ref().is_some_and(|id| Some(id) != project.as_ref()) {
        CURRENT.unplaced.set(None);
    }
    if screen.needs_project() {
        assistant::turn_conversation(screen.is_study());
    }
    if CURRENT.paused.get_untracked() != project {
        CURRENT.paused.set(None);
    }
    if let Some(id) = project.filter(|_| CURRENT.paused.read_untracked().is_none()) {
        let earlier = (screen == Screen::Earlier).then(|| part.as_str().into());
        shell::spawn(async move {
            if !follow_link(&route, &id).await? {
                return Ok(());
            }
            if id.as_str() == LECTURE && library::project(&id).await?.is_none() {
                closing::close_project();
                shell::spawn_stoppable(analysing::prepare_lecture());
                return Ok(());
            }
            showing::show_project(id, earlier).await?;
            finding::find_folder().await
        });
    }
}

/// Sends a link to a map on to its project. Returns whether the address names a project that
/// can be shown as it stands; if it names none, the student is asked.
async fn follow_link(route: &Route, id: &ProjectId) -> Result<bool, NoticeView> {
    let was_unplaced = CURRENT.unplaced.read_untracked().is_some();
    let is_doubtful =
        is_map(id) || was_unplaced || route.screen.is_study() && id.as_str() != LECTURE;
    if !is_doubtful || current::id().as_ref() == Some(id) {
        return Ok(true);
    }
    library::refresh().await?;
    let library = LIBRARY.get_untracked();
    let is_known = library.ids().contains(id);
    if is_known && !is_map(id) {
        CURRENT.unplaced.set(None);
        return Ok(true);
    }
    match linked(id, &library.projects).filter(|_| !is_known) {
        _ if ROUTE.read_untracked().project != route.project => {}
        Some(project) => Route { project: Some(project.id.clone()), ..route.clone() }.replace(),
        None => {
            closing::close_project();
            CURRENT.unplaced.set(Some(id.clone()));
        }
    }
    Ok(false)
}

/// The student says that the map in the address is that of `project`.
pub async fn place(project: Project) -> Result<(), NoticeView> {
    let route = ROUTE.get_untracked();
    let Some(id) = route.project.clone() else { return Ok(()) };
    study::close_of(&project.id);
    strays::hand_over(&Stray { id, name: None }, &project).await?;
    library::refresh().await?;
    Route { project: Some(project.id), ..route }.replace();
    Ok(())
}
