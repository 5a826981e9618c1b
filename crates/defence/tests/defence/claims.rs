//! A sentence from a résumé.

use super::*;

fn backed(parts: &[Support]) -> Vec<&str> {
    let backings = parts.iter().map(|it| match &it.backing {
        Some(Backing::Code { function: name, .. } | Backing::Log { path: name, .. }) => {
            name.as_str()
        }
        None => "none",
    });
    backings.collect()
}

#[test]
fn the_head_of_a_part_counts_for_more_than_its_setting() {
    let code = |name: &str| format!("def {name}(text):\n    return split(text)\n");
    let front = code("lex") + &code("compile_all");
    let student = Student::of(&[("cache.py", CACHE), ("front.py", &front), ("shop.py", SHOP)]);
    for claim in ["wrote the lexer for a compiler", "实现了编译器的词法分析"] {
        assert_eq!(backed(&student.matched(claim)), ["lex"], "{claim}");
    }
    assert_eq!(backed(&student.matched("实现了词法分析和缓存")), ["lex", "Cache.put"]);
}

#[test]
fn a_figure_is_asked_about_even_where_the_student_points_to_code() {
    let mut student = Student::of(&[("cache.py", CACHE), ("shop.py", SHOP)]);
    let mut parts = student.matched("缓存速度提升三倍");
    assert_eq!(backed(&parts), ["none"]);
    parts[0].backing = student.matched("缓存").remove(0).backing;
    let asked = question(&student.claim(parts));
    assert!(asked.contains("how did you measure it") && asked.contains("Cache.put"));
}

#[test]
fn with_no_log_a_test_backs_a_claim_about_tests_and_no_other() {
    let mut student = Student::of(&[("shop.py", SHOP), ("tests/test_shop.py", SHOP_TEST)]);
    let parts = student.matched("wrote unit tests, tracked the last item");
    assert_eq!(backed(&parts), ["test_last_item", "none"]);
    assert!(question(&student.claim(parts)).contains("what mistake would make it fail"));
}

#[test]
fn the_report_names_each_part_that_nothing_backs() {
    let mut student = Student::of(&[("cache.py", CACHE), ("shop.py", SHOP)]);
    student.claim(student.matched("Built a caching layer and deployed to Kubernetes"));
    while !student.make(Move::Next).row.is_finished {}
    let Awaiting::Nothing(summary) = student.make(Move::Look).awaiting else {
        panic!("not finished")
    };
    assert_eq!(
        Vec::from_iter(summary.unbacked.iter().map(|it| plain(it))),
        [
            "Nothing was found in the project to back “deployed to Kubernetes”. Bring your own evidence, or reword it."
        ]
    );
}
