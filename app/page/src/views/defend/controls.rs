//! What the student can do now.

use learntrace_base::StepId;
use learntrace_protocol::{Awaiting, Move, PointView, Verdict};
use leptos::prelude::*;

use super::{question::weight, shown::Shown, verdict_name};
use crate::{
    current,
    defend::{self, DEFENCE},
    drafts, folder,
    model::MODEL,
    route::ROUTE,
    views::{
        editor::Editor,
        model::card::at_work,
        parts::{button, go_to, is_sending, spans, spoken, tick},
        reopening::reopening,
    },
    words::t,
};

#[derive(Clone, Copy)]
struct Controls {
    id: StoredValue<StepId>,
    shown: Shown,
    /// What was typed before "I don't know", for the next box.
    unsent: StoredValue<String>,
}

pub fn controls(id: StoredValue<StepId>, at: usize) -> impl FnOnce(Shown) -> AnyView {
    move |shown| {
        let controls = Controls { id, shown, unsent: StoredValue::default() };
        let state = defend::part(move |it| {
            (
                it.awaiting.clone(),
                it.questions
                    .get(at)
                    .and_then(|it| Some((it.exchanges.len(), it.exchanges.last()?.id.clone()))),
            )
        });
        let is_first = StoredValue::new(true);
        let content = move || {
            let (awaiting, last) = state.get()?;
            // The heading has the keyboard at first. After that it follows what is new.
            match (&awaiting, &last, std::mem::take(&mut *is_first.write_value())) {
                (.., true) | (Awaiting::Model(_) | Awaiting::Folder, ..) => {}
                (Awaiting::Answer, Some((count, _)), _) => {
                    go_to(format!("#exchange-{at}-{}", count - 1))
                }
                (Awaiting::Check(_), ..) => go_to(".checking".to_owned()),
                _ => go_to(".settled".to_owned()),
            }
            Some(untrack(|| match (awaiting, last) {
                (Awaiting::Folder, _) => controls.folder(),
                (Awaiting::Model(job), _) => controls.model(job),
                (Awaiting::Answer, Some((count, exchange))) => {
                    controls.answer(exchange, count == 1)
                }
                (Awaiting::Check(points), Some((_, exchange))) => controls.check(exchange, points),
                (Awaiting::Choice { can_learn }, _) => controls.choice(can_learn),
                _ => ().into_any(),
            }))
        };
        view! { <div class="moves">{content}</div> }.into_any()
    }
}

impl Controls {
    fn button(self, label: &'static str, class: &'static str, act: Move) -> AnyView {
        button(label, class, move || defend::make(self.id.get_value(), act.clone(), || ()))
    }

    fn folder(self) -> AnyView {
        reopening("page-defend-recheck")
    }

    fn model(self, job: String) -> AnyView {
        let id = self.id;
        let is_waived = move || DEFENCE.waived.get() == Some(id.get_value());
        let waive = move |is_on: bool| DEFENCE.waived.set(is_on.then(|| id.get_value()));
        let is_ready = move || MODEL.is_ready();
        let is_answered = self.shown.part(|it| !it.points.is_empty());
        let examining = move || {
            let waiver = view! {
                <p class="note" hidden=move || !is_answered.get()>{t("page-defend-spoiler")}</p>
                {tick(t("page-defend-waive"), is_waived, waive)}
            };
            at_work(waiver.into_any())
        };
        let waiting = move || {
            view! {
                <p class="note">{job.clone()}</p>
                {move || (!folder::is_open()).then(|| untrack(|| self.folder()))}
                <div class="actions">
                    <button type="button" class="primary" hidden=move || !is_ready() || !folder::is_open() on:click=move |_| defend::ask_model()>{t("page-defend-ask-model")}</button>
                    <a hidden=is_ready href=ROUTE.read_untracked().to_model().href()>{move || t(if MODEL.lacks_key() { "page-assistant-key" } else { "page-defend-connect" })}</a>
                    {self.button("page-defend-without-model", "", Move::WithoutModel)}
                </div>
            }
            .into_any()
        };
        (move || {
            if DEFENCE.examined.read().is_some() { untrack(examining) } else { untrack(&waiting) }
        })
        .into_any()
    }

