//! One question beside its evidence, and the student's answer.

use learntrace_base::{CandidateId, EventId, Phrase};
use learntrace_journal::{Act, Answer, Change, Decision, Episode};
use learntrace_protocol::{Among, EventView, ListedTopic, Question, Request};
use learntrace_words::plain;
use leptos::prelude::*;

use super::{
    citing::citing,
    editor::Editor,
    episodes::{ai_wrote, in_answer},
    facts::choosing,
    listed::address,
    parts::{asked, button, destroying, event_link, shown, spans},
};
use crate::{
    assistant::ASSISTANT,
    record::{self, RECORD},
    route::{ROUTE, Screen},
    shell,
    words::{LANGUAGE, say, t},
};

/// The part of the address that follows the last question.
pub const WORDS: &str = "words";

const CHOICES: [(Decision, &str); 4] = [
    (Decision::Confirmed, "page-confirm"),
    (Decision::Supplemented, "page-supplement"),
    (Decision::Denied, "page-deny"),
    (Decision::Skipped, "page-skip"),
];

/// `number` counts from 1, among the `listed` questions.
pub fn question(
    number: usize,
    listed: impl Fn() -> usize + Copy + Send + Sync + 'static,
) -> AnyView {
    let current =
        record::part(move |workbook| workbook.questionnaire.questions.get(number - 1).cloned());
    let Some(opened) = current.get_untracked() else { return ().into_any() };
    let Question { candidate, basis_id, words, is_proposed, is_about_ai, .. } = opened.clone();
    let decision =
        Memo::new(move |_| current.read().as_ref().and_then(|question| question.decision));
    let subject = Answer::subject(&candidate);
    let on_screen = ASSISTANT.candidate;
    on_screen.set(Some(candidate.clone()));
    let leaving = Some(candidate.clone());
    on_cleanup(move || {
        _ = on_screen.try_update(|it| it.take_if(|it| Some(&*it) == leaving.as_ref()))
    });
    let follow_up = super::assistant::follow_up(candidate.clone());
    let (citing_of, steering) = (candidate.clone(), steering(candidate.clone()));
    let ids = StoredValue::new((candidate, basis_id));
    let answer = move |decision, words| {
        let (candidate, basis) = ids.get_value();
        Change::Record(Act::Answer(Answer { candidate, basis, decision, words }))
    };

    let begin = move |words: String| {
        let is_written = !words.trim().is_empty();
        Act::Begin { candidate: ids.get_value().0, words }.set(is_written)
    };
    let editor =
        Editor::new(subject.to_string(), words, move |words| match decision.get_untracked() {
            Some(decision) => Some(answer(decision, words)),
            None => Some(begin(words)),
        });

    let lacks_words = RwSignal::new(false);
    let choice = move |(choice, label): (Decision, &'static str)| {
        let decide = move |_| {
            let words = editor.text.get_untracked();
            lacks_words.set(choice.lacks(&words));
            if !lacks_words.get_untracked() {
                editor.commit(answer(choice, words));
                let next =
                    if number < listed() { (number + 1).to_string() } else { WORDS.to_owned() };
                ROUTE.get_untracked().at(Screen::Questions, &next).go();
            }
        };
        let is_main = move || decision.get().unwrap_or(Decision::Confirmed) == choice;
        view! { <button type="button" class:primary=is_main aria-pressed=move || (decision.get() == Some(choice)).to_string() on:click=decide>{t(label)}</button> }
    };
    let mark = move |is_given: bool| {
        let words = editor.text.get_untracked();
        editor.commit(match Decision::after_ai_mark(decision.get_untracked(), is_given, &words) {
            Some(decision) => answer(decision, words),
            None => begin(words),
        });
    };
    let withdraw = move |_| editor.commit(begin(editor.text.get_untracked()));

    let is_adrift =
        Memo::new(move |_| current.read().as_ref().map(|it| (it.is_stale, it.is_reattached)));
    let adrift = move || {
        let (_, is_reattached) = is_adrift.get().filter(|it| it.0 || it.1)?;
        let attach = move |event| {
            record::change(Act::Reattach { candidate: ids.get_value().0, event }.set(true))
        };
        let remove = move || {
            let candidate = ids.get_value().0;
            editor.commit(Change::Erase(Answer::subject(&candidate)));
            let leftovers = belongings(&candidate).into_iter().map(|it| it.set(false));
            let episode = Episode::of(candidate).removal([].iter());
            shell::spawn(record::commit(leftovers.chain(episode).collect()));
            ROUTE.get_untracked().at(Screen::Questions, WORDS).go();
        };
        Some(view! {
            <div class="callout adrift">
                <p>{t(if is_reattached { "page-answer-reattached" } else { "page-answer-stale" })}</p>
                {choosing("page-reattach", Among::Facts, attach, ())}
                {destroying("page-answer-remove", "page-answer-remove-sure", remove)}
            </div>
        })
    };

    let part = move |view: fn(&Question) -> AnyView| move || current.read().as_ref().map(view);
    view! {
        <article class="question">
            <header>
                <p class="note">
                    {move || say(Phrase::new("page-question-number").with("number", number).with("count", listed()))}" "
                    {move || match decision.get() {
                        Some(Decision::Confirmed | Decision::Supplemented) => view! { <span class="tag statement">{t("page-tag-statement")}</span> },
                        _ => view! { <span class="tag candidate">{t("page-tag-candidate")}</span> },
                    }}
                    {is_proposed.then(|| view! { " "<span class="tag model">{t("page-assistant-proposed")}</span> })}
                    {move || current.get().and_then(|it| it.worded_by).map(|model| view! {
                        " "<span class="tag model">{say(Phrase::new("page-sharpened-by").with("model", model))}</span>
                    })}
                </p>
                <p class="title">{part(|question| spans(&question.title))}</p>
                <h1>{part(|question| spans(&question.text))}</h1>
            </header>
            <div class="answer">
                {adrift}
                {follow_up}
                {editor.area(t("page-your-answer"))}
                {citing(citing_of, editor.text)}
                {if is_about_ai { in_answer(&opened) } else { ai_wrote(&opened, mark, move || decision.get().is_none()) }}
                <p class="problem" role="alert">{move || lacks_words.get().then(|| t("page-needs-words"))}</p>
                <div class="actions">{CHOICES.map(choice)}</div>
                <p class="note">{t("page-choices-hint")}</p>
                <button type="button" class="quiet" hidden=move || decision.get().is_none() on:click=withdraw>{t("page-withdraw")}</button>
                {steering}
                {super::supplying::supplying(Some(opened.candidate.clone()))}
                {quoting(editor)}
            </div>
            <div class="evidence" role="group" tabindex="0" aria-label=t("page-evidence")>{part(evidence)}</div>
        </article>
    }
    .into_any()
}

