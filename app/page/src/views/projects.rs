//! The projects in this browser, each with its earlier records.

use learntrace_evidence::{Id, Phrase, Time};
use learntrace_workspace::{Project, Unusable};
use leptos::prelude::*;

use super::{
    keeping,
    parts::{count, destroying, modal, notice},
};
use crate::{
    browser, library,
    route::{Route, Screen},
    state::{App, app},
    study,
    words::{say, t},
};

pub fn projects() -> impl IntoView {
    let app = app();
    let rows = move || {
        let library = app.library.get();
        // A project's row leads to its map too.
        let listed =
            Vec::from_iter(library.projects.iter().map(|it| study::map_of(&it.name, it.is_demo)));
        let is_unmapped =
            |id: &Id| !listed.contains(id) && app.study.kept.read().iter().all(|it| it.0 != *id);
        let unmapped = library
            .practised
            .into_iter()
            .filter(is_unmapped)
            .map(|id| map(app, id, None))
            .collect_view();
        let unusable = library.unusable.into_iter().map(|(id, problem)| unusable(app, id, problem));
        (
            library.projects.into_iter().map(|project| row(app, project)).collect_view(),
            unusable.collect_view(),
            app.study
                .kept
                .get()
                .into_iter()
                .filter(|(id, _)| !listed.contains(id))
                .map(|(id, entry)| map(app, id, Some(entry)))
                .collect_view(),
            unmapped,
        )
    };
    view! {
        <section hidden=move || app.library.read().ids().is_empty() && app.study.kept.read().is_empty()>
            <h2>{t("page-saved")}</h2>
            <p class="note">{keeping::whereabouts()}</p>
            <ul class="rows projects">{rows}</ul>
            <div class="actions">{keeping::saving()}<span class="grow"></span>{keeping::forgetting()}</div>
        </section>
    }
}

/// Asked when a folder may or may not be a project that is already here.
pub fn doubt() -> impl IntoView {
    let app = app();
    let dialog = modal(move || app.doubt.read().is_some());
    let answer =
        move |id: Option<Id>| _ = app.doubt.write().take().map(|(_, sender)| sender.send(id));
    let choice = move |project: Project| {
        let time = project.analysed().map(browser::minute).unwrap_or_default();
        // Kept on one line.
        let time = time.replace('-', "\u{2011}").replace(' ', "\u{A0}");
        let label = say(Phrase::new("page-doubt-continue")
            .with("project", project.name)
            .with("time", time));
        view! { <button type="button" class="choice" on:click=move |_| answer(Some(project.id.clone()))>{label}</button> }
    };
    let choices = move || {
        app.doubt.read().as_ref().map(|(alike, _)| alike.iter().cloned().map(choice).collect_view())
    };
    view! {
        <dialog node_ref=dialog aria-labelledby="doubt" on:cancel=move |_: web_sys::Event| app.doubt.set(None)>
            <h2 id="doubt">{t("page-doubt")}</h2>
            <p class="note">{t("page-doubt-lead")}</p>
            {choices}
            <button type="button" class="choice" on:click=move |_| answer(None)>{t("page-doubt-separate")}</button>
        </dialog>
    }
}

fn row(app: App, project: Project) -> impl IntoView {
    let analysed =
        |time: Time| say(Phrase::new("page-analysed").with("time", browser::minute(time)));
    let route = Route::of(project.id.clone());
    let earlier = project.analyses.iter().rev().skip(1).map(|analysis| {
        view! { <li><a href=route.at(Screen::Earlier, analysis.snapshot.as_str()).href()>{analysed(analysis.time)}</a></li> }
    });
    let earlier = (earlier.len() > 0).then(|| {
        view! { <details><summary>{count("page-earlier-records", earlier.len())}</summary><ul>{earlier.collect_view()}</ul></details> }
    });
    view! {
        <li>
            <a href=route.href()>{project.name.clone()}</a>
            <span class="note grow">{project.analysed().map(analysed)}</span>
            <a href=route.href()>{t("page-area-record")}</a>
            <a href=route.at(Screen::Defend, "").href()>{t("page-area-defend")}</a>
            <a href=Route::of(study::map_of(&project.name, project.is_demo)).href()>{t("page-area-study")}</a>
            {deleting(app, project.id.clone())}
            {earlier}
        </li>
    }
}

/// With no `entry`, only its journal has come here, in a workspace file.
fn map(app: App, id: Id, entry: Option<study::kept::Entry>) -> impl IntoView {
    let (href, id) = (Route::of(id.clone()).href(), StoredValue::new(id));
    let forget = move || {
        let id = id.get_value();
        browser::focus_heading();
        app.spawn(async move { app.forget_map(&id).await });
    };
    view! {
        <li>
            <a href=href.clone()>{entry.as_ref().map_or(t("page-practice-elsewhere").into_any(), |it| it.name.clone().into_any())}</a>
            <span class="note grow">{entry.map(|it| say(Phrase::new("page-mapped").with("time", browser::minute(it.time))))}</span>
            <a href=href>{t("page-area-study")}</a>
            {destroying("page-delete", "page-map-delete", forget)}
        </li>
    }
}

fn unusable(app: App, id: Id, problem: Unusable) -> impl IntoView {
    view! { <li><div class="grow">{notice(library::refusal(problem))}</div>{deleting(app, id)}</li> }
}

fn deleting(app: App, id: Id) -> AnyView {
    let id = StoredValue::new(id);
    destroying("page-delete", "page-delete-for-good", move || {
        browser::focus_heading();
        app.delete_project(id.get_value());
    })
}
