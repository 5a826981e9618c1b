//! A sentence from a résumé.

use super::*;

fn matched(page: &mut Page, claim: &str) -> Vec<Support> {
    let found: Matched = page.defend(Defend::Match(page.code(), claim.into())).unwrap();
    found.parts.into_iter().map(|(it, _)| it).collect()
}

fn backed(parts: &[Support]) -> Vec<&str> {
    let backings = parts.iter().map(|it| match &it.backing {
        Some(
            Backing::Code { function: name, .. }
            | Backing::Log { path: name, .. }
            | Backing::Topic { path: name, .. },
        ) => name.as_str(),
        None => "none",
    });
    backings.collect()
}

#[test]
fn each_part_is_matched_to_code_a_log_or_nothing_in_either_language() {
    let repo = project();
    let mut page = Page::open(&repo);
    for claim in [
        "Built a caching layer that cut latency by 40%, wrote unit tests and deployed to Kubernetes",
        "实现了缓存，将延迟降低 40%，编写了单元测试，并部署到云端",
    ] {
        assert_eq!(
            backed(&matched(&mut page, claim)),
            ["Cache.put", "none", "test.log", "none"],
            "{claim}"
        );
    }
    // The log's `[100%]` is the runner's progress.
    assert_eq!(backed(&matched(&mut page, "reached 100% test coverage")), ["none"]);
    assert_eq!(
        page.defend(Defend::Match(page.code(), "x".repeat(401))),
        Err("defence-claim-long".into())
    );
}

#[test]
fn questions_follow_the_students_correction() {
    let repo = project();
    let mut page = Page::open(&repo);
    let mut parts = matched(&mut page, "handled inventory, making it 3x faster");
    let found: Vec<Backing> = page.defend(Defend::Find(page.code(), "PUT".into())).unwrap();
    parts[0].backing = found.into_iter().next();
    let first = page.begin(Way::Claim { text: "…".into(), parts: parts.clone() }, false).unwrap();
    assert!(
        question(&first).contains("“handled inventory”") && question(&first).contains("Cache.put")
    );
    assert!(question(&page.make(Move::Next)).contains("no evidence of that figure"));
    assert_eq!(page.topics()[2], "Boundaries: Cache.put");
    let questions = &page.view.as_ref().unwrap().questions;
    assert_eq!(Vec::from_iter(questions.iter().map(|it| it.is_claim)), [true, true, false]);

    repo.remove("cache.py");
    assert_eq!(
        page.begin(Way::Claim { text: "…".into(), parts }, false),
        Err("defence-match-gone".into())
    );
}

#[test]
fn a_quantity_is_backed_only_by_evidence_that_states_it_of_the_same_thing() {
    let repo = project();
    let report =
        "# Results\n\nThe model reached a validation accuracy of 0.9137 on the shop's orders.\n";
    repo.write("test.log", log("===== 12 passed in 0.40s =====\n")).write("report.md", report);
    repo.commit("Report the results");
    let mut page = Page::open(&repo);
    for (claim, expected) in [
        ("wrote 12 unit tests", "test.log"),
        ("编写了 12 个单元测试", "test.log"),
        ("wrote 10+ tests", "test.log"),
        ("wrote 500 unit tests", "none"),
        ("served 12 users", "none"),
        ("had 12 test users", "none"),
        ("latency of 0.40s", "none"),
        ("reached 91.4% accuracy", "report.md"),
        ("验证集准确率达到 91%", "report.md"),
        ("reached 92% accuracy", "none"),
        ("reached 91.4% recall", "none"),
        ("reached 91.4% test accuracy", "none"),
        ("improved accuracy by 91.4%", "none"),
        ("91.4% accuracy on 5k orders", "none"),
    ] {
        assert_eq!(backed(&matched(&mut page, claim)), [expected], "{claim}");
    }
    let parts = matched(&mut page, "reached 91.4% accuracy");
    let view = page.begin(Way::Claim { text: "…".into(), parts }, false).unwrap();
    assert!(question(&view).contains("report.md: how did you measure it"));
    assert!(serde_json::to_string(&view).unwrap().contains("0.9137"));
}

#[test]
fn a_topic_comes_before_a_function_that_only_shares_its_words() {
    let repo = project();
    let code = "import bcrypt\n\ndef enrol(name, secret):\n    if len(secret) < 8:\n        raise ValueError('too short')\n    digest = bcrypt.hashpw(secret.encode(), bcrypt.gensalt())\n    if name in USERS:\n        raise ValueError('taken')\n    USERS[name] = digest\n    return digest\n\ndef password_hint(name):\n    return HINTS.get(name)\n";
    repo.write("people.py", code).commit("wip");
    let mut page = Page::open(&repo);
    for claim in ["Implemented storing passwords", "实现了密码的保存"] {
        assert_eq!(backed(&matched(&mut page, claim)), ["enrol"], "{claim}");
    }
}
