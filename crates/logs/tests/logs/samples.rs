use std::fs;

use learntrace_base::{ReadOptions, decode};
use learntrace_testing::{as_saved_elsewhere, samples};
use serde_json::Value;

use crate::{read, shown};

#[test]
fn every_sample_gives_its_expected_result() {
    let Some(folder) = samples("test-logs") else { return };
    let expected: Value =
        serde_json::from_slice(&fs::read(folder.join("expected.json")).unwrap()).unwrap();
    for (name, expected) in expected["files"].as_object().unwrap() {
        let bytes = fs::read(folder.join(name)).unwrap();
        let options = ReadOptions { encoding: "gbk".parse().ok(), ..ReadOptions::default() };
        let log = learntrace_logs::read(name, &bytes, options);
        let found = serde_json::to_value(&log).unwrap();
        assert_eq!(found["framework"], expected["framework"], "{name}");
        let runs = expected["runs"].as_array().unwrap();
        assert_eq!(log.runs.len(), runs.len(), "{name}\n{}", shown(&log));
        for (found, expected) in found["runs"].as_array().unwrap().iter().zip(runs) {
            for key in ["outcome", "passed", "failed", "errors", "skipped"] {
                assert_eq!(found[key], expected[key], "{name} {key}\n{}", shown(&log));
            }
            for key in ["failing", "erroring"] {
                let names = |run: &Value| -> Vec<String> {
                    serde_json::from_value(run[key].clone()).unwrap_or_default()
                };
                let (found, expected) = (names(found), names(expected));
                assert_eq!(found.len(), expected.len(), "{name}: {found:?}");
                // Tools join a test's suite to its name in different ways.
                let is_found = |wanted: &String| found.iter().any(|name| name.ends_with(wanted));
                assert!(expected.iter().all(is_found), "{name}: {found:?}");
            }
        }
        let text = decode(&bytes, options.encoding).unwrap();
        for saved in as_saved_elsewhere(&text.replace('\n', "\n\n")) {
            assert_eq!(shown(&read(name, saved)), shown(&log), "{name}");
        }
    }
}
