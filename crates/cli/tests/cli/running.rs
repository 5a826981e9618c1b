//! `run`: what it writes, and what it never replaces.

use super::*;

#[test]
fn nothing_is_written_without_a_yes() {
    let repo = project();
    let output = attempt(&repo, "run .", b"\n");
    assert!(
        !output.status.success() && String::from_utf8_lossy(&output.stdout).contains("README.md")
    );
    assert_eq!(repo.git("status --porcelain --ignored"), "");
    assert!(attempt(&repo, "run .", b"y\n").status.success());
    assert_eq!(repo.git("status --porcelain"), "?? learning-record.md");
}

#[test]
fn a_second_run_does_not_read_the_first_ones_output() {
    let repo = project();
    succeed(&repo, "run . --yes --hand-in");
    let first = text(&repo, ARCHIVE);
    succeed(&repo, "run . --yes --hand-in");
    assert_eq!(text(&repo, ARCHIVE), first);
}

#[test]
fn answers_apply_to_the_stored_snapshot_without_the_project() {
    let repo = project();
    succeed(&repo, "run . --yes");
    repo.remove(".git").remove("shop.py");
    answer(&repo);
    assert!(text(&repo, "learning-record.md").contains("> The last one counts."));
}

#[test]
fn a_later_analysis_keeps_the_answers_and_the_earlier_archive() {
    let repo = project();
    succeed(&repo, "run . --yes");
    answer(&repo);
    let earlier = text(&repo, ARCHIVE);
    repo.commit("More");
    succeed(&repo, "run . --yes");
    assert!(text(&repo, "learning-record.md").contains("The last one counts."));
    let kept =
        repo.files().into_iter().find(|path| path.starts_with(".learntrace/earlier/")).unwrap();
    assert_eq!(text(&repo, &kept), earlier);
}

#[test]
fn bad_answers_and_a_changed_archive_are_refused_and_change_nothing() {
    let repo = project();
    succeed(&repo, "run . --yes");
    let archive = text(&repo, ARCHIVE);
    repo.write(
        "answers.json",
        r#"{"confirmations": [{"candidate_id": "cand-x", "decision": "confirmed"}]}"#,
    );
    assert!(fail(&repo, "run . --confirmations answers.json").contains("cand-x"));
    assert_eq!(text(&repo, ARCHIVE), archive);
    repo.write(ARCHIVE, archive.replace("update", "fix"));
    assert!(fail(&repo, "run . --confirmations answers.json").contains("fingerprint"));
}

#[test]
fn a_file_that_is_not_ours_is_never_replaced() {
    let repo = project();
    assert!(fail(repo.write("learning-record.md", "My notes"), "run . --yes").contains("--out"));
    assert_eq!(text(&repo, "learning-record.md"), "My notes");
    assert!(!repo.path(".learntrace").exists());
}

#[test]
fn an_edited_file_is_never_replaced_and_new_line_endings_are_no_edit() {
    for name in ["learning-record.md", ".learntrace/learning-questions.md"] {
        let repo = project();
        succeed(&repo, "run . --yes");
        repo.write(name, text(&repo, name).replace('\n', "\r\n"));
        answer(&repo);
        let (edited, archive) = (text(&repo, name) + "My own paragraph.\n", text(&repo, ARCHIVE));
        repo.write(name, &edited).commit("More");
        assert!(fail(&repo, "run . --yes").contains("edited"));
        assert_eq!([text(&repo, name), text(&repo, ARCHIVE)], [edited, archive]);
    }
}

#[test]
fn files_of_others_in_our_own_folder_are_left_alone() {
    let repo = project();
    repo.write(".learntrace/.gitignore", "*.json\n").write(JOURNAL, "My diary\n");
    assert!(fail(&repo, "run . --yes").contains("journal.jsonl"));
    succeed(repo.remove(JOURNAL), "run . --yes");
    assert_eq!(text(&repo, ".learntrace/.gitignore"), "*.json\n");
}

#[test]
fn another_projects_answers_are_not_taken_over() {
    let outer = Repo::folder();
    succeed(outer.write("a/a.py", SHOP).write("b/b.py", SHOP), "run a --yes --out out");
    succeed(&outer, "run a --yes --out out");
    assert!(fail(&outer, "run b --yes --out out").contains("another project"));
}

#[test]
fn one_run_writes_at_a_time() {
    let repo = project();
    succeed(&repo, "run . --yes");
    let archive = text(&repo, ARCHIVE);
    let lock = fs::File::open(repo.path(".learntrace/lock")).unwrap();
    lock.lock().unwrap();
    repo.commit("More");
    assert!(fail(&repo, "run . --yes").contains("Another run"));
    assert_eq!(text(&repo, ARCHIVE), archive);
    lock.unlock().unwrap();
    succeed(&repo, "run . --yes");
}

#[test]
fn answers_that_arrive_while_a_run_waits_for_its_yes_are_kept() {
    let repo = project();
    succeed(&repo, "run . --yes");
    let mut waiting = start(&repo, "run .");
    // It prints the scope only after it has read what is stored.
    waiting.stdout.as_mut().unwrap().read_exact(&mut [0]).unwrap();
    answer(&repo);
    waiting.stdin.take().unwrap().write_all(b"y\n").unwrap();
    assert_eq!(waiting.wait_with_output().unwrap().status.code(), Some(1));
    assert!(text(&repo, JOURNAL).contains("The last one counts."));
}

#[test]
fn a_damaged_line_of_the_journal_is_named_and_kept_with_the_other_answers() {
    let repo = project();
    succeed(&repo, "run . --yes");
    answer(&repo);
    repo.write(JOURNAL, text(&repo, JOURNAL) + "{\"format\":1,\"id\":\"cut o");
    let output = attempt(&repo, "run . --yes", b"");
    assert!(String::from_utf8_lossy(&output.stderr).contains("One saved entry is damaged"));
    assert!(text(&repo, "learning-record.md").contains("The last one counts."));
    assert!(text(&repo, JOURNAL).contains("cut o"));
}

#[test]
fn a_zip_gives_the_same_archive_as_its_folder() {
    let (repo, outer) = (project(), Repo::folder());
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for path in repo.files() {
        zip.start_file(format!("商店/{path}"), zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(&repo.read(&path)).unwrap();
        outer.write(&format!("商店/{path}"), repo.read(&path));
    }
    outer.write("project.zip", zip.finish().unwrap().into_inner());
    succeed(&outer, "run project.zip --yes --lang zh --out a");
    succeed(&outer, "run 商店 --yes --lang zh --out b");
    assert_eq!(text(&outer, &format!("a/{ARCHIVE}")), text(&outer, &format!("b/{ARCHIVE}")));
    assert!(text(&outer, "a/learning-record.md").starts_with("# 学习档案"));
}
