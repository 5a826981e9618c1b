//! Which project a folder is, so that the student gets their own choices and answers back, and
//! nobody inherits another's.

use learntrace_base::ProjectId;
use learntrace_protocol::{Consent, Inspection, NoticeView, Offer, Request, SessionRef};
use learntrace_workspace::{Choices, Project, Recognition};
use leptos::prelude::*;

use super::{FOLDER, OPENING, Reading, sessions::SessionChoice};
use crate::{
    browser::now,
    engine, folder,
    library::{self, LIBRARY},
};

/// Settles which project the open folder is, now that its history may be read. Returns whether
/// that changed what is ticked, which the student must then see.
pub async fn recognise(found: &Inspection) -> Result<bool, NoticeView> {
    let unsettled = FOLDER.opened.get_untracked().filter(|it| it.known_as.is_none() && !it.is_told);
    let Some(opened) = unsettled else { return Ok(false) };
    library::refresh().await?;
    let projects = LIBRARY.get_untracked().projects;
    let (id, origin) = (&found.project_id, found.origin.as_ref());
    let known = match Recognition::among(projects.clone(), id, origin, &opened.offer) {
        Recognition::New => None,
        Recognition::Known(id) => Some(id),
        Recognition::Doubtful(alike) => ask_about_opened(alike).await?,
    };
    folder::change(|opened| opened.known_as.clone_from(&known));
    match projects.into_iter().find(|project| Some(&project.id) == known.as_ref()) {
        _ if opened.recalled.as_ref().map(|it| &it.id) == known.as_ref() => Ok(false),
        Some(project) => recall_late(project, &opened.offer).await,
        None => {
            forget_recalled();
            Ok(false)
        }
    }
}

/// The project that the analysis continues. A classmate's copy differs only in who is ticked.
pub async fn continued(authors: Option<&[String]>) -> Result<Option<ProjectId>, NoticeView> {
    let Some(opened) = FOLDER.opened.get_untracked() else { return Ok(None) };
    let is_doubtful = |it: &Project| !opened.is_told && !it.choices.has_author(authors);
    let Some(project) = opened.recalled.clone().filter(is_doubtful) else {
        return Ok(opened.known_as.clone());
    };
    let known = ask_about_opened(vec![project]).await?;
    if known.is_none() {
        OPENING.sessions.write().retain(|it| !matches!(it.session, SessionRef::Kept(_)));
        folder::change(|it| (it.known_as, it.recalled, it.project.ignore) = (None, None, None));
    }
    Ok(known)
}

/// An id for a new project whose folder gives `id`.
pub fn unused_id(id: &ProjectId) -> ProjectId {
    match LIBRARY.read_untracked().projects.iter().any(|project| project.id == *id) {
        true => ProjectId::hashed("project", [id.as_str(), &now().millis().to_string()]),
        false => id.clone(),
    }
}

/// Ticks the open folder as `project` last had it, or as suggested.
pub async fn recall(mut project: Option<Project>) -> Result<(), NoticeView> {
    let Some(opened) = FOLDER.opened.get_untracked() else { return Ok(()) };
    let offer = opened.offer.clone();
    if let Some(project) = project.as_mut().filter(|it| it.choices.ticks.is_none())
        && let Some(snapshot) = library::latest(project).await?.snapshot
    {
        let request = Request::InferChoices(snapshot, offer.clone());
        project.choices.ticks = engine::ask::<Choices>(request).await?.ticks;
    }
    let ignore = match &project {
        Some(project) => Reading::of(&project.id).await?.ignore,
        None => None,
    };
    let choices = project.as_ref().map(|it| it.choices.clone()).unwrap_or_default();
    let mut consent = choices.consent(&offer);
    let authorised = std::mem::take(&mut consent.sessions);
    consent.authors = choices.student();
    consent.bounds = brief_bounds().unwrap_or(consent.bounds);
    OPENING.consent.set(consent);
    OPENING.sessions.update(|sessions| {
        sessions.retain(|choice| matches!(choice.session, SessionRef::Attached(_)));
        let offered = offer.sessions.iter();
        sessions.extend(offered.map(|file| SessionChoice::in_project(&file.path, Some(file.size))));
        for (session, access) in authorised {
            match sessions.iter_mut().find(|choice| choice.session == session) {
                Some(choice) => choice.access = Some(access),
                None => sessions.push(SessionChoice::new(session, Some(access))),
            }
        }
    });
    let ticks = choices.ticks.unwrap_or_default();
    folder::change(|opened| {
        opened.project.encoding = opened.project.encoding.or(ticks.encoding);
        (opened.project.ignore, opened.inspected) = (ignore, None);
        (opened.recalled, opened.skips_undecoded) = (project, ticks.skips_undecoded);
    });
    Ok(())
}

/// For a project that was recognised only by its history. What the student has just refused or
/// authorised stays so.
async fn recall_late(project: Project, offer: &Offer) -> Result<bool, NoticeView> {
    let (before, sessions) = (OPENING.consent.get_untracked(), OPENING.sessions.get_untracked());
    recall(Some(project)).await?;
    let suggested = Consent::suggested(offer);
    let mut consent = OPENING.consent.write();
    consent.git &= before.git;
    consent
        .documents
        .retain(|it| before.documents.contains(it) || !suggested.documents.contains(it));
    consent
        .test_logs
        .retain(|it| before.test_logs.contains(it) || !suggested.test_logs.contains(it));
    for choice in OPENING.sessions.write().iter_mut() {
        let chosen = sessions.iter().find(|it| it.session == choice.session);
        choice.access = chosen.and_then(|it| it.access).or(choice.access);
    }
    let read = |it: &Consent| Consent { authors: None, bounds: Default::default(), ..it.clone() };
    Ok(read(&consent) != read(&before) || *OPENING.sessions.read_untracked() != sessions)
}

/// The guess was wrong. The ticks that the student has just seen and passed stay.
fn forget_recalled() {
    OPENING.sessions.write().retain(|choice| !matches!(choice.session, SessionRef::Kept(_)));
    OPENING.consent.update(|consent| {
        (consent.authors, consent.corrections) = Default::default();
        consent.bounds = brief_bounds().unwrap_or_default();
    });
    folder::change(|opened| (opened.recalled, opened.project.ignore) = (None, None));
}

/// The answer holds for as long as the folder is open.
async fn ask_about_opened(alike: Vec<Project>) -> Result<Option<ProjectId>, NoticeView> {
    let known = OPENING.doubt.ask(alike).await?;
    folder::change(|opened| opened.is_told = true);
    Ok(known)
}

fn brief_bounds() -> Option<learntrace_journal::Bounds> {
    OPENING.brief.get_untracked().map(|brief| brief.scope).filter(|it| *it != Default::default())
}
