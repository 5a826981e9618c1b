//! The steps of a function that an answer should account for.

use std::cmp::Reverse;

use learntrace_base::Order;
use learntrace_reading::first_few;

use super::says::Expect;

const OUTLINED: usize = 4;
const MOST_KEPT: usize = 40;
/// A step this many lines from the one that is asked about counts for one less.
const LINES_PER_WEIGHT: u32 = 8;

#[derive(Clone)]
pub(crate) struct Step {
    pub weight: usize,
    /// First and last.
    pub lines: (u32, u32),
    pub text: String,
}

/// The weightiest first.
#[derive(Clone)]
pub(crate) struct Outline(Vec<Step>);

impl Outline {
    pub fn of(mut steps: Vec<Step>) -> Self {
        steps.order_by_key(|it| Reverse(it.weight));
        steps.truncate(MOST_KEPT);
        Self(steps)
    }

    /// A few of them in their order, and the line of the first. Given the line that a question is about,
    /// its step is among them, and those near it are preferred.
    pub fn point(&self, asked: Option<u32>) -> Option<(Expect, u32)> {
        let mut steps = Vec::from_iter(&self.0);
        if let Some(line) = asked {
            steps.order_by_key(|it| {
                let is_asked = (it.lines.0..=it.lines.1).contains(&line);
                let distance = it.lines.0.abs_diff(line) / LINES_PER_WEIGHT;
                (!is_asked, i64::from(distance) - it.weight as i64)
            });
        }
        steps.truncate(OUTLINED);
        steps.order_by_key(|it| it.lines.0);
        let line = steps.get(1).and(steps.first())?.lines.0;
        let steps = first_few(steps.into_iter().map(|it| it.text.clone()), OUTLINED);
        Some((Expect::PointOutline { steps }, line))
    }
}
