//! Moving through a tree with the arrow keys, Home and End.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, KeyboardEvent};

pub fn steer(key: KeyboardEvent) {
    if !(key.alt_key() || key.ctrl_key() || key.meta_key()) && follow(&key).is_some() {
        key.prevent_default();
    }
}

/// `None` if the key means nothing here.
fn follow(key: &KeyboardEvent) -> Option<()> {
    let here = event_target::<Element>(key);
    let row = here.closest(".branch, .whole").ok()??;
    let links = here.closest(".tree").ok()??.query_selector_all("a").ok()?;
    let at = (0..links.length()).find(|at| row.contains(links.get(*at).as_ref()))?;
    let twisty = |state: &str| row.query_selector(&format!("[aria-expanded={state}]")).ok()?;
    let press = |twisty: Element| twisty.unchecked_into::<HtmlElement>().click();
    let to = match key.key().as_str() {
        "ArrowDown" => links.get(at + 1),
        "ArrowUp" => links.get(at.saturating_sub(1)),
        "Home" => links.get(0),
        "End" => links.get(links.length() - 1),
        "ArrowRight" => return twisty("false").map(press),
        "ArrowLeft" if twisty("true").is_some() => return twisty("true").map(press),
        "ArrowLeft" => {
            let above = row.closest("ul").ok()??.closest("li").ok()??;
            above.query_selector("a").ok()?.map(Into::into)
        }
        _ => return None,
    };
    to?.unchecked_into::<HtmlElement>().focus().ok()
}
