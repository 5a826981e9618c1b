//! For teachers: checking one record, or a whole class's, against the projects.

use std::{collections::BTreeMap, sync::Arc};

use learntrace_base::Phrase;
use learntrace_protocol::{
    Bilingual, CitationCheck, CitationState, ClassCheck, NoticeView, Place, ProjectRef, Reason,
    RecordCheck, Request, SentenceCheck, Unchecked,
};
use leptos::prelude::*;

use super::{
    parts::{bilingual, notices, topic},
    pickers::{Wanted, picker},
    windowed::{Shape, listed},
};
use crate::{
    engine,
    folder::opening::attach_project,
    hand_ins, shell,
    words::{LANGUAGE, say, t},
};

pub fn check() -> AnyView {
    let (record, project) = (RwSignal::new(None::<Place>), RwSignal::new(None::<ProjectRef>));
    let result = RwSignal::new(None::<ClassCheck>);
    let run = move |request: Result<Request<ClassCheck>, NoticeView>| {
        result.set(None);
        shell::spawn_stoppable(async move {
            engine::ask(request?).await.map(|check| _ = result.try_set(Some(check)))
        });
    };
    Effect::new(move || {
        if let (Some(record), Some(project)) = (record.get(), project.get()) {
            run(Ok(Request::Verify(record, project)));
        }
    });
    let take_record = move |picked| hand_ins::take_hand_in(picked, record);
    let take_project = move |picked| {
        project.set(None);
        shell::spawn_stoppable(async move {
            let found = attach_project(picked)?;
            engine::ask(Request::Discover(found.clone())).await?;
            project.try_set(Some(found));
            Ok(())
        })
    };
    hand_ins::accept_hand_ins(take_record, take_project);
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
            {move || result.get().map(table)}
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

/// The engine's words for each reason that a check gives.
#[derive(Clone)]
struct Reasons(Arc<BTreeMap<Reason, Bilingual>>);

impl Reasons {
    fn note(&self, reason: Option<Reason>) -> Option<AnyView> {
        let text = self.0.get(&reason?)?.clone();
        Some(view! { <p class="note">{bilingual(text)}</p> }.into_any())
    }
}

#[derive(Clone)]
enum Finding {
    Citation(CitationCheck),
    Sentence(SentenceCheck),
}

fn table(check: ClassCheck) -> impl IntoView {
    let is_single = check.records.len() == 1;
    let reasons = Reasons(Arc::new(check.reasons.clone()));
    let rows = listed(Shape::TableBody, check.records.clone(), {
        let reasons = reasons.clone();
        move |it| row(it, &reasons, is_single).into_any()
    });
    let states = || check.records.iter().flat_map(RecordCheck::findings).map(|(state, _)| state);
    let verdict = Phrase::new("page-check-summary")
        .with("count", states().count())
        .with("faults", states().filter(|it| it.is_fault()).count())
        .with("unknown", states().filter(|it| *it == CitationState::NotCheckable).count());
    let cited = || check.records.iter().flat_map(|it| &it.citations);
    let is_foreign = is_single
        && cited().any(|it| it.state.is_fault())
        && cited().all(|it| it.state != CitationState::Matching);
    let unchecked =
        listed(Shape::TableBody, check.unchecked.clone(), move |it| unchecked_row(it, &reasons));
    let found = notices(&check.notices);
    let is_empty = check.records.len() + check.unchecked.len() == 0;
    let has_no_records = check.records.is_empty();
    let save = move |_| {
        let request = Request::Tabulate(check.clone(), LANGUAGE.get_untracked());
        shell::spawn(async move { shell::hand_over(engine::ask(request).await?) });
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
                {rows}{unchecked}
            </table>
            <div class="actions"><button type="button" on:click=save>{t("page-check-csv")}</button></div>
            <p class="note">{t("page-check-meaning")}</p>
        </div>
    }
}

fn unchecked_row(unchecked: &Unchecked, reasons: &Reasons) -> AnyView {
    let projects = unchecked.projects.iter().filter(|it| **it != unchecked.submission);
    let paths = [&unchecked.submission].into_iter().chain(projects);
    view! {
        <tr>
            <th scope="row">{unchecked.name.clone()}{paths.map(|path| view! { <p class="note">{path.clone()}</p> }).collect_view()}</th>
            <td colspan="6">{unchecked.reasons.iter().map(|it| reasons.note(Some(*it))).collect_view()}</td>
        </tr>
    }
    .into_any()
}

fn finding(finding: &Finding, reasons: &Reasons) -> AnyView {
    match finding {
        Finding::Citation(citation) => view! {
            <li>
                {format!("[{}] ", citation.number)}<b class:problem=citation.state.is_fault()>{state(citation.state)}</b>" "
                {say(reference(citation))}{citation.quote.clone().map(|quote| view! { " "<q>{quote}</q> })}
                {citation.line.clone().map(|line| view! { <p class="note">{t("page-check-line")}</p><pre class="listing"><span>{line}</span></pre> })}
                {reasons.note(citation.reason)}
                {citation.twin.as_ref().map(|twin| view! { <p class="note">{say(Phrase::new("page-check-twin").with("commit", format!("{twin:.7}")))}</p> })}
            </li>
        }.into_any(),
        Finding::Sentence(sentence) => view! {
            <li>
                <b class:problem=sentence.state.is_fault()>{state(sentence.state)}</b>" "<q>{sentence.text.clone()}</q>
                {reasons.note(sentence.reason)}
            </li>
        }.into_any(),
    }
}

fn row(record: &RecordCheck, reasons: &Reasons, starts_open: bool) -> impl IntoView + use<> {
    let citations = record.citations.iter().cloned().map(Finding::Citation);
    let mut findings =
        Vec::from_iter(citations.chain(record.sentences.iter().cloned().map(Finding::Sentence)));
    findings.sort_by_key(|it| match it {
        Finding::Citation(CitationCheck { state, .. })
        | Finding::Sentence(SentenceCheck { state, .. }) => !state.is_fault(),
    });
    let (is_open, pairing, reasons) =
        (RwSignal::new(starts_open), reasons.note(record.pairing), reasons.clone());
    let findings = move || {
        let reasons = reasons.clone();
        is_open
            .get()
            .then(|| listed(Shape::List(""), findings.clone(), move |it| finding(it, &reasons)))
    };
    let checked = record.project.clone().map(|project| {
        view! { <code>{record.commit.as_ref().map(|commit| format!("{commit:.7}"))}</code><p class="note">{project}</p> }
    });
    view! {
        <tr>
            <th scope="row">{format!("{} {}", record.name, record.student_number)}<p class="note">{record.file.clone()}</p></th>
            <td>{record.missing_sections.iter().map(|each| view! { <div>{topic(*each)}</div> }).collect_view()}{record.missing_sections.is_empty().then(|| t("page-check-complete"))}</td>
            {CitationState::ALL.map(|each| view! { <td class:problem={each.is_fault() && record.count(each) > 0}>{record.count(each)}</td> })}
            <td>{checked}{pairing}{(!record.shared_with.is_empty()).then(|| say(Phrase::new("page-check-shared").with("names", record.shared_with.clone())))}</td>
        </tr>
        <tr><td colspan="7">
            <details open=starts_open on:toggle=move |_| _ = (!is_open.get_untracked()).then(|| is_open.set(true))><summary>{t("page-check-citations")}</summary>{findings}</details>
        </td></tr>
    }
}
