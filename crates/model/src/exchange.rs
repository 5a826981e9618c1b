//! One prompt, carried to a reply or a failure: the cap, retries, and the endpoints in turn.

use std::collections::VecDeque;

use learntrace_base::Phrase;
use serde::{Deserialize, Serialize};

use crate::{
    Cap, Endpoint, Failed, Failure, Learnt, Locality, Message, Prompt, Protocol, Reply, Settings,
    Situation, Slip, Slot, Tier,
    chat_site::Courier,
    flight::Flight,
    habits::Habits,
    ledger::{ANSWERED, Line, Spent, Stamp},
    tokens, wire,
};

/// At one endpoint, for one prompt. A request that is put another way, to suit the model, is extra.
const ATTEMPTS: u32 = 3;
const LONGEST_WAIT_MILLIS: u32 = 30_000;

/// What the shell tells an exchange.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Event {
    /// The answer to [`Step::Wait`], with this month's ledger as it now stands.
    Ready {
        stamp: Stamp,
        spent: Spent,
    },
    Status {
        code: u16,
        retry_after: Option<String>,
    },
    Chunk(Vec<u8>),
    End,
    /// The connection broke after its status.
    Broken,
    /// There was no status.
    Unreached(Situation),
    TimedOut,
    Stopped,
    /// The two answers to [`Step::Copy`].
    Pasted(String),
    GivenUp,
}

/// What the shell does next. Any step but `Listen` ends the request that was open.
#[derive(Clone, Debug, PartialEq)]
pub enum Step {
    Wait { millis: u32 },
    Send(Dispatch),
    Copy(Slip),
    Listen,
    Done(Result<Reply, Failed>),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Dispatch {
    pub slot: Slot,
    pub path: String,
    pub body: String,
    /// How long the server may be silent, and how long it may take in all.
    pub silence_millis: u32,
    pub total_millis: u32,
}

pub struct Exchange {
    feature: String,
    prompt: Prompt,
    cap: Cap,
    /// The first is being tried.
    routes: VecDeque<(Slot, Endpoint)>,
    /// Those of the first route, as they are being found out.
    habits: Habits,
    /// Where the later routes start from.
    learnt: Learnt,
    /// The last request that was answered.
    answered: Option<Prompt>,
    attempts_left: u32,
    flight: Option<Flight>,
    courier: Courier,
    changed: Vec<Line>,
    handed_over: Option<Failure>,
}

impl Exchange {
    /// It begins with [`Event::Ready`]. `feature` names the work in the ledger.
    pub fn new(feature: &str, prompt: Prompt, settings: &Settings, tier: Tier) -> Self {
        let routes = settings.routes(tier);
        Self {
            feature: feature.to_owned(),
            prompt,
            cap: settings.cap,
            habits: routes.first().map(|(_, it)| settings.learnt.about(it)).unwrap_or_default(),
            routes: routes.into(),
            learnt: settings.learnt.clone(),
            answered: None,
            attempts_left: ATTEMPTS,
            flight: None,
            courier: Courier::default(),
            changed: Vec::new(),
            handed_over: None,
        }
    }

    /// Asks only this endpoint, as if for the first time, and does not wait to try again.
    pub fn once(self, slot: Slot, endpoint: Endpoint) -> Self {
        let habits = Habits::documented(&endpoint);
        Self { routes: [(slot, endpoint)].into(), habits, attempts_left: 1, ..self }
    }

    /// The next prompt of the same task, which stays with the endpoint that answered.
    pub fn follow(&mut self, messages: impl IntoIterator<Item = Message>) {
        self.prompt.messages.extend(messages);
        self.attempts_left = ATTEMPTS;
    }

    pub(crate) fn is_by_hand(&self) -> bool {
        self.routes.front().is_some_and(|(_, it)| it.is_chat_site)
    }

    /// Why an endpoint has just been given up, and the one that takes over.
    pub(crate) fn take_hand_over(&mut self) -> Option<(Failure, &Endpoint)> {
        Some((self.handed_over.take()?, &self.routes.front()?.1))
    }

