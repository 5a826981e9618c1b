//! Planted moments, each of which must be found and named.

use learntrace_protocol::Access;
use learntrace_record::{NodeType, Uncertainty};
use learntrace_testing::repo::Repo;
use serde_json::json;

use crate::support::*;

pub const SEARCH: &str = "def search(items, wanted):
    low, high = 0, len(items)
    while low < high:
        middle = (low + high) // 2
        if items[middle] < wanted:
            low = middle + 1
        else:
            high = middle
    return low
";

#[test]
fn a_change_of_behaviour_is_found_whatever_the_message_says() {
    let cases = [
        ("count < stock", "count <= stock", "bound | take | count < stock | count <= stock"),
        ("count < stock", "count < stock and count > 0", "clause-added | take | count > 0"),
        ("count < stock", "count != stock", "condition | take | count < stock | count != stock"),
        (
            "stock - count",
            "stock - count * 2",
            "calculation | take | return stock - count | return stock - count * 2",
        ),
        (
            "    if count",
            "    if stock is None:\n        return 0\n    if count",
            "case-added | take | stock is None",
        ),
        (
            "    if count",
            "    if count == 0:\n        raise ValueError()\n    if count",
            "validation | take | count == 0",
        ),
    ];
    for (old, new, expected) in cases {
        assert_eq!(asked_of_change("shop.py", SHOP, &SHOP.replace(old, new)), [expected]);
    }
}

#[test]
fn queries_escapes_handlers_and_limits_are_told_apart() {
    let cases = [
        ("db.run('select a from t')", "db.run('select a from t where b = ?')", "query | load"),
        (
            "page = '<b>' + name",
            "name = escape(name)\n    page = '<b>' + name",
            "escape-added | load",
        ),
        ("parts = re.split('.', name)", "parts = re.split(r'\\.', name)", "escaping | load"),
        (
            "rows = read(name)",
            "try:\n        rows = read(name)\n    except OSError:\n        rows = []",
            "handler-added | load",
        ),
        ("fetch(name, timeout=5)", "fetch(name, timeout=30)", "limit | load"),
    ];
    for (old, new, expected) in cases {
        let [old, new] = [old, new]
            .map(|line| format!("def load(name):\n    {line}\n    return finish(name)\n"));
        let asked = asked_of_change("app.py", &old, &new);
        assert!(asked.len() == 1 && asked[0].starts_with(expected), "{expected}: {asked:?}");
    }
}

#[test]
fn each_language_names_its_function() {
    let c_like =
        "int take(int stock, int count) { if (count < stock) { return 1; } return stock; }";
    for (path, text, name) in [
        ("Shop.java", format!("class Shop {{ {c_like} }}"), "Shop.take"),
        ("shop.c", c_like.to_owned(), "take"),
        ("shop.cpp", c_like.to_owned(), "take"),
        ("shop.js", c_like.replacen("int", "function", 1).replace("int ", ""), "take"),
        ("shop.ts", c_like.replacen("int", "function", 1).replace("int ", ""), "take"),
        ("shop.go", "package shop\nfunc take(stock, count int) int {\nif count < stock {\nreturn 1\n}\nreturn stock\n}\n".into(), "take"),
        ("shop.rs", "fn take(stock: u8, count: u8) -> u8 { if count < stock { return 1; } stock }".into(), "take"),
        ("shop.php", "<?php\nfunction take($stock, $count) {\nif (count < stock) {\nreturn 1;\n}\n}\n".into(), "take"),
        ("shop.groovy", "int take(stock, count) {\nif (count < stock) {\nreturn 1;\n}\n}\n".into(), "shop.groovy"),
    ] {
        let expected = format!("bound | {name} | count < stock | count <= stock");
        assert_eq!(asked_of_change(path, &text, &text.replace("count < stock", "count <= stock")), [expected]);
    }
}

#[test]
fn a_message_that_says_fix_only_lowers_the_uncertainty() {
    let uncertainty = |message| {
        let repo = started(&[("shop.py", SHOP)]);
        repo.write("shop.py", SHOP.replace('<', "<=")).commit(message);
        analyse(&repo).candidates[0].uncertainty
    };
    assert_eq!(
        ["update", "Fix the last item", "修复边界"].map(uncertainty),
        [Uncertainty::Medium, Uncertainty::Low, Uncertainty::Low]
    );
}

