//! The two ways into a rehearsal, and the rehearsals so far.

use learntrace_base::Phrase;
use learntrace_journal::{AttachedAnswer, Change};
use learntrace_protocol::{Defend, Format, Overview, RehearsalRow, Request, Way};
use learntrace_words::Span;
use leptos::prelude::*;

use crate::{
    browser,
    defend::{self, DEFENCE},
    folder,
    model::MODEL,
    record::{self, RECORD},
    route::{ROUTE, Screen},
    shell,
    views::{
        parts::{asked, count, destroying, line, set_member, shown, spans, tick},
        reopening::reopening,
    },
    words::{LANGUAGE, say, t},
};

/// The lengths on offer. A question with its follow-ups takes about two minutes.
const MINUTES: [usize; 7] = [2, 5, 10, 15, 20, 30, 40];
const USUAL_MINUTES: usize = 15;
const FILES_LISTED: usize = 200;

pub fn start() -> AnyView {
    let (is_claim, wants_model) = (DEFENCE.is_claim, RwSignal::new(true));
    let has_model = move || MODEL.settings.read().is_some();
    let with_model = Signal::derive(move || has_model() && wants_model.get());
    let is_open = Memo::new(move |_| folder::is_open());
    let way = move |claim: bool, label, lead| {
        view! {
            <label class="way">
                <input type="radio" name="way" prop:checked=move || is_claim.get() == claim on:change=move |_| is_claim.set(claim) />
                <span><b>{t(label)}</b><span class="note">{t(lead)}</span></span>
            </label>
        }
    };
    let judge = move || {
        view! {
            <div hidden=move || !has_model()>{tick(move || t(if MODEL.is_chat_site() { "page-defend-with-site" } else { "page-defend-with-model" }), move || wants_model.get(), move |it| wants_model.set(it))}</div>
            <p class="note">
                {move || t(if !with_model.get() { "page-defend-no-model" } else if MODEL.is_chat_site() { "page-defend-site-does" } else { "page-defend-model-does" })}" "
                <a hidden=has_model href=ROUTE.read_untracked().to_model().href()>{t("page-defend-connect")}</a>
                <br hidden=has_model />{crate::views::model::chat_site::pointer()}
            </p>
        }
        .into_any()
    };
    let overview = asked(move || {
        RECORD.workbook.track();
        Some(Request::Defend(Defend::Overview(), LANGUAGE.get_untracked()))
    });
    view! {
        <div class="column">
            <h1>{t("page-defend")}</h1>
            <p class="lead">{t("page-defend-lead")}</p>
            {move || (!is_open.get()).then(|| untrack(|| reopening("page-defend-reopen")))}
            <div hidden=move || !is_open.get()>
                <div class="ways" role="radiogroup" aria-label=t("page-defend-ways")>
                    {way(false, "page-defend-project", "page-defend-project-lead")}
                    {way(true, "page-defend-claim", "page-defend-claim-lead")}
                </div>
                <div hidden=is_claim>{project(with_model, judge())}</div>
                <div hidden=move || !is_claim.get()>{super::claim::claim(with_model, judge())}</div>
            </div>
            {shown(overview, earlier)}
        </div>
    }
    .into_any()
}

