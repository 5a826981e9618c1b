//! Every route, with what guards it and who sends to it.

use learntrace_base::Phrase;
use learntrace_protocol::{RouteRow, SystemView};
use leptos::prelude::*;

use super::{PATH, anchor, anchors, head, href, narrowed};
use crate::{
    views::parts::count,
    words::{say, t},
};

pub fn routes(overview: &SystemView) -> AnyView {
    let text = |it: &RouteRow| {
        let names = [&it.url, &it.handler].into_iter().chain(&it.guards).chain(&it.senders);
        names.fold(it.method.clone(), |text, it| text + " " + &it.text)
    };
    let (has_routes, unanswered) = (!overview.routes.is_empty(), &overview.unanswered);
    view! {
        <h2>{t("page-overview-routes")}</h2>
        {has_routes.then(|| view! { <p class="note">{t("page-overview-guards-note")}</p>{narrowed(overview.routes.clone(), text, table)} })}
        <details open=!has_routes hidden=unanswered.is_empty()>
            <summary>{count("page-overview-unanswered", unanswered.len())}</summary>
            <ul>{unanswered.iter().map(|it| view! { <li>{anchor(it)}</li> }).collect_view()}</ul>
        </details>
    }
    .into_any()
}

fn table(routes: Vec<&RouteRow>) -> AnyView {
    let row = |it: &RouteRow| {
        let name = Phrase::new("page-overview-follow-named")
            .with("name", format!("{} {}", it.method, it.url.text));
        let follow = it.path.as_ref().map(|id| view! { <a href=href(&format!("{PATH}.{id}")) aria-label=say(name)>{t("page-overview-follow")}</a> });
        view! {
            <tr>
                <td class="address"><b>{it.method.clone()}</b>" "{anchor(&it.url)}</td>
                <td>{anchor(&it.handler)}</td><td>{anchors(&it.guards)}</td><td>{anchors(&it.senders)}</td><td>{follow}</td>
            </tr>
        }
    };
    let labels = [
        "page-overview-route",
        "page-overview-handler",
        "page-overview-guards",
        "page-overview-senders",
        "page-overview-path",
    ];
    view! { <table class="routes">{head(&labels)}<tbody>{routes.into_iter().map(row).collect_view()}</tbody></table> }.into_any()
}
