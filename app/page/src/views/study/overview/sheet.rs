//! Two pages to print before a defence. Every list is cut to what fits them.

use learntrace_base::{Phrase, shorten};
use learntrace_protocol::{
    Layer, PathStep, RouteRow, StackRow, Study, SystemView, TableRow, Trace,
};
use leptos::prelude::*;

use super::{
    super::{Reply, studied},
    head,
    whole::{introduction, name},
};
use crate::{
    views::parts::{count, shown, spans},
    words::{say, t},
};

const LAYERS: usize = 6;
const STEPS: usize = 12;
const TABLES: usize = 12;
const ROUTES: usize = 16;
/// Of a cell that may take one line, or two.
const SHORT: usize = 44;
const LONG: usize = 150;

pub fn sheet(overview: &SystemView) -> AnyView {
    let trace: Reply<Option<Trace>> = studied(|| Some(Study::Trace("".into())));
    let SystemView { stack, parts, tables, routes, .. } = overview;
    let purposes = stack
        .chunk_by(|a, b| a.purpose == b.purpose)
        .map(|same: &[StackRow]| pair(&same[0].purpose, same.iter().map(|it| &*it.name.text)));
    let layers = parts
        .layers
        .iter()
        .take(LAYERS)
        .map(|it: &Layer| pair(&it.title, it.tiles.iter().map(|it| &*it.name.text)));
    let mut routes = Vec::from_iter(routes);
    routes.sort_by_key(|route| {
        overview.paths.iter().take(ROUTES).all(|it| Some(&it.id) != route.path.as_ref())
    });
    let questions = [
        ("page-overview-ask-what", true),
        ("page-overview-ask-stack", !stack.is_empty()),
        ("page-overview-ask-tables", !tables.is_empty()),
        ("page-overview-ask-bug", true),
    ];
    let questions =
        questions.into_iter().filter(|it| it.1).map(|(it, _)| view! { <li>{t(it)}</li> });
    view! {
        <div class="actions">
            <button type="button" class="primary" on:click=move |_| _ = window().print()>{t("page-print")}</button>
            <span class="note">{t("page-overview-sheet-lead")}</span>
        </div>
        <article class="glance">
            <h2>{say(Phrase::new("page-overview-sheet-title").with("name", name()))}</h2>
            {introduction(overview)}
            {section("page-overview-stack", &[], purposes.collect(), 0)}
            {section("page-overview-parts", &[], layers.collect(), 0)}
            {shown(trace, |it: Option<Trace>| it.map(path).into_any())}
            <div class:second={!tables.is_empty() && !routes.is_empty()}>
                {section("page-overview-tables", &["page-overview-table", "page-overview-columns", "page-overview-writers"], tables.iter().take(TABLES).map(table).collect(), tables.len())}
                {section("page-overview-routes", &["page-overview-route", "page-overview-handler", "page-overview-guards"], routes.iter().take(ROUTES).map(|it| route(it)).collect(), routes.len())}
                <h3>{t("page-overview-sheet-ask")}</h3>
                <ul>{questions.collect_view()}</ul>
            </div>
        </article>
    }
    .into_any()
}

fn section(
    title: &'static str,
    labels: &[&'static str],
    rows: Vec<AnyView>,
    total: usize,
) -> AnyView {
    let left = total.saturating_sub(rows.len());
    let section = |rows| {
        view! {
            <h3>{t(title)}</h3>
            <table>{(!labels.is_empty()).then(|| head(labels))}<tbody>{rows}</tbody></table>
            <p class="note" hidden={left == 0}>{count("page-overview-sheet-more", left)}</p>
        }
    };
    Some(rows).filter(|it| !it.is_empty()).map(section).into_any()
}

fn listed<'a>(items: impl Iterator<Item = &'a str>, most: usize) -> String {
    shorten(&Vec::from_iter(items).join(" · "), most)
}

fn pair<'a>(title: &str, items: impl Iterator<Item = &'a str>) -> AnyView {
    view! { <tr><td class="title">{title.to_owned()}</td><td>{listed(items, LONG)}</td></tr> }
        .into_any()
}

fn cells(cells: [String; 3]) -> AnyView {
    view! { <tr>{cells.into_iter().map(|it| view! { <td>{it}</td> }).collect_view()}</tr> }
        .into_any()
}

fn table(table: &TableRow) -> AnyView {
    let columns = listed(table.columns.iter().map(|it| &**it), 2 * SHORT);
    cells([
        shorten(&table.name.text, SHORT),
        columns,
        listed(table.writers.iter().map(|it| &*it.text), SHORT),
    ])
}

fn route(route: &RouteRow) -> AnyView {
    let address = shorten(&format!("{} {}", route.method, route.url.text), SHORT);
    cells([
        address,
        shorten(&route.handler.text, SHORT / 2),
        listed(route.guards.iter().map(|it| &*it.text), SHORT / 2),
    ])
}

fn path(trace: Trace) -> AnyView {
    let left = trace.steps.len().saturating_sub(STEPS);
    let step = |it: PathStep| {
        let possible = it
            .is_possible
            .then(|| view! { " "<span class="tag possible">{t("page-edge-possible")}</span> });
        view! { <li>{spans(&it.sentence)}{possible}" "<span class="note">{it.place.text}</span></li> }
    };
    view! {
        <h3>{t("page-overview-first-paths")}</h3>
        <ol>{trace.steps.into_iter().take(STEPS).map(step).collect_view()}</ol>
        <p class="note" hidden={left == 0}>{count("page-overview-sheet-more", left)}</p>
    }
    .into_any()
}
