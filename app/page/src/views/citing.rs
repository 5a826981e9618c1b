//! Turning a hash or a file name in an answer into a citation, and picking the lines that it shows.

use std::sync::Arc;

use learntrace_base::{CandidateId, Excerpt, Phrase};
use learntrace_journal::{Act, OwnCitation};
use learntrace_protocol::{CitationOffer, Request};
use learntrace_words::Span;
use leptos::prelude::*;

use super::{
    parts::{asked, button, count, modal, select, shown, spans},
    reopening::reopening,
    viewer,
};
use crate::{
    folder, record,
    words::{say, t},
};

const SHORT_HASH: usize = 7;
const LINES_AT_FIRST: u32 = 10;

/// A citation whose lines are being picked, with the files that it could show.
type Picking = RwSignal<Option<(OwnCitation, Vec<String>)>>;

/// Under an answer: what it cites, and what it could.
pub fn citing(candidate: CandidateId, answer: RwSignal<String>) -> AnyView {
    let (candidate, picking): (_, Picking) = (StoredValue::new(candidate), RwSignal::new(None));
    let cited = record::part(move |workbook| {
        let all = workbook.citations.iter();
        Vec::from_iter(all.filter(|it| it.1.candidate == *candidate.read_value()).cloned())
    });
    let names = Memo::new(move |_| possible_names(&answer.read()));
    let offers = asked(move || {
        (!names.read().is_empty()).then(|| Request::CitationOffers(answer.get_untracked()))
    });
    let offer = move |CitationOffer { name, event, mut paths, kind }: CitationOffer| {
        let (cited, had_files) = (cited.read(), !paths.is_empty());
        let mut same = cited.iter().map(|it| &it.1).filter(|it| it.event == event);
        paths.retain(|path| same.clone().all(|it| it.path != *path));
        if paths.is_empty() && (had_files || same.next().is_some()) {
            return None;
        }
        let path = paths.first().cloned().unwrap_or_default();
        let citation =
            OwnCitation { candidate: candidate.get_value(), event, path, kind, lines: Vec::new() };
        let pick = move |_| match had_files {
            true => picking.set(Some((citation.clone(), paths.clone()))),
            false => record::change(Act::Cite(citation.clone()).set(true)),
        };
        Some(
            view! { <button type="button" class="quiet" on:click=pick>{say(Phrase::new("page-cite").with("name", name))}</button> },
        )
    };
    let row = move |(label, citation): (Vec<Span>, OwnCitation)| {
        let (has_file, citation) = (!citation.path.is_empty(), StoredValue::new(citation));
        view! {
            <li>
                <span class="grow">{spans(&label)}</span>
                {has_file.then(|| button("page-cite-lines", "quiet", move || picking.set(Some((citation.get_value(), Vec::new())))))}
                {button("page-remove", "quiet", move || record::change(Act::Cite(citation.get_value()).set(false)))}
            </li>
        }
    };
    let dialog = modal(move || picking.read().is_some());
    view! {
        <div class="citing">
            <div class="actions">{move || offers.get().and_then(Result::ok).unwrap_or_default().into_iter().filter_map(offer).collect_view()}</div>
            <ul class="rows" aria-label=t("page-cited") hidden=move || cited.read().is_empty()>{move || cited.get().into_iter().map(row).collect_view()}</ul>
            <dialog node_ref=dialog aria-labelledby="citing" on:close=move |_: web_sys::Event| picking.set(None)>
                <h2 id="citing">{t("page-cite-heading")}</h2>
                {move || picking.get().map(|(citation, paths)| untrack(|| picker(citation, paths, picking)))}
            </dialog>
        </div>
    }
    .into_any()
}

