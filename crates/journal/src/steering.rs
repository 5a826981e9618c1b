//! What the student made of the topics that the rules found, and of their questions.

use std::collections::{BTreeMap, BTreeSet};

use learntrace_base::{CandidateId, EventId, TopicId, set_of};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Steering {
    /// Never blank.
    pub names: BTreeMap<TopicId, String>,
    /// Each topic with the one that it was merged into, oldest first.
    pub merged: Vec<(TopicId, TopicId)>,
    pub dropped: BTreeSet<TopicId>,
    pub added: Vec<OwnTopic>,
    /// How many of a topic's spare questions were asked for.
    pub asked_more: BTreeMap<TopicId, usize>,
    pub sharpened: BTreeMap<CandidateId, Sharpened>,
}

/// A topic that the student added.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct OwnTopic {
    pub name: String,
    /// As a snapshot shows them.
    pub paths: Vec<String>,
    pub commits: Vec<EventId>,
}

/// A model's wording of a rule's question. The topic and the evidence stay the rule's.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Sharpened {
    pub candidate: CandidateId,
    pub text: String,
    pub model: String,
}

impl Steering {
    pub const NAME_CHARACTERS: usize = 80;

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// What the student calls `topic`, if anything.
    pub fn name(&self, topic: &TopicId) -> Option<&str> {
        let added = || self.added.iter().find(|it| it.id() == *topic).map(|it| &it.name);
        self.names.get(topic).or_else(added).map(String::as_str)
    }
}

impl OwnTopic {
    /// Stands for its files and commits, in any order.
    pub fn key(&self) -> String {
        let paths = self.paths.iter().map(String::as_str);
        let origins = set_of(paths.chain(self.commits.iter().map(EventId::as_str)));
        TopicId::hashed("added", origins).to_string()
    }

    pub fn id(&self) -> TopicId {
        TopicId::from_key(&self.key())
    }
}
