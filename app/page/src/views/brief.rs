//! A course brief, as a student sees it.

use learntrace_base::Phrase;
use learntrace_journal::Brief;
use leptos::prelude::*;

use super::{
    parts::count,
    pickers::{Wanted, picker},
};
use crate::{
    picking::Picked,
    projects::briefs,
    shell,
    words::{LANGUAGE, say, worded},
};

/// The brief that is being followed, and a way to load one.
pub fn following(brief: Signal<Option<Brief>>) -> AnyView {
    let load = move |picked: Picked| {
        if let Some((name, file)) = picked.file() {
            shell::spawn(briefs::load_brief(name, file));
        }
    };
    view! { {summary(brief)}<div>{picker("page-brief-load", "quiet", Wanted::File, load)}</div> }
        .into_any()
}

pub fn summary(brief: Signal<Option<Brief>>) -> impl IntoView {
    move || {
        let brief = brief.get()?;
        let required = section_names(&brief.required_sections);
        let required = (!required.is_empty())
            .then(|| say(Phrase::new("page-brief-requires").with("sections", required)));
        let item = |text: AnyView| view! { <li>{text}</li> };
        let items = [
            brief.due.map(|day| say(Phrase::new("page-brief-due").with("day", day)).into_any()),
            brief
                .page_limit
                .filter(|it| *it > 0)
                .map(|it| count("page-brief-pages", it as usize).into_any()),
            required.map(IntoAny::into_any),
        ];
        let questions = brief
            .questions
            .into_iter()
            .map(|it| say(Phrase::new("page-brief-asks").with("question", it)).into_any());
        Some(view! {
            <div class="callout brief">
                <b>{say(Phrase::new("page-brief-followed").with("course", brief.course))}</b>
                <span class="passage">{brief.ai_rule}</span>
                <ul>{items.into_iter().flatten().chain(questions).map(item).collect_view()}</ul>
            </div>
        })
    }
}

pub fn section_names(sections: &[learntrace_journal::Topic]) -> Vec<String> {
    let name = |key: &str| worded(LANGUAGE.get(), &Phrase::new(&format!("page-topic-{key}")));
    sections.iter().map(|it| name(it.key())).collect()
}
