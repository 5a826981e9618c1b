//! Looking over the hand-in exactly as it will be shared, and downloading it.

use learntrace_journal::{Field, Layout, Shown, Variant};
use learntrace_protocol::{Format, Product};
use leptos::prelude::*;

use super::{
    arranging::{leave_out, rearranged},
    document::{appendix_buttons, document, hand_in_buttons},
    editor::Editor,
    page_count::page_count,
    parts::{button, spans, tick, topic},
    supplying::supplied,
};
use crate::{current, record, route::LECTURE, shell, words::t};

pub fn share() -> AnyView {
    let file = move |name: &'static str, label, product| {
        view! {
            <li><button type="button" class="quiet" on:click=move |_| record::download(product)>{name}</button><span class="note">{t(label)}</span></li>
        }
    };
    let warnings = record::part(|workbook| workbook.review.warnings.clone());
    let print = move |_| {
        shell::spawn(async move {
            record::flush().await.map(|()| request_animation_frame(|| _ = window().print()))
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
                {super::news::weighty_notices()}
                {pictures()}
                {page_count()}
                {arrangement()}
                <div class="actions">
                    {hand_in_buttons()}
                    <button type="button" on:click=print>{t("page-print")}</button>
                </div>
                {appendix_buttons()}
                {crate::browser::is_framed().then(|| view! { <p class="note">{t("page-print-framed")}</p> })}
                <p class="note">{t("page-share-formats")}</p>
                {(current::id() != Some(LECTURE.into())).then(|| view! { <h2>{t("page-carrying")}</h2>{super::keeping::carrying()} })}
                <h2>{t("page-keeping")}</h2>
                <p class="note">{t("page-keeping-lead")}</p>
                <ul class="downloads">
                    {file("learning-record.md", "page-file-record", Product::Record(Variant::Working, Format::Markdown))}
                    {file("learning-questions.md", "page-file-questions", Product::Questions)}
                    {file("archive-records.json", "page-file-archive", Product::Archive)}
                    {file("archive-records-v0.json", "page-file-v0", Product::OldArchive)}
                </ul>
                {super::masking::masking()}
                {super::brief::following(record::part(|workbook| workbook.brief.clone()).into())}
            </div>
            <div class="preview">{document(Variant::HandIn)}</div>
        </div>
    }
    .into_any()
}

/// No mask reaches a picture, so each is put before the student again.
fn pictures() -> impl IntoView {
    let pictures = record::part(|workbook| {
        let all = workbook.supplied.iter().map(|it| it.0.clone());
        Vec::from_iter(all.filter(|it| matches!(it.shown, Shown::Picture { .. })))
    });
    view! {
        <div class="callout pictures" hidden=move || pictures.read().is_empty()>
            <p>{t("page-share-pictures")}</p>
            <For each=move || pictures.get() key=|it| it.id.clone() children=supplied />
        </div>
    }
}

fn arrangement() -> impl IntoView {
    let layout = record::part(|it| it.layout.clone());
    let set_apart =
        |appendix_apart| record::change(rearranged(|it| Layout { appendix_apart, ..it }));
    let left_out = |section| {
        view! {
            <li><span class="grow">{topic(section)}" "<span class="tag">{t("page-left-out")}</span></span>{button("page-put-back", "quiet", move || leave_out(section, false))}</li>
        }
    };
    view! {
        {tick(t("page-appendix-apart"), move || layout.read().appendix_apart, set_apart)}
        <p class="note indented">{t("page-appendix-shorter")}</p>
        <ul class="rows">{move || layout.get().left_out.into_iter().map(left_out).collect_view()}</ul>
    }
}
