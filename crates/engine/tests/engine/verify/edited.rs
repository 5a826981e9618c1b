//! Records whose citations were deleted, or whose sentences were changed.

use learntrace_protocol::Reason::*;

use super::*;

/// `text` without each stretch from `start` to the next `end`.
fn without(text: &str, start: &str, end: &str) -> String {
    let mut parts = text.split(start);
    let first = parts.next().unwrap_or_default().to_owned();
    parts.fold(first, |kept, part| kept + part.split_once(end).map_or("", |(_, rest)| rest))
}

fn faults(text: &str, repo: &Repo) -> Vec<Option<Reason>> {
    let check = verify(text, repo).unwrap();
    Vec::from_iter(BTreeSet::from_iter(
        check.findings().filter(|it| it.0.is_fault()).map(|it| it.1),
    ))
}

#[test]
fn deleting_the_markers_the_appendix_or_both_is_found_with_or_without_git() {
    let (repo, export) = (term(), Repo::folder());
    export.write("shop.py", SHOP);
    let unmarked = |text: &str| without(&without(text, " [[", "]]"), "<a class=\"cite\"", "</a>");
    let cut = |text: &str| {
        let starts = ["\n## Evidence\n", "\n## 证据附录\n", "<section id=\"evidence\""];
        text[..starts.iter().find_map(|start| text.find(start)).unwrap()].to_owned()
    };
    for text in hand_ins(&repo, |_| ()) {
        for project in [&repo, &export] {
            assert_eq!(faults(&unmarked(&text), project), [Some(Uncited)]);
            assert_eq!(faults(&cut(&text), project), [None]);
            assert_eq!(faults(&unmarked(&cut(&text)), project), [Some(Uncited)]);
        }
    }
}

#[test]
fn a_changed_hash_count_or_test_result_is_found_in_each_format_and_language() {
    let repo = term();
    let (fix, other) = (format!("{:.7}", repo.id("HEAD~4")), format!("{:.7}", repo.id("HEAD")));
    let hash = |hash: &str| [format!("Commit {hash} changes"), format!("提交 {hash} 改动")];
    let pair = |en: &str, zh: &str| [en.to_owned(), zh.to_owned()];
    let edits = [
        (hash(&fix), hash("0123abc"), HashDiffers),
        (hash(&fix), hash(&other), HashDiffers),
        (
            pair("covers 5 commits", "涵盖 5 次"),
            pair("covers 50 commits", "涵盖 50 次"),
            CountDiffers,
        ),
        (
            pair("covers 5 commits", "涵盖 5 次"),
            pair("covers 4 commits", "涵盖 4 次"),
            CountDiffers,
        ),
        (
            pair("covers 5 commits", "涵盖 5 次"),
            pair("covers 6 commits", "涵盖 6 次"),
            Inconsistent,
        ),
        (pair("on 4 days", "共 4 天"), pair("on 5 days", "共 5 天"), CountDiffers),
        (
            pair("days (2023-11-15", "提交（2023-11-15"),
            pair("days (2023-10-15", "提交（2023-10-15"),
            CountDiffers,
        ),
        (
            pair("3 commits, mostly", "共 3 次提交"),
            pair("8 commits, mostly", "共 8 次提交"),
            Inconsistent,
        ),
        (
            pair("3 commits change", "有 3 次提交同时"),
            pair("9 commits change", "有 9 次提交同时"),
            CountDiffers,
        ),
        (
            pair("2 test runs are", "留有 2 次测试"),
            pair("4 test runs are", "留有 4 次测试"),
            Inconsistent,
        ),
        (
            pair("2 test runs are", "留有 2 次测试"),
            pair("20 test runs are", "留有 20 次测试"),
            CountDiffers,
        ),
        (
            pair("passed one test", "共通过 1 个"),
            pair("passed 12 tests", "共通过 12 个"),
            ResultDiffers,
        ),
        (
            pair("In a pytest run, one test failed:", "一次 pytest 测试运行中有 1 个用例失败："),
            pair("A pytest run passed.", "一次 pytest 测试运行通过。"),
            ResultDiffers,
        ),
    ];
    for (place, text) in hand_ins(&repo, |_| ()).iter().enumerate() {
        for (old, new, reason) in &edits {
            let (old, new) = (&old[place % 2], &new[place % 2]);
            assert!(text.contains(old), "{old}");
            assert_eq!(faults(&text.replace(old, new), &repo), [Some(*reason)], "{new}");
        }
        // Wording that is not ours also leaves the count of runs without its sentence.
        let (old, new) = [
            ("In a pytest run, one test failed:", "Every test passed:"),
            ("一次 pytest 测试运行中有 1 个用例失败：", "测试全部通过："),
        ][place % 2];
        let found = faults(&text.replace(old, new), &repo);
        assert_eq!(found, [Some(ResultDiffers), Some(Inconsistent)]);
    }
}

