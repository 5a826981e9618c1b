//! Adding a topic that no rule found, from any of the student's files and commits.

use learntrace_journal::{Act, OwnTopic, Steering};
use learntrace_protocol::{Among, EventRow, Listing, Request};
use leptos::prelude::*;

use super::parts::{asked, count, line, set_member, shown, spans, tick};
use crate::{
    folder,
    projects::analysing,
    record, shell,
    words::{LANGUAGE, t},
};

type Ticked = RwSignal<Vec<String>>;

pub fn own_topic() -> AnyView {
    let (is_open, name, query) =
        (RwSignal::new(false), RwSignal::new(String::new()), RwSignal::new(String::new()));
    let (paths, commits): (Ticked, Ticked) = Default::default();
    let files = asked(move || is_open.get().then(|| Request::OwnFiles(query.get())));
    let history = asked(move || {
        is_open.get().then(|| Request::Browse(Among::Commits, query.get(), LANGUAGE.get()))
    });
    let list_files = move |(files, more): (Vec<String>, usize)| {
        let file = |path: String| (path.clone(), view! { <code>{path}</code> }.into_any());
        choices("page-own-topic-files", files.into_iter().map(file).collect(), more, paths)
    };
    let list_commits = move |Listing { rows, more }: Listing| {
        let commit = |row: EventRow| {
            (row.event.to_string(), view! { {spans(&row.label)}" "{row.summary} }.into_any())
        };
        choices("page-own-topic-commits", rows.into_iter().map(commit).collect(), more, commits)
    };

    let can_read = Memo::new(move |_| folder::of_project().is_some_and(|it| it.masked.is_some()));
    let ticked = move || paths.read().len() + commits.read().len();
    let add = move |_| {
        let topic = OwnTopic {
            name: std::mem::take(&mut *name.write()).trim().to_owned(),
            paths: std::mem::take(&mut *paths.write()),
            commits: std::mem::take(&mut *commits.write())
                .iter()
                .map(|it| it.as_str().into())
                .collect(),
        };
        // The same files and commits are the same topic, which may have been renamed or dropped.
        let (id, can_read) = (topic.id(), can_read.get_untracked());
        let changes = vec![
            Act::NameTopic { topic: id.clone(), name: String::new() }.set(false),
            Act::DropTopic { topic: id }.set(false),
            Act::AddTopic(topic).set(true),
        ];
        is_open.set(false);
        window().scroll_to_with_x_and_y(0.0, 0.0);
        crate::browser::focus_heading();
        shell::spawn(async move {
            record::commit(changes).await?;
            _ = can_read.then(analysing::analyse_again);
            Ok(())
        });
    };
    view! {
        <div class="actions">
            <button type="button" aria-expanded=move || is_open.get().to_string() on:click=move |_| is_open.update(|it| *it = !*it)>{t("page-own-topic")}</button>
        </div>
        <div hidden=move || !is_open.get()>
            <div class="fields">
                <label class="field">
                    <span>{t("page-own-topic-name")}</span>
                    <input type="text" autocomplete="off" maxlength=Steering::NAME_CHARACTERS bind:value=name />
                </label>
                {line("page-own-topic-search", "search", query)}
            </div>
            <div class="pair">{shown(files, list_files)}{shown(history, list_commits)}</div>
            <div class="actions">
                <button type="button" disabled=move || name.read().trim().is_empty() || ticked() == 0 on:click=add>{t("page-own-topic-add")}</button>
                <span class="note">{move || count("page-own-topic-ticked", ticked())}</span>
            </div>
            <p class="note" hidden=can_read>{t("page-own-topic-closed")}</p>
        </div>
    }
    .into_any()
}

/// Each row is a value with its label.
fn choices(
    legend: &'static str,
    rows: Vec<(String, AnyView)>,
    more: usize,
    ticked: Ticked,
) -> AnyView {
    let is_empty = rows.is_empty();
    let row = |(value, label): (String, AnyView)| {
        let value = StoredValue::new(value);
        let is_on = move || ticked.read().contains(&value.read_value());
        tick(label, is_on, move |is_on| set_member(&mut ticked.write(), value.get_value(), is_on))
    };
    view! {
        <fieldset>
            <legend>{t(legend)}</legend>
            <div class="files">{rows.into_iter().map(row).collect_view()}</div>
            <p class="note" hidden=!is_empty>{t("page-nothing-found")}</p>
            <p class="note" hidden={more == 0}>{count("page-more-facts", more)}</p>
        </fieldset>
    }
    .into_any()
}
