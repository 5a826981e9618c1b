//! One exercise after another, each beside its code.

use learntrace_evidence::{Excerpt, Id};
use learntrace_protocol::{
    ExerciseAct, ExerciseMove, ExerciseView, Learn, NoticeView, Pointer, Pool, Wants,
};
use leptos::{html::Section, prelude::*, task::spawn_local};

use super::{
    button, feedback::feedback, model_at_work, options::options, refusal, running::running,
};
use crate::{
    state::App,
    views::{
        parts::{go_to, is_sending, show_anchor, spans, spoken},
        viewer::anchored,
    },
    words::t,
};

const GONE: &str = "tutor-exercise-gone";

#[derive(Clone, Copy)]
struct Drill {
    app: App,
    pool: StoredValue<Pool>,
    skipped: StoredValue<Vec<Id>>,
    /// `Some(None)` is that there is no other.
    view: RwSignal<Option<Option<ExerciseView>>>,
    pointed: RwSignal<Option<Pointer>>,
    refused: RwSignal<Option<NoticeView>>,
}

/// `none` is shown once the pool has no other.
pub fn exercises(
    app: App,
    pool: Pool,
    none: impl Fn() -> AnyView + Send + Sync + 'static,
) -> AnyView {
    let drill = Drill {
        app,
        pool: StoredValue::new(pool),
        skipped: StoredValue::default(),
        view: RwSignal::new(None),
        pointed: RwSignal::new(None),
        refused: RwSignal::new(None),
    };
    Effect::new(move || {
        _ = (app.study.edition.track(), app.language.track());
        drill.act(ExerciseAct::Look);
    });
    let shown = Memo::new(move |_| {
        drill.view.read().as_ref().map(|it| it.as_ref().map(|it| it.id.clone()))
    });
    let again = move || {
        drill.skipped.set_value(Vec::new());
        drill.next();
    };
    (move || {
        let shown = shown.get();
        untrack(|| match shown {
            Some(Some(_)) => drill.in_hand(),
            None => view! { <div class="column"><p class="note" role="status" hidden=move || drill.refused.read().is_some()>{t("page-exercises-finding")}</p>{refusal(drill.refused)}</div> }.into_any(),
            Some(None) => {
                go_to(".learn .spent".to_owned());
                let skipped = (!drill.skipped.read_value().is_empty()).then(|| button("page-exercises-skipped", "", again));
                view! { <div class="column spent" tabindex="-1">{none()}{skipped}</div> }.into_any()
            }
        })
    })
    .into_any()
}

impl Drill {
    fn held(self) -> Option<Id> {
        let (pool, id) = self.app.study.practice.hand.get_value()?;
        (Some(pool) == self.pool.try_get_value()).then_some(id)
    }

    /// With nothing in hand, it takes the next.
    fn act(self, act: ExerciseAct) {
        match self.held() {
            Some(id) => self.send(ExerciseMove::On(id, act)),
            None => self.next(),
        }
    }

    fn next(self) {
        if let Some((among, skipped)) = self.pool.try_get_value().zip(self.skipped.try_get_value())
        {
            self.view.set(None);
            self.app.study.practice.chosen.set(Vec::new());
            self.app.study.practice.typed.set(String::new());
            self.send(ExerciseMove::Next { among, skipped });
        }
    }

    fn skip(self) {
        self.skipped.write_value().extend(self.held());
        self.next();
    }

    fn send(self, act: ExerciseMove) {
        spawn_local(async move {
            let reply = self.app.learn::<Option<ExerciseView>>(Learn::Exercise(act)).await;
            let Some(pool) = self.pool.try_get_value() else { return };
            match reply {
                Err(cause) if cause.code == GONE => self.next(),
                Err(cause) => self.refused.set(Some(cause)),
                Ok(view) => {
                    self.app
                        .study
                        .practice
                        .hand
                        .set_value(view.as_ref().map(|it| (pool, it.id.clone())));
                    self.refused.set(None);
                    self.view.set(Some(view));
                }
            }
        });
    }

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

