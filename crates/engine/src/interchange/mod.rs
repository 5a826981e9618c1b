//! The v0 archive of the Python LearnTrace, in and out.

mod confirmations;
mod export;
mod fields;
mod import;

use learntrace_record::{NodeType, Uncertainty};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

pub(crate) use self::{export::export, import::import};

/// The kinds of candidate that v0 has.
const NODE_TYPES: [NodeType; 5] = [
    NodeType::FollowUp,
    NodeType::ReviseAiSuggestion,
    NodeType::FixFailedApproach,
    NodeType::AddTests,
    NodeType::AdjustConstraints,
];
const LEVELS: [(Uncertainty, &str); 3] =
    [(Uncertainty::Low, "低："), (Uncertainty::Medium, "中："), (Uncertainty::High, "高：")];

/// The four arrays that the fingerprint covers, under the names that it gives them.
fn hashed_parts(archive: &Value) -> Value {
    // A session's warning may call it `location`.
    let origin =
        |it: &Value| it[if it["source"].is_string() { "source" } else { "location" }].clone();
    let warnings = archive["warnings"].as_array().into_iter().flatten();
    let warnings: Vec<_> = warnings.map(|warning| json!({"code": warning["code"], "source": origin(warning), "message": warning["message"]})).collect();
    json!({
        "observable_fact": archive["events"],
        "candidate_inference": archive["candidates"],
        "student_confirmation": archive["confirmations"],
        "warnings": warnings,
    })
}

/// SHA-256 of compact JSON with sorted keys.
fn hash(mut value: Value) -> String {
    value.sort_all_objects();
    hex::encode(Sha256::digest(value.to_string()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_empty_archive_has_the_fingerprint_that_v0_gives_it() {
        let empty = json!({"events": [], "candidates": [], "confirmations": [], "warnings": []});
        assert_eq!(
            hash(hashed_parts(&empty)),
            "218d8180c55e9be282e2e3d77148fae4d36e4b638c6bdf76230fc8d04c7b579c"
        );
    }
}
