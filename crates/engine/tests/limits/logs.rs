use learntrace_base::limits::{DOCUMENT_BYTES, LOG_LINES, LOG_RUNS, LOG_VERSIONS, NESTING};
use learntrace_testing::{
    codes,
    pack::{self, BLOB, COMMIT, Pack, TREE, id},
};

use crate::{
    MIB,
    capped::alone,
    project::{analyse, files},
    repeated::Repeated,
};

const RUN: &str = "TAP version 13\n1..1\nok 1 - a\n";

#[test]
fn a_log_over_the_limit_is_refused_unread() {
    alone(|turn| {
        let source = Repeated::new("test.log", ["", "x", ""], DOCUMENT_BYTES + 1);
        assert_eq!(codes(&analyse(turn, 8, source.clone()).notices), ["file-too-large"]);
        assert_eq!(source.served(), 0);
    });
}

#[test]
fn an_endless_line_costs_only_itself() {
    alone(|turn| {
        let bytes = DOCUMENT_BYTES - 100;
        let source = Repeated::new("test.log", ["", "x", &format!("\n{RUN}")], bytes);
        let snapshot = analyse(turn, 320, source);
        assert_eq!((snapshot.runs().count(), &snapshot.notices[..]), (1, &[][..]));
    });
}

#[test]
fn countless_lines_runs_or_names_are_declined() {
    alone(|turn| {
        let suite = format!("TAP version 13\n# Subtest: {}\n", "x".repeat(4000));
        let tests: String = (0..20_000).map(|number| format!("  ok {number}\n")).collect();
        for (mib, text) in [
            (192, "x\n".repeat(DOCUMENT_BYTES as usize / 2)),
            (16, RUN.to_owned() + &"\n".repeat(LOG_LINES)),
            (32, RUN.repeat(LOG_RUNS + 1)),
            (192, suite + &tests),
        ] {
            let snapshot = analyse(turn, mib, files([("test.log", text)]));
            assert_eq!(
                (snapshot.runs().count(), codes(&snapshot.notices)),
                (0, vec!["log-too-long"])
            );
        }
    });
}

#[test]
fn an_endless_suite_name_is_not_copied_to_each_test() {
    alone(|turn| {
        let tests: String = (0..1000).map(|number| format!("  ok {number}\n")).collect();
        let text = format!("TAP version 13\n# Subtest: {}\n{tests}", "x".repeat(MIB));
        let snapshot = analyse(turn, 64, files([("test.log", text)]));
        assert_eq!(snapshot.runs().next().unwrap().run.passed, Some(1000));
    });
}

#[test]
fn a_report_nested_too_deeply_is_no_pass() {
    alone(|turn| {
        for (depth, notices) in [(NESTING, vec![]), (NESTING + 1, vec!["log-incomplete"])] {
            let [open, close] = ["<testsuite>", "</testsuite>"].map(|tag| tag.repeat(depth - 1));
            let text = format!("{open}<testcase name=\"a\"/>{close}");
            assert_eq!(codes(&analyse(turn, 32, files([("junit.xml", text)])).notices), notices);
        }
    });
}

#[test]
fn the_newest_versions_are_read_from_git() {
    alone(|turn| {
        let mut pack = Pack::default();
        let commit = |number: u32| id(3 * number);
        for number in 0..=LOG_VERSIONS as u32 {
            let (tree, blob) = (id(3 * number + 1), id(3 * number + 2));
            let parent = Vec::from_iter(number.checked_sub(1).map(commit));
            pack.object(commit(number), COMMIT, pack::commit(tree, &parent, "Test"));
            pack.object(tree, TREE, pack::file_entry("test.log", blob));
            pack.object(blob, BLOB, RUN.replace("- a", &format!("- version {number}")));
        }
        let snapshot = analyse(turn, 64, files(pack.repository(commit(LOG_VERSIONS as u32))));
        assert_eq!(codes(&snapshot.notices), ["log-versions-cut"]);
        assert_eq!(snapshot.runs().count(), LOG_VERSIONS);
        assert!(snapshot.runs().all(|fact| fact.run.tests[0].name != "version 0"));
    });
}
