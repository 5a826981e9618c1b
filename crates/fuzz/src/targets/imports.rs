//! What comes back from outside: archives, settings, stored data and hand-ins.

use std::{cell::RefCell, rc::Rc};

use learntrace_base::{MemorySource, Time, Zone};
use learntrace_engine::{Answers, Desk, Engine, Voices};
use learntrace_journal::Variant;
use learntrace_protocol::{Among, Carried, Format, Place, Product, ProjectRef, Request, Stored};
use learntrace_testing::pack::{self, BLOB, COMMIT, Pack, TREE, id};
use learntrace_words::Language;
use learntrace_workspace::{Workspace, merge};
use pollster::block_on;
use serde_json::{Deserializer, Value, json};
use sha2::{Digest, Sha256};

use crate::Target;

const ARCHIVE: &str = include_str!("../../../engine/tests/fixtures/v1/archive-records.json");
const JOURNAL: &str = include_str!("../../../engine/tests/fixtures/v1/journal.jsonl");
const WORKSPACE: &str = include_str!("../../../engine/tests/fixtures/v1/workspace.json");
const ANSWER: &str = r#"{"candidate_id": "cand-a7162260ddfe9a53", "decision": "supplemented",
    "student_statement": "Late.", "confirmed_at": "2026-03-01T10:00:00Z"}"#;

thread_local! {
    // Loading the catalogues takes longer than any one input.
    static ENGINE: RefCell<Engine> = RefCell::new(Engine::new(|_| ()));
    static VOICES: Voices = Voices::default();
}

/// A v0 archive, and any files of confirmations.
pub const V0: Target = Target {
    name: "v0-imports",
    run: |bytes| {
        let files = values(bytes).map(|value| fingerprinted(value).to_string());
        let files: Vec<_> = (0..).map(|number: u32| number.to_string()).zip(files).collect();
        let places: Vec<_> = files.iter().map(|(path, _)| place(path)).collect();
        let imported =
            with_files(files, |engine| block_on(engine.import(&places, Zone::default(), now())));
        let Ok(imported) = imported else { return false };
        let journal = imported.journal.into_iter().map(|entry| entry.json).collect();
        let stored =
            Stored { snapshot: imported.analysed.snapshot, earlier: None, later: None, journal };
        show(&Desk::open(&stored).expect("what was imported opens"), bytes.len());
        true
    },
    seeds: || vec![[export(&demo(), Product::OldArchive, Language::En), ANSWER.into()].concat()],
};

/// One file, as a course brief and as answers.
pub const SETTINGS: Target = Target {
    name: "briefs-and-answers",
    run: |bytes| {
        let brief = with_files([("a", bytes)], |engine| block_on(engine.read_brief(&place("a"))));
        let answers = block_on(Answers::read(&MemorySource::from_iter([("a", bytes)]), "a"));
        answers.is_ok_and(|answers| {
            let mut desk = demo();
            answers.apply(&mut desk, now()).map(|()| show(&desk, bytes.len())).is_ok()
        }) || brief.is_ok_and(|brief| brief.scope.holds_path("src/a"))
    },
    seeds: || {
        let brief = json!({
            "learntrace_brief": 1, "course": "A", "ai_rule": "B", "questions": ["C?"],
            "required_sections": ["reflection"],
            "scope": {"starter_commit": "abcd", "folder": "src", "from": "2026-03-01", "to": "2026-04-01"},
        });
        let answers = format!(
            r#"{{"confirmations": [{ANSWER}], "statements": [{{"field": "reflection", "words": "A"}}]}}"#
        );
        vec![brief.to_string().into(), answers.into(), ANSWER.into()]
    },
};

/// A snapshot, and the entries of its journal.
pub const STORED: Target = Target {
    name: "stored",
    run: |bytes| {
        let mut texts = values(bytes).map(|value| value.to_string());
        let snapshot = texts.next().unwrap_or_default();
        let stored = Stored { snapshot, earlier: None, later: None, journal: texts.collect() };
        Desk::open(&stored).map(|desk| show(&desk, bytes.len())).is_ok()
    },
    seeds: || vec![[ARCHIVE, JOURNAL].concat().into()],
};

/// A workspace file, merged into a sound copy. Its texts come as values, so that they mutate as such.
pub const WORKSPACES: Target = Target {
    name: "workspaces",
    run: |bytes| {
        let text = |(key, value): (String, Value)| {
            (key, value.as_str().map_or(value.to_string(), str::to_owned))
        };
        let Ok(texts) = serde_json::from_slice::<serde_json::Map<_, _>>(bytes) else {
            return false;
        };
        let file = Workspace::of(texts.into_iter().map(text).collect()).to_json();
        let read = with_files([("a", file)], |engine| {
            block_on(engine.handle(Request::ReadWorkspace(place("a")).into_any())).ok()
        });
        let Some(Carried { texts: theirs, .. }) =
            read.map(|json| serde_json::from_str(&json).unwrap())
        else {
            return false;
        };
        let mut ours = serde_json::from_str::<Workspace>(WORKSPACE).unwrap().texts;
        let kept: Vec<_> = ours.keys().filter(|key| !key.starts_with("draft/")).cloned().collect();
        let Ok(merged) = merge(&ours, &theirs) else { return false };
        ours.extend(merged.written);
        ours.retain(|key, _| !merged.settled.contains(key));
        assert!(kept.iter().all(|key| ours.contains_key(key)));
        assert_eq!(merge(&ours, &ours).map(|again| again.damaged), Ok(0));
        merged.damaged == 0
    },
    seeds: || {
        let texts = serde_json::from_str::<Workspace>(WORKSPACE).unwrap().texts.into_iter();
        let value = |(key, text): (String, String)| {
            (key, serde_json::from_str(&text).unwrap_or(json!(text)))
        };
        vec![Value::Object(texts.map(value).collect()).to_string().into()]
    },
};

