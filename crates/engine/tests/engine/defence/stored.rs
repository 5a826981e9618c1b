//! Version 2 of the journal, as the page saved it from the demo. The file is never regenerated.

use learntrace_workspace::{Texts, Workspace, merge};

use super::*;

#[test]
fn version_2_opens_whole() {
    let file: Workspace =
        serde_json::from_str(include_str!("../../fixtures/v2/workspace-with-rehearsals.json"))
            .unwrap();
    let merged = merge(&Texts::new(), &file.texts).unwrap();
    assert_eq!((&merged.written, merged.damaged), (&file.texts, 0));
    let under = |prefix: &str| {
        Vec::from_iter(
            file.texts.iter().filter(|it| it.0.starts_with(prefix)).map(|it| it.1.clone()),
        )
    };
    let journal = under("journal/");
    let steps = journal.iter().filter(|it| it.contains(r#""practise""#)).count();
    let mut page =
        Page::with(&Repo::folder(), Snapshot::load(&under("snapshot/")[0]).unwrap(), journal);

    let Overview { rehearsals, attached } = page.defend(Defend::Overview()).unwrap();
    let views: Vec<RehearsalView> =
        rehearsals.into_iter().map(|it| page.defend(Defend::Show(it.id, None)).unwrap()).collect();
    assert_eq!(views.iter().map(|it| it.steps).sum::<usize>(), steps);
    assert_eq!(
        Vec::from_iter(views.iter().map(|it| it.questions[0].outcome.as_ref().unwrap().score)),
        [30, 85]
    );
    assert_eq!(Vec::from_iter(views[0].meters.iter().map(|it| it.used.unwrap())), [1, 4, 120]);
    assert!(page.hand_in(Format::Markdown).contains(&attached[0].0.words));
    assert!(!serde_json::to_string(&views).unwrap().contains("{$"));
}

#[test]
fn only_the_new_acts_need_the_new_format() {
    let repo = project();
    let mut page = Page::open(&repo);
    page.record(vec![Change::Record(write(learntrace_journal::Field::Goal, "Count stock."))]);
    page.on(&[], 1);
    assert!(page.journal[0].contains(r#""format":1"#) && page.journal[1].contains(r#""format":2"#));
}
