//! Carrying one piece of work between the engine, the gateway, storage and the student.

use std::pin::pin;

use futures::{
    FutureExt, StreamExt,
    channel::oneshot,
    future::{Either, Shared, select},
};
use gloo_timers::future::TimeoutFuture;
use learntrace_evidence::Id;
use learntrace_journal::Variant;
use learntrace_model::{Dispatch, Event, Settings, ledger::Spent};
use learntrace_protocol::{Assist, Next, NoticeView, Product, Progress, Request};
use learntrace_workspace::Kind;
use leptos::prelude::*;

use super::{Doing, gateway::Call, ledger};
use crate::{
    engine::{self, STOPPED},
    route::Screen,
    state::App,
    storage,
    words::notice,
};

type Stop = Shared<oneshot::Receiver<()>>;

struct Open {
    call: Call,
    dispatch: Dispatch,
    deadline: f64,
    has_status: bool,
}

impl App {
    /// Runs `first` to its end, which it returns. Nothing starts while other work is under way.
    pub async fn pump(self, first: Assist, settings: &Settings) -> Result<Next, NoticeView> {
        if *self.model.doing.read_untracked() != Doing::Nothing {
            return Err(notice(STOPPED));
        }
        let (stopper, stop) = oneshot::channel();
        self.model.stopper.set_value(Some(stopper));
        self.model.doing.set(Doing::Asking(String::new()));
        let ended = self.carry(first, settings, stop.shared()).await;
        self.model.doing.set(Doing::Nothing);
        ended
    }

    async fn carry(
        self,
        mut assist: Assist,
        settings: &Settings,
        stop: Stop,
    ) -> Result<Next, NoticeView> {
        let (project, turn, mut open) = (self.project_id(), self.turn.get_value(), None);
        loop {
            let progress: Progress = engine::ask(Request::Assist(assist)).await?;
            // The project was closed, and may have been deleted: nothing more of it is stored.
            if self.turn.get_value() != turn {
                return Err(notice(STOPPED));
            }
            if progress.next != Next::Listen {
                open = None;
            }
            self.model.doing.set(Doing::Asking(progress.text.clone()));
            let next = self.keep(progress, project.as_ref()).await?;
            if let Next::Done | Next::Tested(_) = next {
                return Ok(next);
            }
            // Stop comes first, so that nothing is sent after it.
            let stepped =
                match select(stop.clone(), pin!(self.take_step(next, settings, &mut open))).await {
                    Either::Left(_) => None,
                    Either::Right((assist, _)) => Some(assist?),
                };
            assist = stepped.unwrap_or_else(|| {
                open = None;
                Assist::Hear(Event::Stopped)
            });
        }
    }

    async fn keep(self, progress: Progress, project: Option<&Id>) -> Result<Next, NoticeView> {
        let mut texts = ledger::texts(&progress.lines);
        texts.extend(progress.sent.and_then(|(line, text)| match project {
            Some(project) => Some((Kind::Sent.key(project, line.as_str()), text)),
            None => Some((crate::study::kept::sent_key(&self.study.id()?, &line), text)),
        }));
        if let Some((round, json)) = progress.round {
            let stored = project.zip(json);
            texts.extend(
                stored.map(|(project, json)| (Kind::Round.key(project, round.id.as_str()), json)),
            );
            self.assistant.show(round);
        }
        if !texts.is_empty() {
            self.warn(storage::write(texts).await);
            self.model.ledger_changed.notify();
        }
        if !progress.changes.is_empty() {
            self.record(progress.changes).await?;
        }
        if let Some(format) = progress.export {
            self.download(Product::Record(Variant::HandIn, format));
        }
        Ok(progress.next)
    }

    async fn take_step(
        self,
        next: Next,
        settings: &Settings,
        open: &mut Option<Open>,
    ) -> Result<Assist, NoticeView> {
        match next {
            Next::Decide(_) if let Some(sends) = self.foregone() => {
                return Ok(Assist::Decide(sends));
            }
            Next::Decide(_)
                if self.study.practice.is_tutoring.get_untracked()
                    && self.study.practice.is_waived.get_untracked()
                    && self.route.read_untracked().screen == Screen::Lesson =>
            {
                return Ok(Assist::Decide(true));
            }
            Next::Decide(card) => {
                let (decider, decision) = oneshot::channel();
                self.model.decider.set_value(Some(decider));
                self.model.doing.set(Doing::Deciding(card));
                return Ok(Assist::Decide(decision.await.unwrap_or(false)));
            }
            Next::Wait { millis } => {
                if millis > 0 {
                    self.model.doing.set(Doing::BackingOff);
                    TimeoutFuture::new(millis).await;
                }
                // Read afresh, since another tab spends from the same cap.
                let stamp = ledger::stamp();
                let spent = Spent::of(&ledger::read(&stamp.day[..7]).await?);
                return Ok(Assist::Hear(Event::Ready { stamp, spent }));
            }
            Next::Send(dispatch) => {
                let endpoint = settings.endpoint(dispatch.slot).ok_or_else(|| notice(STOPPED))?;
                self.model.introduce(dispatch.slot, endpoint, "");
                let call = Call::new(
                    &self.model.name(dispatch.slot, endpoint),
                    &dispatch.path,
                    Some(&dispatch.body),
                    false,
                );
                let deadline = js_sys::Date::now() + f64::from(dispatch.total_millis);
                *open = Some(Open { call, dispatch, deadline, has_status: false });
            }
            _ => {}
        }
        let open = open.as_mut().ok_or_else(|| notice(STOPPED))?;
        let slot = open.dispatch.slot;
        Ok(Assist::Hear(match (open.next().await, settings.endpoint(slot)) {
            (Event::Broken, Some(endpoint)) if !open.has_status => {
                Event::Unreached(self.situation(slot, endpoint).await)
            }
            (event, _) => event,
        }))
    }
}

impl Open {
    async fn next(&mut self) -> Event {
        let left = (self.deadline - js_sys::Date::now()) as u32;
        let timer = TimeoutFuture::new(left.min(self.dispatch.silence_millis));
        let event = match select(self.call.events.next(), timer).await {
            Either::Left((event, _)) if left > 0 => event.unwrap_or(Event::Broken),
            _ => Event::TimedOut,
        };
        self.has_status |= matches!(event, Event::Status { .. });
        event
    }
}
