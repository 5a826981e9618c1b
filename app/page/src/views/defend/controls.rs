//! What the student can do now.

use learntrace_evidence::Id;
use learntrace_protocol::{Awaiting, Move, PointView, Verdict};
use leptos::prelude::*;

use super::{
    go_to,
    question::{Shown, weight},
    rehearsal::part,
    spoken, verdict_name,
};
use crate::{
    drafts,
    state::App,
    views::{
        assistant::card::at_work,
        editor::Editor,
        pane::reopening,
        parts::{button, is_sending, spans, tick},
    },
    words::t,
};

#[derive(Clone, Copy)]
struct Controls {
    app: App,
    id: StoredValue<Id>,
    shown: Shown,
    /// What was typed before "I don't know", for the next box.
    unsent: StoredValue<String>,
}

pub fn controls(app: App, id: StoredValue<Id>, at: usize) -> impl FnOnce(Shown) -> AnyView {
    move |shown| {
        let controls = Controls { app, id, shown, unsent: StoredValue::default() };
        let state = part(app, move |it| {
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
        button(label, class, move || self.app.make(self.id.get_value(), act.clone(), || ()))
    }

    fn folder(self) -> AnyView {
        reopening(self.app, "page-defend-recheck")
    }

    fn model(self, job: String) -> AnyView {
        let (app, id) = (self.app, self.id);
        let (defence, model) = (app.defence, app.model);
        let is_waived = move || defence.waived.get() == Some(id.get_value());
        let waive = move |is_on: bool| defence.waived.set(is_on.then(|| id.get_value()));
        let is_ready = move || app.has_model();
        let is_answered = self.shown.part(|it| !it.points.is_empty());
        let examining = move || {
            let waiver = view! {
                <p class="note" hidden=move || !is_answered.get()>{t("page-defend-spoiler")}</p>
                {tick(t("page-defend-waive"), is_waived, waive)}
            };
            at_work(app, waiver.into_any())
        };
        let waiting = move || {
            view! {
                <p class="note">{job.clone()}</p>
                {move || app.project_folder().is_none().then(|| untrack(|| self.folder()))}
                <div class="actions">
                    <button type="button" class="primary" hidden=move || !is_ready() || app.project_folder().is_none() on:click=move |_| app.ask_model()>{t("page-defend-ask-model")}</button>
                    <a hidden=is_ready href=app.route.read_untracked().to_model().href()>{move || t(if model.lacks_key() { "page-assistant-key" } else { "page-defend-connect" })}</a>
                    {self.button("page-defend-without-model", "", Move::WithoutModel)}
                </div>
            }
            .into_any()
        };
        (move || {
            if defence.examined.read().is_some() { untrack(examining) } else { untrack(&waiting) }
        })
        .into_any()
    }

    fn answer(self, exchange: Id, is_first: bool) -> AnyView {
        let editor = Editor::new(exchange.to_string(), String::new(), |_| None);
        let unsent = std::mem::take(&mut *self.unsent.write_value());
        if !unsent.is_empty() {
            editor.set(unsent);
        }
        let send = move |act: fn(String) -> Move| {
            let (words, drop_draft) = editor.handing_over();
            let act = act(words.clone());
            self.unsent.set_value(if act == Move::DontKnow { words } else { String::new() });
            self.app.make(self.id.get_value(), act, drop_draft);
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
                {button("page-defend-unknown", "", move || send(|_| Move::DontKnow))}
                {self.button(if is_first { "page-defend-skip" } else { "page-defend-leave" }, "quiet", Move::Next)}
            </div>
        }
        .into_any()
    }

    fn check(self, exchange: Id, asked: Vec<usize>) -> AnyView {
        let (points, ticked) = (self.shown.part(|it| it.points.clone()), self.app.defence.ticked);
        let kept = ticked.get_value().filter(|it| it.0 == exchange && it.1.len() == asked.len());
        let verdicts = RwSignal::new(kept.map_or(vec![None; asked.len()], |it| it.1));
        Effect::new(move || ticked.set_value(Some((exchange.clone(), verdicts.get()))));
        let lacks = RwSignal::new(false);
        let point = move |place: usize, point: &PointView| {
            let choice = |verdict: Verdict| {
                let choose =
                    move |_| _ = verdicts.write().get_mut(place).map(|it| *it = Some(verdict));
                let is_chosen = move || verdicts.read().get(place) == Some(&Some(verdict));
                view! { <label class="tick"><input type="radio" name=format!("verdict-{place}") prop:checked=is_chosen on:change=choose /><span>{verdict_name(verdict)}</span></label> }
            };
            view! {
                <fieldset>
                    <legend><b>{spans(&point.aspect)}</b>" "{weight(point)}</legend>
                    <p>{point.expected.as_ref().map(spoken)}" "{self.shown.line_link(point.line)}</p>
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
            given
                .into_iter()
                .for_each(|it| self.app.make(self.id.get_value(), Move::Check(it), || ()));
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
        let is_last = self
            .app
            .defence
            .view
            .read_untracked()
            .as_ref()
            .is_some_and(|it| it.questions.len() == it.row.planned);
        let voided = self.shown.part(|it| it.voided.clone()).get_untracked();
        let draft = self
            .app
            .project_id()
            .zip(voided)
            .and_then(|(project, it)| drafts::get(&project, it.as_str()));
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
