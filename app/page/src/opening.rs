//! From picked files to the student's consent: discovery, saved work, and whose commits are theirs.

use std::sync::Arc;

use learntrace_evidence::Id;
use learntrace_protocol::{
    Authorship, Consent, NoticeView, Offer, ProjectRef, Request, SessionRef,
};
use learntrace_words::Language;
use leptos::prelude::*;

use crate::{
    browser, engine,
    picking::{Files, Picked},
    route::{Route, Screen},
    state::{App, Opened, SessionChoice},
    words::notice,
};

/// What a file of the project is read as.
#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Document,
    Log,
    Session,
}

impl App {
    /// Lists a folder or zip, and forgets the choices that were made for any other.
    pub async fn open(self, picked: Picked, is_demo: bool) -> Result<(), NoticeView> {
        let project = attach_project(picked)?;
        self.sessions.set(Vec::new());
        self.discover(project, is_demo).await
    }

    pub async fn open_demo(self, language: Language) -> Result<(), NoticeView> {
        let name = if language == Language::Zh { "demo-zh" } else { "demo-en" };
        let zip = browser::asset(name).await.map_err(|_| notice("page-engine-unloaded"))?;
        self.open(Picked::Files(vec![("demo.zip".to_owned(), zip)]), true).await
    }

    /// Merges the work that was saved into the open folder, which a new analysis then continues.
    pub async fn resume_saved_work(self) -> Result<Id, NoticeView> {
        let opened = self.opened.get_untracked().ok_or_else(|| notice("page-project-absent"))?;
        let saved = self.take_in(Request::ReadSavedWork(opened.project.clone())).await?;
        let library = self.library.get_untracked();
        let latest = library.projects.into_iter().find(|project| saved.contains(&project.id));
        let project = latest.ok_or_else(|| notice("page-workspace-empty"))?;
        self.consent.update(|it| (it.authors, it.bounds) = (project.authors, project.bounds));
        self.know_as(project.id.clone());
        Ok(project.id)
    }

    /// The open folder, if it is that of the project on screen.
    pub fn project_folder(self) -> Option<Arc<Opened>> {
        self.opened.get().filter(|opened| {
            self.project.read().as_ref().is_some_and(|project| {
                project.name == opened.offer.name || opened.known_as.as_ref() == Some(&project.id)
            })
        })
    }

    /// Opens the folder of the project on screen, and refuses any other.
    pub async fn reopen(self, picked: Picked) -> Result<(), NoticeView> {
        self.open(picked, false).await?;
        untrack(|| self.project_folder()).map(drop).ok_or_else(|| notice("page-other-project"))
    }

    /// A document or log is then ticked. A session is unused until it is authorised.
    pub fn take_as(self, path: &str, kind: Kind) {
        let mut consent = self.consent.write();
        let Consent { documents, test_logs, .. } = &mut *consent;
        for (ticked, of) in [(documents, Kind::Document), (test_logs, Kind::Log)] {
            ticked.retain(|other| other != path);
            ticked.extend((kind == of).then(|| path.to_owned()));
        }
        let unused = SessionChoice::in_project(path, None);
        let mut sessions = self.sessions.write();
        sessions.retain(|choice| choice.session != unused.session);
        sessions.extend((kind == Kind::Session).then_some(unused));
    }

    pub fn know_as(self, id: Id) {
        if let Some(opened) = self.opened.write().as_mut() {
            Arc::make_mut(opened).known_as = Some(id);
        }
    }

    pub async fn discover(self, project: ProjectRef, is_demo: bool) -> Result<(), NoticeView> {
        let offer: Offer = engine::ask(Request::Discover(project.clone())).await?;
        let mut consent = Consent::suggested(&offer);
        if let Some(known) =
            self.library.read_untracked().projects.iter().find(|known| known.name == offer.name)
        {
            (consent.authors, consent.bounds) = (known.authors.clone(), known.bounds.clone());
        }
        if let Some(brief) =
            self.brief.get_untracked().filter(|brief| brief.scope != Default::default())
        {
            consent.bounds = brief.scope;
        }
        self.consent.set(consent);
        self.crashed_in.set_value(None);
        self.sessions.update(|sessions| {
            sessions.retain(|choice| matches!(choice.session, SessionRef::Attached(_)));
            sessions.extend(
                offer
                    .sessions
                    .iter()
                    .map(|file| SessionChoice::in_project(&file.path, Some(file.size))),
            );
        });
        self.opened.set(Some(Arc::new(Opened { project, offer, is_demo, known_as: None })));
        Ok(())
    }

    /// Reads who committed, if Git was ticked, so that the student can say which work is theirs.
    pub async fn ask_ownership(self) -> Result<(), NoticeView> {
        let Some(opened) = self.opened.get_untracked() else { return Ok(()) };
        let Consent { git, other_branches, .. } = self.consent.get_untracked();
        let authorship: Authorship = match git {
            true => {
                engine::ask(Request::Authorship { project: opened.project.clone(), other_branches })
                    .await?
            }
            false => Authorship { wants_files: true, ..Authorship::default() },
        };
        self.consent.update(|consent| {
            let is_known =
                |key: &String| authorship.authors.iter().any(|author| author.key.as_str() == key);
            let chosen =
                consent.authors.take().unwrap_or_default().into_iter().filter(is_known).collect();
            consent.authors = (authorship.authors.iter().filter(|author| !author.is_bot).count()
                > 1)
            .then_some(chosen);
            consent.own_files =
                if authorship.wants_files { opened.offer.source_files.clone() } else { Vec::new() };
        });
        self.authorship.set(Arc::new(authorship));
        Route::to(Screen::Ownership).go();
        Ok(())
    }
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
        zone: browser::zone(),
    })
}
