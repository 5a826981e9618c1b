//! The part of the page that the first screen does without.
//!
//! The build moves all that is reached only through [`Later`] into a module of its own, which loads
//! while the first screen is in use. A direct call from the first screen pulls its callee back in.

use futures::{FutureExt, future::LocalBoxFuture};
use learntrace_protocol::NoticeView;
use leptos::prelude::*;
use wasm_split_helpers::{SplitLoaderError, wasm_split};

use crate::{
    starting::Start,
    state::{App, app},
    views::{self, Part},
    words::notice,
};

#[derive(Clone, Copy)]
pub struct Later {
    pub draw: fn(Part) -> AnyView,
    pub start: fn(App, Start) -> LocalBoxFuture<'static, Result<(), NoticeView>>,
    pub follow_route: fn(App),
    /// Called once.
    begin: fn(App),
}

#[wasm_split(later, fallible)]
fn load() -> Result<Later, SplitLoaderError> {
    Ok(Later {
        draw: views::part,
        start: |app, start| app.set_out(start).boxed_local(),
        follow_route: App::show_route,
        begin: |app| {
            app.watch_for_changes();
            app.remember_places();
        },
    })
}

impl App {
    /// Tries again after a failure.
    pub async fn later(self) -> Result<Later, NoticeView> {
        if let Some(later) = self.later.get_untracked() {
            return Ok(later);
        }
        let later = load().await.map_err(|_| notice("page-engine-unloaded"))?;
        if self.later.read_untracked().is_none() {
            self.later.set(Some(later));
            (later.begin)(self);
            (later.follow_route)(self);
        }
        Ok(later)
    }

    /// Shows the project or map that the address names. Until the module has come, however often this
    /// is called, that is done once, on its arrival.
    pub fn follow_route(self) {
        match self.later.get_untracked() {
            Some(later) => (later.follow_route)(self),
            None => self.spawn(async move { self.later().await.map(drop) }),
        }
    }
}

/// Nothing, until that module has come.
pub fn once_loaded(part: Part) -> impl IntoView {
    let later = app().later;
    move || later.get().map(|later| untrack(|| (later.draw)(part)))
}
