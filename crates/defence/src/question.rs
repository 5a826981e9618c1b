//! A question with its quotes and its rubric. The journal stores it as it is here.

use std::collections::BTreeMap;

use learntrace_evidence::{Excerpt, Id, Phrase};
use learntrace_journal::Worded;
use learntrace_redact::redact;
use serde::{Deserialize, Serialize};

use crate::topic::Topic;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Question {
    /// From its rule and its function, so that a later rehearsal can ask something else.
    pub(crate) id: Id,
    pub(crate) topic: Topic,
    /// The function, or the part of a claim.
    pub(crate) about: String,
    /// The function on the map.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) place: Option<Id>,
    pub(crate) ask: Phrase,
    pub(crate) reasons: Vec<Phrase>,
    pub(crate) exhibits: Vec<Exhibit>,
    /// Shown once the first answer is in.
    pub(crate) revealed: Vec<Exhibit>,
    pub(crate) points: Vec<Point>,
    /// Absent where the quotes come from history, which does not change.
    pub(crate) seal: Option<Seal>,
    pub(crate) event: Option<Id>,
}

/// Redacted lines that code cut from the project.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Exhibit {
    pub caption: Phrase,
    pub excerpt: Excerpt,
    pub anchor: Option<(u32, u32)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Point {
    /// Names it, and gives nothing away.
    pub aspect: Worded,
    pub expected: Worded,
    /// Those of one question come to 100.
    pub weight: u32,
    /// To misunderstand it caps the result.
    pub is_key: bool,
    pub line: Option<u32>,
}

/// Stands for the whole function that was quoted from, so that a change outside the quote shows too.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Seal {
    pub path: String,
    pub first: u32,
    lines: Vec<u16>,
    pub version: Id,
    /// Of each line that is quoted from outside it.
    beside: Vec<Id>,
}

/// The texts of the files that a rehearsal quotes, as they are now. One that is gone is left out.
pub type Folder = BTreeMap<String, String>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Recheck {
    Unchanged,
    /// To begin at this line.
    Moved(u32),
    Changed,
}

impl Seal {
    /// `lines` are redacted.
    pub fn of<'a>(
        path: &str,
        first: u32,
        lines: &[String],
        beside: impl Iterator<Item = &'a String>,
    ) -> Self {
        let lines: Vec<_> = lines.iter().map(|it| it.trim_end()).collect();
        Self {
            path: path.to_owned(),
            first,
            beside: beside.map(|it| Id::hashed("code", [it.trim_end()])).collect(),
            version: Id::hashed("code", &lines),
            lines: lines.iter().map(|it| it.len() as u16).collect(),
        }
    }

    pub fn recheck(&self, folder: &Folder) -> Recheck {
        let text = redact(folder.get(&self.path).map_or("", String::as_str));
        let now: Vec<_> = text.lines().map(str::trim_end).collect();
        if !self.beside.iter().all(|id| now.iter().any(|it| Id::hashed("code", [it]) == *id)) {
            return Recheck::Changed;
        }
        // The lines' lengths rule out nearly every place before anything is hashed.
        let is_same = |lines: &[&str]| {
            lines.iter().map(|it| it.len() as u16).eq(self.lines.iter().copied())
                && Id::hashed("code", lines) == self.version
        };
        let places = (1..).zip(now.windows(self.lines.len().max(1))).filter(|(_, it)| is_same(it));
        match places.map(|(first, _)| first).min_by_key(|it: &u32| it.abs_diff(self.first)) {
            Some(first) if first == self.first => Recheck::Unchanged,
            Some(first) => Recheck::Moved(first),
            None => Recheck::Changed,
        }
    }
}

impl Exhibit {
    pub fn has_line(&self, number: u32) -> bool {
        self.excerpt.lines.iter().any(|line| line.new == Some(number))
    }
}

impl Point {
    /// Its `.probe`, `.lesson` or `.again`. A model's point has the general one.
    pub fn ruled(&self, attribute: &str) -> Worded {
        Worded::Rule(match (&self.expected, &self.aspect) {
            (Worded::Rule(phrase), _) => with_attribute(phrase, attribute),
            (_, aspect) => {
                let aspect = if let Worded::Model { text, .. } = aspect { text } else { "" };
                Phrase::new(&format!("defence-any-{attribute}"))
                    .with("aspect", aspect.replace('`', ""))
                    .with("line", self.line.unwrap_or(1))
            }
        })
    }
}

pub(crate) fn with_attribute(phrase: &Phrase, attribute: &str) -> Phrase {
    Phrase { code: format!("{}.{attribute}", phrase.code), ..phrase.clone() }
}

/// Scales the weights to come to 100. The first takes what rounding leaves over.
pub(crate) fn weigh(points: &mut [Point]) {
    let total = points.iter().map(|it| it.weight).sum::<u32>().max(1);
    points.iter_mut().for_each(|it| it.weight = 100 * it.weight / total);
    let left = 100 - points.iter().map(|it| it.weight).sum::<u32>();
    points.iter_mut().take(1).for_each(|it| it.weight += left);
}
