//! How lessons are taught.

use learntrace_protocol::{Experience, Manner, Method, Preference, Style};
use leptos::prelude::*;

use super::prefer;
use crate::{state::App, views::parts::tick, words::t};

pub fn manner(app: App, known: Manner) -> AnyView {
    let manner = RwSignal::new(known);
    let change = move |change: &dyn Fn(&mut Manner)| {
        manner.update(change);
        prefer(app, Preference::Manner(manner.get_untracked()), || ());
    };
    let level = choice(
        "page-lesson-level",
        [
            (Experience::Beginner, "page-manner-beginner"),
            (Experience::Intermediate, "page-manner-intermediate"),
            (Experience::Advanced, "page-manner-advanced"),
        ],
        known.level,
        move |to| change(&|it| it.level = to),
    );
    let method = choice(
        "page-lesson-method",
        [
            (Method::Questions, "page-manner-questions"),
            (Method::Example, "page-manner-example"),
            (Method::Explanation, "page-manner-explanation"),
        ],
        known.method,
        move |to| change(&|it| it.method = to),
    );
    let style = choice(
        "page-lesson-style",
        [
            (Style::Friendly, "page-manner-friendly"),
            (Style::Brief, "page-manner-brief"),
            (Style::Exacting, "page-manner-exacting"),
        ],
        known.style,
        move |to| change(&|it| it.style = to),
    );
    view! {
        <div class="fields">{level}{method}{style}</div>
        <div hidden=move || !app.has_model()>
            {tick(t("page-lesson-with-model"), move || manner.read().with_model, move |to| change(&|it| it.with_model = to))}
            <div class="indented" hidden=move || !manner.read().with_model>
                {tick(t("page-lesson-adaptive"), move || manner.read().is_adaptive, move |to| change(&|it| it.is_adaptive = to))}
            </div>
        </div>
        <p class="note" hidden=move || app.has_model()>{t("page-lesson-no-model")}" "<a href=app.route.read_untracked().to_model().href()>{t("page-assistant-connect")}</a></p>
    }
    .into_any()
}

fn choice<T: Copy + PartialEq + Send + Sync + 'static>(
    label: &'static str,
    all: [(T, &'static str); 3],
    known: T,
    choose: impl Fn(T) + 'static,
) -> AnyView {
    crate::views::parts::select(
        label,
        all.map(|(it, name)| (it, t(name).into_any())),
        move || known,
        choose,
    )
}
