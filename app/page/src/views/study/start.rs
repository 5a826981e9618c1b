//! Before there is a map: waiting for the scan, or for the folder that it needs.

use leptos::prelude::*;

use crate::{
    folder,
    shell::{self, SHELL},
    study::scanning,
    views::reopening::reopening,
    words::t,
};

pub fn start() -> AnyView {
    let is_open = Memo::new(move |_| folder::is_open());
    // The scan begins by itself. The button is for after Stop or a failure.
    let next = move || {
        match is_open.get() {
        true => view! {
            <button type="button" class="primary" hidden=move || SHELL.is_busy.get() on:click=move |_| shell::spawn_stoppable(scanning::scan())>{t("page-map-make")}</button>
        }
        .into_any(),
        false => untrack(opening),
    }
    };
    view! { <div class="column"><h1>{t("page-map-begin")}</h1><p class="lead">{t("page-map-lead")}</p>{next}</div> }.into_any()
}

/// Wherever the folder's text is wanted, and the folder is not open or shows no later change.
pub fn opening() -> AnyView {
    let is_open = untrack(folder::of_project).is_some();
    reopening(if is_open { "page-map-still" } else { "page-map-reopen" })
}
