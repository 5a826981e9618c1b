//! Looking over the hand-in exactly as it will be shared, and downloading it.

use learntrace_journal::{Act, Field, Variant};
use learntrace_protocol::{Format, Product};
use leptos::prelude::*;

use super::{
    document::document,
    editor::Editor,
    parts::{is_enter, line, spans},
};
use crate::{
    route::LECTURE,
    state::{App, app},
    words::t,
};

pub fn share() -> AnyView {
    let app = app();
    let file = move |name: &'static str, label, product| {
        view! {
            <li><button type="button" class="quiet" on:click=move |_| app.download(product)>{name}</button><span class="note">{t(label)}</span></li>
        }
    };
    let warnings = app.part(|workbook| workbook.review.warnings.clone());
    let print = move |_| {
        app.spawn(async move {
            app.record(Vec::new()).await.map(|()| request_animation_frame(|| _ = window().print()))
        })
    };
    let cover = [
        (Field::Name, "page-name"),
        (Field::StudentNumber, "page-student-number"),
        (Field::Course, "page-course"),
    ];
    view! {
        <div class="split share">
            <div class="controls">
                <h1>{t("page-share")}</h1>
                <p class="note">{t("page-share-lead")}</p>
                {cover.map(|(field, label)| Editor::of_field(field).line(t(label)))}
                <ul class="callout" hidden=move || warnings.read().is_empty()>
                    {move || warnings.read().iter().map(|warning| view! { <li>{spans(warning)}</li> }).collect_view()}
                </ul>
                {super::questions::stray_sessions()}
                <div class="actions">
                    {hand_in_buttons()}
                    <button type="button" on:click=print>{t("page-print")}</button>
                </div>
                {crate::browser::is_framed().then(|| view! { <p class="note">{t("page-print-framed")}</p> })}
                <p class="note">{t("page-share-formats")}</p>
                {(app.project_id() != Some(LECTURE.into())).then(|| view! { <h2>{t("page-carrying")}</h2>{super::keeping::carrying()} })}
                <h2>{t("page-keeping")}</h2>
                <p class="note">{t("page-keeping-lead")}</p>
                <ul class="downloads">
                    {file("learning-record.md", "page-file-record", Product::Record(Variant::Working, Format::Markdown))}
                    {file("learning-questions.md", "page-file-questions", Product::Questions)}
                    {file("archive-records.json", "page-file-archive", Product::Archive)}
                    {file("archive-records-v0.json", "page-file-v0", Product::OldArchive)}
                </ul>
                {masking(app)}
                {super::brief::following(app.part(|workbook| workbook.brief.clone()).into())}
            </div>
            <div class="preview">{document(Variant::HandIn)}</div>
        </div>
    }
    .into_any()
}

pub fn hand_in_buttons() -> impl IntoView {
    let app = app();
    let formats = [
        ("page-download-html", "primary", Format::Html),
        ("page-download-word", "", Format::Word),
        ("page-download-markdown", "", Format::Markdown),
    ];
    formats.map(|(label, class, format)| {
        let download = move |_| app.download(Product::Record(Variant::HandIn, format));
        view! { <button type="button" class=class on:click=download>{t(label)}</button> }
    })
}

fn masking(app: App) -> impl IntoView {
    let name = RwSignal::new(String::new());
    let (names, masked) = (
        app.part(|workbook| workbook.review.masked_names.clone()),
        app.part(|workbook| workbook.review.masked.clone()),
    );
    let add = move || {
        let typed = std::mem::take(&mut *name.write()).trim().to_owned();
        if !typed.is_empty() {
            app.change(Act::MaskName { name: typed }.set(true));
        }
    };
    let named = move |name: String| {
        view! {
            <li>
                <span class="grow">{name.clone()}</span>
                <button type="button" class="quiet" on:click=move |_| app.change(Act::MaskName { name: name.clone() }.set(false))>{t("page-remove")}</button>
            </li>
        }
    };
    view! {
        <h2>{t("page-masking")}</h2>
        <div class="fields" on:keydown=move |key| if is_enter(&key) { add() }>
            {line("page-mask-name", "text", name)}
            <button type="button" disabled=move || name.read().trim().is_empty() on:click=move |_| add()>{t("page-mask")}</button>
        </div>
        <ul class="rows">{move || names.get().into_iter().map(named).collect_view()}</ul>
        <div hidden=move || masked.read().is_empty()>
            <p class="note">{t("page-masked")}</p>
            <ul>{move || masked.get().into_iter().map(|(text, mask)| view! { <li><code>{text}</code>" → "<code>{mask}</code></li> }).collect_view()}</ul>
        </div>
    }
}
