//! For teachers: an oral-exam sheet from a project, and its record if there is one.

use learntrace_protocol::{
    Authorship, MOST_QUESTIONS, Place, ProjectRef, Request, Sheet, SheetOrder, Teach,
};
use leptos::prelude::*;

use super::{
    handout::handout as document,
    parts::{go_to, notices, question_count, set_member},
    pickers::{Wanted, picker},
};
use crate::{
    engine,
    folder::opening::attach_project,
    picking::Picked,
    shell::{self, SHELL},
    teaching,
    views::desk::taking,
    words::{LANGUAGE, notice, t},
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
    // A file that is no hand-in is refused at once, before the teacher goes looking for the project.
    let take_record = move |picked: Picked| {
        let Some((path, file)) = picked.file() else { return };
        let place = engine::attach_file(path, file);
        record.set(None);
        SHELL.trouble.set(None);
        shell::spawn(async move {
            teaching::ask(Teach::Recognise(place.clone()))
                .await
                .map(|()| _ = record.try_set(Some(place)))
        });
    };
    taking::accept_drops(move |folder, files| {
        let (zips, records): (Vec<_>, Vec<_>) =
            files.into_iter().partition(|it| taking::has_ending(&it.0, "zip"));
        if folder.iter().len() + zips.len() > 1 || records.len() > 1 {
            return shell::warn(Err(notice("page-drop-several")));
        }
        folder
            .into_iter()
            .chain(zips.into_iter().map(|it| Picked::Files(vec![it])))
            .for_each(take_project);
        records.into_iter().for_each(|it| take_record(Picked::Files(vec![it])));
    });
    let order = Memo::new(move |_| {
        Some(SheetOrder {
            project: project.get()?,
            record: record.get(),
            authors: authors.get(),
            count: count.get(),
            minutes: None,
        })
    });
    let make = move || {
        let wanted = move || order.try_get_untracked().flatten();
        shell::spawn_stoppable(async move {
            // A hand-in that was picked a moment ago may arrive meanwhile.
            while let Some(order) = wanted() {
                let sheet =
                    teaching::ask(Teach::Sheet(order.clone(), LANGUAGE.get_untracked())).await?;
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
            <div class="preview">{document(handout, true)}</div>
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
