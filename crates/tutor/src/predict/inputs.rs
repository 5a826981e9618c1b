//! Arguments to try: calls that the project itself makes, and values that fit each parameter's name
//! or lie on each side of the constants that the code tests. Which of them reach which branch is for the run to show.

use learntrace_base::{ContentHash, Order};
use learntrace_reading::{among, first_few};
use learntrace_syntax::TokenKind;

use super::{
    plausible::{self, Texts},
    program::Placed,
    shape::Shape,
    value::Value,
};

const MOST_CASES: usize = 48;
const MOST_SEEN: usize = 10;
const LONGEST_ARGUMENTS: usize = 80;
const NUMBERS: [i64; 10] = [3, 0, 5, 1, -2, 2, 8, 12, 4, 27];
const COMPARISONS: &str = "== != === !== < <= > >=";

/// All, and then those that the project itself passes. `texts` are the files in which to look for calls.
pub(super) fn cases(
    pieces: &[Placed],
    texts: &[String],
    is_python: bool,
) -> (Vec<String>, Vec<String>) {
    let (function, own) = (&pieces[0].piece, pieces[0].lines());
    let parameters = function.parameters.as_deref().unwrap_or_default();
    let required = parameters.iter().take_while(|it| it.default.is_none()).count();
    let opening = format!("{}(", function.name);
    let calls = texts.iter().flat_map(|text| {
        let starts = text
            .match_indices(&opening)
            .filter(|(at, _)| !text[..*at].ends_with(|it: char| it.is_alphanumeric() || it == '_'));
        starts.filter_map(|(at, _)| Value::call(&text[at + opening.len()..], is_python))
    });
    let seen: Vec<_> = calls
        .filter(|it| (required..=parameters.len()).contains(&it.len()))
        .take(MOST_SEEN)
        .collect();

    let words: Vec<_> = own.code().words().collect();
    let above: Vec<_> = texts[0].lines().take(function.lines.0 as usize - 1).collect();
    let comment: Vec<_> =
        above.into_iter().rev().take_while(|it| it.trim_start().starts_with(['*', '/'])).collect();
    let shape = |(at, it)| {
        Shape::of(
            it,
            seen.iter().filter_map(|call| call.get(at)).max(),
            &words,
            &comment.join("\n"),
            is_python,
        )
    };
    let shapes: Vec<_> =
        parameters.iter().enumerate().map(shape).take_while(|it| !it.is_empty()).collect();

    let mut source = Source::of(pieces);
    let mut made = seen.clone();
    for round in (0..2 * MOST_CASES).filter(|_| shapes.len() >= required) {
        let mut call = Vec::new();
        for (at, (shapes, parameter)) in shapes.iter().zip(parameters).enumerate() {
            let passed =
                Vec::from_iter(seen.iter().filter_map(|it| it.get(at)).flat_map(Value::all));
            let turn = (at == 0).then_some(round / shapes.len());
            match source.value(&shapes[round % shapes.len()], (&parameter.name, &passed), turn) {
                Some(value) => call.push(value),
                None => break,
            }
        }
        if call.len() < required {
            continue;
        }
        match seen.get(round / 3 % seen.len().max(1)).filter(|it| round % 3 == 2 && it.len() > 1) {
            // One of the project's own calls, with one argument changed.
            Some(known) => {
                let at = source.below(known.len());
                call = known
                    .iter()
                    .enumerate()
                    .map(|(place, it)| {
                        call.get(place).filter(|_| place == at).unwrap_or(it).clone()
                    })
                    .collect();
            }
            None if round % 2 == 0 => call.truncate(required.max(1)),
            None => {}
        }
        made.push(call);
    }
    let written = |calls: &[Vec<Value>]| {
        let all = calls
            .iter()
            .map(|call| Vec::from_iter(call.iter().map(|it| it.written(is_python))).join(", "));
        first_few(all.filter(|it| it.chars().count() <= LONGEST_ARGUMENTS), MOST_CASES)
    };
    (written(&made), written(&seen))
}

/// The name of a parameter or a field, and the values that the project passes for it.
type Slot<'a> = (&'a str, &'a [&'a Value]);

/// The same values for the same code.
struct Source {
    /// The code's own constants, and values beside them.
    numbers: Vec<i64>,
    texts: Vec<String>,
    words: Vec<String>,
    drawn: u64,
}

impl Source {
    fn of(pieces: &[Placed]) -> Self {
        let (mut numbers, mut texts, mut words) = (Vec::new(), Vec::new(), Vec::new());
        for unit in pieces.iter().map(Placed::lines) {
            words.extend(unit.code().words().map(str::to_owned));
            let literals = unit
                .code()
                .of_kind(TokenKind::Number)
                .filter_map(|it| it.replace('_', "").parse::<f64>().ok());
            numbers.extend(
                literals
                    .filter(|it| (2.0..=10_000.0).contains(it))
                    .flat_map(|it| [it as i64, it as i64 + 1, it as i64 - 1]),
            );
            for literal in unit.code().of_kind(TokenKind::Text).filter(|it| it.len() <= 14) {
                match Value::read(literal, true) {
                    Some(Value::Text(mark)) if mark.chars().any(|it| !it.is_alphanumeric()) => {
                        texts.extend([format!("ab{mark}c{mark}7"), format!("{mark}ab"), mark])
                    }
                    Some(Value::Text(word)) => texts.push(word),
                    _ => {}
                }
            }
        }
        numbers.truncate(24);
        texts.truncate(18);
        Self { numbers: [&NUMBERS[..], &numbers].concat(), texts, words, drawn: 0 }
    }

