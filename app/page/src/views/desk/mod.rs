//! For teachers: a class's hand-ins to read and check, one by one or question by question.

mod across;
mod class_list;
mod findings;
mod orals;
mod reading;
mod student;
pub mod taking;

use learntrace_base::Phrase;
use learntrace_protocol::{Asked, Reason};
use leptos::prelude::*;

use super::{
    parts::{bilingual, button, count, notices, redrawn, topic},
    pickers::{Wanted, picker},
};
use crate::{
    projects::workspace,
    route::{ROUTE, Route, Screen},
    shell,
    teaching::{self, DESK, notes},
    words::{say, t},
};

/// The part of the address for each view but the first.
const ACROSS: &str = "across";
const ORALS: &str = "orals";

pub fn desk() -> AnyView {
    taking::accept_drops(taking::take);
    notes::recall();
    teaching::recall_papers();
    redrawn(Memo::new(move |_| DESK.list.read().is_some()), |is_open| {
        crate::browser::focus_heading();
        if is_open { open_class() } else { empty() }
    })
}

fn empty() -> AnyView {
    let kept = move || {
        let noted = notes::count();
        (noted > 0).then(|| view! { <p class="callout">{count("page-desk-kept", noted)}</p> })
    };
    view! {
        <div class="column">
            <h1>{t("page-check")}</h1>
            <p class="lead">{t("page-check-lead")}</p>
            {kept}
            <div class="drop">
                <p>{t("page-desk-drop")}</p>
                <div class="actions">
                    {picker("page-desk-folder", "primary", Wanted::Project, taking::take_picked)}
                    {picker("page-desk-files", "", Wanted::Files, taking::take_picked)}
                    {button("page-desk-demo", "quiet", taking::open_demo)}
                </div>
                <p class="note">{t("page-desk-drop-more")}</p>
            </div>
            {papers}
        </div>
    }
    .into_any()
}

/// Which brief and roster are in use.
fn papers() -> impl IntoView {
    let brief = DESK
        .brief
        .get()
        .map(|it| say(Phrase::new("page-brief-followed").with("course", it.course)));
    let roster =
        Some(DESK.roster.read().len()).filter(|it| *it > 0).map(|it| count("page-desk-roster", it));
    view! { <p class="note papers" role="status">{brief.map(|it| view! { <span>{it}</span> })}{roster.map(|it| view! { <span>{it}</span> })}</p> }
}

fn open_class() -> AnyView {
    let part = Memo::new(move |_| ROUTE.read().part.clone());
    let tab = move |name: &'static str, label| {
        let is_current = move || (*part.read() == name).then_some("page");
        // The place of a project in the address is empty here.
        let href = Route::to(Screen::Check).at(Screen::Check, name).href();
        view! { <a href=href aria-current=is_current>{t(label)}</a> }
    };
    let name = move || {
        DESK.class.with(|it| {
            let record = it.records.first().map(|it| it.path.clone());
            record.or(it.download.as_ref().map(|it| it.name.clone()))
        })
    };
    let title = move || {
        if DESK.is_demo.get() { t("page-desk-demo-name").into_any() } else { name().into_any() }
    };
    let found = move || DESK.list.get().map(|it| notices(&it.notices));
    let export = |label, is_excel| {
        view! { <button type="button" disabled=move || { teaching::unchecked() > 0 } on:click=move |_| shell::spawn(teaching::export(is_excel))>{t(label)}</button> }
    };
    let content = redrawn(part, |part| match &*part {
        ACROSS => across::across(),
        ORALS => orals::orals(),
        _ => class_list::by_student(),
    });
    view! {
        <div class="desk" on:keydown=class_list::follow_key>
            <header class="controls">
                <div class="grow"><h1>{title}</h1><p class="note" role="status">{tally}</p>{papers}</div>
                <div class="actions">
                    {export("page-desk-excel", true)}{export("page-check-csv", false)}
                    <span hidden=move || DESK.is_demo.get()>{button("page-desk-save", "", || shell::warn(workspace::save_notes()))}</span>
                    {picker("page-desk-files", "quiet", Wanted::Files, taking::take_picked)}
                    {picker("page-desk-folder", "quiet", Wanted::Project, taking::take_picked)}
                    {button("page-desk-close", "quiet", teaching::forget)}
                </div>
            </header>
            <div class="controls">{found}</div>
            <nav class="views controls" aria-label=t("page-desk-views")>{tab("", "page-desk-students")}{tab(ACROSS, "page-desk-across")}{tab(ORALS, "page-desk-orals")}</nav>
            {content}
        </div>
    }
    .into_any()
}

fn tally() -> impl IntoView {
    let seats = DESK.seats.get();
    let those = |is_so: &dyn Fn(&learntrace_protocol::Seat) -> bool| {
        seats.iter().filter(|it| is_so(it)).count()
    };
    let phrase = Phrase::new("page-desk-tally")
        .with("handed", those(&|it| it.file.is_some()))
        .with("absent", those(&|it| it.lacks.contains(&Reason::Absent)))
        .with("unreadable", those(&|it| it.file.is_none() && !it.lacks.contains(&Reason::Absent)))
        .with("read", those(&|it| it.file.is_some() && notes::of(it).is_read));
    // A count that changed with every check would be announced sixty times.
    view! { {say(phrase)}<span aria-hidden="true">{move || Some(teaching::unchecked()).filter(|it| *it > 0).map(|it| (" ", count("page-desk-checking", it)))}</span> }
}

fn why(reason: Reason) -> Option<AnyView> {
    Some(bilingual(DESK.list.get_untracked()?.reasons.get(&reason)?.clone()))
}

fn asked_name(asked: &Asked) -> AnyView {
    match asked {
        Asked::Section(section) => topic(*section).into_any(),
        Asked::Question(text) => text.clone().into_any(),
    }
}