fn project(with_model: Signal<bool>, judge: AnyView) -> AnyView {
    let (wanted, files, query) =
        (RwSignal::new(USUAL_MINUTES), RwSignal::new(Vec::new()), RwSignal::new(String::new()));
    let found = Memo::new(move |_| {
        let (query, all) = (
            query.read().trim().to_lowercase(),
            folder::of_project().map(|it| it.offer.source_files.clone()),
        );
        Vec::from_iter(all.into_iter().flatten().filter(|it| it.to_lowercase().contains(&query)))
    });
    let file = move |path: String| {
        let (label, known) = (view! { <code>{path.clone()}</code> }, path.clone());
        view! { <li>{tick(label, move || files.read().contains(&known), move |it| set_member(&mut files.write(), path.to_owned(), it))}</li> }
    };
    let unlisted = move || found.read().len().saturating_sub(FILES_LISTED);
    let choose_found = move |_| {
        found
            .read_untracked()
            .iter()
            .for_each(|path| set_member(&mut files.write(), path.to_owned(), true))
    };
    let begin = move |_| {
        let way = Way::Project {
            files: files.get_untracked(),
            count: wanted.get_untracked().div_ceil(2),
        };
        defend::begin_rehearsal(way, with_model.get_untracked());
    };
    let length = move |minutes: usize| {
        let label = Phrase::new("page-defend-minutes")
            .with("minutes", minutes)
            .with("count", minutes.div_ceil(2));
        view! { <option value=minutes prop:selected=move || wanted.get() == minutes>{say(label)}</option> }
    };
    let choose =
        move |event| wanted.set(event_target_value(&event).parse().unwrap_or(USUAL_MINUTES));
    view! {
        <label class="field count"><span>{t("page-defend-length")}</span><select on:change=choose>{MINUTES.map(length)}</select></label>
        <details>
            <summary>{move || count("page-defend-files", files.read().len())}</summary>
            {line("page-search", "search", query)}
            <div class="actions">
                <button type="button" class="quiet" on:click=choose_found>{t("page-defend-files-all")}</button>
                <button type="button" class="quiet" on:click=move |_| files.set(Vec::new())>{t("page-defend-files-none")}</button>
            </div>
            <ul class="rows files"><For each=move || Vec::from_iter(found.get().into_iter().take(FILES_LISTED)) key=String::clone children=file /></ul>
            <p class="note" hidden=move || unlisted() == 0>{move || count("page-defend-files-more", unlisted())}</p>
        </details>
        {judge}
        <div class="actions"><button type="button" class="primary" on:click=begin>{t("page-defend-begin")}</button></div>
    }
    .into_any()
}

fn earlier(Overview { rehearsals, attached }: Overview) -> AnyView {
    let row = move |row: RehearsalRow| {
        let (id, href) = (
            StoredValue::new(row.id.clone()),
            ROUTE.read_untracked().at(Screen::Defend, row.id.as_str()).href(),
        );
        let state = Phrase::new("page-defend-row")
            .with("answered", row.answered)
            .with("planned", row.planned)
            .with("time", browser::minute(row.time));
        let delete = move || {
            shell::spawn(defend::delete_rehearsal(id.get_value()));
            browser::focus_heading();
        };
        view! {
            <li>
                <span class="grow">{row.title}<br /><span class="note">{say(state)}</span></span>
                <a href=href>{t(if row.is_finished { "page-defend-open-report" } else { "page-defend-resume" })}</a>
                <button type="button" class="quiet" on:click=move |_| defend::export_rehearsal(id.get_value(), Format::Html)>{t("page-defend-export")}</button>
                {destroying("page-delete", "page-delete-for-good", delete)}
            </li>
        }
    };
    let answer = move |(answer, question): (AttachedAnswer, Vec<Span>)| {
        let detach = move |_| {
            record::change(Change::Erase(AttachedAnswer::subject(&answer.id)));
            browser::focus_heading();
        };
        view! {
            <li>
                <div class="grow"><p class="asked">{spans(&question)}</p><blockquote class="words"><p>{answer.words}</p></blockquote></div>
                <button type="button" class="quiet" on:click=detach>{t("page-defend-detach")}</button>
            </li>
        }
    };
    let (has_none, attaches_none) = (rehearsals.is_empty(), attached.is_empty());
    view! {
        <section hidden=has_none>
            <h2>{t("page-defend-earlier")}</h2>
            <ul class="rows projects rehearsals">{rehearsals.into_iter().map(row).collect_view()}</ul>
        </section>
        <section hidden=attaches_none>
            <h2>{t("page-defend-attached")}</h2>
            <ul class="rows attached">{attached.into_iter().map(answer).collect_view()}</ul>
        </section>
    }
    .into_any()
}
