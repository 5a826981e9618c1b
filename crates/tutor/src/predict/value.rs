//! Plain values, as Python, JavaScript, their consoles and students write them.

use learntrace_base::Order;
use std::{iter::Peekable, str::Chars};

const DEEPEST: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Value {
    Nothing,
    Undefined,
    Truth(bool),
    /// In one spelling for each number.
    Number(String),
    Text(String),
    List(Vec<Value>),
    Tuple(Vec<Value>),
    Set(Vec<Value>),
    Map(Vec<(Value, Value)>),
}

struct Reader<'a> {
    rest: Peekable<Chars<'a>>,
    /// Whether a word with no quotes is a text. In code it would be a variable.
    takes_words: bool,
    is_python: bool,
}

impl Value {
    /// The whole of `text`. Several values with commas between them are a tuple.
    pub fn read(text: &str, is_python: bool) -> Option<Self> {
        let closed = format!("{text})");
        let mut reader = Reader { rest: closed.chars().peekable(), takes_words: true, is_python };
        let value = reader.parenthesised(0)?;
        reader.peek().is_none().then_some(value)
    }

    /// The arguments of a call, from after its opening bracket, if all of them are literals.
    pub fn call(text: &str, is_python: bool) -> Option<Vec<Self>> {
        Reader { rest: text.chars().peekable(), takes_words: false, is_python }
            .items(')', 0)
            .map(|it| it.0)
    }

    pub fn number(number: impl ToString) -> Self {
        Self::Number(number.to_string())
    }

    /// Equal values come to the same: the order in a set or a map does not count, and JavaScript's keys are texts.
    pub fn settled(self, is_python: bool) -> Self {
        let all =
            |items: Vec<Self>| Vec::from_iter(items.into_iter().map(|it| it.settled(is_python)));
        let key = |key: Self| match key {
            Self::Number(text) if !is_python => Self::Text(text),
            key => key.settled(is_python),
        };
        match self {
            Self::List(items) => Self::List(all(items)),
            Self::Tuple(items) => Self::Tuple(all(items)),
            Self::Set(items) => Self::Set(sorted(all(items))),
            Self::Map(pairs) => Self::Map(sorted(
                pairs.into_iter().map(|(it, value)| (key(it), value.settled(is_python))).collect(),
            )),
            value => value,
        }
    }

    /// As source code.
    pub fn written(&self, is_python: bool) -> String {
        let all = |items: &[Self]| {
            Vec::from_iter(items.iter().map(|it| it.written(is_python))).join(", ")
        };
        match (self, is_python) {
            (Self::Nothing | Self::Undefined, true) => "None".to_owned(),
            (Self::Nothing, false) => "null".to_owned(),
            (Self::Undefined, false) => "undefined".to_owned(),
            (Self::Truth(it), true) => if *it { "True" } else { "False" }.to_owned(),
            (Self::Truth(it), false) => it.to_string(),
            (Self::Number(text), _) => text.clone(),
            (Self::Text(text), _) => serde_json::json!(text).to_string(),
            (Self::Tuple(items), true) => {
                format!("({}{})", all(items), if items.len() == 1 { "," } else { "" })
            }
            (Self::List(items) | Self::Tuple(items), _) => format!("[{}]", all(items)),
            (Self::Set(items), true) if items.is_empty() => "set()".to_owned(),
            (Self::Set(items), true) => format!("{{{}}}", all(items)),
            (Self::Set(items), false) => format!("new Set([{}])", all(items)),
            (Self::Map(pairs), _) => {
                let pairs = pairs.iter().map(|(key, value)| {
                    format!("{}: {}", key.written(is_python), value.written(is_python))
                });
                format!("{{{}}}", Vec::from_iter(pairs).join(", "))
            }
        }
    }

    /// It, and all that is in it.
    pub fn all(&self) -> Vec<&Self> {
        let inside: Vec<_> = match self {
            Self::List(items) | Self::Tuple(items) | Self::Set(items) => items.iter().collect(),
            Self::Map(pairs) => pairs.iter().flat_map(|(key, value)| [key, value]).collect(),
            _ => Vec::new(),
        };
        [self].into_iter().chain(inside.into_iter().flat_map(Self::all)).collect()
    }
}

