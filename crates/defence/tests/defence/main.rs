//! Rehearsals on a few files, with no history.

#![allow(clippy::unwrap_used)]

mod claims;
mod rehearsals;

use learntrace_base::{Time, Zone};
use learntrace_defence::{Folder, Ground, Question, Rehearsal, Wish, claim, show};
use learntrace_index::{Digest, Index};
use learntrace_journal::Statements;
use learntrace_protocol::*;
use learntrace_reading::Version;
use learntrace_record::{Dossier, Scope, Snapshot};
use learntrace_syntax::Outliner;
use learntrace_words::{Language, Words, plain};

const CACHE: &str = "class Cache:\n    def put(self, key, value):\n        if len(self.items) >= self.limit:\n            self.evict()\n        self.items[key] = value\n        self.order.append(key)\n";
const SHOP: &str = "def take(stock, count):\n    if count < stock:\n        return stock - count\n    return stock\n";
const SHOP_TEST: &str =
    "from shop import take\n\ndef test_last_item():\n    assert take(1, 1) == 0\n";

struct Student {
    folder: Folder,
    ground: Ground,
    snapshot: Snapshot,
    voices: [Words; 2],
    rehearsal: Option<Rehearsal>,
}

impl Student {
    fn of(files: &[(&str, &str)]) -> Self {
        let outliner = &mut Outliner::default();
        let digests = files.iter().map(|(path, text)| Digest::of(path, text, outliner)).collect();
        let mut ground = Ground::new(&Index::of(digests, &[]));
        files.iter().for_each(|(path, text)| {
            ground.read(&Version::new(outliner, path, text), &Default::default())
        });
        Self {
            folder: files.iter().map(|(path, text)| ((*path).into(), (*text).into())).collect(),
            ground,
            snapshot: Snapshot::new("shop".into(), Zone::default(), Scope::default()),
            voices: [Language::En, Language::Zh].map(Words::for_engine),
            rehearsal: None,
        }
    }

    fn matched(&self, claim: &str) -> Vec<Support> {
        let statements = Statements::default();
        let dossier = Dossier::new(&self.snapshot, &statements);
        let found = claim::matched(claim, &self.ground, &dossier, &self.voices.each_ref());
        found.unwrap().into_iter().map(|(it, _)| it).collect()
    }

    fn claim(&mut self, parts: Vec<Support>) -> RehearsalView {
        let statements = Statements::default();
        let dossier = Dossier::new(&self.snapshot, &statements);
        let questions = claim::questions(&parts, &self.ground, &dossier).unwrap();
        self.begin(Way::Claim { text: "…".into(), parts }, questions)
    }

    /// One question on a file.
    fn on(&mut self, file: &str) -> RehearsalView {
        let (files, statements) = (vec![file.to_owned()], Statements::default());
        let wish = Wish { files: files.clone(), count: 1, ..Wish::default() };
        let questions =
            self.ground.agenda(&wish, &Dossier::new(&self.snapshot, &statements)).questions;
        self.begin(Way::Project { files, count: 1 }, questions)
    }

    fn begin(&mut self, way: Way, questions: Vec<Question>) -> RehearsalView {
        let start = ("".into(), Time::from_millis(0).unwrap());
        self.rehearsal = Some(Rehearsal::begin(way, questions, false, start, Vec::new()).unwrap());
        self.make(Move::Look)
    }

    fn make(&mut self, act: Move) -> RehearsalView {
        let (rehearsal, folder) = (self.rehearsal.as_mut().unwrap(), Some(&self.folder));
        rehearsal.make(act, folder, &self.voices.each_ref()).unwrap();
        show::view(rehearsal, folder, &Statements::default(), &self.voices[0], |it| {
            panic!("{it:?}")
        })
    }
}

fn question(view: &RehearsalView) -> String {
    plain(&view.questions.last().unwrap().exchanges.last().unwrap().question.as_ref().unwrap().text)
}
