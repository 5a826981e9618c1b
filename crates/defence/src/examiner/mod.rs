//! A model's part in a rehearsal: one job at a time, each with one repair at most, and then the rules.

mod prompts;
mod replies;
mod tampering;
#[cfg(test)]
mod tests;

use learntrace_evidence::{Id, Phrase};
use learntrace_model::{
    Event, Exchange, Failure, Message, Prompt, Reply, Settings, Step as Next, Tier, ledger::Line,
};
use learntrace_words::Words;

pub(crate) use self::tampering::addresses_the_judge;
use crate::{
    Folder, Rehearsal, Voices,
    rehearsal::{Job, Need, step::Step},
};

pub struct Sitting {
    pub rehearsal: Rehearsal,
    settings: Settings,
    task: Option<Task>,
    /// For the shell to store: ledger lines, and what the last request carried.
    pub lines: Vec<Line>,
    pub sent: Option<(Id, String)>,
}

struct Task {
    job: Job,
    exchange: Exchange,
    is_repair: bool,
    state: State,
}

enum State {
    Previewed,
    Approved,
    Flying,
    Landed(Result<Reply, Phrase>),
}

#[derive(Debug)]
pub enum Wanted {
    /// And then [`Sitting::decide`].
    Preview(Prompt),
    /// And then [`Sitting::hear`]. It is never `Done`.
    Exchange(Next),
    /// Read [`Rehearsal::files`] afresh, and then [`Sitting::go_on`].
    Folder,
    Done,
}

/// How a prompt is worded.
pub struct Voice<'a> {
    pub words: &'a Words,
    pub voices: Voices<'a>,
    /// Redacts, and hides the student's name.
    pub mask: &'a dyn Fn(&str) -> String,
}

impl Sitting {
    /// It begins with [`Self::go_on`].
    pub fn new(rehearsal: Rehearsal, settings: Settings) -> Self {
        Self { rehearsal, settings, task: None, lines: Vec::new(), sent: None }
    }

    /// The only way to a new request, a repair or a question on screen, so each follows a recheck.
    pub fn go_on(&mut self, folder: &Folder, voice: &Voice) -> Wanted {
        self.rehearsal.void_if_changed(Some(folder));
        let need = self.rehearsal.need();
        match self.task.take().filter(|it| need == Need::Model(it.job)) {
            Some(task @ Task { state: State::Approved, .. }) => return self.fly(task),
            Some(Task { state: State::Landed(Ok(reply)), job, is_repair, .. }) => {
                match replies::read(job, &reply, &self.rehearsal, voice) {
                    Ok(step) => _ = self.rehearsal.take(step),
                    Err(fault) if is_repair => self.fall(Phrase::of(fault)),
                    Err(fault) => return self.fly(self.task(job, Some(Phrase::of(fault)), voice)),
                }
            }
            Some(Task { state: State::Landed(Err(cause)), .. }) => self.fall(cause),
            _ => {}
        }
        loop {
            self.rehearsal.settle(Some(folder));
            let Need::Model(job) = self.rehearsal.need() else { return Wanted::Done };
            let task = self.task(job, None, voice);
            match task.exchange.preview() {
                Some(prompt) => {
                    self.task = Some(task);
                    return Wanted::Preview(prompt);
                }
                None => self.fall(Phrase::of(Failure::ModelWindowTooSmall)),
            }
        }
    }

    /// A refusal leaves the step waiting, for the student to ask again or go on without.
    pub fn decide(&mut self, sends: bool) -> Wanted {
        match &mut self.task {
            Some(Task { state: state @ State::Previewed, .. }) if sends => {
                *state = State::Approved;
                Wanted::Folder
            }
            _ => Wanted::Done,
        }
    }

    pub fn hear(&mut self, event: Event) -> Wanted {
        let Some(task) = self.task.as_mut().filter(|it| matches!(it.state, State::Flying)) else {
            return Wanted::Done;
        };
        // Here, and not once for each job, so that retries and other endpoints count too.
        if matches!(event, Event::Ready { .. }) && !self.rehearsal.can_request() {
            task.state = State::Landed(Err(Phrase::new("defence-fell-spent")));
            return Wanted::Folder;
        }
        let next = task.exchange.hear(event);
        for line in task.exchange.take_lines() {
            let (request, was_refused) = (line.id.clone(), line.reserved == [0, 0]);
            let step = match line.outcome {
                None => Some(Step::Requested { request }),
                Some(_) => line
                    .usage
                    .output
                    .or(was_refused.then_some(0))
                    .map(|tokens| Step::Reported { request, tokens }),
            };
            step.and_then(|step| self.rehearsal.take(step));
            self.lines.push(line);
        }
        match next {
            Next::Done(Err(failed)) if failed.failure == Failure::ModelStopped => Wanted::Done,
            Next::Done(reply) => {
                task.state = State::Landed(reply.map_err(|it| Phrase::of(it.failure)));
                Wanted::Folder
            }
            next => {
                let sent = task.exchange.sent().filter(|_| matches!(next, Next::Send(_)));
                self.sent = sent.map(|(line, prompt)| {
                    let texts = [prompt.system.clone()]
                        .into_iter()
                        .chain(prompt.messages.iter().map(Message::shown));
                    (line.id.clone(), texts.collect::<Vec<_>>().join("\n\n"))
                });
                Wanted::Exchange(next)
            }
        }
    }

    fn task(&self, job: Job, fault: Option<Phrase>, voice: &Voice) -> Task {
        let prompt = prompts::prompt(job, fault.as_ref(), &self.rehearsal, voice);
        let exchange =
            Exchange::new(&format!("viva-{}", job.key()), prompt, &self.settings, Tier::Main);
        Task { job, exchange, is_repair: fault.is_some(), state: State::Previewed }
    }

    fn fly(&mut self, task: Task) -> Wanted {
        self.task = Some(Task { state: State::Flying, ..task });
        Wanted::Exchange(Next::Wait { millis: 0 })
    }

    fn fall(&mut self, cause: Phrase) {
        self.rehearsal.take(Step::Fell { cause });
    }
}
