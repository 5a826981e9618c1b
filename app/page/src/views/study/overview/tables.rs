//! The tables as a diagram, and who reads and writes each.

use learntrace_protocol::{Anchored, SystemView, TableRow};
use leptos::prelude::*;

use super::{anchor, anchors, diagram::diagram, narrowed, path_links};
use crate::words::t;

pub fn tables(overview: &SystemView) -> AnyView {
    let each = |tables: Vec<&TableRow>| tables.into_iter().map(details).collect_view().into_any();
    view! {
        <h2>{t("page-overview-tables")}</h2>
        <p class="note" hidden=overview.schema.ties.is_empty()>{t("page-overview-key-tables")}</p>
        {diagram(&overview.schema)}
        <h3>{t("page-overview-each-table")}</h3>
        {narrowed(overview.tables.clone(), |it| it.name.text.clone(), each)}
    }
    .into_any()
}

fn details(table: &TableRow) -> AnyView {
    let entry = |label, is_empty: bool, content: AnyView| {
        (!is_empty).then(|| view! { <dt>{t(label)}</dt><dd>{content}</dd> })
    };
    let users = |label, users: &[Anchored]| entry(label, users.is_empty(), anchors(users));
    let undeclared = (!table.is_declared)
        .then(|| view! { " "<span class="note">{t("page-overview-undeclared")}</span> });
    view! {
        <details class="table">
            <summary>{table.name.text.clone()}</summary>
            <dl>
                {entry("page-overview-table", false, view! { {anchor(&table.name)}{undeclared} }.into_any())}
                {entry("page-overview-columns", table.columns.is_empty(), table.columns.join(" · ").into_any())}
                {users("page-overview-writers", &table.writers)}
                {users("page-overview-readers", &table.readers)}
                {entry("page-overview-first-paths", table.paths.is_empty(), path_links(&table.paths))}
            </dl>
        </details>
    }
    .into_any()
}
