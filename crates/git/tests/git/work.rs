//! Uncommitted work, against `git status`.

use learntrace_base::Notice;
use pollster::block_on;
use sha2::{Digest, Sha256};

use crate::{codes, content::lfs_pointer, oracle::brief, prose, repo::Repo};

/// Lines such as `Staged M a.py`, sorted.
pub fn work(repo: &Repo) -> (Vec<String>, Vec<Notice>) {
    let mut files = repo.files();
    files.retain(|path| !path.starts_with(".git/"));
    let (work, notices) = block_on(repo.open().uncommitted(&files, &|_| {}));
    let mut lines =
        Vec::from_iter(work.iter().map(|it| format!("{:?} {}", it.area, brief(&it.change))));
    lines.sort();
    (lines, notices)
}

#[track_caller]
pub fn assert_like_status(repo: &Repo, expected_notices: &[&str]) -> Vec<String> {
    let (lines, notices) = work(repo);
    let status = repo.git("--no-optional-locks status --porcelain -z -uall");
    let (mut entries, mut expected) = (status.split_terminator('\0'), Vec::new());
    while let Some(entry) = entries.next() {
        let (staged, unstaged, path) = (&entry[..1], &entry[1..2], &entry[3..]);
        match &entry[..2] {
            "??" => expected.push(format!("Untracked A {path}")),
            "UU" => expected.push(format!("Conflicted M {path}")),
            "AA" | "AU" | "UA" => expected.push(format!("Conflicted A {path}")),
            "DD" | "DU" | "UD" => expected.push(format!("Conflicted D {path}")),
            _ => {
                match staged {
                    " " => {}
                    "R" => expected.push(format!("Staged R {} {path}", entries.next().unwrap())),
                    _ => expected.push(format!("Staged {staged} {path}")),
                }
                expected.extend((unstaged != " ").then(|| format!("Unstaged {unstaged} {path}")));
            }
        }
    }
    expected.sort();
    assert_eq!(lines, expected);
    assert_eq!(codes(&notices), expected_notices);
    lines
}

fn committed(paths: &[&str]) -> Repo {
    let repo = Repo::new();
    for path in paths {
        repo.write(path, prose(path, 20));
    }
    repo.commit("Start");
    repo
}

#[test]
fn every_index_version_tells_the_same_work() {
    let repo = committed(&["both", "d/deleted", "d/moved", "d/same", "removed", "报告.md"]);
    assert_eq!(assert_like_status(&repo, &[]), [""; 0]);
    repo.write("both", "staged").write("added", "new").remove("removed");
    repo.remove("d/moved").write("e/moved", prose("d/moved", 19)).git("add -A");
    repo.write("both", "edited").remove("d/deleted").write("e/loose", "x");
    repo.write("报告.md", prose("报告.md", 20).replace("line", "LINE"));
    assert_eq!(repo.read(".git/index")[7], 2);
    assert_eq!(assert_like_status(&repo, &[]).len(), 8);

    repo.write("intended", "soon").git("add -N intended");
    for version in [3, 4] {
        repo.git(&format!("update-index --index-version {version}"));
        assert_eq!(repo.read(".git/index")[7], version);
        assert_eq!(assert_like_status(&repo, &[]).len(), 9);
    }
    repo.git("-c index.skipHash=true -c core.untrackedCache=true add e/loose");
    assert_eq!(assert_like_status(&repo, &[]).len(), 9);
}

#[test]
fn a_split_index_is_joined() {
    let repo = committed(&["a", "b", "c", "d"]);
    repo.git("config splitIndex.maxPercentChange 100");
    repo.git("update-index --split-index");
    repo.write("b", "edited").remove("c").write("bb", "new").git("add -A");
    assert!(repo.files().iter().any(|path| path.contains("sharedindex")));
    assert_eq!(assert_like_status(&repo, &[]), ["Staged A bb", "Staged D c", "Staged M b"]);
}

#[test]
fn what_a_sparse_checkout_leaves_out_is_not_deleted() {
    for option in ["--no-sparse-index", "--sparse-index"] {
        let repo = committed(&["in/a", "out/b", "out/deep/c"]);
        repo.git(&format!("sparse-checkout set --cone {option} in"));
        assert!(!repo.path("out").exists());
        assert_eq!(assert_like_status(repo.write("in/a", "edited"), &[]), ["Unstaged M in/a"]);
    }
}

