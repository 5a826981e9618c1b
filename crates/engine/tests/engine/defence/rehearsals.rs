//! From a first question to a report, a record and a deletion.

use learntrace_journal::{Act, Field};
use serde_json::json;

use super::*;
use crate::wire::{Wire, says, settings};

const WORDS: &str = "A full cache makes room first, <b>so</b> it never grows.";

fn checked(page: &mut Page, verdicts: &[Verdict]) -> RehearsalView {
    page.make(Move::Answer(WORDS.into()));
    page.make(Move::Check(verdicts.into()))
}

#[test]
fn changed_code_voids_the_question_and_moved_code_does_not() {
    let repo = project();
    let mut page = Page::open(&repo);
    page.on(&["cache.py"], 1);
    repo.write("cache.py", format!("import os\n\n{CACHE}"));
    let moved = page.make(Move::Look);
    assert!(
        moved.awaiting == Awaiting::Answer
            && plain(moved.questions[0].warning.as_ref().unwrap()).contains("line 4")
    );
    repo.write("cache.py", CACHE.replace("append", "insert"));
    let void = page.make(Move::Look).questions.remove(0);
    assert!(
        void.exchanges.is_empty()
            && void.outcome.is_none()
            && plain(&void.warning.unwrap()).contains("void")
    );
}

#[test]
fn a_closed_or_lost_folder_holds_the_question_back_and_voids_nothing() {
    let repo = project();
    let mut page = Page::open(&repo);
    let asked = page.on(&["cache.py"], 1);
    let project = page.project.take();
    let closed = page.make(Move::Look);
    assert!(closed.awaiting == Awaiting::Folder && closed.questions[0].exhibits.is_empty());
    page.project = project;
    let away = Repo::folder();
    std::fs::rename(&repo.root, away.path("moved")).unwrap();
    assert_eq!(page.make(Move::Look).awaiting, Awaiting::Folder);
    std::fs::rename(away.path("moved"), &repo.root).unwrap();
    assert_eq!(page.make(Move::Look), asked);
}

#[test]
fn a_bad_answer_and_a_repeated_click_change_nothing() {
    let repo = project();
    let mut page = Page::open(&repo);
    let asked = page.on(&[], 3);
    assert_eq!(page.attempt(Move::Answer(" \n".into())), Err("defence-answer-empty".into()));
    assert_eq!(page.attempt(Move::Answer("长".repeat(4001))), Err("defence-answer-long".into()));
    let next = page.make(Move::Next);
    page.view = Some(asked);
    assert_eq!(page.make(Move::Next), next);
}

#[test]
fn a_report_counts_each_question_once_and_leaves_the_rest_blank() {
    let repo = project();
    let mut page = Page::open(&repo);
    page.on(&[], 4);
    checked(&mut page, &[Verdict::Met; 2]);
    page.make(Move::Next);
    checked(&mut page, &[Verdict::Misunderstood, Verdict::Met, Verdict::Met]);
    page.make(Move::Next);
    let view = page.make(Move::Finish);
    let Awaiting::Nothing(summary) = &view.awaiting else { panic!() };
    let rows =
        Vec::from_iter(summary.topics.iter().map(|it| (it.name.as_str(), it.questions, it.score)));
    assert_eq!(rows, [("The project", 1, None), ("Design", 1, None)]);
    assert!(plain(&summary.lead).starts_with(
        "You completed 2 of 4 questions. 2 were self-checked, which gives no average."
    ));
    assert!(
        view.questions.len() == 3
            && view.questions[2].points.is_empty()
            && view.questions[2].outcome.is_none()
    );

    page.record(vec![Change::Record(Act::MaskName { name: "room".into() })]);
    let [html, markdown] = [Format::Html, Format::Markdown]
        .map(|format| text(page.defend(Defend::Export(view.row.id.clone(), format)).unwrap()));
    assert!(html.contains("makes [name] first, &lt;b&gt;so") && markdown.contains(r"\<b\>so"));
    assert!(
        markdown.contains("no judgement of the whole project")
            && markdown.contains("caps the result at 40")
            && markdown.contains("line 3")
    );
}

