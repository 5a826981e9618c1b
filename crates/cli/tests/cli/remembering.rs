//! The options that a later `run` takes from the one before.

use super::*;

#[test]
fn a_second_run_remembers_its_options_until_they_are_withdrawn() {
    let (repo, outside) = (project(), Repo::folder());
    repo.write("diary.md", "# Goal\n\nA private page that says far too much about this term.\n");
    repo.git("commit --allow-empty -m Notes --author=Mate<mate@example.com>");
    let line = |kind, part: Value| {
        let message = json!({"content": [part]});
        format!("{}\n", json!({"type": kind, "sessionId": "s", "cwd": "/shop", "message": message}))
    };
    let id = "toolu_00000000000000000001";
    let edit =
        json!({"type": "tool_use", "id": id, "name": "Edit", "input": {"file_path": "shop.py"}});
    outside.write(
        "talk.jsonl",
        line("assistant", edit) + &line("user", json!({"type": "tool_result", "tool_use_id": id})),
    );
    let session = outside.path("talk.jsonl").display().to_string();
    succeed(
        &repo,
        &format!("run . -y --author student@example.com --skip diary.md --session {session}"),
    );
    let first = text(&repo, "learning-record.md");
    assert!(
        first.contains("Claude Code")
            && !text(&repo, ".learntrace/choices.json").contains("student@")
    );

    outside.remove("talk.jsonl");
    assert!(succeed(&repo, "run . -y").contains("choices of the last run still hold"));
    assert_eq!(text(&repo, "learning-record.md"), first);
    repo.write("plan.md", "Plan");
    let listing = succeed(&repo, "run . -y --skip talk.jsonl");
    assert!(listing.contains("plan.md (new)") && !listing.contains("diary.md"), "{listing}");
    assert!(!text(&repo, "learning-record.md").contains("Claude Code"));
    assert!(succeed(&repo, "run . -y --afresh").contains("diary.md"));
}

#[test]
fn the_encoding_is_asked_for_beside_a_preview_and_then_remembered() {
    let repo = Repo::new();
    let source = |code: &str| [b"# \xBF\xE2\xB4\xE6\n", code.as_bytes()].concat();
    repo.write("shop.py", source(SHOP)).commit("Start");
    repo.write("shop.py", source(&SHOP.replace('<', "<="))).commit("update");
    let asked = String::from_utf8(attempt(&repo, "run .", b"y\ngbk\n").stdout).unwrap();
    assert!(asked.contains("# 库存") && asked.contains("One question is open"), "{asked}");
    let again = succeed(&repo, "run . -y");
    assert!(again.contains("One question is open") && !again.contains("not UTF-8"));
}

#[test]
fn another_project_of_the_same_name_inherits_nothing() {
    let (first, second, out) = (project(), Repo::new(), Repo::folder());
    second.clock.set(1_800_000_000);
    second.write("other.py", SHOP).commit("Start");
    let run = |repo: &Repo| {
        out.write("hw1/.keep", "").remove("hw1");
        learntrace_testing::repo::succeed(out.command("clone -q").arg(&repo.root).arg("hw1"));
        attempt(&out, "run hw1 -y --out record", b"").status.success()
    };
    assert!(run(&first) && !run(&second));
    first.git("commit -q --amend -m Reworded");
    assert!(run(&first));
}

#[test]
fn the_language_and_the_zone_are_remembered() {
    let repo = project();
    succeed(&repo, "--lang zh --zone -11:00 run . -y");
    let first = text(&repo, "learning-record.md");
    succeed(&repo, "run . -y");
    assert_eq!(text(&repo, "learning-record.md"), first);
    succeed(&repo, "run . -y --afresh");
    assert!(first.contains("学习档案") && !text(&repo, "learning-record.md").contains("学习档案"));
}

#[test]
fn a_remembered_author_who_has_gone_is_not_named_by_a_hash() {
    let repo = project();
    succeed(&repo, "run . -y --author Student");
    repo.git("checkout -q --orphan again");
    repo.git("commit -q -m Again --author=Other<other@example.com>");
    let refusal = fail(&repo, "run . -y");
    assert!(
        refusal.contains("last time") && refusal.contains("Other") && !refusal.contains("named-")
    );
}
