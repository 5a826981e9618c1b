//! Which action may answer what the student said, which one the rules take, and where each leads.

use serde::{Deserialize, Serialize};

use super::Intent;

/// After this many, only a request for help gets another.
const MOST_HINTS: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Action {
    Advance,
    Support,
    Answer,
    Confirm,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Breach {
    NoHintYet,
    HintWanted,
    AnswerWanted,
    HintsSpent,
    NotAtVerify,
    Unchecked,
    Earned,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Place {
    /// Counts the predictions, and then the exercises.
    pub at: usize,
    verify: usize,
    /// Both of the question in hand.
    pub hints: u8,
    was_help: bool,
    pub is_confirmed: bool,
}

impl Action {
    pub const ALL: [Self; 4] = [Self::Advance, Self::Support, Self::Answer, Self::Confirm];

    pub fn key(self) -> String {
        format!("{self:?}").to_lowercase()
    }
}

impl Place {
    pub fn first(verify: usize) -> Self {
        Self { at: 0, verify, hints: 0, was_help: false, is_confirmed: false }
    }

    /// Which exercise is in hand, at verify.
    pub fn check(self) -> Option<usize> {
        self.at.checked_sub(self.verify)
    }

    pub fn is_second_help(self, intent: &Intent) -> bool {
        self.was_help && intent.is_help()
    }

    pub fn permits(self, intent: &Intent, action: Action) -> Result<(), Breach> {
        let only = |wanted, breach| if action == wanted { Ok(()) } else { Err(breach) };
        let is_verify = self.check().is_some();
        match action {
            Action::Confirm if !is_verify => Err(Breach::NotAtVerify),
            _ if is_verify && intent.is_exact() => only(Action::Confirm, Breach::Earned),
            Action::Confirm => Err(Breach::Unchecked),
            Action::Answer if self.hints == 0 => Err(Breach::NoHintYet),
            _ if self.is_second_help(intent) => only(Action::Answer, Breach::AnswerWanted),
            _ if intent.is_help() => only(Action::Support, Breach::HintWanted),
            Action::Advance if is_verify => Err(Breach::Unchecked),
            Action::Support if self.hints >= MOST_HINTS => Err(Breach::HintsSpent),
            _ => Ok(()),
        }
    }

    /// With no model nothing can judge a prediction, so it is set beside what the code shows.
    pub fn ruled(self, intent: &Intent) -> Action {
        let order = [Action::Confirm, Action::Advance, Action::Answer];
        order.into_iter().find(|it| self.permits(intent, *it).is_ok()).unwrap_or(Action::Support)
    }

    /// An exercise whose answer was given is left behind, so it can confirm nothing.
    pub fn after(self, intent: &Intent, action: Action) -> Self {
        let next = |at| Self { at, hints: 0, was_help: false, ..self };
        match action {
            Action::Confirm => Self { is_confirmed: true, ..self },
            Action::Support => {
                Self { hints: self.hints.saturating_add(1), was_help: intent.is_help(), ..self }
            }
            Action::Answer if self.is_second_help(intent) => next(self.verify.max(self.at + 1)),
            Action::Answer | Action::Advance => next(self.at + 1),
        }
    }
}