#[test]
fn nothing_reaches_the_record_but_an_attached_answer_without_its_score() {
    let repo = project();
    let mut page = Page::open(&repo);
    let products = [
        Product::Archive,
        Product::OldArchive,
        Product::Questions,
        Product::Record(Variant::Working, Format::Html),
    ];
    let before = products.map(|it| page.export(it));
    page.on(&["cache.py"], 1);
    let view = checked(&mut page, &[Verdict::Met, Verdict::Partly, Verdict::Met]);
    assert_eq!(products.map(|it| page.export(it)), before);

    let (answer, _) = view.questions[0].exchanges[0].attachment.clone().unwrap();
    page.record(vec![Change::Record(Act::AttachAnswer(answer))]);
    let (record, archive) = (page.hand_in(Format::Markdown), page.export(Product::Archive));
    assert!(
        record.contains("never grows")
            && record.contains("cache.py:2-6")
            && record.contains("before any feedback")
    );
    assert!(archive.contains("never grows") && learntrace_record::Archive::read(&archive).is_ok());
    assert!(
        ["of 100", "artly", "elf-checked"]
            .iter()
            .all(|word| !record.contains(word) && !archive.contains(word))
    );
    let kept =
        serde_json::from_str::<serde_json::Value>(&archive).unwrap()["attached_answers"][0].take();
    let keys = Vec::from_iter(kept.as_object().unwrap().keys().map(String::as_str));
    assert_eq!(keys, ["about", "event", "id", "is_after_feedback", "place", "question", "words"]);
}

#[test]
fn a_rehearsal_resumes_from_its_journal_and_deleting_erases_its_words() {
    let repo = project();
    let mut page = Page::open(&repo);
    page.on(&[], 2);
    let view = checked(&mut page, &[Verdict::Partly; 3]);
    let mut page =
        Page { view: Some(view.clone()), ..Page::with(&repo, page.snapshot, page.journal) };
    assert_eq!(page.make(Move::Look), view);
    assert!(page.journal.concat().contains(r#""because":"partly""#));

    let Deleted { changes, .. } = page.defend(Defend::Delete(view.row.id)).unwrap();
    page.record(changes);
    assert_eq!(page.defend(Defend::Overview()), Ok(Overview::default()));
    assert!(!journal(&desk(&page.snapshot, &page.journal)).concat().contains("never grows"));
}

#[test]
fn a_model_is_sent_the_quote_and_the_answer_and_nothing_else() {
    let repo = project();
    repo.write("cache.py", format!("{CACHE}        mail = 'li@example.org'\n\ncanary_other = 1\n"))
        .write("README.md", "# canary_readme\n")
        .commit("canary_message");
    let mut page = Page::open(&repo);
    page.record(vec![Change::Record(write(Field::Name, "Canary Student"))]);
    let view = page.begin(Way::Project { files: vec!["cache.py".into()], count: 1 }, true).unwrap();
    let mut sent = Vec::new();
    let mut examine = |page: &mut Page, sends: bool| {
        let examination = Examination {
            rehearsal: view.row.id.clone(),
            project: page.code(),
            settings: settings(),
            language: Language::En,
        };
        let (mut assist, mut wire) =
            (Some(Assist::Rehearse(Box::new(examination))), Wire::default());
        while let Some(asked) = assist {
            let progress: Progress = page.ask(Request::Assist(asked)).unwrap();
            assert!(progress.text.is_empty());
            page.record(progress.changes);
            assist = match progress.next {
                Next::Decide(_) => Some(Assist::Decide(sends)),
                next => wire.carry(next, &[says(&json!({}).to_string())], &mut sent),
            };
        }
        (page.make(Move::Look).awaiting, sent.len())
    };
    assert!(matches!(examine(&mut page, false), (Awaiting::Model(_), 0)));
    assert_eq!(examine(&mut page, true), (Awaiting::Answer, 2));
    page.make(Move::Answer("I am Canary Student, and it makes room.".into()));
    assert!(matches!(examine(&mut page, true), (Awaiting::Check(_), 4)));
    assert!(sent[3].contains("self.evict()") && sent[3].contains("it makes room"));
    assert!(sent.iter().all(|it| !it.to_lowercase().contains("canary")
        && !it.contains("li@example")
        && !it.contains("stock")));
}
