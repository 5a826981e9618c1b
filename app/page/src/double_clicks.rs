//! A double click presses one button, once. Its second half would otherwise land on whatever has
//! appeared in that place, and confirm or consent to something unseen.

use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::{Element, MouseEvent};

/// The others, such as a zoom's, are meant to be pressed in quick succession.
const PRESSED_ONCE: &str = "button:not([data-repeats])";

pub fn guard() {
    let mut began_on_button = false;
    let guard = move |click: &web_sys::Event| {
        let target = click.target().and_then(|it| it.dyn_into::<Element>().ok());
        let is_button = target.is_some_and(|it| matches!(it.closest(PRESSED_ONCE), Ok(Some(_))));
        match click.unchecked_ref::<MouseEvent>().detail() {
            1 => began_on_button = is_button,
            2.. if began_on_button || is_button => {
                click.prevent_default();
                click.stop_immediate_propagation();
            }
            _ => {}
        }
    };
    let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
    EventListener::new_with_options(&window(), "click", options, guard).forget();
}
