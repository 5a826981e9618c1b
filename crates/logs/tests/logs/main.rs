//! Test logs, through the crate's public interface.

#![allow(clippy::unwrap_used)]

mod samples;

use learntrace_base::ReadOptions;
use learntrace_logs::{LogCause, Outcome, TestLog, save_commands};
use learntrace_testing::{as_saved_elsewhere, codes, logs::CASES, seeded};
use proptest::prelude::*;

fn read(path: &str, bytes: impl AsRef<[u8]>) -> TestLog {
    learntrace_logs::read(path, bytes.as_ref(), ReadOptions::default())
}

/// All that a log says, without the line numbers that blank lines would change.
fn shown(log: &TestLog) -> String {
    let count = |count: Option<u32>| count.map_or("?".to_owned(), |count| count.to_string());
    let mut lines = Vec::new();
    for run in &log.runs {
        let counts = [run.passed, run.failed, run.errors, run.skipped].map(count).join("/");
        lines.push(format!("{} {:?} {counts}", run.framework, run.outcome));
        for test in &run.tests {
            let failure = test.failure.as_ref().map(|failure| {
                let text = |text: &Option<String>| text.clone().unwrap_or("?".to_owned());
                format!(
                    " @ {}:{} {}",
                    text(&failure.file),
                    count(failure.line),
                    text(&failure.message)
                )
            });
            lines.push(format!(
                "{:?} {} = {}{}",
                test.verdict,
                test.name,
                test.leaf,
                failure.unwrap_or_default()
            ));
        }
    }
    lines.join("\n")
}

#[test]
fn each_runner_gives_its_tests_messages_and_places() {
    for (text, expected) in CASES {
        assert_eq!(shown(&read("test.log", text)), *expected);
    }
}

#[test]
fn every_cause_has_words_and_a_next_step() {
    learntrace_words::check::assert_phrased::<LogCause>(&["next"]);
}

#[test]
fn the_way_a_log_was_saved_changes_nothing() {
    for (text, _) in CASES {
        let clean = shown(&read("test.log", text));
        let served = text
            .lines()
            .map(|line| format!("2026-03-01T10:00:00.1234567Z \x1b[32m{line}\x1b[0m\n"));
        let served =
            Some(served.collect::<String>().into_bytes()).filter(|_| !text.starts_with('<'));
        for saved in
            as_saved_elsewhere(&text.replace('\n', "\n\n")).into_iter().chain(served).chain(
                Some(text.replace(' ', "\u{A0}").into_bytes()).filter(|_| !text.starts_with('<')),
            )
        {
            assert_eq!(shown(&read("test.log", saved)), clean);
        }
    }
}

#[test]
fn a_failing_run_cut_anywhere_never_reads_as_a_pass() {
    for (text, expected) in
        CASES.iter().filter(|(_, expected)| expected.lines().next().unwrap().contains(" Failed "))
    {
        for (end, _) in text.char_indices() {
            let runs = read("test.log", &text[..end]).runs;
            assert!(
                runs.iter().all(|run| run.outcome != Outcome::Passed),
                "{expected}\n{}",
                &text[..end]
            );
        }
    }
}

#[test]
fn appended_runs_stay_apart() {
    let consoles = || CASES.iter().filter(|(text, _)| !text.starts_with('<'));
    for (first, first_says) in consoles() {
        assert_eq!(
            shown(&read("test.log", format!("{first}\n{first}"))),
            format!("{first_says}\n{first_says}")
        );
        for (second, second_says) in consoles() {
            let log = read("test.log", format!("{first}\nme@lab:~/shop$ make check\n{second}"));
            assert_eq!(shown(&log), format!("{first_says}\n{second_says}"));
        }
    }
}

#[test]
fn no_part_of_one_runner_s_log_is_read_as_another_s() {
    for (text, expected) in CASES.iter().filter(|(text, _)| !text.starts_with('<')) {
        let (lines, runner) = (Vec::from_iter(text.lines()), expected.split(' ').next().unwrap());
        for (first, last) in
            (0..lines.len()).flat_map(|last| (0..=last).map(move |first| (first, last)))
        {
            let part = lines[first..=last].join("\n");
            let found = read("test.log", &part).framework;
            assert!(found.as_deref().is_none_or(|found| found == runner), "{found:?}\n{part}");
        }
    }
}

