//! Editing what every area leaves out.

use learntrace_protocol::IgnoreEdit;
use leptos::prelude::*;

use crate::{
    folder::{self, FOLDER},
    projects::{analysing, folder_copy},
    shell,
    study::{STUDY, scanning},
    views::parts::modal,
    words::t,
};

pub fn editor() -> impl IntoView {
    let (is_open, text) = (RwSignal::new(false), RwSignal::new(String::new()));
    let dialog = modal(move || is_open.get());
    let show = move |_| {
        if let Some(scanned) = STUDY.loaded.get_untracked() {
            text.set(FOLDER.reading.get_untracked().ignore.map_or(scanned.ignore, |it| it.now));
            is_open.set(true);
        }
    };
    let apply = move |is_saved: bool| {
        let (Some(scanned), Some(opened)) =
            (STUDY.loaded.get_untracked(), untrack(folder::of_project))
        else {
            return;
        };
        let edit = IgnoreEdit { was: scanned.ignore, now: text.get_untracked() };
        is_open.set(false);
        // The browser may first ask leave to write, which is no work of the engine's.
        shell::spawn(async move {
            // If the folder refuses it, the edit still holds here.
            let saved = if is_saved {
                folder_copy::write(&opened, ".learntraceignore", &edit.now).await
            } else {
                Ok(())
            };
            let edit = Some(edit).filter(|it| it.now != it.was && !(is_saved && saved.is_ok()));
            shell::spawn_stoppable(async move {
                analysing::ignore(edit).await?;
                scanning::scan().await.and(saved)
            });
            Ok(())
        });
    };
    let is_closed = Memo::new(move |_| !folder::is_open());
    let is_writable = move || folder::of_project().is_some_and(|it| folder_copy::is_possible(&it));
    view! {
        <button type="button" class="quiet" on:click=show>{t("page-ignore")}</button>
        <dialog class="ignoring" node_ref=dialog aria-labelledby="ignoring" on:cancel=move |_: web_sys::Event| is_open.set(false)>
            <h2 id="ignoring">{t("page-ignore")}</h2>
            <p class="note">{t("page-ignore-lead")}</p>
            <label class="field"><span>".learntraceignore"</span><textarea spellcheck="false" autocomplete="off" placeholder="generated/\n*.pb.go" bind:value=text></textarea></label>
            {move || (is_open.get() && is_closed.get()).then(super::start::opening)}
            <div class="actions">
                <button type="button" class="primary" disabled=is_closed on:click=move |_| apply(false)>{t("page-ignore-apply")}</button>
                <button type="button" hidden=move || !is_writable() on:click=move |_| apply(true)>{t("page-ignore-save")}</button>
                <button type="button" class="quiet" on:click=move |_| is_open.set(false)>{t("page-cancel")}</button>
            </div>
        </dialog>
    }
}
