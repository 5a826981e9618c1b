//! A lesson as a state machine: the student says something, and one action answers it.

mod beats;
pub(crate) mod coach;
mod concept;
mod draft;
mod guard;
mod ideas;
mod intent;
mod moves;
mod plan;
#[cfg(test)]
mod tests;
mod walk;

use learntrace_base::{ContentHash, Detail, ExerciseId, Phrase, SpotId, StepId};
use learntrace_journal::Worded;
use learntrace_model::Usage;
use learntrace_protocol::{Manner, Stage};
use serde::{Deserialize, Serialize};

pub(crate) use self::{
    beats::{Beat, Told},
    guard::{Action, Breach, Place},
    intent::Intent,
    plan::Plan,
    walk::told_leg,
};
use crate::unit::Anchor;

/// What the journal keeps of a [`Plan`], which holds no code.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Outline {
    pub unit: Anchor,
    /// Stands for the code that it was planned on.
    pub seal: ContentHash,
    pub manner: Manner,
    /// The stage of each prediction, and then the exercises that can verify it.
    pub beats: Vec<Stage>,
    pub checks: Vec<ExerciseId>,
    /// An older journal has none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pins: Option<Pins>,
}

/// What a lesson chose to teach, so that an edit elsewhere cannot make it choose otherwise.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Pins {
    pub units: Vec<Anchor>,
    /// Places among the statements of the first unit.
    pub steps: Vec<usize>,
    /// The name of the function that its concept is about, where that is another.
    pub callee: Option<Detail>,
    /// The id of the path that it walks, and the ideas that it teaches on it.
    pub feature: Option<SpotId>,
    pub ideas: Vec<String>,
}

impl Outline {
    pub fn feature(&self) -> Option<&SpotId> {
        self.pins.as_ref()?.feature.as_ref()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Lesson {
    pub id: StepId,
    pub outline: Outline,
    /// Each with where the lesson stood. Only the last can lack its deed.
    pub turns: Vec<(Place, Intent, Option<Deed>)>,
    pub place: Place,
    /// The id of its latest step.
    pub last: StepId,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Deed {
    pub action: Action,
    pub origin: Origin,
    /// How many hints its question has had, with this one.
    pub hints: u8,
    /// The answer was given because help was asked for twice in a row.
    pub is_relied: bool,
    pub words: Option<Worded>,
    /// Blank where no model was asked, or its server did not tell.
    pub tokens: Usage,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Origin {
    Model,
    Rules,
    /// The rules, in place of what a model proposed.
    Refused(Action, Breach),
    /// The rules, since no usable proposal came.
    Fell(Phrase),
}

/// What a model made of a turn: an action, unless the rules were to choose, and its words.
pub(crate) type Proposal = Result<(Option<Action>, Worded), Phrase>;

impl Lesson {
    pub fn new(id: StepId, outline: Outline) -> Self {
        let place = Place::first(outline.beats.len());
        Self { last: id.clone(), id, outline, turns: Vec::new(), place }
    }

    pub fn stage(&self) -> Stage {
        match self.outline.beats.get(self.place.at) {
            _ if self.place.is_confirmed => Stage::Confirmed,
            Some(stage) => *stage,
            None => Stage::Verify,
        }
    }

    /// Confirmed, or with no question left whose answer has not been given.
    pub fn is_over(&self) -> bool {
        self.place.is_confirmed
            || self.place.at >= self.outline.beats.len() + self.outline.checks.len()
    }

    /// What was said and has no deed yet.
    pub fn pending(&self) -> Option<&Intent> {
        self.turns.last().filter(|it| it.2.is_none()).map(|it| &it.1)
    }

    pub fn steps(&self) -> usize {
        2 * self.turns.len() - usize::from(self.pending().is_some())
    }

    pub fn hear(&mut self, id: &StepId, intent: Intent) -> Option<()> {
        (!self.is_over() && self.pending().is_none()).then_some(())?;
        self.turns.push((self.place, intent, None));
        self.last = id.clone();
        Some(())
    }

    pub fn act(&mut self, id: &StepId, deed: Deed) -> Option<()> {
        let (_, intent, done) = self.turns.last_mut().filter(|it| it.2.is_none())?;
        self.place.permits(intent, deed.action).ok()?;
        self.place = self.place.after(intent, deed.action);
        (*done, self.last) = (Some(deed), id.clone());
        Some(())
    }

    /// The deed for what is pending. A model's words go with its action, or not at all.
    pub fn deed(&self, proposal: Option<Proposal>, tokens: Usage) -> Option<Deed> {
        let (place, intent) = (self.place, self.pending()?);
        let ruled = place.ruled(intent);
        let (action, origin, words) = match proposal {
            None => (ruled, Origin::Rules, None),
            Some(Err(cause)) => (ruled, Origin::Fell(cause), None),
            Some(Ok((None, words))) => (ruled, Origin::Rules, Some(words)),
            Some(Ok((Some(action), words))) => match place.permits(intent, action) {
                Ok(()) => (action, Origin::Model, Some(words)),
                Err(breach) => (ruled, Origin::Refused(action, breach), None),
            },
        };
        let hints = place.hints.saturating_add((action == Action::Support).into());
        Some(Deed { action, origin, hints, is_relied: place.is_second_help(intent), words, tokens })
    }
}
