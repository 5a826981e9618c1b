//! A student on the learning screens, with what their browser would store.

use learntrace_evidence::{Time, Zone};
use serde_json::Value;

use super::*;

pub const FEES: &str = "def fee(days):\n    \"\"\"fee(4) is 7.\"\"\"\n    if days <= 0:\n        return 0\n    total = 1  # a first charge\n    for day in range(days):\n        if day % 2:\n            continue\n        total += 3\n    print(total)\n    return total\n\ndef bill(days):\n    return fee(days) + tax(days)\n\ndef tax(days):\n    return days // 7\n\ndef letter(days):\n    return str(bill(days))\n\ndef greet(name):\n    return 'Dear ' + name\n";

pub fn fees() -> Repo {
    started(&[("fees.py", FEES)])
}

pub struct Student {
    pub page: Page,
    pub stored: Practised,
    pub day: i64,
    pub hand: Option<ExerciseView>,
}

impl Student {
    pub fn of(repo: &Repo) -> Self {
        Self::back(repo, Practised::default(), 0)
    }

    /// With a new engine, as after a restart.
    pub fn back(repo: &Repo, stored: Practised, day: i64) -> Self {
        let mut student =
            Self { page: Page::mapping(repo), stored: stored.clone(), day, hand: None };
        assert_eq!(student.learn::<Option<NoticeView>>(Learn::Load(stored)), None);
        student
    }

    pub fn time(&self) -> Time {
        Time::from_millis(self.day * 86_400_000).unwrap()
    }

    pub fn attempt<T: DeserializeOwned>(&mut self, learn: Learn) -> Result<T, String> {
        let (project, language) = (Some(self.page.scan.project.clone()), self.page.language);
        let learning =
            Learning { learn, project, time: self.time(), zone: Zone::default(), language };
        let Learned::<Value> { entries, reply } =
            self.page.request(Request::Learn(Box::new(learning)))?;
        self.stored.journal.extend(entries.into_iter().map(|it| it.json));
        assert_worded(&reply);
        Ok(serde_json::from_value(reply).unwrap())
    }

    pub fn learn<T: DeserializeOwned>(&mut self, learn: Learn) -> T {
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

    pub fn answer(&mut self, is_right: bool) -> Feedback {
        let view = self.hand.clone().unwrap();
        let Wants::Options(options) = &view.wants else { panic!("{view:?}") };
        let chosen = self.options(&plain(&view.question.text), options, is_right);
        feedback(self.act(ExerciseAct::Options(chosen)).unwrap())
    }
}

pub fn feedback(view: ExerciseView) -> Feedback {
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
