//! Work in the background, its progress, and what went wrong.

use std::sync::Arc;

use futures::future::{AbortHandle, abortable};
use learntrace_protocol::{Activity, Download, NoticeView};
use leptos::{prelude::*, task::spawn_local};

use crate::{
    browser,
    engine::{self, STOPPED},
    state::State,
    words::notice,
};

pub static SHELL: State<Shell> = State::new();

#[derive(Default)]
pub struct Shell {
    /// The last thing that went wrong, until it is dismissed.
    pub trouble: RwSignal<Option<NoticeView>>,
    /// Whether work that can be stopped is under way, and how far it has come.
    pub is_busy: RwSignal<bool>,
    pub activity: RwSignal<Option<Activity>>,
    work: StoredValue<Option<AbortHandle>>,
    /// A download that may not have arrived.
    pub unconfirmed: RwSignal<Option<Arc<Download>>>,
}

/// Runs `work` in the background and shows its failure, if any.
pub fn spawn(work: impl Future<Output = Result<(), NoticeView>> + 'static) {
    spawn_local(async move { warn(work.await) });
}

pub fn warn(result: Result<(), NoticeView>) {
    if let Err(notice) = result
        && notice.code != STOPPED
    {
        SHELL.trouble.set(Some(notice));
    }
}

/// As [`spawn`], with progress and a Stop button.
pub fn spawn_stoppable(work: impl Future<Output = Result<(), NoticeView>> + 'static) {
    SHELL.trouble.set(None);
    SHELL.activity.set(None);
    SHELL.is_busy.set(true);
    let (work, handle) = abortable(work);
    SHELL.work.set_value(Some(handle));
    spawn(async move {
        let done = work.await;
        SHELL.is_busy.set(false);
        done.unwrap_or(Ok(()))
    });
}

/// Takes effect at once, whatever the work is waiting for.
pub fn stop() {
    _ = SHELL.work.write_value().take().map(|work| work.abort());

    engine::stop();
}

/// A frame can block a download without telling, so there the student is offered its text too.
pub fn hand_over(download: Download) -> Result<(), NoticeView> {
    browser::save(&download).map_err(|_| notice("page-download-refused"))?;
    SHELL.unconfirmed.set(browser::is_framed().then(|| Arc::new(download)));
    Ok(())
}

pub fn forget() {
    SHELL.trouble.set(None);
    SHELL.activity.set(None);
    SHELL.unconfirmed.set(None);
}
