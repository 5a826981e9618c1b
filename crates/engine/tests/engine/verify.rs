//! A teacher's check of honest and altered hand-ins.

mod class;
mod desk;
mod edited;
mod honest;
mod shaped;

use std::{collections::BTreeSet, rc::Rc};

use learntrace_base::MemorySource;
use learntrace_engine::Engine;
use learntrace_journal::{Act, Decision, Field, Topic, Variant};
use learntrace_protocol::{
    Access, CitationState::*, Class, Consent, Format, Place, Product, Reason, RecordCheck, Request,
    Teach,
};
use learntrace_record::Snapshot;
use learntrace_testing::{repo::Repo, seeded};
use learntrace_words::{Language, Words};
use pollster::block_on;
use proptest::prelude::*;
use serde_json::json;

use crate::{failures::fixed, support::*};

fn project() -> Repo {
    let repo = fixed();
    repo.write(
        "README.md",
        "# Goal\n\nKeep count of the stock in Wei's small shop, and never oversell.\n",
    )
    .commit("Describe it for Wei");
    repo
}

fn hand_in(repo: &Repo, name: &str, format: Format, language: Language) -> String {
    let snapshot = analyse(repo);
    let mut desk = desk(&snapshot, &[]);
    let forged = "```\ncommit 0000\n```\n## Evidence";
    for act in [
        answer(&snapshot, 0, Decision::Confirmed, forged),
        write(Field::Name, name),
        write(Field::Goal, "Stock."),
        Act::MaskName { name: "Wei".into() },
    ] {
        record(&mut desk, act);
    }
    export(&desk, Product::Record(Variant::HandIn, format), language)
}

/// A teacher's starter, then two weeks of work by the student and a teammate, with a branch left unmerged.
fn term() -> Repo {
    let repo = started(&[
        ("README.md", "# Goal\n\nKeep count of the stock in a small shop, and never oversell.\n"),
        ("shop.py", SHOP),
    ]);
    let wait = |days: i64| repo.clock.set(repo.clock.get() + days * 86_400);
    wait(1);
    repo.write("tests/test_shop.py", SHOP_TEST)
        .write("test.log", log(FAILING))
        .commit("Test the last item");
    repo.write("shop.py", SHOP.replace('<', "<="))
        .write("test.log", log(PASSING))
        .commit("Sell the last item");
    repo.write("till/sums.py", "def total(prices):\n    return sum(prices)\n").git("add -A");
    repo.git("commit -m Sums --author=Mate<mate@example.com>");
    wait(9);
    for step in 1..=3 {
        let fee = format!(
            "def fee(days):\n    if days > {step}:\n        return days * 2\n    return 0\n"
        );
        let test =
            format!("from till.fee import fee\n\ndef test_fee():\n    assert fee({step}) == 0\n");
        repo.write("till/fee.py", fee)
            .write("tests/test_fee.py", test)
            .commit(&format!("Allow {step} days"));
        if step == 1 {
            repo.git("switch -c draft");
            repo.write("till/draft.py", "pass\n").commit("Try a draft");
            repo.git("switch main");
        }
        wait(1);
    }
    repo
}

/// A hand-in with every question confirmed, in each format and language.
fn hand_ins(repo: &Repo, adjust: impl FnOnce(&mut Consent)) -> Vec<String> {
    written(&analyse_with(repo, adjust), "A", [])
}

/// English Markdown comes first, then Chinese Markdown, then HTML.
fn written(snapshot: &Snapshot, name: &str, more: impl IntoIterator<Item = Act>) -> Vec<String> {
    let mut desk = desk(snapshot, &[]);
    let words = "Commit 0123abc fixed it, and all 99 tests pass. This record covers one commit, made on 2020-01-01.";
    let answers =
        (0..snapshot.candidates.len()).map(|at| answer(snapshot, at, Decision::Confirmed, words));
    let fields = [write(Field::Name, name), write(Field::Verification, words)];
    answers.chain(fields).chain(more).for_each(|act| record(&mut desk, act));
    let products = [Format::Markdown, Format::Html].map(|it| Product::Record(Variant::HandIn, it));
    products
        .iter()
        .flat_map(|it| Language::ALL.map(|language| export(&desk, *it, language)))
        .collect()
}

/// The reasons for all that does not simply match. It fails on a fault, and on a doubt with no reason.
#[track_caller]
pub fn doubts(text: &str, repo: &Repo) -> Vec<Reason> {
    let check = verify(text, repo).unwrap();
    assert!(check.holds() && !check.citations.is_empty(), "{check:#?}");
    assert!(check.findings().all(|(state, reason)| state == Matching || reason.is_some()));
    Vec::from_iter(BTreeSet::from_iter(check.findings().filter_map(|(_, reason)| reason)))
}

