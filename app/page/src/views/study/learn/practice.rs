//! Exercises on the selection.

use learntrace_base::{Phrase, SpotId};
use learntrace_protocol::{ExerciseKind, Pool};
use leptos::prelude::*;

use super::{exercise::exercises, naming};
use crate::{
    route::{ROUTE, Screen},
    study::learning::PRACTICE,
    views::{parts::choices, study::Desk},
    words::{say, t},
};

const KINDS: [(Option<ExerciseKind>, &str); 6] = [
    (None, "any"),
    (Some(ExerciseKind::Order), "order"),
    (Some(ExerciseKind::Read), "read"),
    (Some(ExerciseKind::Predict), "predict"),
    (Some(ExerciseKind::Impact), "impact"),
    (Some(ExerciseKind::Locate), "locate"),
];

pub fn practice(desk: Desk, spot: SpotId) -> AnyView {
    let kind = RwSignal::new(match PRACTICE.hand.get_value() {
        Some((Pool::Within(scope, kind), _)) if scope == spot => kind,
        _ => None,
    });
    let kinds =
        KINDS.map(|(it, key)| (it, say(Phrase::new(&format!("page-kind-{key}"))).into_any()));
    let (kinds, choose) = choices(kinds, move || kind.get(), move |it| kind.set(it));
    let href = |screen, part: &str| ROUTE.read_untracked().at(screen, part).href();
    let (is_whole, whole, course) = (
        spot.as_str().is_empty(),
        href(Screen::Exercises, ""),
        href(Screen::Course, spot.as_str()),
    );
    let content = move || {
        let kind = kind.get();
        let key = KINDS.iter().find(|it| it.0 == kind).map_or("", |it| it.1);
        let none = move || {
            view! { <p>{t("page-exercises-none")}</p><p class="note">{say(Phrase::new(&(format!("page-kind-{key}") + ".needs")))}</p> }.into_any()
        };
        untrack(|| exercises(Pool::Within(spot.clone(), kind), none))
    };
    view! {
        <header>
            <h2>{naming(desk, "page-exercises-on")}</h2>
            <select aria-label=t("page-exercises-kind") on:change=choose>{kinds}</select>
            <a hidden=is_whole href=whole>{t("page-map-whole")}</a>
            <a href=course>{t("page-learn-elsewhere")}</a>
        </header>
        {content}
    }
    .into_any()
}