#[test]
fn a_borrowed_phrase_neither_begins_a_run_nor_hides_the_next() {
    for phrase in [
        "running 3 tests",
        "There was 1 failure:\n1) the door was open",
        "Testsuite: shop.StockTest\nTests run: 2, Failures: 1, Errors: 0, Skipped: 0, Time elapsed: 0.1 sec",
        "\tat com.intellij.rt.junit.JUnitStarter.main(JUnitStarter.java:55)",
    ] {
        assert_eq!(codes(&read("test.log", phrase).notices), ["log-not-recognised"], "{phrase}");
        assert_eq!(
            shown(&read("test.log", format!("{phrase}\n4 passed in 0.12s"))),
            "pytest Passed 4/0/0/0"
        );
    }
}

#[test]
fn a_go_run_that_did_not_build_ends_before_the_next() {
    let log = read("test.log", "FAIL\tshop/a [build failed]\nFAIL\nok  \tshop/b\t0.011s");
    assert_eq!(shown(&log), "go-test DidNotRun 0/0/0/0\ngo-test Passed ?/0/0/?");
}

#[test]
fn quoted_output_and_other_text_are_no_runs() {
    let output = "....  [100%]\n4 passed in 0.12s\n";
    assert_eq!(read("result.md", output).runs.len(), 1);
    for (path, text) in [
        ("README.txt", output.to_owned()),
        ("notes.txt", format!("# Testing\n\nExpect:\n```\n{output}```\n")),
        (
            "server.log",
            "INFO 3 passed, 0 failed health checks\nERROR: timeout (db.pool) after 3s\n".to_owned(),
        ),
        ("todo.txt", "Plan\n  ✓ parser\n  ✓ tests\n".to_owned()),
        ("pom.xml", "<project><testsuite/></project>".to_owned()),
    ] {
        let log = read(path, text);
        assert_eq!(
            (log.framework, codes(&log.notices)),
            (None, vec!["log-not-recognised"]),
            "{path}"
        );
    }
    assert_eq!(codes(&read("test.log", "\n").notices), ["log-empty"]);
    assert_eq!(codes(&read("test.log", b"\xB2\xE2\xCA\xD4").notices), ["file-undecodable"]);
}

#[test]
fn the_saving_line_follows_the_project() {
    let paths =
        ["api/app.py", "web/package.json", "web/node_modules/x/Cargo.toml"].map(String::from);
    let commands: Vec<_> = save_commands(&paths).into_iter().map(|save| save.command).collect();
    assert_eq!(commands, ["npm test >> test.log 2>&1", "python -m pytest -v >> test.log 2>&1"]);
}

#[test]
fn a_stray_script_suggests_no_runner_of_its_own() {
    let runners = |script: &str| {
        let java = ["A", "B", "C", "D", "E"].map(|it| format!("src/{it}.java"));
        let paths = [&java[..], &["pom.xml".to_owned(), script.to_owned()]].concat();
        Vec::from_iter(save_commands(&paths).into_iter().map(|it| it.runner))
    };
    assert_eq!(runners("fill.py"), ["Maven"]);
    assert_eq!(runners("test_api.py"), ["Maven", "pytest"]);
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn any_mix_of_runners_lines_gives_runs_in_order_within_the_file(
        lines in prop::collection::vec(prop::sample::select(
            CASES.iter().flat_map(|(text, _)| text.lines()).collect::<Vec<_>>()), 0..60),
    ) {
        let mut previous = 0;
        for run in read("test.log", lines.join("\n")).runs {
            prop_assert!(previous < run.first_line && run.first_line <= run.last_line);
            prop_assert!(run.last_line as usize <= lines.len());
            prop_assert!(run.outcome != Outcome::Passed || run.failed == Some(0));
            previous = run.last_line;
        }
    }
}
