//! The engine's worker, from the page's side. A stopped or crashed worker is replaced by one that
//! is given the same files, snapshot and map.

use std::{cell::RefCell, collections::BTreeMap, rc::Rc};

use futures::channel::oneshot;
use gloo_events::EventListener;
use gloo_file::ObjectUrl;
use js_sys::{Array, Map, Promise, Uint8Array};
use learntrace_protocol::{
    Activity, AnyRequest, NoticeView, Place, Request, Stored, StoredEntry, Study,
    wire::{ToEngine, ToPage},
};
use learntrace_words::Language;
use leptos::task::spawn_local;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;
use web_sys::{Blob, FileSystemDirectoryHandle, Worker, WorkerOptions};

use crate::{browser, picking::Files, words::notice};

pub const STOPPED: &str = "page-stopped";
pub const CRASHED: &str = "page-engine-crashed";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = learntrace, js_name = packedModule)]
    fn packed_module(name: &str) -> Promise;
}

#[derive(Default)]
struct Link {
    /// The worker's script, as a `blob:` address, and its compiled module.
    program: Option<(ObjectUrl, JsValue)>,
    /// The parts of the engine that have come, as compiled modules by name.
    parts: Map,
    /// Something is on its way without which no worker is to start.
    is_loading: bool,
    worker: Option<(Worker, [EventListener; 2])>,
    /// The name of the lock that this worker holds for as long as it lives.
    lock: String,
    /// Requests that were made before the worker was ready.
    early: Vec<(u32, Uint8Array)>,
    last_ticket: u32,
    waiting: BTreeMap<u32, Waiting>,
    attachments: Vec<Files>,
    stored: Option<Stored>,
    map: Option<String>,
    report: Option<Rc<dyn Fn(Activity)>>,
}

