//! The shapes that a history takes, and what a commit says.

use learntrace_base::Role;
use learntrace_git::{Reach, Reference, source_and_tests_changed};
use pollster::block_on;

use crate::{
    codes,
    oracle::{assert_like_git, briefs},
    repo::{Repo, history},
};

fn names(references: &[Reference]) -> Vec<&str> {
    references.iter().map(|reference| reference.name.as_str()).collect()
}

/// Makes HEAD a commit with these lines after its tree.
fn craft(repo: &Repo, rest: &[u8]) {
    let text = [format!("tree {}\n", repo.git("write-tree")).as_bytes(), rest].concat();
    let id = repo.feed("hash-object -w -t commit --literally --stdin", text);
    repo.write(".git/refs/heads/main", id);
}

#[test]
fn branches_and_tags_lead_to_their_commits() {
    let repo = Repo::new().filled();
    repo.git("tag -a -m nested v1-again v1");
    repo.git("tag a-file HEAD:src/app.py");
    repo.git("notes add -m note");
    repo.write("src/app.py", "stashed").git("stash");
    let history = assert_like_git(&repo, &[]);
    assert_eq!((history.head, history.branch), (Some(repo.id("HEAD")), Some("main".into())));
    assert_eq!(names(&history.branches), ["feature/draft", "main", "side"]);
    assert_eq!(names(&history.tags), ["v1", "v1-again", "v2"]);
    for Reference { name, commit } in history.branches.iter().chain(&history.tags) {
        assert_eq!(*commit, repo.id(&format!("{name}^{{commit}}")));
    }
    let clone = assert_like_git(&repo.cloned(""), &[]);
    assert_eq!(
        names(&clone.branches),
        ["main", "origin/feature/draft", "origin/main", "origin/side"]
    );
}

#[test]
fn a_detached_head_has_no_branch() {
    let repo = Repo::new().filled();
    repo.git("switch --detach v1");
    repo.write("lost.py", "x").commit("On no branch");
    let history = assert_like_git(&repo, &[]);
    assert_eq!((history.branch, history.commits.len()), (None, 5));
}

#[test]
fn merges_may_join_many_parents_and_unrelated_roots() {
    let repo = Repo::new().filled();
    repo.git("switch --orphan pages");
    repo.write("index.html", "<p>").commit("Another root");
    repo.git("switch -c other v1");
    repo.write("other.py", "x").commit("Other");
    repo.git("switch main");
    repo.git("merge -m Octopus other feature/draft");
    repo.git("merge -m Join --allow-unrelated-histories pages");
    let history = assert_like_git(&repo, &[]);
    assert_eq!((history.commits[1].parents.len(), history.commits[1].files.len()), (3, 0));
}

#[test]
fn a_wrong_clock_never_puts_a_parent_first() {
    let repo = Repo::new().filled();
    repo.clock.set(1_000_000_000);
    repo.commit("From a lab computer");
    repo.git("merge -m Merge feature/draft");
    assert_eq!(assert_like_git(&repo, &[]).commits[0].message, "Merge");
}

#[test]
fn a_path_may_change_its_mode_and_kind() {
    let repo = Repo::new();
    for path in ["a", "a.b", "a0", "b/c", "b.c", "run.sh", "link"] {
        repo.write(path, path);
    }
    repo.commit("Start");
    repo.remove("a").write("a/inside", "1").remove("b").write("b", "2").git("add -A");
    repo.stage("100755", "run.sh", "run.sh").stage("120000", "link", "a0").git("commit -m Swap");
    assert_eq!(
        briefs(&assert_like_git(&repo, &[]).commits[0]),
        ["D a", "A a/inside", "A b", "D b/c", "T link", "M run.sh"]
    );
}

#[test]
fn files_have_roles() {
    let repo = Repo::new();
    repo.write("app.py", "1").write("README.md", "2").commit("Code");
    repo.write("app.py", "3").write("tests/test_app.py", "4").commit("Code and test");
    let [both, code] = &repo.history().commits[..] else { panic!() };
    assert_eq!(Vec::from_iter(code.files.iter().map(|it| it.role)), [Role::Document, Role::Source]);
    assert!(source_and_tests_changed(&both.files) && !source_and_tests_changed(&code.files));
}

#[test]
fn the_mailmap_joins_identities_however_it_was_saved() {
    let repo = Repo::new();
    repo.git("commit --allow-empty -m One --author=lab<LAB@example.com>");
    repo.git("commit --allow-empty -m Two");
    let map =
        "# names\n学生 <student@example.com>\n\n学生 <student@example.com> <lab@example.com>\n";
    let expected = assert_like_git(repo.write(".mailmap", map), &[]);
    assert!(expected.commits.iter().all(|commit| commit.author.name == "学生"));
    let windows = format!("\u{FEFF}{}", map.replace('\n', "\r\n"));
    let utf16 = Vec::from_iter(windows.encode_utf16().flat_map(u16::to_le_bytes));
    assert_eq!(repo.write(".mailmap", windows).history(), expected);
    assert_eq!(repo.write(".mailmap", utf16).history(), expected);
}

