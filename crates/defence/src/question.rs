//! A question with its quotes and its rubric. The journal stores it as it is here.

use std::collections::BTreeMap;

use learntrace_base::{EventId, Excerpt, Phrase, QuestionId, Seal, SpotId};
use learntrace_journal::Worded;
use serde::{Deserialize, Serialize};

use crate::topic::Topic;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Question {
    /// From its rule and its function, so that a later rehearsal can ask something else.
    pub(crate) id: QuestionId,
    pub(crate) topic: Topic,
    /// The function, or the part of a claim.
    pub(crate) about: String,
    /// The name of the student's topic that it is on.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) title: Option<Phrase>,
    /// The function on the map.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) place: Option<SpotId>,
    pub(crate) ask: Phrase,
    pub(crate) reasons: Vec<Phrase>,
    pub(crate) exhibits: Vec<Exhibit>,
    /// Shown once the first answer is in.
    pub(crate) revealed: Vec<Exhibit>,
    pub(crate) points: Vec<Point>,
    /// Of the whole function, redacted, so that a change outside the quote shows too. Absent where
    /// the quotes come from history, which does not change.
    pub(crate) seal: Option<Seal>,
    pub(crate) event: Option<EventId>,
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
    /// In the first exhibit.
    pub line: Option<u32>,
    /// Files and lines that show it, each in one of the exhibits.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub links: Vec<(String, u32)>,
}

/// The texts of the files that a rehearsal quotes, as they are now. One that is gone is left out.
pub type Folder = BTreeMap<String, String>;

impl Exhibit {
    pub fn has_line(&self, number: u32) -> bool {
        self.excerpt.lines.iter().any(|line| line.new == Some(number))
    }
}

impl Point {
    /// Its `.probe`, `.lesson` or `.again`. A model's point has the general one.
    pub fn ruled(&self, attribute: &str) -> Worded {
        Worded::Rule(match (&self.expected, &self.aspect) {
            (Worded::Rule(phrase), _) => phrase.attribute(attribute),
            (_, aspect) => {
                let aspect = if let Worded::Model { text, .. } = aspect { text } else { "" };
                Phrase::new(&format!("defence-any-{attribute}"))
                    .with("aspect", aspect.replace('`', ""))
                    .with("line", self.line.unwrap_or(1))
            }
        })
    }
}

/// Scales the weights to come to 100. The first takes what rounding leaves over.
pub(crate) fn weigh(points: &mut [Point]) {
    let total = points.iter().map(|it| it.weight).sum::<u32>().max(1);
    points.iter_mut().for_each(|it| it.weight = 100 * it.weight / total);
    let left = 100 - points.iter().map(|it| it.weight).sum::<u32>();
    points.iter_mut().take(1).for_each(|it| it.weight += left);
}
