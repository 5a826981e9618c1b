//! Which lines of a function belong to one run of it.

use learntrace_reading::{Doing, Statement};
use learntrace_syntax::StatementKind;

use super::Unit;

impl<'a> Unit<'a> {
    /// The branches that a line is in, whoever wrote them, each with whether that is its `else`.
    pub fn branches_at(&self, line: u32) -> impl Iterator<Item = (Statement<'a>, bool)> {
        let holds = |it: &&Statement| (it.lines().0..=it.lines().1).contains(&line);
        let innermost = self.statements.iter().rfind(holds).copied();
        let is_around = move |it: &Statement| {
            matches!(it.kind(), StatementKind::If | StatementKind::Case) && it.line() < line
        };
        let around = innermost.into_iter().flat_map(|it| [it].into_iter().chain(it.around()));
        around.filter(is_around).map(move |it| (it, it.body().all(|inner| inner.lines().1 < line)))
    }

    /// Whether a run that has passed `line` may come to the `later` one.
    pub fn can_run_on(&self, line: u32, later: u32) -> bool {
        !self.branches_at(line).any(|(branch, is_else)| {
            let shared = self.branches_at(later).find(|it| it.0.index == branch.index);
            let has_left =
                branch.kind() == StatementKind::Case || !is_else && branch.exit().is_some();
            shared.map_or(has_left, |it| it.1 != is_else)
        })
    }

    /// Whether two lines can be told of as steps of one thing. In a long function, those that lie far
    /// apart or in different cases are about different things.
    pub fn are_of_one_course(&self, one: u32, other: u32) -> bool {
        const MOST_LINES_OF_ONE_THING: u32 = 70;
        const NEAR_LINES: u32 = 35;
        self.lines.1 - self.lines.0 <= MOST_LINES_OF_ONE_THING
            || one.abs_diff(other) <= NEAR_LINES && self.can_run_on(one.min(other), one.max(other))
    }
}
