//! The predictions that a lesson asks for, each with what the code then shows.

use learntrace_base::{Order, Phrase};
use learntrace_map::{Edge, Spot};
use learntrace_protocol::{SpotKind, Stage};
use learntrace_reading::{Doing, Statement, first_few, is_output};
use learntrace_syntax::{StatementKind, TokenKind};

use crate::{
    Textbook,
    exercise::{Exercise, Rule},
    flow::{Flow, quoted},
    phrase,
    unit::Unit,
};

#[derive(Clone)]
pub(crate) struct Beat {
    pub stage: Stage,
    /// Its `.idea`, `.hint` and `.answer` take the same arguments.
    pub ask: Phrase,
    /// What is said before the question, and after its `.answer`.
    pub lead: Vec<Told>,
    pub more: Vec<Told>,
    pub spot: Spot,
    pub lines: (u32, u32),
}

#[derive(Clone)]
pub(crate) enum Told {
    Phrase(Phrase),
    /// The map's own sentences about a spot.
    Summary(Spot),
    /// With the lines that bear it out.
    At(Phrase, Spot, (u32, u32)),
}

impl Beat {
    pub fn new(stage: Stage, ask: Phrase, spot: Spot, lines: (u32, u32)) -> Self {
        Self { stage, ask, lead: Vec::new(), more: Vec::new(), spot, lines }
    }

    pub fn part(&self, attribute: &str) -> Told {
        Told::Phrase(self.ask.attribute(attribute))
    }

    /// Leaves unsaid whatever `check` is going to ask.
    pub fn withhold(&mut self, check: &Exercise) {
        if self.ask.code == "beat-purpose" && self.spot == check.unit.spot {
            match check.rule {
                Rule::Callers | Rule::Impact => {
                    self.ask = self.ask.clone().with("count", "withheld")
                }
                Rule::Calls => self
                    .more
                    .retain(|it| !matches!(it, Told::Phrase(it) if it.code == "beat-calls")),
                _ => {}
            }
        }
    }

    pub fn answer(&self) -> Vec<Told> {
        [vec![self.part("answer")], self.more.clone()].concat()
    }

    /// The first is its own. Later ones send the student through the lines.
    pub fn hint(&self, depth: u8) -> Told {
        match depth {
            1 => self.part("hint"),
            _ => Told::Phrase(phrase!("beat-trace", first = self.lines.0)),
        }
    }
}

/// What a function, a class, a file or a folder is for.
pub(super) fn purpose(textbook: &Textbook, stage: Stage, spot: Spot, unit: Option<&Unit>) -> Beat {
    let (atlas, is_function) = (textbook.atlas, textbook.atlas.kind(spot) == SpotKind::Function);
    let names = |edges: &[Edge]| {
        let sure =
            edges.iter().filter(|it| !it.is_possible && it.spot != spot && !atlas.is_test(it.spot));
        let mut sure: Vec<_> = sure.map(|it| it.spot).collect();
        sure.order_by_key(|it| textbook.is_slight(*it));
        first_few(sure.into_iter().map(|it| atlas.name(it)), 4)
    };
    let near = if is_function {
        names(atlas.callers(spot))
    } else {
        first_few(atlas.children(spot).iter().map(|it| atlas.name(*it)), 4)
    };
    let code = if is_function { "beat-purpose" } else { "beat-whole" };
    let ask = phrase!(code, name = atlas.distinct_name(spot), count = near.len(), names = near);

    let mut more = Vec::from_iter(
        atlas.remark(spot).map(|it| Told::Phrase(phrase!("beat-remark", text = finished(it)))),
    );
    let steps = names(atlas.callees(spot));
    let returns = unit
        .and_then(Unit::part)
        .into_iter()
        .flat_map(|it| it.statements())
        .filter(|it| it.kind() == StatementKind::Return && it.is_direct());
    let returns = first_few(returns.map(quoted).filter(|it| it != "return"), 3);
    more.extend(
        (is_function && !steps.is_empty())
            .then(|| Told::Phrase(phrase!("beat-calls", names = steps))),
    );
    more.extend(
        (is_function && !returns.is_empty())
            .then(|| Told::Phrase(phrase!("beat-returns", count = returns.len(), codes = returns))),
    );
    more.extend((!is_function || more.is_empty()).then_some(Told::Summary(spot)));

    let shown = atlas
        .files_within(spot)
        .into_iter()
        .find(|it| textbook.is_readable(*it))
        .filter(|_| atlas.kind(spot) == SpotKind::Folder)
        .unwrap_or(spot);
    let header = unit.and_then(Unit::part).map(|it| it.header().lines().1).unwrap_or(0);
    let first = atlas.lines(spot).map_or(1, |it| it.0);
    Beat { more, ..Beat::new(stage, ask, shown, (first, header.max(first))) }
}

