//! The v0 archive of the Python LearnTrace, out and back in.

use std::rc::Rc;

use learntrace_base::{MemorySource, Zone};
use learntrace_engine::{Desk, Engine};
use learntrace_journal::{Decision, Variant};
use learntrace_protocol::{Access, Place, Product, Stored};
use learntrace_words::Language;
use pollster::block_on;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use crate::{failures::fixed, moments::SEARCH, support::*};

fn exported(decision: Decision) -> Value {
    let repo = fixed();
    repo.write("find.py", SEARCH).commit("search");
    repo.write("session.jsonl", session(&[("Write", json!({"file_path": "shop.py"}), None)]));
    let snapshot = analyse_with(&repo, authorise(Access::Metadata));
    let mut desk = desk(&snapshot, &[]);
    record(&mut desk, answer(&snapshot, 0, decision, "Off by one."));
    serde_json::from_str(&export(&desk, Product::OldArchive, Language::En)).unwrap()
}

fn import(files: &[&Value]) -> Result<Desk, String> {
    let mut engine = Engine::new(|_| ());
    engine.attach(
        0,
        Rc::new(MemorySource::from_iter(
            files.iter().enumerate().map(|(index, file)| (index.to_string(), format!("{file:#}"))),
        )),
    );
    let places: Vec<_> =
        (0..files.len()).map(|index| Place { attachment: 0, path: index.to_string() }).collect();
    let imported =
        block_on(engine.import(&places, Zone::default(), "2026-03-01T10:00:00Z".parse().unwrap()))
            .map_err(|notice| notice.cause.code)?;
    let journal = imported.journal.into_iter().map(|entry| entry.json).collect();
    Ok(Desk::open(&Stored {
        snapshot: imported.analysed.snapshot,
        earlier: None,
        later: None,
        journal,
    })
    .unwrap())
}

#[test]
fn an_export_keeps_what_v0_can_hold_and_says_what_it_loses() {
    let archive = exported(Decision::Confirmed);
    assert_eq!(archive["record_counts"]["candidate_inference"], 1);
    assert_eq!(
        json!([
            archive["candidates"][0]["status"],
            archive["confirmations"][0]["student_statement"]
        ]),
        json!(["resolved", "Off by one."])
    );
    assert!(archive["candidates"][0]["uncertainty"].as_str().unwrap().starts_with("低："));
    assert!(archive["warnings"][0]["message"].as_str().unwrap().contains("1 of the candidates"));
    assert_eq!(exported(Decision::Skipped)["candidates"][0]["status"], "proposed");
}

#[test]
fn an_import_gives_a_record_with_the_answers_and_claims_no_gap_that_it_lacks() {
    let desk = import(&[&exported(Decision::Confirmed)]).unwrap();
    let record = markdown(&desk, Variant::HandIn);
    assert!(record.contains("> Off by one.") && record.contains("Claude Code"), "{record}");
    assert!(!record.contains("was not recorded") && !record.contains("No Git history"), "{record}");
    assert!(all_exports(&desk).iter().all(|text| !text.contains("{$")));
}

#[test]
fn a_confirmation_file_is_applied_in_either_of_its_forms() {
    let archive = exported(Decision::Skipped);
    let answer = json!({
        "candidate_id": archive["candidates"][0]["id"], "decision": "denied",
        "student_statement": {"status": "not_recorded"}, "confirmed_at": "2026-03-01T10:00:00+08:00",
    });
    for file in [json!({"confirmations": [answer]}), answer] {
        assert_eq!(
            workbook(&import(&[&file, &archive]).unwrap()).questionnaire.questions[0].decision,
            Some(Decision::Denied)
        );
    }
}

#[test]
fn a_changed_archive_and_another_kind_of_file_are_refused() {
    let mut archive = exported(Decision::Confirmed);
    archive["events"][0]["summary"] = json!("Something else");
    assert_eq!(import(&[&archive]).err().unwrap(), "import-fingerprint-differs");
    assert_eq!(import(&[&json!([])]).err().unwrap(), "import-no-archive");
}

