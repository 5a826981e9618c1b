//! The engine's worker, from the page's side. A stopped or crashed worker is replaced by one that
//! is given the same files, snapshot and map.

use std::{cell::RefCell, collections::BTreeMap, rc::Rc};

use futures::channel::oneshot;
use js_sys::{Array, Promise, Uint8Array};
use learntrace_protocol::{
    Activity, Learn, Learning, NoticeView, Place, Practised, Request, Stored, StoredEntry, Study,
    wire::{ToEngine, ToPage},
};
use learntrace_words::Language;
use leptos::task::spawn_local;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;
use web_sys::{Blob, FileSystemDirectoryHandle, MessageEvent, Worker, WorkerOptions};

use crate::{browser, picking::Files, words::notice};

pub const STOPPED: &str = "page-stopped";
pub const CRASHED: &str = "page-engine-crashed";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = learntrace, js_name = engineModule)]
    fn engine_module() -> Promise;
}

#[derive(Default)]
struct Link {
    /// The worker's script, as a `blob:` address, and its compiled module.
    program: Option<(String, JsValue)>,
    is_loading: bool,
    worker: Option<Worker>,
    /// The name of the lock that this worker holds for as long as it lives.
    lock: String,
    /// Requests that were made before the worker was ready.
    early: Vec<(u32, Request)>,
    last_ticket: u32,
    waiting: BTreeMap<u32, oneshot::Sender<Result<Uint8Array, NoticeView>>>,
    attachments: Vec<Files>,
    stored: Option<Stored>,
    map: Option<String>,
    practice: Option<Practised>,
    report: Option<Rc<dyn Fn(Activity)>>,
}

thread_local! {
    static LINK: RefCell<Link> = RefCell::default();
}

/// Begins to load the engine, while the first screen is already in use.
pub fn start(report: impl Fn(Activity) + 'static) {
    LINK.with_borrow_mut(|link| {
        link.report = Some(Rc::new(report));
        link.wake();
    });
}

pub async fn ask<T: DeserializeOwned>(request: Request) -> Result<T, NoticeView> {
    let (sender, reply) = oneshot::channel();
    LINK.with_borrow_mut(|link| {
        link.last_ticket += 1;
        link.waiting.insert(link.last_ticket, sender);
        link.early.push((link.last_ticket, request));
        link.wake();
    });
    let json = reply.await.unwrap_or_else(|_| Err(notice(STOPPED)))?;
    let reply = serde_json::from_str(&String::from_utf8(json.to_vec()).unwrap_or_default());
    browser::breathe(json.length() as usize).await;
    reply.map_err(|_| notice(CRASHED))
}

/// Returns the key by which requests name these files.
pub fn attach(files: Files) -> u32 {
    LINK.with_borrow_mut(|link| {
        link.attachments.push(files);
        let key = link.attachments.len() as u32 - 1;
        link.send_attachment(key);
        key
    })
}

pub fn attach_file(path: String, file: Blob) -> Place {
    Place { attachment: attach(Files::Listed(vec![(path.clone(), file)])), path }
}

/// Calls `change` with one attached file, which it may replace.
pub fn with_file<T>(key: u32, path: &str, change: impl FnOnce(&mut Blob) -> T) -> Option<T> {
    LINK.with_borrow_mut(|link| match link.attachments.get_mut(key as usize)? {
        Files::Listed(files) => {
            files.iter_mut().find(|(known, _)| known == path).map(|(_, file)| change(file))
        }
        Files::Folder(_) => None,
    })
}

pub fn folder(key: u32) -> Option<FileSystemDirectoryHandle> {
    LINK.with_borrow(|link| match link.attachments.get(key as usize)? {
        Files::Folder(handle) => Some(handle.clone()),
        Files::Listed(_) => None,
    })
}

/// Returns what is damaged in it, if the rest could be loaded.
pub async fn load(stored: Stored) -> Result<Option<NoticeView>, NoticeView> {
    LINK.with_borrow_mut(|link| link.stored = None);
    let damage = ask(Request::Load(stored.clone())).await?;
    LINK.with_borrow_mut(|link| link.stored = Some(stored));
    Ok(damage)
}

/// Notes what the engine has added to its journal, for any worker that replaces it.
pub fn remember(entries: &[StoredEntry]) {
    let entries = entries.iter().map(|entry| entry.json.clone());
    LINK.with_borrow_mut(|link| link.stored.as_mut().map(|stored| stored.journal.extend(entries)));
}

/// Notes the map that the engine has, likewise.
pub fn remember_map(stored: Option<String>) {
    LINK.with_borrow_mut(|link| link.map = stored);
}

/// Notes the journal of that map, likewise.
pub fn remember_practice(change: impl FnOnce(&mut Option<Practised>)) {
    LINK.with_borrow_mut(|link| change(&mut link.practice));
}

pub fn stop() {
    LINK.with_borrow_mut(|link| link.end(STOPPED));
}

/// The next worker is given nothing.
pub fn forget() {
    stop();
    LINK.with_borrow_mut(|link| {
        (link.attachments, link.stored, link.map, link.practice) = Default::default()
    });
}