/// The map keeps only the start of a long comment.
fn finished(remark: &str) -> String {
    let is_cut = remark.chars().count() > 50
        && remark.ends_with(|it: char| it.is_alphanumeric() || it == ',');
    format!("{remark}{}", if is_cut { " …" } else { "" })
}

/// The places of the `most` statements that carry the most of a function, in their order.
pub(super) fn weightiest(textbook: &Textbook, unit: &Unit, most: usize) -> Vec<usize> {
    let Some(flow) = unit.part().map(Flow::of) else { return Vec::new() };
    let mut found: Vec<_> = (flow.all().enumerate())
        .filter(|(_, it)| it.is_direct() && !is_output(*it))
        .filter_map(|(at, it)| Some((at, step(textbook, unit, &flow, it)?)))
        .collect();
    let mut chosen = Vec::<(usize, Beat)>::new();
    while chosen.len() < most {
        // Another kind of step teaches more than a second of the same.
        let worth = |(weight, beat): &(usize, Beat)| {
            (weight * 4) >> (2 * chosen.iter().filter(|it| it.1.ask.code == beat.ask.code).count())
        };
        let Some(at) = (0..found.len()).rev().max_by_key(|at| worth(&found[*at].1)) else { break };
        let (place, (_, beat)) = found.remove(at);
        found.retain(|(_, it)| it.1.lines.0 != beat.lines.0);
        chosen.push((place, beat));
    }
    chosen.order_by_key(|it| it.1.lines);
    chosen.into_iter().map(|it| it.0).collect()
}

/// A question on each of these statements. One whose callee has gone is still asked about.
pub(super) fn procedure(textbook: &Textbook, unit: &Unit, places: &[usize]) -> Vec<Beat> {
    let Some(flow) = unit.part().map(Flow::of) else { return Vec::new() };
    let beat = |statement| match step(textbook, unit, &flow, statement) {
        Some((_, beat)) => beat,
        None => {
            let more = sources(&flow, statement).into_iter().map(Told::Phrase).collect();
            Beat { more, ..at(unit, statement, phrase!("beat-value")) }
        }
    };
    places.iter().filter_map(|at| flow.all().nth(*at)).map(beat).collect()
}

