//! A student on a small project, with what their journal would hold.

#![allow(clippy::unwrap_used)]

mod exercises;
mod lessons;
mod predictions;
mod review;

use std::{cell::OnceCell, collections::BTreeMap, rc::Rc};

use async_trait::async_trait;
use learntrace_base::{SpotId, Time, Zone};
use learntrace_codebase::{Chronicle, Trails, is_code};
use learntrace_index::{Digest, Index};
use learntrace_journal::{Act, Change};
use learntrace_map::{Atlas, Mark, Survey, hash};
use learntrace_protocol::*;
use learntrace_reading::Version;
use learntrace_syntax::{Outliner, Outlines, Pieces};
use learntrace_testing::repo::Repo;
use learntrace_tutor::{Folder, Moment, Textbook, Tutor, listing, states_a_need};
use learntrace_words::{Language, Words, plain};
use pollster::block_on;
use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;

const FEES: &str = "def fee(days):\n    \"\"\"fee(4) is 7.\"\"\"\n    if days <= 0:\n        return 0\n    total = 1  # a first charge\n    for day in range(days):\n        if day % 2:\n            continue\n        total += 3\n    print(total)\n    return total\n\ndef bill(days):\n    return fee(days) + tax(days)\n\ndef tax(days):\n    return days // 7\n\ndef letter(days):\n    return str(bill(days))\n\ndef greet(name):\n    return 'Dear ' + name\n";

fn fees() -> Repo {
    started(&[("fees.py", FEES)])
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
    let (code, others): (Vec<_>, _) = paths.partition(|it| is_code(it));
    let (mut digests, mut marks, mut outliner) = (Vec::new(), BTreeMap::new(), Outliner::default());
    for path in code {
        let text = String::from_utf8(repo.read(&path)).unwrap();
        digests.push(Digest::of(&path, &text, &mut outliner));
        marks.insert(path, Mark { hash: hash(&text), stamp: None, signs: None });
    }
    Survey {
        name: "shop".into(),
        index: Index::of(digests, &[]),
        marks,
        others,
        ..Survey::default()
    }
}

struct Disk {
    repo: Repo,
    outlines: Outlines,
    chronicle: OnceCell<Rc<Chronicle>>,
}

#[async_trait(?Send)]
impl Folder for Disk {
    async fn texts(&self, paths: &[String]) -> Vec<Option<String>> {
        paths.iter().map(|it| std::fs::read_to_string(self.repo.path(it)).ok()).collect()
    }

    fn version(&self, path: &str, text: &str) -> Version {
        Version::new(&mut Outliner::sharing(&self.outlines), path, text)
    }

    fn pieces(&self, version: &Version) -> Pieces {
        Outliner::sharing(&self.outlines).pieces(&version.path, &version.text)
    }

    async fn chronicle(&self, index: &Index) -> Rc<Chronicle> {
        let read = || {
            let repository = self.repo.open();
            let trails = Trails::of(learntrace_testing::repo::history(&repository));
            let outliner = &mut Outliner::sharing(&self.outlines);
            Rc::new(block_on(Chronicle::read(
                &repository,
                &trails,
                outliner,
                states_a_need,
                &|it| index.file(it).is_some(),
            )))
        };
        self.chronicle.get_or_init(read).clone()
    }
}

struct Student {
    tutor: Tutor,
    atlas: Atlas,
    disk: Disk,
    voices: [Words; 2],
    language: Language,
    /// Each step as JSON.
    journal: Vec<String>,
    day: i64,
    hand: Option<ExerciseView>,
}

impl Student {
    fn of(repo: &Repo) -> Self {
        Self::back(repo, Vec::new(), 0)
    }

    /// With a new tutor, as after a restart.
    fn back(repo: &Repo, journal: Vec<String>, day: i64) -> Self {
        let mut tutor = Tutor::default();
        tutor.load(&Vec::from_iter(journal.iter().map(|it| serde_json::from_str(it).unwrap())));
        let (outlines, chronicle) = Default::default();
        Self {
            tutor,
            atlas: Atlas::of(survey(repo)),
            disk: Disk { repo: Repo::at(repo.root.clone()), outlines, chronicle },
            voices: [Language::En, Language::Zh].map(Words::for_engine),
            language: Language::En,
            journal,
            day,
            hand: None,
        }
    }

