//! The part of the page that the first screen does without.
//!
//! The build moves all that is reached only through [`Later`] into a module of its own, which loads
//! while the first screen is in use. A direct call from the first screen pulls its callee back in.

use futures::{FutureExt, future::LocalBoxFuture};
use learntrace_protocol::NoticeView;
use leptos::prelude::*;
use wasm_split_helpers::{SplitLoaderError, wasm_split};

use crate::{
    areas,
    projects::{
        computer, links,
        starting::{self, Start},
    },
    shell,
    state::State,
    study::scanning,
    views::{self, Part},
    words::notice,
};

pub static LATER: State<RwSignal<Option<Later>>> = State::new();

#[derive(Clone, Copy)]
pub struct Later {
    pub draw: fn(Part) -> AnyView,
    start: fn(Start) -> LocalBoxFuture<'static, Result<(), NoticeView>>,
    follow_route: fn(),
    /// Called once.
    begin: fn(),
}

#[wasm_split(later, fallible)]
fn load() -> Result<Later, SplitLoaderError> {
    Ok(Later {
        draw: views::part,
        start: |start| starting::set_out(start).boxed_local(),
        follow_route: links::show_route,
        begin: || {
            crate::words::add_later_screens();
            crate::teaching::notes::recall();
            scanning::watch_for_changes();
            areas::remember_places();
            areas::end_waivers_with_destinations();
        },
    })
}

/// Tries again after a failure.
async fn loaded() -> Result<Later, NoticeView> {
    if let Some(later) = LATER.get_untracked() {
        return Ok(later);
    }
    let later = load().await.map_err(|_| notice("page-engine-unloaded"))?;
    if LATER.read_untracked().is_none() {
        LATER.set(Some(later));
        (later.begin)();
        (later.follow_route)();
    }
    Ok(later)
}

/// Shows the project or map that the address names. Until the module has come, however often this
/// is called, that is done once, on its arrival.
pub fn follow_route() {
    match LATER.get_untracked() {
        Some(later) => (later.follow_route)(),
        None => shell::spawn(async { loaded().await.map(drop) }),
    }
}

/// Nothing, until that module has come.
pub fn once_loaded(part: Part) -> impl IntoView {
    move || LATER.get().map(|later| untrack(|| (later.draw)(part)))
}

pub fn start(start: Start) {
    match start {
        Start::Workspace(..) | Start::Import(_) => computer::spawn_storing(started(start)),
        _ => shell::spawn_stoppable(started(start)),
    }
}

pub async fn started(start: Start) -> Result<(), NoticeView> {
    (loaded().await?.start)(start).await
}
