//! The first step of consent: what may be read.

use std::sync::Arc;

use learntrace_evidence::{Encoding, Phrase};
use learntrace_protocol::{Consent, ProjectRef};
use learntrace_words::Language;
use leptos::prelude::*;

use super::{
    materials::materials,
    parts::{notices, tick},
    sessions::sessions,
    windowed::{Shape, listed},
};
use crate::{
    route::Route,
    state::{App, Opened, app},
    words::{say, t},
};

pub fn scope() -> AnyView {
    let app = app();
    // Choosing an encoding changes the project's reference and nothing that is listed.
    let offer = Memo::new(move |_| {
        app.opened.read().as_ref().map(|opened| (opened.offer.clone(), opened.is_demo))
    });
    let content = move || {
        let (offer, is_demo) = offer.get()?;
        Some(untrack(|| {
            view! {
                <h1>{say(Phrase::new("page-scope").with("project", &*offer.name))}</h1>
                <p class="lead">{t("page-scope-lead")}</p>
                {is_demo.then(|| view! { <p class="callout">{t("page-demo-note")}</p> })}
                {offer.saved_work.then(|| saved_work(app))}
                {notices(&offer.notices)}
                {repositories(app, &offer.repositories)}
                {offer.git.then(|| git(app))}
                {materials(&offer)}
                {sessions()}
                <details><summary>{t("page-encoding-hint")}</summary>{encoding(app, || ())}</details>
                <section><h2>{t("page-brief-heading")}</h2>{super::brief::following(app.brief.into())}</section>
                <div class="actions closing">
                    <button type="button" class="primary" on:click=move |_| app.spawn_stoppable(app.ask_ownership())>{t("page-continue")}</button>
                    <a href=Route::of(crate::study::map_of(&offer.name, is_demo)).href()>{t("page-study-instead")}</a>
                    <a href=Route::default().href()>{t("page-other-folder")}</a>
                </div>
            }
        }))
    };
    view! { <div class="column">{content}</div> }.into_any()
}

fn saved_work(app: App) -> impl IntoView {
    let project = RwSignal::new(None);
    let open = move |_| {
        app.spawn_storing(async move {
            app.resume_saved_work().await.map(|id| _ = project.try_set(Some(id)))
        })
    };
    let content = move || match project.get() {
        None => view! {
            <p>{t("page-saved-work")}</p>
            <button type="button" class="primary" on:click=open>{t("page-saved-work-open")}</button>
        }
        .into_any(),
        Some(project) => view! {
            <p>{t("page-saved-work-opened")}</p>
            <a class="button" href=Route::of(project).href()>{t("page-saved-work-go")}</a>
        }
        .into_any(),
    };
    view! { <div class="callout offer" role="status">{content}</div> }
}

fn repositories(app: App, paths: &[String]) -> impl IntoView + use<> {
    let button = move |path: &String| {
        let label = path.clone();
        let path = path.clone();
        let choose = move |_| {
            if let Some(opened) = app.opened.get_untracked() {
                let repository = learntrace_evidence::join(&opened.project.repository, &path);
                app.spawn_stoppable(
                    app.discover(ProjectRef { repository, ..opened.project.clone() }, false),
                );
            }
        };
        view! { <button type="button" on:click=choose>{label}</button> }.into_any()
    };
    (!paths.is_empty()).then(|| view! {
        <section><h2>{t("page-repositories")}</h2>{listed(Shape::Blocks("actions"), paths.to_vec(), button)}</section>
    })
}

fn git(app: App) -> impl IntoView {
    let flag = move |label, field: fn(&mut Consent) -> &mut bool| {
        tick(
            t(label),
            move || *field(&mut app.consent.get()),
            move |is_on| *field(&mut app.consent.write()) = is_on,
        )
    };
    view! {
        <section>
            <h2>"Git"</h2>
            {flag("page-git", |consent| &mut consent.git)}
            <fieldset class="indented" disabled=move || !app.consent.read().git>
                {flag("page-git-uncommitted", |consent| &mut consent.uncommitted)}
                {flag("page-git-logs", |consent| &mut consent.logs_in_history)}
                {flag("page-git-branches", |consent| &mut consent.other_branches)}
            </fieldset>
        </section>
    }
}

/// The encoding of files that are not UTF-8, with the likeliest for the language first.
pub fn encoding(app: App, then: impl Fn() + 'static) -> AnyView {
    let chosen = app.opened.read_untracked().as_ref().and_then(|opened| opened.project.encoding);
    let options = move || {
        let mut labels =
            ["Windows-1252", "GBK", "Big5", "Shift_JIS", "EUC-KR", "Windows-1251", "UTF-16LE"];
        if app.language.get() == Language::Zh {
            labels[..3].rotate_left(1);
        }
        labels
            .map(|label| view! { <option selected={label.parse().ok() == chosen}>{label}</option> })
    };
    let choose = move |event| {
        if let Some(opened) = app.opened.get_untracked() {
            let project = ProjectRef {
                encoding: event_target_value(&event).parse::<Encoding>().ok(),
                ..opened.project.clone()
            };
            app.opened.set(Some(Arc::new(Opened { project, ..(*opened).clone() })));
            then();
        }
    };
    view! {
        <label class="field"><span>{t("page-encoding")}</span><select on:change=choose><option value="">"UTF-8"</option>{options}</select></label>
    }
    .into_any()
}
