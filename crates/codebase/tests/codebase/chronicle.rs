use learntrace_codebase::Chronicle;

use super::*;

#[test]
fn a_need_names_the_functions_that_changed_under_todays_path() {
    let file = |rate: u8, remark: &str| {
        format!(
            "def fee(days):\n    return days * {rate}\n\ndef tax(days):\n    return 1{remark}\n"
        )
    };
    let repo = Repo::new();
    repo.write("a.py", file(1, "")).commit("Start");
    repo.write("a.py", file(2, "")).commit("Chore");
    repo.write("a.py", file(3, "  # Flat.")).commit("Need a higher fee");
    repo.write("a.py", file(3, "  # Always.")).commit("Need a better comment");
    repo.git("mv a.py fees.py");
    repo.commit("Move");
    let (repository, trails) = (repo.open(), Trails::of(history(&repo)));
    let is_need = |subject: &str| subject.starts_with("Need");
    let (outliner, is_wanted) = (&mut Default::default(), &|path: &str| path == "fees.py");
    let read = block_on(Chronicle::read(&repository, &trails, outliner, is_need, is_wanted));

    let [need] = &read.needs[..] else { panic!("{read:?}") };
    assert_eq!((&*need.subject, need.place), ("Need a higher fee", 2));
    let functions = need.functions.iter().map(|((path, name), it)| (&**path, &**name, *it));
    assert_eq!(Vec::from_iter(functions), [("fees.py", "fee", true), ("fees.py", "tax", false)]);
    assert_eq!(read.arrivals["fees.py"], 0);
}