fn sorted<T: Ord>(mut items: Vec<T>) -> Vec<T> {
    items.order();
    items.dedup();
    items
}

impl Reader<'_> {
    /// The next mark, with a Chinese input method's punctuation as ASCII.
    fn peek(&mut self) -> Option<char> {
        while self.rest.next_if(|it| it.is_whitespace()).is_some() {}
        self.rest.peek().copied().map(narrowed)
    }

    fn takes(&mut self, mark: char) -> bool {
        self.peek() == Some(mark) && self.rest.next().is_some()
    }

    fn value(&mut self, depth: usize) -> Option<Value> {
        match self.peek().filter(|_| depth <= DEEPEST)? {
            '"' | '\'' | '`' | '“' | '‘' => self.text(),
            _ if self.takes('[') => self.items(']', depth).map(|it| Value::List(it.0)),
            _ if self.takes('(') => self.parenthesised(depth),
            _ if self.takes('{') => self.braced(depth),
            _ => self.named(depth),
        }
    }

    /// With whether there was any comma.
    fn items(&mut self, end: char, depth: usize) -> Option<(Vec<Value>, bool)> {
        let (mut items, mut has_comma) = (Vec::new(), false);
        while !self.takes(end) {
            items.push(self.value(depth + 1)?);
            let is_followed = self.takes(',');
            (is_followed || self.peek() == Some(end)).then_some(())?;
            has_comma |= is_followed;
        }
        Some((items, has_comma))
    }

    fn parenthesised(&mut self, depth: usize) -> Option<Value> {
        let (mut items, has_comma) = self.items(')', depth)?;
        if has_comma || items.is_empty() { Some(Value::Tuple(items)) } else { items.pop() }
    }

    fn braced(&mut self, depth: usize) -> Option<Value> {
        let (mut items, mut pairs) = (Vec::new(), Vec::new());
        while !self.takes('}') {
            let is_bare = !self.is_python && self.peek()?.is_alphabetic();
            let key = if is_bare && !self.takes_words {
                Value::Text(self.word())
            } else {
                self.value(depth + 1)?
            };
            if self.takes(':') || self.takes('=') && self.takes('>') {
                pairs.push((key, self.value(depth + 1)?));
            } else {
                items.push(Some(key).filter(|_| self.is_python || self.takes_words)?);
            }
            (self.takes(',') || self.peek() == Some('}')).then_some(())?;
        }
        if items.is_empty() {
            Some(Value::Map(pairs))
        } else {
            pairs.is_empty().then_some(Value::Set(items))
        }
    }

    fn word(&mut self) -> String {
        self.peek();
        std::iter::from_fn(|| {
            self.rest
                .next_if(|it| it.is_alphanumeric() || "_.+-".contains(narrowed(*it)))
                .map(narrowed)
        })
        .collect()
    }

    fn named(&mut self, depth: usize) -> Option<Value> {
        let mut word = self.word();
        if word == "new" {
            word = self.word();
        }
        let is_collection = matches!(self.peek(), Some('(' | '{'));
        match &*word.to_lowercase() {
            "none" | "null" => Some(Value::Nothing),
            "undefined" => Some(Value::Undefined),
            truth @ ("true" | "false") => Some(Value::Truth(truth == "true")),
            "set" | "frozenset" if is_collection => {
                self.collection(depth).map(|it| Value::Set(members(it)))
            }
            "map" | "dict" | "counter" if is_collection && self.takes_words => {
                match self.collection(depth)? {
                    map @ Value::Map(_) => Some(map),
                    other => members(other)
                        .into_iter()
                        .map(|it| <[Value; 2]>::try_from(members(it)).ok().map(Into::into))
                        .collect::<Option<_>>()
                        .map(Value::Map),
                }
            }
            "inf" | "infinity" | "-inf" | "-infinity" | "nan" if !self.takes_words => None,
            lower => number(lower)
                .or((self.takes_words && !word.is_empty()).then_some(Value::Text(word))),
        }
    }

    /// What follows `Set` or `Map`. A console puts the size first, as in `Map(1) { 'a' => 2 }`.
    fn collection(&mut self, depth: usize) -> Option<Value> {
        let first = self.value(depth + 1)?;
        if self.peek() == Some('{') { self.value(depth + 1) } else { Some(first) }
    }

    fn text(&mut self) -> Option<Value> {
        let end = match self.rest.next()? {
            '“' => '”',
            '‘' => '’',
            quote => quote,
        };
        let mut text = String::new();
        loop {
            match self.rest.next()? {
                '$' if end == '`' && !self.takes_words => return None,
                '\\' => text.push(self.escaped()?),
                letter if letter == end => return Some(Value::Text(text)),
                letter => text.push(letter),
            }
        }
    }

    fn escaped(&mut self) -> Option<char> {
        let digits = match self.rest.next()? {
            'n' => return Some('\n'),
            't' => return Some('\t'),
            'r' => return Some('\r'),
            'x' => 2,
            'u' => 4,
            other => return Some(other).filter(|it| !it.is_ascii_alphanumeric()),
        };
        char::from_u32(
            u32::from_str_radix(&self.rest.by_ref().take(digits).collect::<String>(), 16).ok()?,
        )
    }
}

