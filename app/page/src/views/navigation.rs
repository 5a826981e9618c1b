//! One way between Record, Defend and Study, the same on every screen of a project.

use leptos::prelude::*;

use crate::{
    areas::{self, Area, Whereabouts},
    current::CURRENT,
    route::{LECTURE, ROUTE, Route, Screen, TOPICS},
    words::t,
};

pub fn areas() -> impl IntoView {
    let whereabouts = Memo::new(move |_| areas::whereabouts());
    let link = move |area: Area, label| {
        let href = move || whereabouts.get().map(|it| areas::way_to(area, &it).href());
        let is_current = move || (areas::area() == Some(area)).then_some("true");
        view! { <a href=href aria-current=is_current on:click=move |_| areas::head_for(area)>{t(label)}</a> }
    };
    let name = move || {
        whereabouts.get().map(|Whereabouts { name, is_demo, .. }| {
            (name, is_demo.then(|| view! { " "<span class="tag">{t("page-synthetic")}</span> }))
        })
    };
    let is_shown = Memo::new(move |_| whereabouts.read().is_some());
    move || {
        is_shown.get().then(|| view! {
            <span class="project">{name}</span>
            <nav aria-label=t("page-areas")>
                {link(Area::Record, "page-area-record")}{link(Area::Defend, "page-area-defend")}{link(Area::Study, "page-area-study")}
            </nav>
        })
    }
}

/// Above each of the record's three screens, as Study has its own.
pub fn steps() -> impl IntoView {
    let step = move |screen: Screen, part: &'static str, label| {
        let is_here =
            move || ROUTE.with(|it| it.screen == screen && (it.part == TOPICS) == (part == TOPICS));
        let is_current = move || is_here().then_some("page");
        view! { <a href=move || ROUTE.read().at(screen, part).href() aria-current=is_current>{t(label)}</a> }
    };
    let is_shown =
        Memo::new(move |_| ROUTE.read().screen.is_step() && CURRENT.project.read().is_some());
    move || {
        is_shown.get().then(|| view! {
            <div class="toolbar">
                <nav class="stations" aria-label=t("page-area-record")>
                    {step(Screen::Questions, TOPICS, "page-step-home")}{step(Screen::Questions, "", "page-step-questions")}
                    {step(Screen::Record, "", "page-step-record")}{step(Screen::Share, "", "page-step-share")}
                </nav>
                <span class="note" hidden=move || ROUTE.read().project != Some(LECTURE.into())>{t("page-demo-unkept")}</span>
                {untrack(super::path::standing)}
            </div>
        })
    }
}

/// Above each of the teachers' screens.
pub fn teaching() -> impl IntoView {
    const SCREENS: [(Screen, &str); 3] = [
        (Screen::Check, "page-check"),
        (Screen::Brief, "page-brief"),
        (Screen::Sheet, "page-sheet"),
    ];
    let link = |(screen, label): (Screen, &'static str)| {
        view! { <a href=Route::to(screen).href() aria-current=move || (ROUTE.read().screen == screen).then_some("page")>{t(label)}</a> }
    };
    let is_shown = Memo::new(move |_| SCREENS.iter().any(|it| it.0 == ROUTE.read().screen));
    move || {
        is_shown.get().then(|| view! { <div class="toolbar"><nav aria-label=t("page-teachers")>{SCREENS.map(link)}</nav></div> })
    }
}
