//! Rehearsing a defence.

mod claim;
mod controls;
mod exchange;
mod question;
mod rehearsal;
mod report;
mod start;

use learntrace_evidence::Phrase;
use learntrace_protocol::{Meter, Verdict};
use leptos::prelude::*;

use super::parts::{go_to, spoken};
use crate::{
    state::app,
    words::{say, t},
};

pub fn defend() -> AnyView {
    let app = app();
    let part = Memo::new(move |_| app.route.with(|it| (it.project.clone(), it.part.clone())));
    let content = move || {
        let (_, part) = part.get();
        window().scroll_to_with_x_and_y(0.0, 0.0);
        crate::browser::focus_heading();
        untrack(|| {
            if part.is_empty() {
                start::start()
            } else {
                rehearsal::rehearsal(part.as_str().into())
            }
        })
    };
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
