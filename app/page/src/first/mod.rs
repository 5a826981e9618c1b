//! The first screen, and the frame around every screen. They reach the rest of the page only
//! through [`crate::later`].

mod alerts;
pub mod arrivals;
mod computer;
mod home;
mod preferences;
mod progress;
mod showcase;

use leptos::{ev, prelude::*};

use crate::{
    browser,
    current::CURRENT,
    folder::FOLDER,
    later::{self, LATER, once_loaded},
    projects::computer::{COMPUTER, Farewell},
    record::RECORD,
    route::{ROUTE, Route, Screen},
    views::{
        Part, keeping,
        parts::{loading, redrawn},
    },
    words::{LANGUAGE, t},
};

#[derive(Clone, PartialEq)]
enum Shown {
    Home,
    Farewell(Farewell),
    Loading,
    Later(Part),
}

pub fn frame() -> impl IntoView {
    follow_route();
    let shown = Memo::new(move |_| match shown() {
        Shown::Later(_) if LATER.read().is_none() => Shown::Loading,
        shown => shown,
    });
    let is_first = StoredValue::new(true);
    let content = redrawn(shown, move |shown| {
        if !std::mem::take(&mut *is_first.write_value()) {
            browser::begin_screen();
        }
        match (shown, LATER.get()) {
            (Shown::Home, _) => home::home(),
            (Shown::Farewell(farewell), _) => computer::farewell(farewell),
            (Shown::Later(part), Some(later)) => (later.draw)(part),
            _ => loading(),
        }
    });
    view! {
        <header class="bar">
            <a class="brand" href="#/">"LearnTrace"</a>
            {once_loaded(Part::Navigation)}
            <div class="settings">
                {keeping::leaving()}
                {once_loaded(Part::AssistantToggle)}
                {crate::views::model::indicator()}
                <a href=move || ROUTE.read().at(Screen::Privacy, "").href()>{t("page-privacy")}</a>
                {preferences::language()}{preferences::theme()}
            </div>
        </header>
        {alerts::alerts()}
        <div class="workspace"><main>{once_loaded(Part::Steps)}{content}</main>{once_loaded(Part::Panes)}</div>
        {progress::progress()}
        {computer::question()}
    }
}

fn shown() -> Shown {
    let Route { screen, project, .. } = ROUTE.get();
    match screen {
        Screen::Home => COMPUTER.farewell.get().map_or(Shown::Home, Shown::Farewell),
        Screen::Scope if FOLDER.opened.read().is_none() => Shown::Home,
        _ if !screen.needs_project() => Shown::Later(Part::Screen(screen)),
        _ if project.is_none() => Shown::Home,
        _ if project == CURRENT.unplaced.get() => Shown::Later(Part::Unplaced),
        _ if CURRENT.paused.read().is_some() => Shown::Later(Part::Paused),
        _ if screen.is_study() => {
            match CURRENT.project.read().as_ref().map(|it| &it.id) == project.as_ref() {
                true => Shown::Later(Part::Screen(Screen::Map)),
                false => Shown::Loading,
            }
        }
        _ if RECORD.workbook.read().is_none() => Shown::Loading,
        _ => Shown::Later(Part::Screen(screen)),
    }
}

fn follow_route() {
    window_event_listener(ev::hashchange, move |_| {
        if Route::is_students_choice() {
            alerts::leave_behind();
        }
        ROUTE.set(Route::current());
    });
    let wanted = Memo::new(move |_| {
        let route = ROUTE.read();
        (route.project.clone(), route.screen, route.part.clone(), LANGUAGE.get())
    });
    Effect::new(move || {
        _ = (wanted.read(), CURRENT.revisit.track());
        later::follow_route();
    });
}
