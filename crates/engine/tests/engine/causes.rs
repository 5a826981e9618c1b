//! What the record says of a project's history is true, and an empty result names its cause.

use learntrace_base::limits::UNTRACKED_FILES;
use learntrace_journal::Variant;
use learntrace_protocol::{Access, Consent};
use learntrace_record::Snapshot;
use learntrace_testing::{codes, repo::Repo};
use pollster::block_on;
use serde_json::json;

use crate::{moments::SEARCH, support::*};

fn worked() -> Repo {
    let repo = started(&[("shop.py", SHOP), ("docs/plan.txt", "Plan")]);
    repo.git("tag handout");
    repo.write("shop.py", SHOP.replace('<', "<=")).commit("update");
    repo
}

fn hand_in(snapshot: &Snapshot) -> String {
    markdown(&desk(snapshot, &[]), Variant::HandIn)
}

#[test]
fn each_choice_that_leaves_no_work_is_named() {
    let repo = worked();
    repo.write("notes.txt", "Notes").git("add -A");
    repo.git("commit -m Notes --author=Laptop<laptop@example.com>");
    let cause = |adjust: fn(&mut Consent)| codes(&analyse_with(&repo, adjust).notices).join(" ");
    assert_eq!(cause(|_| ()), "");
    assert_eq!(cause(|it| it.authors = Some(vec!["Laptop".into()])), "empty-other-authors");
    assert_eq!(cause(|it| it.bounds.starter_commit = Some("main".into())), "empty-all-starter");
    assert_eq!(cause(|it| it.bounds.to = Some("2020-01-01".into())), "empty-outside-dates");
    assert_eq!(cause(|it| it.bounds.folder = Some("docs".into())), "empty-outside-folder");
}

#[test]
fn reversed_dates_are_refused() {
    let repo = worked();
    let (mut engine, project) = engine(&repo);
    let mut consent = Consent::default();
    (consent.bounds.from, consent.bounds.to) =
        (Some("2024-02-01".into()), Some("2024-01-01".into()));
    assert_eq!(
        block_on(engine.analyse(&project, &consent)).unwrap_err().cause.code,
        "dates-reversed"
    );
}

#[test]
fn work_on_an_unread_branch_or_in_an_inner_archive_is_named() {
    let repo = worked();
    repo.git("switch -q -c fresh handout");
    let notices = analyse_with(&repo, |it| it.authors = None).notices;
    assert_eq!(
        json!(notices),
        json!([{"code": "empty-other-branch", "details": {"branches": ["main"]}}])
    );
    assert_eq!(analyse_with(&repo, |it| it.other_branches = true).candidates.len(), 1);

    let notices =
        analyse(Repo::folder().write("notes.md", "Notes").write("src/Lab.ZIP", "PK")).notices;
    let packed = notices.iter().find(|it| it.cause.code == "empty-packed-code").unwrap();
    assert_eq!(packed.file.as_deref(), Some("src/Lab.ZIP"));
}

#[test]
fn a_starter_may_be_a_tag_and_one_that_is_not_found_is_not_declared() {
    let repo = worked();
    let starting =
        |name: &str| analyse_with(&repo, |it| it.bounds.starter_commit = Some(name.into()));
    assert!(
        hand_in(&starting("handout"))
            .contains(&format!("up to commit `{}`", &repo.id("handout")[..7]))
    );
    let unknown = starting("hand-out");
    assert_eq!(codes(&unknown.notices), ["starter-unknown"]);
    assert!(!hand_in(&unknown).contains("is starter code"));
}

#[test]
fn an_agents_own_commits_are_mentioned_and_are_not_the_students() {
    let repo = Repo::new();
    repo.write("shop.py", SHOP).commit("Start");
    repo.write("find.py", SEARCH).git("add -A");
    repo.git("commit -m Search --author=Claude<noreply@anthropic.com>");
    let snapshot = analyse_with(&repo, |it| it.authors = None);
    let record = hand_in(&snapshot);
    assert!(record.contains("one commit has the coding agent Claude as author"), "{record}");
    assert!(record.contains("covers one commit") && asked(&snapshot).is_empty());
}

#[test]
fn a_failed_edit_is_not_counted_as_made() {
    let edit = |path, error| ("Edit", json!({"file_path": path}), error);
    let text = session(&[edit("shop.py", None), edit("other.py", Some("String not found"))]);
    let record =
        hand_in(&analyse_with(worked().write("session.jsonl", text), authorise(Access::Metadata)));
    assert!(record.contains("1 to edit") && record.contains("One further edit failed"), "{record}");
    assert!(record.contains("It edited shop.py."));
}

#[test]
fn untracked_files_beyond_a_few_are_counted_and_code_is_listed_first() {
    let repo = worked();
    for number in 0..UNTRACKED_FILES + 50 {
        repo.write(&format!("data/{number}.png"), "x").write(&format!("new/{number}.py"), "x");
    }
    let snapshot = analyse(&repo);
    let stored = snapshot.save().unwrap();
    assert!(!stored.contains(".png") && codes(&snapshot.notices) == ["untracked-counted"]);
    assert_eq!(stored.matches("\"untracked\"").count(), UNTRACKED_FILES);
    assert!(hand_in(&snapshot).contains(&format!("{} files have changes", UNTRACKED_FILES + 50)));
}

#[test]
fn code_that_came_in_bulk_does_not_fill_up_the_students_own_questions() {
    let repo = worked();
    let padding = format!("# {}\n", "library ".repeat(12)).repeat(3000);
    for number in 0..4 {
        let code = SEARCH
            .replace("search", &format!("find{number}"))
            .replace("< high", &format!("< high - {number}"));
        repo.write(&format!("kit/part{number}.py"), code + &padding);
    }
    repo.commit("Add the kit");
    let asked = asked(&analyse(&repo));
    assert!(asked.len() == 1 && asked[0].starts_with("bound | take"), "{asked:?}");
}

#[test]
fn source_that_is_not_utf_8_is_previewed_before_any_question() {
    let repo = worked();
    let undecoded = || {
        let (mut engine, project) = engine(&repo);
        block_on(engine.inspect(&project, &Consent::default())).unwrap().undecoded
    };
    assert_eq!(undecoded(), None);
    repo.write("fee.c", b"int fee;\n// \xB7\xA3\xBF\xEE\n")
        .write("clip.ts", b"G\0\0\xD8\0\xD8\xFF");
    let found = undecoded().unwrap();
    assert_eq!((found.count, found.path.as_str()), (1, "fee.c"));
    assert_eq!(found.previews[0], ("gbk".parse().unwrap(), vec!["// 罚款".to_owned()]));
}
