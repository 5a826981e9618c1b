//! Words on which two merged copies disagree, for the student to choose between.

use learntrace_journal::{Act, Change, Rivalry};
use leptos::prelude::*;

use super::listed::state;
use crate::{
    record,
    route::{ROUTE, Screen},
    words::t,
};

pub const VERSIONS: &str = "versions";

/// On every screen of the project, since the record shows only one version of each.
pub fn reminder() -> impl IntoView {
    let count = record::part(|workbook| workbook.rivalries.len());
    let is_needed = Memo::new(move |_| {
        let route = ROUTE.read();
        count.get() > 0
            && route.project.is_some()
            && route.screen != Screen::Earlier
            && route.part != VERSIONS
    });
    move || {
        is_needed.get().then(|| view! {
        <div class="trouble">
            <p>{move || super::parts::count("page-versions-differ", count.get())}</p>
            <a class="button" href=move || ROUTE.read().at(Screen::Questions, VERSIONS).href()>{t("page-versions-compare")}</a>
        </div>
    })
    }
}

pub fn versions() -> AnyView {
    let rivalries = record::part(|workbook| workbook.rivalries.clone());
    view! {
        <div class="column">
            <h1>{t("page-versions")}</h1>
            <p class="lead">{move || t(if rivalries.read().is_empty() { "page-versions-settled" } else { "page-versions-lead" })}</p>
            {move || rivalries.get().into_iter().map(|(name, rivalry)| choosing(name, rivalry)).collect_view()}
        </div>
    }
    .into_any()
}

fn choosing(name: String, rivalry: Rivalry) -> impl IntoView {
    let (acts, all, subject) = (rivalry.versions(), rivalry.combined(), rivalry.subject);
    let button = move |label, act: Option<Act>| {
        let change = Change::Settle(subject.clone(), act);
        let choose = move |_| {
            record::change(change.clone());
            crate::browser::focus_heading();
        };
        view! { <button type="button" on:click=choose>{t(label)}</button> }
    };
    let erase = rivalry.standing.is_none().then(|| button("page-versions-none", None));

    let version = |act: &Act| {
        let decision = if let Act::Answer(answer) = act {
            Some(t(state(Some(answer.decision)).1))
        } else {
            None
        };
        view! {
            <blockquote class="words"><b>{decision}</b><p>{act.words().map(str::to_owned)}</p></blockquote>
            {button("page-versions-this", Some(act.clone()))}
        }
    };
    view! {
        <section class="versions">
            <h2>{name}</h2>
            {acts.iter().map(version).collect_view()}
            {all.map(|all| button("page-versions-all", Some(all)))}{erase}
        </section>
    }
}
