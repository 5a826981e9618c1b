//! The parts of an episode under a question's answer.

use learntrace_journal::EpisodePart;
use learntrace_protocol::Question;
use leptos::prelude::*;

use super::form::Form;
use crate::{areas, route::Screen, words::t};

/// What a question on work with AI asks beside its answer.
pub fn in_answer(question: &Question) -> AnyView {
    let form = Form::of(&question.candidate);
    let checked = form.editor(EpisodePart::Checked).area(t("page-episode-checked"));
    let outcome = (!question.is_about_rules).then(|| form.outcome());
    view! { <div class="episode">{outcome}{checked}</div> }.into_any()
}

/// The answer “AI wrote this part”, and what it leads on to. `given` is told when it is given, and
/// when it is taken back with nothing said under it.
pub fn ai_wrote(
    question: &Question,
    given: impl Fn(bool) + 'static,
    is_draft: impl Fn() -> bool + Send + 'static,
) -> AnyView {
    let form = Form::of(&question.candidate);
    let [checked, explained] =
        [EpisodePart::Checked, EpisodePart::Explained].map(|it| form.editor(it));
    let is_said = Memo::new(move |_| form.0.read().is_ai_written);
    let toggle = move |_| {
        let is_bare = [checked, explained].iter().all(|it| it.text.read_untracked().is_empty());
        if !is_said.get_untracked() || is_bare {
            given(!is_said.get_untracked());
        }
        form.change(|it| it.is_ai_written = !it.is_ai_written);
    };
    // Words stay in view, and in the record, until the student takes them out.
    let is_open =
        move || is_said.get() || [checked, explained].iter().any(|it| !it.text.read().is_empty());
    let paths = Vec::from_iter(question.excerpts.iter().map(|it| it.path.clone()));
    let lesson = move || {
        let href = paths.iter().find_map(|it| areas::way_to_file(Screen::Lesson, it))?.href();
        Some(view! { <p><a href=href>{t("page-ai-wrote-lesson")}</a></p> })
    };
    view! {
        <div class="episode">
            <button type="button" aria-pressed=move || is_said.get().to_string() on:click=toggle>{t("page-ai-wrote")}</button>
            <div hidden=move || !is_open()>
                <p class="note">{t("page-ai-wrote-lead")}</p>
                <p class="note" hidden=move || !is_draft()>{t("page-ai-wrote-draft")}</p>
                {checked.area(t("page-ai-wrote-checked"))}
                {explained.area(t("page-ai-wrote-explained"))}
                {lesson}
            </div>
        </div>
    }
    .into_any()
}
