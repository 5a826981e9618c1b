//! One question beside its evidence, and the student's answer.

use learntrace_evidence::{Id, Phrase};
use learntrace_journal::{Act, Answer, Change, Decision};
use learntrace_protocol::{Among, EventRow, EventView, Listing, Question, Request};
use learntrace_words::plain;
use leptos::prelude::*;

use super::{
    editor::Editor,
    parts::{asked, count, event_link, line, shown, spans},
    questions::WORDS,
};
use crate::{
    route::Screen,
    state::app,
    words::{say, t},
};

const CHOICES: [(Decision, &str); 4] = [
    (Decision::Confirmed, "page-confirm"),
    (Decision::Supplemented, "page-supplement"),
    (Decision::Denied, "page-deny"),
    (Decision::Skipped, "page-skip"),
];

/// `number` counts from 1, among the `listed` questions.
pub fn question(
    number: usize,
    listed: impl Fn() -> usize + Copy + Send + Sync + 'static,
) -> AnyView {
    let app = app();
    let current =
        app.part(move |workbook| workbook.questionnaire.questions.get(number - 1).cloned());
    let Some(Question { candidate, basis_id, words, is_stale, is_proposed, .. }) =
        current.get_untracked()
    else {
        return ().into_any();
    };
    let decision =
        Memo::new(move |_| current.read().as_ref().and_then(|question| question.decision));
    let subject = Answer::subject(&candidate);
    let on_screen = app.assistant.candidate;
    on_screen.set(Some(candidate.clone()));
    let leaving = Some(candidate.clone());
    on_cleanup(move || {
        _ = on_screen.try_update(|it| it.take_if(|it| Some(&*it) == leaving.as_ref()))
    });
    let follow_up = super::assistant::follow_up(candidate.clone());
    let ids = StoredValue::new((candidate, basis_id));
    let answer = move |decision, words| {
        let (candidate, basis) = ids.get_value();
        Change::Record(Act::Answer(Answer { candidate, basis, decision, words }))
    };

    let begin = move |words: String| {
        let is_written = !words.trim().is_empty();
        Act::Begin { candidate: ids.get_value().0, words }.set(is_written)
    };
    let editor =
        Editor::new(subject.to_string(), words, move |words| match decision.get_untracked() {
            Some(decision) => Some(answer(decision, words)),
            None => Some(begin(words)),
        });

    let lacks_words = RwSignal::new(false);
    let choice = move |(choice, label): (Decision, &'static str)| {
        let decide = move |_| {
            let words = editor.text.get_untracked();
            lacks_words.set(choice.lacks(&words));
            if !lacks_words.get_untracked() {
                editor.commit(answer(choice, words));
                let next =
                    if number < listed() { (number + 1).to_string() } else { WORDS.to_owned() };
                app.route.get_untracked().at(Screen::Questions, &next).go();
            }
        };
        let is_main = move || decision.get().unwrap_or(Decision::Confirmed) == choice;
        view! { <button type="button" class:primary=is_main aria-pressed=move || (decision.get() == Some(choice)).to_string() on:click=decide>{t(label)}</button> }
    };
    let withdraw = move |_| editor.commit(begin(editor.text.get_untracked()));

    let part = move |view: fn(&Question) -> AnyView| move || current.read().as_ref().map(view);
    view! {
        <article class="question">
            <header>
                <p class="note">
                    {move || say(Phrase::new("page-question-number").with("number", number).with("count", listed()))}" "
                    {move || match decision.get() {
                        Some(Decision::Confirmed | Decision::Supplemented) => view! { <span class="tag statement">{t("page-tag-statement")}</span> },
                        _ => view! { <span class="tag candidate">{t("page-tag-candidate")}</span> },
                    }}
                    {is_proposed.then(|| view! { " "<span class="tag model">{t("page-assistant-proposed")}</span> })}
                </p>
                <h1>{part(|question| spans(&question.text))}</h1>
            </header>
            <div class="answer">
                {is_stale.then(|| view! { <p class="callout">{t("page-answer-stale")}</p> })}
                {follow_up}
                {editor.area(t("page-your-answer"))}
                <p class="problem" role="alert">{move || lacks_words.get().then(|| t("page-needs-words"))}</p>
                <div class="actions">{CHOICES.map(choice)}</div>
                <p class="note">{t("page-choices-hint")}</p>
                <button type="button" class="quiet" hidden=move || decision.get().is_none() on:click=withdraw>{t("page-withdraw")}</button>
                {quoting(editor)}
            </div>
            <div class="evidence">{part(evidence)}</div>
        </article>
    }
    .into_any()
}

fn evidence(question: &Question) -> AnyView {
    view! {
        {question.excerpts.iter().map(super::viewer::evidence).collect_view()}
        <h2>{t("page-basis")}" "<span class="tag fact">{t("page-tag-fact")}</span></h2>
        <p>{spans(&question.basis)}</p>
        <ul>{question.events.iter().map(|row| view! { <li>{event_link(row)}</li> }).collect_view()}</ul>
        <h2>{say(Phrase::new("page-uncertainty").with("level", &*question.uncertainty))}</h2>
        {question.reasons.iter().map(|reason| view! { <p class="note">{spans(reason)}</p> }).collect_view()}
    }
    .into_any()
}

/// Adds a paragraph of one of the project's documents to the answer, with its source.
fn quoting(editor: Editor) -> impl IntoView {
    let language = app().language;
    let (is_open, query, section) =
        (RwSignal::new(false), RwSignal::new(String::new()), RwSignal::new(None::<Id>));
    let sections = asked(move || {
        is_open.get().then(|| Request::Browse {
            among: Among::Documents,
            query: query.get(),
            language: language.get(),
        })
    });
    let chosen =
        asked(move || Some(Request::Event { event: section.get()?, language: language.get() }));
    let choice = move |row: EventRow| {
        view! {
            <li><button type="button" class="quiet" on:click=move |_| section.set(Some(row.event.clone()))>{spans(&row.label)}" "{row.summary}</button></li>
        }
    };
    let list = move |listing: Listing| {
        match listing.rows.is_empty() {
        true => view! { <p class="note">{t("page-nothing-found")}</p> }.into_any(),
        false => view! { <ul class="rows files">{listing.rows.into_iter().map(choice).collect_view()}</ul><p class="note" hidden={listing.more == 0}>{count("page-more-facts", listing.more)}</p> }.into_any(),
    }
    };
    let paragraphs = move |event: EventView| {
        let paragraph = |text: &str| {
            let quoted = say(Phrase::new("page-quoted")
                .with("text", text)
                .with("source", plain(&event.row.label)));
            let add = move |_| {
                editor.set(
                    format!("{}\n{}", editor.text.get_untracked().trim_end(), quoted())
                        .trim_start()
                        .to_owned(),
                )
            };
            view! { <li><span class="grow">{text.to_owned()}</span><button type="button" on:click=add>{t("page-quote")}</button></li> }
        };
        view! { <ul class="rows">{event.text.split("\n\n").map(paragraph).collect_view()}</ul> }
            .into_any()
    };
    view! {
        <details on:toggle=move |_| is_open.set(true)>
            <summary>{t("page-quote-report")}</summary>
            {line("page-search", "search", query)}{shown(sections, list)}{shown(chosen, paragraphs)}
        </details>
    }
}
