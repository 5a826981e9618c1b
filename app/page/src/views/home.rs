use leptos::prelude::*;

use super::{
    keeping,
    parts::own_tab,
    pickers::{Wanted, picker},
};
use crate::{
    picking::Picked,
    route::{LECTURE, Route, Screen},
    starting::Start,
    state::app,
    storage::Shelf,
    study::DEMO,
    words::t,
};

pub fn home() -> AnyView {
    let app = app();
    app.spawn(app.list_projects());
    app.defence.is_wanted.set(false);
    let open = move |picked| app.start(Start::Record(picked));
    let import = move |picked| {
        if let Picked::Files(files) = picked {
            app.start(Start::Import(files));
        }
    };
    let opener = move |label, start: fn(Picked) -> Start| {
        picker(label, "quiet", Wanted::Project, move |picked| app.start(start(picked)))
    };
    let demo = Route::of(LECTURE.into());
    let wants_folder = move || matches!(app.route.read().screen, Screen::Scope | Screen::Ownership);
    let items = |codes: [&'static str; 3]| codes.map(|code| view! { <li>{t(code)}</li> });
    view! {
        <div class="column home first">
            <h1>{t("page-headline")}</h1>
            <p class="lead">{t("page-lead")}</p>
            {super::brief::summary(app.brief.into())}
            <p class="callout" hidden=move || !wants_folder()>{t("page-folder-again")}</p>
            <div class="drop">
                <div class="actions">
                    {picker("page-open-folder", "primary", Wanted::Project, open)}
                    <button type="button" on:click=move |_| app.start(Start::Demo)>{t("page-try-demo")}</button>
                    {picker("page-open-zip", "quiet", Wanted::Zip, open)}
                    {keeping::opening("quiet")}
                </div>
                <p class="note">{t("page-drop-hint")}</p>
            </div>
            <div class="callout offer" hidden=move || app.shelf.get() != Shelf::Memory><p>{t("page-no-storage")}</p>{own_tab()}</div>
            {super::projects::projects()}
            <div class="areas">
                {area("page-area-record", "page-record-offer", picker("page-record-open", "quiet", Wanted::Project, open), demo.clone())}
                {area("page-area-defend", "page-defend-offer", opener("page-defend-open", Start::Defence), demo.at(Screen::Defend, ""))}
                {area("page-area-study", "page-study-offer", opener("page-study-open", Start::Map), Route::of(DEMO.into()))}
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