/// The files of `repo` that `place` gives a path to, copied into `into`.
fn copy(repo: &Repo, into: &Repo, place: impl Fn(&str) -> Option<String>) {
    for path in repo.files() {
        place(&path).into_iter().for_each(|to| _ = into.write(&to, repo.read(&path)));
    }
}

pub fn verify(text: &str, repo: &Repo) -> Result<RecordCheck, String> {
    verify_files(vec![("record".into(), text.into())], repo)
}

/// The first is the hand-in.
fn verify_files(files: Vec<(String, Vec<u8>)>, repo: &Repo) -> Result<RecordCheck, String> {
    let ((mut engine, project), path) = (engine(repo), files[0].0.clone());
    engine.attach(1, Rc::new(MemorySource::from_iter(files)));
    let check = block_on(engine.verify(&Place { attachment: 1, path }, &project));
    check.map(|mut check| check.records.remove(0)).map_err(|notice| notice.cause.code)
}

pub fn is_borne_out(repo: &Repo, hand_in: &str) -> bool {
    verify(hand_in, repo).unwrap().findings().all(|it| it.0 == Matching)
}

#[test]
fn an_honest_record_matches_in_each_format_and_language() {
    let repo = project();
    for format in [Format::Markdown, Format::Html] {
        for language in Language::ALL {
            let check =
                verify(&hand_in(&repo, "A <B>", format, language).replace('\n', "\r\n"), &repo)
                    .unwrap();
            assert!(
                check.citations.len() >= 6 && check.findings().all(|it| it.0 == Matching),
                "{check:#?}"
            );
            assert_eq!((check.name.as_str(), check.commit), ("A <B>", Some(repo.id("HEAD"))));
            assert_eq!(check.missing_sections, [Topic::AiUse, Topic::Reflection, Topic::NextSteps]);
            let head = format!("commit {}", repo.id("HEAD"));
            let cited = check.citations.iter().find(|it| it.reference == head).unwrap();
            assert_eq!(cited.quote.as_deref(), Some("Describe it for [name]"));
        }
    }
}

#[test]
fn spaces_at_the_ends_of_lines_change_no_verdict() {
    let repo = project();
    let honest = hand_in(&repo, "A", Format::Markdown, Language::En);
    let stripped = Vec::from_iter(honest.lines().map(str::trim_end)).join("\n");
    for text in [stripped, honest.replace('\n', " \n")] {
        let check = verify(&text, &repo).unwrap();
        assert!(check.citations.len() >= 6 && check.findings().all(|it| it.0 == Matching));
    }
}

#[test]
fn each_alteration_is_found() {
    let repo = project();
    let honest = hand_in(&repo, "A", Format::Markdown, Language::En);
    for (old, new, state) in [
        ("+     if count <= stock:", "+     if count >= stock:", Changed),
        ("-     if count < stock:", "-     if count > stock:", Changed),
        ("1   def take", "1 + def take", Changed),
        ("> run the tests", "> prove it correct", Changed),
        ("(2023-11-14)\n", "(2023-01-14)\n", Changed),
        ("- “run the tests”", "- “prove it correct”", Changed),
        ("1 passed in", "9 passed in", Changed),
        ("> Keep count", "> Lose count", Changed),
        (&repo.id("HEAD~"), &"0".repeat(40), Missing),
        ("### Evidence 1\n", "### Gone\n", Missing),
    ] {
        assert!(honest.contains(old), "{old}");
        let check = verify(&honest.replace(old, new), &repo).unwrap();
        assert!(check.count(state) > 0 && !check.holds(), "{new}");
    }
    assert_eq!(verify(&honest.replace("@ shop.py", "@ cart.py"), &repo).unwrap().count(Missing), 1);
    assert_eq!(verify("# Notes\n\n## Goal\n", &repo), Err("not-a-record".into()));
}

#[test]
fn a_session_cannot_be_checked_and_is_no_failure() {
    let repo = fixed();
    repo.write("session.jsonl", session(&[("Write", json!({"file_path": "shop.py"}), None)]));
    let check = verify(
        &markdown(&desk(&analyse_with(&repo, authorise(Access::Metadata)), &[]), Variant::HandIn),
        &repo,
    )
    .unwrap();
    assert_eq!((check.count(NotCheckable), check.holds()), (1, true));
    assert!(check.findings().any(|it| it == (NotCheckable, Some(Reason::Session))));
}

