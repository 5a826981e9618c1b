//! The open folder, which all three areas share, and what the student allows to be read of it.

pub mod finding;
pub mod opening;
pub mod recognising;
pub mod sessions;

use std::sync::Arc;

use learntrace_base::{Encoding, ProjectId};
use learntrace_journal::Brief;
use learntrace_protocol::{
    Authorship, Consent, IgnoreEdit, NoticeView, Offer, Phase, ProjectRef, Undecoded,
};
use learntrace_workspace::{Local, Project, Ticks};
use leptos::prelude::*;
use serde::{Deserialize, Serialize};

use self::sessions::SessionChoice;
use crate::{current::CURRENT, engine, library, query::Query, route::Route, state::State};

pub static FOLDER: State<Folder> = State::new();
pub static OPENING: State<Opening> = State::new();

#[derive(Default)]
pub struct Folder {
    pub opened: RwSignal<Option<Arc<Opened>>>,
    pub search: RwSignal<Search>,
    pub reading: RwSignal<Reading>,
}

/// What is chosen on the screen that opens a project.
#[derive(Default)]
pub struct Opening {
    /// Where the analysis is to lead. It names no project.
    pub bound_for: RwSignal<Route>,
    pub consent: RwSignal<Consent>,
    pub sessions: RwSignal<Vec<SessionChoice>>,
    pub authorship: RwSignal<Arc<Authorship>>,
    /// A course brief that the next analysis will follow.
    pub brief: RwSignal<Option<Brief>>,
    /// The projects that the folder may be. The answer is one of them, or `None` for a new one.
    pub doubt: Query<Vec<Project>, Option<ProjectId>>,
    /// The step of the last analysis that crashed the engine.
    pub crashed_in: StoredValue<Option<Phase>>,
}

/// A folder or zip whose files are at hand. A reload loses it, and keeps the analysis.
#[derive(Clone, PartialEq)]
pub struct Opened {
    pub project: ProjectRef,
    pub offer: Offer,
    pub is_demo: bool,
    /// The project that it is known to be, whatever the folder is called now.
    pub known_as: Option<ProjectId>,
    /// Whether the student has said which project it is, or that it is none of them.
    pub is_told: bool,
    /// The project whose last choices are on show. Until `known_as` is set, that is a guess.
    pub recalled: Option<Project>,
    /// The consent under which it was looked into for whose work it is. Until then only names were read.
    pub inspected: Option<Consent>,
    pub undecoded: Option<Undecoded>,
    /// Whether the student chose to leave those files out.
    pub skips_undecoded: bool,
    /// What its analysis masked, with what stands in its place. `None` until it has been analysed.
    pub masked: Option<Vec<(String, String)>>,
}

impl Opened {
    /// Only a folder's handle shows later changes. Picked files and zips stay as they were.
    pub fn is_live(&self) -> bool {
        engine::folder(self.project.attachment).is_some()
    }

    /// What the student chose last time.
    pub fn ticks(&self) -> Option<&Ticks> {
        self.recalled.as_ref()?.choices.ticks.as_ref()
    }
}

/// How far the look for the folder that the browser remembers has come.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Search {
    #[default]
    Due,
    UnderWay,
    /// The browser wants the student's leave to read it again.
    NeedsLeave,
    /// Its prompt is open.
    AsksLeave,
    Over,
}

/// How this browser reads a project's folder: the parts of a [`ProjectRef`] that last.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Reading {
    pub ignore: Option<IgnoreEdit>,
    repository: String,
    encoding: Option<Encoding>,
}

impl Reading {
    pub async fn of(project: &ProjectId) -> Result<Self, NoticeView> {
        let text = library::text(Local::Entry.key(project)).await?;
        Ok(text.and_then(|it| serde_json::from_str(&it).ok()).unwrap_or_default())
    }
}

/// The open folder, if it is that of the project on screen. Its name alone never says so.
pub fn of_project() -> Option<Arc<Opened>> {
    let id = CURRENT.project.read().as_ref()?.id.clone();
    FOLDER.opened.get().filter(|opened| opened.known_as == Some(id))
}

/// How requests name that folder.
pub fn reference() -> Option<ProjectRef> {
    of_project().map(|opened| opened.project.clone())
}

pub fn is_open() -> bool {
    of_project().is_some()
}

pub fn change(change: impl FnOnce(&mut Opened)) {
    _ = FOLDER.opened.write().as_mut().map(|opened| change(Arc::make_mut(opened)));
}

pub fn forget() {
    FOLDER.opened.set(None);
    FOLDER.reading.set(Reading::default());
    OPENING.consent.set(Consent::default());
    OPENING.sessions.set(Vec::new());
    OPENING.authorship.set(Arc::default());
    OPENING.doubt.cancel();
}
