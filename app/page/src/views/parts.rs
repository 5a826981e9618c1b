//! Small pieces that several screens use. Text always enters the page as text.

use learntrace_evidence::{Id, Phrase};
use learntrace_protocol::{
    AuthorOffer, Bilingual, EventRow, NoticeView, Request, SaveCommand, Spoken,
};
use learntrace_words::Span;
use leptos::prelude::*;
use serde::de::DeserializeOwned;

pub use super::viewer::excerpt;
use crate::{
    engine,
    state::app,
    words::{say, t},
};

pub fn spans(spans: &[Span]) -> AnyView {
    let span = |span: &Span| match span.clone() {
        Span::Text(text) => text.into_any(),
        Span::Code(code) => view! { <code>{code}</code> }.into_any(),
    };
    spans.iter().map(span).collect_view().into_any()
}

/// With a mark where the words are a model's.
pub fn spoken(spoken: &Spoken) -> AnyView {
    let credit =
        spoken.model.clone().map(|model| view! { " "<span class="tag model">{model}</span> });
    view! { {spans(&spoken.text)}{credit} }.into_any()
}

pub fn bilingual(text: Bilingual) -> AnyView {
    let language = app().language;
    (move || spans(text.get(language.get()))).into_any()
}

/// The address that opens `event` in the side pane, over the screen that is showing.
pub fn event_href(event: Id) -> impl Fn() -> String + Clone + Send + Sync + 'static {
    let route = app().route;
    move || route.read().showing(Some(event.clone())).href()
}

pub fn event_link(row: &EventRow) -> AnyView {
    view! { <a href=event_href(row.event.clone())>{spans(&row.label)}</a>" "<span class="note">{row.summary.clone()}</span> }.into_any()
}

pub fn notice(notice: NoticeView) -> AnyView {
    view! {
        <div class="notice" data-code=notice.code>
            <p>{notice.file.map(|file| view! { <code>{file}</code>" " })}{bilingual(notice.cause)}</p>
            <p class="note">{bilingual(notice.next)}</p>
        </div>
    }
    .into_any()
}

/// A model's failure, with the server's own words if there were any.
pub fn failure(cause: NoticeView, detail: String) -> AnyView {
    let said = (!detail.is_empty()).then(
        || view! { <p class="note">{t("page-assistant-server-said")}" "<code>{detail}</code></p> },
    );
    view! { {notice(cause)}{said} }.into_any()
}

pub fn notices(notices: &[NoticeView]) -> AnyView {
    super::paging::paged(notices.to_vec(), |it| notice(it.clone())).into_any()
}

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
    let (values, names): (Vec<_>, Vec<_>) = options.into_iter().unzip();
    let option = move |(index, (value, name)): (usize, (T, AnyView))| view! { <option value=index prop:selected=move || current() == value>{name}</option> };
    let shown = values.iter().cloned().zip(names).enumerate().map(option).collect_view();
    let choose = move |event| {
        let index = event_target_value(&event).parse::<usize>().ok();
        _ = index.and_then(|index| values.get(index)).map(|value| set(value.clone()));
    };
    view! { <label class="field"><span>{t(label)}</span><select on:change=choose>{shown}</select></label> }.into_any()
}

/// Not the Enter that ends an input method's composing, which Safari tells by its key code alone.
/// There are no forms to do this, since a sandboxed frame never submits one.
pub fn is_enter(key: &web_sys::KeyboardEvent) -> bool {
    key.key() == "Enter" && !key.is_composing() && key.key_code() != 229
}

/// Ctrl+Enter or ⌘Enter, which sends what is in a box of several lines.
pub fn is_sending(key: &web_sys::KeyboardEvent) -> bool {
    is_enter(key) && (key.ctrl_key() || key.meta_key())
}

/// The next screen's button can appear under the second half of a double click.
pub fn is_single(click: &web_sys::MouseEvent) -> bool {
    click.detail() < 2
}

pub fn button(label: &'static str, class: &'static str, press: impl Fn() + 'static) -> AnyView {
    view! { <button type="button" class=class on:click=move |click| _ = is_single(&click).then(&press)>{t(label)}</button> }.into_any()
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
    let confirm = move |click: leptos::ev::MouseEvent| {
        if is_single(&click) {
            is_asking.set(false);
            destroy();
        }
    };
    view! {
        <span class="destroying">
            <button type="button" class:quiet=move || !is_asking.get() on:click=toggle>{move || t(if is_asking.get() { "page-cancel" } else { label })}</button>
            <button type="button" class="danger" hidden=move || !is_asking.get() on:click=confirm>{t(sure)}</button>
        </span>
    }
    .into_any()
}

