//! Every part of the page but the first screen.

use leptos::prelude::*;

use super::{
    assistant, brief_form, defend, desk, document, model, navigation, pane, privacy, projects,
    questions, scope, share, sheet, strays, study, versions,
};
use crate::{current::CURRENT, route::Screen, words::t};

#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    Screen(Screen),
    /// In place of a project that another tab has taken over.
    Paused,
    /// In place of Study, when its link names no project here.
    Unplaced,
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
        Part::Unplaced => strays::unplaced(),
        Part::Navigation => navigation::areas().into_any(),
        Part::Steps => (navigation::steps(), navigation::teaching()).into_any(),
        Part::AssistantToggle => assistant::toggle().into_any(),
        Part::Reminders => {
            (versions::reminder(), assistant::reminder(), strays::reminder()).into_any()
        }
        Part::Panes => (pane::pane(), assistant::pane(), projects::doubt()).into_any(),
    }
}

fn screen(screen: Screen) -> AnyView {
    match screen {
        Screen::Home => ().into_any(),
        Screen::Scope => scope::scope(),
        Screen::Questions => questions::questions(),
        Screen::Record => document::record(),
        Screen::Share => share::share(),
        Screen::Earlier => document::earlier(),
        Screen::Defend => defend::defend(),
        Screen::Sheet => sheet::sheet(),
        Screen::Check => desk::desk(),
        Screen::Brief => brief_form::form(),
        Screen::Privacy => privacy::privacy(),
        Screen::Model => model::settings(),
        Screen::Overview
        | Screen::Map
        | Screen::Course
        | Screen::Source
        | Screen::Lesson
        | Screen::Exercises
        | Screen::Review => study::study(),
    }
}

fn paused() -> AnyView {
    let resume = move |_| {
        CURRENT.paused.set(None);
        CURRENT.revisit.notify();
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
