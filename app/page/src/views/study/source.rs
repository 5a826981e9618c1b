//! The source of the selection, in tabs.

use std::sync::Arc;

use learntrace_base::{Phrase, SpotId};
use learntrace_highlight::Ink;
use learntrace_protocol::{Link, Mention, SourceView, Study};
use leptos::prelude::*;

use super::{Desk, Reply, start::opening, studied};
use crate::{
    folder,
    route::{ROUTE, Route, Screen},
    shell,
    study::{STUDY, scanning},
    views::{parts::notice, viewer::Listing},
    words::{LANGUAGE, say, t, worded},
};

const TABS: usize = 12;

/// A file that has changed since it was mapped is mapped again.
pub fn read(spot: impl Fn() -> Option<SpotId> + 'static) -> Reply<SourceView> {
    let project = Memo::new(move |_| folder::reference());
    let reply: Reply<SourceView> = studied(move || Some(Study::Source(project.get()?, spot()?)));
    Effect::new(move || {
        if matches!(&*reply.read(), Some(Ok(view)) if view.is_stale) {
            shell::spawn(scanning::check_for_changes());
        }
    });
    reply
}

pub fn source(desk: Desk) -> AnyView {
    let spot = Memo::new(move |_| {
        let about = desk.about.get()?.ok()?;
        (about.mention.kind != learntrace_protocol::SpotKind::Folder).then_some(about.mention.spot)
    });
    let reply = read(move || spot.get());
    // The viewer stays, and keeps its place, while only the anchor moves.
    let file = Memo::new(move |_| {
        reply
            .get()
            .map(|it| it.map(|it| SourceView { anchor: None, spot: it.file.spot.clone(), ..it }))
    });
    let shown = Memo::new(move |_| Some(file.read().as_ref()?.as_ref().ok()?.file.clone()));
    // Until the selection's own text has come, the one before stays as it is.
    let answered = Memo::new(move |_| {
        let reply = reply.read();
        reply.as_ref()?.as_ref().ok().filter(|it| it.spot == desk.spot.get()).map(|it| it.anchor)
    });
    let anchor = Memo::new(move |before| match answered.get() {
        Some(anchor) => ROUTE.read().spot().1.or(anchor),
        None => before.copied().flatten(),
    });
    let anchor = Signal::derive(move || {
        desk.return_to_anchor.track();
        anchor.get()
    });
    Effect::new(move || {
        if matches!(&*desk.about.read(), Some(Err(cause)) if cause.code == "map-lacks") {
            retreat();
        }
    });
    Effect::new(move || {
        let part = ROUTE.read().part.clone();
        let Some(file) = shown.get().filter(|_| answered.read().is_some()) else { return };
        let mut tabs = STUDY.tabs.write();
        match tabs.iter_mut().find(|(known, _)| *known == file) {
            Some(tab) => tab.1 = part,
            None => tabs.push((file, part)),
        }
        if tabs.len() > TABS {
            tabs.remove(0);
        }
    });
    let is_rewritten = seek(reply);
    let is_open = Memo::new(move |_| folder::is_open());
    let content = move || {
        match file.get() {
        _ if !is_open.get() => untrack(opening),
        None if let Some(Err(cause)) = desk.about.get() => notice(cause),
        None => view! { <p class="note" hidden=move || spot.read().is_some()>{t("page-source-none")}</p> }.into_any(),
        Some(Err(cause)) => notice(cause),
        Some(Ok(view)) => untrack(|| {
            let (file, scrolls) = (view.file.spot.clone(), STUDY.scrolls);
            let mut listing = listing(desk, view);
            let resumed = desk.resumed.write_value().take().filter(|it| *it == file);
            listing.resumes_at = resumed.and_then(|it| scrolls.read_value().get(&it).copied());
            listing.on_scroll = Some(Arc::new(move |down| _ = scrolls.write_value().insert(file.clone(), down)));
            listing.scrolling(anchor)
        }),
    }
    };
    let rewritten = move || {
        is_rewritten
            .get()
            .then(|| view! { <p class="note" role="status">{t("page-source-rewritten")}</p> })
    };
    let current = Memo::new(move |_| shown.get().map(|file| file.spot));
    let tabs = move || {
        STUDY
            .tabs
            .get()
            .into_iter()
            .map(|(file, part)| tab(desk, file, part, current))
            .collect_view()
    };
    view! { <section class="source" tabindex="-1" aria-label=t("page-source")><ul class="tabs" aria-label=t("page-source-tabs")>{tabs}</ul>{rewritten}{content}</section> }.into_any()
}

