//! What the student must know, above any screen.

use learntrace_protocol::{Content, Download, NoticeView};
use leptos::prelude::*;

use crate::{
    later::once_loaded,
    shell::SHELL,
    views::{Part, keeping, parts},
    words::t,
};

/// Troubles to which the answer is a workspace file.
const UNSTORED: [&str; 3] =
    ["page-storage-unwritten", "page-analysis-unstored", "page-folder-unwritten"];

pub fn alerts() -> impl IntoView {
    // The same trouble at each keystroke is announced once.
    let trouble = Memo::new(move |_| SHELL.trouble.get());
    let trouble = move || {
        let notice = trouble.get()?;
        let saving = UNSTORED.contains(&notice.code.as_str()).then(keeping::saving);
        Some(view! {
            <div class="trouble">
                {parts::notice(notice)}{saving}
                <button type="button" on:click=move |_| SHELL.trouble.set(None)>{t("page-dismiss")}</button>
            </div>
        })
    };
    let unconfirmed = move || SHELL.unconfirmed.get().map(|download| as_text(&download));
    view! { <div class="alerts" role="alert">{trouble}{unconfirmed}{once_loaded(Part::Reminders)}</div> }
}

/// A trouble belongs to its screen, unless words are at stake.
pub fn leave_behind() {
    let is_passing =
        |it: &NoticeView| !UNSTORED.contains(&it.code.as_str()) && it.code != "page-two-copies";
    if SHELL.trouble.read_untracked().as_ref().is_some_and(is_passing) {
        SHELL.trouble.set(None);
    }
}

fn as_text(download: &Download) -> impl IntoView + use<> {
    let select =
        |event: web_sys::FocusEvent| event_target::<web_sys::HtmlTextAreaElement>(&event).select();
    let way_out = match &download.content {
        Content::Text(text) => view! {
            <label class="field">
                <span>{t("page-copy")}" "<code>{download.name.clone()}</code></span>
                <textarea readonly autocomplete="off" class="copy" prop:value=text.clone() on:focus=select></textarea>
            </label>
        }
        .into_any(),
        Content::Bytes(_) => view! { <p>{t("page-copy-other")}</p> }.into_any(),
    };
    view! {
        <div class="trouble">
            <details><summary>{t("page-no-download")}</summary>{way_out}{parts::own_tab()}</details>
            <button type="button" on:click=move |_| SHELL.unconfirmed.set(None)>{t("page-dismiss")}</button>
        </div>
    }
}
