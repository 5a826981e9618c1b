//! Which code counts as the student's and why, by folder, for them to correct.

use learntrace_base::{file_name, join};
use learntrace_protocol::{Consent, Request, WhoseRow};
use leptos::prelude::*;

use super::{
    parts::{asked, bilingual, count, shown, tick},
    windowed::{Shape, listed},
};
use crate::{
    folder::{FOLDER, OPENING},
    words::t,
};

const NAMED: usize = 3;

pub fn verdicts() -> AnyView {
    // Without the corrections, so that each row keeps its place and its reason when it is ticked.
    let wanted = Memo::new(move |_| {
        let Consent { git, other_branches, uncommitted, from_files, .. } = OPENING.consent.get();
        let consent =
            Consent { git, other_branches, uncommitted, from_files, ..Consent::default() };
        Some((FOLDER.opened.read().as_ref()?.project.clone(), consent))
    });
    let found =
        asked(move || wanted.get().map(|(project, consent)| Request::Whose(project, consent)));
    let section = move |rows: Vec<WhoseRow>| {
        let (own, apart): (Vec<_>, Vec<_>) = rows.into_iter().partition(|it| it.is_own);
        let list = |rows: Vec<WhoseRow>| {
            let rows = listed(Shape::List("rows"), rows, move |it: &WhoseRow| row(it));
            view! { <div class="files">{rows}</div> }
        };
        let is_corrected =
            own.iter().flat_map(WhoseRow::each_file).any(|it| !untrack(|| counts_as_own(&it)));
        let has_no_code = own.is_empty() && apart.is_empty();
        let from_files = OPENING.consent.read_untracked().from_files;
        let source = if has_no_code { "page-own-files-none" } else { "page-own-files-lead" };
        let lead = if apart.is_empty() { "page-verdicts-none" } else { "page-verdicts-lead" };
        view! {
            <section class="origins" hidden={has_no_code && !from_files}>
                <h2>{t("page-verdicts")}</h2>
                {from_files.then(|| view! { <p class="note">{t(source)}</p> })}
                <p class="note" hidden=has_no_code>{t(lead)}</p>
                {(!apart.is_empty()).then(|| list(apart))}
                {(!own.is_empty()).then(|| view! {
                    <details open={is_corrected || from_files}>
                        <summary>{t("page-verdicts-own")}</summary>
                        <p class="note" hidden=move || from_files || OPENING.authorship.read().authors.len() < 2>{t("page-verdicts-team")}</p>
                        {list(own)}
                    </details>
                })}
            </section>
        }
        .into_any()
    };
    shown(found, section)
}

fn row(row: &WhoseRow) -> AnyView {
    let name = match &row.files[..] {
        [only] => only.clone(),
        _ if row.is_whole => format!("{}/", row.folder),
        files => {
            let named = files.iter().take(NAMED).map(|it| file_name(it));
            join(
                &row.folder,
                &Vec::from_iter(named.chain(files.get(NAMED).map(|_| "…"))).join(", "),
            )
        }
    };
    let (files, reason) = (row.files.len(), (!row.is_own).then(|| bilingual(row.reason.clone())));
    let label = view! { {name}" "<span class="note">{(files > 1).then(|| count("page-verdicts-files", files))}</span> };
    if row.is_ignored {
        return view! { <li><span>{label}</span><span class="note reason">{reason}</span></li> }
            .into_any();
    }
    let (is_open, row) = (RwSignal::new(false), StoredValue::new(row.clone()));
    let file = |it: &WhoseRow| {
        view! { <li>{correcting(it.files[0].clone(), StoredValue::new(it.clone()))}</li> }
            .into_any()
    };
    let each = (files > 1).then(|| view! {
        <details class="each" on:toggle=move |_| is_open.set(true)>
            <summary>{t("page-verdicts-each")}</summary>
            {move || is_open.get().then(|| untrack(|| listed(Shape::List("rows"), row.read_value().each_file().collect(), file)))}
        </details>
    });
    view! { <li>{correcting(label, row)}<span class="note reason">{reason}</span>{each}</li> }
        .into_any()
}

fn correcting(label: impl IntoView + 'static, row: StoredValue<WhoseRow>) -> AnyView {
    let set =
        move |is_own| row.read_value().correct(&mut OPENING.consent.write().corrections, is_own);
    tick(label, move || counts_as_own(&row.read_value()), set)
}

fn counts_as_own(row: &WhoseRow) -> bool {
    row.counts_as_own(&OPENING.consent.read().corrections)
}
