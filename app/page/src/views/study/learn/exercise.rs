//! One exercise after another, each beside its code.

use learntrace_base::{Excerpt, ExerciseId, SpotId};
use learntrace_protocol::{ExerciseAct, ExerciseView, Pool, Wants};
use leptos::{html::Section, prelude::*};

use super::{feedback::feedback, model_at_work, options::options, refusal, running::running};
use crate::{
    browser,
    model::MODEL,
    study::{Drill, learning::PRACTICE},
    views::{
        editor::Editor,
        parts::{button, go_to, is_sending, redrawn, show_anchor, spans, spoken},
        viewer::anchored,
    },
    words::t,
};

/// `none` is shown once the pool has no other.
pub fn exercises(pool: Pool, none: impl Fn() -> AnyView + Send + Sync + 'static) -> AnyView {
    let drill = Drill::on(pool);
    let shown = Memo::new(move |_| {
        drill.view.read().as_ref().map(|it| it.as_ref().map(|it| it.id.clone()))
    });
    redrawn(shown, move |shown| {
        match shown {
        Some(Some(id)) => drill.in_hand(&id),
        None => view! { <div class="column"><p class="note" role="status" hidden=move || drill.refused.read().is_some()>{t("page-exercises-finding")}</p>{refusal(drill.refused)}</div> }.into_any(),
        Some(None) => {
            go_to(".learn .spent".to_owned());
            let skipped = drill.has_skipped().then(|| button("page-exercises-skipped", "", move || drill.return_to_skipped()));
            view! { <div class="column spent" tabindex="-1">{none()}{skipped}</div> }.into_any()
        }
    }
    })
}

