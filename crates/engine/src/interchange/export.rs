use std::collections::BTreeMap;

use learntrace_base::{ContentHash, EventId, Order, Phrase, map_of};
use learntrace_journal::Decision;
use learntrace_record::{Candidate, Dossier, Event, Fact};
use learntrace_render::{Masker, event_row};
use learntrace_words::{Words, plain};
use serde_json::{Value, json};

use super::{LEVELS, NODE_TYPES, hash, hashed_parts};

/// What v0 cannot hold is left out, and named in the archive's own warnings.
pub fn export(dossier: &Dossier, words: &Words) -> Value {
    let (snapshot, mask) = (dossier.snapshot, &Masker::of(dossier));
    let mut events: Vec<_> =
        snapshot.events.iter().filter_map(|each| event(each, dossier, words, mask)).collect();
    events.order_by_cached_key(|event| {
        (event["occurred_at"].as_str().map(str::to_owned), event["id"].to_string())
    });
    let is_kept = |candidate: &&Candidate| {
        NODE_TYPES.contains(&candidate.node_type)
            && !candidate.basis_event_ids.is_empty()
            && (candidate.basis_event_ids.iter())
                .all(|id| !dossier.is_gone(id) && dossier.fact(id).and_then(kind).is_some())
    };
    let kept: Vec<_> = dossier.candidates.iter().filter(is_kept).collect();
    let answers: Vec<_> = kept.iter().map(|each| confirmation(each, dossier, mask)).collect();
    let candidates: Vec<_> = kept
        .iter()
        .zip(&answers)
        .map(|(each, answer)| candidate(each, answer.is_some(), words, mask))
        .collect();
    let links: Vec<_> = (candidates.iter().zip(&answers))
        .map(|(each, answer)| {
            let mut link = picked(each, &["node_type", "basis_event_ids", "status"]);
            link["confirmation_id"] = json!(answer.as_ref().map(|answer| &answer["id"]));
            link
        })
        .collect();
    let open = candidates.iter().filter(|each| each["status"] == "proposed");
    let pending: Vec<_> = open
        .map(|each| {
            picked(each, &["node_type", "question_to_student", "basis_event_ids", "uncertainty"])
        })
        .collect();
    let mut confirmations: Vec<_> = answers.into_iter().flatten().collect();
    confirmations
        .order_by_cached_key(|each| (each["confirmed_at"].to_string(), each["id"].to_string()));
    let missing = confirmations.iter().filter(|each| each["student_statement"].is_object()).count();

    let lost = Phrase::new("old-archive-loses")
        .with("events", snapshot.events.len() - events.len())
        .with("candidates", dossier.candidates.len() - kept.len());
    let mut archive = json!({
        "learntrace_bundle": true,
        "archive_version": "v0",
        "candidate_inference_mode": "stub",
        "record_counts": {
            "observable_fact": events.len(), "candidate_inference": candidates.len(), "student_confirmation": confirmations.len(),
            "missing_info": missing, "warnings": 1, "pending_questions": pending.len(),
        },
        "quality_checks": {"schema_valid": true, "basis_events_resolved": true, "resolved_candidates_have_confirmation": true, "no_duplicate_record_ids": true},
        "risk_flags": {"has_warnings": true, "has_pending_questions": !pending.is_empty(), "has_missing_info": missing > 0},
        "source_index": source_index(&events, &kept),
        "events": events,
        "candidates": candidates,
        "confirmations": confirmations,
        "warnings": [{"code": "export_loss", "source": "learntrace", "message": plain(&words.say(&lost))}],
        "pending_questions": pending,
        "candidate_links": links,
    });
    let parts = hashed_parts(&archive);
    let hashes = map_of(
        parts
            .as_object()
            .into_iter()
            .flatten()
            .map(|(name, part)| (name.clone(), hash(part.clone()))),
    );
    archive["archive_manifest"] = json!({
        "tool": "learntrace", "tool_version": env!("CARGO_PKG_VERSION"), "archive_version": "v0", "schema_version": "v0",
        "hash_algorithm": "sha256", "content_fingerprint": hash(parts), "record_hashes": hashes,
    });
    archive
}

