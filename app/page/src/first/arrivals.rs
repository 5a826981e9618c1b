//! What comes without a click: dropped files, and a course brief in the page's address.

use learntrace_protocol::NoticeView;
use leptos::{ev, prelude::*};
use web_sys::Url;

use crate::{
    browser, later, picking,
    projects::{computer::COMPUTER, dropping, starting::Start},
    shell::{self, SHELL},
    words::notice,
};

pub fn accept_drops() {
    window_event_listener(ev::dragover, |event| event.prevent_default());
    window_event_listener(ev::drop, move |event| {
        let Some(transfer) = picking::files_of(&event) else { return };
        event.prevent_default();
        let is_free = !SHELL.is_busy.get_untracked()
            && !untrack(|| COMPUTER.asking.is_open())
            && COMPUTER.farewell.read_untracked().is_none();
        if is_free && dropping::awaited().is_some() {
            let picked = picking::dropped(&transfer);
            shell::spawn_stoppable(async move {
                let picked = picked.await.map_err(|_| notice("page-drop-unread"))?;
                later::started(Start::Dropped(picked)).await
            });
        }
    });
}

pub async fn follow_brief_link() -> Result<(), NoticeView> {
    let here = window()
        .location()
        .href()
        .and_then(|address| Url::new(&address))
        .map_err(|_| notice("page-brief-unfetched"))?;
    let Some(link) = here.search_params().get("brief") else { return Ok(()) };
    let address = Url::new_with_base(&link, &here.href())
        .ok()
        .filter(|address| address.origin() == here.origin());
    let address = address.ok_or_else(|| notice("page-brief-elsewhere"))?;
    let file = browser::fetch(&address.href()).await.map_err(|_| notice("page-brief-unfetched"))?;
    later::started(Start::Brief("brief.json".to_owned(), file)).await
}
