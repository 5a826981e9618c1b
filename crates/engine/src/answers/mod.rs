//! A file of answers, as a script or a coding agent passes on the student's words.

mod episodes;

use std::collections::BTreeSet;

use learntrace_base::{CandidateId, EventId, Notice, Source, Time, limits};
use learntrace_journal::{Act, Answer, Change, Decision, Layout};
use learntrace_record::{Statement, basis_id};
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Value, json};

use self::episodes::GivenEpisode;
use crate::{Desk, EngineCause, read, schemas};

/// The student's answers to the questions of a stored analysis.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Answers {
    #[serde(default)]
    confirmations: Vec<GivenAnswer>,
    /// Goal, reflection, cover fields and the like.
    #[serde(default)]
    statements: Vec<Statement>,
    /// Work with AI, as the student tells it.
    #[serde(default)]
    episodes: Vec<GivenEpisode>,
    /// The order of the sections, those left out, and whether the appendix is a file of its own.
    #[serde(default)]
    layout: Option<Layout>,
    /// They come from the Python LearnTrace, where a supplement may have no words.
    #[serde(skip)]
    pub(crate) is_imported: bool,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
struct GivenAnswer {
    candidate_id: CandidateId,
    decision: Decision,
    #[serde(default)]
    student_statement: Option<Said>,
    /// When the student gave it, if not now.
    #[serde(default)]
    confirmed_at: Option<Time>,
    /// For an answer whose evidence has gone: the id of the event that it is to rest on instead.
    #[serde(default)]
    attach_to: Option<EventId>,
}

/// Words, or the Python LearnTrace's mark for their absence.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(untagged)]
pub(crate) enum Said {
    Words(String),
    NotRecorded {
        #[serde(rename = "status")]
        _status: String,
    },
}

impl Said {
    pub fn words(self) -> String {
        if let Self::Words(words) = self { words } else { String::new() }
    }
}

impl Answers {
    pub async fn read(source: &dyn Source, path: &str) -> Result<Self, Notice> {
        let value = read::json(source, path, limits::SETTINGS_BYTES, invalid).await?;
        Self::of(value).map_err(|problem| Notice::about(path, invalid(problem)))
    }

    /// The Python LearnTrace also accepts one confirmation by itself.
    pub(crate) fn of(value: Value) -> Result<Self, String> {
        let value = if value.get("candidate_id").is_some() {
            json!({ "confirmations": [value] })
        } else {
            value
        };
        schemas::check_answers(&value)?;
        serde_json::from_value(value).map_err(|error| error.to_string())
    }

    /// Records all of them, or none.
    pub fn apply(self, desk: &mut Desk, now: Time) -> Result<(), Notice> {
        let dossier = desk.dossier();
        let mut seen = BTreeSet::new();
        let (mut acts, mut reattached) = (Vec::new(), Vec::new());
        for GivenAnswer { candidate_id, decision, student_statement, confirmed_at, attach_to } in
            self.confirmations
        {
            let (id, words) =
                (candidate_id.to_string(), student_statement.map(Said::words).unwrap_or_default());
            let Some(candidate) = dossier.candidate(&candidate_id) else {
                return Err(Notice::general(EngineCause::AnswerUnknownCandidate { id }));
            };
            if !seen.insert(&candidate.id) {
                return Err(Notice::general(EngineCause::AnswerRepeated { id }));
            }
            if decision.lacks(&words) && !self.is_imported {
                return Err(Notice::general(EngineCause::AnswerNeedsWords { id }));
            }
            if let Some(event) = attach_to {
                if dossier.is_gone(&event) {
                    return Err(Notice::general(EngineCause::EventUnknown));
                }
                reattached.push((Act::Reattach { candidate: candidate_id.clone(), event }, now));
            }
            let answer =
                Answer { candidate: candidate_id, basis: basis_id(candidate), decision, words };
            acts.push((Act::Answer(answer), confirmed_at.unwrap_or(now)));
        }
        acts.extend(
            self.statements
                .into_iter()
                .map(|Statement { field, words }| (Act::Write { field, words }, now)),
        );
        acts.extend(self.layout.map(|it| (Act::Arrange(it), now)));
        for episode in self.episodes {
            acts.extend(episode.into_acts(&dossier)?.into_iter().map(|it| (it, now)));
        }
        for (act, time) in acts.into_iter().chain(reattached) {
            desk.record(vec![Change::Record(act)], time);
        }
        Ok(())
    }
}

pub(crate) fn invalid(problem: String) -> EngineCause {
    EngineCause::AnswersInvalid { problem }
}