struct Waiting {
    /// Kept for a worker that takes over from one that lacked a part.
    request: Uint8Array,
    sender: oneshot::Sender<Result<Uint8Array, NoticeView>>,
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

pub async fn ask<T: DeserializeOwned>(request: Request<T>) -> Result<T, NoticeView> {
    let json = post(request.into_any()).await.unwrap_or_else(|_| Err(notice(STOPPED)))?;
    let reply = serde_json::from_str(&String::from_utf8(json.to_vec()).unwrap_or_default());
    browser::breathe(json.length() as usize).await;
    reply.map_err(|_| notice(CRASHED))
}

/// Apart from [`ask`], so that it is not compiled again for each type of reply.
fn post(request: AnyRequest) -> oneshot::Receiver<Result<Uint8Array, NoticeView>> {
    let (sender, reply) = oneshot::channel();
    LINK.with_borrow_mut(|link| {
        link.last_ticket += 1;
        let request = bytes_of(&request);
        link.waiting.insert(link.last_ticket, Waiting { request: request.clone(), sender });
        link.early.push((link.last_ticket, request));
        link.wake();
    });
    reply
}

fn bytes_of(request: &AnyRequest) -> Uint8Array {
    serde_json::to_string(request).unwrap_or_default().as_bytes().into()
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

pub fn stop() {
    LINK.with_borrow_mut(|link| link.end(STOPPED));
}

/// The next worker is given nothing.
pub fn forget() {
    stop();
    LINK.with_borrow_mut(|link| (link.attachments, link.stored, link.map) = Default::default());
}

impl Link {
    /// Sees to it that there is a worker, and sends it what is waiting.
    fn wake(&mut self) {
        let Some((script, module)) = self.program.as_ref().filter(|_| !self.is_loading) else {
            if !std::mem::replace(&mut self.is_loading, true) {
                spawn_local(fetch_program());
            }
            return;
        };
        if self.worker.is_none() {
            self.lock = format!("learntrace engine {}", js_sys::Math::random());
            let Ok(worker) = spawn_worker(script, module, &self.lock, &self.parts) else {
                return self.end("page-engine-unloaded");
            };
            self.worker = Some(worker);
            (0..self.attachments.len() as u32).for_each(|key| self.send_attachment(key));
            let restore = |map| Request::Study(Study::Restore(map), Language::En).into_any();
            let reloads = (self.stored.clone().map(|it| Request::Load(it).into_any()).into_iter())
                .chain(self.map.clone().map(restore));
            self.early.splice(..0, reloads.map(|it| (0, bytes_of(&it))));
        }
        for (ticket, request) in std::mem::take(&mut self.early) {
            self.send(&ToEngine::Ask { ticket }, &request);
        }
    }

    fn dismiss_worker(&mut self) {
        _ = self.worker.take().map(|(worker, _)| worker.terminate());
    }

    fn end(&mut self, code: &str) {
        self.dismiss_worker();
        self.early.clear();
        for waiting in std::mem::take(&mut self.waiting).into_values() {
            _ = waiting.sender.send(Err(notice(code)));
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
        let pair = Array::of2(&browser::to_js(message), object);
        _ = self.worker.as_ref().map(|(worker, _)| worker.post_message(&pair));
    }
}

async fn fetch_program() {
    let program = async {
        let module = browser::settled(packed_module("engine-module"));
        let (script, module) =
            futures::future::try_join(browser::asset("engine-script"), module).await?;
        let script = gloo_file::Blob::new_with_options(
            gloo_file::Blob::from(script),
            Some("text/javascript"),
        );
        Ok::<_, JsValue>((script.into(), module))
    };
    let program = program.await.ok();
    LINK.with_borrow_mut(|link| {
        (link.program, link.is_loading) = (program, false);
        if link.program.is_some() { link.wake() } else { link.end("page-engine-unloaded") }
    });
}

/// Returns whether the part is there now.
async fn fetch_part(name: &str) -> bool {
    let (parts, key) = (LINK.with_borrow(|link| link.parts.clone()), JsValue::from(name));
    if !parts.has(&key)
        && let Ok(module) = browser::settled(packed_module(&format!("part-{name}"))).await
    {
        parts.set(&key, &module);
    }
    parts.has(&key)
}

async fn deliver_parts(ticket: u32, names: Vec<String>) {
    let asker = LINK.with_borrow(|link| link.lock.clone());
    futures::future::join_all(names.iter().map(|name| fetch_part(name))).await;
    LINK.with_borrow(|link| {
        (link.lock == asker).then(|| link.send(&ToEngine::Delivery { ticket }, &link.parts))
    });
}

/// Gives all that the halted worker had not answered to one that has the part, or refuses it.
fn start_again_with(name: String) {
    LINK.with_borrow_mut(|link| {
        link.dismiss_worker();
        link.is_loading = true;
        link.early =
            link.waiting.iter().map(|(ticket, it)| (*ticket, it.request.clone())).collect();
    });
    spawn_local(async move {
        let has_come = fetch_part(&name).await;
        let refusal = match &*name {
            "pdf" => "page-pdf-unloaded",
            "teaching" | "roster" | "office" | "import" => "page-engine-unloaded",
            _ => "page-grammar-unloaded",
        };
        LINK.with_borrow_mut(|link| {
            link.is_loading = false;
            if has_come { link.wake() } else { link.end(refusal) }
        });
    });
}

/// A `blob:` worker inherits the page's policy, which one loaded from an address would not.
fn spawn_worker(
    script: &str,
    module: &JsValue,
    lock: &str,
    parts: &Map,
) -> Result<(Worker, [EventListener; 2]), JsValue> {
    let options = WorkerOptions::new();
    options.set_name("engine");
    let worker = Worker::new_with_options(script, &options)?;
    let crashed = |_: &_| LINK.with_borrow_mut(|link| link.end(CRASHED));
    let listeners =
        [EventListener::new(&worker, "error", crashed), browser::on_message(&worker, receive)];
    worker.post_message(&Array::of3(module, &lock.into(), parts))?;
    Ok((worker, listeners))
}

/// A worker that is killed sends no event, but its lock comes free.
fn watch_lock() {
    let lock = LINK.with_borrow(|link| link.lock.clone());
    let name = JsValue::from(&lock);
    let freed = Closure::once_into_js(move || {
        LINK.with_borrow_mut(|link| {
            (link.lock == lock && link.worker.is_some()).then(|| link.end(CRASHED))
        });
    });
    let locks = browser::property(&leptos::prelude::window().navigator(), "locks");
    drop(browser::call::<JsValue>(&locks, "request", &[name, freed]));
}

fn receive(data: JsValue) {
    let reply = |ticket, result| {
        _ = LINK
            .with_borrow_mut(|link| link.waiting.remove(&ticket))
            .map(|waiting| waiting.sender.send(result))
    };
    let pair = data.dyn_into().unwrap_or_else(|alone| Array::of1(&alone));
    match browser::from_js(pair.get(0)).unwrap_or(ToPage::Crashed) {
        ToPage::Activity(activity) => {
            _ = LINK.with_borrow(|link| link.report.clone()).map(|report| report(activity))
        }
        ToPage::Answered { ticket } => reply(ticket, Ok(pair.get(1).into())),
        ToPage::Refused { ticket, notice } => reply(ticket, Err(notice)),
        ToPage::WantFiles { ticket, key, indexes } => LINK.with_borrow(|link| {
            if let Some(Files::Listed(files)) = link.attachments.get(key as usize) {
                let wanted: Array = indexes.into_iter().map(|index| &files[index].1).collect();
                link.send(&ToEngine::Delivery { ticket }, &wanted);
            }
        }),
        ToPage::WantParts { ticket, names } => spawn_local(deliver_parts(ticket, names)),
        ToPage::LacksPart(name) => start_again_with(name),
        ToPage::Locked => watch_lock(),
        ToPage::Crashed => LINK.with_borrow_mut(|link| link.end(CRASHED)),
    }
}
