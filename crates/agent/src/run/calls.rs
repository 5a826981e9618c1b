//! Answering a reply's tool calls, one at a time, and stopping at any that needs the student.

use learntrace_base::Phrase;
use learntrace_model::{Ask, Call, Message};
use learntrace_protocol::{Format, Proposal};

use super::{MOST_REQUESTS, Run};
use crate::{
    AgentCause, Approval, Evidence, Files, Unread, proposal,
    round::Turn,
    tools::{Action, Propose, action},
};

/// In one reply.
const MOST_CALLS: usize = 4;
/// A draft and its one repair.
const MOST_DRAFTS: usize = 2;

impl Run {
    /// `is_approved` is about the first call alone.
    pub(super) async fn answer_calls(
        &mut self,
        mut is_approved: bool,
        evidence: &Evidence<'_>,
        files: Option<&dyn Files>,
    ) -> Ask {
        while let Some(call) = self.calls.pop_front() {
            let answered = match self.results.len() > MOST_CALLS {
                true => Err(AgentCause::AgentTooManyCalls { most: MOST_CALLS }.into()),
                false => {
                    self.answer(&call, std::mem::take(&mut is_approved), evidence, files).await
                }
            };
            let text = match answered {
                Ok(text) => text,
                Err(Unread::NeedsApproval(approval)) if !self.declined.contains(&approval) => {
                    self.calls.push_front(call);
                    self.approval = Some(approval);
                    return Ask::Nothing;
                }
                Err(Unread::NeedsApproval(_)) => {
                    self.refuse_call(&Phrase::of(AgentCause::AgentDeclined), evidence)
                }
                Err(Unread::Refused(cause)) => self.refuse_call(&cause, evidence),
            };
            let is_last = self.calls.is_empty() && self.replies + 1 == MOST_REQUESTS;
            let warning =
                if is_last { evidence.label("told-last-step") + "\n" } else { String::new() };
            self.results.push(Message::Result { call: call.id, text: warning + &text });
        }
        if self.refused_drafts >= MOST_DRAFTS {
            self.task = learntrace_protocol::Task::Narrative;
            return self.give_up(Turn::Did(Phrase::new("did-fail-repair")), evidence);
        }
        self.ask_again(evidence)
    }

    fn refuse_call(&mut self, cause: &Phrase, evidence: &Evidence) -> String {
        let cause = evidence.masked_phrase(cause);
        let told = evidence.say(&Phrase::new("did-refuse").with("reason", evidence.say(&cause)));
        let turn = Turn::Refused(cause);
        if self.round.turns.last() != Some(&turn) {
            self.round.turns.push(turn);
        }
        told
    }

    async fn answer(
        &mut self,
        call: &Call,
        is_approved: bool,
        evidence: &Evidence<'_>,
        files: Option<&dyn Files>,
    ) -> Result<String, Unread> {
        match action(call, &self.offered)? {
            Action::Read(read, page) => {
                let page = read.page(page, is_approved, evidence, files).await?;
                let reference = evidence.masked_phrase(&page.reference);
                let heading =
                    Phrase::new("told-page").with("page", page.page).with("pages", page.pages);
                let heading = evidence.say(&heading.with("what", evidence.say(&reference)));
                self.round.turns.push(Turn::Did(reference));
                if page.is_session_text {
                    self.round.private_from.get_or_insert(self.round.turns.len());
                    self.transcript.close(heading.clone());
                }
                Ok(format!("{heading}\n{}", page.text))
            }
            Action::Export(format) if is_approved => {
                self.export = Some(format);
                self.round.turns.push(Turn::Did(Phrase::new("did-export")));
                Ok(evidence.label("did-export"))
            }
            Action::Export(format) => Err(Unread::NeedsApproval(Approval::ApproveExport {
                format: if format == Format::Html {
                    "HTML".to_owned()
                } else {
                    format!("{format:?}")
                },
            })),
            Action::Propose(proposed) => self.propose(proposed, evidence),
        }
    }

    fn propose(&mut self, proposed: Propose, evidence: &Evidence) -> Result<String, Unread> {
        match proposed {
            Propose::Question { question, cites } => {
                self.ask_student(&question, &cites, evidence).map_err(Unread::Refused)?
            }
            // Either would be stored, and might repeat what was read.
            _ if self.round.private_from.is_some() => {
                return Err(AgentCause::AgentAfterSession.into());
            }
            Propose::Candidate { title, question, cites } => {
                let proposal = Proposal {
                    title,
                    question,
                    cites: evidence.resolve_all(&cites)?,
                    model: self.model.clone(),
                };
                proposal::candidate(&proposal, &evidence.dossier, evidence.words)
                    .map_err(Unread::Refused)?;
                self.round.turns.push(Turn::Candidate(proposal));
            }
            Propose::Narrative(_) if self.refused_drafts >= MOST_DRAFTS => {
                return Ok(evidence.label("did-fail-repair"));
            }
            Propose::Narrative(draft) => {
                if let Err(faults) = self.draft(&draft, self.refused_drafts > 0, evidence) {
                    self.refused_drafts += 1;
                    return Ok(self.refuse(&faults, evidence));
                }
            }
        }
        Ok(evidence.label("told-shown"))
    }
}