    /// What the code compares `name` with.
    fn rivals(&self, name: &str) -> Vec<Value> {
        let words = &self.words;
        let is_switched = words
            .windows(3)
            .any(|it| among(&it[0], "switch match") && it[1..].iter().any(|it| it == name));
        let rival = |at: usize| {
            let is_compared = among(&words[at - 1], COMPARISONS) && words[at - 2] == name;
            (is_compared || is_switched && words[at - 1] == "case").then_some(())?;
            Value::call(&format!("{})", words[at]), true)?.pop()
        };
        (2..words.len()).filter_map(rival).collect()
    }

    /// One outside what its name allows, or below zero, only where the code tests for that.
    fn numbers(&self, (name, passed): Slot) -> Vec<i64> {
        let whole =
            |it: &Value| if let Value::Number(it) = it { it.parse::<i64>().ok() } else { None };
        let rivals = Vec::from_iter(self.rivals(name).iter().filter_map(whole));
        let is_signed = self.words.iter().any(|it| it == "abs")
            || self.words.windows(2).any(|it| among(&it[0], "< <= > >=") && it[1] == "0")
            || passed.iter().any(|it| whole(it) < Some(0) && whole(it).is_some());
        let range = plausible::range(name);
        let fits = |it: &i64| match &range {
            Some(range) => {
                range.contains(it) || rivals.iter().any(|rival| rival.abs_diff(*it) <= 1)
            }
            None => *it >= 0 || is_signed,
        };
        let typical = range
            .iter()
            .flat_map(|it| [it.start().midpoint(*it.end()).min(2024), *it.end().min(&2023)]);
        let typical = typical.filter(|_| range.as_ref().is_some_and(|it| *it.end() < 10_000));
        self.numbers.iter().copied().chain(typical).filter(fits).collect()
    }

    /// None is made up for a name that does not say what its text looks like.
    fn texts(&self, (name, passed): Slot) -> Vec<Value> {
        let text = |it: &&str| Value::Text((*it).to_owned());
        let mut known = Vec::from_iter(passed.iter().copied().cloned().chain(self.rivals(name)));
        known.retain(|it| matches!(it, Value::Text(_)));
        match plausible::texts(name) {
            Texts::Free(texts) => known
                .extend(texts.iter().map(text).chain(self.texts.iter().cloned().map(Value::Text))),
            Texts::Formed(texts) if known.is_empty() => known.extend(texts.iter().map(text)),
            _ => {}
        }
        known
    }

    fn below(&mut self, count: usize) -> usize {
        self.drawn += 1;
        let hash = ContentHash::hashed("", [self.drawn.to_le_bytes()]);
        usize::from_str_radix(&hash.as_str()[1..7], 16).unwrap_or(0) % count.max(1)
    }

    /// `turn` goes through the constants in order, so that none is missed. Without it they are drawn.
    fn value(&mut self, shape: &Shape, slot: Slot, turn: Option<usize>) -> Option<Value> {
        let at = turn.unwrap_or_else(|| self.below(1 << 20));
        let length = [3, 0, 4, 1, 2, 5, 3, 4][at % 8];
        Some(match shape {
            Shape::Whole | Shape::Fraction => {
                let numbers = self.numbers(slot);
                let half = if *shape == Shape::Fraction && at % 3 == 2 { 0.5 } else { 0.0 };
                Value::number(*numbers.get(at % numbers.len().max(1))? as f64 + half)
            }
            Shape::Truth => Value::Truth(at.is_multiple_of(2)),
            Shape::Text => {
                let texts = self.texts(slot);
                texts.get(at % texts.len().max(1))?.clone()
            }
            Shape::OneOf(values) => values[at % values.len()].clone(),
            Shape::List(item) if matches!(**item, Shape::List(_)) => Value::List(
                (0..length.min(2))
                    .map(|_| self.value(item, slot, Some(4)))
                    .collect::<Option<_>>()?,
            ),
            Shape::List(item) => {
                let mut items = self.items(item, slot, length)?;
                // Many functions want their list in order.
                items.order_by_key(|it| {
                    if let (Value::Number(it), 0) = (it, at % 2) {
                        it.parse().unwrap_or(0)
                    } else {
                        0
                    }
                });
                Value::List(items)
            }
            Shape::Set(item) => Value::Set(self.items(item, slot, length.min(3))?).settled(true),
            Shape::Tuple(shapes) => Value::Tuple(
                shapes.iter().map(|it| self.value(it, slot, None)).collect::<Option<_>>()?,
            ),
            Shape::Map(key, value) => {
                let keys = self.items(key, slot, length.min(2))?;
                let pairs = keys.into_iter().zip(self.items(value, slot, 2)?);
                Value::Map(
                    pairs.collect::<std::collections::BTreeMap<_, _>>().into_iter().collect(),
                )
            }
            Shape::Record(fields) => {
                let mut pairs = Vec::new();
                for (name, it) in fields {
                    pairs.push((Value::Text(name.clone()), self.value(it, (name, &[]), None)?));
                }
                Value::Map(pairs)
            }
        })
    }

    /// Mostly small ones, which are easier to carry in the head. Even none needs a kind that can be made.
    fn items(&mut self, shape: &Shape, slot: Slot, count: usize) -> Option<Vec<Value>> {
        let mut items = Vec::new();
        for _ in 0..count.max(1) {
            let turn = Some(self.below(12)).filter(|it| *it < 9);
            items.push(self.value(shape, slot, turn)?);
        }
        items.truncate(count);
        Some(items)
    }
}
