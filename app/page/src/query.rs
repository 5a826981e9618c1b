//! A question that work puts to the student, and waits on.

use futures::channel::oneshot;
use learntrace_protocol::NoticeView;
use leptos::prelude::*;

use crate::{engine::STOPPED, words::notice};

pub struct Query<Q, A>(RwSignal<Option<(Q, oneshot::Sender<A>)>>);

impl<Q: Send + Sync + 'static, A: Send + 'static> Default for Query<Q, A> {
    fn default() -> Self {
        Self(RwSignal::new(None))
    }
}

impl<Q: Clone + Send + Sync + 'static, A: Send + 'static> Query<Q, A> {
    /// Cancelling it stops the work.
    pub async fn ask(&self, question: Q) -> Result<A, NoticeView> {
        let (sender, answer) = oneshot::channel();
        self.0.set(Some((question, sender)));
        answer.await.map_err(|_| notice(STOPPED))
    }

    pub fn question(&self) -> Option<Q> {
        Some(self.0.read().as_ref()?.0.clone())
    }

    pub fn is_open(&self) -> bool {
        self.0.read().is_some()
    }

    pub fn answer(&self, answer: A) {
        _ = self.0.write().take().map(|(_, sender)| sender.send(answer));
    }

    pub fn cancel(&self) {
        self.0.set(None);
    }
}