#[test]
fn work_before_the_first_commit_counts() {
    let repo = Repo::new();
    assert_eq!(assert_like_status(repo.write("a", "1"), &[]), ["Untracked A a"]);
    repo.git("add a");
    assert_eq!(assert_like_status(&repo, &[]), ["Staged A a"]);
}

#[test]
fn conflicts_are_their_own_area() {
    let repo = committed(&["both", "gone"]);
    repo.git("switch -c side");
    repo.write("both", "theirs").write("new", "theirs!").remove("gone").commit("Theirs");
    repo.git("switch main");
    repo.write("both", "ours").write("new", "ours!").write("gone", "kept").commit("Ours");
    assert!(!repo.attempt("merge side").status.success());
    assert_eq!(
        assert_like_status(&repo, &[]),
        ["Conflicted A new", "Conflicted D gone", "Conflicted M both"]
    );
}

#[test]
fn a_crlf_checkout_is_not_a_change() {
    let origin = committed(&["same.py", "edited.py"]);
    origin.write("crlf.bat", "a\r\nb\r\n").write("data.bin", "\0a\n").commit("Others");
    let clone = origin.cloned("-c core.autocrlf=true");
    assert!(clone.read("same.py").ends_with(b"\r\n"));
    assert_eq!(assert_like_status(&clone, &[]), [""; 0]);
    clone.write("edited.py", prose("edited.py", 20).replace("text\n", "TEXT\r\n"));
    clone.write("data.bin", "\0a\r\n");
    assert_eq!(assert_like_status(&clone, &[]), ["Unstaged M data.bin", "Unstaged M edited.py"]);
}

#[test]
fn a_file_that_git_converts_is_not_guessed_at() {
    let repo = Repo::new();
    repo.write(".gitattributes", "*.c ident\n").write("a.c", "$Id$\n").commit("Start");
    assert_eq!(assert_like_status(&repo.cloned(""), &["git-work-not-compared"]), [""; 0]);
}

#[test]
fn a_downloaded_lfs_file_is_compared_with_its_pointer() {
    let repo = Repo::new();
    repo.write("model", lfs_pointer(&hex::encode(Sha256::digest("weights")), 7)).commit("Start");
    assert_eq!(work(repo.write("model", "weights")), (vec![], vec![]));
    assert_eq!(work(repo.write("model", "WEIGHTS")).0, ["Unstaged M model"]);
}

#[test]
fn a_file_that_a_browser_hides_is_not_a_deletion() {
    let repo = committed(&["real.py", "shared/a.py"]);
    for hidden in ["src/aux.c", "tox.ini", "what?/a.py", "node_modules/a.js"] {
        repo.stage("100644", hidden, hidden);
    }
    repo.stage("100644", b"\xFF.c", "x").stage("120000", "link", "shared").git("commit -m Hidden");
    let (lines, notices) = work(repo.remove("real.py").remove("shared"));
    assert_eq!(lines, ["Unstaged D real.py"]);
    assert_eq!(codes(&notices), ["git-work-not-compared"]);
    assert_eq!(notices[0].cause.details["count"], 7usize.into());
}

#[test]
fn a_submodules_files_are_not_the_projects_work() {
    let repo = committed(&["a"]);
    let inner = Repo::at(repo.write("module/b", "x").path("module"));
    inner.git("init");
    inner.commit("Inner");
    repo.commit("Add the module");
    assert_eq!(assert_like_status(&repo, &["git-work-not-compared"]), [""; 0]);
}

#[test]
fn names_match_as_on_the_file_system_that_git_was_set_up_for() {
    let repo = committed(&["Src/Main.java", "caf\u{E9}.md"]);
    repo.remove("Src").write("src/main.java", prose("Src/Main.java", 20));
    repo.remove("caf\u{E9}.md").write("cafe\u{301}.md", "edited");
    repo.write(
        ".git/config",
        "\u{FEFF}[core]\r\nignoreCase = true\r\nprecomposeUnicode = true\r\n",
    );
    assert_eq!(work(&repo), (vec!["Unstaged M caf\u{E9}.md".to_owned()], vec![]));
}
