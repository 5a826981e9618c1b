//! Authorising AI session files, each on its own.

use learntrace_evidence::Phrase;
use learntrace_protocol::{Access, Request, SessionLocation, SessionRef};
use leptos::prelude::*;

use super::{
    parts::{asked, bilingual, count, shown, size, tick},
    pickers::{Wanted, picker},
    windowed::{Shape, keyed},
};
use crate::{
    browser,
    state::{App, SessionChoice, app},
    words::{say, t},
};

const LEVELS: [(Option<Access>, &str); 3] = [
    (None, "page-access-unused"),
    (Some(Access::Metadata), "page-access-metadata"),
    (Some(Access::FullRead), "page-access-full"),
];

pub fn sessions() -> AnyView {
    let app = app();
    let marked = RwSignal::new(Vec::<SessionRef>::new());
    let add = move |picked| app.spawn(app.add_sessions(picked));
    let together = move || {
        let button = |(access, label)| {
            let apply = move |_| {
                std::mem::take(&mut *marked.write())
                    .iter()
                    .for_each(|session| app.authorise(session, access))
            };
            view! { <button type="button" on:click=apply>{t(label)}</button> }
        };
        let number = marked.read().len();
        (number > 0).then(|| view! { <div class="actions"><span>{count("page-set-ticked", number)}</span>{LEVELS.map(button)}</div> })
    };
    view! {
        <section>
            <h2>{t("page-sessions")}</h2>
            <p class="note">{t("page-sessions-lead")}</p>
            <div class="files">{keyed(Shape::List("rows"), app.sessions.into(), |it| it.session.clone(), move |it| row(app, it, marked).into_any())}</div>
            {together}
            <div class="actions">{picker("page-add-sessions", "", Wanted::Files, add)}{picker("page-add-session-folder", "", Wanted::Folder, add)}</div>
            <details><summary>{t("page-where")}</summary>{locations()}</details>
        </section>
    }
    .into_any()
}

fn row(app: App, choice: SessionChoice, marked: RwSignal<Vec<SessionRef>>) -> impl IntoView {
    let session = StoredValue::new(choice.session);
    let level = move || {
        let access = app
            .sessions
            .read()
            .iter()
            .find(|other| other.session == *session.read_value())
            .and_then(|other| other.access);
        LEVELS.iter().find(|(known, _)| *known == access).map_or("", |(_, code)| code)
    };
    let choose = move |event| {
        let chosen = LEVELS.iter().find(|(_, code)| *code == event_target_value(&event));
        app.authorise(&session.get_value(), chosen.and_then(|(access, _)| *access));
    };
    let mark = move |is_on: bool| {
        marked.update(|marked| {
            marked.retain(|other| *other != *session.read_value());
            marked.extend(is_on.then(|| session.get_value()));
        });
    };
    let path = choice.path.clone();
    let is_long = Memo::new(move |_| app.sessions.read().len() > 2);
    let name = move || match is_long.get() {
        true => tick(path.clone(), move || marked.read().contains(&session.read_value()), mark),
        false => view! { <span>{path.clone()}</span> }.into_any(),
    };
    let facts: Vec<_> =
        choice.modified.map(browser::minute).into_iter().chain(choice.size.map(size)).collect();
    view! {
        <li>
            {name}
            <span class="note grow">{facts.join(" · ")}</span>
            <select aria-label=say(Phrase::new("page-access-to").with("path", choice.path)) prop:value=level on:change=choose>
                {LEVELS.map(|(_, code)| view! { <option value=code selected={untrack(level) == code}>{t(code)}</option> })}
            </select>
        </li>
    }
}

fn locations() -> impl IntoView {
    let agent = window().navigator().user_agent().unwrap_or_default();
    let system = RwSignal::new(
        if agent.contains("Windows") {
            "Windows"
        } else if agent.contains("Mac") {
            "macOS"
        } else {
            "Linux"
        }
        .to_owned(),
    );
    let row = move |place: SessionLocation| {
        let folder = move || match system.read().as_str() {
            "Windows" => place.windows.clone(),
            "macOS" => place.macos.clone(),
            _ => place.linux.clone(),
        };
        view! { <tr><th scope="row">{place.tool}</th><td><code>{folder}</code><p class="note">{bilingual(place.hint)}</p></td></tr> }
    };
    let table = move |places: Vec<SessionLocation>| {
        view! { <table><tbody>{places.into_iter().map(row).collect_view()}</tbody></table> }
            .into_any()
    };
    let option = |name: &'static str| view! { <option selected={system.get_untracked() == name}>{name}</option> };
    view! {
        <label class="field">
            <span>{t("page-system")}</span>
            <select on:change=move |event| system.set(event_target_value(&event))>{["Windows", "macOS", "Linux"].map(option)}</select>
        </label>
        <p class="note">{t("page-where-hidden")}</p>
        {shown(asked(|| Some(Request::SessionLocations)), table)}
    }
}
