//! What the system is: its parts, one path through it, its routes and tables, and a sheet to print.

mod diagram;
mod path;
mod routes;
mod sheet;
mod tables;
mod whole;

use learntrace_protocol::{Anchored, PathRow, Study, SystemView};
use leptos::prelude::*;

use super::{Desk, Reply, studied};
use crate::{
    folder,
    route::{ROUTE, Screen},
    views::parts::{count, shown, spans},
    words::t,
};

const PATH: &str = "path";
/// A longer list is narrowed by a search.
const MOST_ROWS: usize = 150;

pub fn overview(desk: Desk) -> AnyView {
    let project = Memo::new(move |_| folder::reference());
    let reply: Reply<SystemView> = studied(move || Some(Study::Overview(project.get())));
    let view =
        Memo::new(move |_| ROUTE.read().part.split('.').next().unwrap_or_default().to_owned());
    let content = move |overview: SystemView| {
        let tab = |part: &'static str, label, is_offered: bool| {
            is_offered.then(|| view! { <a href=href(part) aria-current=move || (*view.read() == part).then_some("page")>{t(label)}</a> })
        };
        let tabs = [
            tab("", "page-overview-whole", true),
            tab(PATH, "page-overview-path", !overview.paths.is_empty()),
            tab(
                "routes",
                "page-overview-routes",
                !overview.routes.is_empty() || !overview.unanswered.is_empty(),
            ),
            tab("tables", "page-overview-tables", !overview.tables.is_empty()),
            tab("sheet", "page-overview-sheet", true),
        ];
        let chosen = move || {
            let view = view.get();
            untrack(|| match &*view {
                PATH => path::path(desk, overview.paths.clone()),
                "routes" => routes::routes(&overview),
                "tables" => tables::tables(&overview),
                "sheet" => sheet::sheet(&overview),
                _ => whole::whole(&overview),
            })
        };
        view! { <nav class="controls" aria-label=t("page-overview-views")>{tabs.into_iter().collect_view()}</nav>{chosen} }.into_any()
    };
    view! { <div class="overview">{shown(reply, content)}</div> }.into_any()
}

fn href(part: &str) -> String {
    ROUTE.read_untracked().at(Screen::Overview, part).href()
}

fn target(it: &Anchored) -> String {
    let route = ROUTE.read_untracked();
    match it.lines {
        Some(lines) => route.at_lines(&it.spot, lines),
        None => route.at(if it.is_folder { Screen::Map } else { Screen::Source }, it.spot.as_str()),
    }
    .href()
}

fn anchor(it: &Anchored) -> AnyView {
    view! { <a href=target(it) title=it.path.clone()>{it.text.clone()}</a> }.into_any()
}

fn anchors(all: &[Anchored]) -> AnyView {
    view! { <span class="anchors">{all.iter().map(anchor).collect_view()}</span> }.into_any()
}

fn path_links<'a>(paths: impl IntoIterator<Item = &'a PathRow>) -> AnyView {
    let row = |it: &PathRow| view! { <li><a href=href(&format!("{PATH}.{}", it.id))>{spans(&it.title)}</a></li> };
    view! { <ul class="path-links">{paths.into_iter().map(row).collect_view()}</ul> }.into_any()
}

fn head(labels: &[&'static str]) -> AnyView {
    view! { <thead><tr>{labels.iter().map(|it| view! { <th scope="col">{t(it)}</th> }).collect_view()}</tr></thead> }.into_any()
}

/// The first rows whose `text` holds what is typed.
fn narrowed<T: Send + Sync + 'static>(
    rows: Vec<T>,
    text: fn(&T) -> String,
    show: fn(Vec<&T>) -> AnyView,
) -> AnyView {
    let query = RwSignal::new(String::new());
    let field = (rows.len() > 12)
        .then(|| crate::views::parts::line("page-overview-filter", "search", query));
    let list = move || {
        let query = query.read().trim().to_lowercase();
        let mut fitting =
            Vec::from_iter(rows.iter().filter(|it| text(it).to_lowercase().contains(&query)));
        let left = fitting.split_off(fitting.len().min(MOST_ROWS)).len();
        untrack(
            || view! { {show(fitting)}<p class="note" hidden={left == 0}>{count("page-overview-cut", left)}</p> },
        )
    };
    view! { {field}{list} }.into_any()
}
