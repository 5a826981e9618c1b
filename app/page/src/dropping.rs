//! Files dropped on the page.

use learntrace_protocol::NoticeView;
use leptos::{ev, prelude::*};

use crate::{
    picking::{self, Picked},
    route::Screen,
    starting::Start,
    state::App,
    words::notice,
};

enum Awaited {
    ProjectOrWorkspace,
    Sessions,
    /// That of the project on screen.
    SameFolder,
    FolderToMap,
}

impl App {
    pub fn accept_drops(self) {
        window_event_listener(ev::dragover, |event| event.prevent_default());
        window_event_listener(ev::drop, move |event| {
            let Some(transfer) = files_of(&event) else { return };
            event.prevent_default();
            let is_free = !self.is_busy.get_untracked()
                && self.asking.read_untracked().is_none()
                && self.farewell.read_untracked().is_none();
            if is_free && self.awaited().is_some() {
                let picked = picking::dropped(&transfer);
                self.spawn_stoppable(async move {
                    let picked = picked.await.map_err(|_| notice("page-drop-unread"))?;
                    self.started(Start::Dropped(picked)).await
                });
            }
        });
    }

    pub async fn take_drop(self, picked: Picked) -> Result<(), NoticeView> {
        match self.awaited() {
            None => Ok(()),
            Some(Awaited::Sessions) => self.add_sessions(picked).await,
            Some(Awaited::FolderToMap) => self.open_for_map(picked).await,
            Some(Awaited::SameFolder) => self.reopen(picked).await,
            Some(Awaited::ProjectOrWorkspace) => {
                let Some((name, file)) = picked.workspace_file() else {
                    return self.offer(picked, false).await;
                };
                if self.load_brief(name.clone(), file.clone()).await.is_ok() {
                    return Ok(());
                }
                // The question about the computer cannot be put while this work is under way.
                set_timeout(move || self.start(Start::Workspace(name, file)), Default::default());
                Ok(())
            }
        }
    }

    fn awaited(self) -> Option<Awaited> {
        let has_folder = self.opened.read_untracked().is_some();
        match self.route.get_untracked().screen {
            Screen::Scope if has_folder => Some(Awaited::Sessions),
            Screen::Ownership if has_folder => None,
            Screen::Home | Screen::Scope | Screen::Ownership => Some(Awaited::ProjectOrWorkspace),
            screen if screen.is_study() => Some(Awaited::FolderToMap),
            screen if screen.needs_project() && untrack(|| self.project_folder()).is_none() => {
                Some(Awaited::SameFolder)
            }
            _ => None,
        }
    }
}

pub fn files_of(drop: &web_sys::DragEvent) -> Option<web_sys::DataTransfer> {
    drop.data_transfer().filter(|it| it.types().includes(&"Files".into(), 0))
}