impl Drill {
    fn part<T: Clone + Default + PartialEq + Send + Sync + 'static>(
        self,
        pick: impl Fn(&ExerciseView) -> T + Send + Sync + 'static,
    ) -> Memo<T> {
        Memo::new(move |before: Option<&T>| {
            self.view
                .read()
                .iter()
                .flatten()
                .next()
                .map(&pick)
                .or(before.cloned())
                .unwrap_or_default()
        })
    }

    fn in_hand(self, id: &ExerciseId) -> AnyView {
        let (title, question) = (
            self.part(|it| it.title.clone()),
            self.part(|it| Some((it.question.clone(), it.reworded.clone()))),
        );
        let (example, hint, wants) = (
            self.part(|it| it.example.clone()),
            self.part(|it| it.hint.clone()),
            self.part(|it| Some(it.wants.clone())),
        );
        let (code, chosen) = (self.part(|it| it.code.clone()), PRACTICE.chosen);
        let editor = Editor::of_draft(id.to_string());
        let typed = editor.text;
        self.pointed.set(self.part(|it| it.anchor.clone()).get_untracked());
        if browser::find(".learn select:focus").is_none() {
            go_to(".learn .put".to_owned());
        }
        let asked = move || {
            question.get().map(|(question, reworded)| {
                let reworded = reworded.map(|it| view! { <p class="hinted" role="status">{it.model.is_some().then(|| view! { <b>{t("page-exercise-reworded")}</b>" " })}{spoken(&it)}</p><p class="note" hidden=it.model.is_none()>{t("page-exercise-original")}</p> });
                view! { <p class="put" tabindex="-1">{spoken(&question)}</p>{reworded} }
            })
        };
        let answering = move |field: AnyView, answer: Callback<()>| {
            view! {
                {field}
                <p class="actions">
                    {button("page-check-answer", "primary", move || answer.run(()))}
                    <span hidden=move || !hint.read().is_empty()>{button("page-hint", "", move || self.act(ExerciseAct::Hint))}</span>
                    {button("page-exercise-give-up", "quiet", move || self.act(ExerciseAct::GiveUp))}
                    {button("page-exercise-skip", "quiet", move || self.skip())}
                    <span hidden=move || !MODEL.is_ready()>{button("page-exercise-reword", "quiet", move || self.reword())}</span>
                </p>
                {move || PRACTICE.is_tutoring.get().then(|| untrack(|| model_at_work(false)))}
            }
            .into_any()
        };
        let moves = move || {
            let wants = wants.get()?;
            Some(untrack(|| {
                match wants {
                Wants::Run(job) => running(job, move |ran| ran.map_or_else(|cause| self.refused.set(Some(cause)), |ran| self.act(ExerciseAct::Ran(ran))), move || self.skip()),
                Wants::Options(offered) => answering(options(offered, chosen, self.pointed), Callback::new(move |()| self.act(ExerciseAct::Options(chosen.get_untracked())))),
                Wants::Value(how) => {
                    let answer = Callback::new(move |()| self.act(ExerciseAct::Value(typed.get_untracked())));
                    answering(view! { {writing("page-lesson-prediction", "value", editor, answer)}<p class="note">{spans(&how)}</p> }.into_any(), answer)
                }
                Wants::Recollection => {
                    let reveal = move || self.act(ExerciseAct::Reveal);
                    view! {
                        {writing("page-recall-answer", "", editor, Callback::new(move |()| reveal()))}
                        <p class="actions">{button("page-recall-compare", "primary", reveal)}{button("page-exercise-skip", "quiet", move || self.skip())}</p>
                    }.into_any()
                }
                Wants::Comparison(expected) => {
                    go_to(".learn .shown".to_owned());
                    let rate = |(label, act): (&'static str, ExerciseAct)| button(label, "", move || self.act(act.clone()));
                    view! {
                        <p class="said" hidden=move || typed.read().trim().is_empty()><b>{t("page-lesson-you")}</b>" "{typed.get_untracked()}</p>
                        <p class="shown" tabindex="-1"><b>{t("page-recall-expected")}</b>" "{spoken(&expected)}</p>
                        <p class="actions">{["page-recall-all", "page-recall-part", "page-recall-none"].into_iter().zip(ExerciseAct::RATINGS).map(rate).collect_view()}</p>
                    }.into_any()
                }
                Wants::Nothing(it) => view! { {feedback(*it, self.pointed)}<p class="actions">{button("page-exercise-next", "primary", move || self.skip_if_void())}</p> }.into_any(),
            }
            }))
        };
        view! {
            <div class="halves" class:bare=move || code.read().is_empty()>
                <section class="talking" tabindex="0" aria-label=t("page-exercises")>
                    <p class="turn">{title}</p>
                    {asked}
                    <details class="example" hidden=move || example.read().is_empty()><summary>{t("page-exercise-example")}</summary><p>{move || spans(&example.read())}</p></details>
                    <div role="status">{move || (!hint.read().is_empty()).then(|| view! { <p class="hinted"><b>{t("page-hint")}</b>" "{spans(&hint.read())}</p> })}</div>
                    <div class="moves">{moves}{refusal(self.refused)}</div>
                </section>
                {self.code(code)}
            </div>
        }
        .into_any()
    }

    fn code(self, code: Memo<Vec<(SpotId, Excerpt)>>) -> AnyView {
        let frame = NodeRef::<Section>::new();
        Effect::new(move || {
            self.pointed.track();
            request_animation_frame(move || {
                _ = frame.try_get_untracked().flatten().map(|it| show_anchor(&it))
            });
        });
        let listing = move |(file, excerpt): (SpotId, Excerpt)| {
            anchored(
                &excerpt,
                Signal::derive(move || {
                    self.pointed.get().filter(|it| it.file == file).map(|it| it.lines)
                }),
            )
        };
        view! { <section class="exhibits" tabindex="0" aria-label=t("page-exercise-code") node_ref=frame hidden=move || code.read().is_empty()>{move || code.get().into_iter().map(listing).collect_view()}</section> }.into_any()
    }
}

fn writing(
    label: &'static str,
    class: &'static str,
    editor: Editor,
    send: Callback<()>,
) -> AnyView {
    let keyed = move |key: web_sys::KeyboardEvent| _ = is_sending(&key).then(|| send.run(()));
    view! { <label class="field own"><span>{t(label)}</span><textarea class=class autocomplete="off" spellcheck="false" prop:value=editor.text on:input=move |event| editor.set(event_target_value(&event)) on:keydown=keyed></textarea></label> }.into_any()
}
