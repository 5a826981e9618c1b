//! What the student seems to have built, for them to correct before they answer.

use learntrace_base::{CandidateId, Phrase, TopicId};
use learntrace_journal::{Act, Decision, Steering};
use learntrace_protocol::ListedTopic;
use learntrace_words::{Span, plain};
use leptos::prelude::*;

use super::{
    listed::address,
    own_topic::own_topic,
    parts::{button, count, is_enter, select, spans},
    question::ask_another,
};
use crate::{
    browser::focus_soon,
    record,
    words::{say, t},
};

const LISTED_AT_A_TIME: usize = 10;
const FILES_NAMED: usize = 3;

/// The form that is open under a topic.
#[derive(Clone, Copy, PartialEq)]
enum Form {
    Renaming,
    Merging,
}

type Rows = Memo<Vec<ListedTopic>>;
type Opened = RwSignal<Option<(TopicId, Form)>>;

pub fn topics() -> AnyView {
    let those = |is_dropped: bool| -> Rows {
        record::part(move |workbook| {
            let all = workbook.questionnaire.topics.iter();
            all.filter(|it| it.is_dropped == is_dropped).cloned().collect()
        })
    };
    let (standing, dropped) = (those(false), those(true));
    let (listed, opened) = (RwSignal::new(LISTED_AT_A_TIME), RwSignal::new(None));
    let ids =
        move || Vec::from_iter(standing.get().into_iter().take(listed.get()).map(|it| it.topic));
    let waiting = move || standing.read().len().saturating_sub(listed.get());
    view! {
        <div class="built">
            <h2>{t("page-built")}</h2>
            <p class="note">{move || t(if standing.read().is_empty() { "page-built-none" } else { "page-built-lead" })}</p>
            <ul class="rows"><For each=ids key=|id| id.clone() children=move |id| row(id, standing, opened) /></ul>
            <button type="button" class="quiet" hidden=move || waiting() == 0 on:click=move |_| *listed.write() += LISTED_AT_A_TIME>
                {move || count("page-built-more", waiting())}
            </button>
            {own_topic()}
            <section aria-labelledby="dropped" hidden=move || dropped.read().is_empty()>
                <h3 id="dropped">{t("page-built-dropped")}</h3>
                <ul class="rows">{move || dropped.get().into_iter().map(dropped_row).collect_view()}</ul>
            </section>
        </div>
    }
    .into_any()
}

fn row(id: TopicId, standing: Rows, opened: Opened) -> AnyView {
    let id = StoredValue::new(id);
    let topic =
        Memo::new(move |_| standing.read().iter().find(|it| it.topic == id.get_value()).cloned());
    let form = Memo::new(move |_| opened.get().filter(|it| it.0 == id.get_value()).map(|it| it.1));
    let opener = move |wanted: Form, label| {
        let is_open = move || form.get() == Some(wanted);
        let toggle = move |_| {
            opened.set((!is_open()).then(|| (id.get_value(), wanted)));
            focus_soon(".built .steering :is(input, select)");
        };
        view! { <button type="button" class="quiet" aria-expanded=move || is_open().to_string() on:click=toggle>{t(label)}</button> }
    };
    let is_answered = answered(move || topic.get().map(|it| it.questions).unwrap_or_default());
    let is_asking = RwSignal::new(false);
    let drop_it = move || {
        record::change(Act::DropTopic { topic: id.get_value() }.set(true));
        focus_soon("main h1");
    };
    let another = move || _ = topic.get_untracked().map(|it| ask_another(&it));
    let steering = move || {
        let (form, topic) = (form.get()?, topic.get_untracked()?);
        Some(untrack(|| match form {
            Form::Renaming => renaming(topic, opened),
            Form::Merging => merging(topic.topic, standing, opened),
        }))
    };
    view! {
        <li>
            <div class="grow">{move || topic.get().map(|it| named(it, is_answered.get()))}</div>
            <div class="actions" role="group" aria-label=move || topic.get().map(|it| plain(&it.name))>
                <button type="button" class="quiet" hidden=move || topic.get().is_none_or(|it| it.spare.is_none()) on:click=move |_| another()>{t("page-built-another")}</button>
                {opener(Form::Renaming, "page-built-rename")}
                <span hidden=move || { standing.read().len() < 2 }>{opener(Form::Merging, "page-built-merge")}</span>
                {button("page-built-drop", "quiet", move || if is_answered.get_untracked() { is_asking.set(true) } else { drop_it() })}
            </div>
            {steering}
            {move || is_asking.get().then(|| view! {
                <div class="callout" role="alert">
                    <p>{t("page-built-drop-answered")}</p>
                    <div class="actions">{button("page-built-drop-sure", "", drop_it)}{button("page-cancel", "quiet", move || is_asking.set(false))}</div>
                </div>
            })}
        </li>
    }
    .into_any()
}

