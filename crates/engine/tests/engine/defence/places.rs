//! Where questions are asked.

use learntrace_journal::Decision;
use learntrace_testing::as_saved_elsewhere;

use super::*;

#[test]
fn topics_follow_the_introduction_and_starter_code_comes_only_when_it_is_named() {
    let repo = project();
    let mut page = Page::open(&repo);
    page.on(&[], 20);
    assert_eq!(
        page.topics(),
        ["The project: shop", "Design: cache", "Debugging: A failing test of take", "Tests: Tests"]
    );
    let named = page.on(&["given.py"], 1);
    assert!(plain(&named.questions[0].reasons[0]).contains("outside what you marked"));
}

#[test]
fn a_teammates_function_in_the_students_file_goes_down() {
    let repo = started(&[("both.py", GIVEN)]);
    repo.git("mv both.py moved.py");
    repo.commit("Move");
    repo.write("moved.py", format!("{GIVEN}\n{CACHE}")).commit("Add a cache");
    let mut page = Page::open(&repo);
    page.on(&[], 1);
    assert_eq!(page.topics(), ["Design: cache"]);
}

#[test]
fn a_debugging_question_shows_the_fault_and_only_then_the_fix() {
    let repo = project();
    let mut page = Page::open(&repo);
    let asked = page.on(&["shop.py"], 1);
    let shown = serde_json::to_string(&asked).unwrap();
    assert!(
        question(&asked).contains("test_last_item")
            && shown.contains("count < stock")
            && shown.contains("take(1, 1)")
            && shown.contains("FAILED")
    );
    assert!(!shown.contains("count <= stock") && asked.questions[0].event.is_none());
    let answered = page.make(Move::Answer("Equal counts were refused.".into()));
    assert!(
        answered.questions[0].exhibits[1]
            .excerpt
            .lines
            .iter()
            .any(|it| it.old.is_none() && it.text.contains("count <= stock"))
    );
}

#[test]
fn a_denied_moment_is_not_asked_and_a_confirmed_one_goes_up() {
    let repo = project();
    let plain_code = "def shelve(items):\n    for item in items:\n        if item.heavy and item.tall:\n            floor.append(item)\n        count(item)\n    return len(floor)\n";
    repo.write("shelf.py", plain_code).commit("Shelve");
    let topics = |decisions: &[(&str, Decision)]| {
        let mut page = Page::open(&repo);
        for (function, decision) in decisions {
            let at = asked(&page.snapshot).iter().position(|it| it.contains(function)).unwrap();
            page.record(vec![Change::Record(answer(&page.snapshot, at, *decision, ""))]);
        }
        page.on(&[], 1);
        page.topics()
    };
    assert_eq!(topics(&[("take", Decision::Denied)]), ["Design: cache"]);
    assert_eq!(
        topics(&[("take", Decision::Denied), ("shelve", Decision::Confirmed)]),
        ["Method: Shelve"]
    );
}

#[test]
fn the_next_rehearsal_asks_something_else() {
    let repo = project();
    let mut page = Page::open(&repo);
    let first = question(&page.on(&["cache.py"], 1));
    page.make(Move::DontKnow);
    assert_ne!(question(&page.on(&["cache.py"], 1)), first);
}

#[test]
fn too_little_code_is_said() {
    let repo = project();
    let mut page = Page::open(&repo);
    assert_eq!(page.on(&["given.py"], 9).notices[0].code, "defence-fewer-questions");
    assert_eq!(
        page.begin(Way::Project { files: vec!["none.py".into()], count: 3 }, false),
        Err("defence-nothing-to-ask".into())
    );
}

#[test]
fn a_file_saved_another_way_gives_the_same_question_and_voids_none() {
    let repo = project();
    let mut page = Page::open(&repo);
    let clean = page.on(&["cache.py"], 1).questions.remove(0);
    for bytes in as_saved_elsewhere(CACHE) {
        repo.write("cache.py", bytes);
        assert_eq!(page.make(Move::Look).questions[0], clean);
        assert_eq!(
            Page::with(&repo, page.snapshot.clone(), Vec::new()).on(&["cache.py"], 1).questions[0]
                .exhibits,
            clean.exhibits
        );
    }
}

#[test]
fn ignored_code_is_not_asked_about() {
    let repo = project();
    repo.write(".learntraceignore", "cache.py\n");
    let mut page = Page::open(&repo);
    page.on(&[], 20);
    assert!(page.topics().iter().all(|it| !it.contains("Cache")));
}

#[test]
fn a_fix_by_its_message_is_asked_and_a_tuned_number_is_not() {
    let first = |bound: &str| {
        let code = |bound| {
            format!(
                "function fill(a) {{\n  for (let i = 0; i < {bound}; i++) {{\n    if (a[i] < LOW) a.push(i);\n  }}\n}}\n"
            )
        };
        let repo = started(&[("a.js", &code("100"))]);
        repo.write("a.js", code(bound)).commit("Fix the fill");
        question(&Page::open(&repo).on(&[], 1))
    };
    assert!(first("99").starts_with("Before commit") && !first("500").starts_with("Before commit"));
}

#[test]
fn a_chosen_file_that_cannot_be_read_is_named() {
    let repo = project();
    repo.write("cache.py", [b"# \xbb\xba\xb4\xe6\n", CACHE.as_bytes()].concat());
    let way = Way::Project { files: vec!["cache.py".into()], count: 3 };
    assert_eq!(Page::open(&repo).begin(way, false), Err("file-undecodable".into()));
}

#[test]
fn code_over_the_limit_is_cut_with_a_notice_and_the_students_own_comes_first() {
    let filler = format!("# {}\n", "word ".repeat(40)).repeat(15_000);
    let repo = started(&["a.py", "b.py", "c.py", "d.py"].map(|it| (it, filler.as_str())));
    repo.write("z.py", CACHE).commit("Add a cache");
    let view = Page::open(&repo).on(&[], 1);
    assert_eq!(
        (view.questions[0].about.as_str(), view.notices[0].code.as_str()),
        ("cache", "defence-code-cut")
    );
}

#[test]
fn a_function_that_is_mostly_anothers_says_so() {
    let repo = started(&[("cache.py", CACHE)]);
    repo.write("cache.py", CACHE.replace("order.append", "keys.append")).commit("Keep the keys");
    let asked = Page::open(&repo).on(&[], 1);
    let reasons = Vec::from_iter(asked.questions[0].reasons.iter().map(|it| plain(it)));
    assert!(reasons.concat().contains("commits that are not yours"), "{reasons:?}");
}

#[test]
fn a_question_leads_to_its_function_on_the_map() {
    let repo = project();
    let mut page = Page::open(&repo);
    let spots = ["shop.py", "cache.py"].map(|it| page.on(&[it], 1).questions[0].spot.clone());
    let mut map = crate::study::Page::mapping(&repo);
    let names = spots.map(|it| map.ask(Study::About(it.unwrap())).mention.name);
    assert_eq!(names, ["take", "Cache.put"]);
}