fn members(value: Value) -> Vec<Value> {
    match value {
        Value::List(items) | Value::Tuple(items) | Value::Set(items) => items,
        Value::Map(pairs) => pairs.into_iter().map(|it| it.0).collect(),
        value => vec![value],
    }
}

fn narrowed(mark: char) -> char {
    match mark {
        '【' => '[',
        '】' => ']',
        '、' => ',',
        '−' => '-',
        '！'..='～' => char::from_u32(u32::from(mark) - 0xFEE0).unwrap_or(mark),
        _ => mark,
    }
}

/// A whole number keeps all its digits, however many there are.
fn number(word: &str) -> Option<Value> {
    let word = word.trim_start_matches('+').replace('_', "");
    let (sign, digits) = word.strip_prefix('-').map_or(("", &*word), |it| ("-", it));
    let digits = digits.strip_suffix('n').unwrap_or(digits);
    if digits.len() > 15 && digits.bytes().all(|it| it.is_ascii_digit()) && !digits.starts_with('0')
    {
        return Some(Value::Number(format!("{sign}{digits}")));
    }
    let number = word.parse::<f64>().or_else(|_| format!("{sign}{digits}").parse()).ok()?;
    Some(Value::number(number + 0.0))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn values() -> impl Strategy<Value = Value> {
        let leaf = prop_oneof![
            Just(Value::Nothing),
            any::<bool>().prop_map(Value::Truth),
            any::<i64>().prop_map(Value::number),
            (-999..999).prop_map(|it| Value::number(f64::from(it) / 8.0)),
            "\\PC{0,6}".prop_map(Value::Text),
        ];
        leaf.prop_recursive(3, 16, 4, |inner| {
            let (items, keys) =
                (prop::collection::vec(inner.clone(), 0..4), "[a-z]{1,3}".prop_map(Value::Text));
            prop_oneof![
                items.clone().prop_map(Value::List),
                items.prop_map(Value::Set),
                prop::collection::vec((keys, inner), 0..4).prop_map(Value::Map)
            ]
        })
    }

    proptest! {
        #![proptest_config(learntrace_testing::seeded(200))]

        #[test]
        fn a_value_reads_back_as_it_was_written(value in values(), is_python: bool) {
            let text = value.written(is_python);
            prop_assert_eq!(Value::read(&text, is_python), Some(value.clone()));
            prop_assert_eq!(Value::call(&format!("{text}) + 1"), is_python), Some(vec![value]));
        }

        #[test]
        fn the_arguments_of_a_call_are_literals_whatever_the_text(text in "([\\[\\](){}'\",:=>\\\\ a1.-]|Set|Map|new |\\PC){0,24}", is_python: bool) {
            Value::read(&text, is_python);
            for value in Value::call(&text, is_python).unwrap_or_default() {
                prop_assert!(Value::read(&value.written(is_python), is_python).is_some());
            }
        }
    }

    #[test]
    fn code_is_no_literal() {
        for text in
            ["x)", "1 + 2)", "f(1))", "{a})", "`${x}`)", "[...xs])", "n=1)", &"[".repeat(9999)]
        {
            assert_eq!(Value::call(text, false), None, "{text}");
        }
    }
}
