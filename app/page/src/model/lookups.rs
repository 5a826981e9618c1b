//! The requests that carry no text: lists of models, and whether a server is there at all.

use std::collections::BTreeMap;

use futures::{FutureExt, StreamExt, future::select};
use gloo_timers::future::TimeoutFuture;
use learntrace_model::{
    Address, Endpoint, Event, Listed, Locality, Permission, Situation, Slot, forwarded_models,
    ledger::{ANSWERED, Line},
    listed_models,
};
use leptos::prelude::*;
use wasm_bindgen::JsValue;

use super::{MODEL, gateway::Call, ledger};
use crate::{browser, current::Turn, shell, storage};

const PATIENCE_MILLIS: u32 = 10_000;
const LISTING_BYTES: usize = 4 << 20;

pub async fn list_models(slot: Slot, endpoint: &Endpoint) -> Vec<Listed> {
    listed_models(&String::from_utf8_lossy(
        &look_up("models", slot, endpoint, "/models").await.unwrap_or_default(),
    ))
}

/// `None` unless an Ollama has answered. No key goes along.
pub(super) async fn forwarded(slot: Slot, endpoint: &Endpoint) -> Option<BTreeMap<String, String>> {
    let (root, path) = endpoint.ollama_listing()?;
    MODEL.introduce(slot, &root, "");
    forwarded_models(&String::from_utf8_lossy(&look_up("models", slot, &root, path).await?))
}

/// What the page can find out about a request that failed without a status.
pub(super) async fn situation(slot: Slot, endpoint: &Endpoint) -> Situation {
    let navigator = window().navigator();
    let vendor = browser::property(&navigator, "vendor").as_string();
    let is_loopback =
        Address::parse(&endpoint.address).is_some_and(|it| it.locality == Locality::ThisComputer);
    let newer = if is_loopback { "loopback-network" } else { "local-network" };
    let state = match permission(newer).await {
        Ok(state) => Ok(state),
        Err(_) => permission("local-network-access").await,
    };
    Situation {
        is_answering: look_up("probe", slot, endpoint, "/models").await.is_some(),
        is_https: window().location().protocol().is_ok_and(|it| it == "https:"),
        is_secure_context: window().is_secure_context(),
        is_opaque: window().origin() == "null"
            || window().location().protocol().is_ok_and(|it| it == "file:"),
        is_framed: browser::is_framed(),
        is_offline: !navigator.on_line(),
        is_webkit: vendor.is_some_and(|vendor| vendor.starts_with("Apple")),
        permission: match state {
            Ok(state) if state == "denied" => Permission::Denied,
            Ok(_) => Permission::Open,
            Err(_) => Permission::Absent,
        },
    }
}

/// The reply's body, if there was a reply.
async fn look_up(feature: &str, slot: Slot, endpoint: &Endpoint, path: &str) -> Option<Vec<u8>> {
    // It goes to the server itself, whichever model is chosen.
    let server = Endpoint { model: String::new(), ..endpoint.clone() };
    let (mut line, turn) = (Line::new(feature, &server, ledger::stamp()), Turn::now());
    let mut call = Call::new(&MODEL.name(slot, endpoint), path, None, feature == "probe");
    let mut body = None::<Vec<u8>>;
    let read = async {
        while let Some(event) = call.events.next().await {
            match (event, &mut body) {
                (Event::Status { .. }, _) => body = Some(Vec::new()),
                (Event::Chunk(more), Some(body)) if body.len() < LISTING_BYTES => body.extend(more),
                _ => break,
            }
        }
    };
    shell::warn(storage::write(ledger::texts(std::slice::from_ref(&line))).await);
    select(read.boxed_local(), TimeoutFuture::new(PATIENCE_MILLIS)).await;
    line.outcome = Some(if body.is_some() { ANSWERED } else { "model-unreachable" }.to_owned());
    if !turn.is_over() {
        shell::warn(storage::write(ledger::texts(&[line])).await);
    }
    MODEL.ledger_changed.notify();
    body
}

async fn permission(name: &str) -> Result<JsValue, JsValue> {
    let permissions = browser::property(&window().navigator(), "permissions");
    let asked = browser::to_js(&serde_json::json!({"name": name}));
    Ok(browser::property(&browser::call(&permissions, "query", &[asked]).await?, "state"))
}
