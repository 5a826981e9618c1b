//! Where the student's work is, and the ways to take it along.

use leptos::prelude::*;

use super::{
    parts::destroying,
    pickers::{Wanted, picker},
};
use crate::{
    browser, folder_copy,
    picking::{self, Picked},
    starting::Start,
    state::app,
    storage::Shelf,
    words::t,
};

pub fn whereabouts() -> impl IntoView {
    let shelf = app().shelf;
    move || {
        t(match shelf.get() {
            Shelf::Unasked => "page-shelf-unasked",
            Shelf::Lasting => "page-shelf-lasting",
            Shelf::Session => "page-shelf-session",
            Shelf::Memory => "page-shelf-memory",
        })
    }
}

/// In the bar, wherever closing the tab would lose the work.
pub fn leaving() -> impl IntoView {
    let app = app();
    let has_work = move || !app.library.read().ids().is_empty();
    let is_needed = move || {
        matches!(app.shelf.get(), Shelf::Session | Shelf::Memory)
            && (has_work() || !app.study.kept.read().is_empty())
    };
    let leave = move |_| match untrack(has_work) {
        true => app.spawn(app.save_and_leave()),
        false => app.leave(crate::computer::Farewell::Gone),
    };
    view! { <button type="button" class="leave" hidden=move || !is_needed() on:click=leave>{move || t(if has_work() { "page-leave" } else { "page-map-leave" })}</button> }
}

pub fn saving() -> impl IntoView {
    let app = app();
    let save = move |_| app.spawn(async move { app.save_workspace().await.map(drop) });
    view! { <button type="button" hidden=move || app.library.read().ids().is_empty() on:click=save>{t("page-workspace-save")}</button> }
}

pub fn opening(class: &'static str) -> AnyView {
    let app = app();
    picker("page-workspace-open", class, Wanted::File, move |picked: Picked| {
        if let Some((name, file)) = picked.file() {
            app.start(Start::Workspace(name, file));
        }
    })
}

pub fn forgetting() -> AnyView {
    let app = app();
    destroying("page-forget", "page-forget-for-good", move || app.spawn(app.forget_everything()))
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
    let app = app();
    let Some(project) = app.project.get().filter(|project| !project.is_demo) else {
        return ().into_any();
    };
    if app.copied.read().as_ref() == Some(&project.id) {
        return view! { <p class="note">{t("page-folder-saving")}</p> }.into_any();
    }
    match app.project_folder() {
        Some(opened) if folder_copy::is_possible(&opened) => {
            let save = move |_| {
                let (opened, id) = (opened.clone(), project.id.clone());
                app.spawn(async move { folder_copy::begin(app, &opened, id).await });
            };
            view! { <button type="button" on:click=save>{t("page-folder-save")}</button> }
                .into_any()
        }
        None if picking::has_handles() && !browser::is_framed_by_another_site() => {
            let open = move |picked| app.spawn_stoppable(app.reopen(picked));
            picker("page-folder-reopen", "quiet", Wanted::Project, open)
        }
        _ => view! { <p class="note">{t("page-folder-impossible")}</p> }.into_any(),
    }
}
