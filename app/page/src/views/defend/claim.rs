//! A sentence from a résumé, and the student's correction of what it was matched to.

use learntrace_base::Phrase;
use learntrace_protocol::{Backing, Defend, Matched, Request, Support, Way};
use leptos::prelude::*;

use crate::{
    current::CURRENT,
    defend, folder, shell,
    views::{
        editor::Editor,
        parts::{asked, go_to, line, notices},
    },
    words::{LANGUAGE, say, t},
};

/// The subject of its draft.
const DRAFT: &str = "claim";

pub fn claim(with_model: Signal<bool>, judge: AnyView) -> AnyView {
    // The demo's code bears out the first half of this sentence.
    let is_demo = CURRENT.project.read_untracked().as_ref().is_some_and(|it| it.is_demo);
    let example = is_demo.then(|| untrack(t("page-defend-claim-demo")));
    let editor = Editor::new(DRAFT.to_owned(), example.unwrap_or_default(), |_| None);
    let (matched, parts) =
        (RwSignal::new(None::<(String, Matched)>), RwSignal::new(Vec::<Support>::new()));
    let look = move |_| {
        let Some(code) = untrack(folder::reference) else { return };
        let claim = editor.text.get_untracked();
        shell::spawn_stoppable(async move {
            let found: Matched = defend::ask(Defend::Match(code, claim.clone())).await?;
            parts.try_set(found.parts.iter().map(|(it, _)| it.clone()).collect());
            matched.try_set(Some((claim, found)));
            go_to(".matches".to_owned());
            Ok(())
        });
    };
    // A match holds only for the words that it was made from.
    let current = Memo::new(move |_| {
        matched.get().filter(|(claim, _)| *claim == *editor.text.read()).map(|(_, it)| it)
    });
    let begin = move |_| {
        let (text, drop_draft) = editor.handing_over();
        defend::begin_rehearsal(
            Way::Claim { text, parts: parts.get_untracked() },
            with_model.get_untracked(),
        );
        drop_draft();
    };
    let matches = move || {
        current.get().map(|found| untrack(|| {
            let rows = found.parts.into_iter().enumerate().map(|(at, (support, others))| part(parts, at, support.part, others));
            view! {
                <section class="matches" tabindex="-1">
                    <h2>{t("page-defend-matches")}</h2>
                    <p class="note">{t("page-defend-matches-lead")}</p>
                    {rows.collect_view()}
                    {notices(&found.notices)}
                    <h2>{t("page-defend-claim-limits")}</h2>
                    {move || super::meters(&found.limits[..if with_model.get() { found.limits.len() } else { 1 }], false)}
                </section>
            }
        }))
    };
    view! {
        {editor.area(t("page-defend-claim-label"))}
        <p class="note">{t("page-defend-claim-example")}</p>
        <div class="actions"><button type="button" class:primary=move || current.read().is_none() on:click=look>{t("page-defend-match")}</button></div>
        {matches}
        <div hidden=move || current.read().is_none()>
            {judge}
            <div class="actions"><button type="button" class="primary" on:click=begin>{t("page-defend-begin")}</button></div>
        </div>
    }
    .into_any()
}

fn part(parts: RwSignal<Vec<Support>>, at: usize, words: String, others: Vec<Backing>) -> AnyView {
    let (offered, query) = (RwSignal::new(others), RwSignal::new(String::new()));
    let chosen = move || parts.read().get(at).and_then(|it| it.backing.clone());
    let choose = move |backing: Option<Backing>| {
        _ = parts.write().get_mut(at).map(|it| it.backing = backing)
    };
    let choice = move |backing: Option<Backing>| {
        let (label, own) = (label(backing.as_ref()), backing.clone());
        view! {
            <label class="tick">
                <input type="radio" name=format!("part-{at}") prop:checked=move || chosen() == own on:change=move |_| choose(backing.clone()) />
                <span>{label}</span>
            </label>
        }
    };
    let found = asked(move || {
        let query = Some(query.get()).filter(|it| !it.trim().is_empty())?;
        Some(Request::Defend(
            Defend::Find(untrack(folder::reference)?, query),
            LANGUAGE.get_untracked(),
        ))
    });
    let hit = move |backing: Backing| {
        let label = label(Some(&backing));
        let take = move |_| {
            offered.update(|it| it.extend((!it.contains(&backing)).then(|| backing.clone())));
            choose(Some(backing.clone()));
            query.set(String::new());
            go_to(format!("[name=part-{at}]:checked"));
        };
        view! { <li><button type="button" class="quiet" on:click=take>{label}</button></li> }
    };
    let hits = move || {
        found.get().and_then(Result::ok).map(|hits| match hits.is_empty() {
            true => view! { <p class="note">{t("page-nothing-found")}</p> }.into_any(),
            false => {
                view! { <ul class="rows files">{hits.into_iter().map(hit).collect_view()}</ul> }
                    .into_any()
            }
        })
    };
    view! {
        <fieldset class="match">
            <legend>{words}</legend>
            <For each=move || offered.get() key=|it| format!("{it:?}") children=move |it| choice(Some(it)) />
            {choice(None)}
            <details><summary>{t("page-defend-match-other")}</summary>{line("page-defend-match-search", "search", query)}{hits}</details>
        </fieldset>
    }
    .into_any()
}

fn label(backing: Option<&Backing>) -> AnyView {
    match backing.cloned() {
        Some(Backing::Code { path, function, line }) => view! { <code>{function}</code>" "<span class="note">{format!("{path}:{line}")}</span> }.into_any(),
        Some(Backing::Log { path, day, .. }) => view! { {say(Phrase::new("page-defend-match-log").with("path", path))}" "<span class="note">{day}</span> }.into_any(),
        Some(Backing::Topic { path, .. }) => say(Phrase::new("page-defend-match-topic").with("path", path)).into_any(),
        None => t("page-defend-match-none").into_any(),
    }
}
