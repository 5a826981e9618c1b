//! One task: its first prompt, and what it asks after each reply.

mod calls;
mod replies;
pub(crate) mod transcript;

use std::collections::VecDeque;

use learntrace_base::Phrase;
use learntrace_journal::Change;
use learntrace_model::{
    Ask, Call, Exchange, Failed, Failure, Message, Outcome, Prompt, ledger::Line,
};
use learntrace_protocol::{Assignment, Focus, Format, Task};

use crate::{
    AgentCause, Approval, Evidence, Files, Round, fallback::by_rules, prompts, round::Turn,
};

/// The replies that one task may ask for.
pub const MOST_REQUESTS: usize = 8;

pub struct Run {
    pub round: Round,
    /// For the shell to take: drafts to store, and an export that the student has approved.
    pub changes: Vec<Change>,
    pub export: Option<Format>,
    task: Task,
    focus: Focus,
    approval: Option<Approval>,
    replies: usize,
    /// The tools of the last request.
    offered: Vec<&'static str>,
    /// Of the reply in hand: its model, the calls not yet answered, and what goes back to it.
    model: String,
    calls: VecDeque<Call>,
    results: Vec<Message>,
    /// The student has said no to these, and is not asked again.
    declined: Vec<Approval>,
    refused_drafts: usize,
    transcript: transcript::Transcript,
}

impl Run {
    pub fn begin(assignment: &Assignment, evidence: &Evidence) -> (Self, Ask) {
        let Assignment { task, focus, settings, time, rounds, .. } = assignment;
        let mut run = Self {
            round: Round::new(task.clone(), focus.candidate.clone(), *time),
            changes: Vec::new(),
            export: None,
            task: task.clone(),
            focus: focus.clone(),
            approval: None,
            replies: 0,
            offered: Vec::new(),
            model: String::new(),
            calls: VecDeque::new(),
            results: Vec::new(),
            declined: Vec::new(),
            refused_drafts: 0,
            transcript: Default::default(),
        };
        let ask = if *task == Task::Narrative && crate::drafting::places(evidence).is_empty() {
            run.give_up(Turn::trouble(AgentCause::AgentNothingToDraft), evidence)
        } else if *task == Task::Sharpen && run.question(evidence).is_none() {
            run.give_up(Turn::trouble(AgentCause::AgentNothingToSharpen), evidence)
        } else {
            let prompt = prompts::first(task, focus, &Round::read_all(rounds), evidence);
            let (feature, tier) = prompts::feature(task);
            Ask::Preview(Exchange::new(feature, prompt, settings, tier).into())
        };
        (run, ask)
    }

    pub async fn take(
        &mut self,
        outcome: Outcome,
        evidence: &Evidence<'_>,
        files: Option<&dyn Files>,
    ) -> Ask {
        let last = match outcome {
            Outcome::Finished(Ok(reply)) => {
                (self.replies, self.model) = (self.replies + 1, reply.model.clone());
                return self.take_reply(reply, evidence, files).await;
            }
            Outcome::Finished(Err(Failed { failure, detail })) => {
                return self
                    .give_up(Turn::Trouble { cause: Phrase::of(failure), detail }, evidence);
            }
            Outcome::Declined => Phrase::new("did-not-send"),
            Outcome::Stopped { model, text } => {
                if self.is_streamed() && !text.is_empty() {
                    self.round.turns.push(Turn::Said { model, text: evidence.masked(&text) });
                }
                Phrase::of(Failure::ModelStopped)
            }
        };
        self.round.turns.push(Turn::Did(last));
        self.finish()
    }

    /// What a tool waits for. The task then asks nothing until [`Self::decide`].
    pub fn approval(&self) -> Option<&Approval> {
        self.approval.as_ref()
    }

    pub async fn decide(
        &mut self,
        is_approved: bool,
        evidence: &Evidence<'_>,
        files: Option<&dyn Files>,
    ) -> Ask {
        self.declined.extend(self.approval.take().filter(|_| !is_approved));
        self.answer_calls(is_approved, evidence, files).await
    }

    /// What could reach the record is shown only once it has been checked.
    pub fn is_streamed(&self) -> bool {
        !matches!(self.task, Task::Narrative | Task::Sharpen)
    }

    pub fn note_take_over(&mut self, why: Failure, successor: Phrase) {
        self.round.turns.extend([Phrase::of(why), successor].map(Turn::Did));
    }

    /// Notes a request that leaves, and returns what may be stored of it.
    pub fn note_request(&mut self, line: &Line, prompt: &Prompt, evidence: &Evidence) -> String {
        self.offered = prompt.tools.iter().map(|tool| tool.name).collect();
        self.transcript.news(line, prompt, evidence)
    }

    /// The one on screen.
    fn question<'a>(&self, evidence: &Evidence<'a>) -> Option<&'a learntrace_record::Candidate> {
        evidence.dossier.candidate(self.focus.candidate.as_ref()?)
    }

    /// Sends `self.results` back, unless the steps are used up.
    fn ask_again(&mut self, evidence: &Evidence) -> Ask {
        if self.replies >= MOST_REQUESTS {
            return self.give_up(
                Turn::trouble(AgentCause::AgentStepsUsed { most: MOST_REQUESTS }),
                evidence,
            );
        }
        Ask::Follow(std::mem::take(&mut self.results))
    }

    fn give_up(&mut self, why: Turn, evidence: &Evidence) -> Ask {
        self.round.turns.extend([why, by_rules(&self.task, &self.focus, evidence)]);
        self.finish()
    }

    fn finish(&mut self) -> Ask {
        (self.approval, self.round.is_finished) = (None, true);
        Ask::Nothing
    }
}
