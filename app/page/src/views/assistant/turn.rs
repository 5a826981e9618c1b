//! One turn of the conversation. A model's words enter the page as text, and are labelled as its own.

use learntrace_base::{CandidateId, Phrase};
use learntrace_journal::{Act, Sharpened};
use learntrace_protocol::{Cited, Piece, Proposal, QuoteState, Quoted, TurnView};
use learntrace_words::{code_spans, plain};
use leptos::prelude::*;

use crate::{
    assistant::ASSISTANT,
    browser,
    model::{Doing, MODEL},
    projects::analysing,
    record,
    route::{ROUTE, Screen},
    shell,
    views::parts::{bilingual, count, event_href, failure, spans},
    words::{LANGUAGE, say, t},
};

/// `candidate` is the question that was on screen for it.
pub fn turn(turn: TurnView, candidate: Option<CandidateId>) -> AnyView {
    match turn {
        TurnView::Asked(text) => view! { <p class="request">{bilingual(text)}</p> }.into_any(),
        TurnView::Said { model, pieces } => view! {
            <div class="said">{author(Some(model))}<div>{pieces.into_iter().map(piece).collect_view()}</div></div>
        }
        .into_any(),
        TurnView::Did(text) => view! { <p class="note did">{bilingual(text)}</p> }.into_any(),
        TurnView::Trouble(cause, detail) => failure(cause, detail),
        TurnView::Ruled { text, facts } => view! { <div class="card">{author(None)}<p>{bilingual(text)}</p>{listed(facts)}</div> }.into_any(),
        TurnView::Question { model, text, facts } => view! {
            <div class="card">
                {author(model)}<p>{bilingual(text)}</p>{listed(facts)}
                <p class="note">{t("page-assistant-question-note")}" "{candidate.map(|id| to_question(id, "page-assistant-to-question"))}</p>
            </div>
        }
        .into_any(),
        TurnView::Candidate { id, proposal, facts } => proposed(id, proposal, facts),
        TurnView::Sharpened(wording) => sharpened(wording),
        TurnView::Starts { model, spots } => view! {
            <div class="card">{author(Some(model))}<h3>{t("page-map-starts")}</h3>{crate::views::study::mentions(spots)}</div>
        }
        .into_any(),
        TurnView::Drafted(paragraphs) => view! {
            <div class="card">
                <p>{count("page-assistant-drafted", paragraphs)}</p>
                <a href=move || ROUTE.read().at(Screen::Record, "").href() on:click=move |_| uncover()>{t("page-assistant-review")}</a>
            </div>
        }
        .into_any(),
    }
}

/// The latest follow-up to a question, for beside its answer.
pub fn follow_up(candidate: CandidateId) -> impl IntoView {
    let rounds = ASSISTANT.rounds;
    let latest = Memo::new(move |_| {
        let rounds = rounds.read();
        let turns = rounds
            .iter()
            .filter(|it| it.candidate.as_ref() == Some(&candidate))
            .flat_map(|it| &it.turns);
        turns.rev().find(|turn| matches!(turn, TurnView::Question { .. })).cloned()
    });
    move || {
        let TurnView::Question { model, text, .. } = latest.get()? else { return None };
        Some(
            view! { <div class="card follow-up"><b>{t("page-assistant-question")}</b>" "{author(model)}<p>{bilingual(text)}</p></div> },
        )
    }
}

fn author(model: Option<String>) -> AnyView {
    match model {
        Some(model) => view! { <span class="tag model">{say(Phrase::new("page-assistant-by-model").with("model", model))}</span> }.into_any(),
        None => view! { <span class="tag">{t("page-assistant-by-rules")}</span> }.into_any(),
    }
}

