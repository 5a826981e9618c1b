use learntrace_protocol::NoticeView;
use leptos::prelude::*;

use super::{
    keeping,
    parts::own_tab,
    pickers::{Wanted, picker},
};
use crate::{
    picking::Picked,
    route::{Route, Screen},
    state::{App, app},
    storage::Shelf,
    words::t,
};

pub fn home() -> AnyView {
    let app = app();
    app.spawn(app.list_projects());
    app.defence.is_wanted.set_value(false);
    let rehearse = move |picked| {
        app.spawn_stoppable(async move {
            begin(app, picked).await.map(|()| app.defence.is_wanted.set_value(true))
        })
    };
    let open = move |picked| app.spawn_stoppable(begin(app, picked));
    let demo = move |_| {
        app.spawn_stoppable(async move {
            app.open_demo(app.language.get_untracked())
                .await
                .map(|()| Route::to(Screen::Scope).go())
        });
    };
    let import = move |picked| {
        if let Picked::Files(files) = picked {
            app.spawn_storing(app.import(files));
        }
    };
    let items = |codes: [&'static str; 3]| codes.map(|code| view! { <li>{t(code)}</li> });
    view! {
        <div class="column home">
            <h1>{t("page-headline")}</h1>
            <p class="lead">{t("page-lead")}</p>
            {super::brief::summary(app.brief.into())}
            <div class="drop">
                <div class="actions">
                    {picker("page-open-folder", "primary", Wanted::Project, open)}
                    <button type="button" on:click=demo>{t("page-try-demo")}</button>
                    {picker("page-open-zip", "quiet", Wanted::Zip, open)}
                    {keeping::opening("quiet")}
                </div>
                <p class="note">{t("page-drop-hint")}</p>
            </div>
            <div class="callout offer" hidden=move || app.shelf.get() != Shelf::Memory><p>{t("page-no-storage")}</p>{own_tab()}</div>
            <div class="actions">
                <span class="note">{t("page-defend-offer")}</span>
                {picker("page-defend-open", "quiet", Wanted::Project, rehearse)}
            </div>
            <div class="actions">
                <span class="note">{t("page-study-offer")}</span>
                {picker("page-study-open", "quiet", Wanted::Project, move |picked| app.spawn_stoppable(app.open_for_map(picked)))}
            </div>
            {super::projects::projects()}
            <div class="pair">
                <section>
                    <h2>{t("page-does")}</h2>
                    <ol>{items(["page-does-read", "page-does-ask", "page-does-write"])}</ol>
                </section>
                <section>
                    <h2>{t("page-never")}</h2>
                    <ul>{items(["page-never-upload", "page-never-judge", "page-never-run"])}</ul>
                    <a href=Route::to(Screen::Privacy).href()>{t("page-privacy-link")}</a>
                </section>
            </div>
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

pub async fn begin(app: App, picked: Picked) -> Result<(), NoticeView> {
    app.open(picked, false).await.map(|()| Route::to(Screen::Scope).go())
}