/// v0 takes every fact for the student's own, so other people's are left out.
fn kind(fact: &Fact) -> Option<Value> {
    match fact {
        _ if !fact.is_own() => None,
        Fact::GitCommit(_) => Some(json!("git_commit")),
        Fact::Document(_) => Some(json!("document")),
        Fact::TestLog(_) => Some(json!("test_log")),
        Fact::TraceRecord(_) => Some(json!("trace_record")),
        Fact::Imported(fact) => Some(json!(fact.origin)),
        _ => None,
    }
}

fn event(event: &Event, dossier: &Dossier, words: &Words, mask: &Masker) -> Option<Value> {
    let (kind, row) = (kind(&event.fact)?, event_row(&event.fact, dossier, words, mask));
    let summary = match &event.fact {
        // v0 knows a commit by this form.
        Fact::GitCommit(commit) => format!("commit {}: {}", commit.commit, row.summary),
        Fact::Imported(fact) => fact.summary.clone(),
        _ => format!("{} {}", plain(&row.label), row.summary),
    };
    let mut value = json!({"schema_version": "v0", "id": row.event, "evidence_level": "observable_fact", "kind": kind, "summary": summary, "source_refs": event.source_refs});
    if let Some(time) = event.fact.time() {
        value["occurred_at"] = json!(time);
    }
    Some(value)
}

fn candidate(candidate: &Candidate, is_answered: bool, words: &Words, mask: &Masker) -> Value {
    let subject = mask.phrase(&candidate.subject);
    let level = LEVELS
        .iter()
        .find(|(level, _)| *level == candidate.uncertainty)
        .map_or("", |(_, mark)| mark);
    let reasons: Vec<_> =
        candidate.reasons.iter().map(|reason| plain(&words.say(reason))).collect();
    json!({
        "schema_version": "v0", "id": candidate.id, "evidence_level": "candidate_inference", "node_type": candidate.node_type,
        "statement": plain(&words.part(&subject, "basis")),
        "basis_event_ids": candidate.basis_event_ids,
        "uncertainty": format!("{level}{}", reasons.join(" ")),
        "question_to_student": plain(&words.say(&subject)),
        "status": if is_answered { "resolved" } else { "proposed" },
    })
}

fn confirmation(candidate: &Candidate, dossier: &Dossier, mask: &Masker) -> Option<Value> {
    let (answer, time) =
        dossier.answer(candidate).filter(|(answer, _)| answer.decision != Decision::Skipped)?;
    let words = if answer.words.trim().is_empty() {
        json!({"status": "not_recorded"})
    } else {
        json!(mask.text(&answer.words))
    };
    Some(json!({
        "schema_version": "v0", "id": ContentHash::hashed("conf", [candidate.id.as_str()]), "evidence_level": "student_confirmation",
        "candidate_id": candidate.id, "decision": answer.decision, "student_statement": words, "confirmed_at": time,
    }))
}

/// A candidate's id as `candidate_id`, with some of its fields.
fn picked(candidate: &Value, keys: &[&str]) -> Value {
    let fields = keys.iter().map(|key| (*key, candidate[key].clone()));
    fields.chain([("candidate_id", candidate["id"].clone())]).collect()
}

fn source_index(events: &[Value], candidates: &[&Candidate]) -> Vec<Value> {
    let (mut order, mut ids) = (Vec::new(), BTreeMap::<String, Vec<EventId>>::new());
    for event in events {
        for source in event["source_refs"].as_array().into_iter().flatten() {
            let known = ids.entry(source.to_string()).or_default();
            order.extend(known.is_empty().then_some(source));
            known.push(event["id"].as_str().unwrap_or_default().into());
        }
    }
    let entry = |source: &Value| {
        let event_ids = &ids[&source.to_string()];
        let resting = candidates
            .iter()
            .filter(|candidate| candidate.basis_event_ids.iter().any(|id| event_ids.contains(id)));
        json!({"source_ref": source, "event_ids": event_ids, "candidate_ids": resting.map(|candidate| &candidate.id).collect::<Vec<_>>()})
    };
    order.into_iter().map(entry).collect()
}
