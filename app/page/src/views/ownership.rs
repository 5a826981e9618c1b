//! The second step of consent: which of the work is the student's.

use learntrace_journal::Bounds;
use learntrace_protocol::CommitOffer;
use leptos::prelude::*;

use super::{
    parts::{notices, set_member, tick},
    windowed::{Shape, listed},
};
use crate::{
    route::{Route, Screen},
    state::{App, app},
    words::t,
};

pub fn ownership() -> AnyView {
    let app = app();
    let authorship = app.authorship.get_untracked();
    let has_team = app.consent.read_untracked().authors.is_some();
    let is_undecided = move || app.consent.read().authors.as_ref().is_some_and(Vec::is_empty);
    let people = authorship.authors.iter().filter(|author| !author.is_bot);
    let chosen = Signal::derive(move || app.consent.read().authors.clone().unwrap_or_default());
    let choose = move |key: &str, is_on| {
        set_member(app.consent.write().authors.get_or_insert_default(), key, is_on)
    };
    let rows = super::authors::authors(people.clone().cloned().collect(), chosen, choose);
    let authors = match people.clone().next() {
        Some(_) if has_team => view! {
            <section>
                <h2>{t("page-authors")}</h2>
                <p class="note">{t("page-authors-lead")}</p>
                {rows}
            </section>
        }
        .into_any(),
        Some(person) => view! { <p>{crate::words::say(learntrace_evidence::Phrase::new("page-author-alone").with("name", &*person.name))}</p> }.into_any(),
        None => ().into_any(),
    };
    view! {
        <div class="column">
            <h1>{t("page-ownership")}</h1>
            {notices(&authorship.notices)}
            {authors}
            {authorship.wants_files.then(|| files(app))}
            {(!authorship.wants_files).then(|| bounds(app, &authorship.first_commits))}
            <div class="actions closing">
                <button type="button" class="primary" disabled=is_undecided on:click=move |_| app.analyse()>{t("page-analyse")}</button>
                <a href=Route::to(Screen::Scope).href()>{t("page-back")}</a>
                {move || is_undecided().then(|| view! { <span class="note">{t("page-authors-needed")}</span> })}
            </div>
        </div>
    }
    .into_any()
}

fn files(app: App) -> impl IntoView {
    let paths = app
        .opened
        .read_untracked()
        .as_ref()
        .map(|opened| opened.offer.source_files.clone())
        .unwrap_or_default();
    let row = move |path: &String| {
        let path = StoredValue::new(path.clone());
        let set =
            move |is_on| set_member(&mut app.consent.write().own_files, &path.read_value(), is_on);
        view! { <li>{tick(path.get_value(), move || app.consent.read().own_files.contains(&path.read_value()), set)}</li> }.into_any()
    };
    let (rows, is_empty) = (listed(Shape::List("rows"), paths.clone(), row), paths.is_empty());
    let has_none = move || app.consent.read().own_files.is_empty();
    let toggle = move |_| {
        let picked = if has_none() { paths.clone() } else { Vec::new() };
        app.consent.write().own_files = picked;
    };
    view! {
        <section>
            <h2>
                {t("page-own-files")}
                <button type="button" class="quiet" hidden=is_empty on:click=toggle>{move || t(if has_none() { "page-tick-all" } else { "page-tick-none" })}</button>
            </h2>
            <p class="note">{t(if is_empty { "page-own-files-none" } else { "page-own-files-lead" })}</p>
            <div class="files">{rows}</div>
        </section>
    }
}

fn bounds(app: App, commits: &[CommitOffer]) -> impl IntoView + use<> {
    type Bound = fn(&mut Bounds) -> &mut Option<String>;
    let get = move |bound: Bound| {
        bound(&mut app.consent.get_untracked().bounds).clone().unwrap_or_default()
    };
    let set = move |bound: Bound, event: &web_sys::Event| {
        *bound(&mut app.consent.write().bounds) =
            Some(event_target_value(event)).filter(|text| !text.is_empty());
    };
    let input = move |label, kind: &'static str, bound: Bound| {
        view! {
            <label class="field"><span>{t(label)}</span><input type=kind autocomplete="off" value=get(bound) on:input=move |event| set(bound, &event) /></label>
        }
    };
    let starter: Bound = |bounds| &mut bounds.starter_commit;
    let chosen = get(starter).to_lowercase();
    let option = |commit: &CommitOffer| {
        let subject: String = commit.subject.chars().take(70).collect();
        let is_chosen = !chosen.is_empty() && commit.commit.starts_with(&chosen);
        view! { <option value=commit.commit.clone() selected=is_chosen>{format!("{} {:.7} {subject}", commit.day, commit.commit)}</option> }
    };
    view! {
        <section>
            <h2>{t("page-bounds")}</h2>
            <p class="note">{t("page-bounds-lead")}</p>
            <label class="field">
                <span>{t("page-starter")}</span>
                <select on:change=move |event| set(starter, &event)>
                    <option value="">{t("page-starter-none")}</option>
                    {commits.iter().map(option).collect_view()}
                </select>
            </label>
            <div class="fields">
                {input("page-folder", "text", |bounds| &mut bounds.folder)}
                {input("page-from", "date", |bounds| &mut bounds.from)}
                {input("page-to", "date", |bounds| &mut bounds.to)}
            </div>
        </section>
    }
}
