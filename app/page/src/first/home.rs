//! The first screen.

use leptos::prelude::*;

use crate::{
    folder::OPENING,
    later, library,
    picking::Picked,
    projects::starting::Start,
    route::{ROUTE, Route, Screen},
    shell,
    storage::{SHELF, Shelf},
    views::{
        parts::own_tab,
        pickers::{Wanted, picker},
    },
    words::t,
};

pub fn home() -> AnyView {
    shell::spawn(library::refresh());
    OPENING.bound_for.set(Route::default());
    let open = move |picked| later::start(Start::Project(picked));
    let import = move |picked| {
        if let Picked::Files(files) = picked {
            later::start(Start::Import(files));
        }
    };
    let resume = |picked: Picked| {
        if let Some((name, file)) = picked.file() {
            later::start(Start::Workspace(name, file));
        }
    };
    let wants_folder = move || ROUTE.read().screen == Screen::Scope;
    view! {
        <div class="home first">
            <div class="welcome">
                <h1>{t("page-headline")}</h1>
                <p class="lead">{t("page-lead")}</p>
                {crate::views::brief::summary(OPENING.brief.into())}
                <p class="callout" hidden=move || !wants_folder()>{t("page-folder-again")}</p>
                <div class="actions entrances">
                    {picker("page-open-folder", "primary", Wanted::Project, open)}
                    <a class="button" href=Route::to(Screen::Check).href()>{t("page-teachers")}</a>
                </div>
                <div class="actions others">
                    <button type="button" class="quiet" on:click=move |_| later::start(Start::Demo)>{t("page-try-demo")}</button>
                    {picker("page-open-zip", "quiet", Wanted::Zip, open)}
                    {picker("page-workspace-open", "quiet", Wanted::File, resume)}
                </div>
                <p class="note">{t("page-drop-hint")}</p>
                <div class="callout offer" hidden=move || SHELF.get() != Shelf::Memory><p>{t("page-no-storage")}</p>{own_tab()}</div>
            </div>
            {super::showcase::showcase()}
            {crate::views::projects::projects()}
            <footer class="actions">
                <p class="note grow">{t("page-promise")}</p>
                {picker("page-import", "quiet", Wanted::Files, import)}
            </footer>
        </div>
    }
    .into_any()
}
