//! The student steers their topics and cites in their answers, through the requests that the page makes.

mod citations;
mod episodes;
mod topics;

use learntrace_base::Time;
use learntrace_engine::Engine;
use learntrace_journal::{Act, Answer, Change, Decision, Variant};
use learntrace_protocol::*;
use learntrace_testing::repo::Repo;
use learntrace_words::{Language, plain};
use serde::de::DeserializeOwned;

use crate::{support::*, verify::doubts};

const FIND: &str = "def find(items, wanted):
    low, high = 0, len(items) - 1
    while low <= high:
        middle = (low + high) // 2
        if items[middle] == wanted:
            return middle
        if items[middle] < wanted:
            low = middle + 1
        else:
            high = middle - 1
    return -1
";
const SIZE: &str = "def size(folder, hidden):
    total = 0
    for entry in folder.entries:
        if entry.is_hidden and not hidden:
            continue
        if entry.is_folder:
            total += size(entry, hidden)
        else:
            total += entry.length
    return total
";

/// Two algorithms, a fix to one of them, and two files that no rule asks about.
fn project() -> Repo {
    let repo = started(&[("README.md", "# Tools\n")]);
    repo.write("find.py", FIND.replace("low <= high", "low < high")).commit("update");
    repo.write("size.py", SIZE).commit("update");
    repo.write("find.py", FIND).commit("Fix the missed last item");
    repo.write("names.py", "def title(name):\n    return name.title()\n").commit("update");
    repo.write("config.toml", "port = 8000\n").commit("Choose a port");
    repo
}

struct Student {
    repo: Repo,
    engine: Engine,
    project: ProjectRef,
    stored: Latest,
}

impl Student {
    fn of(repo: Repo) -> Self {
        let (engine, project) = engine(&repo);
        let mut student = Self { repo, engine, project, stored: Latest::default() };
        student.analyse();
        student
    }

    fn ask<T: DeserializeOwned>(&mut self, request: Request<T>) -> T {
        ask(&mut self.engine, request).unwrap()
    }

    fn analyse(&mut self) -> &mut Self {
        self.analyse_with(|_| ())
    }

    fn analyse_with(&mut self, adjust: impl FnOnce(&mut Consent)) -> &mut Self {
        let mut consent = Consent::suggested(&self.ask(Request::Discover(self.project.clone())));
        consent.authors = consent.git.then(|| vec!["Student".into()]);
        adjust(&mut consent);
        let request = Request::Analyse(self.project.clone(), consent, self.stored.clone());
        let (snapshot, journal) = (self.ask(request).snapshot, self.stored.journal.clone());
        self.stored.snapshot = Some(snapshot.clone());
        self.ask(Request::Load(Stored { snapshot, journal, ..Stored::default() }));
        self
    }

    fn change(&mut self, change: Change) -> &mut Self {
        let entries = self.ask(Request::Record(vec![change], Time::from_millis(0).unwrap()));
        self.stored.journal.extend(entries.into_iter().map(|it| it.json));
        self
    }

    fn act(&mut self, act: Act) -> &mut Self {
        self.change(act.set(true))
    }

    fn workbook(&mut self) -> Workbook {
        self.ask(Request::View(Language::En, Variant::HandIn))
    }

    /// The first whose main file is `path`.
    fn topic(&mut self, path: &str) -> ListedTopic {
        let topics = self.workbook().questionnaire.topics;
        let found = topics.iter().find(|it| it.paths[0] == path).cloned();
        found.unwrap_or_else(|| panic!("no topic in {path}: {topics:#?}"))
    }

    /// Those of the topic in `path`.
    fn questions(&mut self, path: &str) -> Vec<Question> {
        let (topic, all) = (self.topic(path), self.workbook().questionnaire.questions);
        all.into_iter().filter(|it| topic.questions.contains(&it.candidate)).collect()
    }

    fn answer(&mut self, question: &Question, words: &str) -> &mut Self {
        let (candidate, basis) = (question.candidate.clone(), question.basis_id.clone());
        let (decision, words) = (Decision::Confirmed, words.to_owned());
        self.act(Act::Answer(Answer { candidate, basis, decision, words }))
    }

    fn answer_on(&mut self, path: &str) -> &mut Self {
        let question = self.questions(path).pop().unwrap();
        self.answer(&question, &format!("Words on {path}."))
    }

    fn export(&mut self, product: Product, language: Language) -> String {
        String::from_utf8_lossy(self.ask(Request::Export(product, language)).content.as_bytes())
            .into()
    }

    fn hand_in(&mut self) -> String {
        self.export(Product::Record(Variant::HandIn, Format::Markdown), Language::En)
    }

    /// Why the check of the hand-in is in doubt, in any format or language. A fault fails it.
    #[track_caller]
    fn doubts(&mut self) -> Vec<Reason> {
        let mut all = std::collections::BTreeSet::new();
        for format in [Format::Markdown, Format::Html] {
            for language in Language::ALL {
                let text = self.export(Product::Record(Variant::HandIn, format), language);
                all.extend(doubts(&text, &self.repo));
            }
        }
        all.into_iter().collect()
    }

    /// Gives every commit of the student's another hash.
    fn rebase(&mut self) -> &mut Self {
        let root = self.repo.git("rev-list --max-parents=0 HEAD");
        self.repo.git(&format!("switch -q --detach {root}"));
        self.repo.write("NOTES.md", "Notes\n").git("add -A");
        self.repo.git("commit -m Note --author=Mate<mate@example.com>");
        let onto = self.repo.id("HEAD");
        self.repo.git("switch -q main");
        self.repo.git(&format!("rebase {onto}"));
        self
    }
}

/// The line of `record` that starts with `start` and holds `text`.
#[track_caller]
fn assert_line(record: &str, start: &str, text: &str) {
    let is_there = record.lines().any(|it| it.starts_with(start) && it.contains(text));
    assert!(is_there, "no line “{start}…{text}” in\n{record}");
}