fn piece(piece: Piece) -> AnyView {
    match piece {
        Piece::Words(span) => spans(&[span]),
        Piece::Strong(text) => view! { <b>{text}</b> }.into_any(),
        Piece::Listing(code) => view! { <pre class="listing"><span>{code}</span></pre> }.into_any(),
        Piece::Cited(Cited { event, label, summary }) => {
            let title = move || plain(summary.get(LANGUAGE.get()));
            view! { <a class="cited" href=event_href(event) title=title>{bilingual(label)}</a> }
                .into_any()
        }
        Piece::Quoted(Quoted { file, path, lines, state }) => {
            let label = format!("{}:{}–{}", learntrace_base::file_name(&path), lines.0, lines.1);
            let href = move || ROUTE.read().at_lines(&file, lines).href();
            match state {
                QuoteState::Changed => view! { <span class="tag unresolved">{label}" "{t("page-quote-changed")}</span> }.into_any(),
                QuoteState::Moved => view! { <a class="cited" href=href title=path>{label}" "{t("page-quote-moved")}</a> }.into_any(),
                _ => view! { <a class="cited" href=href title=path>{label}</a> }.into_any(),
            }
        }
        Piece::Unresolved => {
            let is_study = ROUTE.read_untracked().screen.is_study();
            view! { <span class="tag unresolved">{t(if is_study { "page-map-uncited" } else { "page-assistant-unresolved" })}</span> }
                .into_any()
        }
    }
}

fn listed(facts: Vec<Cited>) -> AnyView {
    let row = |it: Cited| view! { <li><a href=event_href(it.event)>{bilingual(it.label)}</a>" "<span class="note">{bilingual(it.summary)}</span></li> };
    (!facts.is_empty())
        .then(|| view! { <ul>{facts.into_iter().map(row).collect_view()}</ul> })
        .into_any()
}

fn proposed(id: CandidateId, proposal: Proposal, facts: Vec<Cited>) -> AnyView {
    let (title, question) =
        (spans(&code_spans(&proposal.title)), spans(&code_spans(&proposal.question)));
    let (number, author) = (number_of(id.clone()), author(Some(proposal.model.clone())));
    let adopt = move |_| {
        uncover();
        shell::spawn(analysing::adopt(proposal.clone()));
    };
    view! {
        <div class="card">
            <span class="tag candidate">{t("page-tag-candidate")}</span>" "{author}
            <h3>{title}</h3><p>{question}</p>{listed(facts)}
            <button type="button" hidden=move || number.get().is_some() disabled=move || *MODEL.doing.read() != Doing::Nothing on:click=adopt>
                {t("page-assistant-adopt")}
            </button>
            {to_question(id, "page-assistant-adopted")}
        </div>
    }
    .into_any()
}

fn sharpened(wording: Sharpened) -> AnyView {
    let (text, author) = (spans(&code_spans(&wording.text)), author(Some(wording.model.clone())));
    let (number, wording) = (number_of(wording.candidate.clone()), StoredValue::new(wording));
    let is_taken = record::part(move |it| it.sharpened.contains(&wording.read_value()));
    let take = move |_| {
        uncover();
        record::change(Act::Sharpen(wording.get_value()).set(true));
    };
    view! {
        <div class="card">
            {author}<p>{text}</p>
            <button type="button" hidden=move || number.get().is_none() disabled=is_taken on:click=take>
                {move || t(if is_taken.get() { "page-sharpened-taken" } else { "page-sharpened-take" })}
            </button>
            <p class="note">{t("page-sharpened-note")}</p>
        </div>
    }
    .into_any()
}

fn number_of(id: CandidateId) -> Memo<Option<usize>> {
    record::part(move |it| {
        it.questionnaire.questions.iter().position(|it| it.candidate == id).map(|it| it + 1)
    })
}

fn to_question(id: CandidateId, label: &'static str) -> AnyView {
    let number = number_of(id);
    let link = move |number: usize| {
        let href = ROUTE.read().at(Screen::Questions, &number.to_string()).href();
        let go = move |_| {
            uncover();
            request_animation_frame(|| _ = browser::find(".answer textarea").map(|it| it.focus()));
        };
        view! { <a href=href on:click=go>{t(label)}</a> }
    };
    (move || number.get().map(link)).into_any()
}

/// On a phone the pane covers the screen that a link leads to.
fn uncover() {
    let width = |selector| browser::find(selector).map_or(0, |it| it.client_width());
    if width(".assistant") * 2 > width("body") {
        ASSISTANT.is_open.set(false);
    }
}
