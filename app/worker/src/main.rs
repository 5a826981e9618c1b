//! The engine in a worker. It answers the page's requests one at a time, and stores nothing.

mod asking;
mod handles;
mod served;
mod source;

use std::{cell::Cell, collections::BTreeSet, rc::Rc};

use futures::{StreamExt, channel::mpsc};
use js_sys::{Array, Date, Uint8Array};
use learntrace_engine::Engine;
use learntrace_protocol::{
    Activity,
    wire::{ToEngine, ToPage},
};
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

use crate::{handles::Handles, served::Served, source::BrowserSource};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = keepParts)]
    fn keep_parts(loaded: JsValue);
}

fn main() {
    std::panic::set_hook(Box::new(|_| post(&ToPage::Crashed)));
    let (queue, mut waiting) = mpsc::unbounded();
    let receive = move |event: MessageEvent| {
        let pair = Array::from(&event.data());
        match serde_wasm_bindgen::from_value(pair.get(0)).expect("a message of this build") {
            // A request is waiting for these, so they cannot queue behind it.
            ToEngine::Delivery { ticket } => asking::deliver(ticket, pair.get(1)),
            message => _ = queue.unbounded_send((message, pair.get(1))),
        }
    };
    scope().set_onmessage(Some(Closure::<dyn Fn(_)>::new(receive).into_js_value().unchecked_ref()));

    wasm_bindgen_futures::spawn_local(async move {
        let mut engine = Engine::new(reporter());
        engine.load_parts_by(load_parts);
        engine.warm_up();
        while let Some((message, object)) = waiting.next().await {
            match message {
                ToEngine::AttachFolder { key } => engine.attach(
                    key,
                    Rc::new(BrowserSource::new(Handles::new(object.unchecked_into()))),
                ),
                ToEngine::AttachFiles { key, paths } => {
                    engine.attach(key, Rc::new(BrowserSource::new(Served::new(key, paths))))
                }
                ToEngine::Ask { ticket } => {
                    let json =
                        String::from_utf8(Uint8Array::from(object).to_vec()).unwrap_or_default();
                    let request = serde_json::from_str(&json).expect("a request of this build");
                    drop(json);
                    match engine.handle(request).await {
                        Ok(reply) => {
                            post_with(&ToPage::Answered { ticket }, reply.as_bytes().into())
                        }
                        Err(notice) => post(&ToPage::Refused { ticket, notice }),
                    }
                }
                ToEngine::Delivery { .. } => {}
            }
        }
    });
}

/// One that does not come is no fault until it is used.
async fn load_parts(names: BTreeSet<&str>) {
    let names = names.into_iter().map(str::to_owned).collect();
    if let Some(loaded) = asking::ask_page(|ticket| ToPage::WantParts { ticket, names }).await {
        keep_parts(loaded);
    }
}

/// Progress is thinned out, but the start of each phase and file always reaches the page, which
/// needs it to skip that file after a crash.
fn reporter() -> impl Fn(Activity) {
    const PAUSE_MILLIS: f64 = 80.0;
    let (last_time, last_subject) = (Cell::new(0.0), Cell::new(None));
    move |activity| {
        let subject = Some((activity.phase, activity.file.clone()));
        if last_subject.replace(subject.clone()) != subject
            || Date::now() - last_time.get() > PAUSE_MILLIS
        {
            last_time.set(Date::now());
            post(&ToPage::Activity(activity));
        }
    }
}

fn post(message: &ToPage) {
    _ = scope().post_message(&serde_wasm_bindgen::to_value(message).unwrap_or_default());
}

fn post_with(message: &ToPage, bytes: Uint8Array) {
    let pair = Array::of2(&serde_wasm_bindgen::to_value(message).unwrap_or_default(), &bytes);
    _ = scope().post_message_with_transfer(&pair, &Array::of1(&bytes.buffer()));
}

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}
