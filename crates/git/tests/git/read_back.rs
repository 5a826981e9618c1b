use learntrace_base::{Line, Notice};
use learntrace_git::{Opaque, OpaqueReason, Page, Range, diff_lines};
use pollster::block_on;
use proptest::{collection, prelude::*};

use crate::{prose, repo::Repo, seeded};

pub const WHOLE: Range = Range::Lines { first: 1, last: u32::MAX };

type Reply = Result<Result<Page, Opaque>, Notice>;

fn texts(reply: Reply) -> Vec<String> {
    reply.unwrap().unwrap().lines.into_iter().map(|line| line.text).collect()
}

/// As a unified diff writes them.
fn marked(reply: Reply) -> Vec<String> {
    let mark = |line: Line| match (line.old, line.new) {
        (None, _) => format!("+{}", line.text),
        (_, None) => format!("-{}", line.text),
        _ => format!(" {}", line.text),
    };
    reply.unwrap().unwrap().lines.into_iter().map(mark).collect()
}

#[test]
fn a_file_is_read_by_lines_or_bytes_as_it_was() {
    let repo = Repo::new();
    let first = repo.write("d/a.txt", "one\r\n测试\r\nthree").commit("First");
    repo.write("d/a.txt", "later").commit("Second");
    let repository = repo.open();
    let read = |range| block_on(repository.read_file(&first, "d/a.txt", range));
    let page = read(Range::Lines { first: 2, last: 2 }).unwrap().unwrap();
    let line = Line { old: None, new: Some(2), text: "测试".into() };
    assert_eq!(page, Page { lines: vec![line], total_lines: 3 });
    assert_eq!(texts(read(Range::Lines { first: 4, last: 9 })), [""; 0]);
    assert_eq!(texts(read(Range::Bytes { first: 1, last: 4 })), ["ne", "测"]);
    assert_eq!(texts(read(Range::Bytes { first: 5, last: u64::MAX })), ["试", "three"]);
}

#[test]
fn a_commit_is_named_by_head_or_the_start_of_its_id() {
    let repo = Repo::new();
    let id = repo.write("a", "text").commit("First");
    for step in ["count-objects", "gc"] {
        repo.git(step);
        for name in ["HEAD", &id[..7], &id[..8].to_uppercase()] {
            assert_eq!(texts(block_on(repo.open().read_file(name, "a", WHOLE))), ["text"]);
        }
    }
}

#[test]
fn a_start_that_two_commits_share_is_refused() {
    let repo = Repo::new();
    let commit = "commit refs/heads/main\ncommitter a <a@b> 1 +0000\ndata 0\n";
    repo.feed("fast-import --quiet", commit.repeat(1000));
    let ids = repo.git("rev-list HEAD");
    let mut starts = Vec::from_iter(ids.lines().map(|id| &id[..4]));
    starts.sort_unstable();
    let shared = starts.windows(2).find(|pair| pair[0] == pair[1]).unwrap()[0];
    assert_eq!(block_on(repo.open().tree(shared)).unwrap_err().cause.code, "git-commit-ambiguous");
}

#[test]
fn diffs_equal_gits_and_follow_a_rename() {
    let repo = Repo::new();
    let text = prose("a", 40);
    repo.write("old.py", &text).write("gone.py", "bye\n").commit("First");
    let edited =
        text.replace("line 2 ", "two ").replace("line 7 ", "7 ").replace("line 30", "x\ny");
    repo.remove("old.py").remove("gone.py").write("new.py", edited).commit("Second");
    let repository = repo.open();
    let read = |path, range| marked(block_on(repository.read_diff("HEAD", path, range)));
    let diff = repo.git("diff -M HEAD^ HEAD -- old.py new.py");
    let hunks = diff.lines().skip_while(|line| !line.starts_with("@@"));
    let expected = Vec::from_iter(hunks.filter(|line| !line.starts_with("@@")));
    assert_eq!(read("new.py", WHOLE), expected);
    assert_eq!(read("old.py", Range::Lines { first: 2, last: 3 }), expected[1..3]);
    assert_eq!(read("gone.py", WHOLE), ["-bye"]);
}

#[test]
fn a_merge_is_compared_with_its_first_parent() {
    let repo = Repo::new().filled();
    let reply = block_on(repo.open().read_diff(&repo.id("HEAD^"), "tests/test_app.py", WHOLE));
    assert_eq!(texts(reply).join("\n") + "\n", prose("test", 9));
}

#[test]
fn no_range_shows_a_secret_and_a_changed_one_is_still_a_change() {
    let repo = Repo::new();
    repo.write("db.py", "password = \"first-canary-1\"\nend\n").commit("First");
    repo.write("db.py", "password = \"other-canary-2\"\nend\n").commit("Second");
    let repository = repo.open();
    assert_eq!(
        marked(block_on(repository.read_diff("HEAD", "db.py", WHOLE))),
        ["-password = \"[secret]\"", "+password = \"[secret]\"", " end"]
    );
    let value = Range::Bytes { first: 12, last: 19 };
    assert_eq!(texts(block_on(repository.read_file("HEAD", "db.py", value))), ["[secret]"]);
}

#[test]
fn each_refusal_has_its_own_cause() {
    let repo = Repo::new().filled();
    repo.write("a.bin", [0, 1, 0xFF]).commit("Binary");
    let repository = repo.open();
    let read = |commit, path, range| block_on(repository.read_diff(commit, path, range));
    let blob = repo.id("HEAD:a.bin");
    for (commit, path, range, code) in [
        ("HEAD", "src/app.py", WHOLE, "git-path-unchanged"),
        ("HEAD", "src", WHOLE, "git-path-absent"),
        ("HEAD", "src/../a.bin", WHOLE, "git-path-absent"),
        ("HEAD", "a.bin", Range::Bytes { first: 2, last: 1 }, "git-range-backwards"),
        ("no commit", "a.bin", WHOLE, "git-commit-unknown"),
        (&blob, "a.bin", WHOLE, "git-commit-unknown"),
    ] {
        assert_eq!(read(commit, path, range).unwrap_err().cause.code, code);
    }
    assert_eq!(read("HEAD", "a.bin", WHOLE).unwrap().unwrap_err().reason, OpaqueReason::Binary);
}

#[test]
fn a_tree_lists_what_git_lists() {
    let repo = Repo::new().filled();
    let files = block_on(repo.open().tree("HEAD")).unwrap();
    let listed = Vec::from_iter(files.iter().map(|(path, id)| format!("{path},{id}")));
    assert_eq!(listed.join("\n"), repo.git("ls-tree -r --format=%(path),%(objectname) HEAD"));
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn a_diff_numbers_its_lines_and_leaves_out_only_equal_ones(
        old in collection::vec("[a-d]?", 0..25),
        new in collection::vec("[a-d]?", 0..25),
        context in 0..4u32,
    ) {
        let text = |lines: &[String]| String::from_iter(lines.iter().map(|it| format!("{it}\n")));
        let lines = diff_lines(&text(&old), &text(&new), context);
        let unshown = |side: &[String], number: fn(&Line) -> Option<u32>| {
            let mut shown = lines.iter().filter_map(|it| Some((number(it)?, &it.text))).peekable();
            let rest = (1..).zip(side).filter(|line| shown.next_if_eq(line).is_none());
            let rest = Vec::from_iter(rest.map(|(_, text)| text.clone()));
            assert_eq!(shown.next(), None);
            rest
        };
        prop_assert_eq!(unshown(&old, |line| line.old), unshown(&new, |line| line.new));
    }
}
