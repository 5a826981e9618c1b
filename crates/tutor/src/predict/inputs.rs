//! Arguments to try: calls that the project itself makes, and values on each side of the constants
//! that the code tests. Which of them reach which branch is for the run to show.

use learntrace_base::ContentHash;
use learntrace_reading::first_few;
use learntrace_syntax::TokenKind;

use super::{program::Placed, shape::Shape, value::Value};

const MOST_CASES: usize = 48;
const MOST_SEEN: usize = 10;
const LONGEST_ARGUMENTS: usize = 80;
const NUMBERS: [i64; 10] = [3, 0, 5, 1, -2, 2, 8, 12, 4, 27];
const TEXTS: [&str; 9] =
    ["abc", "", "Hello World", "level", "a", "42", "to be  or", "aXb_c-1", "101"];

/// `texts` are the files in which to look for calls.
pub(super) fn cases(pieces: &[Placed], texts: &[String], is_python: bool) -> Vec<String> {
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
        let mut call: Vec<_> = shapes
            .iter()
            .enumerate()
            .map(|(at, it)| {
                source.value(&it[round % it.len()], (at == 0).then_some(round / it.len()))
            })
            .collect();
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
    let written = made
        .iter()
        .map(|call| Vec::from_iter(call.iter().map(|it| it.written(is_python))).join(", "));
    first_few(written.filter(|it| it.chars().count() <= LONGEST_ARGUMENTS), MOST_CASES)
}

/// The same values for the same code.
struct Source {
    numbers: Vec<i64>,
    texts: Vec<String>,
    drawn: u64,
}

impl Source {
    fn of(pieces: &[Placed]) -> Self {
        let (mut numbers, mut texts) = (Vec::new(), Vec::new());
        for unit in pieces.iter().map(Placed::lines) {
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
        Self {
            numbers: [&NUMBERS[..], &numbers].concat(),
            texts: TEXTS.map(String::from).into_iter().chain(texts).collect(),
            drawn: 0,
        }
    }

    fn below(&mut self, count: usize) -> usize {
        self.drawn += 1;
        let hash = ContentHash::hashed("", [self.drawn.to_le_bytes()]);
        usize::from_str_radix(&hash.as_str()[1..7], 16).unwrap_or(0) % count.max(1)
    }

    /// `turn` goes through the constants in order, so that none is missed. Without it they are drawn.
    fn value(&mut self, shape: &Shape, turn: Option<usize>) -> Value {
        let at = turn.unwrap_or_else(|| self.below(1 << 20));
        let length = [3, 0, 4, 1, 2, 5, 3, 4][at % 8];
        match shape {
            Shape::Whole => Value::number(self.numbers[at % self.numbers.len()]),
            Shape::Fraction => Value::number(
                self.numbers[at % self.numbers.len()] as f64 + if at % 3 == 2 { 0.5 } else { 0.0 },
            ),
            Shape::Truth => Value::Truth(at.is_multiple_of(2)),
            Shape::Text => Value::Text(self.texts[at % self.texts.len()].clone()),
            Shape::OneOf(values) => values[at % values.len()].clone(),
            Shape::List(item) if matches!(**item, Shape::List(_)) => {
                Value::List((0..length.min(2)).map(|_| self.value(item, Some(4))).collect())
            }
            Shape::List(item) => {
                let mut items = self.items(item, length);
                // Many functions want their list in order.
                items.sort_by_key(|it| {
                    if let (Value::Number(it), 0) = (it, at % 2) {
                        it.parse().unwrap_or(0)
                    } else {
                        0
                    }
                });
                Value::List(items)
            }
            Shape::Set(item) => Value::Set(self.items(item, length.min(3))).settled(true),
            Shape::Tuple(shapes) => {
                Value::Tuple(shapes.iter().map(|it| self.value(it, None)).collect())
            }
            Shape::Map(key, value) => {
                let pairs = self.items(key, length.min(2)).into_iter().zip(self.items(value, 2));
                Value::Map(
                    pairs.collect::<std::collections::BTreeMap<_, _>>().into_iter().collect(),
                )
            }
            Shape::Record(fields) => Value::Map(
                fields
                    .iter()
                    .map(|(name, it)| (Value::Text(name.clone()), self.value(it, None)))
                    .collect(),
            ),
        }
    }

    /// Mostly small ones, which are easier to carry in the head.
    fn items(&mut self, shape: &Shape, count: usize) -> Vec<Value> {
        let mut item = || {
            let turn = Some(self.below(12)).filter(|it| *it < 9);
            self.value(shape, turn)
        };
        (0..count).map(|_| item()).collect()
    }
}
