//! Which of the work is the student's. It needs the history, so it shows only once they have agreed.

use learntrace_journal::{Bounds, Mistake};
use learntrace_protocol::{Authorship, CommitOffer};
use leptos::{html::H2, prelude::*};

use super::parts::{notices, set_member};
use crate::{
    areas::{self, Area},
    folder::{FOLDER, OPENING},
    projects::analysing,
    route::Route,
    words::t,
};

pub fn ownership() -> AnyView {
    // An encoding can change how the authors' names read, and a brief sets bounds.
    let authorship = Memo::new(move |_| (OPENING.authorship.get(), OPENING.brief.get()));
    let heading = NodeRef::<H2>::new();
    heading.on_load(|heading| {
        request_animation_frame(move || {
            crate::browser::focus(&heading);
            heading.scroll_into_view();
        })
    });
    let lacks_author = move || OPENING.consent.read().authors.as_ref().is_some_and(Vec::is_empty);
    let lack = move || match OPENING.consent.read().bounds.mistake() {
        _ if super::encoding::is_undecided() => Some("page-undecoded-needed"),
        _ if lacks_author() => Some("page-authors-needed"),
        Some(Mistake::EndsBeforeStart) => Some("page-brief-backwards"),
        _ => None,
    };
    view! {
        <div class="whose">
            <h2 node_ref=heading tabindex="-1">{t("page-ownership")}</h2>
            {super::encoding::question()}
            {move || { let (authorship, _) = authorship.get(); untrack(|| whose(&authorship)) }}
            <div class="actions closing">
                <button type="button" class="primary" disabled=move || lack().is_some() on:click=move |_| analysing::analyse()>{move || t(if areas::area() == Some(Area::Study) { "page-analyse-for-study" } else { "page-analyse" })}</button>
                <a href=Route::default().href()>{t("page-other-folder")}</a>
                <span class="note" role="status">{move || lack().map(t)}</span>
            </div>
        </div>
    }
    .into_any()
}

fn whose(authorship: &Authorship) -> AnyView {
    let known = FOLDER.opened.get_untracked().and_then(|it| Some(it.ticks()?.people.clone()));
    let has_team = OPENING.consent.read_untracked().authors.is_some();
    let people = authorship.authors.iter().filter(|author| !author.is_bot);
    let chosen = Signal::derive(move || OPENING.consent.read().authors.clone().unwrap_or_default());
    let choose = move |key: &str, is_on| {
        set_member(OPENING.consent.write().authors.get_or_insert_default(), key.to_owned(), is_on)
    };
    let rows = super::authors::authors(
        people.clone().cloned().collect(),
        known.unwrap_or_default(),
        chosen,
        choose,
    );
    let authors = match people.clone().next() {
        Some(_) if has_team => view! {
            <section>
                <h2>{t("page-authors")}</h2>
                <p class="note">{t("page-authors-lead")}</p>
                {rows}
            </section>
        }
        .into_any(),
        Some(person) => view! { <p>{crate::words::say(learntrace_base::Phrase::new("page-author-alone").with("name", &*person.name))}</p> }.into_any(),
        None => ().into_any(),
    };
    view! {
        {notices(&authorship.notices)}
        {authors}
        {(!OPENING.consent.read_untracked().from_files).then(|| bounds(&authorship.first_commits))}
        {super::verdicts::verdicts()}
    }
    .into_any()
}

fn bounds(commits: &[CommitOffer]) -> impl IntoView + use<> {
    type Bound = fn(&mut Bounds) -> &mut Option<String>;
    let get = move |bound: Bound| {
        bound(&mut OPENING.consent.get_untracked().bounds).clone().unwrap_or_default()
    };
    let set = move |bound: Bound, event: &web_sys::Event| {
        *bound(&mut OPENING.consent.write().bounds) =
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
    let last = Some(commits.last().map(|it| it.commit.clone()).unwrap_or_default());
    // A brief's tag, or a commit that the list is too short for.
    let is_listed = chosen.is_empty() || commits.iter().any(|it| it.commit.starts_with(&chosen));
    let unlisted = (!is_listed).then(
        || view! { <option value=get(starter) selected>{format!("{:.40}", get(starter))}</option> },
    );
    view! {
        <section>
            <h2>{t("page-bounds")}</h2>
            <p class="note">{t("page-bounds-lead")}</p>
            <label class="field">
                <span>{t("page-starter")}</span>
                <select on:change=move |event| set(starter, &event)>
                    <option value="">{t("page-starter-none")}</option>
                    {unlisted}
                    {commits.iter().map(option).collect_view()}
                </select>
            </label>
            <p class="callout" hidden=move || OPENING.consent.read().bounds.starter_commit != last>{t("page-starter-all")}</p>
            <div class="fields">
                {input("page-folder", "text", |bounds| &mut bounds.folder)}
                {input("page-from", "date", |bounds| &mut bounds.from)}
                {input("page-to", "date", |bounds| &mut bounds.to)}
            </div>
        </section>
    }
}