    /// The most that any of them would be sent now. `None` if it fits none.
    pub fn preview(&self) -> Option<Prompt> {
        let fitted =
            |(_, endpoint): &(Slot, Endpoint)| self.fitted(endpoint, &self.learnt.about(endpoint));
        self.routes.iter().filter_map(fitted).max_by_key(Prompt::size)
    }

    /// What the open request carries.
    pub fn sent(&self) -> Option<(&Line, &Prompt)> {
        self.flight.as_ref().map(|flight| (&flight.line, &flight.sent))
    }

    pub fn text_so_far(&self) -> &str {
        self.flight.as_ref().map_or("", |flight| flight.stream.text())
    }

    /// Ledger lines that were added or changed. The shell stores them before it takes the step.
    pub fn take_lines(&mut self) -> Vec<Line> {
        std::mem::take(&mut self.changed)
    }

    pub fn hear(&mut self, event: Event) -> Step {
        let Some((slot, endpoint)) = self.routes.front().cloned() else {
            return Step::Done(Err(Failure::ModelStopped.into()));
        };
        if endpoint.is_chat_site {
            let asked = (&*self.feature, &self.prompt);
            return self.courier.hear(event, asked, &endpoint, &mut self.changed);
        }
        let Some(flight) = &mut self.flight else {
            return match event {
                Event::Ready { stamp, spent } => self.send(slot, &endpoint, stamp, spent),
                Event::Stopped => Step::Done(Err(Failure::ModelStopped.into())),
                _ => Step::Wait { millis: 0 },
            };
        };
        match flight.hear(event, &endpoint) {
            Some(outcome) => self.land(outcome, &endpoint),
            None => Step::Listen,
        }
    }

    fn fitted(&self, endpoint: &Endpoint, habits: &Habits) -> Option<Prompt> {
        let window = habits.window(endpoint);
        let is_in_loop = self.prompt.messages.iter().any(|it| matches!(it, Message::Result { .. }));
        let bare = || Prompt { tools: Vec::new(), ..self.prompt.clone() }.fitted(window);
        match endpoint.has_tools && !habits.lacks_tools {
            true => self.prompt.fitted(window).or_else(|| bare().filter(|_| !is_in_loop)),
            false => bare(),
        }
    }

    fn send(&mut self, slot: Slot, endpoint: &Endpoint, stamp: Stamp, spent: Spent) -> Step {
        let Some(mut sent) = self.fitted(endpoint, &self.habits) else {
            return self.hand_over(Failure::ModelWindowTooSmall.into());
        };
        let is_signed = endpoint.protocol == Protocol::Messages && !self.habits.wants_reasoning;
        if is_signed && self.answered.as_ref().is_some_and(|it| !sent.extends(it)) {
            sent.drop_reasoning();
            self.prompt.drop_reasoning();
        }
        sent.most_output = self.habits.output_limit(&sent, endpoint);
        let reserved = [sent.size(), sent.most_output.into()];
        let line = Line { reserved, ..Line::new(&self.feature, endpoint, stamp) };
        if spent.with(&line).exceeds(self.cap) {
            return Step::Done(Err(Failure::ModelCapReached.into()));
        }
        let (path, body) = wire::request(&sent, endpoint, &self.habits);
        self.attempts_left = self.attempts_left.saturating_sub(1);
        self.changed.push(line.clone());
        self.flight = Some(Flight::new(line, sent, endpoint));
        // A local model may have to be loaded, and then reads its prompt on a slow processor.
        // A hosted one may send nothing while it thinks.
        let is_far = endpoint.destination().is_some_and(|it| it.locality == Locality::Internet);
        let silence_millis = if is_far && !self.habits.thinks { 120_000 } else { 300_000 };
        Step::Send(Dispatch {
            slot,
            path: path.to_owned(),
            body,
            silence_millis,
            total_millis: 900_000,
        })
    }