/// A sandbox may block the link, so the address is there to be copied too.
pub fn own_tab() -> impl IntoView {
    let address = window().location().href().unwrap_or_default();
    let address = address.split('#').next().unwrap_or_default().to_owned();
    crate::browser::is_framed().then(|| view! {
        <p class="command"><a href=address.clone() target="_blank" rel="noopener">{t("page-own-tab")}</a>" "<code>{address.clone()}</code></p>
    })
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

/// Puts `item` in `list` or takes it out.
pub fn set_member(list: &mut Vec<String>, item: &str, is_member: bool) {
    list.retain(|other| other != item);
    list.extend(is_member.then(|| item.to_owned()));
}

pub fn size(bytes: u64) -> String {
    if bytes < 1_000_000 {
        format!("{} kB", bytes.div_ceil(1000))
    } else {
        format!("{:.1} MB", bytes as f64 / 1e6)
    }
}

pub fn count(code: &str, count: usize) -> impl IntoView + use<> {
    say(Phrase::new(code).with("count", count))
}

/// One of a project's authors, with their latest commit.
pub fn author_row(
    author: &AuthorOffer,
    chosen: Signal<Vec<String>>,
    choose: impl Fn(&str, bool) + 'static,
) -> AnyView {
    let (key, known) = (author.key.to_string(), author.key.to_string());
    let label = view! { {author.name.clone()}" "<span class="note">{author.email.clone()}</span> };
    view! {
        <li>
            {tick(label, move || chosen.read().contains(&known), move |is_on| choose(&key, is_on))}
            <span class="note grow clipped">{format!("{} {}", author.latest.day, author.latest.subject)}</span>
        </li>
    }
    .into_any()
}

pub fn save_commands(commands: &[SaveCommand]) -> AnyView {
    let command = |save: &SaveCommand| view! { <p class="command"><code>{save.command.clone()}</code>" "<span class="note">{save.runner.clone()}</span></p> };
    let lead = if commands.is_empty() { "page-logs-save-any" } else { "page-logs-save" };
    view! { <p class="note">{t(lead)}</p>{commands.iter().map(command).collect_view()} }.into_any()
}

/// The engine's reply to `request`, asked again whenever what that reads changes.
pub fn asked<T>(
    request: impl Fn() -> Option<Request> + 'static,
) -> ReadSignal<Option<Result<T, NoticeView>>>
where
    T: DeserializeOwned + Send + Sync + 'static,
{
    let (reply, set_reply) = signal(None);
    Effect::new(move || match request() {
        Some(request) => leptos::task::spawn_local(async move {
            _ = set_reply.try_set(Some(engine::ask(request).await))
        }),
        None => set_reply.set(None),
    });
    reply
}

/// Shows a reply once it has come, or why it did not.
pub fn shown<T>(
    reply: impl Get<Value = Option<Result<T, NoticeView>>> + Send + Sync + 'static,
    view: impl Fn(T) -> AnyView + Send + Sync + 'static,
) -> AnyView
where
    T: Clone + Send + Sync + 'static,
{
    (move || reply.get().map(|reply| reply.map_or_else(notice, |value| untrack(|| view(value)))))
        .into_any()
}

/// One of the sections that a course can require.
pub fn topic(topic: learntrace_journal::Topic) -> impl IntoView {
    say(Phrase::new(&format!("page-topic-{}", topic.key())))
}

/// Brings the first match into sight once it is drawn, and gives it the keyboard.
pub fn go_to(selector: String) {
    request_animation_frame(move || {
        let Ok(Some(element)) = document().query_selector(&selector) else { return };
        let options = web_sys::ScrollIntoViewOptions::new();
        options.set_block(web_sys::ScrollLogicalPosition::Nearest);
        element.scroll_into_view_with_scroll_into_view_options(&options);
        crate::browser::focus(wasm_bindgen::JsCast::unchecked_ref(&element));
    });
}

/// Scrolls `frame` alone to the marked lines in it, and leaves the keyboard where it is.
pub fn show_anchor(frame: &web_sys::Element) {
    if let Ok(Some(line)) = frame.query_selector(".anchored") {
        let down = line.get_bounding_client_rect().top() - frame.get_bounding_client_rect().top();
        let room = f64::from(frame.client_height());
        if !(0.0..room * 0.7).contains(&down) {
            frame.scroll_by_with_x_and_y(0.0, down - room * 0.3);
        }
    }
}

pub fn question_count(count: RwSignal<usize>, most: usize) -> AnyView {
    let option = |it: usize| view! { <option value=it prop:selected=move || count.get() == it>{it}</option> };
    let choose = move |event| count.set(event_target_value(&event).parse().unwrap_or(1));
    view! { <label class="field count"><span>{t("page-question-count")}</span><select on:change=choose>{(1..=most).map(option).collect_view()}</select></label> }.into_any()
}
