//! The one screen on which a project is opened: what may be read, and then whose work it is.

use learntrace_base::{Encoding, Phrase, ProjectId};
use learntrace_protocol::{Consent, Offer, ProjectRef};
use learntrace_words::Language;
use learntrace_workspace::Project;
use leptos::prelude::*;

use super::{
    materials::materials,
    ownership::ownership,
    parts::{notices, tick},
    sessions::sessions,
    windowed::{Shape, listed},
};
use crate::{
    browser,
    folder::{self, FOLDER, OPENING, opening, recognising},
    projects::{computer, guests},
    route::Route,
    shell,
    words::{LANGUAGE, say, t},
};

pub fn scope() -> AnyView {
    // Choosing an encoding changes the project's reference and nothing that is listed.
    let offer = Memo::new(move |_| {
        FOLDER.opened.read().as_ref().map(|it| (it.offer.clone(), it.is_demo, it.recalled.clone()))
    });
    let saved = RwSignal::new(None);
    let is_inspected = Memo::new(move |_| opening::is_inspected());
    let inspect = move || shell::spawn_stoppable(opening::ask_ownership());
    let rest = move || {
        match is_inspected.get() {
        true => untrack(ownership),
        false => view! {
            <div class="actions closing">
                <button type="button" class="primary" on:click=move |_| inspect()>{t("page-continue")}</button>
                <a href=Route::default().href()>{t("page-other-folder")}</a>
            </div>
            <p class="note">{t("page-continue-lead")}</p>
        }
        .into_any(),
    }
    };
    // The question with previews takes its place.
    let is_encoding_asked = move || {
        is_inspected.get() && FOLDER.opened.read().as_ref().is_some_and(|it| it.undecoded.is_some())
    };
    let content = move || {
        window().scroll_to_with_x_and_y(0.0, 0.0);
        let (offer, is_demo, recalled) = offer.get()?;
        Some(untrack(|| {
            view! {
                <h1>{say(Phrase::new("page-scope").with("project", &*offer.name))}</h1>
                <p class="lead">{move || t(if is_inspected.get() { "page-scope-inspected" } else { "page-scope-lead" })}</p>
                {is_demo.then(|| view! { <p class="callout">{t("page-demo-note")}</p> })}
                {offer.saved_work.then(|| saved_work(saved))}
                {recalled.map(|project| last_time(&project, &offer))}
                {notices(&offer.notices)}
                {repositories(&offer.repositories)}
                {code()}
                {offer.git.then(git)}
                {materials(&offer)}
                {sessions()}
                <details hidden=is_encoding_asked><summary>{t("page-encoding-hint")}</summary>{encoding(move || _ = is_inspected.get_untracked().then(inspect))}</details>
                <section><h2>{t("page-brief-heading")}</h2>{super::brief::following(OPENING.brief.into())}</section>
                {rest}
            }
        }))
    };
    view! { <div class="column">{content}</div> }.into_any()
}

/// Says that the ticks are last time's, and names the files that the student has yet to decide on.
fn last_time(project: &Project, offer: &Offer) -> impl IntoView + use<> {
    const NAMED: usize = 6;
    let time = project.analysed().map(browser::minute).unwrap_or_default();
    let lead = Phrase::new("page-recalled").with("project", &*project.name).with("time", time);
    let offered = offer.documents.iter().chain(&offer.test_logs).chain(&offer.sessions);
    let is_new = |path: &String| project.choices.ticks.as_ref().is_some_and(|it| it.is_new(path));
    let new: Vec<_> = offered.map(|file| file.path.clone()).filter(is_new).collect();
    let named = Vec::from_iter(
        new.iter().take(NAMED).cloned().chain(new.get(NAMED).map(|_| "…".to_owned())),
    );
    let news = Phrase::new("page-recalled-news").with("count", new.len()).with("files", named);
    let separate = move |_| {
        folder::change(|opened| (opened.known_as, opened.is_told) = (None, true));
        shell::spawn(recognising::recall(None));
        browser::focus_heading();
    };
    view! {
        <div class="callout offer recalled" role="status">
            <div><p>{say(lead)}</p><p>{say(news)}</p></div>
            <button type="button" class="quiet" on:click=separate>{t("page-recalled-other")}</button>
        </div>
    }
}

/// `project` is set once that work is open.
fn saved_work(project: RwSignal<Option<ProjectId>>) -> impl IntoView {
    let open = move |_| {
        computer::spawn_storing(async move {
            guests::resume_saved_work().await.map(|id| _ = project.try_set(Some(id)))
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

fn repositories(paths: &[String]) -> impl IntoView + use<> {
    let button = move |path: &String| {
        let label = path.clone();
        let path = path.clone();
        let choose = move |_| {
            if let Some(opened) = FOLDER.opened.get_untracked() {
                let repository = learntrace_base::join(&opened.project.repository, &path);
                shell::spawn_stoppable(opening::discover(
                    ProjectRef { repository, ..opened.project.clone() },
                    false,
                ));
            }
        };
        view! { <button type="button" on:click=choose>{label}</button> }.into_any()
    };
    (!paths.is_empty()).then(|| view! {
        <section><h2>{t("page-repositories")}</h2>{listed(Shape::Blocks("actions"), paths.to_vec(), button)}</section>
    })
}

/// It has no tick, since no area works without it.
fn code() -> impl IntoView {
    view! { <section><h2>{t("page-code")}</h2><p class="note">{t("page-code-lead")}</p></section> }
}

fn git() -> impl IntoView {
    let flag = move |label, field: fn(&mut Consent) -> &mut bool| {
        tick(
            t(label),
            move || *field(&mut OPENING.consent.get()),
            move |is_on| *field(&mut OPENING.consent.write()) = is_on,
        )
    };
    view! {
        <section>
            <h2>"Git"</h2>
            {flag("page-git", |consent| &mut consent.git)}
            <fieldset class="indented" disabled=move || !OPENING.consent.read().git>
                {flag("page-git-uncommitted", |consent| &mut consent.uncommitted)}
                {flag("page-git-logs", |consent| &mut consent.logs_in_history)}
                {flag("page-git-branches", |consent| &mut consent.other_branches)}
            </fieldset>
        </section>
    }
}

/// The encoding of files that are not UTF-8, with the likeliest for the language first.
pub fn encoding(then: impl Fn() + 'static) -> AnyView {
    let chosen = FOLDER.opened.read_untracked().as_ref().and_then(|opened| opened.project.encoding);
    let options = move || {
        let mut labels =
            ["Windows-1252", "GBK", "Big5", "Shift_JIS", "EUC-KR", "Windows-1251", "UTF-16LE"];
        if LANGUAGE.get() == Language::Zh {
            labels[..3].rotate_left(1);
        }
        labels
            .map(|label| view! { <option selected={label.parse().ok() == chosen}>{label}</option> })
    };
    let choose = move |event| {
        let encoding = event_target_value(&event).parse::<Encoding>().ok();
        folder::change(|opened| opened.project.encoding = encoding);
        then();
    };
    view! {
        <label class="field"><span>{t("page-encoding")}</span><select on:change=choose><option value="">"UTF-8"</option>{options}</select></label>
    }
    .into_any()
}
