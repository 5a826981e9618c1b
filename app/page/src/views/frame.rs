//! What surrounds every screen, and which screen that is.

use leptos::{ev, prelude::*};

use super::{Part, alerts, computer, home, keeping, preferences, progress};
use crate::{
    browser,
    computer::Farewell,
    later::once_loaded,
    route::{Route, Screen},
    state::{App, app},
    words::t,
};

#[derive(Clone, PartialEq)]
enum Shown {
    Home,
    Farewell(Farewell),
    Loading,
    Later(Part),
}

pub fn frame() -> impl IntoView {
    let app = app();
    follow_route(app);
    let shown = Memo::new(move |_| match shown(app) {
        Shown::Later(_) if app.later.read().is_none() => Shown::Loading,
        shown => shown,
    });
    let is_first = StoredValue::new(true);
    let content = move || {
        let shown = shown.get();
        if !std::mem::take(&mut *is_first.write_value()) {
            browser::focus_heading();
            window().scroll_to_with_x_and_y(0.0, 0.0);
        }
        untrack(|| match (shown, app.later.get()) {
            (Shown::Home, _) => home::home(),
            (Shown::Farewell(farewell), _) => computer::farewell(farewell),
            (Shown::Later(part), Some(later)) => (later.draw)(part),
            _ => view! { <p class="note" role="status">{t("page-loading")}</p> }.into_any(),
        })
    };
    view! {
        <header class="bar">
            <a class="brand" href="#/">"LearnTrace"</a>
            {once_loaded(Part::Navigation)}
            <div class="settings">
                {keeping::leaving()}
                {once_loaded(Part::AssistantToggle)}
                {super::model::indicator()}
                <a href=move || app.route.read().at(Screen::Privacy, "").href()>{t("page-privacy")}</a>
                {preferences::language(app)}{preferences::theme(app)}
            </div>
        </header>
        {alerts::alerts()}
        <div class="workspace"><main>{once_loaded(Part::Steps)}{content}</main>{once_loaded(Part::Panes)}</div>
        {progress::progress()}
        {computer::question()}
    }
}

fn shown(app: App) -> Shown {
    let Route { screen, project, .. } = app.route.get();
    match screen {
        Screen::Home => app.farewell.get().map_or(Shown::Home, Shown::Farewell),
        Screen::Scope | Screen::Ownership if app.opened.read().is_none() => Shown::Home,
        _ if screen.is_study() => match app.route.read().map() {
            Some(_) => Shown::Later(Part::Screen(Screen::Map)),
            None => Shown::Home,
        },
        _ if !screen.needs_project() => Shown::Later(Part::Screen(screen)),
        _ if project.as_ref().is_none_or(crate::study::is_map) => Shown::Home,
        _ if app.paused.read().is_some() => Shown::Later(Part::Paused),
        _ if app.workbook.read().is_none() => Shown::Loading,
        _ => Shown::Later(Part::Screen(screen)),
    }
}

fn follow_route(app: App) {
    window_event_listener(ev::hashchange, move |_| {
        if Route::is_students_choice() {
            alerts::leave_behind(app);
        }
        app.route.set(Route::current());
    });
    let wanted = Memo::new(move |_| {
        let route = app.route.read();
        (route.project.clone(), route.screen, route.part.clone(), app.language.get())
    });
    Effect::new(move || {
        _ = wanted.read();
        app.follow_route();
    });
}
