use std::{cell::Cell, collections::BTreeSet};

use learntrace_base::{ProjectId, SubjectId, Time};
use learntrace_journal::{Act, Answer, Change, Entry, Field, Journal};
use learntrace_workspace::{
    Draft, Key, Kind, Need, Project, Setting, Texts, Unusable, merge, merge_with_pauses,
};
use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};

const FIELDS: [Field; 3] = [Field::Goal, Field::Reflection, Field::NextSteps];

/// One browser's storage.
#[derive(Clone, Debug, Default, PartialEq)]
struct Computer(Texts);

fn shop() -> ProjectId {
    "project-shop".into()
}

fn at(second: i64) -> Time {
    Time::from_millis(second * 1000).expect("a time")
}

fn write(field: &Field, words: &str) -> Change {
    Change::Record(Act::Write { field: field.clone(), words: words.into() })
}

impl Computer {
    fn analysed() -> Self {
        Self::default().analyse("first", 0)
    }

    fn analyse(mut self, snapshot: &str, second: i64) -> Self {
        let mut project = self.project().unwrap_or(Project::new(shop()));
        let entries = self.journal().in_order().into_iter().map(|it| it.id.clone()).collect();
        project.add(snapshot.into(), at(second), entries);
        self.0.insert(Kind::Project.key(&shop(), ""), project.to_json());
        self.0.insert(Kind::Snapshot.key(&shop(), snapshot), snapshot.into());
        self
    }

    fn record(mut self, change: Change, second: i64) -> Self {
        for entry in self.journal().apply(change, at(second)) {
            let key = Kind::Journal.key(&shop(), entry.id.as_str());
            self.0.insert(key, serde_json::json!(entry).to_string());
        }
        self
    }

    fn draft(mut self, subject: &SubjectId, text: &str, change: Option<Change>) -> Self {
        let draft = Draft::new(text.into(), change.map(|change| (change, at(50))));
        self.0.insert(Kind::Draft.key(&shop(), subject.as_str()), draft.to_json());
        self
    }

    fn open(mut self, file: &Self) -> Self {
        let merged = merge(&self.0, &file.0).expect("a merge");
        self.0.extend(merged.written);
        self.0.retain(|key, _| !merged.settled.contains(key));
        self
    }

    fn of_kind(&self, kind: Kind) -> impl Iterator<Item = &String> {
        self.0.iter().filter(move |(key, _)| key.starts_with(kind.prefix())).map(|(_, text)| text)
    }

    fn project(&self) -> Option<Project> {
        Project::read(&shop(), self.of_kind(Kind::Project).next()?).ok()
    }

    fn journal(&self) -> Journal {
        self.of_kind(Kind::Journal)
            .filter_map(|it| serde_json::from_str::<Entry>(it).ok())
            .collect()
    }

    /// Every text that some screen shows.
    fn visible(&self) -> BTreeSet<String> {
        let journal = self.journal();
        let rivals = journal.rivalries().into_iter().flat_map(|rivalry| rivalry.others);
        let rivals = rivals.filter_map(|act| Some(act.words()?.to_owned()));
        let drafts = self.of_kind(Kind::Draft).map(|draft| Draft::read(draft).text);
        journal.statements().fields.into_values().chain(rivals).chain(drafts).collect()
    }
}

#[test]
fn an_empty_browser_gets_everything_and_keeps_its_own_settings() {
    let mut home = Computer::analysed().record(write(&Field::Goal, "goal"), 1);
    let settings = [("language", "en"), ("theme", "dark"), ("computer", "own")];
    home.0.extend(settings.map(|(name, value)| (format!("setting/{name}"), value.into())));
    let lab = Computer([("setting/language".into(), "zh".into())].into()).open(&home);

    home.0.remove("setting/computer");
    home.0.insert("setting/language".into(), "zh".into());
    assert_eq!(lab, home);
}

