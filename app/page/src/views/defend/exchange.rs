//! One question, its answer, and what came of it.

use learntrace_journal::Act;
use learntrace_protocol::{ExchangeView, MarkView, Reply};
use leptos::prelude::*;

use super::{shown::Shown, verdict};
use crate::{
    record,
    views::parts::{spans, spoken, tick},
    words::t,
};

pub fn exchange(shown: Shown, at: usize) -> AnyView {
    // Apart, so that ticking the box does not draw it anew under the keyboard.
    let whole = shown.part(move |it| {
        it.exchanges.get(at).map(|it| ExchangeView { attachment: None, ..it.clone() })
    });
    let attachment = shown.part(move |it| it.exchanges.get(at)?.attachment.clone());
    let aspects =
        shown.part(|it| Vec::from_iter(it.points.iter().map(|it| (it.aspect.clone(), it.line))));
    let mark = move |mark: &MarkView| {
        let (aspect, line) = aspects.read().get(mark.point).cloned().unwrap_or_default();
        view! {
            <li>
                <p>{verdict(mark.verdict)}" "{spans(&aspect)}" "{mark.quote.is_some().then(|| shown.line_link(line))}</p>
                {mark.quote.clone().map(|it| view! { <p class="note"><q>{it}</q></p> })}
                {(!mark.remark.is_empty()).then(|| view! { <p>{spans(&mark.remark)}</p> })}
            </li>
        }
    };
    let asked = move || {
        whole.get().map(|it| view! {
            <p class="turn">{it.label}</p>
            {it.lesson.map(|lesson| view! {
                <div class="lesson">
                    <p>{spoken(&lesson)}</p>
                    {it.goal.map(|goal| view! { <p><b>{t("page-defend-goal")}</b>" "{spoken(&goal)}</p> })}
                </div>
            })}
            {it.question.map(|it| view! { <p class="put">{spoken(&it)}</p> })}
            {it.unworded.map(|it| view! { <p class="note unworded">{spans(&it)}</p> })}
            {it.answer.map(|words| view! {
                <blockquote class="words" tabindex="-1"><p>{reply(words)}</p></blockquote>
            })}
        })
    };
    let judged = move || {
        whole.get().map(|it| view! {
            {it.judge.map(|judge| view! { <p class="note">{judge}</p><ul class="marks">{it.marks.iter().map(mark).collect_view()}</ul> })}
            {it.remarks.iter().map(|it| view! { <p class="callout">{spans(it)}</p> }).collect_view()}
            {it.decision.map(|it| view! { <p class="note">{spans(&it)}</p> })}
        })
    };
    let attach = move |is_on| {
        if let Some((answer, _)) = attachment.get_untracked() {
            record::change(Act::AttachAnswer(answer).set(is_on));
        }
    };
    view! {
        <section class="exchange" id=format!("exchange-{}-{at}", shown.at) tabindex="-1">
            {asked}
            <div class="tools" hidden=move || attachment.read().is_none()>
                {tick(t("page-defend-attach"), move || attachment.get().is_some_and(|it| it.1), attach)}
            </div>
            {judged}
        </section>
    }
    .into_any()
}

fn reply(reply: Reply) -> AnyView {
    match reply {
        Reply::Words(words) => words.into_any(),
        Reply::Aloud => t("page-defend-said-aloud").into_any(),
        Reply::DontKnow => t("page-defend-unknown").into_any(),
    }
}
