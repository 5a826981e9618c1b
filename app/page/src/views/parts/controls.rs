//! Fields, buttons and dialogs.

use leptos::prelude::*;

use crate::words::t;

pub fn tick(
    label: impl IntoView + 'static,
    is_on: impl Fn() -> bool + Send + Sync + 'static,
    set: impl Fn(bool) + 'static,
) -> AnyView {
    view! {
        <label class="tick">
            <input type="checkbox" prop:checked=is_on on:change=move |event| set(event_target_checked(&event)) />
            <span>{label}</span>
        </label>
    }
    .into_any()
}

/// A one-line input that is bound to `text`.
pub fn line(label: &'static str, kind: &'static str, text: RwSignal<String>) -> AnyView {
    view! { <label class="field"><span>{t(label)}</span><input type=kind autocomplete="off" bind:value=text /></label> }.into_any()
}

pub fn select<T: Clone + PartialEq + Send + Sync + 'static>(
    label: &'static str,
    options: impl IntoIterator<Item = (T, AnyView)>,
    current: impl Fn() -> T + Copy + Send + Sync + 'static,
    set: impl Fn(T) + 'static,
) -> AnyView {
    let (options, choose) = choices(options, current, set);
    view! { <label class="field"><span>{t(label)}</span><select on:change=choose>{options}</select></label> }.into_any()
}

/// The options of a `<select>`, and what its change does.
pub fn choices<T: Clone + PartialEq + Send + Sync + 'static>(
    options: impl IntoIterator<Item = (T, AnyView)>,
    current: impl Fn() -> T + Copy + Send + Sync + 'static,
    set: impl Fn(T) + 'static,
) -> (AnyView, Box<dyn Fn(web_sys::Event)>) {
    let (values, names): (Vec<_>, Vec<_>) = options.into_iter().unzip();
    let option = move |(index, (value, name)): (usize, (T, AnyView))| view! { <option value=index prop:selected=move || current() == value>{name}</option> };
    let shown = values.iter().cloned().zip(names).enumerate().map(option).collect_view();
    let choose = move |event| {
        let index = event_target_value(&event).parse::<usize>().ok();
        _ = index.and_then(|index| values.get(index)).map(|value| set(value.clone()));
    };
    (shown.into_any(), Box::new(choose))
}

/// An option under the message `code`.
pub fn named<T>((value, code): (T, &'static str)) -> (T, AnyView) {
    (value, t(code).into_any())
}

pub fn question_count(count: RwSignal<usize>, most: usize) -> AnyView {
    let option = |it: usize| view! { <option value=it prop:selected=move || count.get() == it>{it}</option> };
    let choose = move |event| count.set(event_target_value(&event).parse().unwrap_or(1));
    view! { <label class="field count"><span>{t("page-question-count")}</span><select on:change=choose>{(1..=most).map(option).collect_view()}</select></label> }.into_any()
}

/// Puts `item` in `list` or takes it out.
pub fn set_member<T: PartialEq>(list: &mut Vec<T>, item: T, is_member: bool) {
    list.retain(|other| *other != item);
    list.extend(is_member.then_some(item));
}

pub fn button(label: &'static str, class: &'static str, press: impl Fn() + 'static) -> AnyView {
    view! { <button type="button" class=class on:click=move |_| press()>{t(label)}</button> }
        .into_any()
}

/// A button that asks once more before it destroys something.
pub fn destroying(
    label: &'static str,
    sure: &'static str,
    destroy: impl Fn() + Copy + Send + Sync + 'static,
) -> AnyView {
    let is_asking = RwSignal::new(false);
    // The button stays and turns into “Cancel”, so that it keeps the focus.
    let toggle = move |_| is_asking.update(|is_asking| *is_asking = !*is_asking);
    let confirm = move |_| {
        is_asking.set(false);
        destroy();
    };
    view! {
        <span class="destroying">
            <button type="button" class:quiet=move || !is_asking.get() on:click=toggle>{move || t(if is_asking.get() { "page-cancel" } else { label })}</button>
            <button type="button" class="danger" hidden=move || !is_asking.get() on:click=confirm>{t(sure)}</button>
        </span>
    }
    .into_any()
}

/// Opens and closes a `<dialog>` as a modal.
pub fn modal(is_open: impl Fn() -> bool + 'static) -> NodeRef<leptos::html::Dialog> {
    let dialog = NodeRef::<leptos::html::Dialog>::new();
    Effect::new(move || match (dialog.get(), is_open()) {
        (Some(dialog), true) => _ = dialog.show_modal(),
        (Some(dialog), false) => dialog.close(),
        _ => {}
    });
    dialog
}
