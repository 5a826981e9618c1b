//! Carrying one piece of work between the engine, the gateway, storage and the student.

use std::pin::pin;

use futures::{
    FutureExt, StreamExt,
    channel::oneshot,
    future::{Either, Shared, select},
};
use gloo_timers::future::TimeoutFuture;
use learntrace_base::ProjectId;
use learntrace_journal::Variant;
use learntrace_model::{Dispatch, Event, Settings, ledger::Spent};
use learntrace_protocol::{Assist, Card, Next, NoticeView, Product, Progress, Request, RoundView};
use learntrace_workspace::{Kind, Local};
use leptos::prelude::*;

use super::{Doing, MODEL, gateway::Call, ledger, lookups};
use crate::{
    current::{self, Turn},
    engine::{self, STOPPED},
    record, shell, storage,
    words::notice,
};

type Stop = Shared<oneshot::Receiver<()>>;

/// What the area that asks for the work has to say in it.
#[derive(Clone, Copy)]
pub struct Caller {
    /// The answer to a preview, where the student is not to be asked.
    pub foregone: fn() -> Option<bool>,
    /// Takes a round of the conversation, with whether it is about the map.
    pub show: fn(RoundView, bool),
}

impl Caller {
    pub const PLAIN: Self = Self { foregone: || None, show: |_, _| () };
}

struct Open {
    call: Call,
    dispatch: Dispatch,
    deadline: f64,
    has_status: bool,
}

/// Runs `first` to its end, which it returns. Nothing starts while other work is under way.
pub async fn run(first: Assist, settings: &Settings, caller: Caller) -> Result<Next, NoticeView> {
    if *MODEL.doing.read_untracked() != Doing::Nothing {
        return Err(notice(STOPPED));
    }
    let (stopper, stop) = oneshot::channel();
    MODEL.stopper.set_value(Some(stopper));
    MODEL.doing.set(Doing::Asking(String::new()));
    let ended = carry(first, settings, caller, stop.shared()).await;
    MODEL.doing.set(Doing::Nothing);
    ended
}

async fn carry(
    mut assist: Assist,
    settings: &Settings,
    caller: Caller,
    stop: Stop,
) -> Result<Next, NoticeView> {
    let (project, turn, mut open) = (current::id(), Turn::now(), None);
    let is_on_map = matches!(assist, Assist::Consult(_) | Assist::Tutor(_));
    loop {
        let progress: Progress = engine::ask(Request::Assist(assist)).await?;
        // The project was closed, and may have been deleted: nothing more of it is stored.
        if turn.is_over() {
            return Err(notice(STOPPED));
        }
        if progress.next != Next::Listen {
            open = None;
        }
        MODEL.doing.set(Doing::Asking(progress.text.clone()));
        let next = keep(progress, project.as_ref(), is_on_map, caller).await?;
        if let Next::Done | Next::Tested(_) = next {
            return Ok(next);
        }
        // Stop comes first, so that nothing is sent after it.
        let stepped =
            match select(stop.clone(), pin!(take_step(next, settings, caller, &mut open))).await {
                Either::Left(_) => None,
                Either::Right((assist, _)) => Some(assist?),
            };
        assist = stepped.unwrap_or_else(|| {
            open = None;
            Assist::Hear(Event::Stopped)
        });
    }
}

async fn keep(
    progress: Progress,
    project: Option<&ProjectId>,
    is_on_map: bool,
    caller: Caller,
) -> Result<Next, NoticeView> {
    let mut texts = ledger::texts(&progress.lines);
    texts.extend(progress.sent.zip(project).map(|((line, text), project)| match is_on_map {
        true => (Local::Sent.key(project) + line.as_str(), text),
        false => (Kind::Sent.key(project, line.as_str()), text),
    }));
    if let Some((round, json)) = progress.round {
        let stored = project.zip(json);
        texts.extend(
            stored.map(|(project, json)| (Kind::Round.key(project, round.id.as_str()), json)),
        );
        (caller.show)(round, is_on_map);
    }
    if !texts.is_empty() {
        shell::warn(storage::write(texts).await);
        MODEL.ledger_changed.notify();
    }
    if !progress.changes.is_empty() {
        record::commit(progress.changes).await?;
    }
    if let Some(format) = progress.export {
        record::download(Product::Record(Variant::HandIn, format));
    }
    Ok(progress.next)
}

async fn take_step(
    next: Next,
    settings: &Settings,
    caller: Caller,
    open: &mut Option<Open>,
) -> Result<Assist, NoticeView> {
    match next {
        // A waiver cannot stand in for a paste.
        Next::Decide(card)
            if let Some(sends) = (caller.foregone)()
                && !(sends && matches!(card, Card::Copy { .. })) =>
        {
            return Ok(Assist::Decide(sends));
        }
        Next::Decide(card) => {
            let (decider, decision) = oneshot::channel();
            MODEL.decider.set_value(Some(decider));
            MODEL.doing.set(Doing::Deciding(card));
            return Ok(decision.await.unwrap_or(Assist::Decide(false)));
        }
        Next::Wait { millis } => {
            if millis > 0 {
                MODEL.doing.set(Doing::BackingOff);
                TimeoutFuture::new(millis).await;
            }
            // Read afresh, since another tab spends from the same cap.
            let stamp = ledger::stamp();
            let spent = Spent::of(&ledger::read(&stamp.day[..7]).await?);
            return Ok(Assist::Hear(Event::Ready { stamp, spent }));
        }
        Next::Send(dispatch) => {
            let endpoint = settings.endpoint(dispatch.slot).ok_or_else(|| notice(STOPPED))?;
            MODEL.introduce(dispatch.slot, endpoint, "");
            let call = Call::new(
                &MODEL.name(dispatch.slot, endpoint),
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
            Event::Unreached(lookups::situation(slot, endpoint).await)
        }
        (event, _) => event,
    }))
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