#[test]
fn paths_and_branches_need_not_be_ascii() {
    let repo = Repo::new();
    repo.git("switch -c 实验/一");
    repo.write("实验 一/报告.md", "内容").write("😀.txt", "x").commit("添加报告");
    repo.stage("100644", "tab\tand \"quote\"", "y").git("commit -m Odd");
    let history = assert_like_git(&repo, &[]);
    assert_eq!(history.branch.as_deref(), Some("实验/一"));
    assert_eq!(briefs(&history.commits[1]), ["A 实验 一/报告.md", "A 😀.txt"]);
}

#[test]
fn a_declared_encoding_is_followed() {
    let repo = Repo::new();
    // The second is 模 in GBK, and happens to be valid UTF-8 too.
    let messages: [(_, &[u8]); 4] = [
        ("GBK", b"\xB2\xE2\xCA\xD4"),
        ("cp936", b"\xC4\xA3"),
        ("ISO-8859-1", b"caf\xE9"),
        ("Shift_JIS", b"\x83\x65\x83\x58\x83\x67"),
    ];
    for (encoding, message) in messages {
        repo.feed(&format!("-c i18n.commitEncoding={encoding} commit --allow-empty -F -"), message);
    }
    let commits = assert_like_git(&repo, &[]).commits;
    assert_eq!(
        Vec::from_iter(commits.iter().map(|it| &it.message)),
        ["テスト", "café", "模", "测试"]
    );
}

#[test]
fn an_undeclared_encoding_waits_for_a_choice() {
    let repo = Repo::new();
    repo.stage("100644", b"\xB2\xE2.c", "x");
    craft(&repo, b"author \xCA\xD4 <a@b> 1 +0000\ncommitter a <a@b> 1 +0000\n\n\xB2\xE2\xCA\xD4\n");
    let unchosen = repo.history();
    assert_eq!(codes(&unchosen.notices), ["git-text-undecodable"]);
    assert_eq!(briefs(&unchosen.commits[0]), [r"A \xb2\xe2.c"]);
    let chosen = history(&repo.try_open(Some("gbk")).unwrap());
    let commit = &chosen.commits[0];
    assert_eq!(
        [&commit.message, &commit.author.name, &commit.files[0].path],
        ["测试", "试", "测.c"]
    );
    assert_eq!(chosen.notices, []);
}

#[test]
fn signatures_and_broken_author_lines_lose_no_commit() {
    let repo = Repo::new();
    let signature = "gpgsig -----BEGIN-----\n \n parent 123\n -----END-----";
    craft(
        &repo,
        format!("author a <a@b> 7 +0000\ncommitter a <a@b> 7 +0000\n{signature}\n\nSigned\n")
            .as_bytes(),
    );
    assert_eq!(assert_like_git(&repo, &[]).commits[0].message, "Signed");
    craft(
        &repo,
        format!("parent {}\nauthor nobody\ncommitter nobody\n\nOdd\n", repo.id("HEAD")).as_bytes(),
    );
    let commits = repo.history().commits;
    assert_eq!((commits.len(), commits[0].message.as_str(), commits[0].time), (2, "Odd", None));
}

#[test]
fn messages_are_redacted_and_bounded() {
    let repo = Repo::new();
    repo.commit("Set password=hunter2-canary");
    repo.commit(&"长".repeat(30_000));
    let history = repo.history();
    assert_eq!(history.commits[0].message, "长".repeat(65_536 / 3));
    assert_eq!(history.commits[1].message, "Set password=[secret]");
    assert_eq!(codes(&history.notices), ["git-messages-cut"]);
}

#[test]
fn the_limit_leaves_out_the_oldest_commits() {
    let repo = Repo::new().filled();
    let all = repo.history().commits;
    let cut = history(&repo.open().with_commit_limit(3));
    assert_eq!((&cut.commits[..], codes(&cut.notices)), (&all[..3], vec!["git-commit-limit"]));
    assert_eq!(history(&repo.open().with_commit_limit(all.len())).notices, []);
}

#[test]
fn replaced_commits_are_read_as_they_were_made() {
    let repo = Repo::new().filled();
    repo.git("replace --graft HEAD");
    assert_eq!(assert_like_git(&repo, &["git-replacements"]).commits.len(), 8);
}

#[test]
fn no_commit_yet_is_told_from_no_commit_on_this_branch() {
    let empty = Repo::new().history();
    assert_eq!((empty.commits.len(), codes(&empty.notices)), (0, vec!["git-empty"]));
    let repo = Repo::new().filled();
    repo.git("switch --orphan fresh");
    assert_eq!(codes(&repo.history().notices), ["git-branch-empty"]);
    assert_eq!(block_on(repo.open().history(Reach::All, &|_| {})).commits.len(), 9);
}

#[test]
fn an_empty_test_file_is_no_change_to_the_tests() {
    let change = |path: &str, new: &str| learntrace_git::Change {
        status: learntrace_git::Status::Added,
        path: path.into(),
        previous_path: None,
        role: learntrace_base::Role::of(path),
        old: None,
        new: Some(new.into()),
        opaque: None,
    };
    let (full, empty) = (&*"1".repeat(40), "e69de29bb2d1d6434b8b29ae775ad8c2e48c5391");
    let with = |test| source_and_tests_changed(&[change("a.js", full), change("test.js", test)]);
    assert_eq!([with(full), with(empty)], [true, false]);
}
