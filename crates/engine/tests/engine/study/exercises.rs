//! What the engine brings to exercises: the history, and a course's topics.

use super::{learning::*, *};

#[test]
fn a_change_is_located_only_with_leave_to_read_the_history() {
    let repo = fees();
    repo.write("fees.py", FEES.replace("// 7", "// 5"));
    repo.commit("Count working weeks rather than calendar ones");
    let mut student = Student::of(&repo);
    assert!(student.on("", ExerciseKind::Locate).is_some());
    student.page.scan.git = false;
    student.page.scan();
    assert_eq!(student.on("", ExerciseKind::Locate), None);
}

#[test]
fn a_topic_finds_its_targets_or_none_and_a_brief_and_the_student_can_change_it() {
    use learntrace_journal::{Act, Brief, StudyTopic};
    let repo = started(&[(
        "a.py",
        "import socket\n\ndef send(data):\n    link = open_socket()\n    link.sendall(data)\n\ndef block(clock):\n    # No socket here. 计算罚金\n    return clock\n",
    )]);
    let topics =
        vec![StudyTopic::typed("数据库", "clock"), StudyTopic::typed("Fines", "罚金，nothing")];
    let mut student = Student::of(&repo);
    student.record(vec![Act::FollowBrief(Brief { topics, ..Brief::default() }).set(true)]);
    let found = |student: &mut Student| {
        let topics = student.learn(Learn::Syllabus()).topics;
        Vec::from_iter(topics.into_iter().map(|it| {
            format!(
                "{}: {}",
                it.topic.name,
                Vec::from_iter(student.learn(Learn::Targets(it.id)).into_iter().map(|it| it.name))
                    .concat()
            )
        }))
    };
    assert_eq!(
        found(&mut student),
        [
            "Networking: send",
            "Operating systems and concurrency: ",
            "Data structures: ",
            "数据库: block",
            "Error handling: ",
            "Language features: ",
            "Fines: block"
        ]
    );
    let set = |id: &str, topic| Learn::Choose(Preference::Topic { id: id.into(), topic });
    student.learn(set("topic-networking", Some(StudyTopic::typed("Nets", "udp"))));
    student.learn(set("", Some(StudyTopic::typed("Mine", "link.send"))));
    assert_eq!(
        student.attempt(set("", Some(StudyTopic::typed("Empty", " , ")))),
        Err("tutor-topic-invalid".into())
    );
    let edited = found(&mut Student::back(&repo, student.journal.clone(), 0));
    assert_eq!([&edited[0], &edited[7]], ["Nets: ", "Mine: send"]);
    student.learn(set("topic-networking", None));
    assert_eq!(found(&mut student)[0], "Networking: send");
}
