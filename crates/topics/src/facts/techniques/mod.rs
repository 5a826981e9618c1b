//! The techniques that a function's statements show, whatever it is called. Each quotes the statement
//! that shows it, so that the question fits its fact.

mod computing;
mod storing;

use std::cmp::Reverse;

use learntrace_reading::{Doing, Statement, is_circuit, is_output};
use learntrace_syntax::StatementKind;

use super::{Angle, is_closed, richness};
use crate::{Fact, FactKind, ideas::has_cue, signals, units::Unit};

const MOST_STATEMENTS: usize = 300;
/// Of a longer statement, the start that fits in a quote says too little.
const MOST_CHARACTERS: usize = 130;

/// The key of its question, and whether a step shows it.
type Technique = (&'static str, fn(&Step) -> bool);

pub struct Step<'a> {
    statement: Statement<'a>,
    unit: &'a Unit<'a>,
    /// As a row's, of all its lines.
    words: &'a str,
    all: &'a [(Statement<'a>, String)],
}

pub fn angles<'a>(unit: &'a Unit<'a>) -> Vec<Angle> {
    let said = |statement: &Statement<'a>| {
        let (first, last) = statement.head_lines();
        let rows = (first..=last).filter_map(|it| unit.row(it)).filter(|it| !it.is_heading);
        (*statement, String::from_iter(rows.map(|it| it.words.trim_end()).chain([" "])))
    };
    let working = unit.statements.iter().take(MOST_STATEMENTS).filter(|it| !is_output(**it));
    let all = Vec::from_iter(working.map(said));
    let steps = Vec::from_iter(steps(unit, &all).filter(Step::is_quotable));
    let angle = |(ask, shows): &Technique| {
        let showing = steps.iter().filter(|it| shows(it)).map(|it| it.statement);
        let best =
            showing.min_by_key(|it| (!it.snippet().is_quotable(), Reverse(richness(*it, unit))))?;
        let kind = if best.kind().is_compound() { FactKind::Decides } else { FactKind::Runs };
        let quote = if best.kind().is_compound() { best.quote() } else { best.snippet().gist() };
        let fact = Fact::new(kind, &unit.label, [quote]);
        Some(Angle { fact, ask: Some(ask), signal: signals::TECHNIQUE, line: best.line() })
    };
    let techniques = match is_circuit(unit.path) {
        true => [computing::OF_CIRCUITS, &[]],
        false => [storing::TECHNIQUES, computing::TECHNIQUES],
    };
    techniques.into_iter().flatten().filter_map(angle).collect()
}

fn steps<'a>(
    unit: &'a Unit<'a>,
    all: &'a [(Statement<'a>, String)],
) -> impl Iterator<Item = Step<'a>> {
    all.iter().map(move |(statement, words)| Step { statement: *statement, unit, words, all })
}

impl<'a> Step<'a> {
    fn is_quotable(&self) -> bool {
        use StatementKind::*;
        let code = self.statement.snippet();
        matches!(self.statement.kind(), Plain | Return | If | While)
            && code.tokens.len() >= 3
            && is_closed(code)
            && code.whole().chars().count() <= MOST_CHARACTERS
    }

    /// `cues` are written as an idea's.
    fn says(&self, cues: &'static str) -> bool {
        has_cue(self.words, cues)
    }

    /// One of these tokens.
    fn has(&self, tokens: &str) -> bool {
        self.statement.has(tokens)
    }

    /// One of these names, as the name of a call.
    fn calls(&self, names: &str) -> bool {
        let marks = || self.statement.snippet().words();
        marks().zip(marks().skip(1)).any(|it| it.1 == "(" && learntrace_base::among(it.0, names))
    }

    fn is_choice(&self) -> bool {
        self.statement.kind() == StatementKind::If
    }

    fn loops(&self) -> impl Iterator<Item = Statement<'a>> {
        self.statement.around().filter(|it| it.kind().is_loop())
    }

    /// All of its function's, this one included.
    fn fellows(&self) -> impl Iterator<Item = Step<'a>> {
        steps(self.unit, self.all)
    }

    fn count(&self, is_so: impl Fn(&Step) -> bool) -> usize {
        self.fellows().filter(is_so).count()
    }

    fn function_says(&self, cues: &'static str) -> bool {
        self.all.iter().any(|it| has_cue(&it.1, cues))
    }
}
