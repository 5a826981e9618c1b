use learntrace_base::{Notice, Phrase, ProjectId, Time, Zone, limits};
use learntrace_protocol::{Analysed, Imported, Place, Stored};
use learntrace_record::{
    Candidate, Event, Fact, ImportedFact, NodeType, Scope, Snapshot, SourceKind, SourceRef,
    Uncertainty,
};
use serde::Deserialize;
use serde_json::Value;

use super::{
    LEVELS,
    confirmations::Confirmations,
    fields::{self, candidate_id, event_id},
    hash, hashed_parts,
};
use crate::{Attachments, Desk, EngineCause, answers::Said, read};

#[derive(Deserialize)]
struct OldArchive {
    events: Vec<OldEvent>,
    candidates: Vec<OldCandidate>,
}

#[derive(Deserialize)]
struct OldEvent {
    id: String,
    kind: SourceKind,
    summary: String,
    source_refs: Vec<SourceRef>,
    occurred_at: Option<String>,
}

#[derive(Deserialize)]
struct OldCandidate {
    id: String,
    node_type: NodeType,
    statement: String,
    basis_event_ids: Vec<String>,
    uncertainty: String,
    question_to_student: Said,
}

/// `files` are one archive and any confirmation files, in any order.
pub async fn import(
    files: &[Place],
    attachments: &Attachments,
    zone: Zone,
    now: Time,
) -> Result<Imported, Notice> {
    let invalid = |problem| EngineCause::ImportInvalid { problem };
    let mut values = Vec::new();
    for file in files {
        values.push((
            &file.path,
            read::json(
                &*attachments.get(file.attachment)?,
                &file.path,
                limits::DOCUMENT_BYTES,
                invalid,
            )
            .await?,
        ));
    }
    let (archives, others): (Vec<_>, Vec<_>) =
        values.into_iter().partition(|(_, value)| value["archive_version"] == "v0");
    let [(path, archive)] = &archives[..] else {
        return Err(Notice::general(EngineCause::ImportNoArchive));
    };
    if archive["archive_manifest"]["content_fingerprint"] != hash(hashed_parts(archive)) {
        return Err(Notice::about(path, EngineCause::ImportFingerprintDiffers));
    }
    let snapshot =
        snapshot(archive, zone).map_err(|problem| Notice::about(path, invalid(problem)))?;
    let stored = Stored {
        snapshot: snapshot.save().map_err(|cause| Notice::about(path, cause))?,
        ..Stored::default()
    };
    let mut desk = Desk::open(&stored)?;
    let mut confirmations = Confirmations::default();
    for (path, file) in archives.iter().chain(&others) {
        confirmations.add(file, zone).map_err(|problem| Notice::about(path, invalid(problem)))?;
    }
    let answers = confirmations.answers().map_err(|problem| Notice::general(invalid(problem)))?;
    answers.apply(&mut desk, now)?;
    let project_id = ProjectId::hashed("project", snapshot.facts().map(|fact| fact.id().as_str()));
    let analysed = Analysed {
        origin: None,
        starter: None,
        masked: Vec::new(),
        project_id,
        snapshot_id: snapshot.id(),
        name: snapshot.project,
        snapshot: stored.snapshot,
    };
    Ok(Imported { analysed, journal: desk.entries() })
}

fn snapshot(archive: &Value, zone: Zone) -> Result<Snapshot, String> {
    let OldArchive { events, candidates } =
        OldArchive::deserialize(archive).map_err(|error| error.to_string())?;
    let empty =
        events.iter().filter(|event| event.source_refs.is_empty()).map(|event| event.id.as_str());
    let baseless = candidates
        .iter()
        .filter(|candidate| candidate.basis_event_ids.is_empty())
        .map(|candidate| candidate.id.as_str());
    if let Some(id) = empty.chain(baseless).next() {
        return Err(id.to_owned());
    }
    let event = |old: OldEvent| {
        let fact = ImportedFact {
            id: event_id(&old.id),
            origin: old.kind,
            summary: old.summary,
            time: fields::time(old.occurred_at.as_deref(), zone)?,
            sources: old.source_refs,
        };
        Ok(Event::from(Fact::Imported(fact)))
    };
    let events = events.into_iter().map(event).collect::<Result<Vec<_>, String>>()?;
    let candidate = |old: OldCandidate| {
        let level = LEVELS
            .iter()
            .find_map(|(level, mark)| Some((*level, old.uncertainty.strip_prefix(mark)?)));
        let (uncertainty, why) = level.unwrap_or((Uncertainty::High, &old.uncertainty));
        let question = Some(old.question_to_student.words())
            .filter(|question| !question.trim().is_empty())
            .unwrap_or(old.statement.clone());
        let title = learntrace_record::narrative::shorten(&old.statement, 40);
        let basis_event_ids: Vec<_> = old.basis_event_ids.iter().map(|id| event_id(id)).collect();
        Candidate {
            id: candidate_id(&old.id),
            node_type: old.node_type,
            subject: Phrase::new("ask-imported")
                .with("question", question)
                .with("statement", old.statement)
                .with("title", title),
            time: events
                .iter()
                .filter(|event| basis_event_ids.contains(event.fact.id()))
                .filter_map(|event| event.fact.time())
                .max(),
            basis_event_ids,
            uncertainty,
            reasons: vec![Phrase::new("why-imported").with("reason", why)],
            excerpts: Vec::new(),
        }
    };
    let candidates = candidates.into_iter().map(candidate).collect();
    Snapshot {
        events,
        candidates,
        ..Snapshot::new("LearnTrace v0".to_owned(), zone, Scope::default())
    }
    .freeze(&Default::default())
    .map_err(|cause| format!("{cause:?}"))
}
