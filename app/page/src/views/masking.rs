//! Masking a name, seeing what was masked, and undoing a wrong mask.

use learntrace_journal::Act;
use leptos::prelude::*;

use super::{
    parts::{button, count, is_enter, line},
    windowed::{Shape, keyed},
};
use crate::{folder, projects::analysing, record, route::Route, shell, words::t};

pub fn masking() -> impl IntoView {
    let name = RwSignal::new(String::new());
    let names = record::part(|workbook| workbook.review.masked_names.clone());
    let unmasked = record::part(|workbook| workbook.review.unmasked.clone());
    let add = move || {
        let typed = std::mem::take(&mut *name.write()).trim().to_owned();
        if !typed.is_empty() {
            record::change(Act::MaskName { name: typed }.set(true));
        }
    };
    let named = |name: String| {
        row(name.clone(), "page-remove", move || {
            record::change(Act::MaskName { name: name.clone() }.set(false))
        })
    };

    // The analysis keeps no masked value, so these are known only until a reload.
    let in_files = Memo::new(move |_| folder::of_project()?.masked.clone());
    let in_record = record::part(|workbook| {
        let review = &workbook.review;
        Vec::from_iter(
            review.masked.iter().filter(|it| !review.masked_names.contains(&it.0)).cloned(),
        )
    });
    let set = move |text: String, is_unmasked: bool| {
        let is_frozen = in_files
            .read_untracked()
            .as_ref()
            .is_some_and(|masked| !is_unmasked || masked.iter().any(|it| it.0 == text));
        shell::spawn(async move {
            record::commit(vec![Act::Unmask { text }.set(is_unmasked)]).await?;
            _ = is_frozen.then(analysing::analyse_again);
            Ok(())
        });
    };
    let masked = move |(text, mask): (String, String)| {
        let label = view! { <code>{text.clone()}</code>" → "<code>{mask}</code> };
        row(label, "page-unmask", move || set(text.clone(), true))
    };
    let left = move |text: String| {
        row(view! { <code>{text.clone()}</code> }, "page-mask-again", move || {
            set(text.clone(), false)
        })
    };
    let of_files = move || {
        match in_files.get() {
        Some(found) => {
            let (number, rows) = (found.len(), Signal::stored(found));
            view! {
                <details hidden={number == 0}>
                    <summary>{count("page-masked-in-files", number)}</summary>
                    <div class="files">{keyed(Shape::List("rows"), rows, |it| it.0.clone(), masked)}</div>
                </details>
            }
            .into_any()
        }
        None => view! { <p class="note">{t("page-masked-unknown")}" "<a href=Route::default().href()>{t("page-open-again")}</a></p> }.into_any(),
    }
    };
    view! {
        <h2>{t("page-masking")}</h2>
        <p class="note">{t("page-masking-lead")}</p>
        <div class="fields" on:keydown=move |key| if is_enter(&key) { add() }>
            {line("page-mask-name", "text", name)}
            <button type="button" disabled=move || name.read().trim().is_empty() on:click=move |_| add()>{t("page-mask")}</button>
        </div>
        <ul class="rows">{move || names.get().into_iter().map(named).collect_view()}</ul>
        <div hidden=move || in_record.read().is_empty()>
            <p class="note">{t("page-masked")}</p>
            <ul class="rows">{move || in_record.get().into_iter().map(masked).collect_view()}</ul>
        </div>
        {of_files}
        <div hidden=move || unmasked.read().is_empty()>
            <p class="note">{t("page-unmasked")}</p>
            <ul class="rows">{move || unmasked.get().into_iter().map(left).collect_view()}</ul>
        </div>
    }
}

fn row(what: impl IntoView + 'static, label: &'static str, press: impl Fn() + 'static) -> AnyView {
    view! { <li><span class="grow">{what}</span>{button(label, "quiet", press)}</li> }.into_any()
}
