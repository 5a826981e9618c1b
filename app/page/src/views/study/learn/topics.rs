//! Subjects to study, each with its starting points in this project.

use learntrace_base::StudyTopicId;
use learntrace_journal::StudyTopic;
use learntrace_protocol::{Learn, Mention, Preference, TopicView};
use leptos::prelude::*;

use super::{learned, prefer};
use crate::{
    route::{ROUTE, Screen},
    views::{
        parts::{button, line, notice},
        study::label,
    },
    words::t,
};

pub fn topics(topics: Memo<Vec<TopicView>>) -> AnyView {
    let ids = move || Vec::from_iter(topics.read().iter().map(|it| it.id.clone()));
    let each = move |id: StudyTopicId| {
        topic(Memo::new(move |_| topics.read().iter().find(|it| it.id == id).cloned()))
    };
    let is_adding = RwSignal::new(false);
    view! {
        <section class="topics">
            <h2>{t("page-topics")}</h2>
            <p class="note">{t("page-topics-lead")}</p>
            <For each=ids key=|it| it.clone() children=each />
            {move || match is_adding.get() {
                true => untrack(|| form("".into(), StudyTopic::default(), is_adding)),
                false => view! { <p class="actions">{button("page-topics-add", "", move || is_adding.set(true))}</p> }.into_any(),
            }}
        </section>
    }
    .into_any()
}

/// Its code is looked through only once it is opened.
fn topic(topic: Memo<Option<TopicView>>) -> AnyView {
    let (is_open, is_editing) = (RwSignal::new(false), RwSignal::new(false));
    let targets =
        learned(move || topic.get().filter(|_| is_open.get()).map(|it| Learn::Targets(it.id)));
    let row = move |it: Mention| {
        let href = ROUTE.read_untracked().at(Screen::Lesson, it.spot.as_str()).href();
        view! { <li><a href=href title=it.path.clone()>{label(&it)}</a></li> }
    };
    let found = move || match targets.get() {
        None => view! { <p class="note">{t("page-palette-searching")}</p> }.into_any(),
        Some(Err(cause)) => notice(cause),
        Some(Ok(found)) if found.is_empty() => {
            view! { <p class="note">{t("page-topics-none")}</p> }.into_any()
        }
        Some(Ok(found)) => untrack(|| {
            view! { <ul class="mentions">{found.into_iter().map(row).collect_view()}</ul> }
                .into_any()
        }),
    };
    let editing = move || {
        let TopicView { id, topic, is_edited, is_own, .. } = topic.get()?;
        Some(match is_editing.get() {
            true => untrack(|| form(id, topic, is_editing)),
            false => {
                let undo = move || prefer(Preference::Topic { id: id.clone(), topic: None }, || ());
                let undo = (is_edited || is_own).then(|| {
                    button(
                        if is_own { "page-topics-remove" } else { "page-topics-undo" },
                        "quiet",
                        undo,
                    )
                });
                view! { <p class="actions">{button("page-topics-edit", "quiet", move || is_editing.set(true))}{undo}</p> }.into_any()
            }
        })
    };
    view! {
        <details on:toggle=move |_| is_open.set(true)>
            <summary>{move || topic.get().map(|it| view! { {it.topic.name}" "<span class="note">{it.origin}</span> })}</summary>
            <div role="status">{found}</div>
            {editing}
        </details>
    }
    .into_any()
}

fn form(id: StudyTopicId, topic: StudyTopic, is_shown: RwSignal<bool>) -> AnyView {
    let (name, keywords) = (RwSignal::new(topic.name), RwSignal::new(topic.keywords.join(", ")));
    let save = move || {
        let topic = Some(StudyTopic::typed(&name.get_untracked(), &keywords.get_untracked()));
        prefer(Preference::Topic { id: id.clone(), topic }, move || _ = is_shown.try_set(false));
    };
    crate::browser::focus_soon(".topic-form input");
    view! {
        <div class="topic-form">
            {line("page-topics-name", "text", name)}
            <label class="field"><span>{t("page-topics-keywords")}</span><textarea autocomplete="off" bind:value=keywords></textarea></label>
            <p class="actions">{button("page-topics-save", "primary", save)}{button("page-cancel", "quiet", move || is_shown.set(false))}</p>
        </div>
    }
    .into_any()
}
