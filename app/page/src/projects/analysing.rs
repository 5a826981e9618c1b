//! From the student's consent to a stored analysis, with a way on after a crash.

use learntrace_base::ProjectId;
use learntrace_protocol::{
    Access, Analysed, Consent, IgnoreEdit, Imported, Latest, NoticeView, Phase, Proposal, Request,
};
use leptos::prelude::*;
use web_sys::Blob;

use super::{closing, computer, showing};
use crate::{
    assistant::ASSISTANT,
    browser,
    current::{self, CURRENT},
    engine,
    folder::{
        self, FOLDER, OPENING, finding,
        opening::{self, demo},
        recognising,
    },
    library,
    record::{self, RECORD},
    route::{LECTURE, Route, Screen, TOPICS},
    shell::{self, SHELL},
    words::{LANGUAGE, notice},
};

/// Analyses the demo, session and all, and stays on the screen that the address names.
pub async fn prepare_lecture() -> Result<(), NoticeView> {
    /// Leaves the waiting screen however the work ends, Stop included.
    struct Waiting;
    impl Drop for Waiting {
        fn drop(&mut self) {
            if current::id().is_none() {
                Route::default().go();
            }
        }
    }
    let _waiting = Waiting;
    opening::open(demo(LANGUAGE.get_untracked()).await?, true).await?;
    recognising::recall(None).await?;
    folder::change(|opened| opened.known_as = Some(LECTURE.into()));
    OPENING.consent.write().bounds = Default::default();
    OPENING.sessions.write().iter_mut().for_each(|choice| choice.access = Some(Access::FullRead));
    read_project().await.map(drop)
}

/// An archive of the Python LearnTrace, with any of its confirmation files.
pub async fn import(files: Vec<(String, Blob)>) -> Result<(), NoticeView> {
    let files = files.into_iter().map(|(path, file)| engine::attach_file(path, file)).collect();
    let imported: Imported =
        engine::ask(Request::Import(files, browser::zone(), browser::now())).await?;
    let id = imported.analysed.project_id.clone();
    let mut texts = library::adding(&id, imported.analysed, Default::default(), false).await?;
    texts.extend(library::appending(&id, imported.journal));
    showing::enter(&id, texts).await.map(|()| Route::of(id).go())
}

pub fn analyse() {
    let work = async move {
        let project = Some(read_project().await?);
        let mut place = std::mem::take(&mut *OPENING.bound_for.write()).beyond_project();
        if place.screen == Screen::Questions && place.part.is_empty() && has_fresh_topics() {
            TOPICS.clone_into(&mut place.part);
        }
        Route { project, ..place }.go();
        Ok(())
    };
    match FOLDER.opened.get_untracked().and_then(|opened| opened.known_as.clone()) {
        Some(id) if id.as_str() == LECTURE => shell::spawn_stoppable(work),
        _ => computer::spawn_storing(work),
    }
}

/// Reads the folder again with this edit of its ignore file, so that every area obeys it.
pub async fn ignore(edit: Option<IgnoreEdit>) -> Result<(), NoticeView> {
    folder::change(|opened| opened.project.ignore = edit);
    finding::remember_folder().await;
    read_project().await.map(drop)
}

/// Whether there are topics, and the student has not begun on any question.
fn has_fresh_topics() -> bool {
    RECORD.workbook.read_untracked().as_ref().is_some_and(|workbook| {
        let asked = &workbook.questionnaire;
        let mut questions = asked.questions.iter();
        !asked.topics.is_empty() && questions.all(|it| it.decision.is_none() && it.words.is_empty())
    })
}

/// Reads the folder again as last time, and stays on the screen that is showing.
pub fn analyse_again() {
    shell::spawn_stoppable(async move { read_project().await.map(drop) });
}

async fn read_project() -> Result<ProjectId, NoticeView> {
    let opened = FOLDER.opened.get_untracked().ok_or_else(|| notice("page-project-absent"))?;
    let mut consent = OPENING.consent.get_untracked();
    let known = recognising::continued(consent.authors.as_deref()).await?;
    let after = match &known {
        Some(id) => library::after(id).await?,
        None => Latest::default(),
    };
    consent.sessions = OPENING
        .sessions
        .get_untracked()
        .into_iter()
        .filter_map(|choice| Some((choice.session, choice.access?)))
        .collect();
    let mut analysed: Analysed = loop {
        let (project, after) = (opened.project.clone(), after.clone());
        let request = Request::Analyse(project, consent.clone(), after);
        match engine::ask(request).await {
            Err(notice) if notice.code == engine::CRASHED && avoid_crash(&mut consent) => {}
            reply => break reply?,
        }
    };
    let id = known.unwrap_or_else(|| recognising::unused_id(&analysed.project_id));
    let recalled = FOLDER.opened.get_untracked().and_then(|opened| opened.recalled.clone());
    let mut choices = recalled.map(|project| project.choices).unwrap_or_default();
    let ticks = choices.note(&opened.offer, &consent, &analysed);
    (ticks.encoding, ticks.skips_undecoded) = (opened.project.encoding, opened.skips_undecoded);
    if opened.inspected.is_some() {
        let people = OPENING.authorship.get_untracked().authors.clone().into_iter();
        ticks.people = people.filter(|it| !it.is_bot).map(|it| it.key.to_string()).collect();
    }
    OPENING.consent.write().bounds = choices.bounds.clone();

    closing::close_project();
    let masked = Some(std::mem::take(&mut analysed.masked));
    let texts = library::adding(&id, analysed, choices, opened.is_demo).await?;
    folder::change(|opened| (opened.known_as, opened.masked) = (Some(id.clone()), masked));
    showing::enter(&id, texts).await?;
    let recalled = library::project(&id).await?;
    folder::change(|opened| (opened.recalled, opened.inspected) = (recalled, None));
    Ok(id)
}

/// Leaves out the file that was being read, or a step that has now failed twice. Returns
/// whether there was such a thing.
fn avoid_crash(consent: &mut Consent) -> bool {
    let Some(activity) = SHELL.activity.get_untracked() else { return false };
    if let Some(file) = activity.file.filter(|file| !consent.crashed.contains(file)) {
        consent.crashed.push(file);
        return true;
    }
    let phase = activity.phase;
    let is_avoidable = OPENING.crashed_in.write_value().replace(phase) == Some(phase)
        && matches!(phase, Phase::Uncommitted | Phase::Questions)
        && !consent.crashed_phases.contains(&phase);
    if is_avoidable {
        consent.crashed_phases.push(phase);
        OPENING.consent.write().crashed_phases.push(phase);
    }
    is_avoidable
}

/// Puts a proposed candidate into a new snapshot, and opens its question.
pub async fn adopt(proposal: Proposal) -> Result<(), NoticeView> {
    let Some(project) = CURRENT.project.get_untracked() else { return Ok(()) };
    record::flush().await?;
    let (id, snapshot) = engine::ask(Request::Adopt(proposal)).await?;
    let (route, rounds) = (Route::of(project.id.clone()), ASSISTANT.rounds.get_untracked());
    let texts = library::superseding(project.clone(), id, snapshot).await?;
    showing::enter(&project.id, texts).await?;
    ASSISTANT.rounds.set(rounds);
    let count = record::peek(|it| it.questionnaire.questions.len());
    route.at(Screen::Questions, &count.to_string()).go();
    Ok(())
}