/// With its weight.
fn step<'a>(
    textbook: &Textbook,
    unit: &Unit,
    flow: &Flow<'a>,
    statement: Statement<'a>,
) -> Option<(usize, Beat)> {
    let (body, (first, last)) = (flow.body(statement), statement.head_lines());
    let cited = |it: Statement| (crate::flow::cited(it), it.line());
    let exit = body.clone().find(|it| {
        matches!(it.kind(), StatementKind::Return | StatementKind::Throw) || it.starts("break")
    });
    let mut more = Vec::new();
    let (weight, ask) = match statement.kind() {
        StatementKind::If => {
            let own = || body.clone().filter(|it| it.parent() == Some(statement));
            let (effect, to) =
                cited(own().find(|it| it.is_action() || it.is_decision()).or(own().next())?);
            let leaves = own()
                .find(|it| it.line() != to && it.is_action() && it.kind() != StatementKind::Plain)
                .map(cited);
            more.extend(
                leaves.map(|(code, line)| phrase!("beat-then-leaves", code = code, line = line)),
            );
            more.extend(
                flow.otherwise(statement)
                    .map(cited)
                    .map(|(code, line)| phrase!("beat-otherwise", code = code, line = line)),
            );
            more.extend(
                sources(flow, statement).into_iter().filter(|it| it.code == "beat-set").take(2),
            );
            // A condition that has to be cut short makes a poor question.
            let weight =
                if statement.snippet().is_quotable() { 5 + body.count().min(4) } else { 2 };
            (weight, phrase!("beat-branch", effect = effect, to = to))
        }
        StatementKind::For | StatementKind::While if !statement.snippet().tokens.is_empty() => {
            let changed = first_few(
                body.clone()
                    .filter_map(|it| it.target())
                    .filter(|it| !it.is_declared)
                    .map(|it| it.whole().quote()),
                4,
            );
            let actions =
                || body.clone().filter(|it| it.is_action() && it.kind() == StatementKind::Plain);
            let changes = actions().find(|it| it.target().is_some_and(|it| !it.is_declared));
            let (effect, to) = cited(changes.or(actions().next()).or(body.clone().next())?);
            more.push(exit.map(cited).map_or(phrase!("beat-no-exit"), |(code, line)| {
                phrase!("beat-exit", code = code, line = line)
            }));
            (
                8 + body.count().min(6),
                phrase!(
                    "beat-loop",
                    kind = format!("{:?}", statement.kind()),
                    effect = effect,
                    to = to,
                    count = changed.len(),
                    names = changed
                ),
            )
        }
        StatementKind::Catch => {
            let tried = flow.body(statement.parent()?).find(|it| it.is_action())?;
            let (effect, to) =
                (first_few(body.clone().map(crate::flow::cited), 4), body.clone().next()?.line());
            (
                8,
                phrase!(
                    "beat-handler",
                    tried = quoted(tried),
                    from = tried.line(),
                    effect = effect,
                    to = to
                ),
            )
        }
        kind if kind.is_compound() || !statement.is_action() => return None,
        _ => {
            match textbook
                .atlas
                .sure_callees(unit.spot)
                .find(|it| it.spot != unit.spot && (first..=last).contains(&it.line))
            {
                Some(edge) => {
                    let callee = purpose(textbook, Stage::Procedure, edge.spot, None);
                    let ask = phrase!(
                        "beat-call",
                        callee = textbook.atlas.name(edge.spot),
                        place = textbook.atlas.whereabouts(edge.spot)
                    );
                    let size =
                        textbook.atlas.lines(edge.spot).map_or(0, |(first, last)| last - first)
                            as usize;
                    return Some((
                        2 + (size / 3).min(5),
                        Beat { more: callee.more, ..at(unit, statement, ask) },
                    ));
                }
                None => (
                    2 + usize::from(statement.kind() == StatementKind::Return),
                    phrase!("beat-value"),
                ),
            }
        }
    };
    if ask.code == "beat-value" {
        more = sources(flow, statement);
        more.iter().any(|it| it.code == "beat-set").then_some(())?;
    }
    Some((
        weight,
        Beat { more: more.into_iter().map(Told::Phrase).collect(), ..at(unit, statement, ask) },
    ))
}

fn at(unit: &Unit, statement: Statement, ask: Phrase) -> Beat {
    let lines = (statement.line(), statement.head_lines().1.max(statement.line()));
    Beat::new(
        Stage::Procedure,
        ask.with("line", statement.line()).with(
            "code",
            if statement.kind().is_loop() {
                crate::flow::cited(statement)
            } else {
                quoted(statement)
            },
        ),
        unit.spot,
        lines,
    )
}

/// Where each name that it reads was given its value.
fn sources<'a>(flow: &Flow<'a>, statement: Statement<'a>) -> Vec<Phrase> {
    let words: Vec<_> = statement.snippet().words().collect();
    let is_read = |name: &&str| {
        (1..words.len()).any(|at| {
            words[at] == *name
                && words[at - 1] != "."
                && words.get(at + 1).is_none_or(|it| !["(", "="].contains(it))
        })
    };
    let names = first_few(
        statement.snippet().of_kind(TokenKind::Name).filter(is_read).map(str::to_owned),
        6,
    );
    let source = |name: String| match flow.last_set(&name, statement) {
        Some(it) => Some(phrase!("beat-set", name = name, line = it.line(), code = quoted(it))),
        None if name.starts_with(char::is_lowercase)
            && name != "self"
            && flow.part.header().words().any(|it| it == name) =>
        {
            Some(phrase!("beat-given", name = name))
        }
        None => None,
    };
    names.into_iter().filter_map(source).take(3).collect()
}
