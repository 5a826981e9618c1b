//! Asking whose computer this is, and saying goodbye on a shared one.

use leptos::prelude::*;

use crate::{
    projects::{
        computer::{self, Asked, COMPUTER, Farewell},
        workspace::lacking,
    },
    shell,
    views::parts::{modal, notice},
    words::t,
};

pub fn question() -> impl IntoView {
    let dialog = modal(move || COMPUTER.asking.is_open());
    let choice = move |is_own, label, meaning| {
        let answer = move |_| COMPUTER.asking.answer(is_own);
        view! {
            <button type="button" class="choice" aria-describedby=meaning on:click=answer>{t(label)}</button>
            <p class="note" id=meaning>{t(meaning)}</p>
        }
    };
    let lead = move || match COMPUTER.asking.question() {
        Some(Asked::ForAGuest) => t("page-computer-guest"),
        _ => t("page-computer-lead"),
    };
    view! {
        <dialog class="asking" node_ref=dialog aria-labelledby="computer" on:cancel=move |_: web_sys::Event| COMPUTER.asking.cancel()>
            <h2 id="computer">{t("page-computer")}</h2>
            <p class="note">{lead}</p>
            {choice(false, "page-computer-shared", "page-computer-shared-means")}
            {choice(true, "page-computer-own", "page-computer-own-means")}
            <button type="button" class="quiet" on:click=move |_| COMPUTER.asking.cancel()>{t("page-cancel")}</button>
        </dialog>
    }
}

pub fn farewell(farewell: Farewell) -> AnyView {
    let content = match farewell {
        Farewell::Saved(file, lack) => {
            let name = file.name.clone();
            let again = move |_| shell::warn(shell::hand_over((*file).clone()));
            view! {
                <h1>{t(if lack.is_some() { "page-left-lacking" } else { "page-left" })}</h1>
                {lack.map(|lack| notice(lacking(lack)))}
                <p class="lead">{t("page-left-lead")}" "<code>{name}</code></p>
                <ol class="steps">
                    <li>{t("page-left-take")}</li><li>{t("page-left-delete")}</li><li>{t("page-left-open")}</li>
                </ol>
                <div class="actions closing">
                    <button type="button" class="primary" on:click=move |_| computer::leave(Farewell::Gone)>{t("page-left-done")}</button>
                    <button type="button" on:click=again>{t("page-left-again")}</button>
                </div>
            }
            .into_any()
        }
        Farewell::Gone => view! {
            <h1>{t("page-gone")}</h1>
            <p class="lead">{t("page-gone-lead")}</p>
            <div class="actions closing"><button type="button" on:click=move |_| COMPUTER.farewell.set(None)>{t("page-gone-again")}</button></div>
        }
        .into_any(),
    };
    let elsewhere = move || {
        COMPUTER
            .is_held_elsewhere
            .get()
            .then(|| view! { <p class="callout problem">{t("page-held-elsewhere")}</p> })
    };
    view! { <div class="column home"><div role="alert">{elsewhere}</div>{content}</div> }.into_any()
}
