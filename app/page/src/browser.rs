//! Small things that the browser provides: the clock, our own files, downloads and the focus.

use js_sys::{Array, Date, Function, Promise, Reflect, Uint8Array};
use learntrace_evidence::{Time, Zone};
use learntrace_protocol::Download;
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, BlobPropertyBag, HtmlElement, Response, Url};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = learntrace, js_name = asset)]
    fn load_asset(name: &str) -> Promise;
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

/// A method that only some browsers have.
pub fn call(target: &JsValue, method: &str, arguments: &[JsValue]) -> Result<Promise, JsValue> {
    let method: Function = Reflect::get(target, &method.into())?.dyn_into()?;
    method.apply(target, &arguments.iter().collect())?.dyn_into()
}

/// One of the files that were built with the page.
pub async fn asset(name: &str) -> Result<Blob, JsValue> {
    settled(load_asset(name)).await
}

/// The address of the page as one file. `None` in that file itself.
pub fn single_file() -> Option<String> {
    document().query_selector("meta[name=single-file]").ok()??.get_attribute("content")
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

pub fn address_of(parts: &Array, media_type: &str) -> Result<String, JsValue> {
    let options = BlobPropertyBag::new();
    options.set_type(media_type);
    Url::create_object_url_with_blob(&Blob::new_with_blob_sequence_and_options(parts, &options)?)
}

pub fn save(download: &Download) -> Result<(), JsValue> {
    let address = address_of(
        &Array::of1(&Uint8Array::from(download.content.as_bytes())),
        &download.media_type,
    )?;
    let link: HtmlElement = document().create_element("a")?.unchecked_into();
    link.set_attribute("href", &address)?;
    link.set_attribute("download", &download.name)?;
    link.click();
    set_timeout(move || _ = Url::revoke_object_url(&address), std::time::Duration::from_secs(60));
    Ok(())
}

/// Puts a keyboard or screen reader at the top of what is about to be shown.
pub fn focus_heading() {
    request_animation_frame(|| {
        let is_in_use = |part| document().query_selector(part).is_ok_and(|found| found.is_some());
        if let Ok(Some(heading)) = document().query_selector("main h1")
            && !is_in_use(".pane:not([hidden]), main :is(input, textarea, select):focus")
        {
            _ = heading.set_attribute("tabindex", "-1");
            focus(heading.unchecked_ref());
        }
    });
}

/// The first match, once what has just changed is drawn.
pub fn focus_soon(selector: &'static str) {
    request_animation_frame(move || {
        _ = document().query_selector(selector).ok().flatten().map(|it| focus(it.unchecked_ref()))
    });
}

/// Moves the focus and leaves the page where it is.
pub fn focus(element: &HtmlElement) {
    let options = web_sys::FocusOptions::new();
    options.set_prevent_scroll(true);
    _ = element.focus_with_options(&options);
}
