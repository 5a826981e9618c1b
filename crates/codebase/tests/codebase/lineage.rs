use learntrace_codebase::Lineage;
use learntrace_reading::line_key;

use super::*;

/// The place of the commit that each line of the file comes from.
fn places(repo: &Repo, path: &str) -> Vec<Option<usize>> {
    let lineage = block_on(Lineage::walk(&repo.open(), &history(repo), &verdicts(repo), &|_| ()));
    files(repo)[path].lines().map(|line| Some(lineage.of(line_key(line))?.place)).collect()
}

#[test]
fn a_line_keeps_its_commit_through_a_move_and_a_formatter() {
    let repo = Repo::new();
    repo.write("a.js", "send('late', days,fee)\nlog(fee)\n").commit("Write");
    repo.write("a.js", "send(\n  \"late\",\n  days,\n  fee,\n);\nlog(fee);\n").commit("Format");
    assert_eq!(places(&repo, "a.js"), [Some(0); 6]);
    repo.write("b.js", "    log(fee);\nlog(days);\n").commit("Copy one line, and write one");
    repo.write("b.js", "log(fee);\nlog(days);\nlog(rate);\n");
    assert_eq!(places(&repo, "b.js"), [Some(0), Some(2), None]);
}

#[test]
fn a_file_that_is_deleted_and_uploaded_again_was_edited() {
    let repo = Repo::new();
    repo.write("a.py", "first = 1\n").commit("Add files via upload");
    repo.remove("a.py").commit("Delete a.py");
    let again = repo.write("a.py", "first = 1\nsecond = 2\n").commit("Add files via upload");
    let history = history(&repo);
    let starts = learntrace_codebase::reuploads(&history);
    assert_eq!(starts[&(&*again, "a.py")], Some(&*repo.id("HEAD~2:a.py")));
    assert_eq!(starts[&(&*repo.id("HEAD~"), "a.py")], None);
    assert_eq!(places(&repo, "a.py"), [Some(0), Some(2)]);
}

#[test]
fn a_library_is_not_walked() {
    let repo = Repo::new();
    repo.write("deps/x/a.c", "int first;\n").write("b.c", "int second;\n").commit("Start");
    assert_eq!([places(&repo, "deps/x/a.c"), places(&repo, "b.c")], [[None], [Some(0)]]);
}
