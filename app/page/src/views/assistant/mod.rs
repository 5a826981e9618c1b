//! The assistant's side pane.

mod turn;

use learntrace_protocol::Task;
use leptos::{html::Div, prelude::*};

use super::{
    model::{card, whereabouts},
    parts::{destroying, is_enter},
};
use crate::{
    assistant::{self, ASSISTANT},
    browser::focus_soon,
    current, folder,
    model::{Doing, MODEL},
    record::RECORD,
    route::{ROUTE, Route, Screen},
    shell,
    study::STUDY,
    words::t,
};
pub use turn::follow_up;

const MESSAGE_CHARACTERS: usize = 4000;

/// An earlier record can only be read, and a rehearsal or an exercise is the student's own to answer.
fn is_possible() -> bool {
    let screen = ROUTE.read().screen;
    let is_on_map = screen.is_study() && !screen.is_learning() && STUDY.loaded.read().is_some();
    (screen.is_step() || is_on_map) && RECORD.workbook.read().is_some()
}

/// In the bar.
pub fn toggle() -> impl IntoView {
    let is_open = ASSISTANT.is_open;
    let toggle = move |_| {
        is_open.update(|is_open| *is_open = !*is_open);
        focus_soon(".assistant:not([hidden])");
    };
    view! {
        <button type="button" class="quiet opener" hidden=move || !is_possible() aria-expanded=move || is_open.get().to_string() on:click=toggle>
            {t("page-assistant")}
        </button>
    }
}

/// Above any screen, while a task is under way that the pane does not show.
pub fn reminder() -> impl IntoView {
    let is_needed = Memo::new(move |_| {
        ASSISTANT.is_assigned.get() && !(ASSISTANT.is_open.get() && is_possible())
    });
    let show = move |_| {
        ASSISTANT.is_open.set(true);
        _ = current::id().filter(|_| !untrack(is_possible)).map(|id| {
            match ASSISTANT.is_on_map.get_value() {
                true => Route::of(id).at(Screen::Overview, "").go(),
                false => Route::of(id).go(),
            }
        });
    };
    move || {
        is_needed.get().then(|| view! {
            <div class="trouble">
                <p>{t("page-assistant-hidden")}</p>
                <button type="button" on:click=show>{t("page-assistant-show")}</button>
                <button type="button" on:click=move |_| MODEL.stop()>{t("page-assistant-stop")}</button>
            </div>
        })
    }
}

pub fn pane() -> impl IntoView {
    let is_shown = Memo::new(move |_| ASSISTANT.is_open.get() && is_possible());
    let is_idle = Memo::new(move |_| *MODEL.doing.read() == Doing::Nothing);
    let close = move |_| {
        ASSISTANT.is_open.set(false);
        focus_soon(".opener");
    };
    let log = NodeRef::<Div>::new();
    Effect::new(move || {
        _ = (ASSISTANT.rounds.read(), MODEL.doing.read(), is_shown.get());
        request_animation_frame(move || {
            _ = log.get_untracked().map(|it| it.set_scroll_top(it.scroll_height()))
        });
    });
    let place = move || {
        let settings = MODEL.settings.get()?;
        let place = whereabouts(&settings.main);
        Some(view! { <p class="note"><code>{settings.main.model}</code>" "{place}</p> })
    };
    let round = move |id| {
        let turns =
            Memo::new(move |_| ASSISTANT.rounds.read().iter().find(|it| it.id == id).cloned());
        // A turn is drawn again only when it changes, as it does when one of its quotes has moved.
        let count = move || 0..turns.read().as_ref().map_or(0, |it| it.turns.len());
        let each = move |index: usize| {
            let turn = Memo::new(move |_| {
                turns
                    .read()
                    .as_ref()
                    .and_then(|it| Some((it.turns.get(index)?.clone(), it.candidate.clone())))
            });
            move || turn.get().map(|(turn, candidate)| untrack(|| turn::turn(turn, candidate)))
        };
        view! { <section><For each=count key=|index| *index children=each /></section> }
    };
    let ids = move || Vec::from_iter(ASSISTANT.rounds.read().iter().map(|it| it.id.clone()));
    let need = Memo::new(move |_| match MODEL.settings.read().is_some() {
        false => Some(("page-assistant-none", "page-assistant-connect")),
        true => MODEL.lacks_key().then_some(("page-assistant-key", "page-assistant-enter-key")),
    });
    let lack = move || {
        need.get().map(|(cause, remedy)| view! {
            <p>{t(cause)}</p>
            <a class="button" href=move || ROUTE.read().at(Screen::Model, "").href()>{t(remedy)}</a>
        })
    };
    let footer = move || {
        need.read().is_none().then(|| untrack(|| view! { <footer>{asking(is_idle)}</footer> }))
    };
    view! {
        <aside class="assistant" tabindex="-1" aria-label=t("page-assistant") hidden=move || !is_shown.get()>
            <header>
                <h2>{t("page-assistant")}</h2>
                <span hidden=move || ASSISTANT.rounds.read().is_empty() || !is_idle.get()>
                    {destroying("page-assistant-clear", "page-assistant-clear-sure", move || shell::spawn(assistant::clear_conversation()))}
                </span>
                <button type="button" class="quiet" on:click=close>{t("page-close")}</button>
                {place}
            </header>
            <div class="log" tabindex="0" role="group" aria-label=t("page-feature-chat") node_ref=log>
                <p class="note" hidden=move || !ASSISTANT.rounds.read().is_empty() || need.read().is_some()>{move || t(if ROUTE.read().screen.is_study() { "page-map-assistant-lead" } else { "page-assistant-lead" })}</p>
                <div role="log"><For each=ids key=|id| id.clone() children=round /></div>
                {card::doing()}{lack}
            </div>
            {footer}
        </aside>
    }
}

