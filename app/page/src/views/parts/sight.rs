//! Bringing things into sight.

use leptos::prelude::*;

use crate::browser;

/// Brings the first match into sight once it is drawn, and gives it the keyboard.
pub fn go_to(selector: String) {
    request_animation_frame(move || {
        let Some(element) = browser::find(&selector) else { return };
        browser::reveal(&element);
        browser::focus(&element);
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
