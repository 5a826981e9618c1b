//! Files dropped on the page.

use learntrace_protocol::NoticeView;
use leptos::prelude::*;

use super::{briefs, computer, guests};
use crate::{
    current::CURRENT,
    folder::{self, FOLDER, finding, opening, sessions},
    picking::Picked,
    route::{ROUTE, Route, Screen},
};

pub enum Awaited {
    ProjectOrWorkspace,
    Sessions,
    /// That of the project on screen.
    SameFolder,
    /// That of the link in the address.
    LinkedFolder,
}

pub async fn take_drop(picked: Picked) -> Result<(), NoticeView> {
    match awaited() {
        None => Ok(()),
        Some(Awaited::Sessions) => sessions::add_sessions(picked).await,
        Some(Awaited::LinkedFolder) => opening::offer(picked, false, ROUTE.get_untracked()).await,
        Some(Awaited::SameFolder) => finding::reopen(picked).await,
        Some(Awaited::ProjectOrWorkspace) => {
            let Some((name, file)) = picked.workspace_file() else {
                return opening::offer(picked, false, Route::default()).await;
            };
            if briefs::load_brief(name.clone(), file.clone()).await.is_ok() {
                return Ok(());
            }
            // The question about the computer cannot be put while this work is under way.
            let open = move || computer::spawn_storing(guests::open_workspace(name, file));
            set_timeout(open, Default::default());
            Ok(())
        }
    }
}

pub fn awaited() -> Option<Awaited> {
    let has_folder = FOLDER.opened.read_untracked().is_some();
    match ROUTE.get_untracked().screen {
        Screen::Scope if has_folder => Some(Awaited::Sessions),
        Screen::Home | Screen::Scope => Some(Awaited::ProjectOrWorkspace),
        screen if screen.is_study() && CURRENT.unplaced.read_untracked().is_some() => {
            Some(Awaited::LinkedFolder)
        }
        // Study takes in a folder or zip again, for what has changed in it.
        screen if screen.is_study() => Some(Awaited::SameFolder),
        screen if screen.needs_project() && untrack(folder::of_project).is_none() => {
            Some(Awaited::SameFolder)
        }
        _ => None,
    }
}