#[test]
fn a_filled_in_stub_is_a_topic() {
    let stub = "def search(items, wanted):\n    raise NotImplementedError\n";
    assert_eq!(asked_of_change("find.py", stub, SEARCH), ["topic | search"]);
}

#[test]
fn a_rewrite_and_a_swapped_library_are_rework() {
    let linear = "def search(items, wanted):\n    place = 0\n    for item in items:\n        if item >= wanted:\n            break\n        place += 1\n    return place\n";
    let rework = |old: &str, new: &str| {
        let repo = started(&[("find.py", old)]);
        repo.write("find.py", new).commit("update");
        let snapshot = analyse(&repo);
        let reworks = snapshot.all_candidates().filter(|it| it.node_type == NodeType::Rework);
        (snapshot.topics.len(), Vec::from_iter(reworks.map(line)))
    };
    let rewritten = (1, vec!["rewritten | search".to_owned()]);
    assert_eq!(rework(linear, SEARCH), rewritten);
    let shorter = "def search(items, wanted):\n    return bisect_left(items, wanted)\n";
    assert_eq!(rework(SEARCH, shorter), rewritten);
    let old = "import pickle\n\ndef save(data, file):\n    pickle.dump(data, file)\n";
    assert_eq!(
        asked_of_change("store.py", old, &old.replace("pickle", "json")),
        ["swapped | save | pickle | json"]
    );
}

#[test]
fn going_back_on_ones_own_logic_is_found() {
    let repo = started(&[("shop.py", SHOP)]);
    repo.write("shop.py", SHOP.replace("count < stock", "count < stock - 1")).commit("try");
    repo.write("shop.py", SHOP).commit("again");
    assert!(
        asked(&analyse(&repo))
            .contains(&"restored | take | count < stock - 1 | count < stock".to_owned())
    );

    let cached = "    if count in seen(stock):\n        hit = lookup(stock, count)\n        return hit.value\n    if count <";
    repo.write("shop.py", SHOP.replace("    if count <", cached)).commit("cache");
    repo.write("shop.py", SHOP).commit("update");
    assert!(asked(&analyse(&repo)).contains(&"removed | take | count in seen(stock)".to_owned()));
}

#[test]
fn a_function_is_said_to_be_removed_only_while_it_is_gone() {
    let checked = "    if wanted > items[high - 1] + margin:\n        return high\n    while";
    let both = format!("{SHOP}\n{}", SEARCH.replace("    while", checked));
    let repo = started(&[("shop.py", SHOP)]);
    let is_gone = || asked(&analyse(&repo)).iter().any(|it| it.starts_with("function-removed"));
    repo.write("shop.py", &both).commit("search");
    repo.write("shop.py", SHOP).commit("update");
    assert!(is_gone());
    repo.write("shop.py", &both).commit("again");
    assert!(!is_gone());
}

#[test]
fn a_test_is_shown_with_what_it_calls() {
    let repo = started(&[("shop.py", SHOP)]);
    repo.write("tests/test_shop.py", SHOP_TEST).commit("more");
    let questions = workbook(&desk(&analyse(&repo), &[])).questionnaire.questions;
    let [question] = &questions[..] else { panic!("{questions:?}") };
    let basis = learntrace_words::plain(&question.basis);
    assert!(basis.contains("test_last_item") && basis.contains("under test is take"), "{basis}");
}

#[test]
fn a_change_is_not_told_as_what_it_is_not() {
    let function = |line: &str| format!("def load(name):\n    {line}\n    return finish(name)\n");
    let asked = |old, new| asked_of_change("app.py", &function(old), &function(new)).concat();
    assert!(!asked("fetch(name, timeout=5)", "fetch(name, name, timeout=5)").starts_with("limit"));
    let check = "if name.size > MOST and name.kind != 'text':\n        raise ValueError()";
    assert_eq!(asked(check, &check.replace(" and ", " \\\n            and ")), "");
    let report = |share| format!("# Coverage\n\n1. Statements must be covered: {share}%\n");
    assert_eq!(asked_of_change("coverage/report.md", &report(61), &report(84)), [""; 0]);
}

#[test]
fn a_written_requirement_shows_before_and_after() {
    let asked = asked_of_change(
        "README.md",
        "# 要求\n\n1. 每人最多借 3 本书。\n",
        "# 要求\n\n1. 每人最多借 5 本书。\n",
    );
    assert_eq!(asked, ["requirement | 每人最多借 3 本书。 | 每人最多借 5 本书。"]);
}

