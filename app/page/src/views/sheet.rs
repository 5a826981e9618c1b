//! For teachers: an oral-exam sheet from a project, and its record if there is one.

use learntrace_protocol::{
    Authorship, Defend, Handout, HandoutPart, MOST_QUESTIONS, Place, ProjectRef, Request, Sheet,
    SheetOrder,
};
use leptos::prelude::*;

use super::{
    parts::{go_to, notices, question_count, set_member, spans},
    pickers::{Wanted, picker},
    viewer::excerpt,
};
use crate::{
    defend, engine,
    folder::opening::attach_project,
    hand_ins, shell,
    words::{LANGUAGE, t},
};

const USUAL_QUESTIONS: usize = 6;

pub fn sheet() -> AnyView {
    let (project, record) = (RwSignal::new(None::<ProjectRef>), RwSignal::new(None::<Place>));
    let (offered, authors) = (RwSignal::new(Authorship::default()), RwSignal::new(Vec::new()));
    let (count, made) = (RwSignal::new(USUAL_QUESTIONS), RwSignal::new(None::<Sheet>));
    let take_project = move |picked| {
        shell::spawn_stoppable(async move {
            let picked = attach_project(picked)?;
            let found = engine::ask(Request::Authorship(picked.clone(), false)).await?;
            _ = (
                project.try_set(Some(picked)),
                offered.try_set(found),
                authors.try_set(Vec::new()),
            );
            Ok(())
        })
    };
    let take_record = move |picked| hand_ins::take_hand_in(picked, record);
    hand_ins::accept_hand_ins(take_record, take_project);
    let order = Memo::new(move |_| {
        Some(SheetOrder {
            project: project.get()?,
            record: record.get(),
            authors: authors.get(),
            count: count.get(),
        })
    });
    let make = move || {
        let wanted = move || order.try_get_untracked().flatten();
        shell::spawn_stoppable(async move {
            // A hand-in that was picked a moment ago may arrive meanwhile.
            while let Some(order) = wanted() {
                let sheet = defend::ask(Defend::Sheet(order.clone())).await?;
                if wanted() == Some(order) {
                    made.set(Some(sheet));
                    go_to(".made".to_owned());
                    break;
                }
            }
            Ok(())
        });
    };
    // A sheet must never stand under another student's name or files.
    Effect::new(move || _ = (order.track(), made.set(None)));
    Effect::new(move || _ = (LANGUAGE.track(), made.read_untracked().is_some().then(make)));
    let people = move || Vec::from_iter(offered.get().authors.into_iter().filter(|it| !it.is_bot));
    let choose = move |key: &str, is_on| set_member(&mut authors.write(), key.to_owned(), is_on);
    let rows =
        move || super::authors::authors(people(), Default::default(), authors.into(), choose);
    let result = move |Sheet { handout, html, markdown, notices: found, .. }| {
        let save = move |download: learntrace_protocol::Download| {
            move |_| shell::warn(shell::hand_over(download.clone()))
        };
        view! {
            <div class="controls made" tabindex="-1">
                {notices(&found)}
                <div class="actions">
                    <button type="button" class="primary" on:click=move |_| _ = window().print()>{t("page-print")}</button>
                    <button type="button" on:click=save(html)>{t("page-download-html")}</button>
                    <button type="button" on:click=save(markdown)>{t("page-download-markdown")}</button>
                </div>
                {crate::browser::is_framed().then(|| view! { <p class="note">{t("page-print-framed")}</p> })}
            </div>
            <div class="preview">{document(handout)}</div>
        }
    };
    view! {
        <div class="column">
            <div class="controls">
                <h1>{t("page-sheet")}</h1>
                <p class="lead">{t("page-sheet-lead")}</p>
                <div class="actions">
                    {picker("page-open-folder", "", Wanted::Project, take_project)}{picker("page-open-zip", "quiet", Wanted::Zip, take_project)}
                    <span class="note">{move || project.get().map(|it| it.name)}</span>
                </div>
                <div class="actions">
                    {picker("page-sheet-record", "", Wanted::File, take_record)}
                    <span class="note">{move || record.get().map(|it| it.path)}</span>
                    <button type="button" class="quiet" hidden=move || record.read().is_none() on:click=move |_| record.set(None)>{t("page-sheet-no-record")}</button>
                </div>
                <section hidden=move || { people().len() < 2 }>
                    <h2>{t("page-sheet-authors")}</h2>
                    <p class="note">{t("page-sheet-authors-lead")}</p>
                    {rows}
                </section>
                {question_count(count, MOST_QUESTIONS)}
                <div class="actions">
                    <button type="button" class:primary=move || made.read().is_none() disabled=move || project.read().is_none() on:click=move |_| make()>{t("page-sheet-make")}</button>
                </div>
            </div>
            {move || made.get().map(result)}
        </div>
    }
    .into_any()
}

fn document(handout: Handout) -> impl IntoView {
    let parts = |parts: Vec<HandoutPart>| parts.into_iter().map(part).collect_view();
    let sections = handout.sections.into_iter().map(|(heading, all)| view! { <section class="kept"><h2>{spans(&heading)}</h2>{parts(all)}</section> });
    view! { <article class="document"><header><h1>{handout.title}</h1>{parts(handout.preface)}</header>{sections.collect_view()}</article> }
}

fn part(part: HandoutPart) -> AnyView {
    match part {
        HandoutPart::Label(label) => view! { <h3>{label}</h3> }.into_any(),
        HandoutPart::Text(text) => view! { <p>{spans(&text)}</p> }.into_any(),
        HandoutPart::Note(text) => view! { <p class="note">{spans(&text)}</p> }.into_any(),
        HandoutPart::Question(text) => view! { <p class="put">{spans(&text)}</p> }.into_any(),
        HandoutPart::List(items) => view! { <ul>{items.iter().map(|it| view! { <li>{spans(it)}</li> }).collect_view()}</ul> }.into_any(),
        HandoutPart::Words { label, text } => view! { <blockquote class="words"><b>{label}</b><p>{text}</p></blockquote> }.into_any(),
        HandoutPart::Listing(lines) => excerpt(&lines),
    }
}
