//! What is read, kept and sent, what we cannot promise, and the controls over it.

use leptos::prelude::*;

use super::{keeping, parts::destroying};
use crate::{
    browser, offline,
    projects::computer,
    shell,
    storage::{SHELF, Shelf},
    words::t,
};

const STATEMENT: [(&str, &[&str]); 4] = [
    (
        "page-privacy-read",
        &["page-privacy-read-names", "page-privacy-read-sessions", "page-privacy-read-never"],
    ),
    (
        "page-privacy-kept",
        &[
            "page-privacy-kept-facts",
            "page-privacy-kept-words",
            "page-privacy-kept-not",
            "page-privacy-kept-model",
            "page-privacy-kept-map",
            "page-privacy-kept-study",
            "page-privacy-kept-defence",
            "page-privacy-kept-program",
        ],
    ),
    (
        "page-privacy-sent",
        &[
            "page-privacy-sent-nothing",
            "page-privacy-sent-model",
            "page-privacy-sent-key",
            "page-privacy-sent-host",
        ],
    ),
    (
        "page-privacy-limits",
        &[
            "page-privacy-limits-masking",
            "page-privacy-limits-model",
            "page-privacy-limits-people",
            "page-privacy-limits-site",
            "page-privacy-limits-files",
            "page-privacy-limits-loss",
        ],
    ),
];

pub fn privacy() -> AnyView {
    let section = |(heading, points): (&'static str, &[&'static str])| {
        view! { <h2>{t(heading)}</h2><ul class="steps">{points.iter().map(|point| view! { <li>{t(point)}</li> }).collect_view()}</ul> }
    };
    let switch = move || {
        match SHELF.get() {
        Shelf::Session => view! { <button type="button" on:click=move |_| shell::spawn(computer::choose_computer(true))>{t("page-switch-own")}</button> }.into_any(),
        Shelf::Lasting => destroying("page-switch-shared", "page-switch-shared-sure", move || shell::spawn(computer::move_into_tab())),
        _ => ().into_any(),
    }
    };
    let offline = browser::single_file().map(|address| {
        let state = move || {
            let is_kept = offline::is_possible() && SHELF.get() != Shelf::Session;
            t(if is_kept { "page-offline-kept" } else { "page-offline-unkept" })
        };
        view! {
            <h2>{t("page-offline")}</h2>
            <p>{state}" "{t("page-offline-file")}" "<a href=address.clone() download="">{address.clone()}</a></p>
        }
    });
    view! {
        <div class="column">
            <h1>{t("page-privacy")}</h1>
            <div class="callout offer">
                <p role="status">{keeping::whereabouts()}</p>
                <div class="actions">
                    {keeping::saving()}{switch}{keeping::forgetting()}
                </div>
                <p class="note">{t("page-forget-means")}</p>
            </div>
            {STATEMENT.map(section)}
            {offline}
        </div>
    }
    .into_any()
}
