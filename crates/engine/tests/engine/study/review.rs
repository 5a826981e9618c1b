//! What a rehearsal brings to the review.

use super::{learning::*, *};

fn queue(student: &mut Student) -> (usize, usize, Vec<String>) {
    let queue: Queue = student.learn(Learn::Queue());
    (queue.due.len(), queue.retired.len(), queue.later.into_iter().map(|it| it.0).collect())
}

#[test]
fn weak_points_of_a_rehearsal_join_the_queue() {
    let (repo, rehearsal) = crate::defence::rehearsed_without_knowing();
    let mut student = Student::back(&repo, rehearsal, 0);
    let (due, ..) = queue(&mut student);
    assert!(due >= 2 && student.next(Pool::Due).unwrap().wants == Wants::Recollection);
    assert_eq!(student.act(ExerciseAct::Recalled(100)).unwrap().wants, Wants::Recollection);
    assert!(matches!(student.act(ExerciseAct::Reveal).unwrap().wants, Wants::Comparison(_)));
    student.act(ExerciseAct::Recalled(100)).unwrap();
    assert_eq!(queue(&mut student), (due - 1, 0, vec!["1970-01-02".to_owned()]));

    repo.git("mv cache.py store.py");
    assert_eq!(queue(&mut Student::back(&repo, student.journal.clone(), 1)).0, due);
    repo.write("store.py", String::from_utf8(repo.read("store.py")).unwrap().replace(">=", ">"));
    assert_eq!(queue(&mut Student::back(&repo, student.journal, 1)), (0, due, Vec::new()));
}
