//! What comes of an answer.

use super::*;

#[test]
fn a_test_that_may_call_a_function_is_not_passed_over() {
    let test = "from cache import Cache\n\ndef test_full(store):\n    store.put(1, 2)\n";
    let mut student = Student::of(&[("cache.py", CACHE), ("tests/test_cache.py", test)]);
    student.on("cache.py");
    let points = student.make(Move::Answer("It evicts.".into())).questions.remove(0).points;
    let last = points.last().unwrap();
    assert!(
        plain(&last.expected.as_ref().unwrap().text).starts_with("Tests such as test_full call")
    );
    assert_eq!(plain(&last.aspect), "How it was checked");
}

#[test]
fn not_knowing_is_blank_and_still_a_weak_point() {
    let mut student = Student::of(&[("cache.py", CACHE)]);
    student.on("cache.py");
    student.make(Move::DontKnow);
    let view = student.make(Move::Finish);
    let Awaiting::Nothing(summary) = view.awaiting else { panic!() };
    assert!(
        view.questions[0].outcome.is_none()
            && summary.topics.is_empty()
            && summary.weak_points.len() == 3
    );
}

#[test]
fn an_answer_to_code_that_has_just_changed_is_not_judged() {
    let mut student = Student::of(&[("cache.py", CACHE)]);
    student.on("cache.py");
    student.folder.insert("cache.py".into(), CACHE.replace(">=", ">"));
    let question =
        student.make(Move::Answer("A full cache makes room first.".into())).questions.remove(0);
    assert!(question.voided.is_some() && question.points.is_empty());
}
