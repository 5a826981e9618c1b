//! Levels, and the queue from one day to the next.

use super::*;

fn queue(student: &mut Student) -> (usize, usize, Vec<String>) {
    let queue: Queue = student.learn(Learn::Queue());
    (queue.due.len(), queue.retired.len(), queue.later.into_iter().map(|it| it.0).collect())
}

#[test]
fn support_fades_with_success_and_comes_back_with_failure() {
    let repo = fees();
    let mut student = Student::of(&repo);
    assert!(student.learn(Learn::Progress()).is_empty());
    let mut seen = Vec::new();
    for is_right in [true, true, false, false] {
        let view = student.on("fee", ExerciseKind::Read).unwrap();
        seen.push((!view.example.is_empty(), !view.hint.is_empty()));
        assert_eq!(student.answer(is_right).is_passed, Some(is_right));
    }
    assert_eq!(seen, [(true, false), (false, true), (false, false), (false, true)]);
    let mut student = Student::back(&repo, student.journal, 0);
    assert!(!student.on("fee", ExerciseKind::Impact).unwrap().example.is_empty());
    student.answer(true);
    let marks = student.learn(Learn::Progress());
    let marks =
        ["fee", "fees.py", "tax"].map(|it| marks.get(&student.spot(it)).map(|it| &*it.mark));
    assert_eq!(marks, [Some("●○○"), Some("1 tried"), None]);
}

#[test]
fn a_higher_level_gets_the_harder_exercise() {
    let repo = fees();
    let titles = [true, false].map(|is_right| {
        let mut student = Student::of(&repo);
        student.on("fee", ExerciseKind::Impact);
        student.answer(is_right);
        student.on("fee", ExerciseKind::Read).unwrap().title
    });
    assert_eq!(titles, ["Read the code · medium", "Read the code · easy"]);
}

#[test]
fn an_exercise_comes_back_follows_its_code_and_retires_with_it() {
    let repo = fees();
    let mut student = Student::of(&repo);
    let first = student.on("fee", ExerciseKind::Read).unwrap();
    student.answer(true);
    assert_eq!(queue(&mut student), (0, 0, vec!["1970-01-02".to_owned()]));

    repo.git("mv fees.py charges.py");
    repo.write(
        "charges.py",
        format!("import os\n\n{}", FEES.replace("a first charge", "reworded")),
    );
    let mut student = Student::back(&repo, student.journal, 1);
    let moved = student.next(Pool::Due).unwrap();
    assert_eq!(
        (&moved.id, &*moved.code[0].1.path, moved.code[0].1.lines[0].new),
        (&first.id, "charges.py", Some(3))
    );
    student.answer(true);
    assert_eq!(
        (student.next(Pool::Due), queue(&mut student).2),
        (None, vec!["1970-01-08".to_owned()])
    );
    assert_eq!(
        student.attempt(Learn::Choose(Preference::DefenceDay(Some("soon".into())))),
        Err("tutor-day-invalid".into())
    );
    student.learn(Learn::Choose(Preference::DefenceDay(Some("1970-01-06".into()))));
    assert!(("1970-01-03".."1970-01-06").contains(&&*queue(&mut student).2[0]));

    // Only its indentation changes, and with it what it does.
    repo.write("charges.py", FEES.replace("    print(total)", "        print(total)"));
    let mut student = Student::back(&repo, student.journal, 9);
    assert_eq!((queue(&mut student), student.next(Pool::Due)), ((0, 1, Vec::new()), None));
}
