//! Every part of the page but the first screen.

use leptos::prelude::*;

use super::{
    assistant, brief, check, defend, document, home, model, navigation, ownership, pane, privacy,
    projects, questions, scope, share, sheet, study, versions,
};
use crate::{route::Screen, state::app, words::t};

#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    Screen(Screen),
    /// In place of a project that another tab has taken over.
    Paused,
    Navigation,
    Steps,
    AssistantToggle,
    Reminders,
    Panes,
}

pub fn part(part: Part) -> AnyView {
    match part {
        Part::Screen(it) => screen(it),
        Part::Paused => paused(),
        Part::Navigation => navigation::areas().into_any(),
        Part::Steps => navigation::steps().into_any(),
        Part::AssistantToggle => assistant::toggle().into_any(),
        Part::Reminders => (versions::reminder(), assistant::reminder()).into_any(),
        Part::Panes => (pane::pane(), assistant::pane(), projects::doubt()).into_any(),
    }
}

fn screen(screen: Screen) -> AnyView {
    match screen {
        Screen::Home => home::home(),
        Screen::Scope => scope::scope(),
        Screen::Ownership => ownership::ownership(),
        Screen::Questions => questions::questions(),
        Screen::Record => document::record(),
        Screen::Share => share::share(),
        Screen::Earlier => document::earlier(),
        Screen::Defend => defend::defend(),
        Screen::Sheet => sheet::sheet(),
        Screen::Check => check::check(),
        Screen::Brief => brief::form(),
        Screen::Privacy => privacy::privacy(),
        Screen::Model => model::settings(),
        Screen::Map
        | Screen::Course
        | Screen::Source
        | Screen::Lesson
        | Screen::Exercises
        | Screen::Review => study::study(),
    }
}

fn paused() -> AnyView {
    let app = app();
    let resume = move |_| {
        app.paused.set(None);
        app.follow_route();
    };
    view! {
        <div class="column">
            <h1>{t("page-paused")}</h1>
            <p class="lead">{t("page-paused-lead")}</p>
            <button type="button" class="primary" on:click=resume>{t("page-paused-resume")}</button>
        </div>
    }
    .into_any()
}
