//! For teachers: checking one record, or a whole class's, against the projects.

use learntrace_evidence::Phrase;
use learntrace_protocol::{
    CitationCheck, CitationState, ClassCheck, NoticeView, Offer, Place, ProjectRef, RecordCheck,
    Request,
};
use leptos::prelude::*;

use super::{
    parts::{notices, topic},
    pickers::{Wanted, picker},
    windowed::{Shape, listed},
};
use crate::{
    engine,
    opening::attach_project,
    state::{App, app},
    words::{say, t},
};

pub fn check() -> AnyView {
    let app = app();
    let (record, project) = (RwSignal::new(None::<Place>), RwSignal::new(None::<ProjectRef>));
    let result = RwSignal::new(None::<ClassCheck>);
    let run = move |request: Result<Request, NoticeView>| {
        result.set(None);
        app.spawn_stoppable(async move {
            engine::ask(request?).await.map(|check| _ = result.try_set(Some(check)))
        });
    };
    Effect::new(move || {
        if let (Some(record), Some(project)) = (record.get(), project.get()) {
            run(Ok(Request::Verify { record, project }));
        }
    });
    let take_record = move |picked| app.take_hand_in(picked, record);
    let take_project = move |picked| {
        project.set(None);
        app.spawn_stoppable(async move {
            let found = attach_project(picked)?;
            engine::ask::<Offer>(Request::Discover(found.clone())).await?;
            project.try_set(Some(found));
            Ok(())
        })
    };
    app.accept_hand_ins(take_record, take_project);
    let next_step = move || match (record.read().is_some(), project.read().is_some()) {
        (true, false) => Some(t("page-check-needs-project")),
        (false, true) => Some(t("page-check-needs-record")),
        (false, false) => Some(t("page-check-drop")),
        _ => None,
    };
    let take_class = move |picked| run(attach_project(picked).map(Request::CheckClass));
    view! {
        <div class="column wide">
            <h1>{t("page-check")}</h1>
            <p class="lead">{t("page-check-lead")}</p>
            <div class="pair">
                <section>
                    <h2>{t("page-check-one")}</h2>
                    <div class="actions">{picker("page-check-pick", "", Wanted::File, take_record)}<span class="note">{move || record.get().map(|place| place.path)}</span></div>
                    <div class="actions">
                        {picker("page-open-folder", "", Wanted::Project, take_project)}{picker("page-open-zip", "quiet", Wanted::Zip, take_project)}
                        <span class="note">{move || project.get().map(|project| project.name)}</span>
                    </div>
                    <p role="status">{next_step}</p>
                </section>
                <section>
                    <h2>{t("page-check-class")}</h2>
                    <p class="note">{t("page-check-class-lead")}</p>
                    <div class="actions">{picker("page-check-folder", "", Wanted::Project, take_class)}{picker("page-check-zip", "quiet", Wanted::Zip, take_class)}</div>
                </section>
            </div>
            {move || result.get().map(|check| table(app, check))}
        </div>
    }
    .into_any()
}

fn state(state: CitationState) -> impl IntoView {
    t(match state {
        CitationState::Matching => "page-matching",
        CitationState::Changed => "page-changed",
        CitationState::Missing => "page-missing",
        CitationState::NotCheckable => "page-not-checkable",
    })
}

/// Only a commit that matches has its hash cut short.
fn reference(citation: &CitationCheck) -> Phrase {
    let (kind, target) = match citation.reference.split_once(' ') {
        Some(("commit", hash)) if citation.state == CitationState::Matching => {
            ("commit", hash.get(..7).unwrap_or(hash))
        }
        Some(parts) => parts,
        None if citation.reference.is_empty() => ("none", ""),
        None => (&*citation.reference, ""),
    };
    Phrase::new("page-check-reference").with("kind", kind).with("target", target)
}

