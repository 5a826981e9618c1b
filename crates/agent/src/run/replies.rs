//! What each task makes of a reply.

use learntrace_base::Phrase;
use learntrace_journal::{Act, Change};
use learntrace_model::{Ask, Message, Reply};
use learntrace_protocol::Task;

use super::Run;
use crate::{
    AgentCause, Evidence, Files,
    citation::{known, without_citations},
    drafting::{Draft, Fault},
    proposal,
    round::Turn,
    sharpening,
};

const REPLY_CHARACTERS: usize = 12_000;

impl Run {
    pub(super) async fn take_reply(
        &mut self,
        mut reply: Reply,
        evidence: &Evidence<'_>,
        files: Option<&dyn Files>,
    ) -> Ask {
        let text = learntrace_record::narrative::shorten(&reply.text, REPLY_CHARACTERS);
        if let Task::Chat(_) | Task::Explain = self.task {
            let said = Turn::Said { model: self.model.clone(), text: evidence.masked(&text) };
            self.round.turns.extend((!text.is_empty()).then_some(said));
            if reply.is_cut_short || text != reply.text {
                self.round.turns.push(Turn::trouble(AgentCause::AgentCutShort));
            }
            if reply.calls.is_empty() {
                return self.finish();
            }
            (self.calls, self.results) = (reply.calls.clone().into(), vec![Message::Model(reply)]);
            return self.answer_calls(false, evidence, files).await;
        }
        let fault = |cause| vec![Fault { place: String::new(), sentence: String::new(), cause }];
        let taken = match self.task {
            Task::FollowUp => self.ask_student(&text, &[], evidence).map_err(fault),
            Task::Sharpen => self.sharpen(&text, evidence).map_err(fault),
            _ => Draft::read(&reply.text)
                .and_then(|draft| self.draft(&draft, self.replies > 1, evidence)),
        };
        let Err(faults) = taken else { return self.finish() };
        let told = self.refuse(&faults, evidence);
        if self.replies > 1 {
            return self.give_up(Turn::Did(Phrase::new("did-fail-repair")), evidence);
        }
        // These tasks offer no tools, so any calls have no results to go with them.
        reply.calls.clear();
        reply.text.insert_str(0, if reply.text.is_empty() { "…" } else { "" });
        self.results = vec![Message::Model(reply), Message::User(told)];
        self.ask_again(evidence)
    }

    pub(super) fn ask_student(
        &mut self,
        text: &str,
        cites: &[String],
        evidence: &Evidence,
    ) -> Result<(), Phrase> {
        let (text, inline) = without_citations(text);
        let text = evidence.masked(&proposal::question(&text)?);
        let mut cites = known(&[cites, &inline].concat(), evidence);
        cites.dedup();
        self.round.turns.push(Turn::Question { model: self.model.clone(), text, cites });
        Ok(())
    }

    fn sharpen(&mut self, text: &str, evidence: &Evidence) -> Result<(), Phrase> {
        let question =
            self.question(evidence).ok_or_else(|| Phrase::of(AgentCause::AgentNothingToSharpen))?;
        let sharpened = sharpening::checked(text, question, &self.model, evidence)?;
        self.round.turns.push(Turn::Sharpened(sharpened));
        Ok(())
    }

    /// Of a repair, the paragraphs that pass are kept even if others do not.
    pub(super) fn draft(
        &mut self,
        draft: &Draft,
        is_repair: bool,
        evidence: &Evidence,
    ) -> Result<(), Vec<Fault>> {
        let (paragraphs, faults) = draft.check(&self.model, evidence);
        if paragraphs.is_empty() || !faults.is_empty() && !is_repair {
            return Err(faults);
        }
        self.refuse(&faults, evidence);
        self.round.turns.push(Turn::Drafted(paragraphs.len()));
        self.changes.extend(paragraphs.into_iter().map(|it| Change::Record(Act::DraftProse(it))));
        Ok(())
    }

    /// Shows the student each kind of fault, and returns what the model is told.
    pub(super) fn refuse(&mut self, faults: &[Fault], evidence: &Evidence) -> String {
        let mut shown = Vec::new();
        for Fault { cause, sentence, .. } in faults {
            if !shown.contains(&&cause.code) {
                shown.push(&cause.code);
                self.round.turns.push(Turn::Refused(evidence.masked_phrase(cause)));
                let quoted = Phrase::new("did-quote").with("text", &**sentence);
                self.round.turns.extend((!sentence.is_empty()).then_some(Turn::Did(quoted)));
            }
        }
        let told = faults
            .iter()
            .map(|it| format!("- {} {} {}\n", it.place, evidence.say(&it.cause), it.sentence));
        evidence.masked(&(told.collect::<String>() + &evidence.label("told-repair")))
    }
}
