//! The engine's replies, as they come.

use learntrace_protocol::{NoticeView, Request};
use leptos::prelude::*;
use serde::de::DeserializeOwned;

use super::notice;
use crate::engine;

/// The engine's reply to `request`, asked again whenever what that reads changes.
pub fn asked<T>(
    request: impl Fn() -> Option<Request<T>> + 'static,
) -> ReadSignal<Option<Result<T, NoticeView>>>
where
    T: DeserializeOwned + Send + Sync + 'static,
{
    newest(move || request().map(engine::ask))
}

/// What `work` comes to, begun again whenever what that reads changes. A late result never replaces a newer one.
pub fn newest<T, F>(work: impl Fn() -> Option<F> + 'static) -> ReadSignal<Option<T>>
where
    T: Send + Sync + 'static,
    F: Future<Output = T> + 'static,
{
    let ((reply, set_reply), shown) = (signal(None), StoredValue::new(0));
    Effect::new(move |before: Option<u32>| {
        let turn = before.unwrap_or(0) + 1;
        let show = move |result| {
            if shown.try_get_value().is_some_and(|it| it < turn) {
                shown.set_value(turn);
                set_reply.set(result);
            }
        };
        match work() {
            Some(work) => leptos::task::spawn_local(async move { show(Some(work.await)) }),
            None => show(None),
        }
        turn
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

/// Drawn anew when `source` changes, and not for anything else that `view` reads.
pub fn redrawn<T: Clone + Send + Sync + 'static>(
    source: Memo<T>,
    view: impl Fn(T) -> AnyView + Send + Sync + 'static,
) -> AnyView {
    (move || {
        let value = source.get();
        untrack(|| view(value))
    })
    .into_any()
}
