//! From picked files to the student's consent: discovery, saved work, and whose commits are theirs.

use std::sync::Arc;

use learntrace_protocol::{Authorship, Consent, Inspection, NoticeView, ProjectRef, Request};
use learntrace_words::Language;
use learntrace_workspace::Project;
use leptos::prelude::*;

use super::{FOLDER, OPENING, Opened, Search, recognising, sessions::SessionChoice};
use crate::{
    browser, engine, folder,
    library::{self, LIBRARY},
    picking::{Files, Picked},
    route::{Route, Screen},
    words::notice,
};

/// What a file of the project is read as.
#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Document,
    Log,
    Session,
}

/// Lists a folder or zip, and forgets the choices that were made for any other.
pub async fn open(picked: Picked, is_demo: bool) -> Result<(), NoticeView> {
    let project = attach_project(picked)?;
    OPENING.sessions.set(Vec::new());
    discover(project, is_demo).await
}

/// A document or log is then ticked. A session is unused until it is authorised.
pub fn take_as(path: &str, kind: Kind) {
    let mut consent = OPENING.consent.write();
    let Consent { documents, test_logs, .. } = &mut *consent;
    for (ticked, of) in [(documents, Kind::Document), (test_logs, Kind::Log)] {
        ticked.retain(|other| other != path);
        ticked.extend((kind == of).then(|| path.to_owned()));
    }
    let unused = SessionChoice::in_project(path, None);
    let mut sessions = OPENING.sessions.write();
    sessions.retain(|choice| choice.session != unused.session);
    sessions.extend((kind == Kind::Session).then_some(unused));
}

/// Lists the folder, ticked as last time if it looks like a project that is already here.
pub async fn discover(project: ProjectRef, is_demo: bool) -> Result<(), NoticeView> {
    let opened = discovered(project, is_demo).await?;
    library::refresh().await?;
    let guess = Project::likeliest(&LIBRARY.read_untracked().projects, &opened.offer).cloned();
    show_folder(opened, guess).await
}

/// Makes it the open folder, with no choice that was made for any other.
pub async fn take_folder(opened: Opened, like: Option<Project>) -> Result<(), NoticeView> {
    OPENING.sessions.set(Vec::new());
    show_folder(opened, like).await
}

async fn show_folder(opened: Opened, like: Option<Project>) -> Result<(), NoticeView> {
    OPENING.crashed_in.set_value(None);
    FOLDER.search.set(if opened.known_as.is_some() { Search::Over } else { Search::Due });
    FOLDER.opened.set(Some(Arc::new(opened)));
    recognising::recall(like).await
}

/// Reads who committed, if Git was ticked, so that the student can say which work is theirs.
pub async fn ask_ownership() -> Result<(), NoticeView> {
    let Some(opened) = FOLDER.opened.get_untracked() else { return Ok(()) };
    let consent = OPENING.consent.get_untracked();
    let found: Inspection = engine::ask(Request::Inspect(opened.project.clone(), consent)).await?;
    if recognising::recognise(&found).await? {
        return Ok(());
    }
    folder::change(|opened| opened.undecoded = found.undecoded);
    let Some(opened) = FOLDER.opened.get_untracked() else { return Ok(()) };
    let Consent { git, other_branches, .. } = OPENING.consent.get_untracked();
    let authorship: Authorship = match git {
        true => engine::ask(Request::Authorship(opened.project.clone(), other_branches)).await?,
        false => Authorship::default(),
    };
    OPENING.consent.update(|consent| {
        consent.authors = authorship.ticked(consent.authors.as_deref().unwrap_or_default());
        if let Some(starter) = found.starter.filter(|_| opened.ticks().is_none()) {
            consent.authors = None;
            consent.bounds.starter_commit.get_or_insert(starter);
        }
        consent.from_files = !git || authorship.is_short && consent.bounds.starter_commit.is_none();
    });
    OPENING.authorship.set(Arc::new(authorship));
    let consent = OPENING.consent.get_untracked();
    folder::change(|opened| opened.inspected = Some(consent));
    Ok(())
}

/// Whether what is known of whose work it is comes from the history that is ticked now.
pub fn is_inspected() -> bool {
    let history = |it: &Consent| (it.git, it.other_branches);
    let inspected = FOLDER.opened.read().as_ref().and_then(|it| it.inspected.as_ref().map(history));
    inspected == Some(history(&OPENING.consent.read()))
}

pub async fn demo(language: Language) -> Result<Picked, NoticeView> {
    let name = if language == Language::Zh { "demo-zh" } else { "demo-en" };
    let zip = browser::asset(name).await.map_err(|_| notice("page-engine-unloaded"))?;
    Ok(Picked::Files(vec![("demo.zip".to_owned(), zip)]))
}

/// Lists its files, and reads none.
pub async fn discovered(project: ProjectRef, is_demo: bool) -> Result<Opened, NoticeView> {
    Ok(Opened {
        offer: engine::ask(Request::Discover(project.clone())).await?,
        project,
        is_demo,
        known_as: None,
        is_told: false,
        recalled: None,
        inspected: None,
        undecoded: None,
        skips_undecoded: false,
        masked: None,
    })
}

pub fn attach_project(picked: Picked) -> Result<ProjectRef, NoticeView> {
    let (name, is_zip, files) = match picked {
        Picked::Folder { name, files } => (name, false, files),
        Picked::Files(files) => match &files[..] {
            [(name, _)] => (name.clone(), true, Files::Listed(files)),
            [] => return Err(notice("page-folder-empty")),
            _ => return Err(notice("page-not-a-project")),
        },
    };
    let attachment = engine::attach(files);
    Ok(ProjectRef {
        attachment,
        name,
        is_zip,
        repository: String::new(),
        encoding: None,
        ignore: None,
        zone: browser::zone(),
    })
}

/// Asks for the student's consent, after which they go on to `place` in that project.
pub async fn offer(picked: Picked, is_demo: bool, place: Route) -> Result<(), NoticeView> {
    open(picked, is_demo).await?;
    OPENING.bound_for.set(place);
    Route::to(Screen::Scope).go();
    Ok(())
}
