//! The first screen.

use leptos::prelude::*;

use crate::{
    areas::Area,
    folder::OPENING,
    later, library,
    picking::Picked,
    projects::starting::Start,
    route::{LECTURE, ROUTE, Route, Screen},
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
    let open = move |picked| later::start(Start::Project(picked, Area::Record));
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
    let opener = move |label, area| {
        picker(label, "quiet", Wanted::Project, move |picked| {
            later::start(Start::Project(picked, area))
        })
    };
    let demo = Route::of(LECTURE.into());
    let wants_folder = move || ROUTE.read().screen == Screen::Scope;
    let items = |codes: [&'static str; 3]| codes.map(|code| view! { <li>{t(code)}</li> });
    view! {
        <div class="column home first">
            <h1>{t("page-headline")}</h1>
            <p class="lead">{t("page-lead")}</p>
            {crate::views::brief::summary(OPENING.brief.into())}
            <p class="callout" hidden=move || !wants_folder()>{t("page-folder-again")}</p>
            <div class="drop">
                <div class="actions">
                    {picker("page-open-folder", "primary", Wanted::Project, open)}
                    <button type="button" on:click=move |_| later::start(Start::Demo)>{t("page-try-demo")}</button>
                    {picker("page-open-zip", "quiet", Wanted::Zip, open)}
                    {picker("page-workspace-open", "quiet", Wanted::File, resume)}
                </div>
                <p class="note">{t("page-drop-hint")}</p>
            </div>
            <div class="callout offer" hidden=move || SHELF.get() != Shelf::Memory><p>{t("page-no-storage")}</p>{own_tab()}</div>
            {crate::views::projects::projects()}
            <div class="areas">
                {area("page-area-record", "page-record-offer", opener("page-record-open", Area::Record), demo.clone())}
                {area("page-area-defend", "page-defend-offer", opener("page-defend-open", Area::Defend), demo.at(Screen::Defend, ""))}
                {area("page-area-study", "page-study-offer", opener("page-study-open", Area::Study), demo.at(Screen::Overview, ""))}
            </div>
            <section class="never">
                <h2>{t("page-never")}</h2>
                <ul>{items(["page-never-upload", "page-never-judge", "page-never-run"])}</ul>
                <a href=Route::to(Screen::Privacy).href()>{t("page-privacy-link")}</a>
            </section>
            <footer class="actions">
                <span class="note">{t("page-teachers")}</span>
                <a class="button quiet" href=Route::to(Screen::Check).href()>{t("page-check")}</a>
                <a class="button quiet" href=Route::to(Screen::Sheet).href()>{t("page-sheet")}</a>
                <a class="button quiet" href=Route::to(Screen::Brief).href()>{t("page-brief")}</a>
                <span class="grow"></span>
                {picker("page-import", "quiet", Wanted::Files, import)}
            </footer>
        </div>
    }
    .into_any()
}

fn area(name: &'static str, offer: &'static str, opener: AnyView, demo: Route) -> AnyView {
    view! {
        <section>
            <h2 id=name>{t(name)}</h2>
            <p>{t(offer)}</p>
            {opener}
            <a class="button quiet" href=demo.href() aria-describedby=name>{t("page-see-demo")}</a>
        </section>
    }
    .into_any()
}
