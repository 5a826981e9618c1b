//! `UPDATE_EXPECT=1 cargo test -p learntrace-engine schemas` rewrites the files.

use learntrace_engine::Answers;
use learntrace_journal::{Brief, Entry};
use learntrace_protocol::{Document, Questionnaire};
use learntrace_record::{Archive, narrative::Narrative};
use schemars::schema_for;

#[test]
fn the_schema_files_follow_the_types() {
    for (name, schema) in [
        ("archive-records", schema_for!(Archive)),
        ("confirmations", schema_for!(Answers)),
        ("course-brief", schema_for!(Brief)),
        ("journal-entry", schema_for!(Entry)),
        ("learning-questions", schema_for!(Questionnaire)),
        ("learning-record", schema_for!(Document)),
        ("narrative", schema_for!(Narrative)),
        ("narrative-draft", schema_for!(learntrace_agent::drafting::Draft)),
        ("system", schema_for!(learntrace_engine::code::SystemReport)),
        ("workspace", schema_for!(learntrace_workspace::Workspace)),
    ] {
        let path = format!("{}/../../schemas/{name}.schema.json", env!("CARGO_MANIFEST_DIR"));
        expect_test::expect_file![path]
            .assert_eq(&(serde_json::to_string_pretty(&schema).unwrap() + "\n"));
    }
}
