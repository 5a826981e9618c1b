//! An episode of work with AI in a file of answers.

use learntrace_base::{CandidateId, EventId, ExcerptKind, Notice};
use learntrace_journal::{Act, Episode, EpisodePart, KeptTurn, Outcome, OwnCitation};
use learntrace_record::Dossier;
use learntrace_redact::redact;
use schemars::JsonSchema;
use serde::Deserialize;

use crate::EngineCause;

/// Every part is optional.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub(super) struct GivenEpisode {
    /// The question that it answers. It is in the hand-in once that is confirmed.
    candidate_id: Option<CandidateId>,
    /// Without a question, an episode replaces the one of the same title.
    title: String,
    tool: String,
    /// As 2026-03-01.
    date: String,
    asked: String,
    proposed: String,
    outcome: Option<Outcome>,
    why: String,
    checked: String,
    /// The student says that AI wrote what the question is about.
    ai_wrote: bool,
    explained: String,
    /// The passages of the conversation that the student wants to show.
    turns: Vec<GivenTurn>,
    /// The code that the tool proposed.
    proposal: String,
    /// The ids of commits and test runs that show it.
    cites: Vec<EventId>,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
struct GivenTurn {
    speaker: Speaker,
    text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
enum Speaker {
    Student,
    Assistant,
}

impl GivenEpisode {
    pub fn into_acts(self, dossier: &Dossier) -> Result<Vec<Act>, Notice> {
        let blank = match self.candidate_id {
            Some(id) if dossier.candidate(&id).is_none() => {
                return Err(Notice::general(EngineCause::AnswerUnknownCandidate {
                    id: id.to_string(),
                }));
            }
            Some(id) => Episode::of(id),
            None if self.title.trim().is_empty() => {
                Episode::named(&[&*self.asked, &self.proposed, &self.why, &self.checked].concat())
            }
            None => Episode::named(self.title.trim()),
        };
        if self.cites.iter().any(|it| dossier.is_gone(it)) {
            return Err(Notice::general(EngineCause::EventUnknown));
        }
        let turn = |it: GivenTurn| KeptTurn {
            by_student: Some(it.speaker == Speaker::Student),
            text: redact(&it.text).into_owned(),
        };
        let episode = Episode {
            tool: self.tool,
            date: self.date,
            outcome: self.outcome,
            is_ai_written: self.ai_wrote,
            turns: self.turns.into_iter().map(turn).collect(),
            proposal: redact(&self.proposal).into_owned(),
            ..blank
        };
        let said = [self.title, self.asked, self.proposed, self.why, self.checked, self.explained];
        let said = EpisodePart::ALL.into_iter().zip(said).filter(|it| !it.1.trim().is_empty());
        let mut acts = Vec::from_iter(
            said.map(|(part, words)| Act::Write { field: episode.field(part), words }),
        );
        acts.extend(self.cites.into_iter().map(|event| {
            let (candidate, kind) = (episode.id.clone(), ExcerptKind::Text);
            Act::Cite(OwnCitation {
                candidate,
                event,
                path: String::new(),
                kind,
                lines: Vec::new(),
            })
        }));
        acts.push(Act::TellEpisode(episode));
        Ok(acts)
    }
}