/// The words that could be a hash or a file's name, so that other typing asks the engine nothing.
fn possible_names(answer: &str) -> Vec<String> {
    let words = answer.split(|it: char| !it.is_alphanumeric() && !"._-/\\".contains(it));
    let has_hash =
        |it: &str| it.split(|it: char| !it.is_ascii_hexdigit()).any(|it| it.len() >= SHORT_HASH);
    words
        .filter(|it| it.trim_matches('.').contains('.') || has_hash(it))
        .map(str::to_owned)
        .collect()
}

fn picker(citation: OwnCitation, paths: Vec<String>, picking: Picking) -> AnyView {
    let (path, has_lines) = (RwSignal::new(citation.path.clone()), !citation.lines.is_empty());
    let citation = StoredValue::new(citation);
    let of_path = move || OwnCitation { path: path.get(), ..citation.get_value() };
    let whole = asked(move || Some(Request::CitableLines(folder::reference()?, of_path())));
    let cite = move |citation| {
        record::change(Act::Cite(citation).set(true));
        picking.set(None);
    };
    let files = (paths.len() > 1).then(|| {
        let options = paths.into_iter().map(|it| (it.clone(), it.into_any()));
        select("page-cite-file", options, move || path.get(), move |it| path.set(it))
    });
    let picked = RwSignal::new(None::<OwnCitation>);
    let has_picked = move || {
        picked.read().as_ref().is_some_and(|it| !it.lines.is_empty() && it.path == path.get())
    };
    view! {
        {files}
        {move || (!folder::is_open()).then(|| untrack(|| reopening("page-cite-reopen")))}
        {shown(whole, move |whole| lines(whole, citation.get_value(), picked))}
        <div class="actions">
            <button type="button" class="primary" disabled=move || !has_picked() on:click=move |_| _ = picked.get_untracked().map(cite)>{t("page-cite-save")}</button>
            {(!has_lines).then(|| button("page-cite-bare", "", move || cite(untrack(of_path))))}
            {button("page-cancel", "quiet", move || picking.set(None))}
        </div>
    }
    .into_any()
}

/// Keeps `picked` at the lines of `whole` that are chosen.
fn lines(whole: Excerpt, citation: OwnCitation, picked: RwSignal<Option<OwnCitation>>) -> AnyView {
    let numbers = |it: &[learntrace_base::Line]| {
        let mut numbers = it.iter().filter_map(|line| line.new);
        numbers.next().map(|first| (first, numbers.next_back().unwrap_or(first)))
    };
    let (start, end) = numbers(&whole.lines).unwrap_or((1, 1));
    let range = RwSignal::new(
        numbers(&citation.lines).unwrap_or((start, end.min(start + LINES_AT_FIRST - 1))),
    );
    // One click starts a range, and the next ends it.
    let begun = StoredValue::new(None::<u32>);
    let choose = move |line: u32| {
        let first = begun.get_value();
        begun.set_value(first.is_none().then_some(line));
        range.set(first.map_or((line, line), |first| (first.min(line), first.max(line))));
    };
    let bound = move |label, of: fn(&mut (u32, u32)) -> &mut u32| {
        let set = move |event| {
            _ = event_target_value(&event).parse().map(|it| *of(&mut range.write()) = it)
        };
        view! { <label class="field"><span>{t(label)}</span><input type="number" min=start max=end prop:value=move || of(&mut range.get()).to_string() on:input=set /></label> }
    };
    let listing =
        viewer::selectable(&whole, Signal::derive(move || Some(range.get())), Arc::new(choose));
    Effect::new(move || picked.set(Some(citation.clone().showing(&whole, range.get()))));
    view! {
        <p class="note">{count("page-cite-hint", OwnCitation::MOST_LINES)}</p>
        {listing}
        <div class="fields">{bound("page-cite-first", |it| &mut it.0)}{bound("page-cite-last", |it| &mut it.1)}</div>
        <div class="picked" tabindex="0" role="group" aria-label=t("page-cite-preview")>
            <p class="note">{t("page-cite-preview")}</p>
            {move || picked.get().map(|it| viewer::excerpt(&it.excerpt()))}
        </div>
    }
    .into_any()
}
