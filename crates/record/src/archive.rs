//! `archive-records.json`: a snapshot with the student's statements, for keeping.

use std::collections::BTreeMap;

use learntrace_evidence::{Id, Time};
use learntrace_journal::{AttachedAnswer, Decision, Field, KeptExcerpt, OwnMoment};
use learntrace_redact::redact;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use sha2::{Digest, Sha256};

use crate::{Candidate, Dossier, Snapshot, SourceRef, StoredCause, redacting::redact_strings};

/// Every fact, candidate and answer behind a learning record.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Archive {
    /// SHA-256 of the rest, as compact JSON with sorted keys. It shows consistency, not authorship.
    #[schemars(regex(pattern = "^[0-9a-f]{64}$"))]
    pub fingerprint: String,
    #[serde(flatten)]
    pub snapshot: Snapshot<AskedCandidate>,
    pub confirmations: Vec<Confirmation>,
    pub statements: Vec<Statement>,
    pub added_moments: Vec<OwnMoment>,
    pub conversation_excerpts: Vec<KeptExcerpt>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub attached_answers: Vec<AttachedAnswer>,
    pub source_index: Vec<IndexEntry>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct AskedCandidate {
    #[serde(flatten)]
    pub candidate: Candidate,
    #[schemars(length(min = 1))]
    pub question_to_student: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Confirmation {
    pub candidate_id: Id,
    pub decision: Decision,
    /// Absent when the student added no words.
    pub student_statement: Option<String>,
    pub confirmed_at: Time,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Statement {
    pub field: Field,
    pub words: String,
}

/// Which events, and which candidates, rest on one source.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct IndexEntry {
    pub source_ref: SourceRef,
    pub event_ids: Vec<Id>,
    pub candidate_ids: Vec<Id>,
}

impl Archive {
    /// The archive as JSON, redacted but for the cover fields. `ask` words a candidate's question.
    pub fn write(
        dossier: &Dossier,
        ask: impl Fn(&Candidate) -> String,
    ) -> Result<Value, StoredCause> {
        let Snapshot {
            format,
            project,
            zone,
            rules,
            scope,
            events,
            tags,
            sessions,
            segments,
            candidates,
            notices,
        } = dossier.snapshot.clone();
        let asked = |candidate| AskedCandidate { question_to_student: ask(&candidate), candidate };
        let candidates = candidates.into_iter().map(asked).collect();
        let archive = Self {
            fingerprint: String::new(),
            snapshot: Snapshot {
                format,
                project,
                zone,
                rules,
                scope,
                events,
                tags,
                sessions,
                segments,
                candidates,
                notices,
            },
            confirmations: confirmations(dossier),
            statements: statements(dossier),
            added_moments: dossier.statements.moments.clone(),
            conversation_excerpts: dossier.statements.excerpts.clone(),
            attached_answers: dossier.statements.attached.clone(),
            source_index: source_index(dossier.snapshot),
        };
        let mut value = serde_json::to_value(archive).map_err(|_| StoredCause::StoredDamaged)?;
        for key in ["confirmations", "added_moments", "conversation_excerpts", "attached_answers"] {
            value.get_mut(key).into_iter().for_each(redact_strings);
        }
        value["fingerprint"] = fingerprint(&mut value).into();
        Ok(value)
    }

    /// Refuses an archive that was changed after it was written.
    pub fn read(json: &str) -> Result<(Snapshot, Self), StoredCause> {
        let snapshot = Snapshot::load(json)?;
        let mut value: Value =
            serde_json::from_str(json).map_err(|_| StoredCause::StoredDamaged)?;
        let archive = Self::deserialize(&value).map_err(|_| StoredCause::StoredDamaged)?;
        if archive.fingerprint != fingerprint(&mut value) {
            return Err(StoredCause::StoredFingerprintDiffers);
        }
        Ok((snapshot, archive))
    }
}

/// Takes any earlier fingerprint out of `archive`, and hashes the rest.
fn fingerprint(archive: &mut Value) -> String {
    archive.as_object_mut().and_then(|fields| fields.remove("fingerprint"));
    archive.sort_all_objects();
    hex::encode(Sha256::digest(archive.to_string()))
}

fn confirmations(dossier: &Dossier) -> Vec<Confirmation> {
    let answers =
        dossier.snapshot.candidates.iter().filter_map(|candidate| dossier.answer(candidate));
    answers
        .map(|(answer, time)| Confirmation {
            candidate_id: answer.candidate.clone(),
            decision: answer.decision,
            student_statement: Some(answer.words.clone()).filter(|words| !words.trim().is_empty()),
            confirmed_at: *time,
        })
        .collect()
}

fn statements(dossier: &Dossier) -> Vec<Statement> {
    let statement = |(field, words): (&Field, &String)| {
        let words =
            if Field::COVER.contains(field) { words.clone() } else { redact(words).into_owned() };
        Statement { field: field.clone(), words }
    };
    dossier.statements.fields.iter().map(statement).collect()
}

fn source_index(snapshot: &Snapshot) -> Vec<IndexEntry> {
    let mut index = BTreeMap::<_, Vec<Id>>::new();
    for event in &snapshot.events {
        for source in &event.source_refs {
            index.entry(source).or_default().push(event.fact.id().clone());
        }
    }
    let entry = |(source, event_ids): (&SourceRef, Vec<Id>)| {
        let rests_on = |candidate: &&Candidate| {
            candidate.basis_event_ids.iter().any(|id| event_ids.contains(id))
        };
        let candidate_ids = snapshot
            .candidates
            .iter()
            .filter(rests_on)
            .map(|candidate| candidate.id.clone())
            .collect();
        IndexEntry { source_ref: source.clone(), event_ids, candidate_ids }
    };
    index.into_iter().map(entry).collect()
}
