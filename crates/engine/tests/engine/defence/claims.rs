//! A sentence from a résumé.

use super::*;

fn matched(page: &mut Page, claim: &str) -> Vec<Support> {
    let found: Matched = page.defend(Defend::Match(page.code(), claim.into())).unwrap();
    found.parts.into_iter().map(|(it, _)| it).collect()
}

fn backed(parts: &[Support]) -> Vec<&str> {
    let backings = parts.iter().map(|it| match &it.backing {
        Some(Backing::Code { function: name, .. } | Backing::Log { path: name, .. }) => {
            name.as_str()
        }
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