    fn land(&mut self, outcome: Result<Reply, Failed>, endpoint: &Endpoint) -> Step {
        let Some(Flight { mut line, sent, status, retry_after, stream, .. }) = self.flight.take()
        else {
            return Step::Done(outcome);
        };
        let code =
            outcome.as_ref().map_or_else(|it| Phrase::of(it.failure).code, |_| ANSWERED.into());
        (line.outcome, line.usage) = (Some(code), stream.usage());
        line.thinking = stream.thinking_tokens();
        // Nothing was generated where the server refused or was never reached. A proxy that gave up
        // waiting shows neither.
        let is_given_up = outcome
            .as_ref()
            .is_err_and(|it| matches!(it.failure, Failure::ModelTimedOut | Failure::ModelStopped));
        if status.map_or(!is_given_up, |code| code >= 300 && ![408, 504, 524].contains(&code)) {
            line.reserved = [0, 0];
        }
        let jitter = (line.time.millis() % 250) as u32;
        let is_crowded_out = match &outcome {
            Ok(reply) => {
                let is_short = tokens(&reply.text) < self.prompt.most_output.into();
                reply.is_cut_short && stream.has_thought() && is_short
            }
            Err(failed) => failed.failure == Failure::ModelOutOfRoom,
        };
        let is_put_otherwise = is_crowded_out && self.habits.make_room(endpoint)
            || outcome.as_ref().is_err_and(|failed| self.adapt(failed, &sent, endpoint));
        if outcome.is_ok() && !is_put_otherwise {
            self.habits.thinks |= stream.has_thought();
            line.learnt = Learnt::of(endpoint, self.habits.clone());
        }
        self.changed.push(line);
        match outcome {
            Err(_) if self.habits.is_beyond_help(endpoint) => {
                self.hand_over(Failure::ModelOutOfRoom.into())
            }
            _ if is_put_otherwise => {
                self.attempts_left += 1;
                Step::Wait { millis: 0 }
            }
            Ok(reply) => {
                self.answered = Some(sent);
                Step::Done(Ok(reply))
            }
            Err(failed) if failed.failure == Failure::ModelStopped => Step::Done(Err(failed)),
            Err(failed) if self.attempts_left == 0 => self.hand_over(failed),
            Err(failed) if self.simplify(&failed, &sent) => Step::Wait { millis: 0 },
            Err(failed) => {
                let back_off = (1000 << (ATTEMPTS - 1 - self.attempts_left)) + jitter;
                let millis = retry_after.unwrap_or(back_off);
                let is_worth_it = failed.failure.is_passing() && millis <= LONGEST_WAIT_MILLIS;
                if is_worth_it { Step::Wait { millis } } else { self.hand_over(failed) }
            }
        }
    }

    /// Returns whether the request can be put in a way that this server may take.
    fn adapt(&mut self, failed: &Failed, sent: &Prompt, endpoint: &Endpoint) -> bool {
        let is_unsigned = failed.failure == Failure::ModelRequestRefused
            && failed.mentions(&["signature", "`thinking`"]);
        is_unsigned && self.prompt.drop_reasoning() || self.habits.adapt(failed, sent, endpoint)
    }

    /// Leaves out what the server may have been unable to take. Returns whether there was such a thing.
    fn simplify(&mut self, failed: &Failed, sent: &Prompt) -> bool {
        let Some((_, endpoint)) = self.routes.front_mut() else { return false };
        match failed.failure {
            Failure::ModelWindowTooSmall => self.habits.narrow(sent, endpoint),
            // A server's own error may come from one bad call, so it is no habit.
            _ if failed.is_about_tools() && !sent.tools.is_empty() => endpoint.has_tools = false,
            _ => return false,
        }
        true
    }

    fn hand_over(&mut self, failed: Failed) -> Step {
        self.routes.pop_front();
        self.habits = self.routes.front().map(|(_, it)| self.learnt.about(it)).unwrap_or_default();
        self.handed_over = Some(failed.failure);
        self.attempts_left = ATTEMPTS;
        if self.routes.is_empty() { Step::Done(Err(failed)) } else { Step::Wait { millis: 0 } }
    }
}
