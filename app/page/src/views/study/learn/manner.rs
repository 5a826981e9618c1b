//! How lessons are taught.

use learntrace_protocol::{Experience, Manner, Method, Preference, Style};
use leptos::prelude::*;

use super::prefer;
use crate::{
    model::MODEL,
    route::ROUTE,
    views::parts::{named, select, tick},
    words::t,
};

const LEVELS: [(Experience, &str); 3] = [
    (Experience::Beginner, "page-manner-beginner"),
    (Experience::Intermediate, "page-manner-intermediate"),
    (Experience::Advanced, "page-manner-advanced"),
];
const METHODS: [(Method, &str); 3] = [
    (Method::Questions, "page-manner-questions"),
    (Method::Example, "page-manner-example"),
    (Method::Explanation, "page-manner-explanation"),
];
const STYLES: [(Style, &str); 3] = [
    (Style::Friendly, "page-manner-friendly"),
    (Style::Brief, "page-manner-brief"),
    (Style::Exacting, "page-manner-exacting"),
];

pub fn manner(known: Manner) -> AnyView {
    let manner = RwSignal::new(known);
    let change = move |change: &dyn Fn(&mut Manner)| {
        manner.update(change);
        prefer(Preference::Manner(manner.get_untracked()), || ());
    };
    view! {
        <div class="fields">
            {select("page-lesson-level", LEVELS.map(named), move || known.level, move |to| change(&|it| it.level = to))}
            {select("page-lesson-method", METHODS.map(named), move || known.method, move |to| change(&|it| it.method = to))}
            {select("page-lesson-style", STYLES.map(named), move || known.style, move |to| change(&|it| it.style = to))}
        </div>
        <p class="note" hidden=move || !MODEL.is_chat_site()>{t("page-site-no-lessons")}</p>
        <div hidden=move || !MODEL.can_tutor()>
            {tick(t("page-lesson-with-model"), move || manner.read().with_model, move |to| change(&|it| it.with_model = to))}
            <div class="indented" hidden=move || !manner.read().with_model>
                {tick(t("page-lesson-adaptive"), move || manner.read().is_adaptive, move |to| change(&|it| it.is_adaptive = to))}
            </div>
        </div>
        <p class="note" hidden=move || MODEL.is_ready()>{t("page-lesson-no-model")}" "<a href=ROUTE.read_untracked().to_model().href()>{t("page-assistant-connect")}</a></p>
    }
    .into_any()
}
