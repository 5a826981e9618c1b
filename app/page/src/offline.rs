//! The service worker that keeps the page's own files, so that it opens with no network.

use std::cell::RefCell;

use js_sys::{Array, Promise};
use leptos::prelude::*;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{ServiceWorkerContainer, ServiceWorkerRegistration, Url};

use crate::browser::{self, settled, single_file};

const SCRIPT: &str = "offline.js";

thread_local! {
    static REGISTERING: RefCell<Option<Promise>> = const { RefCell::new(None) };
}

pub fn is_possible() -> bool {
    single_file().is_some() && workers().is_some()
}

pub fn keep() {
    if let Some(workers) = workers().filter(|_| is_possible()) {
        let registering = workers.register(SCRIPT);
        REGISTERING.set(Some(registering.clone()));
        // Without it the page needs the network, and works as well.
        leptos::task::spawn_local(async { _ = settled::<JsValue>(registering).await });
    }
}

/// The site may have a service worker and caches of its own, which stay.
pub async fn forget() {
    let forgotten = async {
        if let Some(registering) = REGISTERING.take() {
            _ = settled::<JsValue>(registering).await;
        }
        let scope = Url::new_with_base("./", &window().location().href()?)?.href();
        let found: JsValue = settled(workers().ok_or(JsValue::NULL)?.get_registration()).await?;
        if let Some(found) = found.dyn_ref::<ServiceWorkerRegistration>()
            && let Some(worker) = found.active().or(found.waiting()).or(found.installing())
            && worker.script_url() == scope + SCRIPT
        {
            settled::<JsValue>(found.unregister()?).await?;
        }
        let caches = window().caches()?;
        let names: Array = settled(caches.keys()).await?;
        for name in names.iter().filter_map(|name| name.as_string()) {
            if name.starts_with("learntrace ") {
                settled::<JsValue>(caches.delete(&name)).await?;
            }
        }
        Ok::<_, JsValue>(())
    };
    // Where these are denied, nothing was kept.
    _ = forgotten.await;
}

/// Plain http has none, and a sandboxed frame throws.
fn workers() -> Option<ServiceWorkerContainer> {
    browser::property(&window().navigator(), "serviceWorker").dyn_into().ok()
}
