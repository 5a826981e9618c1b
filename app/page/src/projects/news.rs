//! What tabs tell each other, since plain http has no Web Locks.

use learntrace_base::ProjectId;
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;
use web_sys::BroadcastChannel;

use crate::{
    browser,
    route::LECTURE,
    storage::{self, Shelf},
};

#[derive(Serialize, Deserialize)]
pub enum News {
    Claimed(ProjectId),
    /// By a tab that had the project on screen.
    Yielded(ProjectId),
    /// By a tab of a shared computer, each of which has its own storage.
    Opened(ProjectId),
    AlsoOpen(ProjectId),
    Left,
    StillHeld,
    Deleted(ProjectId),
    /// Lasting storage has gone into one tab.
    Moved,
    Forgotten,
}

thread_local! {
    static CHANNEL: Option<BroadcastChannel> = BroadcastChannel::new("learntrace").ok();
}

/// As text, which a tab of an earlier version understands too.
pub fn tell(news: News) {
    let text = serde_json::json!(news).to_string();
    CHANNEL.with(|channel| channel.as_ref().map(|channel| channel.post_message(&text.into())));
}

pub fn claim(project: &ProjectId) {
    match storage::shelf() {
        _ if project.as_str() == LECTURE => {}
        Shelf::Lasting => tell(News::Claimed(project.clone())),
        _ => tell(News::Opened(project.clone())),
    }
}

pub fn listen(hear: fn(News)) {
    let receive = move |data: JsValue| {
        _ = serde_json::from_str(&data.as_string().unwrap_or_default()).map(hear);
    };
    CHANNEL.with(|channel| channel.as_ref().map(|it| browser::on_message(it, receive).forget()));
}
