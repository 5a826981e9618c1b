//! `archive-records.json`: a snapshot with the student's statements, for keeping.

use std::collections::BTreeMap;

use learntrace_base::{CandidateId, EventId, Time};
use learntrace_journal::{
    AttachedAnswer, Decision, Episode, Field, KeptExcerpt, OwnCitation, OwnMoment, Steering,
    Supplied,
};
use learntrace_redact::Redactor;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use sha2::{Digest, Sha256};

use crate::{
    Candidate, Dossier, Fact, Snapshot, SourceRef, StoredCause, carrying::is_same_question,
    redacting::redact_strings,
};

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
    #[serde(default, skip_serializing_if = "Steering::is_empty")]
    pub steering: Steering,
    /// What the student cited in their answers.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub own_citations: Vec<OwnCitation>,
    /// Their words are among `statements`, and what they cite among `own_citations`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub episodes: Vec<Episode>,
    /// Pictures, steps and output that the student supplied.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub supplied: Vec<Supplied>,
    /// Answers to questions that `candidates` lacks: earlier ones, and those that the student asked for.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub carried_answers: Vec<CarriedAnswer>,
    /// What carried answers and added moments rest on, where `events` no longer holds it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub earlier_events: Vec<Fact>,
    pub source_index: Vec<IndexEntry>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct CarriedAnswer {
    pub candidate: AskedCandidate,
    pub confirmation: Confirmation,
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
    pub candidate_id: CandidateId,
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
    pub event_ids: Vec<EventId>,
    pub candidate_ids: Vec<CandidateId>,
}

impl Archive {
    /// The archive as JSON, redacted but for the cover fields. `ask` words a candidate's question.
    pub fn write(
        dossier: &Dossier,
        redactor: &Redactor,
        ask: impl Fn(&Candidate) -> String,
    ) -> Result<Value, StoredCause> {
        let snapshot = match dossier.snapshot.clone() {
            // It was frozen under rules that masked less.
            old @ Snapshot { masks: None, .. } => old.freeze(redactor)?,
            snapshot => snapshot,
        };
        let source_index = source_index(&snapshot);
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
            topics,
            notices,
            masks,
        } = snapshot;
        let asked = |candidate| AskedCandidate { question_to_student: ask(&candidate), candidate };
        let (mut confirmations, mut carried_answers) = (Vec::new(), Vec::new());
        for candidate in dossier.candidates {
            let Some(confirmation) = confirmation(candidate, dossier) else { continue };
            // The student may have given its topic another name.
            let is_it = |it: &Candidate| {
                is_same_question(&candidate.subject, &it.subject, false)
                    && *it == Candidate { subject: it.subject.clone(), ..candidate.clone() }
            };
            match dossier.snapshot.candidates.iter().any(is_it) {
                true => confirmations.push(confirmation),
                false => carried_answers
                    .push(CarriedAnswer { candidate: asked(candidate.clone()), confirmation }),
            }
        }
        let candidates = candidates.into_iter().map(asked).collect();
        let mut steering = dossier.statements.steering.clone();
        steering.names.values_mut().for_each(|name| *name = redactor.hide(name).into_owned());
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
                topics,
                notices,
                masks,
            },
            confirmations,
            statements: statements(dossier, redactor),
            added_moments: dossier.statements.moments.clone(),
            conversation_excerpts: dossier.statements.excerpts.clone(),
            attached_answers: dossier.statements.attached.clone(),
            steering,
            own_citations: dossier.statements.citations.clone(),
            episodes: dossier.statements.episodes.clone(),
            supplied: dossier.statements.supplied.clone(),
            carried_answers,
            earlier_events: dossier.earlier_facts().to_vec(),
            source_index,
        };
        let mut value = serde_json::to_value(archive).map_err(|_| StoredCause::StoredDamaged)?;
        let journalled = "confirmations added_moments conversation_excerpts attached_answers \
            steering own_citations episodes supplied carried_answers earlier_events";
        for key in journalled.split(' ') {
            value.get_mut(key).into_iter().for_each(|it| redact_strings(it, redactor));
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

fn confirmation(candidate: &Candidate, dossier: &Dossier) -> Option<Confirmation> {
    dossier.answer(candidate).map(|(answer, time)| Confirmation {
        candidate_id: answer.candidate.clone(),
        decision: answer.decision,
        student_statement: Some(answer.words.clone()).filter(|words| !words.trim().is_empty()),
        confirmed_at: *time,
    })
}

fn statements(dossier: &Dossier, redactor: &Redactor) -> Vec<Statement> {
    let statement = |(field, words): (&Field, &String)| {
        let words = if Field::COVER.contains(field) {
            words.clone()
        } else {
            redactor.hide(words).into_owned()
        };
        Statement { field: field.clone(), words }
    };
    dossier.statements.fields.iter().map(statement).collect()
}

fn source_index(snapshot: &Snapshot) -> Vec<IndexEntry> {
    let mut index = BTreeMap::<_, Vec<EventId>>::new();
    for event in &snapshot.events {
        for source in &event.source_refs {
            index.entry(source).or_default().push(event.fact.id().clone());
        }
    }
    let entry = |(source, event_ids): (&SourceRef, Vec<EventId>)| {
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
