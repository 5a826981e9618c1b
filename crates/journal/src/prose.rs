//! A model's wording of one paragraph of the record.

use learntrace_base::{ContentHash, EventId, SubjectId};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Act, Change};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Prose {
    /// The summary, or a stage.
    pub place: EventId,
    /// Names the work that it describes. It holds only while that is the same.
    pub basis: ContentHash,
    /// Each with the events that it cites.
    pub sentences: Vec<(String, Vec<EventId>)>,
    pub model: String,
}

impl Prose {
    /// A draft and accepted wording are apart, so that a new draft cannot change the hand-in.
    pub fn subject(place: &EventId, is_accepted: bool) -> SubjectId {
        let kind = if is_accepted { "prose" } else { "prose-draft" };
        SubjectId::hashed("subject", [kind, place.as_str()])
    }

    pub fn accept(self) -> [Change; 2] {
        [Change::Erase(Self::subject(&self.place, false)), Change::Record(Act::AcceptProse(self))]
    }
}
