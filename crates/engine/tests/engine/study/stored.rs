//! Version 2 of a map's journal, as the page saved it. The file is never regenerated.

use learntrace_workspace::{Texts, Workspace, merge};

use super::{learning::*, *};

#[test]
fn version_2_opens_whole() {
    const DAY_SAVED: i64 = 20816;
    let file: Workspace =
        serde_json::from_str(include_str!("../../fixtures/v2/workspace-with-study.json")).unwrap();
    let merged = merge(&Texts::new(), &file.texts).unwrap();
    assert_eq!((&merged.written, merged.damaged), (&file.texts, 0));
    let entries = file.texts.into_iter().filter(|it| it.0.starts_with("journal/"));
    let stored = Practised { journal: entries.map(|it| it.1).collect(), ..Practised::default() };
    let repo = fees();
    let mut student = Student::back(&repo, stored, DAY_SAVED + 1);

    let queue: Queue = student.learn(Learn::Queue);
    assert_eq!((queue.due.len(), queue.retired.len()), (3, 0));
    assert_eq!(queue.defence_day.as_deref(), Some("2027-01-20"));
    assert_eq!(student.learn::<Syllabus>(Learn::Syllabus).manner.method, Method::Explanation);
    let spot = student.page.spot("fee");
    assert_eq!(student.learn::<Standings>(Learn::Progress)[&spot].mark, "○○○");
    let lesson: LessonView = student.learn(Learn::Lesson { spot, act: LessonMove::Look });
    assert_eq!((lesson.stage, lesson.log.len()), (Stage::Procedure, 2));
}