#[test]
fn with_no_git_or_one_commit_the_picked_files_are_asked_about() {
    for repo in [Repo::folder(), Repo::new()] {
        repo.write("mine.py", SEARCH).write("given.py", SEARCH.replace("search", "other"));
        if repo.path(".git").exists() {
            repo.commit("all");
        }
        let snapshot = analyse_with(&repo, |consent| {
            consent.from_files = true;
            consent.corrections.set("given.py", Some(false));
        });
        assert_eq!(asked(&snapshot), ["topic | search"]);
    }
}

#[test]
fn a_session_shows_a_fix_and_a_follow_up() {
    let edit = || ("Edit", json!({"file_path": "shop.py", "new_string": "x"}), None);
    let test = |command: &str, error| ("Bash", json!({"command": command}), error);
    let prompt = |text: &str| ("prompt", json!(text), None);
    let asked = |steps: &[_]| {
        asked(&analyse_with(
            Repo::new().write("session.jsonl", session(steps)),
            authorise(Access::Metadata),
        ))
    };
    assert_eq!(
        asked(&[test("pytest", Some("Exit code 1")), edit(), test("pytest", None)]),
        ["session-fix"]
    );
    assert_eq!(
        asked(&[prompt("a"), edit(), prompt("b"), edit(), prompt("c"), edit()]),
        ["follow-up"]
    );
    for silent in [
        vec![test("pytest", Some("Exit code 1")), edit(), test("pytest | tail", None)],
        vec![test("pytest", Some("Exit code 1")), test("pytest", None)],
        vec![prompt("a"), edit(), edit(), edit()],
        vec![("Edit", json!({"file_path": "shop.py"}), Some("The user doesn't want to proceed"))],
    ] {
        assert_eq!(asked(&silent), [""; 0]);
    }
}

#[test]
fn a_suggestion_is_compared_only_after_a_full_read() {
    let kinds = |suggested: &str, access| {
        let repo = started(&[("shop.py", SHOP), (".gitignore", "*.jsonl")]);
        repo.write("shop.py", SHOP.replace("return stock\n", "return max(stock, 0)\n"))
            .commit("update");
        repo.write(
            "session.jsonl",
            session(&[("Edit", json!({"file_path": "shop.py", "new_string": suggested}), None)]),
        );
        Vec::from_iter(
            analyse_with(&repo, authorise(access))
                .candidates
                .iter()
                .map(|candidate| candidate.node_type),
        )
    };
    assert_eq!(kinds("    return abs(stock)", Access::FullRead), [NodeType::ReviseAiSuggestion]);
    assert_eq!(kinds("    return abs(stock)", Access::Metadata), []);
    assert_eq!(kinds("  return max( stock,0 );", Access::FullRead), []);
}

#[test]
fn one_wording_is_used_twice_at_most() {
    let repo = started(&[("shop.py", SHOP)]);
    for number in 0..8 {
        let text = format!(
            "def f{number}(a):\n    if a{number} < {number}:\n        return a\n    return b{number}\n"
        );
        repo.write(&format!("m{number}.py"), &text).commit("add");
        repo.write(&format!("m{number}.py"), text.replace('<', "<=")).commit("update");
    }
    repo.write("tests/test_shop.py", SHOP_TEST).commit("test");
    let kinds: Vec<_> =
        analyse(&repo).candidates.iter().map(|candidate| candidate.node_type).collect();
    assert_eq!(kinds, [&[NodeType::AddTests][..], &[NodeType::ChangeBehaviour; 2]].concat());
}

#[test]
fn two_questions_never_share_a_title() {
    let repo = started(&[("shop.py", SHOP), ("copy/shop.py", &SHOP.replace("stock", "left"))]);
    repo.write("shop.py", SHOP.replace('<', "<=")).commit("Allow the last item");
    repo.write("copy/shop.py", SHOP.replace("stock", "left").replace(" < left", " < left + 1"))
        .commit("Allow the last item here too");
    let questions = workbook(&desk(&analyse(&repo), &[])).questionnaire.questions;
    let mut titles = Vec::from_iter(questions.iter().map(|it| learntrace_words::plain(&it.title)));
    titles.sort();
    assert_eq!(
        titles,
        [
            "Getting the boundary right in take (copy/shop.py)",
            "Getting the boundary right in take (shop.py)"
        ]
    );
}
