//! The map, through the requests that the page makes.

mod exercises;
mod features;
mod guide;
mod learning;
mod lessons;
mod once;
mod review;
mod scans;
mod screens;
mod stored;

use std::{cell::RefCell, rc::Rc};

use async_trait::async_trait;
use learntrace_base::{Chunks, Entry, RangeReader, ReadError, Source, SpotId, Stamp};
use learntrace_disk::DiskSource;
use learntrace_engine::Engine;
use learntrace_protocol::*;
use learntrace_testing::repo::Repo;
use learntrace_words::{Language, plain};
use pollster::block_on;
use serde::de::DeserializeOwned;

use crate::support::{ask, engine, started};

const APP: &str = "from shop.stock import Stock\nfrom shop.report import show\n\ndef main():\n    stock = Stock()\n    stock.take(1)\n    show(stock)\n\nif __name__ == \"__main__\":\n    main()\n";
const STOCK: &str = "\"\"\"What is on the shelves.\"\"\"\n\nclass Stock:\n    def __init__(self):\n        self.count = 31337\n\n    def take(self, count):\n        self.count -= count\n\n    def describe(self):\n        return str(self.count)\n";
const REPORT: &str = "from . import stock\n\ndef show(thing):\n    print(thing.describe())\n";
const TEST: &str = "from shop.stock import Stock\n\ndef test_take():\n    Stock().take(1)\n";

fn shop() -> Repo {
    started(&[
        ("README.md", "# Shop\n"),
        ("app.py", APP),
        ("shop/__init__.py", ""),
        ("shop/report.py", REPORT),
        ("shop/stock.py", STOCK),
        ("tests/test_stock.py", TEST),
    ])
}

/// A folder that tells which of its files were read.
struct Watched(DiskSource, Rc<RefCell<Vec<String>>>);

#[async_trait(?Send)]
impl Source for Watched {
    async fn list(&self, folder: &str) -> Result<Vec<Entry>, ReadError> {
        self.0.list(folder).await
    }

    async fn sizes(&self, paths: &[String]) -> Vec<Result<u64, ReadError>> {
        self.0.sizes(paths).await
    }

    async fn stamps(&self, paths: &[String]) -> Vec<Option<Stamp>> {
        self.0.stamps(paths).await
    }

    async fn read_many(&self, paths: &[String], limit: u64) -> Vec<Result<Vec<u8>, ReadError>> {
        let read = self.0.read_many(paths, limit).await;
        self.1
            .borrow_mut()
            .extend(paths.iter().zip(&read).filter(|it| it.1.is_ok()).map(|it| it.0.clone()));
        read
    }

    async fn stream(&self, path: &str) -> Result<Box<dyn Chunks>, ReadError> {
        self.1.borrow_mut().push(path.to_owned());
        self.0.stream(path).await
    }

    async fn open(&self, path: &str) -> Result<Rc<dyn RangeReader>, ReadError> {
        self.1.borrow_mut().push(path.to_owned());
        self.0.open(path).await
    }
}

pub struct Page {
    engine: Engine,
    scan: Scan,
    language: Language,
    settings: learntrace_model::Settings,
    read: Rc<RefCell<Vec<String>>>,
}

impl Page {
    fn on(repo: &Repo) -> Self {
        let ((mut engine, project), read) = (engine(repo), Rc::default());
        engine.attach(0, Rc::new(Watched(DiskSource::new(&repo.root), Rc::clone(&read))));
        let scan =
            Scan { project, git: true, corrections: Default::default(), crashed: Vec::new() };
        Self { engine, scan, language: Language::En, settings: crate::wire::settings(), read }
    }

    pub fn mapping(repo: &Repo) -> Self {
        let mut page = Self::on(repo);
        page.scan();
        page
    }

    fn request<T: DeserializeOwned>(&mut self, request: Request<T>) -> Result<T, String> {
        ask(&mut self.engine, request)
    }

    fn attempt<T: DeserializeOwned>(&mut self, study: Study<T>) -> Result<T, String> {
        self.request(Request::Study(study, self.language))
    }

    pub fn ask<T: DeserializeOwned>(&mut self, study: Study<T>) -> T {
        self.attempt(study).unwrap()
    }

    fn scan(&mut self) -> Scanned {
        self.ask(Study::Scan(self.scan.clone()))
    }

    /// Since this was last asked, apart from Git's own.
    fn files_read(&self) -> Vec<String> {
        self.read.take().into_iter().filter(|it| !it.starts_with(".git")).collect()
    }

    fn paths(&mut self) -> Vec<String> {
        self.ask(Study::Find(String::new())).into_iter().map(|it| it.path).collect()
    }

    /// The project itself for an empty name.
    fn spot(&mut self, name: &str) -> SpotId {
        if name.is_empty() { "".into() } else { self.ask(Study::Find(name.into())).remove(0).spot }
    }

    fn canvas(&mut self, name: &str) -> Canvas {
        let of = self.spot(name);
        self.ask(Study::Canvas(Unfolding { of, shown: None }))
    }

    fn about(&mut self, name: &str) -> About {
        let spot = self.spot(name);
        self.ask(Study::About(spot))
    }

    fn drawer(&mut self, name: &str) -> String {
        let about = self.about(name);
        let list = |it: &Related| {
            format!(
                "{}: {}\n",
                it.title,
                it.mentions.iter().map(shown).collect::<Vec<_>>().join(", ")
            )
        };
        let history =
            about.history.iter().flatten().map(|it| format!("{} ({})\n", it.subject, it.path));
        plain(&about.summary)
            + "\n"
            + &about.lists.iter().map(list).chain(history).collect::<String>()
    }

    fn source(&mut self, spot: SpotId) -> SourceView {
        self.ask(Study::Source(self.scan.project.clone(), spot))
    }

    fn search(&mut self, text: &str) -> Vec<String> {
        let (project, text) = (self.scan.project.clone(), text.to_owned());
        let hits: Hits = self.ask(Study::Search(project, text, "".into()));
        hits.lines.into_iter().map(|(it, line)| format!("{}:{line}", it.path)).collect()
    }
}

fn shown(mention: &Mention) -> String {
    let note = if mention.note.is_empty() { String::new() } else { format!(" ({})", mention.note) };
    format!("{}{}{note}", mention.name, if mention.is_possible { "?" } else { "" })
}

/// How a lesson on `name` begins, and the text of its file.
pub fn lesson_and_source(repo: &Repo, name: &str) -> (String, String) {
    let mut student = learning::Student::of(repo);
    let spot = student.page.spot(name);
    let begin = LessonMove::Begin { has_model: false };
    let lesson = student.attempt(Learn::Lesson(spot.clone(), begin)).ok().flatten();
    (
        lesson.iter().flat_map(|it| &it.remarks).map(|it| plain(&it.said.text)).collect(),
        student.page.source(spot).text,
    )
}
