//! Moments that no rule found, which the student adds from any of their own facts.

use learntrace_base::EventId;
use learntrace_journal::{Act, OwnMoment};
use learntrace_protocol::Among;
use leptos::prelude::*;

use super::{
    editor::Editor,
    facts::{choosing, searching},
    parts::{event_href, event_link},
};
use crate::{current, drafts, record, route::ROUTE, shell, words::t};

const PARTS: [&str; 2] = ["title", "words"];

pub fn moments() -> AnyView {
    let added = record::part(|workbook| workbook.moments.clone());
    let fact = |row| view! { <span>{event_link(&row)}</span> }.into_any();
    let moment = |moment: OwnMoment| view! { <li><a href=event_href(moment.event)>{moment.title}</a><span class="tag statement">{t("page-tag-statement")}</span></li> };
    view! {
        <div class="column">
            <h1>{t("page-moments")}</h1>
            <p class="lead">{t("page-moments-lead")}</p>
            <ul class="rows">{move || added.get().into_iter().map(moment).collect_view()}</ul>
            {searching(Among::Facts, "rows", true.into(), fact)}
        </div>
    }
    .into_any()
}

/// The form under a fact in the side pane. Where the fact `is_gone`, only a moment that is already
/// there can be edited.
pub fn form(event: EventId, is_gone: bool) -> AnyView {
    let event = StoredValue::new(event);
    let moment_on =
        |id: EventId| record::peek(|it| it.moments.iter().find(|it| it.event == id).cloned());
    let id = event.get_value();
    let saved = record::part(move |workbook| {
        workbook.moments.iter().find(|moment| moment.event == id).cloned()
    });
    let (title, words) =
        saved.get_untracked().map(|moment| (moment.title, moment.words)).unwrap_or_default();
    let subject = move |part: &str| format!("{}-{part}", event.read_value());
    let typed = StoredValue::new(None::<[RwSignal<String>; 2]>);
    // Once it is in the record, each keystroke edits it there. One draft then holds both parts.
    let editor = move |part: usize, text: String| {
        Editor::new(subject(PARTS[part]), text, move |text| {
            let mut parts = typed.get_value()?.map(|it| it.get_untracked());
            parts[part] = text;
            let [title, words] = parts;
            let title = if title.trim().is_empty() { saved.get_untracked()?.title } else { title };
            saved.get_untracked()?;
            drafts::discard(&current::id()?, &subject(PARTS[1 - part]));
            Some(Act::AddMoment(OwnMoment { event: event.get_value(), title, words }).set(true))
        })
    };
    let (title, words) = (editor(0, title), editor(1, words));
    typed.set_value(Some([title.text, words.text]));
    let moment = move |event| OwnMoment {
        event,
        title: title.text.get_untracked(),
        words: words.text.get_untracked(),
    };

    let add = move |_| {
        let ((_, drop_title), (_, drop_words)) = (title.handing_over(), words.handing_over());
        let change = Act::AddMoment(moment(event.get_value())).set(true);
        shell::spawn(async move {
            record::commit(vec![change]).await?;
            if !crate::storage::has_refused() {
                drop_title();
                drop_words();
            }
            Ok(())
        });
    };
    let removal = move || Act::AddMoment(moment(event.get_value())).set(false);
    let close = move || ROUTE.get_untracked().showing(None).go();
    let remove = move |_| {
        // The words of a moment that is removed stay, as drafts.
        [title, words].into_iter().filter(|_| !is_gone).for_each(Editor::keep_as_draft);
        record::change(removal());
        _ = is_gone.then(close);
    };
    let attach = move |event: EventId| {
        let moved = Act::AddMoment(moment(event.clone()));
        let moved = moment_on(event)
            .map_or(moved.clone(), |there| Act::AddMoment(there).followed_by(&moved));
        shell::spawn(record::commit(vec![moved.set(true), removal()]));
        close();
    };
    let is_in_record = Memo::new(move |_| saved.read().is_some());
    let is_saved = move || is_in_record.get();
    view! {
        <details hidden=move || is_gone && !is_saved() open={!title.text.read_untracked().is_empty() || ROUTE.read_untracked().part == "moments"}>
            <summary>{t("page-add-moment")}</summary>
            {is_gone.then(|| view! { <div class="callout adrift"><p>{t("page-answer-stale")}</p>{choosing("page-reattach", Among::Facts, attach, ())}</div> })}
            {title.line(t("page-moment-title"))}
            {words.area(t("page-moment-words"))}
            <div class="actions">
                <button type="button" class="primary" disabled=move || is_saved() || title.text.read().trim().is_empty() on:click=add>
                    {move || t(if is_saved() { "page-moment-saved" } else { "page-moment-save" })}
                </button>
                <button type="button" hidden=move || !is_saved() on:click=remove>{t("page-remove")}</button>
            </div>
            {move || is_in_record.get().then(|| untrack(|| super::supplying::supplying(Some(event.read_value().as_str().into()))))}
        </details>
    }
    .into_any()
}