/// A record, checked against a project that holds the demo's cited commits and files.
pub const HAND_INS: Target = Target {
    name: "hand-ins",
    run: |bytes| {
        let project = ProjectRef {
            attachment: 1,
            name: "demo".into(),
            is_zip: false,
            repository: String::new(),
            encoding: None,
            ignore: None,
            zone: Zone::default(),
        };
        // A class's check reads file names too.
        let name = String::from_utf8_lossy(&bytes[..bytes.len().min(60)]).replace('/', "_");
        with_files([("a".to_owned(), bytes), (format!("x{name}.md"), bytes)], |engine| {
            _ = block_on(engine.check_class(&ProjectRef { attachment: 0, ..project.clone() }));
            block_on(engine.verify(&place("a"), &project)).is_ok()
        })
    },
    seeds: || {
        let kinds = [
            (Format::Markdown, Language::En),
            (Format::Html, Language::Zh),
            (Format::Word, Language::En),
        ];
        kinds
            .map(|(format, language)| {
                export(&demo(), Product::Record(Variant::HandIn, format), language)
            })
            .into()
    },
};

/// Attaches `files` as 0 and the demo's project as 1.
fn with_files<P: Into<String>, B: Into<Vec<u8>>, T>(
    files: impl IntoIterator<Item = (P, B)>,
    ask: impl FnOnce(&mut Engine) -> T,
) -> T {
    thread_local!(static PROJECT: Rc<MemorySource> = Rc::new(project()));
    ENGINE.with_borrow_mut(|engine| {
        engine.attach(0, Rc::new(MemorySource::from_iter(files)));
        engine.attach(1, PROJECT.with(|project| project.clone()));
        ask(engine)
    })
}

/// Under the id and subject of each of the demo's commits, one that adds its files.
fn project() -> MemorySource {
    let fees = include_str!("../../../../static/demo/4/src/fees.js");
    let log = include_str!("../../../../static/demo/3/test.log");
    let mut pack = Pack::default();
    pack.object(
        id(0),
        TREE,
        [pack::folder_entry("src", id(1)), pack::file_entry("test.log", id(2))].concat(),
    );
    pack.object(id(1), TREE, pack::file_entry("fees.js", id(3)));
    pack.object(id(2), BLOB, log).object(id(3), BLOB, fees);
    let archive: Value = serde_json::from_str(ARCHIVE).unwrap();
    for event in archive["events"].as_array().unwrap() {
        let (Some(commit), Some(message)) = (event["commit"].as_str(), event["message"].as_str())
        else {
            continue;
        };
        let commit = hex::decode(commit).unwrap().try_into().unwrap();
        pack.object(commit, COMMIT, pack::commit(id(0), &[], message));
    }
    let files =
        [("test.log", log), ("BRIEF.md", include_str!("../../../../static/demo/1/BRIEF.en.md"))];
    let files = files.map(|(path, text)| (path.to_owned(), text.into()));
    pack.repository(id(0)).into_iter().chain(files).collect()
}

fn demo() -> Desk {
    let journal = JOURNAL.lines().map(String::from).collect();
    Desk::open(&Stored { snapshot: ARCHIVE.into(), earlier: None, later: None, journal }).unwrap()
}

/// One of the things that a desk can give. All of them for each input would take too long.
fn show(desk: &Desk, choice: usize) {
    let language = Language::ALL[choice / 8 % 2];
    VOICES.with(|voices| {
        let product = match choice % 8 {
            0 => return drop(desk.workbook(Variant::HandIn, language, voices)),
            1 => {
                let words = voices.of(language);
                let rows = desk.browse(&Among::Facts, "", words).rows;
                return rows.iter().for_each(|row| drop(desk.event(&row.event, words)));
            }
            2 => Product::Record(Variant::Working, Format::Markdown),
            3 => Product::Record(Variant::HandIn, Format::Html),
            4 => Product::Record(Variant::HandIn, Format::Word),
            5 => Product::Questions,
            6 => Product::Archive,
            _ => Product::OldArchive,
        };
        _ = desk.export(product, voices.of(language));
    });
}

fn export(desk: &Desk, product: Product, language: Language) -> Vec<u8> {
    VOICES.with(|voices| {
        desk.export(product, voices.of(language)).unwrap().content.as_bytes().to_vec()
    })
}

/// With the fingerprint that the Python LearnTrace would give it, if it is an archive.
fn fingerprinted(mut file: Value) -> Value {
    let warning =
        |it: &Value| json!({"code": it["code"], "source": it["source"], "message": it["message"]});
    let warnings: Vec<_> = file["warnings"].as_array().into_iter().flatten().map(warning).collect();
    let mut parts = json!({
        "observable_fact": file["events"],
        "candidate_inference": file["candidates"],
        "student_confirmation": file["confirmations"],
        "warnings": warnings,
    });
    parts.sort_all_objects();
    if let Some(fingerprint) = file.pointer_mut("/archive_manifest/content_fingerprint") {
        *fingerprint = hex::encode(Sha256::digest(parts.to_string())).into();
    }
    file
}

fn values(bytes: &[u8]) -> impl Iterator<Item = Value> {
    Deserializer::from_slice(bytes).into_iter().map_while(Result::ok)
}

fn place(path: &str) -> Place {
    Place { attachment: 0, path: path.to_owned() }
}

fn now() -> Time {
    Time::from_millis(0).unwrap()
}
