//! A lesson beside its source, or the way into one.

use learntrace_base::{Phrase, SpotId};
use learntrace_protocol::{
    Learn, LessonMove, LessonView, Mention, Remark, RemarkRole, Saying, SourceView, Stage,
    Syllabus, Whose,
};
use leptos::prelude::*;

use super::{
    learned, manner::manner, model_at_work, naming, options::options, refusal, topics::topics,
};
use crate::{
    model::MODEL,
    route::{ROUTE, Screen},
    study::{Class, learning::PRACTICE},
    views::{
        editor::Editor,
        parts::{button, go_to, is_sending, notice, redrawn, spoken},
        study::{Desk, label, source},
        viewer::Listing,
    },
    words::{say, t},
};

const STAGES: [(Stage, &str); 5] = [
    (Stage::Orient, "page-lesson-stage-orient"),
    (Stage::Procedure, "page-lesson-stage-procedure"),
    (Stage::Concept, "page-lesson-stage-concept"),
    (Stage::Verify, "page-lesson-stage-verify"),
    (Stage::Confirmed, "page-lesson-stage-confirmed"),
];

pub fn lesson(desk: Desk, spot: SpotId) -> AnyView {
    let spot = StoredValue::new(spot);
    let reply = learned(move || Some(Learn::Lesson(spot.get_value(), LessonMove::Look)));
    let view = Memo::new(move |before: Option<&Option<LessonView>>| match reply.get() {
        Some(Ok(view)) => view,
        _ => before.cloned().flatten(),
    });
    let class = Class::on(spot, view);
    let state = Memo::new(move |_| {
        (
            reply.get().map(Result::err),
            view.read().as_ref().map(|it| it.id.clone()).filter(|_| !class.is_choosing.get()),
        )
    });
    redrawn(state, move |state| {
        match state {
        (None, _) => view! { <p class="note column" role="status">{t("page-loading")}</p> }.into_any(),
        (Some(Some(cause)), _) => view! { <div class="column">{notice(cause)}{crate::views::study::start::opening()}</div> }.into_any(),
        (_, Some(_)) => class.under_way(),
        (_, None) => class.entrance(desk),
    }
    })
}

