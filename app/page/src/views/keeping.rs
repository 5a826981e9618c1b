//! Where the student's work is, and the ways to take it along.

use leptos::prelude::*;

use super::{
    parts::destroying,
    pickers::{Wanted, picker},
};
use crate::{
    browser,
    current::CURRENT,
    folder::{self, FOLDER, Search, finding},
    library::LIBRARY,
    picking,
    projects::{
        computer::{self, COMPUTER},
        folder_copy::{self, COPIED},
        workspace,
    },
    shell,
    storage::{SHELF, Shelf},
    words::t,
};

pub fn whereabouts() -> impl IntoView {
    move || {
        t(match SHELF.get() {
            Shelf::Unasked => "page-shelf-unasked",
            Shelf::Lasting if COMPUTER.is_promised.get() => "page-shelf-lasting",
            Shelf::Lasting => "page-shelf-unpromised",
            Shelf::Session => "page-shelf-session",
            Shelf::Memory => "page-shelf-memory",
        })
    }
}

/// In the bar, wherever closing the tab would lose the work.
pub fn leaving() -> impl IntoView {
    let is_needed = move || {
        matches!(SHELF.get(), Shelf::Session | Shelf::Memory)
            && (!LIBRARY.read().ids().is_empty() || crate::teaching::notes::count() > 0)
    };
    view! { <button type="button" class="leave" hidden=move || !is_needed() on:click=move |_| shell::spawn(computer::save_and_leave())>{t("page-leave")}</button> }
}

/// Inside a project it saves that one, since the others may be somebody else's.
pub fn saving() -> impl IntoView {
    let has_others = move || (1..LIBRARY.read().ids().len()).contains(&workspace::at_hand().len());
    view! {
        <button type="button" hidden=move || LIBRARY.read().ids().is_empty() on:click=move |_| shell::spawn(workspace::save(workspace::at_hand()))>{t("page-workspace-save")}</button>
        <button type="button" class="quiet" hidden=move || !has_others() on:click=move |_| shell::spawn(workspace::save(Vec::new()))>{t("page-workspace-save-all")}</button>
    }
}

pub fn forgetting() -> AnyView {
    destroying("page-forget", "page-forget-for-good", move || {
        shell::spawn(computer::forget_everything())
    })
}

/// For the project on screen.
pub fn carrying() -> impl IntoView {
    view! {
        <p class="note">{whereabouts()}" "{t("page-workspace-lead")}</p>
        <div class="actions">{saving()}</div>
        <div role="status">{into_folder}</div>
    }
}

fn into_folder() -> AnyView {
    let Some(project) = CURRENT.project.get().filter(|project| !project.is_demo) else {
        return ().into_any();
    };
    if COPIED.read().as_ref() == Some(&project.id) {
        return view! { <p class="note">{t("page-folder-saving")}</p> }.into_any();
    }
    match folder::of_project() {
        Some(opened) if folder_copy::is_possible(&opened) => {
            let save = move |_| {
                let (opened, id) = (opened.clone(), project.id.clone());
                shell::spawn(async move { folder_copy::begin(&opened, id).await });
            };
            view! { <button type="button" on:click=save>{t("page-folder-save")}</button> }
                .into_any()
        }
        None if FOLDER.search.get() == Search::NeedsLeave => {
            view! { <button type="button" class="quiet" on:click=move |_| shell::spawn(finding::allow_folder())>{t("page-folder-reopen")}</button> }.into_any()
        }
        None if picking::has_handles() && !browser::is_framed_by_another_site() => {
            let open = move |picked| shell::spawn_stoppable(finding::reopen(picked));
            picker("page-folder-reopen", "quiet", Wanted::Project, open)
        }
        _ => view! { <p class="note">{t("page-folder-impossible")}</p> }.into_any(),
    }
}