fn table(app: App, check: ClassCheck) -> impl IntoView {
    let is_single = check.records.len() == 1;
    let rows =
        listed(Shape::TableBody, check.records.clone(), move |it| row(it, is_single).into_any());
    let cited = || check.records.iter().flat_map(|it| &it.citations);
    let verdict = Phrase::new("page-check-summary")
        .with("count", cited().count())
        .with("faults", cited().filter(|it| it.state.is_fault()).count());
    let is_foreign = is_single
        && cited().any(|it| it.state.is_fault())
        && cited().all(|it| it.state != CitationState::Matching);
    let unclaimed = listed(Shape::TableBody, check.unclaimed.clone(), |path| {
        view! { <tr><td>{path.clone()}</td><td colspan="6" class="note">{t("page-check-no-record")}</td></tr> }.into_any()
    });
    let found = notices(&check.notices);
    let is_empty = check.records.len() + check.unclaimed.len() == 0;
    let has_no_records = check.records.is_empty();
    let save = move |_| {
        let request =
            Request::Tabulate { check: check.clone(), language: app.language.get_untracked() };
        app.spawn(async move { app.hand_over(engine::ask(request).await?) });
    };
    view! {
        {found}
        <div class="scrolling" hidden=is_empty>
            <p class="callout" role="status" hidden=has_no_records>{say(verdict)}" "{is_foreign.then(|| t("page-check-foreign"))}</p>
            <table class="results">
                <thead><tr>
                    <th>{t("page-name")}</th><th>{t("page-check-sections")}</th>
                    {CitationState::ALL.map(|each| view! { <th>{state(each)}</th> })}
                    <th>{t("page-check-commit")}</th>
                </tr></thead>
                {rows}{unclaimed}
            </table>
            <div class="actions"><button type="button" on:click=save>{t("page-check-csv")}</button></div>
            <p class="note">{t("page-check-meaning")}</p>
        </div>
    }
}

fn row(record: &RecordCheck, starts_open: bool) -> impl IntoView + use<> {
    let citation = |citation: &CitationCheck| {
        view! {
            <li>
                {format!("[{}] ", citation.number)}<b class:problem=citation.state.is_fault()>{state(citation.state)}</b>" "
                {say(reference(citation))}{citation.quote.clone().map(|quote| view! { " "<q>{quote}</q> })}
                {citation.line.clone().map(|line| view! { <p class="note">{t("page-check-line")}</p><pre class="listing"><span>{line}</span></pre> })}
            </li>
        }.into_any()
    };
    let mut citations = record.citations.clone();
    citations.sort_by_key(|it| !it.state.is_fault());
    let is_open = RwSignal::new(starts_open);
    let citations =
        move || is_open.get().then(|| listed(Shape::List(""), citations.clone(), citation));
    let checked = match (&record.project, &record.commit) {
        (None, _) => t("page-check-no-project").into_any(),
        (Some(project), commit) => view! { <code>{commit.as_ref().map(|commit| format!("{commit:.7}"))}</code><p class="note">{project.clone()}</p> }.into_any(),
    };
    view! {
        <tr>
            <th scope="row">{format!("{} {}", record.name, record.student_number)}<p class="note">{record.file.clone()}</p></th>
            <td>{record.missing_sections.iter().map(|each| view! { <div>{topic(*each)}</div> }).collect_view()}{record.missing_sections.is_empty().then(|| t("page-check-complete"))}</td>
            {CitationState::ALL.map(|each| view! { <td class:problem={each.is_fault() && record.count(each) > 0}>{record.count(each)}</td> })}
            <td>{checked}{(!record.shared_with.is_empty()).then(|| say(Phrase::new("page-check-shared").with("names", record.shared_with.clone())))}</td>
        </tr>
        <tr><td colspan="7">
            <details open=starts_open on:toggle=move |_| _ = (!is_open.get_untracked()).then(|| is_open.set(true))><summary>{t("page-check-citations")}</summary>{citations}</details>
        </td></tr>
    }
}
