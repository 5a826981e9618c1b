//! The one place where any of a project's code is run. `app/scripts/sandbox.js` holds the frame.

use js_sys::Promise;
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
    let language = if job.is_python { "python" } else { "script" };
    let ran = browser::settled(run_sandboxed(language, &job.text, signal)).await;
    ran.ok().and_then(browser::from_js).ok_or_else(|| notice("page-run-unheard"))
}
