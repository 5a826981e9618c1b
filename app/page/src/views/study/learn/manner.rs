//! How lessons are taught.

use learntrace_evidence::Phrase;
use learntrace_protocol::{Experience, Manner, Method, Preference, Style};
use leptos::prelude::*;

use super::prefer;
use crate::{
    state::App,
    views::parts::tick,
    words::{say, t},
};

pub fn manner(app: App, known: Manner) -> AnyView {
    let manner = RwSignal::new(known);
    let change = move |change: &dyn Fn(&mut Manner)| {
        manner.update(change);
        prefer(app, Preference::Manner(manner.get_untracked()), || ());
    };
    let level = choice(
        "page-lesson-level",
        [Experience::Beginner, Experience::Intermediate, Experience::Advanced],
        known.level,
        move |to| change(&|it| it.level = to),
    );
    let method = choice(
        "page-lesson-method",
        [Method::Questions, Method::Example, Method::Explanation],
        known.method,
        move |to| change(&|it| it.method = to),
    );
    let style = choice(
        "page-lesson-style",
        [Style::Friendly, Style::Brief, Style::Exacting],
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

fn choice<T: Copy + PartialEq + std::fmt::Debug + 'static>(
    label: &'static str,
    all: [T; 3],
    known: T,
    choose: impl Fn(T) + 'static,
) -> AnyView {
    let option = |(at, it): (usize, &T)| {
        let name = say(Phrase::new(&format!("page-manner-{}", format!("{it:?}").to_lowercase())));
        view! { <option value=at selected=*it == known>{name}</option> }
    };
    let options = all.iter().enumerate().map(option).collect_view();
    let change = move |event| {
        _ = event_target_value(&event)
            .parse()
            .ok()
            .and_then(|at: usize| all.get(at))
            .map(|it| choose(*it))
    };
    view! { <label class="field"><span>{t(label)}</span><select on:change=change>{options}</select></label> }.into_any()
}