impl Link {
    /// Sees to it that there is a worker, and sends it what is waiting.
    fn wake(&mut self) {
        let Some((script, module)) = &self.program else {
            if !std::mem::replace(&mut self.is_loading, true) {
                spawn_local(fetch_program());
            }
            return;
        };
        if self.worker.is_none() {
            self.lock = format!("learntrace engine {}", js_sys::Math::random());
            let Ok(worker) = spawn_worker(script, module, &self.lock) else {
                return self.end("page-engine-unloaded");
            };
            self.worker = Some(worker);
            (0..self.attachments.len() as u32).for_each(|key| self.send_attachment(key));
            let restore =
                |map| Request::Study { study: Study::Restore(map), language: Language::En };
            let resume = |practised| {
                let (time, zone) = (browser::now(), browser::zone());
                Request::Learn(Box::new(Learning {
                    learn: Learn::Load(practised),
                    project: None,
                    time,
                    zone,
                    language: Language::En,
                }))
            };
            let reloads = self
                .stored
                .clone()
                .map(Request::Load)
                .into_iter()
                .chain(self.map.clone().map(restore))
                .chain(self.practice.clone().map(resume));
            self.early.splice(..0, reloads.map(|it| (0, it)));
        }
        for (ticket, request) in std::mem::take(&mut self.early) {
            let bytes = Uint8Array::from(
                &serde_json::to_string(&request).unwrap_or_default().into_bytes()[..],
            );
            self.send(&ToEngine::Ask { ticket }, &bytes);
        }
    }

    fn end(&mut self, code: &str) {
        if let Some(worker) = self.worker.take() {
            worker.set_onmessage(None);
            worker.set_onerror(None);
            worker.terminate();
        }
        self.early.clear();
        for sender in std::mem::take(&mut self.waiting).into_values() {
            _ = sender.send(Err(notice(code)));
        }
    }

    fn send_attachment(&self, key: u32) {
        match &self.attachments[key as usize] {
            Files::Folder(handle) => self.send(&ToEngine::AttachFolder { key }, handle),
            Files::Listed(files) => {
                let paths = files.iter().map(|(path, _)| path.clone()).collect();
                self.send(&ToEngine::AttachFiles { key, paths }, &JsValue::NULL);
            }
        }
    }

    fn send(&self, message: &ToEngine, object: &JsValue) {
        let pair = Array::of2(&serde_json::to_string(message).unwrap_or_default().into(), object);
        _ = self.worker.as_ref().map(|worker| worker.post_message(&pair));
    }
}

async fn fetch_program() {
    let program = async {
        let module = browser::settled(engine_module());
        let (script, module) =
            futures::future::try_join(browser::asset("engine-script"), module).await?;
        Ok::<_, JsValue>((browser::address_of(&Array::of1(&script), "text/javascript")?, module))
    };
    let program = program.await.ok();
    LINK.with_borrow_mut(|link| {
        (link.program, link.is_loading) = (program, false);
        if link.program.is_some() { link.wake() } else { link.end("page-engine-unloaded") }
    });
}

/// A `blob:` worker inherits the page's policy, which one loaded from an address would not.
fn spawn_worker(script: &str, module: &JsValue, lock: &str) -> Result<Worker, JsValue> {
    let options = WorkerOptions::new();
    options.set_name("engine");
    let worker = Worker::new_with_options(script, &options)?;
    let crashed = || LINK.with_borrow_mut(|link| link.end(CRASHED));
    worker.set_onerror(Some(Closure::<dyn Fn()>::new(crashed).into_js_value().unchecked_ref()));
    worker.set_onmessage(Some(Closure::<dyn Fn(_)>::new(receive).into_js_value().unchecked_ref()));
    worker.post_message(&Array::of2(module, &lock.into()))?;
    Ok(worker)
}

/// A worker that is killed sends no event, but its lock comes free.
fn watch_lock() -> Result<(), JsValue> {
    let lock = LINK.with_borrow(|link| link.lock.clone());
    let name = JsValue::from(&lock);
    let freed = Closure::once_into_js(move || {
        LINK.with_borrow_mut(|link| {
            (link.lock == lock && link.worker.is_some()).then(|| link.end(CRASHED))
        });
    });
    let locks = js_sys::Reflect::get(&leptos::prelude::window().navigator(), &"locks".into())?;
    browser::call(&locks, "request", &[name, freed]).map(drop)
}

fn receive(event: MessageEvent) {
    let reply = |ticket, result| {
        _ = LINK
            .with_borrow_mut(|link| link.waiting.remove(&ticket))
            .map(|sender| sender.send(result))
    };
    let pair = event.data().dyn_into().unwrap_or_else(|json| Array::of1(&json));
    match serde_json::from_str(&pair.get(0).as_string().unwrap_or_default())
        .unwrap_or(ToPage::Crashed)
    {
        ToPage::Activity(activity) => {
            _ = LINK.with_borrow(|link| link.report.clone()).map(|report| report(activity))
        }
        ToPage::Answered { ticket } => reply(ticket, Ok(pair.get(1).into())),
        ToPage::Refused { ticket, notice } => reply(ticket, Err(notice)),
        ToPage::WantFiles { ticket, key, indexes } => LINK.with_borrow(|link| {
            if let Some(Files::Listed(files)) = link.attachments.get(key as usize) {
                let wanted: Array = indexes.into_iter().map(|index| &files[index].1).collect();
                link.send(&ToEngine::Files { ticket }, &wanted);
            }
        }),
        ToPage::Locked => _ = watch_lock(),
        ToPage::Crashed => LINK.with_borrow_mut(|link| link.end(CRASHED)),
    }
}
