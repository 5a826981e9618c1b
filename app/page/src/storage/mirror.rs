//! A copy of `localStorage` in the database. A write to `localStorage` survives a reload at once, but
//! the browser may keep it from the disk for a minute, and loses it when it is killed.

use std::cell::Cell;

use gloo_timers::future::TimeoutFuture;
use learntrace_workspace::Texts;

use super::{IN_USE, Shelf, database, web::Web};
use crate::browser::now;

const COPY: &str = "mirror";
/// Grows with each change, and so tells which of the two is behind.
const STAMP: &str = "changed";
const PAUSE_MILLIS: u32 = 400;

thread_local! {
    static IS_DUE: Cell<bool> = const { Cell::new(false) };
    static IS_RECOVERED: Cell<bool> = const { Cell::new(false) };
}

/// To be called after each change to `localStorage`.
pub fn follow() {
    let stamp = now().millis().max(stamp(Web::Local.get(STAMP)) + 1);
    Web::Local.set(STAMP, &stamp.to_string());
    if IS_DUE.replace(true) {
        return;
    }
    leptos::task::spawn_local(async {
        TimeoutFuture::new(PAUSE_MILLIS).await;
        IS_DUE.set(false);
        // Writing would make the database anew after the student had it erased.
        if super::shelf() == Shelf::Lasting && Web::Local.get(IN_USE).is_some() {
            let copy = serde_json::json!(Web::Local.read("")).to_string();
            database::write(&[], &[(COPY.to_owned(), copy)].into()).await;
        }
    });
}

/// Brings `localStorage` up to date with its copy, once. A draft that had already gone into the
/// journal must not come back, so the copy replaces it whole.
pub async fn recover() {
    // Even the answer to whose computer this is may have been lost.
    let may_have_copy = match super::shelf() {
        _ if IS_RECOVERED.get() => false,
        Shelf::Lasting => true,
        Shelf::Unasked => database::exists().await,
        Shelf::Session | Shelf::Memory => false,
    };
    if !may_have_copy {
        return IS_RECOVERED.set(true);
    }
    let copy = database::read(COPY).await.and_then(|mut texts| texts.remove(COPY));
    let copy: Texts = copy.and_then(|json| serde_json::from_str(&json).ok()).unwrap_or_default();
    if !IS_RECOVERED.replace(true) && stamp(copy.get(STAMP).cloned()) > stamp(Web::Local.get(STAMP))
    {
        Web::Local.remove("");
        copy.iter().for_each(|(key, text)| _ = Web::Local.set(key, text));
        super::resume();
    }
}

fn stamp(text: Option<String>) -> i64 {
    text.and_then(|text| text.parse().ok()).unwrap_or(0)
}
