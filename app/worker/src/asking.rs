//! Asking the page for something in the middle of a request.

use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
};

use futures::channel::oneshot;
use learntrace_protocol::wire::ToPage;
use wasm_bindgen::JsValue;

use crate::post;

thread_local! {
    static LAST_TICKET: Cell<u32> = const { Cell::new(0) };
    static WAITING: RefCell<BTreeMap<u32, oneshot::Sender<JsValue>>> = const { RefCell::new(BTreeMap::new()) };
}

/// `wish` makes the message from its ticket.
pub async fn ask_page(wish: impl FnOnce(u32) -> ToPage) -> Option<JsValue> {
    let ticket = LAST_TICKET.replace(LAST_TICKET.get() + 1);
    let (sender, delivery) = oneshot::channel();
    WAITING.with_borrow_mut(|waiting| waiting.insert(ticket, sender));
    post(&wish(ticket));
    delivery.await.ok()
}

pub fn deliver(ticket: u32, wanted: JsValue) {
    if let Some(sender) = WAITING.with_borrow_mut(|waiting| waiting.remove(&ticket)) {
        _ = sender.send(wanted);
    }
}
