//! The first view: what the project says it is, its parts in layers, and its stack.

use learntrace_base::Phrase;
use learntrace_protocol::{StackRow, SystemView};
use leptos::prelude::*;

use super::{anchor, anchors, diagram::diagram, head, path_links, target};
use crate::{
    current::CURRENT,
    views::parts::spans,
    words::{say, t},
};

const FIRST_PATHS: usize = 4;

pub fn whole(overview: &SystemView) -> AnyView {
    let SystemView { parts, paths, stack, .. } = overview;
    let drawing = match parts.layers.is_empty() {
        true => view! { <p class="note">{t("page-overview-empty")}</p> }.into_any(),
        false => diagram(parts),
    };
    view! {
        <h2>{name()}</h2>
        {introduction(overview)}
        <h3 class="unseen">{t("page-overview-parts")}</h3>
        {drawing}
        <p class="note" hidden=parts.ties.is_empty()>{t("page-overview-key-parts")}</p>
        {(!paths.is_empty()).then(|| view! { <h3>{t("page-overview-first-paths")}</h3>{path_links(paths.iter().take(FIRST_PATHS))} })}
        {(!stack.is_empty()).then(|| view! { <h3>{t("page-overview-stack")}</h3>{stack_table(stack)} })}
        {super::super::drawer::upkeep()}
    }
    .into_any()
}

pub fn name() -> String {
    CURRENT.project.read_untracked().as_ref().map(|it| it.name.clone()).unwrap_or_default()
}

pub fn introduction(overview: &SystemView) -> AnyView {
    let quote = overview.readme.as_ref().map(|it| {
        view! { <blockquote>{it.text.clone()}" "<a class="note" href=target(it)>{it.path.clone()}</a></blockquote> }
    });
    view! { {quote}<p class="sentences">{spans(&overview.sentences)}</p> }.into_any()
}

fn stack_table(stack: &[StackRow]) -> AnyView {
    let has_history = stack.iter().any(|it| !it.arrival.is_empty());
    let labels = [
        "page-overview-purpose",
        "page-overview-name",
        "page-overview-used-in",
        "page-overview-since",
    ];
    let row = |(at, it): (usize, &StackRow)| {
        let left = it.use_count - it.uses.len();
        let more = Phrase::new("page-overview-more-files").with("count", left);
        let is_first = at == 0 || stack[at - 1].purpose != it.purpose;
        view! {
            <tr>
                <td class="note"><span class:unseen=!is_first>{it.purpose.clone()}</span></td>
                <td>{anchor(&it.name)}</td>
                <td>{anchors(&it.uses)}<span class="note" hidden={left == 0}>{say(more)}</span></td>
                {has_history.then(|| view! { <td class="note">{it.arrival.clone()}</td> })}
            </tr>
        }
    };
    view! { <table class="stack">{head(&labels[..3 + usize::from(has_history)])}<tbody>{stack.iter().enumerate().map(row).collect_view()}</tbody></table> }.into_any()
}