/// Goes to the lines of the excerpt that led here. Tells whether the file on screen no longer has them.
fn seek(reply: Reply<SourceView>) -> ReadSignal<bool> {
    let (is_rewritten, set_rewritten) = signal(false);
    Effect::new(move || {
        let reply = reply.read();
        let Some(Ok(view)) = &*reply else { return };
        let sought = STUDY.sought.write_value().take_if(|it| it.0 == view.file.spot);
        let lines = sought.as_ref().map(|it| it.1.lines_in(&view.text));
        set_rewritten.set(lines == Some(None));
        let remnant = || sought?.1.remnant_in(&view.text).map(|it| (it, it));
        if let Some(lines) = lines.flatten().or_else(remnant) {
            ROUTE.read_untracked().at_lines(&view.file.spot, lines).replace();
        }
    });
    is_rewritten
}

/// From a definition that has left the map to its file. A file that has left loses its tab.
fn retreat() {
    let (route, tabs) = (ROUTE.get_untracked(), STUDY.tabs);
    let shown = tabs.read_untracked().iter().position(|(_, part)| *part == route.part);
    let Some(at) = shown else { return };
    let file = tabs.read_untracked()[at].0.spot.clone();
    if file == route.spot().0 {
        tabs.write().remove(at);
    } else {
        tabs.write()[at].1 = file.to_string();
        route.at(route.screen, file.as_str()).replace();
    }
}

fn tab(desk: Desk, file: Mention, part: String, current: Memo<Option<SpotId>>) -> impl IntoView {
    let spot = StoredValue::new(file.spot);
    let is_current = move || current.get() == Some(spot.get_value());
    let close = move |_| {
        let (was_current, spot) = (untrack(is_current), spot.get_value());
        STUDY.tabs.write().retain(|(file, _)| file.spot != spot);
        crate::browser::focus_soon(".source");
        if was_current {
            let last = STUDY.tabs.read_untracked().last().map(|(_, part)| part.clone());
            ROUTE.read_untracked().at(desk.screen.get_untracked(), &last.unwrap_or_default()).go();
        }
    };
    let closing = say(Phrase::new("page-source-close").with("name", &*file.name));
    view! {
        <li>
            <a href=move || ROUTE.read().at(desk.screen.get(), &part).href() title=file.path on:click=move |_| desk.resumed.set_value(Some(spot.get_value())) aria-current=move || is_current().then_some("true")>{file.name}</a>
            <button type="button" class="quiet" data-repeats aria-label=closing on:click=close>"×"</button>
        </li>
    }
}

/// With each name that the map can follow as a link to its definition.
pub fn listing(desk: Desk, view: SourceView) -> Listing {
    let SourceView { file, text, links, .. } = view;
    let (route, mut listing) = (ROUTE.get_untracked(), Listing::of_file(&file.path, &text));
    let own = file.spot.clone();
    listing.select = Some(Arc::new(move |line| route.at_lines(&file.spot, (line, line)).go()));
    listing.linker = Some(Arc::new(move |line, ink, text| {
        let name = match ink {
            Ink::Name => text,
            Ink::Text => "",
            _ => return None,
        };
        let targets = [Some(line), None]
            .into_iter()
            .map(|line| targets(&links, name, line))
            .find(|it| !it.is_empty())?;
        let (first, text) = (&targets[0], text.to_owned());
        let title = worded(
            LANGUAGE.get_untracked(),
            &Phrase::new(if first.is_possible {
                "page-source-possible"
            } else {
                "page-source-definition"
            }),
        );
        // Where the map cannot choose, the student does.
        let choices = (first.is_possible && targets.len() > 1).then(|| text.clone());
        let own = own.clone();
        let choose = move |click: leptos::ev::MouseEvent| {
            let route = ROUTE.get_untracked();
            if choices.is_some() {
                click.prevent_default();
                desk.query.set(choices.clone());
            } else if route.screen != Screen::Map
                && !(click.ctrl_key() || click.meta_key() || click.shift_key())
            {
                // Back, and this file's tab, then return to the line of the call.
                let here = Route { screen: route.screen, ..route.at_lines(&own, (line, line)) };
                _ = window().history().and_then(|it| {
                    it.replace_state_with_url(&wasm_bindgen::JsValue::NULL, "", Some(&here.href()))
                });
                STUDY
                    .tabs
                    .write()
                    .iter_mut()
                    .filter(|it| it.0.spot == own)
                    .for_each(|it| it.1 = here.part.clone());
            }
        };
        let to = first.to.clone();
        let href = move || {
            ROUTE.with(|it| {
                it.at(
                    if it.screen == Screen::Course { it.screen } else { Screen::Source },
                    to.as_str(),
                )
                .href()
            })
        };
        Some(view! { <a class:possible=first.is_possible class:string={ink == Ink::Text} href=href title=title on:click=choose>{text}</a> }.into_any())
    }));
    listing
}

fn targets<'a>(links: &'a [Link], name: &str, line: Option<u32>) -> &'a [Link] {
    let from = &links[links.partition_point(|it| (&*it.name, it.line) < (name, line))..];
    &from[..from.partition_point(|it| (&*it.name, it.line) == (name, line))]
}
