//! Small things that the browser provides: the clock, our own files, downloads and the focus.

use gloo_events::EventListener;
use gloo_file::ObjectUrl;
use gloo_timers::callback::Timeout;
use js_sys::{Date, Function, Promise, Reflect};
use learntrace_base::{Time, Zone};
use learntrace_protocol::Download;
use leptos::prelude::*;
use serde::{Serialize, de::DeserializeOwned};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, Element, EventTarget, HtmlElement, MessageEvent, Response};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = learntrace, js_name = asset)]
    fn load_asset(name: &str) -> Promise;

    #[wasm_bindgen(js_namespace = document, js_name = execCommand)]
    fn exec_command(command: &str) -> bool;
}

pub fn now() -> Time {
    Time::from_millis(Date::now() as i64).expect("a clock within years 1 to 9998")
}

pub fn zone() -> Zone {
    Zone::from_minutes(-Date::new_0().get_timezone_offset() as i16)
}

/// As `2026-03-01 14:05`.
pub fn minute(time: Time) -> String {
    let local = time.local(zone());
    format!("{} {:02}:{:02}", local.date(), local.hour(), local.minute())
}

pub async fn settled<T: JsCast>(promise: Promise) -> Result<T, JsValue> {
    JsFuture::from(promise).await.map(JsCast::unchecked_into)
}

/// Lets the browser draw and take input.
pub async fn pause() {
    gloo_timers::future::TimeoutFuture::new(0).await;
}

/// Pauses between two steps that each go through this many bytes.
pub async fn breathe(bytes: usize) {
    if bytes > 1 << 20 {
        pause().await;
    }
}

/// Calls, at once, a method that only some browsers have, and waits for its promise.
pub fn call<T: JsCast>(
    target: &JsValue,
    method: &str,
    arguments: &[JsValue],
) -> impl Future<Output = Result<T, JsValue>> + use<T> {
    let method = property(target, method).dyn_into::<Function>();
    let promise = method.and_then(|it| it.apply(target, &arguments.iter().collect())?.dyn_into());
    async { settled(promise?).await }
}

/// Undefined where the browser lacks it, or denies it.
pub fn property(target: &JsValue, name: &str) -> JsValue {
    Reflect::get(target, &name.into()).unwrap_or_default()
}

/// As plain objects and arrays.
pub fn to_js(value: &impl Serialize) -> JsValue {
    value.serialize(&serde_wasm_bindgen::Serializer::json_compatible()).unwrap_or_default()
}

pub fn from_js<T: DeserializeOwned>(value: JsValue) -> Option<T> {
    serde_wasm_bindgen::from_value(value).ok()
}

pub fn on_message(target: &EventTarget, take: impl Fn(JsValue) + 'static) -> EventListener {
    EventListener::new(target, "message", move |it| take(it.unchecked_ref::<MessageEvent>().data()))
}

/// The first match.
pub fn find(selector: &str) -> Option<HtmlElement> {
    document().query_selector(selector).ok()?.map(JsCast::unchecked_into)
}

/// One of the files that were built with the page.
pub async fn asset(name: &str) -> Result<Blob, JsValue> {
    settled(load_asset(name)).await
}

/// The address of the page as one file. `None` in that file itself.
pub fn single_file() -> Option<String> {
    find("meta[name=single-file]")?.get_attribute("content")
}

pub fn is_framed() -> bool {
    window().top().ok().flatten().is_none_or(|top| top != window())
}

/// A sandbox counts as another site.
pub fn is_framed_by_another_site() -> bool {
    window().top().ok().flatten().is_none_or(|top| top.location().href().is_err())
}

/// The page's policy lets this reach its own origin alone.
pub async fn fetch(address: &str) -> Result<Blob, JsValue> {
    let response: Response = settled(window().fetch_with_str(address)).await?;
    if response.ok() { settled(response.blob()?).await } else { Err(response.into()) }
}

pub fn save(download: &Download) -> Result<(), JsValue> {
    let file =
        gloo_file::Blob::new_with_options(download.content.as_bytes(), Some(&download.media_type));
    let address = ObjectUrl::from(file);
    let link: HtmlElement = document().create_element("a")?.unchecked_into();
    link.set_attribute("href", &address)?;
    link.set_attribute("download", &download.name)?;
    link.click();
    Timeout::new(60_000, || drop(address)).forget();
    Ok(())
}

/// Returns whether it was copied, and leaves it selected either way. `navigator.clipboard` would
/// not do, since plain http and sandboxed frames lack it.
pub fn copy(field: &web_sys::HtmlTextAreaElement) -> bool {
    focus(field);
    field.select();
    exec_command("copy")
}

pub fn begin_screen() {
    window().scroll_to_with_x_and_y(0.0, 0.0);
    focus_heading();
}

/// Puts a keyboard or screen reader at the top of what is about to be shown.
pub fn focus_heading() {
    request_animation_frame(|| {
        if let Some(heading) = find("main h1")
            && find(".pane:not([hidden]), main :is(input, textarea, select):focus").is_none()
        {
            _ = heading.set_attribute("tabindex", "-1");
            focus(&heading);
        }
    });
}

/// The first match, once what has just changed is drawn.
pub fn focus_soon(selector: &'static str) {
    request_animation_frame(move || _ = find(selector).map(|it| focus(&it)));
}

/// Moves the focus and leaves the page where it is.
pub fn focus(element: &HtmlElement) {
    let options = web_sys::FocusOptions::new();
    options.set_prevent_scroll(true);
    _ = element.focus_with_options(&options);
}

/// No further than it takes.
pub fn reveal(element: &Element) {
    let options = web_sys::ScrollIntoViewOptions::new();
    options.set_block(web_sys::ScrollLogicalPosition::Nearest);
    element.scroll_into_view_with_scroll_into_view_options(&options);
}
