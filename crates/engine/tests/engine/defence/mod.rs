//! Rehearsals on real histories, through the requests that the page makes.

mod agenda;
mod claims;
mod noticed;
mod places;
mod rehearsals;
mod sheets;
mod stored;

use learntrace_base::Time;
use learntrace_engine::Engine;
use learntrace_journal::{Change, Variant};
use learntrace_protocol::*;
use learntrace_record::Snapshot;
use learntrace_testing::repo::Repo;
use learntrace_words::{Language, plain};
use pollster::block_on;
use serde::de::DeserializeOwned;

use crate::support::*;

const CACHE: &str = "class Cache:\n    def put(self, key, value):\n        if len(self.items) >= self.limit:\n            self.evict()\n        self.items[key] = value\n        self.order.append(key)\n";
const GIVEN: &str =
    "def walk(node):\n    if node is None:\n        return 0\n    return 1 + walk(node.next)\n";

/// A teacher's start, a failing test with its fix, and a cache of the student's own.
pub fn project() -> Repo {
    let repo = started(&[("shop.py", SHOP), ("given.py", GIVEN)]);
    repo.write("tests/test_shop.py", SHOP_TEST).write("test.log", log(FAILING)).commit("Test it");
    repo.write("shop.py", SHOP.replace('<', "<="))
        .write("test.log", log(PASSING))
        .commit("Allow the last item");
    repo.write("cache.py", CACHE).commit("Add a cache");
    repo
}

struct Page {
    engine: Engine,
    project: Option<ProjectRef>,
    snapshot: Snapshot,
    journal: Vec<String>,
    language: Language,
    view: Option<RehearsalView>,
}

impl Page {
    fn open(repo: &Repo) -> Self {
        Self::with(repo, analyse(repo), Vec::new())
    }

    fn with(repo: &Repo, snapshot: Snapshot, journal: Vec<String>) -> Self {
        let (engine, project) = engine(repo);
        let stored = Stored {
            snapshot: snapshot.save().unwrap(),
            earlier: None,
            later: None,
            journal: journal.clone(),
        };
        let mut page = Self {
            engine,
            project: Some(project),
            snapshot,
            journal,
            language: Language::En,
            view: None,
        };
        assert_eq!(page.ask(Request::Load(stored)), Ok(None));
        page
    }

    fn ask<T: DeserializeOwned>(&mut self, request: Request<T>) -> Result<T, String> {
        ask(&mut self.engine, request)
    }

    fn defend<T: DeserializeOwned>(&mut self, defend: Defend<T>) -> Result<T, String> {
        self.ask(Request::Defend(defend, self.language))
    }

    fn record(&mut self, changes: Vec<Change>) {
        let entries: Vec<StoredEntry> =
            self.ask(Request::Record(changes, Time::from_millis(0).unwrap())).unwrap();
        self.journal.extend(entries.into_iter().map(|it| it.json));
    }

    fn code(&self) -> ProjectRef {
        self.project.clone().unwrap()
    }

    fn act(&mut self, defend: Defend<Acted>) -> Result<RehearsalView, String> {
        let Acted { changes, view } = self.defend(defend)?;
        self.record(changes);
        Ok(self.view.insert(view).clone())
    }

    fn begin(&mut self, way: Way, with_model: bool) -> Result<RehearsalView, String> {
        let time = Time::from_millis(self.journal.len() as i64).unwrap();
        self.act(Defend::Begin(self.code(), way, with_model, time))
    }

    fn on(&mut self, files: &[&str], count: usize) -> RehearsalView {
        self.begin(
            Way::Project { files: files.iter().map(|it| (*it).to_owned()).collect(), count },
            false,
        )
        .unwrap()
    }

    fn attempt(&mut self, act: Move) -> Result<RehearsalView, String> {
        let view = self.view.as_ref().unwrap();
        self.act(Defend::Move(view.row.id.clone(), self.project.clone(), view.steps, act))
    }

    fn make(&mut self, act: Move) -> RehearsalView {
        self.attempt(act).unwrap()
    }

    /// Skips to the end, and gives each question's topic and subject.
    fn topics(&mut self) -> Vec<String> {
        while !self.make(Move::Next).row.is_finished {}
        self.view
            .iter()
            .flat_map(|it| &it.questions)
            .map(|it| format!("{}: {}", it.topic, it.about))
            .collect()
    }

    fn export(&mut self, product: Product) -> String {
        text(self.ask(Request::Export(product, self.language)).unwrap())
    }

    fn hand_in(&mut self, format: Format) -> String {
        self.export(Product::Record(Variant::HandIn, format))
    }
}

fn text(download: Download) -> String {
    String::from_utf8_lossy(download.content.as_bytes()).into()
}

fn question(view: &RehearsalView) -> String {
    plain(&view.questions.last().unwrap().exchanges.last().unwrap().question.as_ref().unwrap().text)
}

/// A project, and its journal after "I don't know" to a question on its cache.
pub fn rehearsed_without_knowing() -> (Repo, Vec<String>) {
    let repo = project();
    let mut page = Page::open(&repo);
    page.on(&["cache.py"], 1);
    page.make(Move::DontKnow);
    (repo, page.journal)
}

/// The topic and subject of a rehearsal of one question.
pub fn first_subject(repo: &Repo) -> String {
    let mut page = Page::open(repo);
    page.on(&[], 1);
    page.topics().concat()
}
