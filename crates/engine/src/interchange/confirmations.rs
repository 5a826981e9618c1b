//! v0's confirmations as our answers. It allows several for one candidate, and we keep one.

use std::collections::{BTreeMap, BTreeSet};

use learntrace_base::{CandidateId, Order, Time, Zone};
use learntrace_journal::Decision;
use serde::Deserialize;
use serde_json::{Value, json};

use super::fields;
use crate::{Answers, answers::Said};

/// Those of the files read so far.
#[derive(Default)]
pub struct Confirmations {
    all: Vec<Confirmation>,
    /// Only our own kind of file has these.
    statements: Vec<Value>,
}

struct Confirmation {
    candidate: CandidateId,
    decision: Decision,
    words: String,
    time: Option<Time>,
}

#[derive(Deserialize)]
struct OldConfirmation {
    candidate_id: String,
    decision: Decision,
    student_statement: Option<Said>,
    confirmed_at: Option<String>,
}

impl Confirmations {
    /// `file` is an archive, a list under `confirmations` or one confirmation by itself. Where it
    /// decides otherwise than an earlier file, it stands.
    pub fn add(&mut self, file: &Value, zone: Zone) -> Result<(), String> {
        let statements = file["statements"].as_array();
        let entries = match file["confirmations"].as_array() {
            Some(entries) => &entries[..],
            None if statements.is_some() => &[],
            None => std::slice::from_ref(file),
        };
        let mut added: Vec<Confirmation> = Vec::new();
        for entry in entries {
            let old = OldConfirmation::deserialize(entry).map_err(|error| error.to_string())?;
            let new = Confirmation {
                candidate: fields::candidate_id(&old.candidate_id),
                decision: old.decision,
                words: old.student_statement.map(Said::words).unwrap_or_default(),
                time: fields::time(old.confirmed_at.as_deref(), zone)?,
            };
            added.push(new);
        }
        let mut decisions = BTreeMap::new();
        for it in &added {
            if *decisions.entry(&it.candidate).or_insert(it.decision) != it.decision {
                return Err(format!("two different decisions on {}", it.candidate));
            }
        }
        self.all.retain(|it| decisions.get(&it.candidate).is_none_or(|new| *new == it.decision));
        self.all.extend(added);
        self.statements.extend(statements.into_iter().flatten().cloned());
        Ok(())
    }

    /// One for each candidate, with all of its different statements, oldest first.
    pub fn answers(mut self) -> Result<Answers, String> {
        self.all.order_by(|a, b| {
            (&a.candidate, a.time, &a.words).cmp(&(&b.candidate, b.time, &b.words))
        });
        let answer = |same: &[Confirmation]| {
            let mut seen = BTreeSet::from([""]);
            let said = same.iter().map(|it| &*it.words).filter(|it| seen.insert(it.trim()));
            let last = same.last()?;
            Some(json!({
                "candidate_id": last.candidate, "decision": last.decision,
                "student_statement": Vec::from_iter(said).join("\n\n"), "confirmed_at": last.time,
            }))
        };
        let answers = self.all.chunk_by(|a, b| a.candidate == b.candidate).filter_map(answer);
        let file = json!({"confirmations": Vec::from_iter(answers), "statements": self.statements});
        let mut answers = Answers::of(file)?;
        answers.is_imported = true;
        Ok(answers)
    }
}