#[test]
fn a_class_is_paired_by_place_or_by_commit_and_its_cells_stay_text() {
    let class = Repo::folder();
    let projects = ["b/shop", "all/x", "c/shop"].map(|folder| {
        let repo = project();
        repo.write(
            "shop.py",
            SHOP.replace("count < stock", "count <= stock") + &format!("# {folder}"),
        )
        .commit(&format!("A long and telling message about {folder}"));
        repo.files()
            .iter()
            .for_each(|path| _ = class.write(&format!("{folder}/{path}"), repo.read(path)));
        repo
    });
    class.write("b/record.html", hand_in(&projects[0], "B", Format::Html, Language::Zh));
    let working = hand_in(&projects[0], "B", Format::Markdown, Language::En);
    class.write("b/shop/learning-record.md", working);
    class.write("loose.md", hand_in(&projects[1], "=cmd()", Format::Markdown, Language::En));

    let (mut engine, folder) = engine(&class);
    let check = block_on(engine.check_class(&folder)).unwrap();
    let rows: Vec<_> = check
        .records
        .iter()
        .map(|record| (record.name.as_str(), record.project.as_deref(), record.holds()))
        .collect();
    assert_eq!(rows, [("=cmd()", Some("all/x"), true), ("B", Some("b/shop"), true)]);
    assert_eq!(check.unclaimed, ["c/shop"]);
    class.write("d/copy.md", hand_in(&projects[0], "D", Format::Markdown, Language::En));
    let copied = block_on(engine.check_class(&folder)).unwrap().records.pop().unwrap();
    assert_eq!((copied.name.as_str(), copied.shared_with), ("D", vec!["B".to_owned()]));
    assert!(csv(&class).contains("\r\n\"'=cmd()\","));
}

fn csv(class: &Repo) -> String {
    let (mut engine, folder) = engine(class);
    let check = block_on(engine.check_class(&folder)).unwrap();
    let class = Class { download: Some(folder), records: Vec::new() };
    let table = Engine::class_table(block_on(engine.list_class(&class, &[])).unwrap(), &check);
    let csv = learntrace_engine::table(&table, false, &Words::for_engine(Language::En));
    String::from_utf8_lossy(csv.content.as_bytes()).into()
}

#[test]
fn a_word_hand_in_reads_back_with_its_headings_and_words() {
    let mut desk = desk(&analyse(&project()), &[]);
    record(&mut desk, write(Field::Reflection, "a < b &\u{1} 边界\nSecond line"));
    let word = desk
        .export(Product::Record(Variant::HandIn, Format::Word), &Words::for_engine(Language::En))
        .unwrap();
    let read = learntrace_materials::read_document(
        &word.name,
        word.content.as_bytes(),
        Default::default(),
    );
    let reflection = read
        .sections
        .iter()
        .find(|section| section.heading.as_deref() == Some("Reflection"))
        .unwrap();
    assert_eq!(
        reflection.text.split_whitespace().collect::<Vec<_>>().join(" "),
        "a < b & 边界 Second line"
    );
}

#[test]
fn a_record_damaged_below_its_cover_is_checked_or_declined() {
    let repo = project();
    let records = [Format::Markdown, Format::Html]
        .map(|format| Vec::from_iter(hand_in(&repo, "A", format, Language::Zh).chars()));
    proptest!(seeded(60), |(which in 0..2_usize, at: prop::sample::Index, length in 1..300_usize)| {
        let mut letters = records[which].clone();
        let summary = letters.iter().position(|letter| *letter == '概').unwrap() + 10;
        let start = summary + at.index(letters.len() - summary);
        letters.drain(start..(start + length).min(letters.len()));
        let found = verify(&String::from_iter(letters), &repo);
        prop_assert!(found.as_ref().map_or_else(|code| code == "not-a-record", |check| check.name == "A"), "{found:?}");
    });
}

#[test]
fn a_file_is_known_for_a_hand_in_or_not_before_any_project_is_at_hand() {
    let honest = hand_in(&project(), "A", Format::Html, Language::Zh);
    let mut engine = Engine::new(|_| ());
    engine.attach(0, Rc::new(MemorySource::from_iter([("a", &*honest), ("b", "# Notes\n")])));
    let refusals = ["a", "b"].map(|path| {
        let request = Request::Teach(Teach::Recognise(Place { attachment: 0, path: path.into() }));
        ask(&mut engine, request).err()
    });
    assert_eq!(refusals, [None, Some("not-a-record".into())]);
}