    fn answer(self, exchange: StepId, is_first: bool) -> AnyView {
        let editor = Editor::new(exchange.to_string(), String::new(), |_| None);
        let unsent = std::mem::take(&mut *self.unsent.write_value());
        if !unsent.is_empty() {
            editor.set(unsent);
        }
        let send = move |act: fn(String) -> Move| {
            let (words, drop_draft) = editor.handing_over();
            let act = act(words.clone());
            self.unsent.set_value(if matches!(act, Move::Answer(_)) {
                String::new()
            } else {
                words
            });
            defend::make(self.id.get_value(), act, drop_draft);
        };
        let keyed = move |key: web_sys::KeyboardEvent| {
            if is_sending(&key) {
                send(Move::Answer);
            }
        };

        view! {
            <div class="answer" on:keydown=keyed>{editor.area(t("page-your-answer"))}</div>
            <div class="actions">
                {button("page-defend-answer", "primary", move || send(Move::Answer))}
                {button("page-defend-aloud", "", move || send(|_| Move::Aloud))}
                {button("page-defend-unknown", "", move || send(|_| Move::DontKnow))}
                {self.button(if is_first { "page-defend-skip" } else { "page-defend-leave" }, "quiet", Move::Next)}
            </div>
        }
        .into_any()
    }

    fn check(self, exchange: StepId, asked: Vec<usize>) -> AnyView {
        let points = self.shown.part(|it| it.points.clone());
        let ticks = Editor::new(format!("{exchange}-check"), String::new(), |_| None);
        let kept = serde_json::from_str::<Vec<_>>(&ticks.text.get_untracked()).ok();
        let verdicts: RwSignal<Vec<Option<Verdict>>> = RwSignal::new(
            kept.filter(|it| it.len() == asked.len()).unwrap_or(vec![None; asked.len()]),
        );
        let lacks = RwSignal::new(false);
        let point = move |place: usize, point: &PointView| {
            let choice = |verdict: Verdict| {
                let choose = move |_| {
                    _ = verdicts.write().get_mut(place).map(|it| *it = Some(verdict));
                    ticks.set(serde_json::json!(verdicts.get_untracked()).to_string());
                };
                let is_chosen = move || verdicts.read().get(place) == Some(&Some(verdict));
                view! { <label class="tick"><input type="radio" name=format!("verdict-{place}") prop:checked=is_chosen on:change=choose /><span>{verdict_name(verdict)}</span></label> }
            };
            view! {
                <fieldset>
                    <legend><b>{spans(&point.aspect)}</b>" "{weight(point)}</legend>
                    <p>{point.expected.as_ref().map(spoken)}" "{self.shown.links(point)}</p>
                    <div class="verdicts">{Verdict::ALL.map(choice)}</div>
                </fieldset>
            }
        };
        let list = move || {
            asked
                .iter()
                .enumerate()
                .filter_map(|(place, at)| Some(point(place, points.read().get(*at)?)))
                .collect_view()
        };
        let done = move |_| {
            let given: Option<Vec<_>> = verdicts.get_untracked().into_iter().collect();
            lacks.set(given.is_none());
            given.into_iter().for_each(|it| {
                defend::make(self.id.get_value(), Move::Check(it), ticks.handing_over().1)
            });
        };
        view! {
            <section class="checking" tabindex="-1">
                <p class="turn">{t("page-defend-check")}</p>
                <p class="note">{t("page-defend-check-lead")}</p>
                {list}
                <p class="problem" role="alert">{move || lacks.get().then(|| t("page-defend-check-lacks"))}</p>
                <div class="actions"><button type="button" class="primary" on:click=done>{t("page-defend-check-done")}</button></div>
            </section>
        }
        .into_any()
    }

    fn choice(self, can_learn: bool) -> AnyView {
        let is_last = DEFENCE
            .view
            .read_untracked()
            .as_ref()
            .is_some_and(|it| it.questions.len() == it.row.planned);
        let voided = self.shown.part(|it| it.voided.clone()).get_untracked();
        let draft =
            current::id().zip(voided).and_then(|(project, it)| drafts::get(&project, it.as_str()));
        view! {
            {draft.filter(|it| !it.text.trim().is_empty()).map(|it| view! { <blockquote class="words"><b>{t("page-defend-void-draft")}</b><p>{it.text}</p></blockquote> })}
            <div class="actions">
                {can_learn.then(|| self.button("page-defend-learn", "primary", Move::Learn))}
                {self.button(if is_last { "page-defend-to-report" } else { "page-defend-next" }, if can_learn { "" } else { "primary" }, Move::Next)}
            </div>
        }
        .into_any()
    }
}
