//! Runs a feature's exchanges one after another. No previewed prompt leaves before the student's yes.

use learntrace_base::Phrase;

use crate::{
    Dispatch, Event, Exchange, Failed, Failure, Message, Prompt, Reply, Slip, Step, ledger::Line,
};

/// What a feature wants next.
pub enum Ask {
    /// Sent once the student has seen it.
    Preview(Box<Exchange>),
    /// Sent at once: a repair of what the student has seen, or a prompt that holds nothing of theirs.
    Send(Box<Exchange>),
    /// The next prompt of the exchange that has just been answered.
    Follow(Vec<Message>),
    Nothing,
}

/// What the driver wants next. Anything but `Listen` ends the request that was open.
#[derive(Debug)]
pub enum Wanted {
    /// And then [`Driver::decide`].
    Preview(Prompt),
    /// These four, and then [`Driver::hear`].
    Wait {
        millis: u32,
    },
    Send(Dispatch),
    Copy(Slip),
    Listen,
    /// For the feature, which answers through [`Driver::ask`].
    Ended(Outcome),
    Done,
}

#[derive(Debug)]
pub enum Outcome {
    /// The student did not agree to the preview.
    Declined,
    /// The student stopped it, when `model` had written `text`.
    Stopped {
        model: String,
        text: String,
    },
    Finished(Result<Reply, Failed>),
}

/// What has happened since it was last taken.
#[derive(Default)]
pub struct News {
    /// Ledger lines that were added or changed.
    pub lines: Vec<Line>,
    /// Why an endpoint was given up, and the sentence that names the one that took over.
    pub take_over: Option<(Failure, Phrase)>,
}

/// An input that is out of turn declines or stops the exchange.
#[derive(Default)]
pub struct Driver {
    exchange: Option<Box<Exchange>>,
    is_approved: bool,
    is_running: bool,
    news: News,
}

impl Driver {
    pub fn ask(&mut self, ask: Ask) -> Wanted {
        self.is_running = false;
        match ask {
            Ask::Preview(exchange) if !exchange.is_by_hand() => {
                self.is_approved = false;
                let too_long = Outcome::Finished(Err(Failure::ModelWindowTooSmall.into()));
                let prompt = self.exchange.insert(exchange).preview();
                return prompt.map_or(Wanted::Ended(too_long), Wanted::Preview);
            }
            // A text to copy is its own preview: it leaves only if the student carries it.
            Ask::Preview(exchange) | Ask::Send(exchange) => {
                (self.exchange, self.is_approved) = (Some(exchange), true)
            }
            Ask::Follow(messages) => _ = self.exchange.as_mut().map(|it| it.follow(messages)),
            Ask::Nothing => return Wanted::Done,
        }
        self.run()
    }

    pub fn decide(&mut self, sends: bool) -> Wanted {
        if self.is_approved || !sends {
            return self.hear(Event::Stopped);
        }
        self.is_approved = true;
        self.run()
    }

    pub fn hear(&mut self, event: Event) -> Wanted {
        let Some(exchange) = self.exchange.as_mut().filter(|_| self.is_approved) else {
            return Wanted::Ended(Outcome::Declined);
        };
        let event = if self.is_running { event } else { Event::Stopped };
        // The exchange forgets both when its request ends.
        let text = if event == Event::Stopped { exchange.text_so_far() } else { "" }.to_owned();
        let model = exchange.sent().map(|(line, _)| line.model.clone()).unwrap_or_default();
        let step = exchange.hear(event);
        self.news.lines.extend(exchange.take_lines());
        if let Some((why, next)) = exchange.take_hand_over() {
            let phrase = Phrase::new("did-take-over").with("model", &*next.model);
            self.news.take_over = Some((why, phrase.with("address", next.host())));
        }
        match step {
            Step::Wait { millis } => Wanted::Wait { millis },
            Step::Send(dispatch) => Wanted::Send(dispatch),
            Step::Copy(slip) => Wanted::Copy(slip),
            Step::Listen => Wanted::Listen,
            Step::Done(Err(failed)) if failed.failure == Failure::ModelStopped => {
                Wanted::Ended(Outcome::Stopped { model, text })
            }
            Step::Done(reply) => Wanted::Ended(Outcome::Finished(reply)),
        }
    }

    /// Whether the latest exchange was allowed to leave.
    pub fn is_approved(&self) -> bool {
        self.is_approved
    }

    /// What the open request carries.
    pub fn sent(&self) -> Option<(&Line, &Prompt)> {
        self.exchange.as_ref()?.sent()
    }

    pub fn text_so_far(&self) -> &str {
        self.exchange.as_deref().map_or("", Exchange::text_so_far)
    }

    pub fn take_news(&mut self) -> News {
        std::mem::take(&mut self.news)
    }

    fn run(&mut self) -> Wanted {
        self.is_running = true;
        Wanted::Wait { millis: 0 }
    }
}
