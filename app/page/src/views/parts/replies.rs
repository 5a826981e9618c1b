//! The engine's replies, as they come.

use learntrace_protocol::{NoticeView, Request};
use leptos::prelude::*;
use serde::de::DeserializeOwned;

use super::notice;
use crate::engine;

/// The engine's reply to `request`, asked again whenever what that reads changes.
pub fn asked<T>(
    request: impl Fn() -> Option<Request> + 'static,
) -> ReadSignal<Option<Result<T, NoticeView>>>
where
    T: DeserializeOwned + Send + Sync + 'static,
{
    let (reply, set_reply) = signal(None);
    Effect::new(move || match request() {
        Some(request) => leptos::task::spawn_local(async move {
            _ = set_reply.try_set(Some(engine::ask(request).await))
        }),
        None => set_reply.set(None),
    });
    reply
}

/// Shows a reply once it has come, or why it did not.
pub fn shown<T>(
    reply: impl Get<Value = Option<Result<T, NoticeView>>> + Send + Sync + 'static,
    view: impl Fn(T) -> AnyView + Send + Sync + 'static,
) -> AnyView
where
    T: Clone + Send + Sync + 'static,
{
    (move || reply.get().map(|reply| reply.map_or_else(notice, |value| untrack(|| view(value)))))
        .into_any()
}
