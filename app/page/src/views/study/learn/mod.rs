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

use learntrace_evidence::{Id, Phrase};
use learntrace_protocol::{Learn, NoticeView, Preference, Queue};
use leptos::prelude::*;
use serde::de::DeserializeOwned;

use super::{Desk, Reply, start::opening};
use crate::{
    engine::STOPPED,
    route::Screen,
    state::{App, app},
    views::{
        assistant::card::at_work,
        parts::{button, newest, notice, tick},
    },
    words::{say, t},
};

pub(super) fn learn(desk: Desk, queue: Reply<Queue>) -> AnyView {
    let app = desk.app;
    let state =
        Memo::new(move |_| (desk.screen.get(), desk.spot.get(), app.mapped_folder().is_some()));
    let content = move || {
        let (screen, spot, is_open) = state.get();
        untrack(|| {
            match screen {
            _ if !is_open => view! { <div class="column"><p class="lead">{t("page-learn-closed")}</p>{opening(app)}</div> }.into_any(),
            Screen::Lesson => lesson::lesson(desk, spot),
            Screen::Exercises => practice::practice(desk, spot),
            _ => review::review(app, queue),
        }
        })
    };
    view! { <div class="learn">{content}</div> }.into_any()
}

/// Keeps the marks on the map up to date, and gives today's queue.
pub(super) fn follow_progress(app: App) -> Reply<Queue> {
    let standings = learned(|| Some(Learn::Progress));
    Effect::new(move || {
        _ = standings.get().and_then(Result::ok).map(|it| app.study.practice.standings.set(it))
    });
    let is_open = Memo::new(move |_| app.mapped_folder().is_some());
    learned(move || {
        is_open.track();
        Some(Learn::Queue)
    })
}

/// The student's private level, on whatever has been tried.
pub(super) fn standing(spot: &Id) -> AnyView {
    let (standings, spot) = (app().study.practice.standings, spot.clone());
    let mark = move || {
        standings.read().get(&spot).cloned().map(|it| view! { <span class="standing" role="img" aria-label=it.text.clone() title=it.text.clone()>{it.mark}</span> })
    };
    mark.into_any()
}

/// In the drawer.
pub(super) fn ways_in(app: App, spot: &Id) -> AnyView {
    let href = |screen| app.route.read_untracked().at(screen, spot.as_str()).href();
    let (standings, id) = (app.study.practice.standings, spot.clone());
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
fn learned<T>(learn: impl Fn() -> Option<Learn> + 'static) -> Reply<T>
where
    T: Clone + DeserializeOwned + PartialEq + Send + Sync + 'static,
{
    let app = app();
    let reply = newest(move || {
        _ = (app.study.edition.track(), app.study.practice.edition.track(), app.language.track());
        learn().map(|it| app.learn(it))
    });
    Memo::new(move |_| reply.get())
}

fn prefer(app: App, preference: Preference, done: impl FnOnce() + 'static) {
    app.trouble.set(None);
    app.spawn(async move { app.learn::<()>(Learn::Choose(preference)).await.map(|()| done()) });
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
fn model_at_work(app: App, can_waive: bool) -> AnyView {
    let is_waived = app.study.practice.is_waived;
    on_cleanup(move || app.model.decide(false));
    let waiver = can_waive.then(|| {
        view! {
            <p class="note">{t("page-lesson-spoiler")}</p>
            {tick(t("page-lesson-waive"), move || is_waived.get(), move |it| is_waived.set(it))}
        }
    });
    at_work(app, waiver.into_any())
}