    fn scan(&mut self) {
        self.atlas = Atlas::of(survey(&self.disk.repo));
        self.tutor.forget_map();
    }

    /// The project itself for an empty name.
    fn spot(&self, name: &str) -> SpotId {
        if name.is_empty() { "".into() } else { self.atlas.find(name).remove(0).spot }
    }

    fn attempt<T: DeserializeOwned + Serialize>(&mut self, learn: Learn<T>) -> Result<T, String> {
        let time = Time::from_millis(self.day * 86_400_000).unwrap();
        let moment = Moment { time, zone: Zone::default() };
        let (textbook, voices) =
            (Textbook::new(&self.atlas, Some(&self.disk)), self.voices.each_ref());
        let reply = self.tutor.handle(learn.into_any(), &textbook, moment, voices, self.language);
        let reply = block_on(reply).map_err(|it| it.cause.code)?.text().unwrap();
        for change in self.tutor.take_changes() {
            let Change::Record(Act::Practise(step)) = change else { panic!("{change:?}") };
            self.journal.push(serde_json::to_string(&step).unwrap());
        }
        let reply: T = serde_json::from_str(&reply).unwrap();
        assert_worded(&serde_json::json!(reply));
        Ok(reply)
    }

    fn listed(&self) -> Value {
        let textbook = Textbook::new(&self.atlas, Some(&self.disk));
        let words = &self.voices[usize::from(self.language == Language::Zh)];
        let listed = block_on(listing(&textbook, &BTreeMap::new(), words)).unwrap();
        assert_worded(&listed);
        listed
    }

    fn listing(&self) -> Vec<Value> {
        self.listed()["exercises"].as_array().unwrap().clone()
    }

    fn learn<T: DeserializeOwned + Serialize>(&mut self, learn: Learn<T>) -> T {
        self.attempt(learn).unwrap()
    }

    fn next(&mut self, among: Pool) -> Option<ExerciseView> {
        self.hand = self.learn(Learn::Exercise(ExerciseMove::Next { among, skipped: Vec::new() }));
        self.hand.clone()
    }

    fn on(&mut self, name: &str, kind: ExerciseKind) -> Option<ExerciseView> {
        let spot = self.spot(name);
        self.next(Pool::Within(spot, Some(kind)))
    }

    fn act(&mut self, act: ExerciseAct) -> Result<ExerciseView, String> {
        self.hand =
            self.attempt(Learn::Exercise(ExerciseMove::On(self.hand.clone().unwrap().id, act)))?;
        Ok(self.hand.clone().unwrap())
    }

    /// The places of the right options, or of the others.
    fn options(&mut self, question: &str, options: &Options, are_right: bool) -> Vec<usize> {
        let bare = |it: &Value| it.as_str().unwrap().replace('`', "");
        let exercise =
            self.listing().into_iter().find(|it| bare(&it["question"]) == question).unwrap();
        let is_wanted = |label: String| {
            exercise["options"]
                .as_array()
                .unwrap()
                .iter()
                .any(|it| bare(&it["label"]) == label && it["is_right"] == are_right)
        };
        (0..options.options.len())
            .filter(|at| is_wanted(plain(&options.options[*at].label)))
            .collect()
    }

    fn answer(&mut self, is_right: bool) -> Feedback {
        let view = self.hand.clone().unwrap();
        let Wants::Options(options) = &view.wants else { panic!("{view:?}") };
        let chosen = self.options(&plain(&view.question.text), options, is_right);
        feedback(self.act(ExerciseAct::Options(chosen)).unwrap())
    }
}

fn feedback(view: ExerciseView) -> Feedback {
    let Wants::Nothing(feedback) = view.wants else { panic!("{view:?}") };
    *feedback
}

/// A missing message reads as its code, and a missing argument as its name in braces.
fn assert_worded(reply: &Value) {
    let text = reply.to_string();
    assert!(!text.contains("{$"), "{text}");
    for family in
        "beat concept why verdict run lesson stage origin intent action outlook card option"
            .split(' ')
    {
        assert!(
            !text.contains(&format!("{{\"code\":\"{family}-"))
                && !text.contains(&format!("`{family}-")),
            "{text}"
        );
    }
}
