//! Having every area let go of a project.

use learntrace_base::ProjectId;
use leptos::prelude::*;

use crate::{
    areas,
    assistant::ASSISTANT,
    current,
    defend::DEFENCE,
    folder::{self, FOLDER, Search},
    library::{LIBRARY, Library},
    model::MODEL,
    record::RECORD,
    shell, study,
};

/// Nothing more is recorded, and a load that is under way is dropped.
pub fn close_project() {
    MODEL.stop();
    ASSISTANT.rounds.set(Vec::new());
    DEFENCE.view.set(None);
    DEFENCE.waived.set(None);
    FOLDER.search.set(Search::Due);
    current::close();
    RECORD.workbook.set(None);
}

/// Of a project that was deleted, neither the map nor the choices come back with its folder.
pub fn let_go_of(id: &ProjectId) {
    study::close_of(id);
    if FOLDER.opened.read_untracked().as_ref().is_some_and(|it| it.known_as.as_ref() == Some(id)) {
        FOLDER.opened.set(None);
    }
}

/// Drops all that the page knows of the student.
pub fn forget_student() {
    close_project();
    shell::forget();
    folder::forget();
    areas::forget_places();
    study::close();
    MODEL.forget();
    LIBRARY.set(Library::default());
    RECORD.brought.clear();
    DEFENCE.is_claim.set(false);
    ASSISTANT.message.set(String::new());
}
