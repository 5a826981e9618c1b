//! One student: what was asked and what they wrote, the check, the teacher's note, and the hand-in.

use std::sync::Arc;

use learntrace_base::{Phrase, one_line, shorten};
use learntrace_protocol::{Asked, Reason, Request, Seat, Teach, Written};
use leptos::prelude::*;

use super::{asked_name, findings::findings, reading::reading, why};
use crate::{
    teaching::{self, DESK, notes},
    views::parts::{asked, count, select, shown, tick},
    words::{say, t},
};

const OPENING_CHARACTERS: usize = 90;

/// `next` marks them as read and goes on.
pub fn student(seat: Arc<Seat>, next: fn()) -> AnyView {
    let seat = StoredValue::new(seat);
    let it = seat.get_value();
    let teammates = move || {
        let names =
            Some(seat.read_value().teammates(&teaching::teams())).filter(|it| !it.is_empty())?;
        Some(view! { <p>{say(Phrase::new("page-desk-with").with("names", names))}</p> })
    };
    let lacks = it.lacks.iter().copied().chain(it.is_off_roster.then_some(Reason::OffRoster));
    let check = Memo::new(move |_| DESK.checks.read().get(&seat.read_value().id).cloned());
    let hand_in = it.file.is_some().then(|| {
        let read = asked(move || Some(Request::Teach(Teach::Read(DESK.class.get_untracked(), seat.read_value().reference()))));
        view! { {move || required(&seat.read_value())}{findings(check)}{shown(read, move |it| reading(it, seat.get_value(), check))} }
    });
    view! {
        <section class="student" aria-labelledby="student">
            <header>
                <h2 id="student" tabindex="-1">{it.label().to_owned()}" "<span class="note">{it.student_number.clone()}</span></h2>
                {teammates}
                {it.file.is_none().then(|| view! { <p class="note">{it.submission.clone()}</p> })}
                {lacks.map(|it| view! { <p class="callout">{why(it)}</p> }).collect_view()}
                {(!it.lacks.contains(&Reason::Absent)).then(|| pairing(seat))}
            </header>
            {noting(seat, next)}
            <div class="hand-in">{hand_in}</div>
        </section>
    }
    .into_any()
}

fn pairing(seat: StoredValue<Arc<Seat>>) -> impl IntoView {
    let it = seat.get_value();
    let projects = DESK.list.get_untracked().map(|it| it.projects.clone()).unwrap_or_default();
    let named = |path: String| match path.is_empty() {
        true => t("page-desk-whole-download").into_any(),
        false => path.into_any(),
    };
    let own = [
        (None, t("page-desk-pair-as-found").into_any()),
        (Some(String::new()), t("page-desk-pair-none").into_any()),
    ];
    let options = own.into_iter().chain(
        projects
            .into_iter()
            .filter(|it| !it.is_empty())
            .map(|it| (Some(it.clone()), it.into_any())),
    );
    let choose = move |project| {
        notes::change(&seat.read_value(), |it| it.project = project);
        teaching::pair();
        crate::browser::focus_soon(".student h2");
    };
    view! {
        <details class="pairing">
            <summary>{it.pairing.and_then(why)}{it.pairing.is_none().then(|| t("page-desk-pair"))}</summary>
            <p class="note">{it.file.clone()}</p>
            {it.project.clone().map(|path| view! { <p class="note">{t("page-desk-project")}" "<code>{named(path)}</code></p> })}
            {select("page-desk-pair", options, move || notes::of(&seat.read_value()).project, choose)}
        </details>
    }
}

/// With each answer's length and first words, so that “asdf” shows for what it is.
fn required(seat: &Seat) -> Option<impl IntoView + use<>> {
    let row = |asked: Asked| {
        let answers = seat.answers(&asked);
        let opening = answers.first().map(|it| shorten(&one_line(&it.words), OPENING_CHARACTERS));
        let length = match answers.is_empty() {
            true => view! { <span class:problem=DESK.brief.read().is_some()>{t("page-desk-nothing")}</span> }.into_any(),
            false => count("page-desk-length", Written::length(answers)).into_any(),
        };
        view! { <tr><th scope="row">{asked_name(&asked)}</th><td>{length}</td><td>{opening}</td></tr> }
    };
    let rows = Vec::from_iter(teaching::asked().into_iter().map(row));
    let caption =
        t(if DESK.brief.read().is_some() { "page-desk-required" } else { "page-desk-own-words" });
    (!rows.is_empty()).then(|| view! { <table class="required"><caption>{caption}</caption><tbody>{rows}</tbody></table> })
}

fn noting(seat: StoredValue<Arc<Seat>>, next: fn()) -> impl IntoView {
    let note = Memo::new(move |_| notes::of(&seat.read_value()));
    let write =
        move |event| notes::change(&seat.read_value(), |it| it.text = event_target_value(&event));
    let mark = move |is_read| notes::change(&seat.read_value(), |it| it.is_read = is_read);
    let earlier = untrack(|| notes::earlier(&seat.read_value()));
    view! {
        <div class="noting">
            <p class="whom" aria-hidden="true">{seat.read_value().label().to_owned()}</p>
            <label class="field"><span>{t("page-desk-note")}</span><textarea autocomplete="off" prop:value=move || note.get().text on:input=write></textarea></label>
            {tick(t("page-desk-read"), move || note.read().is_read, mark)}
            <div class="actions"><button type="button" class="primary" data-repeats aria-keyshortcuts="N" on:click=move |_| next()>{t("page-desk-next")}</button></div>
            <p class="note">{t("page-desk-keys")}</p>
            {earlier.into_iter().map(|text| view! { <p class="note passage">{say(Phrase::new("page-desk-earlier").with("text", text))}</p> }).collect_view()}
        </div>
    }
}
