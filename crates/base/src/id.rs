//! Each kind of thing has its own type of id, so that one cannot be passed for another. All are
//! stored as plain strings.

use std::fmt;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

macro_rules! ids {
    ($($(#[$doc:meta])* $name:ident,)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        #[serde(transparent)]
        pub struct $name(String);

        impl $name {
            /// `prefix`, a dash and 16 hex digits. Pass origins only, never redacted or worded text.
            pub fn hashed(prefix: &str, parts: impl IntoIterator<Item = impl AsRef<[u8]>>) -> Self {
                Self(hashed(prefix, parts))
            }

            pub fn as_str(&self) -> &str {
                &self.0
            }
        }

        impl From<&str> for $name {
            fn from(text: &str) -> Self {
                Self(text.to_owned())
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str(&self.0)
            }
        }

        /// The published schemas have one definition, `Id`, for every kind.
        impl JsonSchema for $name {
            fn schema_name() -> std::borrow::Cow<'static, str> {
                "Id".into()
            }

            fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
                schemars::json_schema!({ "description": DESCRIPTION, "type": "string" })
            }
        }
    )*};
}

const DESCRIPTION: &str = "A name that depends only on where a thing came from, so it outlives upgrades and import order.";

ids! {
    ProjectId,
    SnapshotId,
    /// A fact of a snapshot.
    EventId,
    CandidateId,
    /// Something that the student built.
    TopicId,
    /// A candidate, a topic or an event, of which the journal keeps a copy.
    PinId,
    ExcerptId,
    /// A picture, steps or output that the student supplied.
    SuppliedId,
    /// A stretch of continuous work in an AI session.
    SegmentId,
    /// One identity in a Git history.
    AuthorId,
    /// An entry of the journal.
    EntryId,
    /// What entries of the journal are about. A later one on a subject replaces an earlier one.
    SubjectId,
    /// A folder, file or definition on the map.
    SpotId,
    /// A question of the defence.
    QuestionId,
    /// A step of practice. A rehearsal, an exchange and a lesson are known by their first step.
    StepId,
    /// An exercise, or a weak point that is reviewed like one.
    ExerciseId,
    StudyTopicId,
    /// One task of the conversation with a model.
    RoundId,
    /// One request to a model, and its line of the ledger.
    RequestId,
    /// It names nothing. It stands for a text or a list, to tell whether two are the same.
    ContentHash,
}

fn hashed(prefix: &str, parts: impl IntoIterator<Item = impl AsRef<[u8]>>) -> String {
    let mut hasher = Sha256::new();
    for part in parts {
        let part = part.as_ref();
        // A fixed width, because `usize` differs between wasm and native.
        hasher.update((part.len() as u64).to_le_bytes());
        hasher.update(part);
    }
    format!("{prefix}-{}", hex::encode(&hasher.finalize()[..8]))
}

impl EventId {
    /// Given the commit's full hash.
    pub fn of_commit(hash: &str) -> Self {
        Self(format!("evt-git-{hash}"))
    }
}

impl TopicId {
    /// `key` says where the topic came from.
    pub fn from_key(key: &str) -> Self {
        Self::hashed("topic", [key])
    }
}

impl From<&EventId> for PinId {
    fn from(event: &EventId) -> Self {
        event.as_str().into()
    }
}

impl From<&TopicId> for PinId {
    fn from(topic: &TopicId) -> Self {
        topic.as_str().into()
    }
}

impl From<&CandidateId> for PinId {
    fn from(candidate: &CandidateId) -> Self {
        candidate.as_str().into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn parts_do_not_run_together() {
        assert_ne!(hashed("x", ["ab", "c"]), hashed("x", ["a", "bc"]));
    }

    #[test]
    fn the_encoding_is_fixed() {
        // SHA-256 of 01 00 00 00 00 00 00 00 61.
        assert_eq!(EventId::hashed("x", ["a"]).as_str(), "x-ae6121c88ba555f6");
    }
}
