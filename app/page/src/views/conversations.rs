//! Picking excerpts from a fully read session, or from a conversation that the student supplies.
//! Only the picked excerpts are stored.

use learntrace_base::{Phrase, file_name};
use learntrace_journal::{Act, KeptExcerpt};
use learntrace_protocol::{Access, Conversation, Passage, Request};
use leptos::prelude::*;

use super::{
    parts::{asked, count, line, notices, shown, tick},
    pickers::{Wanted, picker},
};
use crate::{
    engine,
    folder::{self, FOLDER, OPENING, sessions::SessionChoice},
    picking::Picked,
    record::{self, RECORD},
    words::{say, t},
};

/// Where the passages on show came from.
#[derive(Clone, Default)]
struct Origin {
    tool: String,
    date: String,
    session_file: Option<String>,
}

pub fn conversations() -> AnyView {
    let [tool, date, text] = RECORD.pasted;
    let request = RwSignal::new(None::<(Request<Conversation>, Origin)>);
    let lacks_tool = RwSignal::new(false);
    let supply = move |wanted: Request<Conversation>| {
        let origin = Origin {
            tool: tool.get_untracked().trim().to_owned(),
            date: date.get_untracked(),
            session_file: None,
        };
        lacks_tool.set(origin.tool.is_empty());
        request.set((!origin.tool.is_empty()).then_some((wanted, origin)));
    };
    let add_file = move |picked: Picked| {
        if let Some((path, file)) = picked.file() {
            let encoding =
                FOLDER.opened.read_untracked().as_ref().and_then(|opened| opened.project.encoding);
            supply(Request::Supplied(engine::attach_file(path, file), encoding));
        }
    };
    let opened = folder::of_project();
    let session = |choice: SessionChoice| {
        let name = file_name(choice.session.path()).to_owned();
        let wanted = Request::Conversation(opened.as_ref()?.project.clone(), choice.session);
        let origin = Origin { session_file: Some(name.clone()), ..Origin::default() };
        let label = say(Phrase::new("page-read-session").with("path", name));
        Some(
            view! { <button type="button" on:click=move |_| request.set(Some((wanted.clone(), origin.clone())))>{label}</button> },
        )
    };
    let sessions = OPENING
        .sessions
        .get_untracked()
        .into_iter()
        .filter(|choice| choice.access == Some(Access::FullRead))
        .filter_map(session)
        .collect_view();

    let kept = record::part(|workbook| workbook.kept_excerpts.clone());
    let excerpt = move |excerpt: KeptExcerpt| {
        view! {
            <figure class="quotation">
                <figcaption>{format!("{} {}", excerpt.tool, excerpt.date)}</figcaption>
                <p>{excerpt.text.clone()}</p>
                <button type="button" class="quiet" on:click=move |_| record::change(Act::KeepExcerpt(excerpt.clone()).set(false))>{t("page-remove")}</button>
            </figure>
        }
    };
    let conversation = asked(move || request.get().map(|(request, _)| request));
    view! {
        <div class="column">
            <h1>{t("page-conversations")}</h1>
            <p class="lead">{t("page-conversations-lead")}</p>
            <div class="actions">{sessions}</div>
            <h2>{t("page-supply")}</h2>
            <div class="fields">{line("page-supply-tool", "text", tool)}{line("page-supply-date", "date", date)}</div>
            <label class="field"><span>{t("page-supply-text")}</span><textarea autocomplete="off" bind:value=text></textarea></label>
            <p class="problem" role="alert">{move || lacks_tool.get().then(|| t("page-needs-tool"))}</p>
            <div class="actions">
                <button type="button" on:click=move |_| supply(Request::Pasted(text.get_untracked()))>{t("page-supply-pasted")}</button>
                {picker("page-supply-file", "", Wanted::File, add_file)}
            </div>
            {shown(conversation, move |found| passages(found, request.get().map(|(_, origin)| origin).unwrap_or_default(), kept))}
            <h2 hidden=move || kept.read().is_empty()>{t("page-kept")}</h2>
            {move || kept.get().into_iter().map(excerpt).collect_view()}
        </div>
    }
    .into_any()
}

fn passages(conversation: Conversation, origin: Origin, kept: Memo<Vec<KeptExcerpt>>) -> AnyView {
    const PAGE: usize = 100;
    let (listed, total) = (RwSignal::new(PAGE), conversation.passages.len());
    let tool = conversation.tool.unwrap_or(origin.tool);
    let row = move |Passage { by_student, day, text }: Passage| {
        let speaker = by_student
            .map(|is_own| if is_own { t("page-you").into_any() } else { tool.clone().into_any() });
        let date = day.unwrap_or(origin.date.clone());
        let excerpt = KeptExcerpt {
            tool: tool.clone(),
            date,
            text: text.clone(),
            session_file: origin.session_file.clone(),
        };
        let label = view! { <b>{speaker}</b><span class="passage">{text.clone()}</span> };
        let is_kept = move || kept.read().iter().any(|other| other.text == text);
        view! { <li>{tick(label, is_kept, move |is_on| record::change(Act::KeepExcerpt(excerpt.clone()).set(is_on)))}</li> }
    };
    let passages = conversation.passages;
    view! {
        <h2>{t("page-pick-passages")}</h2>
        {notices(&conversation.notices)}
        {(total == 0).then(|| view! { <p class="note">{t("page-nothing-found")}</p> })}
        <ul class="rows">
            <For each=move || 0..listed.get().min(total) key=|index| *index children=move |index| row(passages[index].clone()) />
        </ul>
        <button type="button" hidden={move || listed.get() >= total} on:click=move |_| *listed.write() += PAGE>
            {move || count("page-more-passages", total.saturating_sub(listed.get()))}
        </button>
    }
    .into_any()
}
