//! The commits that the drawer lists for a file.

use super::*;

#[test]
fn a_file_that_is_renamed_and_made_anew_is_the_past_of_both() {
    let repo = shop();
    repo.git("mv app.py old.py");
    repo.commit("Move");
    repo.write("app.py", "import old\n").commit("Anew");
    let map = Map::of(&repo);
    assert!(map.drawer("app.py").ends_with("\nAnew (app.py)\nStart (app.py)\n"));
    assert!(map.drawer("old.py").ends_with("\nMove (old.py)\nStart (app.py)\n"));
}

#[test]
fn a_file_is_followed_through_each_rename_and_back() {
    let repo = shop();
    for (from, to) in [("app.py", "b.py"), ("b.py", "c.py"), ("c.py", "app.py")] {
        repo.git(&format!("mv {from} {to}"));
        repo.commit("Move");
    }
    let history = Map::of(&repo).about("app.py").history.unwrap();
    let paths = Vec::from_iter(history.iter().map(|it| &*it.path));
    assert_eq!(paths, ["app.py", "c.py", "b.py", "app.py"]);
}
