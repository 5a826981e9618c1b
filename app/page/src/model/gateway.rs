//! The gateway, from the page's side. A key goes in once, and nothing reads it back.

use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
};

use futures::channel::mpsc::{UnboundedReceiver, UnboundedSender, unbounded};
use js_sys::Uint8Array;
use learntrace_model::{Endpoint, Event, Slot};
use serde::Deserialize;
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;
use web_sys::Worker;

use crate::browser;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(thread_local_v2, js_namespace = learntrace, js_name = gateway)]
    static GATEWAY: Worker;
}

thread_local! {
    static LAST_TICKET: Cell<u32> = const { Cell::new(0) };
    static OPEN: RefCell<BTreeMap<u32, UnboundedSender<Event>>> = const { RefCell::new(BTreeMap::new()) };
}

/// It holds the address, so a key or a text can never follow a setting to another one.
pub fn name(slot: Slot, endpoint: &Endpoint) -> String {
    json!([slot, endpoint.protocol, endpoint.address]).to_string()
}

pub fn set(name: &str, endpoint: &Endpoint, key: &str) {
    let headers = BTreeMap::from_iter(endpoint.headers(key));
    order(&json!({"set": name, "to": {"address": endpoint.address, "headers": headers}}));
}

pub fn unset(name: &str) {
    order(&json!({"set": name, "to": null}));
}

/// One request. Dropping it aborts it. Any failure arrives as [`Event::Broken`].
pub struct Call {
    ticket: u32,
    pub events: UnboundedReceiver<Event>,
}

impl Call {
    pub fn new(name: &str, path: &str, body: Option<&str>, is_probe: bool) -> Self {
        let ticket = LAST_TICKET.replace(LAST_TICKET.get() + 1) + 1;
        if ticket == 1 {
            GATEWAY.with(|gateway| browser::on_message(gateway, receive).forget());
        }
        let (sender, events) = unbounded();
        OPEN.with_borrow_mut(|open| open.insert(ticket, sender));
        order(
            &json!({"call": {"ticket": ticket, "endpoint": name, "path": path, "body": body, "probe": is_probe}}),
        );
        Self { ticket, events }
    }
}

impl Drop for Call {
    fn drop(&mut self) {
        OPEN.with_borrow_mut(|open| open.remove(&self.ticket));
        order(&json!({"abort": self.ticket}));
    }
}

fn order(order: &Value) {
    _ = GATEWAY.with(|gateway| gateway.post_message(&browser::to_js(order)));
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Heard {
    ticket: u32,
    status: Option<u16>,
    retry_after: Option<String>,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    chunk: JsValue,
    end: bool,
}

fn receive(data: JsValue) {
    let Heard { ticket, status, retry_after, chunk, end } =
        browser::from_js(data).unwrap_or_default();
    let event = match (status, chunk.dyn_into::<Uint8Array>()) {
        (Some(code), _) => Event::Status { code, retry_after },
        (_, Ok(chunk)) => Event::Chunk(chunk.to_vec()),
        _ if end => Event::End,
        _ => Event::Broken,
    };
    OPEN.with_borrow(|open| open.get(&ticket).map(|sender| _ = sender.unbounded_send(event)));
}
