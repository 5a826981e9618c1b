//! The one place where any of a project's code is run. `app/scripts/sandbox.js` holds the frame.

use js_sys::{JSON, Promise};
use learntrace_protocol::{Job, NoticeView, Ran};
use wasm_bindgen::prelude::*;
use web_sys::AbortSignal;

use crate::{browser, storage, words::notice};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = learntrace, js_name = runSandboxed)]
    fn run_sandboxed(language: &str, job: &str, signal: &AbortSignal) -> Promise;
}

/// The single file has no room for Python.
pub fn can_run(job: &Job) -> bool {
    !job.is_python || browser::single_file().is_some()
}

/// Not while the browser refuses any of the student's work, since code that takes all memory can take the tab along.
pub async fn run(job: &Job, signal: &AbortSignal) -> Result<Ran, NoticeView> {
    storage::flush()
        .await
        .or_else(|cause| if storage::has_refused() { Err(cause) } else { Ok(()) })?;
    let ran = browser::settled::<JsValue>(run_sandboxed(
        if job.is_python { "python" } else { "script" },
        &job.text,
        signal,
    ))
    .await;
    let text = ran.and_then(|it| JSON::stringify(&it)).ok().map(String::from);
    text.and_then(|it| serde_json::from_str(&it).ok()).ok_or_else(|| notice("page-run-unheard"))
}
