//! Work that was stored under a map's own id finds its project.

#![allow(clippy::unwrap_used)]

use learntrace_base::{ProjectId, Time};
use learntrace_journal::{Act, Change, Journal, Practice};
use learntrace_workspace::{Draft, Kind, Project, Stray, Texts, Unusable, linked};

fn map() -> ProjectId {
    ProjectId::hashed("map", ["hw1"])
}

fn project(id: &str, name: &str) -> Project {
    let mut project = Project::new(id.into());
    project.rename(name.into());
    project.add("first".into(), Time::from_millis(1).unwrap(), Default::default());
    project
}

fn draft(owner: &ProjectId, words: &str) -> (String, String) {
    (Kind::Draft.key(owner, "exercise-1"), Draft::new(words.into(), None).to_json())
}

/// One step of a lesson, a draft and the map itself.
fn stored() -> (Stray, Texts) {
    let step = Practice { id: "step-1".into(), after: None, step: "a lesson".into() };
    let change = Change::Record(Act::Practise(step));
    let entry = Journal::default().apply(change, Time::from_millis(1).unwrap()).remove(0);
    let texts = Texts::from([
        (Kind::Journal.key(&map(), entry.id.as_str()), serde_json::json!(entry).to_string()),
        draft(&map(), "half a guess"),
        (format!("map/{}/", map()), r#"{"name":"hw1","git":true}"#.to_owned()),
        (format!("index/{}/code", map()), "the old index".to_owned()),
        (format!("index/{}/sent-7", map()), "a request".to_owned()),
    ]);
    let [stray] = Stray::all(&texts).try_into().unwrap();
    (stray, texts)
}

fn id(project: Option<&Project>) -> Option<&str> {
    project.map(|it| it.id.as_str())
}

#[test]
fn it_goes_to_the_only_project_of_its_name_and_otherwise_waits() {
    let (stray, texts) = stored();
    assert_eq!(stray, Stray { id: map(), name: Some("hw1".into()) });
    let (mut demo, mut renamed) = (project("demo", "hw1"), project("renamed", "hw1"));
    demo.is_demo = true;
    renamed.rename("hw1-final".into());
    for (projects, heir) in [
        (vec![project("other", "hw2"), demo], None),
        (vec![project("other", "hw2"), project("a", "hw1")], Some("a")),
        (vec![renamed], Some("renamed")),
        (vec![project("a", "hw1"), project("b", "hw1")], None),
    ] {
        assert_eq!(id(stray.heir(&projects, &texts)), heir);
        assert_eq!(id(linked(&map(), &projects)), heir);
    }
}

#[test]
fn all_of_it_moves_and_nothing_of_the_projects_is_replaced() {
    let ((stray, mut texts), heir) = (stored(), project("a", "hw1"));
    let moved = stray.handed_to(&heir, &texts).unwrap();
    for (key, text) in &texts {
        assert_eq!(moved.get(&key.replace(map().as_str(), "a")), Some(text), "{key}");
    }

    let damaged = (Kind::Journal.key(&map(), "entry-cut"), "{\"format\":2,".to_owned());
    let index = ("index/a/code".to_owned(), "its own index".to_owned());
    texts.extend([draft(&heir.id, "another guess"), damaged.clone(), index]);
    let moved = stray.handed_to(&heir, &texts).unwrap();
    let words = Draft::read(&moved["draft/a/exercise-1"]).text;
    assert!(words.contains("half a guess") && words.contains("another guess"), "{words}");
    assert!(moved.iter().any(|(key, text)| key.starts_with("damaged/a/") && *text == damaged.1));
    assert!(!moved.contains_key("index/a/code"));

    texts.insert(damaged.0, r#"{"format":99}"#.to_owned());
    assert_eq!(stray.handed_to(&heir, &texts), Err(Unusable::Newer));
}

#[test]
fn the_students_answer_holds_for_links_and_for_the_same_file_again() {
    let (stray, mut texts) = stored();
    texts.extend(stray.handed_to(&project("b", "hw1"), &texts).unwrap());
    let projects = [project("a", "hw1"), Project::read(&"b".into(), &texts["project/b/"]).unwrap()];
    assert_eq!(id(linked(&map(), &projects)), Some("b"));
    assert_eq!(id(stray.heir(&projects, &texts)), Some("b"));

    // These are other lessons, which may be the namesake's.
    texts.retain(|key, _| !key.starts_with("journal/b/"));
    assert_eq!(stray.heir(&projects, &texts), None);
}
