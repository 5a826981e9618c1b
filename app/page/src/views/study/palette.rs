//! Ctrl+P: going to a file, a definition or a line, and searching the text.

use learntrace_base::Phrase;
use learntrace_protocol::{Mention, SpotKind, Study};
use leptos::{ev, html::Input, prelude::*};

use super::{Desk, label, studied};
use crate::{
    browser, folder,
    route::{ROUTE, Route, Screen},
    shell, study,
    views::parts::{count, is_enter, modal},
    words::{say, t},
};

#[derive(Clone, PartialEq)]
enum Choice {
    Spot(Mention),
    Line(Mention, u32),
    Search,
}

/// `shop.py:120`, or `:120` alone.
fn at_line(text: &str) -> Option<(&str, u32)> {
    let (name, line) = text.rsplit_once(':')?;
    Some((name, line.trim().parse().ok()?))
}

pub fn palette(desk: Desk) -> impl IntoView {
    let (query, input) = (desk.query, NodeRef::<Input>::new());
    let is_open = Memo::new(move |_| query.read().is_some());
    let dialog = modal(move || is_open.get());
    // After a search it opens on that search, for the next of its hits.
    let (searched, last_search) = (RwSignal::new(None::<String>), StoredValue::new(None::<String>));
    let open = move || {
        query.update(|it| _ = it.get_or_insert(last_search.get_value().unwrap_or_default()));
        request_animation_frame(move || {
            let field = input.try_get_untracked().flatten();
            _ = field
                .filter(|it| last_search.try_get_value().flatten() == Some(it.value()))
                .map(|it| it.select());
        });
    };
    let keys = window_event_listener(ev::keydown, move |key| {
        if (key.ctrl_key() || key.meta_key())
            && !key.shift_key()
            && !key.alt_key()
            && key.key().eq_ignore_ascii_case("p")
        {
            key.prevent_default();
            open();
        }
    });
    on_cleanup(move || keys.remove());
    let (active, is_entered) = (RwSignal::new(0), RwSignal::new(false));
    let (found, answered) = (RwSignal::new(Vec::<Mention>::new()), RwSignal::new(None));
    Effect::new(move || {
        active.set(0);
        searched.set(query.get().filter(|it| Some(it) == last_search.read_value().as_ref()));
        if let Some(text) = query.get() {
            shell::spawn(async move {
                let name = at_line(&text).map_or(&*text, |it| it.0).to_owned();
                found.try_set(study::ask(Study::Find(name)).await?);
                answered.try_set(Some(text));
                Ok(())
            });
        }
    });
    let hits = studied(move || {
        let text = searched.get()?;
        untrack(|| Some(Study::Search(folder::reference()?, text, desk.spot.get())))
    });
    let choices = Memo::new(move |_| {
        let text = query.get()?;
        if let Some((name, line)) = at_line(&text).filter(|_| searched.read().is_none()) {
            if !name.is_empty() {
                let files = found.get().into_iter().filter(|it| it.kind == SpotKind::File);
                return Some(
                    files
                        .map(|it| Choice::Line(Mention { note: it.name.clone(), ..it }, line))
                        .collect(),
                );
            }
            let about = desk.about.get()?.ok()?;
            let file = about
                .trail
                .into_iter()
                .chain([about.mention])
                .find(|it| it.kind == SpotKind::File)?;
            return Some(vec![Choice::Line(file, line)]);
        }
        if searched.read().is_some() {
            return Some(
                hits.get()?
                    .ok()?
                    .lines
                    .into_iter()
                    .map(|(file, line)| Choice::Line(file, line))
                    .collect(),
            );
        }
        let search = (!text.trim().is_empty() && folder::is_open()).then_some(Choice::Search);
        Some(found.get().into_iter().map(Choice::Spot).chain(search).collect::<Vec<_>>())
    });
    let total = move || choices.read().as_ref().map_or(0, Vec::len);
    let choose = move |at: usize| {
        let route = ROUTE.get_untracked();
        let go = |to: Route| {
            last_search.set_value(searched.get_untracked());
            query.set(None);
            if to == route {
                desk.return_to_anchor.notify();
            }
            to.go();
            crate::browser::focus_soon(".source");
        };
        match choices.get_untracked().and_then(|it| it.get(at).cloned()) {
            Some(Choice::Spot(it)) => go(route.at(
                match route.screen {
                    Screen::Map | Screen::Lesson | Screen::Exercises => route.screen,
                    _ => Screen::Source,
                },
                it.spot.as_str(),
            )),
            Some(Choice::Line(file, line)) => go(route.at_lines(&file.spot, (line, line))),
            Some(Choice::Search) => {
                active.set(0);
                searched.set(query.get_untracked());
            }
            None => {}
        }
    };
    // An Enter that is quicker than the engine waits for the answer to what was typed.
    Effect::new(move || {
        if is_entered.get() && answered.get() == query.get() {
            is_entered.set(false);
            choose(active.get_untracked());
        }
    });
    let on_key = move |key: web_sys::KeyboardEvent| {
        let total = untrack(total).max(1);
        match &*key.key() {
            _ if is_enter(&key) && key.shift_key() => searched.set(query.get_untracked()),
            _ if is_enter(&key) => is_entered.set(true),
            "ArrowDown" if !key.is_composing() => active.update(|it| *it = (*it + 1) % total),
            "ArrowUp" if !key.is_composing() => active.update(|it| *it = (*it + total - 1) % total),
            _ => return,
        }
        key.prevent_default();
        _ = browser::find(&format!("#choice-{}", active.get_untracked()))
            .map(|it| browser::reveal(&it));
    };
    let option = move |(at, choice): (usize, Choice)| {
        let content = match choice {
            Choice::Spot(it) => label(&it),
            Choice::Line(it, line) => view! { <span class="name">{it.note}</span>" "<span class="note">{format!("{}:{line}", it.path)}</span> }.into_any(),
            Choice::Search => say(Phrase::new("page-palette-search").with("text", query.get_untracked().unwrap_or_default())).into_any(),
        };
        let click = move |_| {
            _ = input.get_untracked().map(|it| it.focus());
            choose(at);
        };
        view! { <li role="option" id=format!("choice-{at}") aria-selected=move || (active.get() == at).to_string() on:click=click>{content}</li> }
    };
    let options = move || {
        query.track();
        choices.get().map(|it| it.into_iter().enumerate().map(option).collect_view())
    };
    let status = move || match hits.get().filter(|_| searched.read().is_some()) {
        Some(Ok(hits)) if hits.is_cut => count("page-palette-cut", hits.lines.len()).into_any(),
        Some(Ok(hits)) => say(Phrase::new("page-palette-hits")
            .with("count", hits.lines.len())
            .with("unread", hits.unread))
        .into_any(),
        Some(Err(cause)) => crate::views::parts::bilingual(cause.cause),
        None if searched.read().is_some() && folder::is_open() => {
            t("page-palette-searching").into_any()
        }
        None if total() == 0 => t("page-palette-nothing").into_any(),
        None => t("page-palette-hint").into_any(),
    };
    let outside = move |click: ev::MouseEvent| {
        _ = event_target::<web_sys::Element>(&click)
            .matches("dialog")
            .is_ok_and(|it| it)
            .then(|| query.set(None))
    };
    view! {
        <button type="button" class="finder" aria-keyshortcuts="Control+P Meta+P" on:click=move |_| open()>{t("page-palette")}</button>
        <dialog class="palette" node_ref=dialog aria-label=t("page-palette-field") on:cancel=move |_: web_sys::Event| query.set(None) on:click=outside>
            <input type="text" role="combobox" autocomplete="off" spellcheck="false" maxlength="200" aria-label=t("page-palette-field") placeholder=t("page-palette-field")
                aria-controls="choices" aria-expanded="true" aria-activedescendant=move || (total() > 0).then(|| format!("choice-{}", active.get())) node_ref=input
                prop:value=move || query.get().unwrap_or_default() on:input=move |it| query.set(Some(event_target_value(&it))) on:keydown=on_key />
            <ul id="choices" role="listbox" aria-label=t("page-palette-field")>{options}</ul>
            <p class="note" role="status">{status}</p>
        </dialog>
    }
}
