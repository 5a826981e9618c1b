//! Authorising AI session files, each on its own.

use learntrace_base::Phrase;
use learntrace_protocol::{Access, Request, SessionLocation, SessionRef};
use leptos::prelude::*;

use super::{
    parts::{
        asked, bilingual, choices, count, named, new_tag, select, set_member, shown, size, tick,
    },
    pickers::{Wanted, picker},
    windowed::{Shape, keyed},
};
use crate::{
    browser,
    folder::{
        FOLDER, OPENING,
        sessions::{self, SessionChoice},
    },
    shell,
    words::{say, t},
};

const LEVELS: [(Option<Access>, &str); 3] = [
    (None, "page-access-unused"),
    (Some(Access::Metadata), "page-access-metadata"),
    (Some(Access::FullRead), "page-access-full"),
];

pub fn sessions() -> AnyView {
    let marked = RwSignal::new(Vec::<SessionRef>::new());
    let add = move |picked| shell::spawn(sessions::add_sessions(picked));
    let together = move || {
        let button = |(access, label)| {
            let apply = move |_| {
                std::mem::take(&mut *marked.write())
                    .iter()
                    .for_each(|session| sessions::authorise(session, access))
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
            <div class="files">{keyed(Shape::List("rows"), OPENING.sessions.into(), |it| it.session.clone(), move |it| row(it, marked).into_any())}</div>
            {together}
            <div class="actions">{picker("page-add-sessions", "", Wanted::Files, add)}{picker("page-add-session-folder", "", Wanted::Folder, add)}</div>
            <details><summary>{t("page-where")}</summary>{locations()}</details>
        </section>
    }
    .into_any()
}

fn row(choice: SessionChoice, marked: RwSignal<Vec<SessionRef>>) -> impl IntoView {
    let is_kept = matches!(choice.session, SessionRef::Kept(_));
    let is_new = matches!(choice.session, SessionRef::InProject(_))
        && (FOLDER.opened.read_untracked().as_ref()).is_some_and(|opened| {
            opened.ticks().is_some_and(|it| it.is_new(choice.session.path()))
        });
    // What is kept of a file that is not at hand cannot be widened.
    let levels =
        LEVELS.into_iter().filter(|(it, _)| !is_kept || it.is_none() || *it == choice.access);
    let session = StoredValue::new(choice.session);
    let level = move || {
        OPENING.sessions.read().iter().find(|it| it.session == *session.read_value())?.access
    };
    let (levels, choose) = choices(levels.map(named), level, move |access| {
        sessions::authorise(&session.get_value(), access)
    });
    let mark = move |is_on| set_member(&mut marked.write(), session.get_value(), is_on);
    let path = session.read_value().path().to_owned();
    let label = say(Phrase::new("page-access-to").with("path", &*path));
    let is_long = Memo::new(move |_| OPENING.sessions.read().len() > 2);
    let name = move || match is_long.get() {
        true => tick(path.clone(), move || marked.read().contains(&session.read_value()), mark),
        false => view! { <span>{path.clone()}</span> }.into_any(),
    };
    let facts: Vec<_> =
        choice.modified.map(browser::minute).into_iter().chain(choice.size.map(size)).collect();
    view! {
        <li>
            {name}{new_tag(is_new)}
            <span class="note grow">{facts.join(" · ")}{is_kept.then(|| t("page-session-kept"))}</span>
            <select aria-label=label on:change=choose>{levels}</select>
        </li>
    }
}

fn locations() -> impl IntoView {
    let agent = window().navigator().user_agent().unwrap_or_default();
    let systems = [("Windows", "Windows"), ("Mac", "macOS"), ("", "Linux")];
    let system =
        RwSignal::new(systems.iter().find(|it| agent.contains(it.0)).map_or("", |it| it.1));
    let systems = systems.map(|(_, name)| (name, name.into_any()));
    let row = move |place: SessionLocation| {
        let folder = move || match system.get() {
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
    view! {
        {select("page-system", systems, move || system.get(), move |it| system.set(it))}
        <p class="note">{t("page-where-hidden")}</p>
        {shown(asked(|| Some(Request::SessionLocations())), table)}
    }
}
