//! Showing a check that left no log: a picture, steps by hand, or what a notebook printed.

mod canvas;
mod picture;

use learntrace_base::CandidateId;
use learntrace_journal::{Act, Shown, Supplied};
use learntrace_protocol::{CellOutput, Request};
use leptos::{ev, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::Blob;

use super::{
    editor::Editor,
    parts::{button, count, destroying, own_words},
    pickers::{Wanted, picker},
};
use crate::{browser, engine, picking::Picked, record, shell, words::t};

#[derive(Clone, Copy, PartialEq)]
enum Form {
    Steps,
    Output,
}

/// Where supplied things go, and the picture that is being looked over before it does.
#[derive(Clone, Copy)]
struct Tray {
    under: StoredValue<Option<CandidateId>>,
    picture: RwSignal<Option<Blob>, LocalStorage>,
}

impl Tray {
    /// `done` is called once the journal has it.
    fn add(self, shown: Shown, done: impl FnOnce() + 'static) {
        let id = format!("supplied-{:016x}", browser::now().millis()).as_str().into();
        let change = Act::Supply(Supplied { id, under: self.under.get_value(), shown }).set(true);
        shell::spawn(async move { record::commit(vec![change]).await.map(|()| done()) });
    }

    fn editor(self, part: &str) -> Editor {
        let under = self.under.get_value().map(|it| it.to_string()).unwrap_or_default();
        Editor::of_draft(format!("{under}-supplied-{part}"))
    }
}

/// Without `under`, it goes to the section on verification, which also lists whatever has lost its place.
pub fn supplying(under: Option<CandidateId>) -> AnyView {
    let tray = Tray { under: StoredValue::new(under), picture: RwSignal::new_local(None) };
    let own = record::part(move |workbook| {
        let is_own = |(supplied, is_apart): &&(Supplied, bool)| match &*tray.under.read_value() {
            None => *is_apart,
            under => supplied.under == *under,
        };
        Vec::from_iter(workbook.supplied.iter().filter(is_own).map(|it| it.0.clone()))
    });
    let [did, saw, printed, about] = ["did", "saw", "output", "about"].map(|it| tray.editor(it));
    let is_begun =
        |editors: [Editor; 2]| editors.iter().any(|it| !it.text.read_untracked().is_empty());
    let begun = [(Form::Steps, [did, saw]), (Form::Output, [printed, about])]
        .into_iter()
        .find(|it| is_begun(it.1));
    let form = RwSignal::new(begun.map(|it| it.0));
    let opener = move |wanted: Form, label| {
        let is_open = move || form.get() == Some(wanted);
        view! { <button type="button" aria-expanded=move || is_open().to_string() on:click=move |_| form.set((!is_open()).then_some(wanted))>{t(label)}</button> }
    };
    let filled = move || {
        let (editors, shown) = match form.get()? {
            Form::Steps => ([did, saw], Shown::Steps { did: did.text.get(), saw: saw.text.get() }),
            Form::Output => (
                [printed, about],
                Shown::Output { text: printed.text.get(), caption: about.text.get() },
            ),
        };
        shown.is_filled().then_some((editors, shown))
    };
    let add = move || {
        let Some((editors, shown)) = untrack(filled) else { return };
        let drafts = editors.map(|it| it.handing_over().1);
        form.set(None);
        tray.add(shown, move || {
            drafts.into_iter().for_each(|discard| discard());
            editors.iter().for_each(|it| _ = it.text.try_set(String::new()));
        });
    };
    // Whoever has filled in a form and goes on means it to count.
    let going_on = window_event_listener(ev::click, move |event| {
        let target = event.target().and_then(|it| it.dyn_into::<web_sys::Element>().ok());
        let control =
            target.and_then(|it| it.closest(":is(a, button):not(.supplying *)").ok().flatten());
        _ = control.filter(|it| it.is_connected()).map(|_| add());
    });
    on_cleanup(move || going_on.remove());
    let attach = move || view! { <div class="actions"><button type="button" disabled=move || filled().is_none() on:click=move |_| add()>{t("page-supply-attach")}</button></div> };
    let fields = move || {
        match form.get() {
        Some(Form::Steps) => view! {
            {did.area(t("page-supply-did"))}{saw.area(t("page-supply-saw"))}{attach()}
        }.into_any(),
        Some(Form::Output) => view! {
            {notebook(tray, printed)}{printed.area(t("page-supply-printed"))}{about.line(t("page-supply-caption"))}
            {attach()}
        }.into_any(),
        None => ().into_any(),
    }
    };
    let take = move |picked: Picked| tray.picture.set(picked.file().map(|it| it.1));
    let paste = move |event: web_sys::ClipboardEvent| {
        let file = event.clipboard_data().and_then(|it| it.files()?.get(0));
        if let Some(file) = file.filter(|it| it.type_().starts_with("image/")) {
            tray.picture.set(Some(file.into()));
        }
    };
    view! {
        <details class="supplying" open={begun.is_some() || !own.read_untracked().is_empty()} on:paste=move |it: ev::ClipboardEvent| paste(it.unchecked_into())>
            <summary>{t("page-supply-check")}</summary>
            <For each=move || own.get() key=|it| it.id.clone() children=supplied />
            <div class="actions">{picker("page-supply-picture", "", Wanted::Picture, take)}{opener(Form::Steps, "page-supply-steps")}{opener(Form::Output, "page-supply-output")}</div>
            {fields}
            <p class="note">{t("page-supply-note")}</p>
            {picture::editor(tray)}
        </details>
    }
    .into_any()
}

pub fn supplied(supplied: Supplied) -> AnyView {
    let shown = match supplied.shown.clone() {
        Shown::Picture { picture, caption } => {
            view! { <figure class="picture"><img src=picture.address() alt=t("page-supply-alt") /><figcaption>{caption}</figcaption></figure> }.into_any()
        }
        Shown::Steps { did, saw } => (own_words(t("page-supply-did"), &did), own_words(t("page-supply-saw"), &saw)).into_any(),
        Shown::Output { text, caption } => view! { <figure class="quotation sides"><figcaption>{caption}</figcaption><p>{text}</p></figure> }.into_any(),
    };
    let supplied = StoredValue::new(supplied);
    let remove = move || record::change(Act::Supply(supplied.get_value()).set(false));
    view! { <div class="supplied">{shown}{destroying("page-remove", "page-supply-remove-sure", remove)}</div> }.into_any()
}

/// Picking one of the outputs that a notebook was saved with.
fn notebook(tray: Tray, printed: Editor) -> AnyView {
    let outputs = RwSignal::new(Vec::new());
    let read = move |picked: Picked| {
        let Some((name, file)) = picked.file() else { return };
        let request = Request::NotebookOutputs(engine::attach_file(name, file));
        shell::spawn(async move { engine::ask(request).await.map(|it| _ = outputs.try_set(it)) });
    };
    let output = move |CellOutput { cell, text, picture }| {
        let shown = match picture.clone() {
            Some(address) => view! { <img src=address alt="" /> }.into_any(),
            None => view! { <samp>{learntrace_base::shorten(&text, 160)}</samp> }.into_any(),
        };
        let take = move || {
            match &picture {
                Some(address) => tray.picture.set(canvas::blob_at(address)),
                None => printed.set(text.clone()),
            }
            outputs.set(Vec::new());
        };
        view! { <li><span class="note">{count("page-supply-cell", cell)}</span><span class="grow">{shown}</span>{button("page-supply-take", "quiet", take)}</li> }
    };
    view! {
        <div class="actions">{picker("page-supply-notebook", "quiet", Wanted::File, read)}</div>
        <ul class="rows files outputs" hidden=move || outputs.read().is_empty()>{move || outputs.get().into_iter().map(output).collect_view()}</ul>
    }
    .into_any()
}
