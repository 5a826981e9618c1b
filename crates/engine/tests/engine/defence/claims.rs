//! A sentence from a résumé.

use super::*;

fn matched(page: &mut Page, claim: &str) -> Vec<Support> {
    let found: Matched =
        page.defend(Defend::Match { code: page.code(), claim: claim.into() }).unwrap();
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
        page.defend::<Matched>(Defend::Match { code: page.code(), claim: "x".repeat(401) }),
        Err("defence-claim-long".into())
    );
}

#[test]
fn questions_follow_the_students_correction() {
    let repo = project();
    let mut page = Page::open(&repo);
    let mut parts = matched(&mut page, "handled inventory, making it 3x faster");
    let found: Vec<Backing> =
        page.defend(Defend::Find { code: page.code(), query: "PUT".into() }).unwrap();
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
fn the_head_of_a_part_counts_for_more_than_its_setting() {
    let repo = project();
    let code = |name: &str| format!("def {name}(text):\n    return split(text)\n");
    repo.write("front.py", code("lex") + &code("compile_all")).commit("Add a front end");
    let mut page = Page::open(&repo);
    for claim in ["wrote the lexer for a compiler", "实现了编译器的词法分析"] {
        assert_eq!(backed(&matched(&mut page, claim)), ["lex"], "{claim}");
    }
    assert_eq!(backed(&matched(&mut page, "实现了词法分析和缓存")), ["lex", "Cache.put"]);
}

#[test]
fn a_figure_is_asked_about_even_where_the_student_points_to_code() {
    let repo = project();
    let mut page = Page::open(&repo);
    let mut parts = matched(&mut page, "缓存速度提升三倍");
    assert_eq!(backed(&parts), ["none"]);
    parts[0].backing = matched(&mut page, "缓存").remove(0).backing;
    let asked = page.begin(Way::Claim { text: "…".into(), parts }, false).unwrap();
    assert!(
        question(&asked).contains("how did you measure it")
            && question(&asked).contains("Cache.put")
    );
}

#[test]
fn with_no_log_a_test_backs_a_claim_about_tests_and_no_other() {
    let repo = started(&[("shop.py", SHOP)]);
    repo.write("tests/test_shop.py", SHOP_TEST).commit("Test it");
    let mut page = Page::open(&repo);
    let parts = matched(&mut page, "wrote unit tests, tracked the last item");
    assert_eq!(backed(&parts), ["test_last_item", "none"]);
    let asked = page.begin(Way::Claim { text: "…".into(), parts }, false).unwrap();
    assert!(question(&asked).contains("what mistake would make it fail"));
}

#[test]
fn the_report_names_each_part_that_nothing_backs() {
    let repo = project();
    let mut page = Page::open(&repo);
    let parts = matched(&mut page, "Built a caching layer and deployed to Kubernetes");
    page.begin(Way::Claim { text: "…".into(), parts }, false).unwrap();
    page.topics();
    let Awaiting::Nothing(summary) = page.view.unwrap().awaiting else { panic!("not finished") };
    assert_eq!(
        Vec::from_iter(summary.unbacked.iter().map(|it| plain(it))),
        [
            "Nothing was found in the project to back “deployed to Kubernetes”. Bring your own evidence, or reword it."
        ]
    );
}
