//! Looking over a picture before it is kept. Only what the student leaves of it is ever stored.

use learntrace_journal::Shown;
use leptos::{html::Canvas, prelude::*};
use web_sys::{ImageBitmap, PointerEvent};

use super::{
    Tray,
    canvas::{self, Area, Edit},
};
use crate::{
    browser, shell,
    views::parts::{button, line, modal},
    words::{notice, t},
};

const NOTHING: Area = Area { width: 0.0, height: 0.0, ..Area::WHOLE };

pub fn editor(tray: Tray) -> AnyView {
    let source = RwSignal::new_local(None::<ImageBitmap>);
    let (edits, area, caption) =
        (RwSignal::new(Vec::new()), RwSignal::new(NOTHING), RwSignal::new(String::new()));
    Effect::new(move || {
        source.set(None);
        let Some(file) = tray.picture.get() else { return };
        _ = (edits.set(Vec::new()), area.set(NOTHING), caption.set(String::new()));
        shell::spawn(async move {
            let bitmap = browser::call(&window(), "createImageBitmap", &[file.into()]).await;
            source.try_set(Some(bitmap.map_err(|_| notice("page-picture-unread"))?));
            Ok(())
        });
    });
    let (dialog, sheet) = (modal(move || source.read().is_some()), NodeRef::<Canvas>::new());
    Effect::new(move || {
        if let Some((sheet, source)) = sheet.get().zip(source.get()) {
            canvas::draw(&sheet, &source, &edits.get());
        }
    });

    let start = StoredValue::new(None);
    let place = move |event: &PointerEvent| {
        let frame = sheet.get_untracked()?.get_bounding_client_rect();
        let (x, y) =
            (f64::from(event.client_x()) - frame.left(), f64::from(event.client_y()) - frame.top());
        Some(((x / frame.width()).clamp(0.0, 1.0), (y / frame.height()).clamp(0.0, 1.0)))
    };
    let press = move |event: PointerEvent| {
        _ = sheet.get_untracked().map(|it| it.set_pointer_capture(event.pointer_id()));
        start.set_value(place(&event));
    };
    let drag = move |event: PointerEvent| {
        _ = start
            .get_value()
            .zip(place(&event))
            .map(|(from, to)| area.set(Area::between(from, to)));
    };
    let share = move |label, of: fn(&mut Area) -> &mut f64| {
        let set = move |event| {
            area.update(|it| {
                *of(it) = event_target_value(&event).parse::<f64>().unwrap_or_default() / 100.0
            })
        };
        view! { <label class="field"><span>{t(label)}</span><input type="number" min="0" max="100" prop:value=move || (*of(&mut area.get()) * 100.0).round() on:input=set /></label> }
    };
    let per_cent = move |of: fn(Area) -> f64| {
        move || format!("{}%", 100.0 * of(area.get().inside().unwrap_or(NOTHING)))
    };
    let tool = move |label, edit: fn(Area) -> Edit| {
        let apply = move |_| {
            edits.write().extend(area.get_untracked().inside().map(edit));
            area.set(NOTHING);
        };
        view! { <button type="button" disabled=move || area.get().inside().is_none() on:click=apply>{t(label)}</button> }
    };
    let close = move || tray.picture.set(None);
    let keep = move |_| {
        if let Some(picture) = sheet.get_untracked().and_then(|it| canvas::picture(&it)) {
            tray.add(Shown::Picture { picture, caption: caption.get_untracked() }, || ());
            close();
        }
    };
    // An area that is marked and not yet blacked out would look hidden, and would not be.
    let is_marked = move || area.get().inside().is_some();
    view! {
        <dialog class="retouching" node_ref=dialog aria-label=t("page-picture") on:cancel=move |_: web_sys::Event| close()>
            <h2>{t("page-picture")}</h2>
            <p class="note">{t("page-picture-lead")}</p>
            <div class="sheet">
                <canvas node_ref=sheet role="img" aria-label=t("page-supply-alt") on:pointerdown=press on:pointermove=drag on:pointerup=move |_| start.set_value(None)></canvas>
                <div class="marked" hidden=move || !is_marked() style:left=per_cent(|it| it.left) style:top=per_cent(|it| it.top) style:width=per_cent(|it| it.width) style:height=per_cent(|it| it.height)></div>
            </div>
            <div class="actions">
                {tool("page-picture-black", Edit::BlackOut)}{tool("page-picture-crop", Edit::Crop)}
                <button type="button" class="quiet" data-repeats disabled=move || edits.read().is_empty() && !is_marked() on:click=move |_| if untrack(is_marked) { area.set(NOTHING) } else { _ = edits.write().pop() }>{t("page-picture-undo")}</button>
            </div>
            <details><summary>{t("page-picture-numbers")}</summary>
                <div class="fields">{share("page-picture-left", |it| &mut it.left)}{share("page-picture-top", |it| &mut it.top)}{share("page-picture-width", |it| &mut it.width)}{share("page-picture-height", |it| &mut it.height)}</div>
            </details>
            {line("page-supply-caption", "text", caption)}
            <div class="actions">
                <button type="button" class="primary" disabled=is_marked on:click=keep>{t("page-picture-keep")}</button>{button("page-cancel", "quiet", close)}
            </div>
        </dialog>
    }
    .into_any()
}
