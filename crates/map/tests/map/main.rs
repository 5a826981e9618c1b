//! Small projects, and the maps that are drawn of them.

#![allow(clippy::unwrap_used)]

mod history;
mod layers;
mod overview;
mod paths;
mod reach;
mod screens;

use std::collections::BTreeMap;

use learntrace_base::Zone;
use learntrace_codebase::{Trails, is_code};
use learntrace_index::Digest;
use learntrace_map::{Atlas, Churn, Mark, Spot, Survey, hash, link};
use learntrace_protocol::*;
use learntrace_syntax::{Outliner, is_manifest};
use learntrace_system::{Findings, is_read};
use learntrace_testing::repo::Repo;
use learntrace_words::{Language, Words, plain};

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

/// A repository whose first commit holds these files.
fn started(files: &[(&str, &str)]) -> Repo {
    let repo = Repo::new();
    files.iter().for_each(|(path, text)| _ = repo.write(path, text));
    repo.commit("Start");
    repo
}

/// Of all the folder's files.
fn survey(repo: &Repo) -> Survey {
    let paths = repo.files().into_iter().filter(|it| !it.starts_with(".git/"));
    let (mut survey, mut digests, mut outliner) =
        (Survey::default(), Vec::new(), Outliner::default());
    for path in paths {
        let text = String::from_utf8(repo.read(&path)).unwrap();
        survey.findings.extend(is_read(&path).then(|| (path.clone(), Findings::of(&path, &text))));
        survey.manifests.extend(is_manifest(&path).then(|| (path.clone(), text.clone())));
        if is_code(&path) {
            digests.push(Digest::of(&path, &text, &mut outliner));
            survey.marks.insert(path, Mark { hash: hash(&text), stamp: None, signs: None });
        } else {
            survey.others.push(path);
        }
    }
    let (index, system) = link(digests, &survey.manifests, &survey.findings).unwrap();
    Survey { name: "shop".into(), index, system, ..survey }
}

struct Map {
    atlas: Atlas,
    words: Words,
}

impl Map {
    fn of(repo: &Repo) -> Self {
        let churn = Some(Churn::of(&Trails::of(repo.history()), |_| true, Zone::default()));
        Self {
            atlas: Atlas::of(Survey { churn, ..survey(repo) }),
            words: Words::for_engine(Language::En),
        }
    }

    /// The project itself for an empty name.
    fn spot(&self, name: &str) -> Spot {
        let id = if name.is_empty() { "".into() } else { self.atlas.find(name).remove(0).spot };
        self.atlas.spot(&id).unwrap()
    }

    fn canvas(&self, name: &str) -> Canvas {
        let spot = self.spot(name);
        self.atlas.canvas(
            spot,
            &Unfolding { of: self.atlas.id(spot).clone(), shown: None },
            &self.words,
        )
    }

    fn course(&self) -> Course {
        self.atlas.course(&self.words)
    }

    fn about(&self, name: &str) -> About {
        self.atlas.about(self.spot(name), &self.words)
    }

    fn drawer(&self, name: &str) -> String {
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
}

fn shown(mention: &Mention) -> String {
    let note = if mention.note.is_empty() { String::new() } else { format!(" ({})", mention.note) };
    format!("{}{}{note}", mention.name, if mention.is_possible { "?" } else { "" })
}
