use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::Topic;

/// What a course asks of a record. It has no field that could widen what is read or sent.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Brief {
    /// The version of this format.
    #[schemars(range(min = 1, max = 1))]
    pub learntrace_brief: u32,
    #[serde(default)]
    #[schemars(length(max = 200))]
    pub course: String,
    /// The course's rule on AI use, in the teacher's words.
    #[serde(default)]
    #[schemars(length(max = 4000))]
    pub ai_rule: String,
    #[serde(default)]
    pub required_sections: Vec<Topic>,
    #[serde(default)]
    #[schemars(length(max = 20), inner(length(min = 1, max = 500)))]
    pub questions: Vec<String>,
    #[serde(default)]
    pub scope: Bounds,
    /// For Study. One with the name of a built-in topic takes its place.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[schemars(length(max = 20))]
    pub topics: Vec<StudyTopic>,
    /// The most A4 pages that a hand-in may have. An appendix in a file of its own does not count.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(range(min = 1, max = 100))]
    pub page_limit: Option<u32>,
    /// The day on which the hand-in is due, as `2026-03-01`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(regex(pattern = "^[0-9]{4}-[0-9]{2}-[0-9]{2}$"))]
    pub due: Option<String>,
}

/// A subject to study, and the words by which code that has to do with it is found.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct StudyTopic {
    #[schemars(length(min = 1, max = 100))]
    pub name: String,
    #[schemars(length(min = 1, max = 200), inner(length(min = 1, max = 100)))]
    pub keywords: Vec<String>,
}

impl StudyTopic {
    /// `keywords` are set apart by commas or lines.
    pub fn typed(name: &str, keywords: &str) -> Self {
        let keywords = keywords.split([',', '，', '、', ';', '；', '\n']).map(str::trim);
        Self {
            name: name.trim().to_owned(),
            keywords: keywords.filter(|it| !it.is_empty()).map(str::to_owned).collect(),
        }
    }
}

/// Narrows which work counts as the student's. What falls outside is context only.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Bounds {
    /// The last commit of the code that was handed out, by a tag, a branch, or its hash or the
    /// start of that.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(regex(pattern = "^[^ ~^:?*]{1,200}$"))]
    pub starter_commit: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub folder: Option<String>,
    /// The first and last day, as `2026-03-01`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(regex(pattern = "^[0-9]{4}-[0-9]{2}-[0-9]{2}$"))]
    pub from: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(regex(pattern = "^[0-9]{4}-[0-9]{2}-[0-9]{2}$"))]
    pub to: Option<String>,
}

impl Brief {
    pub const FORMAT: u32 = 1;

    /// The first of the schema's limits that it breaks.
    pub fn mistake(&self) -> Option<Mistake> {
        let fits = |text: &String, most: usize| (1..=most).contains(&text.chars().count());
        let is_sound = |topic: &StudyTopic| {
            fits(&topic.name, 100)
                && (1..=200).contains(&topic.keywords.len())
                && topic.keywords.iter().all(|it| fits(it, 100))
        };
        let mistakes = [
            (self.course.chars().count() > 200, Mistake::LongCourse),
            (self.page_limit.is_some_and(|it| !(1..=100).contains(&it)), Mistake::PageLimit),
            (self.ai_rule.chars().count() > 4000, Mistake::LongRule),
            (
                self.questions.len() > 20 || !self.questions.iter().all(|it| fits(it, 500)),
                Mistake::Questions,
            ),
            (self.topics.len() > 20 || !self.topics.iter().all(is_sound), Mistake::Topics),
        ];
        mistakes.into_iter().find(|it| it.0).map(|it| it.1).or(self.scope.mistake())
    }

    /// One on each line.
    pub fn typed_questions(text: &str) -> Vec<String> {
        text.lines().map(str::trim).filter(|line| !line.is_empty()).map(str::to_owned).collect()
    }

    /// Each line as `Name: keyword, keyword`, or as a name that is its own keyword.
    pub fn typed_topics(text: &str) -> Vec<StudyTopic> {
        let topic = |line: String| {
            let (name, keywords) = line.split_once([':', '：']).unwrap_or((&line, &line));
            StudyTopic::typed(name, keywords)
        };
        Self::typed_questions(text).into_iter().map(topic).collect()
    }
}

/// What is wrong with a brief or with bounds that were typed in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    NoCommit,
    EndsBeforeStart,
    PageLimit,
    LongCourse,
    LongRule,
    Questions,
    Topics,
}

impl Bounds {
    pub fn mistake(&self) -> Option<Mistake> {
        let is_name = |it: &str| {
            (1..=200).contains(&it.len()) && !it.contains([' ', '~', '^', ':', '?', '*'])
        };
        if !self.starter_commit.as_deref().is_none_or(is_name) {
            return Some(Mistake::NoCommit);
        }
        (self.to.as_ref()? < self.from.as_ref()?).then_some(Mistake::EndsBeforeStart)
    }

    /// The subfolder with `/` and no slash at either end; empty for the whole project.
    pub fn folder(&self) -> String {
        let folder = self.folder.as_deref().unwrap_or_default();
        let parts = folder.trim().split(['/', '\\']).filter(|part| !matches!(*part, "" | "."));
        parts.collect::<Vec<_>>().join("/")
    }

    pub fn holds_path(&self, path: &str) -> bool {
        let folder = self.folder();
        folder.is_empty() || path.strip_prefix(&folder).is_some_and(|rest| rest.starts_with('/'))
    }

    /// `day` is written as `2026-03-01`, which sorts as it should.
    pub fn holds_day(&self, day: &str) -> bool {
        self.from.as_deref().is_none_or(|from| from <= day)
            && self.to.as_deref().is_none_or(|to| day <= to)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_folder_is_matched_on_whole_names_however_it_was_typed() {
        let bounds = Bounds { folder: Some(" .\\labs\\week1/ ".into()), ..Bounds::default() };
        assert!(bounds.holds_path("labs/week1/a.py"));
        assert!(!bounds.holds_path("labs/week10/a.py"));
        assert!(Bounds::default().holds_path("a.py"));
    }

    #[test]
    fn typed_bounds_are_checked() {
        let mistake = |commit: &str, from: &str, to: &str| {
            let [starter_commit, from, to] =
                [commit, from, to].map(|it| Some(it.to_owned()).filter(|it| !it.is_empty()));
            Bounds { starter_commit, from, to, folder: None }.mistake()
        };
        assert_eq!(mistake("", "", "2026-03-01"), None);
        assert_eq!(mistake("70E9232", "2026-03-01", "2026-03-01"), None);
        assert_eq!(mistake("the first", "", ""), Some(Mistake::NoCommit));
        assert_eq!(mistake("lab1-handout", "", ""), None);
        assert_eq!(mistake("", "2026-03-02", "2026-03-01"), Some(Mistake::EndsBeforeStart));
    }

    #[test]
    fn both_end_days_count() {
        let bounds = Bounds {
            from: Some("2026-03-01".into()),
            to: Some("2026-03-09".into()),
            ..Bounds::default()
        };
        let days = ["2026-02-28", "2026-03-01", "2026-03-09", "2026-03-10"];
        assert_eq!(days.map(|day| bounds.holds_day(day)), [false, true, true, false]);
    }
}