#[test]
fn both_analyses_stay_and_the_older_keeps_the_answers_it_had() {
    let start = Computer::analysed().record(write(&Field::Goal, "goal"), 1);
    let home = start.clone().analyse("home", 10).record(write(&Field::Reflection, "home"), 11);
    let lab = start.analyse("lab", 20).record(write(&Field::NextSteps, "lab"), 21);
    let analyses = home.open(&lab).project().unwrap().analyses;
    let summary: Vec<_> =
        analyses.iter().map(|it| (it.snapshot.as_str(), it.entries.len())).collect();
    assert_eq!(summary, [("first", 1), ("home", 2), ("lab", 0)]);
}

#[test]
fn a_new_analysis_is_the_latest_even_when_the_clock_went_back() {
    let home = Computer::analysed().analyse("second", 100);
    let lab = home.clone().analyse("third", 5);
    let analyses = home.open(&lab).project().unwrap().analyses;
    assert_eq!(analyses.last().unwrap().snapshot.as_str(), "third");
}

#[test]
fn a_draft_left_by_a_closed_tab_does_not_bury_the_other_copys_words() {
    let start = Computer::analysed();
    let half = Some(write(&Field::Goal, "half a sent"));
    let home = start.clone().draft(&Field::Goal.subject(), "half a sent", half);
    let home = home.open(&start.record(write(&Field::Goal, "from the lab"), 2));
    assert_eq!(home.of_kind(Kind::Draft).count(), 0);
    assert_eq!(home.visible(), ["half a sent".to_owned(), "from the lab".to_owned()].into());
}

#[test]
fn an_undecided_answer_that_went_there_and_back_is_not_a_rival_of_itself() {
    let begin = |words: &str| {
        Change::Record(Act::Begin { candidate: "cand-1".into(), words: words.into() })
    };
    let subject = Answer::subject(&"cand-1".into());
    let home = Computer::analysed().draft(&subject, "At home", Some(begin("At home")));
    let lab = Computer::default().open(&home).record(begin("Rewritten"), 60);
    let journal = home.open(&lab).open(&lab).journal();
    assert_eq!(journal.rivalries(), []);
    assert_eq!(Vec::from_iter(journal.statements().undecided.into_values()), ["Rewritten"]);
}

#[test]
fn unfinished_drafts_of_both_sides_are_joined() {
    let drafting = |text| Computer::analysed().draft(&"moment".into(), text, None);
    assert_eq!(drafting("a").open(&drafting("b")).visible(), ["a\n\nb".to_owned()].into());
    assert_eq!(drafting("a").open(&drafting("a b")).visible(), ["a b".to_owned()].into());
}

#[test]
fn conversations_and_ledgers_unite_and_an_unknown_setting_stays_out() {
    let round = |name| Kind::Round.key(&shop(), name);
    let side = |texts: &[(&str, &str)]| {
        let mut computer = Computer::analysed();
        computer.0.extend(texts.iter().map(|(key, text)| (key.to_string(), text.to_string())));
        computer
    };
    let (a, b) = (round("a"), round("b"));
    let home = side(&[(&a, "asked"), ("ledger/2026-03/x", "1")]);
    let lab = side(&[(&a, "asked, answered"), (&b, "more"), ("ledger/2026-03/y", "2")]);
    let both = side(&[
        (&a, "asked, answered"),
        (&b, "more"),
        ("ledger/2026-03/x", "1"),
        ("ledger/2026-03/y", "2"),
    ]);
    assert_eq!(home.clone().open(&lab), both);
    assert_eq!(lab.open(&home).open(&side(&[("setting/key", "k")])), both);
}

#[test]
fn what_is_being_typed_needs_the_quick_store() {
    let [draft, entry] = [Kind::Draft, Kind::Journal].map(|kind| kind.key(&shop(), "a"));
    let keys = [&draft, Setting::Theme.key(), &entry, "tab/copying"];
    assert_eq!(keys.map(Need::of), [Need::Speed, Need::Speed, Need::Room, Need::Tab]);
}

