//! Which projects have changed since they last went into a workspace file.

use std::{cell::RefCell, collections::BTreeMap};

use learntrace_base::ProjectId;
use learntrace_workspace::{Key, Texts};

#[derive(Default)]
struct Revisions {
    current: u64,
    saved: u64,
}

thread_local! {
    static PROJECTS: RefCell<BTreeMap<ProjectId, Revisions>> = const { RefCell::new(BTreeMap::new()) };
    /// A teacher's notes as they last went into a file.
    static SAVED_NOTES: RefCell<Texts> = const { RefCell::new(Texts::new()) };
}

pub fn mark_notes_saved(notes: Texts) {
    SAVED_NOTES.set(notes);
}

pub(super) fn notes_differ(notes: &Texts) -> bool {
    SAVED_NOTES.with_borrow(|saved| !notes.is_empty() && saved != notes)
}

pub fn revision(project: &ProjectId) -> u64 {
    PROJECTS.with_borrow(|projects| projects.get(project).map_or(0, |revisions| revisions.current))
}

pub fn mark_saved(project: &ProjectId, revision: u64) {
    PROJECTS.with_borrow_mut(|projects| projects.get_mut(project).map(|it| it.saved = revision));
}

pub(super) fn note(key: &str) {
    if let Some(Key { project, .. }) = Key::parse(key) {
        PROJECTS.with_borrow_mut(|projects| projects.entry(project).or_default().current += 1);
    }
}

pub(super) fn unsaved() -> Vec<ProjectId> {
    PROJECTS.with_borrow(|projects| {
        projects.iter().filter(|(_, it)| it.current != it.saved).map(|(id, _)| id.clone()).collect()
    })
}

pub(super) fn clear() {
    PROJECTS.take();
    SAVED_NOTES.take();
}