/// Adds the topic's next spare question to those that it has, and opens it.
pub fn ask_another(topic: &ListedTopic) {
    let Some((next, count)) = topic.spare.clone() else { return };
    let more = Act::AskMore { topic: topic.topic.clone(), count };
    shell::spawn(async move {
        record::commit(vec![more.set(true)]).await?;
        _ = untrack(|| address(&next)).map(|route| route.go());
        Ok(())
    });
}

/// The ways to a better question: another on its topic, or the rule's wording in place of a model's.
fn steering(candidate: CandidateId) -> AnyView {
    let id = candidate.clone();
    let topic = record::part(move |workbook| {
        let mut topics = workbook.questionnaire.topics.iter();
        topics.find(|it| it.questions.contains(&id) && it.spare.is_some()).cloned()
    });
    let sharpened = record::part(move |workbook| {
        workbook.sharpened.iter().find(|it| it.candidate == candidate).cloned()
    });
    view! {
        {move || topic.get().map(|it| button("page-another-question", "quiet", move || ask_another(&it)))}
        {move || sharpened.get().map(|it| button("page-sharpened-undo", "quiet", move || record::change(Act::Sharpen(it.clone()).set(false))))}
    }
    .into_any()
}

/// What goes with an answer that is removed.
fn belongings(candidate: &CandidateId) -> Vec<Act> {
    let Some(workbook) = RECORD.workbook.get_untracked() else { return Vec::new() };
    let citations =
        workbook.citations.iter().map(|it| &it.1).filter(|it| it.candidate == *candidate);
    let wordings = workbook.sharpened.iter().filter(|it| it.candidate == *candidate);
    let acts = citations.cloned().map(Act::Cite).chain(wordings.cloned().map(Act::Sharpen));
    acts.chain(workbook.supplied_under(candidate)).collect()
}

fn evidence(question: &Question) -> AnyView {
    view! {
        {question.excerpts.iter().map(super::viewer::evidence).collect_view()}
        <h2>{t("page-basis")}" "<span class="tag fact">{t("page-tag-fact")}</span></h2>
        <p hidden=question.is_reattached>{spans(&question.basis)}</p>
        <ul>{question.events.iter().map(|row| view! { <li>{event_link(row)}</li> }).collect_view()}</ul>
        <h2>{t("page-uncertainty")}</h2>
        {question.reasons.iter().map(|reason| view! { <p class="note">{spans(reason)}</p> }).collect_view()}
    }
    .into_any()
}

/// Adds a paragraph of one of the project's documents to the answer, with its source.
fn quoting(editor: Editor) -> impl IntoView {
    let section = RwSignal::new(None::<EventId>);
    let chosen = asked(move || Some(Request::Event(section.get()?, LANGUAGE.get())));
    let paragraphs = move |event: EventView| {
        let paragraph = |text: &str| {
            let quoted = say(Phrase::new("page-quoted")
                .with("text", text)
                .with("source", plain(&event.row.label)));
            let add = move |_| {
                editor.set(
                    format!("{}\n{}", editor.text.get_untracked().trim_end(), quoted())
                        .trim_start()
                        .to_owned(),
                )
            };
            view! { <li><span class="grow">{text.to_owned()}</span><button type="button" on:click=add>{t("page-quote")}</button></li> }
        };
        view! { <ul class="rows">{event.text.split("\n\n").map(paragraph).collect_view()}</ul> }
            .into_any()
    };
    choosing(
        "page-quote-report",
        Among::Documents,
        move |it| section.set(Some(it)),
        shown(chosen, paragraphs),
    )
}