/// Whether the hand-in holds an answer to one of `questions`.
fn answered(questions: impl Fn() -> Vec<CandidateId> + Send + Sync + 'static) -> Memo<bool> {
    record::part(move |workbook| {
        let (ids, mut all) = (questions(), workbook.questionnaire.questions.iter());
        all.any(|it| {
            ids.contains(&it.candidate)
                && matches!(it.decision, Some(Decision::Confirmed | Decision::Supplemented))
        })
    })
}

fn named(topic: ListedTopic, is_answered: bool) -> AnyView {
    let href = move || topic.questions.first().and_then(address).map(|it| it.href());
    let tag = |is_shown: bool, label| {
        is_shown.then(|| view! { " "<span class="tag statement">{t(label)}</span> })
    };
    let file = |path: &String| view! { <code title=path.clone()>{learntrace_base::file_name(path).to_owned()}</code>" " };
    let id = StoredValue::new(topic.topic);
    let member = |(topic, name): (TopicId, Vec<Span>)| {
        let separate = move || {
            record::change(
                Act::MergeTopic { topic: topic.clone(), into: id.get_value() }.set(false),
            )
        };
        view! { <p class="note">{say(Phrase::new("page-built-includes").with("name", plain(&name)))}" "{button("page-built-separate", "quiet", separate)}</p> }
    };
    view! {
        <a href=href>{spans(&topic.name)}</a>{tag(topic.is_added, "page-built-added")}{tag(is_answered, "page-built-answered")}
        " "<span class="note">{topic.paths.iter().take(FILES_NAMED).map(file).collect_view()}</span>
        {topic.merged.into_iter().map(member).collect_view()}
    }
    .into_any()
}

fn renaming(topic: ListedTopic, opened: Opened) -> AnyView {
    let (id, shown) = (StoredValue::new(topic.topic), StoredValue::new(plain(&topic.name)));
    let name = RwSignal::new(shown.get_value());
    let give = move |name: String| {
        let is_named = !name.is_empty();
        if name != shown.get_value() {
            record::change(Act::NameTopic { topic: id.get_value(), name }.set(is_named));
        }
        close(opened);
    };
    let save = move || give(name.get_untracked().trim().to_owned());
    view! {
        <div class="fields steering">
            <label class="field">
                <span>{t("page-built-name")}</span>
                <input type="text" autocomplete="off" maxlength=Steering::NAME_CHARACTERS bind:value=name on:keydown=move |key| _ = is_enter(&key).then(|| { key.prevent_default(); save() }) />
            </label>
            {button("page-built-save", "", save)}
            {topic.is_renamed.then(|| button("page-built-unname", "quiet", move || give(String::new())))}
            {button("page-cancel", "quiet", move || close(opened))}
        </div>
    }
    .into_any()
}

fn merging(id: TopicId, standing: Rows, opened: Opened) -> AnyView {
    let others = Vec::from_iter(standing.get().into_iter().filter(|it| it.topic != id));
    let into = RwSignal::new(others.first().map(|it| it.topic.clone()));
    let options = others.into_iter().map(|it| (Some(it.topic), plain(&it.name).into_any()));
    let merge = move || {
        let act = into.get_untracked().map(|into| Act::MergeTopic { topic: id.clone(), into });
        _ = act.map(|it| record::change(it.set(true)));
        opened.set(None);
        focus_soon("main h1");
    };
    view! {
        <div class="fields steering">
            {select("page-built-into", options, move || into.get(), move |it| into.set(it))}
            {button("page-built-merge-sure", "", merge)}
            {button("page-cancel", "quiet", move || close(opened))}
            <p class="note">{t("page-built-merge-note")}</p>
        </div>
    }
    .into_any()
}

/// The keyboard goes back to the button that opened the form.
fn close(opened: Opened) {
    use wasm_bindgen::JsCast;
    let opener = document().query_selector(".built [aria-expanded=true]").ok().flatten();
    _ = opener.map(|it| crate::browser::focus(it.unchecked_ref()));
    opened.set(None);
}

fn dropped_row(topic: ListedTopic) -> AnyView {
    let (id, questions) = (topic.topic, topic.questions.clone());
    let is_answered = answered(move || questions.clone());
    let href = move || topic.questions.first().and_then(address).map(|it| it.href());
    let take_back = move || {
        record::change(Act::DropTopic { topic: id.clone() }.set(false));
        focus_soon("main h1");
    };
    view! {
        <li>
            <span class="grow">{spans(&topic.name)}" "<a class="note" href=href hidden=move || !is_answered.get()>{t("page-built-answer-stays")}</a></span>
            {button("page-built-take-back", "quiet", take_back)}
        </li>
    }
    .into_any()
}
