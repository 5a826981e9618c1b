//! Making a map, and keeping it up with its folder.

use learntrace_base::ProjectId;
use learntrace_protocol::{NoticeView, Scan, Study};
use learntrace_workspace::Local;
use leptos::{ev, prelude::*};

use super::STUDY;
use crate::{
    current::{self, CURRENT},
    engine,
    folder::{self, finding},
    model::{Doing, MODEL},
    route::ROUTE,
    shell::{self, SHELL},
    storage, study,
    words::notice,
};

/// Beyond this, the fault is not that of a few files.
const MOST_CRASHES: usize = 5;

/// For as long as Study is on screen. It scans when the student comes in, and whenever the
/// folder has been opened or analysed anew.
pub fn follow_folder() {
    let folder = Memo::new(move |_| {
        let analysed = CURRENT.project.read().as_ref()?.analysed();
        Some((folder::reference()?, analysed))
    });
    let has_just_come = StoredValue::new(true);
    Effect::new(move || {
        let is_ready = STUDY.wanted.get() == current::id().map(|id| (id, false))
            && !SHELL.is_busy.get()
            && !STUDY.is_checking.get();
        let Some(folder) = folder.get().filter(|_| is_ready) else { return };
        let is_new = STUDY.followed.write_value().replace(folder.clone()) != Some(folder);
        let has_just_come = std::mem::take(&mut *has_just_come.write_value());
        if STUDY.loaded.read_untracked().is_none() {
            if is_new || has_just_come {
                // A warning from the analysis that led here must not go unseen.
                let trouble = SHELL.trouble.get_untracked();
                shell::spawn_stoppable(scan());
                SHELL.trouble.set(trouble);
            }
        } else if is_new || has_just_come && is_folder_live() {
            shell::spawn(check_for_changes());
        }
    });
}

/// With the project's consent for Git, and its corrections of whose code is whose.
pub async fn scan() -> Result<(), NoticeView> {
    let (project, opened) = (CURRENT.project.get_untracked().zip(untrack(folder::of_project)))
        .ok_or_else(|| notice("page-project-absent"))?;
    let (id, git) = (project.id.clone(), project.reads_git());
    let corrections = project.choices.consent(&opened.offer).corrections;
    STUDY.followed.set_value(Some((opened.project.clone(), project.analysed())));
    let mut scan = Scan { project: opened.project.clone(), git, corrections, crashed: Vec::new() };
    let scanned = loop {
        let reply = study::ask(Study::Scan(scan.clone())).await;
        match (&reply, SHELL.activity.get_untracked().and_then(|it| it.file)) {
            (Err(notice), Some(file))
                if notice.code == engine::CRASHED && scan.crashed.len() < MOST_CRASHES =>
            {
                scan.crashed.push(file)
            }
            _ => break reply?,
        }
    };
    if study::mapped().as_ref() != Some(&id) {
        return Ok(());
    }
    if current::id().as_ref() == Some(&id) {
        if scan.project.ignore.is_some_and(|edit| edit.was != scanned.ignore) {
            folder::change(|opened| opened.project.ignore = None);
        }
        finding::remember_folder().await;
    }
    let is_changed = scanned.is_changed || STUDY.loaded.read_untracked().is_none();
    if is_changed {
        store_map(&id).await?;
    }
    if study::mapped() == Some(id) {
        STUDY.loaded.set(Some(scanned));
        if is_changed {
            *STUDY.edition.write() += 1;
        }
    }
    Ok(())
}

/// An index that finds no room is held until the tab closes, and made again after that.
pub async fn store_map(project: &ProjectId) -> Result<(), NoticeView> {
    let index = study::ask(Study::Store()).await?;
    if study::mapped().as_ref() == Some(project) {
        engine::remember_map(Some(index.clone()));
        _ = storage::write([(Local::Index.key(project), index)].into()).await;
    }
    Ok(())
}

/// In the background.
pub async fn check_for_changes() -> Result<(), NoticeView> {
    let is_free = !STUDY.is_checking.get_untracked() && !SHELL.is_busy.get_untracked();
    let is_mapped = study::mapped() == current::id() && STUDY.loaded.read_untracked().is_some();
    if !is_free || !is_mapped || untrack(folder::of_project).is_none() {
        return Ok(());
    }
    STUDY.is_checking.set(true);
    let checked = scan().await;
    STUDY.is_checking.set(false);
    checked
}

pub fn watch_for_changes() {
    window_event_listener(ev::focus, move |_| {
        if is_folder_live()
            && ROUTE.read_untracked().screen.is_study()
            && *MODEL.doing.read_untracked() == Doing::Nothing
        {
            shell::spawn(check_for_changes());
        }
    });
}

fn is_folder_live() -> bool {
    untrack(folder::of_project).is_some_and(|it| it.is_live())
}
