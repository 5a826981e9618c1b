//! Version 2 of the journal of study, which the page saved under a map's own id. The file is never regenerated.

use learntrace_workspace::{Project, Stray, Texts, Workspace, merge};

use super::{learning::*, *};

#[test]
fn version_2_opens_whole_in_the_project_of_its_folder() {
    const DAY_SAVED: i64 = 20816;
    let file: Workspace =
        serde_json::from_str(include_str!("../../fixtures/v2/workspace-with-study.json")).unwrap();
    let merged = merge(&Texts::new(), &file.texts).unwrap();
    assert_eq!((&merged.written, merged.damaged), (&file.texts, 0));
    let [stray] = Stray::all(&file.texts).try_into().unwrap();
    let projects = ["shop", "library"].map(|name| {
        let mut project = Project::new(name.into());
        project.rename(name.into());
        project
    });
    let moved = stray.handed_to(stray.heir(&projects, &file.texts).unwrap(), &file.texts).unwrap();
    let entries = moved.into_iter().filter(|it| it.0.starts_with("journal/library/"));
    let stored = Vec::from_iter(entries.map(|it| it.1));
    assert_eq!(stored.len(), 10);
    let repo = fees();
    let mut student = Student::back(&repo, stored, DAY_SAVED + 1);

    let queue: Queue = student.learn(Learn::Queue());
    assert_eq!((queue.due.len(), queue.retired.len()), (3, 0));
    assert_eq!(queue.defence_day.as_deref(), Some("2027-01-20"));
    assert_eq!(student.learn(Learn::Syllabus()).manner.method, Method::Explanation);
    let spot = student.page.spot("fee");
    assert_eq!(student.learn(Learn::Progress())[&spot].mark, "○○○");
    let lesson = student.learn(Learn::Lesson(spot, LessonMove::Look)).unwrap();
    assert_eq!((lesson.stage, lesson.log.len()), (Stage::Procedure, 2));
    assert_eq!(lesson.turn, Whose::Words);
}