#[test]
fn a_raised_count_of_moments_is_found_in_a_hand_in_of_the_first_release() {
    let text = include_str!("../../fixtures/v2/hand-in.md");
    let raised = text.replace("student confirms ", "student confirms 1");
    assert_eq!(faults(&raised, &term()), [Some(Inconsistent)]);
}

#[test]
fn counts_that_were_raised_together_are_found() {
    let repo = term();
    let text = hand_ins(&repo, |_| ())[0].replace("covers 5 commits", "covers 25 commits");
    assert_eq!(
        faults(&text.replace("3 commits, mostly", "23 commits, mostly"), &repo),
        [Some(CountDiffers)]
    );
}

#[test]
fn a_pass_that_no_log_shows_is_found() {
    let repo = started(&[("shop.py", SHOP), ("tests/test_shop.py", SHOP_TEST)]);
    repo.write("test.log", log(FAILING)).commit("run the tests");
    repo.write("shop.py", SHOP.replace('<', "<=")).commit("update");
    let text = &hand_ins(&repo, |_| ())[0];
    assert_eq!(doubts(text, &repo), []);
    let edited =
        text.replace("No later run shows that this test passes.", "In another run it passes.");
    assert_eq!(faults(&edited, &repo), [Some(ResultDiffers)]);
    let added = text.replace("## Verification\n", "## Verification\n\nAll tests pass.\n");
    assert_eq!(faults(&added, &repo), [Some(Uncited)]);
}

#[test]
fn a_quotation_in_the_text_is_checked_like_the_one_in_the_appendix() {
    let repo = term();
    for text in hand_ins(&repo, |_| ()) {
        assert_eq!(
            verify(&text.replacen("never oversell", "always oversell", 1), &repo)
                .unwrap()
                .count(Changed),
            1
        );
    }
}

#[test]
fn an_invented_hash_or_a_classmates_project_does_not_pass_for_a_rewritten_history() {
    let repo = term();
    let text = &hand_ins(&repo, |_| ())[0];
    let invented = text.replace(&repo.id("HEAD~4")[..7], "0123abc");
    assert_eq!(faults(&invented, &repo), [Some(CommitAbsent)]);

    let classmate = started(&[("shop.py", SHOP)]);
    classmate.clock.set(classmate.clock.get() + 86_400);
    classmate.write("shop.py", SHOP.replace('<', "!=")).commit("Sell the last item");
    assert_eq!(faults(text, &classmate), [Some(CommitAbsent)]);
}

#[test]
fn a_count_or_a_result_in_words_that_are_not_ours_is_pointed_out() {
    let repo = term();
    let text = &hand_ins(&repo, |_| ())[0];
    for (old, new) in [
        ("covers 5 commits", "covers a total of 50 commits"),
        ("In another run it passes.", "In another run all 50 tests pass."),
    ] {
        assert!(text.contains(old), "{old}");
        assert_eq!(doubts(&text.replacen(old, new, 1), &repo), [UnknownWording], "{new}");
    }
}