fn asking(is_idle: Memo<bool>) -> AnyView {
    let is_study = move || ROUTE.read().screen.is_study();
    let has_question = move || ASSISTANT.candidate.read().is_some();
    let task = move |label, task: Task, is_offered: Signal<bool>| {
        view! { <button type="button" hidden=move || !is_offered.get() on:click=move |_| shell::spawn(assistant::assign(task.clone()))>{t(label)}</button> }
    };
    let ask = move || {
        let text = ASSISTANT.message.get_untracked().trim().to_owned();
        if !text.is_empty() && is_idle.get_untracked() {
            shell::spawn(assistant::assign(Task::Chat(text)));
        }
    };
    let on_key = move |key: web_sys::KeyboardEvent| {
        if is_enter(&key) && !key.shift_key() {
            key.prevent_default();
            ask();
        }
    };
    // The keyboard comes back here when a task ends, unless the student has moved on.
    Effect::new(move |was_idle: Option<bool>| {
        let is_adrift = document()
            .active_element()
            .is_none_or(|it| it.matches("body, .assistant *, .assistant").unwrap_or(false));
        if is_idle.get() && was_idle == Some(false) && is_adrift {
            focus_soon(".assistant textarea");
        }
        is_idle.get()
    });
    view! {
        <div hidden=move || !is_idle.get()>
            <div class="actions tasks">
                {task("page-assistant-explain", Task::Explain, Signal::derive(move || has_question() || ROUTE.read().event.is_some()))}
                {task("page-assistant-follow-up", Task::FollowUp, Signal::derive(has_question))}
                {task("page-assistant-sharpen", Task::Sharpen, Signal::derive(has_question))}
                {task("page-assistant-narrative", Task::Narrative, Signal::derive(move || ROUTE.read().screen != Screen::Questions && !is_study()))}
                <button type="button" hidden=move || !is_study() on:click=move |_| shell::spawn(assistant::consult(None))>{t("page-map-name")}</button>
            </div>
            <div class="fields">
                <label class="field">
                    <span>{t("page-assistant-message")}</span>
                    <textarea autocomplete="off" maxlength=MESSAGE_CHARACTERS bind:value=ASSISTANT.message on:keydown=on_key></textarea>
                </label>
                <button type="button" disabled=move || ASSISTANT.message.read().trim().is_empty() on:click=move |_| ask()>{t("page-assistant-ask")}</button>
            </div>
            <p class="note" hidden=move || !MODEL.is_chat_site()>{t("page-site-no-tools")}</p>
            <p class="note" hidden=move || folder::is_open() || is_study() || MODEL.is_chat_site()>{t("page-assistant-closed")}</p>
        </div>
        <button type="button" hidden=is_idle on:click=move |_| MODEL.stop()>{t("page-assistant-stop")}</button>
    }
    .into_any()
}
