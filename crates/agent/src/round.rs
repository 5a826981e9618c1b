//! One task as it is stored. A conversation is a project's rounds in order, so copies merge by union.

use learntrace_base::{CandidateId, EventId, Order, Phrase, RoundId, Time};
use learntrace_journal::Sharpened;
use learntrace_protocol::{Proposal, Task};
use learntrace_record::load_versioned;
use serde::{Deserialize, Serialize};

use crate::AgentCause;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Round {
    format: u32,
    pub id: RoundId,
    pub time: Time,
    pub(crate) candidate: Option<CandidateId>,
    pub(crate) turns: Vec<Turn>,
    pub(crate) is_finished: bool,
    /// From this turn on the model had seen a session's text, which its words may repeat.
    #[serde(skip)]
    pub(crate) private_from: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Turn {
    Asked(Task),
    Said {
        model: String,
        text: String,
    },
    Did(Phrase),
    /// The model was told so, and went on.
    Refused(Phrase),
    Trouble {
        cause: Phrase,
        #[serde(skip)]
        detail: String,
    },
    Ruled {
        text: Phrase,
        events: Vec<EventId>,
    },
    Question {
        model: String,
        text: String,
        cites: Vec<EventId>,
    },
    RuledQuestion(Phrase),
    Candidate(Proposal),
    Sharpened(Sharpened),
    Drafted(usize),
}

impl Round {
    pub const FORMAT: u32 = 1;

    pub(crate) fn new(mut task: Task, candidate: Option<CandidateId>, time: Time) -> Self {
        // A message is where a key would be pasted by mistake.
        if let Task::Chat(text) = &mut task {
            *text = learntrace_redact::redact(text).into_owned();
        }
        Self {
            format: Self::FORMAT,
            id: RoundId::hashed("round", [serde_json::json!([time, task]).to_string()]),
            time,
            candidate,
            turns: vec![Turn::Asked(task)],
            is_finished: false,
            private_from: None,
        }
    }

    /// Oldest first. One that was still running is never taken up again, and says so.
    pub fn read_all(stored: &[String]) -> Vec<Self> {
        let read = |json: &String| {
            let Ok(mut round) = load_versioned::<Self>(json, Self::FORMAT) else {
                let turns = vec![Turn::trouble(AgentCause::AgentRoundUnreadable)];
                return Some(Self {
                    turns,
                    ..Self::new(Task::Chat(json.clone()), None, Time::from_millis(0)?)
                });
            };
            round
                .turns
                .extend((!round.is_finished).then(|| Turn::trouble(AgentCause::AgentInterrupted)));
            Some(round)
        };
        let mut rounds: Vec<_> = stored.iter().filter_map(read).collect();
        rounds.order_by_key(|round| (round.time, round.id.clone()));
        rounds
    }

    /// Without anything that the model wrote after it had read a session's text.
    pub fn to_json(&self) -> String {
        let mut stored = self.clone();
        let private = stored.turns.split_off(self.private_from.unwrap_or(self.turns.len()));
        stored.turns.extend(private.into_iter().map(|turn| match turn {
            Turn::Trouble { .. } | Turn::Ruled { .. } => turn,
            Turn::Did(ref it)
                if !["did-search", "did-read-fact", "did-quote"].contains(&&*it.code) =>
            {
                turn
            }
            _ => Turn::Did(Phrase::new("did-unkept")),
        }));
        stored.turns.dedup();
        serde_json::json!(stored).to_string()
    }

    pub(crate) fn task(&self) -> Option<&Task> {
        if let Turn::Asked(task) = self.turns.first()? { Some(task) } else { None }
    }

    /// What the model said last.
    pub(crate) fn answer(&self) -> Option<String> {
        self.turns.iter().rev().find_map(|turn| match turn {
            Turn::Said { text, .. } | Turn::Question { text, .. } => Some(text.clone()),
            _ => None,
        })
    }
}

impl Turn {
    pub fn trouble(cause: impl Serialize) -> Self {
        Self::Trouble { cause: Phrase::of(cause), detail: String::new() }
    }
}
