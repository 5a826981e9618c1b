//! The JSON Schemas in `schemas/`, compiled in. A test keeps them equal to the types.

use serde_json::Value;

macro_rules! checks {
    ($($check:ident: $path:literal,)*) => {$(
        /// Fails with the first place where `value` departs from its schema.
        pub fn $check(value: &Value) -> Result<(), String> {
            #[jsonschema::validator(path = $path, pattern_options = { engine = regex })]
            struct Schema;
            Schema::validate(value).map_err(|error| format!("{} {}", error.instance_path(), error.masked()).trim().to_owned())
        }
    )*};
}

checks! {
    check_answers: "../../schemas/confirmations.schema.json",
    check_archive: "../../schemas/archive-records.schema.json",
    check_brief: "../../schemas/course-brief.schema.json",
    check_narrative: "../../schemas/narrative.schema.json",
    check_questions: "../../schemas/learning-questions.schema.json",
    check_record: "../../schemas/learning-record.schema.json",
}