/// An archive with one fact and one candidate, under these ids.
fn old_archive([event, candidate]: [&str; 2], confirmations: Value) -> Value {
    let events = json!([{
        "schema_version": "v0", "id": event, "evidence_level": "observable_fact", "kind": "git_commit",
        "summary": "提交 1a2b3c4: 修复借书上限", "occurred_at": "2026-02-01t09:00:00.1234567891z",
        "source_refs": [{"type": "git_commit", "ref": "1a2b3c4", "note": ""}],
    }]);
    let candidates = json!([{
        "schema_version": "v0", "id": candidate, "evidence_level": "candidate_inference", "node_type": "fix_failed_approach",
        "statement": "学生修复了上限。", "basis_event_ids": [event], "uncertainty": "高：只有提交信息。",
        "question_to_student": {"status": "not_recorded", "note": "无"}, "status": "resolved",
    }]);
    sealed(events, candidates, confirmations)
}

/// Its warning has the session reader's name for `source`, which the fingerprint does not use.
fn sealed(events: Value, candidates: Value, confirmations: Value) -> Value {
    let mut parts = json!({
        "observable_fact": events, "candidate_inference": candidates, "student_confirmation": confirmations,
        "warnings": [{"code": "cut", "source": "line 3", "message": "截断"}],
    });
    parts.sort_all_objects();
    json!({
        "archive_version": "v0", "events": events, "candidates": candidates, "confirmations": confirmations,
        "warnings": [{"code": "cut", "location": "line 3", "message": "截断"}],
        "archive_manifest": {"content_fingerprint": hex::encode(Sha256::digest(parts.to_string()))},
    })
}

fn said(candidate: &str, decision: &str, words: Option<&str>, day: u8) -> Value {
    json!({
        "candidate_id": candidate, "decision": decision, "confirmed_at": format!("2026-02-0{day}T10:00:00+08:00"),
        "student_statement": words.map_or(json!({"status": "not_recorded"}), Value::from),
    })
}

fn only_answer(desk: &Desk) -> (Decision, String) {
    assert!(!all_exports(desk).is_empty());
    let question = workbook(desk).questionnaire.questions.remove(0);
    (question.decision.unwrap(), question.words)
}

#[test]
fn a_supplement_needs_no_words_in_v0() {
    for words in [None, Some(" ")] {
        let archive = old_archive(["e", "c"], json!([said("c", "supplemented", words, 2)]));
        let desk = import(&[&archive]).unwrap();
        assert_eq!(only_answer(&desk), (Decision::Supplemented, String::new()));
        assert!(markdown(&desk, Variant::HandIn).contains("学生修复了上限"));
    }
}

#[test]
fn confirmations_that_agree_keep_all_their_words_in_any_order_of_files() {
    let confirmed = |words, day| said("c", "confirmed", words, day);
    let archive = old_archive(
        ["e", "c"],
        json!([confirmed(Some("Second."), 3), confirmed(Some("First."), 2)]),
    );
    let again = json!({"student": "Li", "confirmations": [confirmed(Some("First."), 2), confirmed(None, 5)]});
    let single = confirmed(Some("Third."), 4);
    for files in [[&archive, &again, &single], [&single, &again, &archive]] {
        assert_eq!(only_answer(&import(&files).unwrap()).1, "First.\n\nSecond.\n\nThird.");
    }
}

#[test]
fn decisions_may_differ_between_files_and_not_within_one() {
    let [yes, no] = [said("c", "confirmed", Some("Yes."), 2), said("c", "denied", None, 3)];
    let desk = import(&[&no, &old_archive(["e", "c"], json!([yes]))]).unwrap();
    assert_eq!(only_answer(&desk), (Decision::Denied, String::new()));
    let refusal = |files: &[&Value]| import(files).err().unwrap();
    assert_eq!(refusal(&[&old_archive(["e", "c"], json!([yes, no]))]), "import-invalid");
    assert_eq!(refusal(&[&old_archive(["e", "d"], json!([yes]))]), "answer-unknown-candidate");
    assert_eq!(refusal(&[&old_archive(["e", "c"], json!([])), &json!({"a": 1})]), "import-invalid");
}

#[test]
fn an_id_may_be_any_text_and_an_archive_may_be_empty() {
    for id in ["候选 1/2#a", "li@example.org", "sk-abcdefghij0123456789abcdefghij"] {
        let archive =
            old_archive([&format!("{id}0"), id], json!([said(id, "confirmed", Some("Yes."), 2)]));
        let desk = import(&[&archive]).unwrap();
        assert_eq!(only_answer(&desk).1, "Yes.");
        assert!(all_exports(&desk).iter().all(|text| !text.contains(id)));
    }
    let desk = import(&[&sealed(json!([]), json!([]), json!([]))]).unwrap();
    assert!(workbook(&desk).questionnaire.questions.is_empty() && !all_exports(&desk).is_empty());
}
