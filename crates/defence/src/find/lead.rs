//! What a rule finds in one function, before it is ranked and given its quotes.

use learntrace_base::Phrase;
use learntrace_journal::Worded;

use super::says::{Ask, Expect};
use crate::{
    question::{Point, weigh},
    topic::Topic,
};

#[derive(Clone)]
pub(crate) struct Lead {
    pub ask: Ask,
    pub topic: Topic,
    /// How much there is to explain, from about 20 to 70. It orders questions and is never shown.
    pub worth: i32,
    pub anchor: (u32, u32),
    /// Each with its line. The first is the key point.
    pub points: Vec<(Expect, u32)>,
}

impl Lead {
    /// Its key point, where that quotes code. Two functions with the same one would get the same answer.
    pub fn gist(&self) -> Option<Phrase> {
        let quotes =
            |it: &Phrase| it.details.iter().any(|(name, it)| name != "manner" && *it != "".into());
        Some(Phrase::of(&self.points.first()?.0)).filter(quotes)
    }

    /// What its handler does, if `line` is in that handler or in the block that it guards.
    pub fn recovery_at(&self, line: u32) -> Option<&(Expect, u32)> {
        let [recovery @ (Expect::PointRecovery { manner, action }, _), (_, start), ..] =
            &self.points[..]
        else {
            return None;
        };
        // What a route's handler returns is its reply, and no caller checks it.
        let is_reply = *manner == "return" && action.contains(['(', ',']);
        ((*start..=self.anchor.1).contains(&line) && !is_reply).then_some(recovery)
    }

    /// The first of the best, so that the same code gives the same question.
    pub fn best(leads: impl Iterator<Item = Self>) -> Option<Self> {
        leads.min_by_key(|lead| -lead.worth)
    }
}

/// A rubric in which the first point is the key one, and weighs most. Line 0 is no line.
pub(crate) fn points(function: &str, expected: &[(Expect, u32)]) -> Vec<Point> {
    let point = |(at, (expect, line)): (usize, &(Expect, u32))| {
        let phrase = Phrase::of(expect).with("function", function).with("line", *line);
        Point {
            aspect: Worded::Rule(phrase.attribute("aspect")),
            expected: Worded::Rule(phrase),
            weight: if at == 0 { 4 } else { 3 },
            is_key: at == 0,
            line: Some(*line).filter(|it| *it > 0),
            links: Vec::new(),
        }
    };
    let mut points: Vec<_> = expected.iter().enumerate().map(point).collect();
    weigh(&mut points);
    points
}
