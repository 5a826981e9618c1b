//! Making an episode from a conversation: from an exchange that stands out, or from ticked turns.

use learntrace_journal::{Act, Episode, OwnCitation};
use learntrace_protocol::{ChatSource, Conversation, Passage, Prospect};
use leptos::prelude::*;

use super::{
    begin,
    form::{quoted, speaker},
};
use crate::{
    browser, folder, record,
    views::{
        parts::{button, choices, count, go_to, named, notices, set_member, spans, tick},
        reopening::reopening,
        viewer,
    },
    words::t,
};

const PAGE: usize = 100;

/// `open` reads it again once its speakers are marked.
pub fn picking(conversation: Conversation, open: fn(ChatSource)) -> AnyView {
    let Conversation { tool, session_file, passages, prospects, notices: found, .. } = conversation;
    let origin = StoredValue::new((tool.unwrap_or_default(), session_file));
    let blank = move |day: Option<String>| {
        let (tool, session_file) = origin.get_value();
        Episode {
            tool,
            session_file,
            date: day.unwrap_or_default(),
            ..Episode::begun_at(browser::now())
        }
    };
    let prospect = move |it: Prospect| {
        let turns = it
            .turns
            .iter()
            .map(|it| quoted(speaker(it.by_student), it.text.clone(), ().into_any()))
            .collect_view();
        let proposal = (!it.proposal.is_empty())
            .then(|| quoted("page-episode-proposal", it.proposal.clone(), ().into_any()));
        let (seen, beside) =
            (spans(&it.seen), it.found.as_ref().map(|it| viewer::excerpt(&it.excerpt())));
        let (quoted_turns, code) = (it.turns.clone(), it.proposal.clone());
        let is_told = record::peek(|it| {
            it.episodes.iter().any(|it| it.1.turns == quoted_turns && it.1.proposal == code)
        });
        let tell = move || {
            let Prospect { day, turns, proposal, found, .. } = it.clone();
            let episode = Episode { turns, proposal, ..blank(day) };
            let cited = found
                .map(|it| Act::Cite(OwnCitation { candidate: episode.id.clone(), ..it }).set(true));
            begin(episode, Vec::from_iter(cited));
        };
        view! {
            <li>
                <p><span class="tag candidate">{t("page-tag-candidate")}</span>" "{seen}</p>
                {turns}<div class="sides">{proposal}{beside}</div>
                {if is_told { view! { <p class="note">{t("page-episode-told")}</p> }.into_any() } else { button("page-episode-tell", "", tell).into_any() }}
            </li>
        }
    };

    let (total, is_unmarked) = (passages.len(), passages.iter().any(|it| it.by_student.is_none()));
    let (passages, ticked, listed) =
        (RwSignal::new(passages), RwSignal::new(Vec::<usize>::new()), RwSignal::new(PAGE));
    let row = move |at: usize| {
        let Passage { by_student, text, .. } = passages.read_untracked()[at].clone();
        let who = (!is_unmarked).then(|| view! { <b>{t(speaker(by_student))}</b> });
        let marking = is_unmarked.then(|| {
            let speakers = [None, Some(true), Some(false)].map(|it| named((it, speaker(it))));
            let (options, choose) = choices(
                speakers,
                move || passages.read()[at].by_student,
                move |it| passages.write()[at].by_student = it,
            );
            view! { <select aria-label=t("page-speaker") on:change=choose>{options}</select> }
        });
        let label = view! { {who}<span class="passage">{text}</span> };
        view! { <li>{marking}{tick(label, move || ticked.read().contains(&at), move |is_on| set_member(&mut ticked.write(), at, is_on))}</li> }
    };
    let tell = move |_| {
        let picked = passages
            .get_untracked()
            .into_iter()
            .enumerate()
            .filter(|it| ticked.read_untracked().contains(&it.0));
        let picked = Vec::from_iter(picked.map(|it| it.1));
        let day = picked.iter().find_map(|it| it.day.clone());
        begin(
            Episode { turns: picked.iter().map(Passage::kept).collect(), ..blank(day) },
            Vec::new(),
        );
    };
    let marked = move || open(ChatSource::Marked(passages.get_untracked()));
    let has_prospects = !prospects.is_empty();
    go_to("#brought".into());
    view! {
        <section class="brought">
            <h3 id="brought" tabindex="-1">{t(if has_prospects { "page-prospects" } else { "page-pick-passages" })}</h3>
            {notices(&found)}
            {(total > 0 && !folder::is_open()).then(|| reopening("page-prospects-reopen"))}
            {(total == 0).then(|| view! { <p class="note">{t("page-nothing-found")}</p> })}
            <ul class="prospects">{prospects.into_iter().map(prospect).collect_view()}</ul>
            <h3 hidden=!has_prospects>{t("page-pick-passages")}</h3>
            <p class="note" hidden=total == 0>{t(if is_unmarked { "page-mark-speakers" } else { "page-pick-passages-lead" })}</p>
            <ul class="rows"><For each=move || 0..listed.get().min(total) key=|at| *at children=row /></ul>
            <div class="actions" hidden=total == 0>
                <button type="button" class="primary" disabled=move || ticked.read().is_empty() on:click=tell>{t("page-episode-tell-ticked")}</button>
                {is_unmarked.then(|| button("page-speakers-marked", "", marked))}
                <button type="button" class="quiet" hidden={move || listed.get() >= total} on:click=move |_| *listed.write() += PAGE>
                    {move || count("page-more-passages", total.saturating_sub(listed.get()))}
                </button>
            </div>
        </section>
    }
    .into_any()
}
