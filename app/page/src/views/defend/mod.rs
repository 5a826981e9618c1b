//! Rehearsing a defence.

mod claim;
mod controls;
mod exchange;
mod question;
mod rehearsal;
mod report;
mod shown;
mod start;

use learntrace_base::Phrase;
use learntrace_protocol::{Meter, Verdict};
use leptos::prelude::*;

use super::parts::redrawn;
use crate::{
    browser,
    route::{ROUTE, Screen},
    words::{say, t},
};

pub fn defend() -> AnyView {
    // On the way out, the next screen's part must not be taken for another rehearsal.
    let part = Memo::new(move |before: Option<&(_, String)>| {
        let route = ROUTE.read();
        let kept = before.filter(|_| route.screen != Screen::Defend).cloned();
        kept.unwrap_or_else(|| (route.project.clone(), route.part.clone()))
    });
    let content = redrawn(part, |(_, part)| {
        browser::begin_screen();
        if part.is_empty() { start::start() } else { rehearsal::rehearsal(part.as_str().into()) }
    });
    view! { <div class="defend">{content}</div> }.into_any()
}

fn verdict_name(verdict: Verdict) -> impl IntoView {
    say(Phrase::new(&format!("page-verdict-{}", verdict.key())))
}

/// A shape and a word as well as a colour.
fn verdict(verdict: Verdict) -> AnyView {
    let mark = match verdict {
        Verdict::Met => "●",
        Verdict::Partly => "◐",
        Verdict::Missing => "○",
        Verdict::Misunderstood => "!",
    };
    view! { <span class=format!("tag verdict {}", verdict.key())><span aria-hidden="true">{mark}" "</span>{verdict_name(verdict)}</span> }.into_any()
}

/// What was used stands apart from its limit, and is left out before a run.
fn meters(meters: &[Meter], has_begun: bool) -> AnyView {
    if let [Meter { label, used: Some(used), limit, remark, .. }] = meters
        && remark.is_empty()
    {
        let code = if has_begun { "page-defend-meter" } else { "page-defend-meter-limit" };
        let phrase =
            Phrase::new(code).with("label", &**label).with("used", *used).with("limit", *limit);
        return view! { <p class="note">{say(phrase)}</p> }.into_any();
    }
    let row = |meter: &Meter| {
        let used =
            meter.used.map_or_else(|| t("page-defend-unreported").into_any(), IntoAny::into_any);
        view! { <tr><th scope="row">{meter.label.clone()}</th><td hidden=!has_begun>{used}</td><td>{meter.limit}</td></tr> }
    };
    view! {
        <table class="meters">
            <thead><tr><td></td><th hidden=!has_begun>{t("page-defend-used")}</th><th>{t("page-defend-limit")}</th></tr></thead>
            <tbody>{meters.iter().map(row).collect_view()}</tbody>
        </table>
        {meters.iter().filter(|it| !it.remark.is_empty()).map(|it| view! { <p class="note">{it.remark.clone()}</p> }).collect_view()}
    }
    .into_any()
}

fn way_back() -> impl IntoView {
    view! { <a href=ROUTE.read_untracked().at(Screen::Defend, "").href()>{t("page-defend-all")}</a> }
}