#[test]
fn damage_is_set_aside_and_mended_from_the_sound_copy() {
    let sound = Computer::analysed().record(write(&Field::Goal, "goal"), 1);
    let mut damaged = sound.clone();
    for (_, text) in damaged.0.iter_mut().filter(|(key, _)| !key.starts_with("snapshot")) {
        text.truncate(20);
    }
    assert_eq!(merge(&sound.0, &damaged.0).unwrap().damaged, 2);
    for merged in [sound.clone().open(&damaged), damaged.clone().open(&sound)] {
        assert_eq!((merged.project(), merged.visible()), (sound.project(), sound.visible()));
        assert_eq!(merged.of_kind(Kind::Damaged).count(), 2);
    }
}

#[test]
fn anything_from_a_newer_version_stops_the_merge() {
    let known = Computer::analysed().record(write(&Field::Goal, "goal"), 1);
    for kind in [Kind::Project, Kind::Journal] {
        let mut newer = known.clone();
        for (_, text) in newer.0.iter_mut().filter(|(key, _)| key.starts_with(kind.prefix())) {
            *text = text.replace("\"format\":1", "\"format\":99");
        }
        assert_eq!(merge(&known.0, &newer.0), Err(Unusable::Newer));
        assert_eq!(merge(&newer.0, &known.0), Err(Unusable::Newer));
    }
}

#[test]
fn only_plain_keys_are_taken() {
    for key in ["project/a/b", "journal/a/", "draft//b", "draft/a?x/b", "draft/a/b/c", "other/a/b"]
    {
        assert_eq!(Key::parse(key), None, "{key}");
    }
}

#[test]
fn a_damaged_or_newer_draft_gives_its_words() {
    assert_eq!(Draft::read(r#"{"format":9,"text":"mine","change":7}"#).text, "mine");
    assert!(Draft::read(r#"{"format":1,"text":"half a"#).text.contains("half a"));
}

proptest! {
    #![proptest_config(Config { cases: 200, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    /// Each step is a computer, a field, a reading of its clock, and what the student does.
    #[test]
    fn copies_converge_and_no_visible_word_is_lost(
        steps in prop::collection::vec((0..2usize, 0..3usize, 0..99i64, 0..5u8), 0..16),
    ) {
        let mut computers = [Computer::analysed(), Computer::analysed()];
        for (number, (which, field, second, action)) in steps.into_iter().enumerate() {
            let here = computers[which].clone();
            computers[which] = match action {
                0 => here.open(&computers[1 - which]),
                1 => here.analyse(&format!("s{number}"), second),
                _ => here.record(write(&FIELDS[field], &format!("words {number}")), second),
            };
        }
        let [home, lab] = computers;
        let merged = home.clone().open(&lab);
        prop_assert_eq!(&merged, &lab.clone().open(&home));
        prop_assert_eq!(&merged, &merged.clone().open(&lab));
        for (side, other) in [(&home, &lab), (&lab, &home)] {
            // What the other side saw and wrote over is not lost, but replaced.
            let seen: String = other.of_kind(Kind::Journal).cloned().collect();
            for words in side.visible().iter().filter(|words| !seen.contains(&format!("{words}\""))) {
                prop_assert!(merged.visible().contains(words), "{words}");
            }
        }
    }
}

#[test]
fn a_long_journal_is_merged_with_pauses_and_whole() {
    let (mut file, mut journal) = (Computer::analysed(), Journal::default());
    for entry in (0..450).flat_map(|it| journal.apply(write(&FIELDS[0], &it.to_string()), at(it))) {
        let key = Kind::Journal.key(&shop(), entry.id.as_str());
        file.0.insert(key, serde_json::json!(entry).to_string());
    }
    let (pauses, ours) = (Cell::new(0), Texts::new());
    let merging = merge_with_pauses(&ours, &file.0, async || pauses.set(pauses.get() + 1));
    let merged = Computer(pollster::block_on(merging).unwrap().written);
    assert_eq!((merged.journal().in_order().len(), pauses.get()), (450, 2));
}
