//! Renaming, merging and splitting one stage of the work.

use learntrace_base::EventId;
use learntrace_journal::{Act, Change};
use learntrace_protocol::{Among, Block, Listing, Request};
use learntrace_words::plain;
use leptos::prelude::*;

use super::{
    editor::Editor,
    parts::{asked, count, line, shown},
};
use crate::{
    record::{self, RECORD},
    words::{LANGUAGE, t},
};

pub fn tools(first: EventId) -> AnyView {
    let (first, is_open) = (StoredValue::new(first), RwSignal::new(false));
    let id = first.get_value();
    let is_first = record::part(move |workbook| {
        let mut blocks = workbook.document.sections.iter().flat_map(|section| &section.blocks);
        blocks
            .find_map(|block| {
                if let Block::Stage { first, .. } = block { Some(*first == id) } else { None }
            })
            .unwrap_or(true)
    });
    let saved = record::peek(|it| it.stage_titles.get(&first.read_value()).cloned());
    let title = Editor::new(
        format!("{}-stage", first.read_value()),
        saved.unwrap_or_default(),
        move |title| {
            let is_named = !title.trim().is_empty();
            Some(Act::NameStage { first: first.get_value(), title }.set(is_named))
        },
    );
    let cut =
        move |first: EventId, cut| record::change(Change::Record(Act::CutStage { first, cut }));
    let query = RwSignal::new(String::new());
    let is_long = RwSignal::new(false);
    let commits = asked(move || {
        RECORD.workbook.track();
        is_open
            .get()
            .then(|| Request::Browse(Among::Stage(first.get_value()), query.get(), LANGUAGE.get()))
    });
    let splitting = move |commits: Listing| {
        is_long.set(commits.more > 0 || !query.read().is_empty());
        let options = Vec::from_iter(commits.rows.iter().filter(|row| row.event != *first.read_value()).map(|row| view! { <option value=row.event.to_string()>{format!("{} {:.50}", plain(&row.label), row.summary)}</option> }));
        let is_empty = options.is_empty();
        view! {
            <label class="field" hidden=is_empty>
                <span>{t("page-stage-split")}</span>
                <select on:change=move |event| cut(event_target_value(&event).as_str().into(), true)><option></option>{options}</select>
            </label>
            <p class="note" hidden={commits.more == 0}>{count("page-more-facts", commits.more)}</p>
        }
        .into_any()
    };
    view! {
        <details class="tools" on:toggle=move |_| is_open.set(true)>
            <summary>{t("page-stage-edit")}</summary>
            {title.line(t("page-stage-name"))}
            <div hidden=move || !is_long.get()>{line("page-search", "search", query)}</div>
            {shown(commits, splitting)}
            <button type="button" hidden=is_first on:click=move |_| cut(first.get_value(), false)>{t("page-stage-merge")}</button>
        </details>
    }
    .into_any()
}
