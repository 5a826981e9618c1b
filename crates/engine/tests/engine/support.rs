use std::rc::Rc;

use learntrace_base::{Detail, Time, Zone};
use learntrace_disk::DiskSource;
use learntrace_engine::{Desk, Engine, Voices};
use learntrace_journal::{Act, Answer, Change, Decision, Field, Variant};
use learntrace_protocol::{Consent, Format, Product, ProjectRef, Request, Stored};
use learntrace_record::{Snapshot, basis_id};
use learntrace_testing::repo::Repo;
use learntrace_words::{Language, Words};
use pollster::block_on;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

pub const PASSING: &str =
    "tests/test_shop.py::test_last_item PASSED [100%]\n===== 1 passed in 0.01s =====\n";
pub const FAILING: &str =
    "tests/test_shop.py::test_last_item FAILED [100%]\n===== 1 failed in 0.01s =====\n";
pub const SHOP: &str = "def take(stock, count):\n    if count < stock:\n        return stock - count\n    return stock\n";
pub const SHOP_TEST: &str =
    "from shop import take\n\ndef test_last_item():\n    assert take(1, 1) == 0\n";

pub fn log(body: &str) -> String {
    format!("===== test session starts =====\n{body}")
}

/// A repository whose first commit holds these files, and belongs to a teacher.
pub fn started(files: &[(&str, &str)]) -> Repo {
    let repo = Repo::new();
    files.iter().for_each(|(path, text)| _ = repo.write(path, text));
    repo.git("add -A");
    repo.git("commit --allow-empty -m Start --author=Teacher<teacher@example.com>");
    repo
}

/// Both ways as JSON, as between the page and the worker. Fails with the notice's code.
pub fn ask<T: DeserializeOwned>(engine: &mut Engine, request: Request<T>) -> Result<T, String> {
    let request = serde_json::from_value(json!(request.into_any())).unwrap();
    let reply = block_on(engine.handle(request)).map_err(|notice| notice.code)?;
    Ok(serde_json::from_str(&reply).unwrap())
}

pub fn engine(repo: &Repo) -> (Engine, ProjectRef) {
    let mut engine = Engine::new(|_| ());
    engine.attach(0, Rc::new(DiskSource::new(&repo.root)));
    let project = ProjectRef {
        attachment: 0,
        name: "shop".into(),
        is_zip: false,
        repository: String::new(),
        encoding: None,
        ignore: None,
        zone: Zone::default(),
    };
    (engine, project)
}

/// With what is ticked by default, as the author `Student`, and then whatever `adjust` changes.
pub fn analyse_with(repo: &Repo, adjust: impl FnOnce(&mut Consent)) -> Snapshot {
    let (mut engine, project) = engine(repo);
    let mut consent = Consent::suggested(&block_on(engine.discover(&project)).unwrap());
    consent.authors = Some(vec!["Student".into()]);
    adjust(&mut consent);
    Snapshot::load(&block_on(engine.analyse(&project, &consent)).unwrap().snapshot).unwrap()
}

pub fn analyse(repo: &Repo) -> Snapshot {
    analyse_with(repo, |_| ())
}

/// Each question's code, and the names and code that it quotes.
pub fn asked(snapshot: &Snapshot) -> Vec<String> {
    snapshot.candidates.iter().map(line).collect()
}

pub fn line(candidate: &learntrace_record::Candidate) -> String {
    let quoted = ["test", "function", "tested", "before", "after", "clause", "condition", "steps"];
    let details = quoted.iter().filter_map(|name| match candidate.subject.details.get(*name)? {
        Detail::Text(text) => Some(text.as_str()),
        _ => None,
    });
    Vec::from_iter([&candidate.subject.code["ask-".len()..]].into_iter().chain(details)).join(" | ")
}

/// What is asked after the student changes the teacher's `path` from `old` to `new`.
pub fn asked_of_change(path: &str, old: &str, new: &str) -> Vec<String> {
    let repo = started(&[(path, old)]);
    repo.write(path, new).commit("update");
    asked(&analyse(&repo))
}

pub fn desk(snapshot: &Snapshot, journal: &[String]) -> Desk {
    Desk::open(&Stored {
        snapshot: snapshot.save().unwrap(),
        earlier: None,
        later: None,
        journal: journal.to_vec(),
    })
    .unwrap()
}

pub fn journal(desk: &Desk) -> Vec<String> {
    desk.entries().into_iter().map(|entry| entry.json).collect()
}

pub fn record(desk: &mut Desk, act: Act) {
    desk.record(vec![Change::Record(act)], Time::from_millis(0).unwrap());
}

pub fn answer(snapshot: &Snapshot, index: usize, decision: Decision, words: &str) -> Act {
    let candidate = &snapshot.candidates[index];
    Act::Answer(Answer {
        candidate: candidate.id.clone(),
        basis: basis_id(candidate),
        decision,
        words: words.into(),
    })
}

pub fn write(field: Field, words: &str) -> Act {
    Act::Write { field, words: words.into() }
}

pub fn export(desk: &Desk, product: Product, language: Language) -> String {
    String::from_utf8_lossy(
        desk.export(product, &Words::for_engine(language)).unwrap().content.as_bytes(),
    )
    .into()
}

pub fn markdown(desk: &Desk, variant: Variant) -> String {
    export(desk, Product::Record(variant, Format::Markdown), Language::En)
}

/// Every text that can be downloaded, in both languages.
pub fn all_exports(desk: &Desk) -> Vec<String> {
    let records = [Variant::Working, Variant::HandIn].map(|variant| {
        [Format::Markdown, Format::Html].map(|format| Product::Record(variant, format))
    });
    let products = records.into_iter().flatten().chain([Product::Questions, Product::Archive]);
    products
        .flat_map(|product| Language::ALL.map(|language| export(desk, product, language)))
        .collect()
}

pub fn workbook(desk: &Desk) -> learntrace_protocol::Workbook {
    desk.workbook(Variant::HandIn, Language::En, &Voices::default()).unwrap()
}

/// A Claude Code session of November 2023. Each step is a prompt, or a tool with its input and any error.
pub fn session(steps: &[(&str, Value, Option<&str>)]) -> String {
    let step = |(index, (tool, input, error)): (usize, &(&str, Value, Option<&str>))| {
        let time = format!("2023-11-01T10:00:{index:02}Z");
        let line = |kind, content| {
            format!(
                "{}\n",
                json!({"type": kind, "sessionId": "s", "cwd": "/home/li/shop", "timestamp": time, "message": {"content": content}})
            )
        };
        let id = format!("toolu_{index:020}");
        match *tool {
            "prompt" => line("user", input.clone()),
            _ => {
                line(
                    "assistant",
                    json!([{"type": "tool_use", "id": id, "name": tool, "input": input}]),
                ) + &line(
                    "user",
                    json!([{"type": "tool_result", "tool_use_id": id, "is_error": error.is_some(), "content": error}]),
                )
            }
        }
    };
    steps.iter().enumerate().map(step).collect()
}

pub fn authorise(access: learntrace_protocol::Access) -> impl FnOnce(&mut Consent) {
    move |consent| {
        consent
            .sessions
            .push((learntrace_protocol::SessionRef::InProject("session.jsonl".into()), access))
    }
}
