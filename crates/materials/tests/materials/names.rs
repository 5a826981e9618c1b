use learntrace_materials::{Purpose, looks_like_session, looks_like_test_log, purpose};

#[track_caller]
fn check(judge: fn(&str) -> bool, yes: &str, no: &str) {
    for (paths, expected) in [(yes, true), (no, false)] {
        for path in paths.split_whitespace() {
            assert_eq!(judge(path), expected, "{path}");
        }
    }
}

#[test]
fn test_logs_are_told_from_other_output() {
    check(
        looks_like_test_log,
        "pytest.txt PYTEST.LOG TestOutput.txt 测试结果.txt logs/run1.txt junit.xml out.tap a.log \
         logs/run2.log logs/test.log \
         gradle-run.txt flutter_test.txt target/surefire-reports/TEST-a.B.xml",
        "server.log npm-debug.log test-plan.txt pom.xml testng.xml coverage.xml README.md \
         flutter_notes.txt log/shop.log shop.2026-06-04.log \
         test-requirements.txt tests/fixtures/fail.txt node_modules/a/test.log claude-chat.log",
    );
}

#[test]
fn sessions_are_told_from_the_students_own_files() {
    check(
        looks_like_session,
        "a.jsonl A.JSONL rollout-1.jsonl.zst .aider.chat.history.md ses_4f2.json opencode.db \
         chats/2026.json api_conversation_history.json 豆包对话.txt chatgpt-parser.pdf \
         sessions/test-run.jsonl .specstory/history/a.md 17_ab/17_ab.messages.json",
        "chat.md session-design.md chat.html package.json opencode.json app.db \
         locales/chat.json data/train.jsonl test-results.jsonl en.messages.json",
    );
}

#[test]
fn purposes_come_from_names_in_both_languages() {
    let cases = [
        (Purpose::Brief, "assignment2.pdf 实验报告要求.docx docs/TASKS.md 任务书.doc"),
        (Purpose::Readme, "README readme.zh.md 项目说明.txt document.md"),
        (Purpose::Report, "assignment-report.md WriteUp.md 课程设计报告.pdf"),
        (Purpose::Design, "ARCHITECTURE.md 概要设计.docx"),
        (Purpose::Other, "LICENSE notes.md .github/ISSUE_TEMPLATE/bug-report.md planet.md"),
    ];
    assert!(cases.is_sorted_by_key(|(purpose, _)| *purpose));
    for (expected, paths) in cases {
        for path in paths.split_whitespace() {
            assert_eq!(purpose(path), expected, "{path}");
        }
    }
}
