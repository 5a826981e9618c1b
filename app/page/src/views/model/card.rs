//! What the task is doing now, and the cards on which the student decides.

use learntrace_protocol::Card;
use leptos::prelude::*;

use super::{chat_site, light_whereabouts, whereabouts};
use crate::{
    browser,
    defend::DEFENCE,
    model::{Doing, MODEL},
    study::learning::PRACTICE,
    views::parts::{bilingual, button, count},
    words::t,
};

/// In the middle of a screen: the preview, with `beside_preview` under it, or the wait for a reply.
pub fn at_work(beside_preview: AnyView) -> AnyView {
    let is_deciding = Memo::new(move |_| matches!(*MODEL.doing.read(), Doing::Deciding(_)));
    view! {
        {doing()}
        <div hidden=move || !is_deciding.get() || MODEL.is_chat_site()>{beside_preview}</div>
        <button type="button" hidden=is_deciding on:click=move |_| MODEL.stop()>{t("page-stop")}</button>
    }
    .into_any()
}

pub fn doing() -> impl IntoView {
    let doing = MODEL.doing;
    let card =
        Memo::new(move |_| if let Doing::Deciding(card) = doing.get() { Some(card) } else { None });
    let status = Memo::new(move |_| match &*doing.read() {
        Doing::Asking(_) => Some("page-assistant-waiting"),
        Doing::BackingOff => Some("page-assistant-retrying"),
        _ => None,
    });
    let arriving = move || if let Doing::Asking(text) = doing.get() { text } else { String::new() };
    view! {
        <p class="said arriving">{arriving}</p>
        <p class="note" role="status">{move || status.get().map(t)}</p>
        {move || card.get().map(|card| untrack(|| deciding(card)))}
    }
}

fn deciding(card: Card) -> AnyView {
    let (title, content) = match card {
        Card::Preview { instructions, text, tokens, has_tools } => {
            let content = preview(instructions, text, tokens, has_tools);
            ("page-preview", yes_or_no(content, "page-preview-send", "page-preview-cancel"))
        }
        Card::Copy { site, text, is_repair, mispaste } => (
            if is_repair { "page-site-card-repair" } else { "page-site-card" },
            chat_site::carrying(site, text, is_repair, mispaste),
        ),
        Card::Approval(asked) => {
            let content = view! { <p>{bilingual(asked.cause)}</p><p class="note">{bilingual(asked.next)}</p> };
            (
                "page-approval",
                yes_or_no(content.into_any(), "page-approval-allow", "page-approval-refuse"),
            )
        }
    };
    // The card and not its button, so that a key held down cannot approve it. It never takes the
    // keyboard from an answer that is being typed.
    if DEFENCE.examined.read_untracked().is_some() || PRACTICE.is_tutoring.get_untracked() {
        crate::views::parts::go_to("main .deciding".to_owned());
    } else if browser::find("main :focus").is_none() {
        crate::browser::focus_soon(".assistant .deciding");
    }
    view! {
        <section class="card deciding" tabindex="-1" role="group" aria-label=t(title)>
            <h3>{t(title)}</h3>
            {content}
        </section>
    }
    .into_any()
}

fn yes_or_no(content: AnyView, yes: &'static str, no: &'static str) -> AnyView {
    view! {
        {content}
        <div class="actions">{button(yes, "primary", || MODEL.decide(true))}{button(no, "", || MODEL.decide(false))}</div>
    }
    .into_any()
}

fn preview(instructions: String, text: String, tokens: u64, has_tools: bool) -> AnyView {
    let settings = MODEL.settings.get_untracked();
    let second =
        settings.as_ref().and_then(|it| it.second.as_ref().filter(|_| it.is_second_approved));
    view! {
        <pre class="sent" tabindex="0">{text}</pre>
        <details><summary>{t("page-preview-instructions")}</summary><pre class="sent" tabindex="0">{instructions}</pre></details>
        <p class="note">{settings.as_ref().map(|it| whereabouts(&it.main))}</p>
        {settings.as_ref().map(light_whereabouts)}
        {second.map(|it| view! { <p class="note">{t("page-preview-second")}" "{whereabouts(it)}</p> })}
        <p class="note">{count("page-preview-size", tokens as usize)}" "{has_tools.then(|| t("page-preview-tools"))}</p>
    }
    .into_any()
}
