//! The projects in this browser, each with its earlier records.

use learntrace_base::{Phrase, ProjectId, Time};
use learntrace_workspace::{Project, Stray, Unusable};
use leptos::prelude::*;

use super::{
    keeping,
    parts::{count, destroying, modal, notice},
};
use crate::{
    browser,
    folder::OPENING,
    library::{self, LIBRARY},
    projects::showing,
    route::{Route, Screen, TOPICS},
    words::{say, t},
};

pub fn projects() -> impl IntoView {
    let rows = move || {
        let library = LIBRARY.get();
        let unusable = library.unusable.into_iter().map(|(id, problem)| unusable(id, problem));
        (
            library.projects.into_iter().map(row).collect_view(),
            unusable.collect_view(),
            library.strays.into_iter().map(stray).collect_view(),
        )
    };
    view! {
        <section hidden=move || LIBRARY.read().ids().is_empty()>
            <h2>{t("page-saved")}</h2>
            <p class="note">{keeping::whereabouts()}</p>
            <ul class="rows projects">{rows}</ul>
            <div class="actions">{keeping::saving()}<span class="grow"></span>{keeping::forgetting()}</div>
        </section>
    }
}

/// Asked when a folder may or may not be a project that is already here.
pub fn doubt() -> impl IntoView {
    let dialog = modal(move || OPENING.doubt.is_open());
    let choice = move |project: Project| {
        let label = dated("page-doubt-continue", &project);
        view! { <button type="button" class="choice" on:click=move |_| OPENING.doubt.answer(Some(project.id.clone()))>{label}</button> }
    };
    let choices =
        move || OPENING.doubt.question().map(|alike| alike.into_iter().map(choice).collect_view());
    view! {
        <dialog node_ref=dialog aria-labelledby="doubt" on:cancel=move |_: web_sys::Event| OPENING.doubt.cancel()>
            <h2 id="doubt">{t("page-doubt")}</h2>
            <p class="note">{t("page-doubt-lead")}</p>
            {choices}
            <button type="button" class="choice" on:click=move |_| OPENING.doubt.answer(None)>{t("page-doubt-separate")}</button>
        </dialog>
    }
}

/// Names a project by when it was analysed too, since another may have its name.
pub fn dated(code: &str, project: &Project) -> impl IntoView + use<> {
    let time = project.analysed().map(browser::minute).unwrap_or_default();
    // Kept on one line.
    let time = time.replace('-', "\u{2011}").replace(' ', "\u{A0}");
    say(Phrase::new(code).with("project", &*project.name).with("time", time))
}

fn row(project: Project) -> impl IntoView {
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
            <a href=route.at(Screen::Questions, TOPICS).href()>{project.name.clone()}</a>
            <span class="note grow">{project.analysed().map(analysed)}</span>
            <a href=route.href()>{t("page-area-record")}</a>
            <a href=route.at(Screen::Defend, "").href()>{t("page-area-defend")}</a>
            <a href=route.at(Screen::Overview, "").href()>{t("page-area-study")}</a>
            {deleting(project.id.clone())}
            {earlier}
        </li>
    }
}

fn stray(Stray { id, name }: Stray) -> impl IntoView {
    let href = Route::of(id.clone()).at(Screen::Overview, "").href();
    view! {
        <li>
            <a href=href>{name.map_or(t("page-stray-row").into_any(), IntoAny::into_any)}</a>
            <span class="note grow">{t("page-stray-note")}</span>
            {deleting(id)}
        </li>
    }
}

fn unusable(id: ProjectId, problem: Unusable) -> impl IntoView {
    view! { <li><div class="grow">{notice(library::refusal(problem))}</div>{deleting(id)}</li> }
}

fn deleting(id: ProjectId) -> AnyView {
    let id = StoredValue::new(id);
    destroying("page-delete", "page-delete-for-good", move || {
        browser::focus_heading();
        showing::delete_project(id.get_value());
    })
}
