//! Bringing things into sight.

use leptos::prelude::*;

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
