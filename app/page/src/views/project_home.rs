//! An open project's first screen: the one next step, how far the record is, what is due, and what was found.

use learntrace_base::Phrase;
use learntrace_journal::Topic;
use learntrace_protocol::{Block, Request};
use leptos::prelude::*;

use super::{
    brief,
    episodes::EPISODES,
    parts::{asked, count, spans},
    path::{self, Step},
    question::WORDS,
    topics::topics,
};
use crate::{
    browser, record,
    route::{ROUTE, Screen},
    words::{say, t},
};

pub fn home() -> AnyView {
    let (readiness, next) = (path::readiness(), path::next_step());
    let at = |screen, part| ROUTE.read_untracked().at(screen, part).href();
    let next_step = move || {
        let (step, route) = next.get();
        let (lead, label) = match step {
            Step::Answering => ("page-next-answer", "page-built-start"),
            Step::Writing => ("page-next-write", "page-next-write-go"),
            Step::HandingIn => ("page-next-hand-in", "page-to-share"),
        };
        view! { <p class="grow">{t(lead)}</p><a class="button primary" href=route.href()>{t(label)}</a> }
    };
    let stop = move |is_done: Box<dyn Fn() -> bool + Send + Sync>,
                     href: String,
                     label,
                     note: AnyView| {
        let is_done = Memo::new(move |_| is_done());
        view! {
            <li>
                <span class="mark" class:done=is_done role="img" aria-label=move || t(if is_done.get() { "page-path-done" } else { "page-path-open" })()>{move || if is_done.get() { "✓" } else { "○" }}</span>
                <span class="grow"><a href=href>{t(label)}</a><span class="note">{note}</span></span>
            </li>
        }
    };
    let episodes = record::part(|it| it.episodes.len());
    let extent = record::part(|workbook| {
        let summary = workbook.document.sections.iter().find(|it| it.topic == Topic::Summary)?;
        let Block::Paragraph(sentences) = summary.blocks.last()? else { return None };
        Some(Vec::from_iter(sentences.iter().map(|it| it.spans.clone())))
    });
    view! {
        <div class="project-home">
            <header>
                <h1>{record::part(|it| it.project.clone())}</h1>
                <p class="note">{move || extent.get().into_iter().flatten().map(|it| (spans(&it), " ")).collect_view()}</p>
                {super::news::news()}
                {super::news::weighty_notices()}
                <div class="next">{next_step}</div>
            </header>
            <div class="readiness">
                <h2>{t("page-path")}</h2>
                <ul class="rows">
                    {stop(Box::new(move || readiness.with(|it| it.told >= it.wanted)), at(Screen::Questions, ""), "page-path-answers", (move || path::told(&readiness.read())).into_any())}
                    {stop(Box::new(move || episodes.get() > 0), at(Screen::Questions, EPISODES), "page-episodes", t("page-path-episodes").into_any())}
                    {stop(Box::new(move || readiness.read().lacking.is_empty()), at(Screen::Questions, WORDS), "page-gaps", (move || path::lacking(&readiness.read())).into_any())}
                </ul>
                <h2>{t("page-due")}</h2>
                {due()}
            </div>
            {topics()}
        </div>
    }
    .into_any()
}

fn due() -> impl IntoView {
    let followed = record::part(|it| it.brief.clone());
    let reply = asked(|| Some(Request::Due(browser::now(), browser::zone())));
    let due = Memo::new(move |_| reply.get().and_then(Result::ok).unwrap_or_default());
    let at = |screen| ROUTE.read_untracked().at(screen, "").href();
    let (review, defend) = (at(Screen::Review), at(Screen::Defend));
    view! {
        {move || due.get().defence_day.map(|day| view! { <p><a href=defend.clone()>{say(Phrase::new("page-due-defence").with("day", day))}</a></p> })}
        {move || Some(due.read().reviews).filter(|it| *it > 0).map(|it| view! { <p><a href=review.clone()>{count("page-due-reviews", it)}</a></p> })}
        <p class="note" hidden=move || followed.read().is_some() || due.get() != Default::default()>{t("page-due-nothing")}</p>
        {brief::following(followed.into())}
    }
}