    fn in_hand(self) -> AnyView {
        let (app, title, question) = (
            self.app,
            self.part(|it| it.title.clone()),
            self.part(|it| Some((it.question.clone(), it.reworded.clone()))),
        );
        let (example, hint, wants) = (
            self.part(|it| it.example.clone()),
            self.part(|it| it.hint.clone()),
            self.part(|it| Some(it.wants.clone())),
        );
        let (code, chosen, typed) =
            (self.part(|it| it.code.clone()), app.study.practice.chosen, app.study.practice.typed);
        self.pointed.set(self.part(|it| it.anchor.clone()).get_untracked());
        if !document().query_selector(".learn select:focus").is_ok_and(|it| it.is_some()) {
            go_to(".learn .put".to_owned());
        }
        let asked = move || {
            question.get().map(|(question, reworded)| {
                let reworded = reworded.map(|it| view! { <p class="hinted" role="status">{it.model.is_some().then(|| view! { <b>{t("page-exercise-reworded")}</b>" " })}{spoken(&it)}</p><p class="note" hidden=it.model.is_none()>{t("page-exercise-original")}</p> });
                view! { <p class="put" tabindex="-1">{spoken(&question)}</p>{reworded} }
            })
        };
        let reword = move || {
            app.spawn(async move {
                app.tutor(None).await.map(|()| _ = self.held().map(|_| self.act(ExerciseAct::Look)))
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
                    <span hidden=move || !app.has_model()>{button("page-exercise-reword", "quiet", reword)}</span>
                </p>
                {move || app.study.practice.is_tutoring.get().then(|| untrack(|| model_at_work(app, false)))}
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
                    answering(view! { {writing("page-lesson-prediction", "value", typed, answer)}<p class="note">{spans(&how)}</p> }.into_any(), answer)
                }
                Wants::Recollection => {
                    let reveal = move || self.act(ExerciseAct::Reveal);
                    view! {
                        {writing("page-recall-answer", "", typed, Callback::new(move |()| reveal()))}
                        <p class="actions">{button("page-recall-compare", "primary", reveal)}{button("page-exercise-skip", "quiet", move || self.skip())}</p>
                    }.into_any()
                }
                Wants::Comparison(expected) => {
                    go_to(".learn .shown".to_owned());
                    let rate = |(label, share): (&'static str, u32)| button(label, "", move || self.act(ExerciseAct::Recalled(share)));
                    view! {
                        <p class="said" hidden=move || typed.read().trim().is_empty()><b>{t("page-lesson-you")}</b>" "{typed.get_untracked()}</p>
                        <p class="shown" tabindex="-1"><b>{t("page-recall-expected")}</b>" "{spoken(&expected)}</p>
                        <p class="actions">{[("page-recall-all", 100), ("page-recall-part", 50), ("page-recall-none", 0)].map(rate)}</p>
                    }.into_any()
                }
                Wants::Nothing(it) => view! { {feedback(app, *it, self.pointed)}<p class="actions">{button("page-exercise-next", "primary", move || self.skip_if_void())}</p> }.into_any(),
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

    /// One that came to nothing was not tried, and would be offered again.
    fn skip_if_void(self) {
        let is_void = self
            .view
            .read_untracked()
            .iter()
            .flatten()
            .any(|it| matches!(&it.wants, Wants::Nothing(it) if it.is_passed.is_none()));
        if is_void { self.skip() } else { self.next() }
    }

    fn code(self, code: Memo<Vec<(Id, Excerpt)>>) -> AnyView {
        let frame = NodeRef::<Section>::new();
        Effect::new(move || {
            self.pointed.track();
            request_animation_frame(move || {
                _ = frame.try_get_untracked().flatten().map(|it| show_anchor(&it))
            });
        });
        let listing = move |(file, excerpt): (Id, Excerpt)| {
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
    text: RwSignal<String>,
    send: Callback<()>,
) -> AnyView {
    let keyed = move |key: web_sys::KeyboardEvent| _ = is_sending(&key).then(|| send.run(()));
    view! { <label class="field own"><span>{t(label)}</span><textarea class=class autocomplete="off" spellcheck="false" bind:value=text on:keydown=keyed></textarea></label> }.into_any()
}
