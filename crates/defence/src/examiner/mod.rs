//! A model's part in a rehearsal: one job at a time, each with one repair at most, and then the rules.

mod prompts;
mod replies;
mod tampering;
#[cfg(test)]
mod tests;

use learntrace_base::Phrase;
use learntrace_model::{Ask, Exchange, Failed, Message, Reply, Settings, Tier, ledger::Line};
use learntrace_words::Words;

pub(crate) use self::tampering::addresses_the_judge;
use crate::{
    Folder, Rehearsal, Voices,
    rehearsal::{Job, Need, step::Step},
};

pub struct Sitting {
    pub rehearsal: Rehearsal,
    settings: Settings,
    /// The job that a model is being asked to do, and whether that is a repair.
    task: Option<(Job, bool)>,
}

/// How a prompt is worded.
pub struct Voice<'a> {
    pub words: &'a Words,
    pub voices: Voices<'a>,
    /// Redacts, and hides the student's name.
    pub mask: &'a dyn Fn(&str) -> String,
}

/// Each `folder` is [`Rehearsal::files`], read afresh. So every request, repair and question on
/// screen follows a recheck.
impl Sitting {
    /// It begins with [`Self::go_on`].
    pub fn new(rehearsal: Rehearsal, settings: Settings) -> Self {
        Self { rehearsal, settings, task: None }
    }

    pub fn go_on(&mut self, folder: &Folder, voice: &Voice) -> Ask {
        self.rehearsal.settle(Some(folder));
        // A chat site is asked only to judge. So an answer costs one paste, and no copied text shows
        // the points before that answer is in.
        while self.settings.main.is_chat_site
            && self.rehearsal.is_asking()
            && self.rehearsal.take(Step::Worded(self.rehearsal.ruled())).is_some()
        {
            self.rehearsal.settle(Some(folder));
        }
        let Need::Model(job) = self.rehearsal.need() else { return Ask::Nothing };
        Ask::Preview(self.exchange(job, None, voice))
    }

    /// What to do in place of a request that is about to leave, if its code has changed or the
    /// budget is spent. Retries and other endpoints count too.
    pub fn withhold(&mut self, folder: &Folder, voice: &Voice) -> Option<Ask> {
        if self.standing_task(folder).is_some() {
            if self.rehearsal.can_request() {
                return None;
            }
            self.fall(Phrase::new("defence-fell-spent"));
        }
        Some(self.go_on(folder, voice))
    }

    pub fn take(&mut self, reply: Result<Reply, Failed>, folder: &Folder, voice: &Voice) -> Ask {
        match (self.standing_task(folder), reply) {
            (None, _) => {}
            (Some(_), Err(failed)) => self.fall(Phrase::of(failed.failure)),
            (Some((job, is_repair)), Ok(reply)) => {
                match replies::read(job, &reply, &self.rehearsal, voice).map_err(Phrase::of) {
                    Ok(step) => _ = self.rehearsal.take(step),
                    Err(fault) if is_repair => self.fall(fault),
                    // The chat still holds the request, so the fault is all that it needs.
                    Err(fault) if self.settings.main.is_chat_site => {
                        self.task = Some((job, true));
                        let repair = Message::User((voice.mask)(&prompts::repair(&fault, voice)));
                        return Ask::Follow(vec![Message::Model(reply), repair]);
                    }
                    Err(fault) => return Ask::Send(self.exchange(job, Some(fault), voice)),
                }
            }
        }
        self.go_on(folder, voice)
    }

    /// Counts a ledger line against the rehearsal's budget.
    pub fn note(&mut self, line: &Line) {
        let (request, was_refused) = (line.id.clone(), line.reserved == [0, 0] && !line.is_by_hand);
        let step = match line.outcome {
            None => Some(Step::Requested { request }),
            Some(_) => (line.usage.output)
                .map(|tokens| tokens.saturating_sub(line.thinking))
                .or(was_refused.then_some(0))
                .map(|tokens| Step::Reported { request, tokens }),
        };
        step.and_then(|step| self.rehearsal.take(step));
        self.settings.learnt.note(line);
    }

    /// The task in hand, unless a change to the code has voided it.
    fn standing_task(&mut self, folder: &Folder) -> Option<(Job, bool)> {
        self.rehearsal.void_if_changed(Some(folder));
        self.task.filter(|(job, _)| self.rehearsal.need() == Need::Model(*job))
    }

    fn exchange(&mut self, job: Job, fault: Option<Phrase>, voice: &Voice) -> Box<Exchange> {
        self.task = Some((job, fault.is_some()));
        let prompt = prompts::prompt(job, fault.as_ref(), &self.rehearsal, voice);
        Exchange::new(&format!("viva-{}", job.key()), prompt, &self.settings, Tier::Main).into()
    }

    fn fall(&mut self, cause: Phrase) {
        self.rehearsal.take(Step::Fell { cause });
    }
}
