//! Lessons, exercises and review: the talk on one side, and the code on the other.

mod exercise;
mod feedback;
mod lesson;
mod manner;
mod options;
mod practice;
mod review;
mod running;
mod topics;

use learntrace_base::{Phrase, SpotId};
use learntrace_protocol::{Learn, NoticeView, Preference, Queue};
use leptos::prelude::*;
use serde::de::DeserializeOwned;

use super::{Desk, Reply, start::opening};
use crate::{
    engine::STOPPED,
    folder,
    model::MODEL,
    route::{ROUTE, Screen},
    shell::{self, SHELL},
    study::{
        STUDY,
        learning::{self, PRACTICE},
    },
    views::{
        model::card::at_work,
        parts::{newest, notice, redrawn, tick},
    },
    words::{LANGUAGE, say, t},
};

pub(super) fn learn(desk: Desk, queue: Reply<Queue>) -> AnyView {
    let state = Memo::new(move |_| (desk.screen.get(), desk.spot.get(), folder::is_open()));
    let content = redrawn(state, move |(screen, spot, is_open)| {
        match screen {
        _ if !is_open => view! { <div class="column"><p class="lead">{t("page-learn-closed")}</p>{opening()}</div> }.into_any(),
        Screen::Lesson => lesson::lesson(desk, spot),
        Screen::Exercises => practice::practice(desk, spot),
        _ => review::review(queue),
    }
    });
    view! { <div class="learn">{content}</div> }.into_any()
}

/// Keeps the marks on the map up to date, and gives today's queue.
pub(super) fn follow_progress() -> Reply<Queue> {
    let standings = learned(|| Some(Learn::Progress()));
    Effect::new(move || {
        _ = standings.get().and_then(Result::ok).map(|it| PRACTICE.standings.set(it))
    });
    let is_open = Memo::new(move |_| folder::is_open());
    learned(move || {
        is_open.track();
        Some(Learn::Queue())
    })
}

/// The student's private level, on whatever has been tried.
pub(super) fn standing(spot: &SpotId) -> AnyView {
    let (standings, spot) = (PRACTICE.standings, spot.clone());
    let mark = move || {
        standings.read().get(&spot).cloned().map(|it| view! { <span class="standing" role="img" aria-label=it.text.clone() title=it.text.clone()>{it.mark}</span> })
    };
    mark.into_any()
}

/// In the drawer.
pub(super) fn ways_in(spot: &SpotId) -> AnyView {
    let href = |screen| ROUTE.read_untracked().at(screen, spot.as_str()).href();
    let (standings, id) = (PRACTICE.standings, spot.clone());
    view! {
        <p class="actions">
            <a class="button" href=href(Screen::Lesson)>{t("page-lesson-take")}</a>
            <a class="button" href=href(Screen::Exercises)>{t("page-exercises-take")}</a>
        </p>
        {move || standings.read().get(&id).map(|it| view! { <p class="note">{it.text.clone()}</p> })}
    }
    .into_any()
}

/// The reply, asked again when the map, its journal or the language changes, and new only if it differs.
fn learned<T>(learn: impl Fn() -> Option<Learn<T>> + 'static) -> Reply<T>
where
    T: Clone + DeserializeOwned + PartialEq + Send + Sync + 'static,
{
    let reply = newest(move || {
        _ = (STUDY.edition.track(), PRACTICE.edition.track(), LANGUAGE.track());
        learn().map(|it| learning::learn(it))
    });
    Memo::new(move |_| reply.get())
}

fn prefer(preference: Preference, done: impl FnOnce() + 'static) {
    SHELL.trouble.set(None);
    shell::spawn(async move { learning::learn(Learn::Choose(preference)).await.map(|()| done()) });
}

/// The name of what is selected, in a sentence.
fn naming(desk: Desk, code: &'static str) -> impl IntoView {
    move || {
        desk.about
            .get()
            .and_then(Result::ok)
            .map(|it| say(Phrase::new(code).with("name", it.mention.name)))
    }
}

/// Why the last thing that the student did was refused, right where they did it.
fn refusal(cause: RwSignal<Option<NoticeView>>) -> AnyView {
    view! { <div role="alert">{move || cause.get().filter(|it| it.code != STOPPED).map(notice)}</div> }.into_any()
}

/// The preview, or the wait for a reply. One that is left behind is not sent.
fn model_at_work(can_waive: bool) -> AnyView {
    let is_waived = PRACTICE.is_waived;
    on_cleanup(move || MODEL.decide(false));
    let waiver = can_waive.then(|| {
        view! {
            <p class="note">{t("page-lesson-spoiler")}</p>
            {tick(t("page-lesson-waive"), move || is_waived.get(), move |it| is_waived.set(it))}
        }
    });
    at_work(waiver.into_any())
}
