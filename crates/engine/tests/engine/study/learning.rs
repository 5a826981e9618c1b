//! A student on the learning screens, with what their browser would store.

use learntrace_base::{Time, Zone};
use serde::Serialize;
use serde_json::Value;

use super::*;

pub const FEES: &str = "def fee(days):\n    \"\"\"fee(4) is 7.\"\"\"\n    if days <= 0:\n        return 0\n    total = 1  # a first charge\n    for day in range(days):\n        if day % 2:\n            continue\n        total += 3\n    print(total)\n    return total\n\ndef bill(days):\n    return fee(days) + tax(days)\n\ndef tax(days):\n    return days // 7\n\ndef letter(days):\n    return str(bill(days))\n\ndef greet(name):\n    return 'Dear ' + name\n";

pub fn fees() -> Repo {
    started(&[("fees.py", FEES)])
}

pub struct Student {
    pub page: Page,
    pub journal: Vec<String>,
    pub day: i64,
    pub hand: Option<ExerciseView>,
}

impl Student {
    pub fn of(repo: &Repo) -> Self {
        Self::back(repo, Vec::new(), 0)
    }

    /// With a new engine, as after a restart.
    pub fn back(repo: &Repo, journal: Vec<String>, day: i64) -> Self {
        let snapshot =
            crate::support::analyse_with(repo, |it| *it = Consent::default()).save().unwrap();
        let stored = Stored { snapshot, journal: journal.clone(), ..Stored::default() };
        let mut page = Page::mapping(repo);
        assert_eq!(page.request(Request::Load(stored)), Ok(None));
        Self { page, journal, day, hand: None }
    }

    /// As Record and Defend do, while the same project is open.
    pub fn record(&mut self, changes: Vec<learntrace_journal::Change>) {
        let entries = self.page.request(Request::Record(changes, self.time())).unwrap();
        self.journal.extend(entries.into_iter().map(|it| it.json));
    }

    pub fn time(&self) -> Time {
        Time::from_millis(self.day * 86_400_000).unwrap()
    }

    pub fn attempt<T: DeserializeOwned + Serialize>(
        &mut self,
        learn: Learn<T>,
    ) -> Result<T, String> {
        let (project, language) = (Some(self.page.scan.project.clone()), self.page.language);
        let learning = Learning { project, time: self.time(), zone: Zone::default(), language };
        let Learned { entries, reply } = self.page.request(Request::Learn(learn, learning))?;
        self.journal.extend(entries.into_iter().map(|it| it.json));
        assert_worded(&serde_json::json!(reply));
        Ok(reply)
    }

    pub fn learn<T: DeserializeOwned + Serialize>(&mut self, learn: Learn<T>) -> T {
        self.attempt(learn).unwrap()
    }

    pub fn next(&mut self, among: Pool) -> Option<ExerciseView> {
        self.hand = self.learn(Learn::Exercise(ExerciseMove::Next { among, skipped: Vec::new() }));
        self.hand.clone()
    }

    pub fn on(&mut self, name: &str, kind: ExerciseKind) -> Option<ExerciseView> {
        let spot = self.page.spot(name);
        self.next(Pool::Within(spot, Some(kind)))
    }

    pub fn act(&mut self, act: ExerciseAct) -> Result<ExerciseView, String> {
        self.hand =
            self.attempt(Learn::Exercise(ExerciseMove::On(self.hand.clone().unwrap().id, act)))?;
        Ok(self.hand.clone().unwrap())
    }

    pub fn listing(&mut self) -> Vec<Value> {
        let Page { engine, scan, language, .. } = &mut self.page;
        let listing = block_on(engine.exercises(&scan.project, None, *language)).unwrap();
        assert_worded(&listing);
        listing["exercises"].as_array().unwrap().clone()
    }

    /// The places of the right options, or of the others.
    pub fn options(&mut self, question: &str, options: &Options, are_right: bool) -> Vec<usize> {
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
