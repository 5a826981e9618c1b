//! What each format version stored, from the demo. These files are never regenerated.

use learntrace_agent::Round;
use learntrace_engine::{Desk, inferred_choices};
use learntrace_journal::{Decision, Variant};
use learntrace_model::{
    Settings,
    ledger::{Line, Spent},
};
use learntrace_protocol::{FileOffer, Offer, Stored};
use learntrace_record::Snapshot;
use learntrace_workspace::{Texts, Workspace, merge};
use serde_json::{Value, json};

use crate::support::*;

const ARCHIVE: &str = include_str!("../fixtures/v1/archive-records.json");
const JOURNAL: &str = include_str!("../fixtures/v1/journal.jsonl");

fn open(archive: &str, journal: &str) -> Result<Desk, String> {
    let stored = Stored {
        snapshot: archive.into(),
        earlier: None,
        later: None,
        journal: journal.lines().map(String::from).collect(),
    };
    Desk::open_archive(&stored).map_err(|notice| notice.cause.code)
}

#[test]
fn version_1_opens_whole() {
    let desk = open(ARCHIVE, JOURNAL).unwrap();
    let questions = workbook(&desk).questionnaire.questions;
    assert_eq!(
        [questions[0].decision, questions[1].decision],
        [Some(Decision::Confirmed), Some(Decision::Denied)]
    );
    let record = markdown(&desk, Variant::HandIn);
    assert!(
        record.contains("Day 3 was being charged.") && record.contains("both sides of a boundary")
    );
    let stored: Value = serde_json::from_str(ARCHIVE).unwrap();
    assert_eq!(json!(Snapshot::load(ARCHIVE).unwrap().events), stored["events"]);
}

#[test]
fn newer_and_damaged_data_are_told_apart() {
    assert_eq!(
        open(&ARCHIVE.replace("\"format\": 1", "\"format\": 99"), "").err().unwrap(),
        "stored-newer"
    );
    assert_eq!(
        open(ARCHIVE, &JOURNAL.replace("\"format\":1", "\"format\":99")).err().unwrap(),
        "stored-newer"
    );
    assert_eq!(open(&ARCHIVE[..900], "").err().unwrap(), "stored-damaged");
}

#[test]
fn version_1_of_what_a_model_leaves_opens_whole() {
    let file: Workspace =
        serde_json::from_str(include_str!("../fixtures/v1/workspace-with-model.json")).unwrap();
    let merged = merge(&Texts::new(), &file.texts).unwrap();
    assert_eq!((&merged.written, merged.damaged), (&file.texts, 0));
    let under = |prefix: &str| {
        Vec::from_iter(
            file.texts.iter().filter(|it| it.0.starts_with(prefix)).map(|it| it.1.clone()),
        )
    };

    let settings = Settings::read(&under("setting/model")[0]).unwrap();
    assert_eq!((settings.main.has_key, settings.cap.tokens), (true, Some(500_000)));
    let lines: Vec<Line> =
        under("ledger/").iter().map(|it| serde_json::from_str(it).unwrap()).collect();
    assert_eq!((lines.len(), Spent::of(&lines).tokens), (4, 450));
    let rounds: Vec<_> = Round::read_all(&under("round/")).iter().map(Round::to_json).collect();
    assert!(rounds.len() == 3 && rounds.iter().all(|round| under("round/").contains(round)));

    let snapshot = under("snapshot/").into_iter().max_by_key(String::len).unwrap();
    let desk =
        Desk::open(&Stored { snapshot, earlier: None, later: None, journal: under("journal/") })
            .unwrap();
    let [working, hand_in] = [Variant::Working, Variant::HandIn].map(|it| markdown(&desk, it));
    assert!(hand_in.contains("works out late fees") && hand_in.contains("three days of grace"));
    assert!(working.contains("came first") && !hand_in.contains("came first"));
}

#[test]
fn the_choices_of_version_1_are_read_from_its_snapshot() {
    let file =
        |path: &str| FileOffer { path: path.into(), size: 1, ignored: false, suggested: true };
    let scope = Snapshot::load(ARCHIVE).unwrap().scope;
    let documents = scope.documents.iter().map(|it| file(it)).chain([file("diary.md")]).collect();
    let offer = Offer { git: true, documents, ..Offer::default() };
    let consent = inferred_choices(ARCHIVE, &offer).consent(&offer);
    assert!(consent.git && !scope.documents.is_empty() && !scope.session_files.is_empty());
    assert_eq!(consent.documents, scope.documents);
    assert_eq!(Vec::from_iter(consent.sessions.iter().map(|it| it.0.path())), scope.session_files);
}

#[test]
fn version_3_keeps_an_answer_whose_commit_has_gone_and_every_choice() {
    let archive = include_str!("../fixtures/v3/archive-records.json");
    let desk = open(archive, include_str!("../fixtures/v3/journal.jsonl")).unwrap();
    let record = markdown(&desk, Variant::HandIn);
    assert!(record.contains("The last item was refused.") && record.contains("count <= stock"));
    assert_eq!(desk.unmasked(), ["Lexer42Kind"]);

    let file =
        |path: &str| FileOffer { path: path.into(), size: 1, ignored: false, suggested: true };
    let offer = Offer { documents: vec![file("README.md"), file("diary.md")], ..Offer::default() };
    let choices = learntrace_workspace::Choices::read(include_str!("../fixtures/v3/choices.json"));
    let consent = choices.unwrap().consent(&offer);
    assert_eq!(consent.documents, ["README.md"]);
    assert_eq!(consent.corrections.says_own("team.py"), Some(false));
}
