//! The ways into the work: what a student can pick on the first screen, or drop on any.

use learntrace_protocol::NoticeView;
use leptos::prelude::*;
use web_sys::Blob;

use crate::{
    picking::Picked,
    route::{Route, Screen},
    state::App,
};

pub enum Start {
    Record(Picked),
    Defence(Picked),
    Map(Picked),
    Demo,
    Workspace(String, Blob),
    /// Files of the Python LearnTrace.
    Import(Vec<(String, Blob)>),
    Brief(String, Blob),
    /// What it is depends on the screen.
    Dropped(Picked),
}

impl App {
    pub fn start(self, start: Start) {
        match start {
            Start::Workspace(..) | Start::Import(_) => self.spawn_storing(self.started(start)),
            _ => self.spawn_stoppable(self.started(start)),
        }
    }

    pub async fn started(self, start: Start) -> Result<(), NoticeView> {
        (self.later().await?.start)(self, start).await
    }

    /// Only for [`crate::later`]. Others go by [`Self::start`].
    pub async fn set_out(self, start: Start) -> Result<(), NoticeView> {
        match start {
            Start::Record(picked) => self.offer(picked, false).await,
            Start::Defence(picked) => self.offer(picked, true).await,
            Start::Map(picked) => self.open_for_map(picked).await,
            Start::Demo => {
                self.open_demo(self.language.get_untracked()).await?;
                Route::to(Screen::Scope).go();
                Ok(())
            }
            Start::Workspace(name, file) => self.open_workspace(name, file).await,
            Start::Import(files) => self.import(files).await,
            Start::Brief(name, file) => self.load_brief(name, file).await,
            Start::Dropped(picked) => self.take_drop(picked).await,
        }
    }

    pub async fn offer(self, picked: Picked, is_for_defence: bool) -> Result<(), NoticeView> {
        self.open(picked, false).await?;
        self.defence.is_wanted.set(is_for_defence);
        Route::to(Screen::Scope).go();
        Ok(())
    }
}