impl Class {
    fn part<T: Clone + Default + PartialEq + Send + Sync + 'static>(
        self,
        pick: impl Fn(&LessonView) -> T + Send + Sync + 'static,
    ) -> Memo<T> {
        Memo::new(move |_| self.view.read().as_ref().map(&pick).unwrap_or_default())
    }

    fn entrance(self, desk: Desk) -> AnyView {
        let syllabus = learned(|| Some(Learn::Syllabus()));
        let part = move || syllabus.get().and_then(Result::ok);
        let is_known = Memo::new(move |_| part().is_some());
        let row = move |it: Mention| {
            let href = ROUTE.read_untracked().at(Screen::Lesson, it.spot.as_str()).href();
            view! { <li><a href=href title=it.path.clone() on:click=move |_| self.is_choosing.set(false)>{label(&it)}</a></li> }
        };
        let list = move |title: &'static str, pick: fn(Syllabus) -> Vec<Mention>| {
            let rows = Memo::new(move |_| part().map(pick).unwrap_or_default());
            view! {
                <div hidden=move || rows.read().is_empty()>
                    <h2>{t(title)}</h2>
                    <ul class="mentions">{move || rows.get().into_iter().map(row).collect_view()}</ul>
                </div>
            }
            .into_any()
        };
        // Whoever has chosen some code is offered its lesson first.
        let starts = Some(list("page-lessons-starts", |it| it.starts));
        let is_whole = self.spot.read_value().as_str().is_empty();
        let (above, below) = if is_whole { (starts, None) } else { (None, starts) };
        view! {
            <div class="entrance">
                <section>
                    {above}
                    <h2>{naming(desk, "page-lesson-on")}</h2>
                    <p>{t("page-lesson-lead")}</p>
                    {move || is_known.get().then(|| untrack(|| part().map(|it| manner(it.manner))))}
                    {refusal(self.refused)}
                    <p class="actions">
                        {button("page-lesson-begin", "primary", move || self.begin())}
                        <a href=ROUTE.read_untracked().at(Screen::Course, self.spot.read_value().as_str()).href()>{t("page-learn-elsewhere")}</a>
                    </p>
                    {list("page-lessons-yours", |it| it.lessons)}
                    {below}
                </section>
                {topics(Memo::new(move |_| part().map(|it| it.topics).unwrap_or_default()))}
            </div>
        }
        .into_any()
    }

    fn under_way(self) -> AnyView {
        let (name, stage, place) = (
            self.part(|it| it.name.clone()),
            self.part(|it| Some(it.stage)),
            self.part(|it| it.place.clone()),
        );
        let (count, log) = (self.part(|it| it.remarks.len()), self.part(|it| it.log.clone()));
        let turn = self.part(|it| Some((it.turn.clone(), it.steps)));
        Effect::new(move || self.pointed.set(place.get()));
        // What is new begins after the student's last words.
        Effect::new(move || {
            turn.track();
            let last =
                self.view.read_untracked().as_ref().and_then(|it| {
                    it.remarks.iter().rposition(|it| it.role == RemarkRole::Student)
                });
            if untrack(|| turn.read().as_ref().is_some_and(|it| it.0 != Whose::Model)) {
                go_to(".learn .moves".to_owned());
                go_to(format!("#remark-{}", last.map_or(0, |it| it + 1)));
            }
        });
        let step = move |(it, name): (Stage, &'static str)| {
            let name = t(name);
            view! { <li class:past={move || stage.get() > Some(it)} aria-current=move || (stage.get() == Some(it)).then_some("step")>{name}</li> }
        };
        let remark = move |at: usize| {
            let remark = self.part(move |it| it.remarks.get(at).cloned());
            move || remark.get().map(|it| untrack(|| self.remark(at, it)))
        };
        let row = |cells: [String; 5]| view! { <tr>{cells.map(|it| view! { <td>{it}</td> })}</tr> };
        let headings = [
            "page-lesson-intent",
            "page-lesson-action",
            "page-lesson-origin",
            "page-lesson-hints",
            "page-lesson-tokens",
        ];
        view! {
            <div class="halves">
                <section class="talking" tabindex="0" aria-label=t("page-lessons")>
                    <header>
                        <h2>{move || say(Phrase::new("page-lesson-on").with("name", name.get()))}</h2>
                        {button("page-lesson-other", "quiet", move || self.is_choosing.set(true))}
                        <ol class="stages">{STAGES.map(step)}</ol>
                    </header>
                    <For each=move || 0..count.get() key=|it| *it children=remark />
                    <div class="moves" tabindex="-1">{move || turn.get().map(|it| untrack(|| self.moves(it.0)))}{refusal(self.refused)}</div>
                    <details class="turns" hidden=move || log.read().is_empty() >
                        <summary>{t("page-lesson-log")}</summary>
                        <table><thead><tr>{headings.map(|it| view! { <th>{t(it)}</th> })}</tr></thead><tbody>{move || log.get().into_iter().map(row).collect_view()}</tbody></table>
                    </details>
                </section>
                {self.source()}
            </div>
        }
        .into_any()
    }

    fn remark(self, at: usize, Remark { role, said, place }: Remark) -> AnyView {
        let id = format!("remark-{at}");
        let place = place.map(|it| {
            let label = it.label.clone();
            view! { " "<button type="button" class="quiet link" on:click=move |_| self.pointed.set(Some(it.clone()))>{label}</button> }
        });
        let (class, caption) = match role {
            RemarkRole::Heading => {
                return view! { <h3 id=id tabindex="-1">{spoken(&said)}</h3> }.into_any();
            }
            RemarkRole::Lead => ("", None),
            RemarkRole::Question => ("put", None),
            RemarkRole::Student => ("said", Some("page-lesson-you")),
            RemarkRole::Hint => ("hinted", Some("page-hint")),
            RemarkRole::Answer => ("shown", None),
            RemarkRole::Note => ("note", None),
        };
        view! { <p id=id tabindex="-1" class=class>{caption.map(|it| view! { <b>{t(it)}</b>" " })}{spoken(&said)}{place}</p> }.into_any()
    }

    fn moves(self, turn: Whose) -> AnyView {
        let help = move || button("page-lesson-help", "", move || self.say(Saying::Help, || ()));
        match turn {
            Whose::Words => self.writing(help()),
            Whose::Options(offered) => {
                let chosen = RwSignal::new(Vec::new());
                let check = move || self.say(Saying::Options(chosen.get_untracked()), || ());
                view! { {options(offered, chosen, self.pointed)}<p class="actions">{button("page-check-answer", "primary", check)}{help()}</p> }.into_any()
            }
            Whose::Model => (move || match PRACTICE.is_tutoring.get() {
                true => untrack(|| model_at_work(true)),
                false => view! {
                    <p class="actions">
                        <span hidden=move || !MODEL.is_ready()>{button("page-defend-ask-model", "primary", move || self.make(LessonMove::Look, || ()))}</span>
                        <a hidden=move || MODEL.is_ready() href=ROUTE.read_untracked().to_model().href()>{t("page-assistant-connect")}</a>
                        {button("page-lesson-without-model", "", move || self.make(LessonMove::WithoutModel, || ()))}
                    </p>
                }.into_any(),
            }).into_any(),
            Whose::Nobody => view! {
                <p class="actions">
                    <a class="button primary" href=ROUTE.read_untracked().at(Screen::Exercises, self.spot.read_value().as_str()).href()>{t("page-exercises-take")}</a>
                    {button("page-lesson-again", "", move || self.begin())}
                </p>
            }.into_any(),
        }
    }

    /// Each keystroke is kept, until the journal has the words.
    fn writing(self, help: AnyView) -> AnyView {
        let subject =
            self.view.read_untracked().as_ref().map(|it| it.id.to_string()).unwrap_or_default();
        let editor = Editor::of_draft(subject);
        let send = move || {
            let (words, drop_draft) = editor.handing_over();
            self.say(Saying::Words(words), drop_draft);
        };
        view! {
            <div on:keydown=move |key| _ = is_sending(&key).then(send)>{editor.area(t("page-lesson-prediction"))}</div>
            <p class="actions">{button("page-lesson-send", "primary", send)}{help}{button("page-lesson-known", "quiet", move || self.say(Saying::Known, || ()))}</p>
        }
        .into_any()
    }

    fn source(self) -> AnyView {
        let file = Memo::new(move |_| self.pointed.get().map(|it| it.file));
        let reply = source::read(move || file.get());
        let anchor = Signal::derive(move || self.pointed.get().map(|it| it.lines));
        let listing = move |view: SourceView| view! { <p class="path">{view.file.path.clone()}</p>{Listing::of_file(&view.file.path, &view.text).scrolling(anchor)} };
        let content = move || reply.get().and_then(Result::ok).map(|it| untrack(|| listing(it)));
        view! { <section class="source" aria-label=t("page-source")>{content}</section> }.into_any()
    }
}
