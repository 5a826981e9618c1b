//! What the check of one hand-in found.

use std::sync::Arc;

use learntrace_base::Phrase;
use learntrace_protocol::{CitationCheck, CitationState, Reason, RecordCheck, SentenceCheck};
use leptos::prelude::*;

use super::why;
use crate::{
    views::{
        parts::redrawn,
        windowed::{Shape, listed},
    },
    words::{say, t},
};

#[derive(Clone)]
enum Finding {
    Citation(CitationCheck),
    Sentence(SentenceCheck),
}

/// Faults are in view, and the rest is folded.
pub fn findings(check: Memo<Option<Arc<RecordCheck>>>) -> AnyView {
    redrawn(check, |check| {
        let Some(check) = check else {
            return view! { <p class="note">{t("page-desk-being-checked")}</p> }.into_any();
        };
        let citations = check.citations.iter().cloned().map(|it| (it.state, Finding::Citation(it)));
        let sentences = check.sentences.iter().cloned().map(|it| (it.state, Finding::Sentence(it)));
        let (faults, rest): (Vec<_>, Vec<_>) =
            citations.chain(sentences).partition(|it| it.0.is_fault());
        let summary = Phrase::new("page-check-summary")
            .with("count", faults.len() + rest.len())
            .with("faults", faults.len())
            .with("unknown", check.count(CitationState::NotCheckable));
        let is_foreign = !faults.is_empty()
            && check.citations.iter().all(|it| it.state != CitationState::Matching);
        let is_unchecked = check.findings().all(|it| it.0 == CitationState::NotCheckable);
        let mut reasons = check.findings().filter_map(|it| it.1);
        let cause =
            reasons.find(|it| is_unchecked || matches!(it, Reason::NoGit | Reason::AppendixApart));
        let list = |findings: Vec<(CitationState, Finding)>| {
            listed(Shape::List(""), findings, |(_, finding)| {
                match finding {
                Finding::Citation(it) => view! { <li>{citation(it)}</li> }.into_any(),
                Finding::Sentence(it) => view! { <li>{state(it.state)}" "<q>{it.text.clone()}</q>{reason(it.reason)}</li> }.into_any(),
            }
            })
        };
        let head = check
            .commit
            .as_ref()
            .map(|it| say(Phrase::new("page-check-commit").with("commit", format!("{it:.7}"))));
        view! {
            <div class="findings">
                <p>{if is_unchecked { t("page-check-nothing").into_any() } else { say(summary).into_any() }}" "{cause.and_then(why)}" "{is_foreign.then(|| t("page-check-foreign"))}</p>
                {list(faults)}
                <details><summary>{t("page-check-citations")}</summary>{list(rest)}<p class="note">{head}" "{t("page-check-meaning")}</p></details>
            </div>
        }
        .into_any()
    })
}

pub fn citation(citation: &CitationCheck) -> AnyView {
    view! {
        {format!("[{}] ", citation.number)}{state(citation.state)}" "
        {say(reference(citation))}{citation.quote.clone().map(|quote| view! { " "<q>{quote}</q> })}
        {citation.line.clone().map(|line| view! { <p class="note">{t("page-check-line")}</p><pre class="listing" tabindex="0"><span>{line}</span></pre> })}
        {reason(citation.reason)}
        {citation.twin.as_ref().map(|twin| view! { <p class="note">{say(Phrase::new("page-check-twin").with("commit", format!("{twin:.7}")))}</p> })}
    }
    .into_any()
}

fn reason(reason: Option<Reason>) -> impl IntoView {
    reason.and_then(why).map(|it| view! { <p class="note">{it}</p> })
}

fn state(state: CitationState) -> impl IntoView {
    let label = t(match state {
        CitationState::Matching => "page-matching",
        CitationState::Changed => "page-changed",
        CitationState::Missing => "page-missing",
        CitationState::NotCheckable => "page-not-checkable",
    });
    view! { <b class:problem=state.is_fault()>{label}</b> }
}

/// Only a commit that matches has its hash cut short.
fn reference(citation: &CitationCheck) -> Phrase {
    let (kind, target) = match citation.reference.split_once(' ') {
        Some(("commit", hash)) if citation.state == CitationState::Matching => {
            ("commit", hash.get(..7).unwrap_or(hash))
        }
        Some(parts) => parts,
        None if citation.reference.is_empty() => ("none", ""),
        None => (&*citation.reference, ""),
    };
    Phrase::new("page-check-reference").with("kind", kind).with("target", target)
}
