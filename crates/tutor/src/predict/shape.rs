//! What kind of value a parameter takes, as far as the code shows it.

use learntrace_base::Order;
use learntrace_reading::{among, name_words};
use learntrace_syntax::Parameter;

use super::value::Value;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Shape {
    Whole,
    Fraction,
    Truth,
    Text,
    OneOf(Vec<Value>),
    List(Box<Shape>),
    Set(Box<Shape>),
    Tuple(Vec<Shape>),
    Map(Box<Shape>, Box<Shape>),
    Record(Vec<(String, Shape)>),
}

const OF_TEXT: &str = "lower upper strip lstrip rstrip split splitlines startswith endswith replace isdigit isalpha \
    isupper islower isalnum title capitalize encode toLowerCase toUpperCase trim charAt charCodeAt startsWith \
    endsWith substring padStart padEnd match replaceAll repeat";
const OF_LIST: &str = "append pop sort reverse insert extend remove copy push shift map filter reduce forEach some every find join splice";
const OF_EITHER: &str = "length slice indexOf includes index count concat at";

impl Shape {
    /// The likeliest first. `words` are the function's tokens, and `comment` what is written above it.
    pub fn of(
        parameter: &Parameter,
        seen: Option<&Value>,
        words: &[&str],
        comment: &str,
        is_python: bool,
    ) -> Vec<Self> {
        let documented = comment.lines().find_map(|line| {
            let (annotation, rest) = line.split_once("@param {")?.1.rsplit_once('}')?;
            (rest.split_whitespace().next()?.trim_matches(['[', ']']) == parameter.name)
                .then_some(annotation)
        });
        let annotation = Some(&*parameter.annotation).filter(|it| !it.is_empty()).or(documented);
        let default = parameter
            .default
            .as_ref()
            .and_then(|it| Value::call(&format!("{it})"), is_python)?.pop());
        let exemplified = seen.into_iter().chain(&default).find_map(Self::like);
        // A bare `list` says less than an example does.
        let is_vague = annotation
            .is_none_or(|it| among(it, "list List dict Dict Array any Any unknown object"));
        match (annotation.and_then(|it| Self::annotated(it, 0)), exemplified) {
            (_, Some(shape)) if is_vague => vec![shape],
            (Some(shape), _) | (None, Some(shape)) => vec![shape],
            (None, None) if is_vague => Self::used(&parameter.name, words, is_python),
            (None, None) => Vec::new(),
        }
    }

    fn annotated(annotation: &str, depth: usize) -> Option<Self> {
        let inner = |text: &str| Self::annotated(text, depth + 1).filter(|_| depth < 3);
        let choices: Vec<_> = split(annotation, '|')
            .into_iter()
            .filter(|it| !among(it, "None null undefined"))
            .collect();
        let literals: Option<Vec<_>> =
            choices.iter().map(|it| Value::call(&format!("{it})"), true)?.pop()).collect();
        let text = choices
            .first()
            .filter(|_| depth < 4)?
            .trim_start_matches("readonly ")
            .trim_start_matches("typing.");
        if let Some(literals) = literals.filter(|it| it.len() > 1) {
            return Some(Self::OneOf(literals));
        } else if let Some(item) = text.strip_suffix("[]") {
            return Some(Self::List(inner(item.trim_matches(['(', ')']))?.into()));
        }
        let (head, rest) = text.split_once(['[', '<', '{']).unwrap_or((text, "]"));
        let items = split(rest.get(..rest.len().checked_sub(1)?)?, ',');
        let item = |at: usize, otherwise| {
            items.get(at).map_or(Some(otherwise), |it| inner(it)).map(Box::new)
        };
        Some(match &*head.trim().to_lowercase() {
            "int" | "number" | "t" => Self::Whole,
            "float" => Self::Fraction,
            "bool" | "boolean" => Self::Truth,
            "str" | "string" => Self::Text,
            "optional" | "union" => inner(items.first()?)?,
            "literal" => Self::OneOf(
                Value::call(&format!("{})", items.join(",")), true).filter(|it| !it.is_empty())?,
            ),
            "list" | "sequence" | "mutablesequence" | "iterable" | "array" | "readonlyarray" => {
                Self::List(item(0, Self::Whole)?)
            }
            "set" => Self::Set(item(0, Self::Whole)?),
            "dict" | "mapping" | "record" => Self::Map(item(0, Self::Text)?, item(1, Self::Whole)?),
            "" if text.starts_with('{') => {
                let field = |it: &str| {
                    it.split_once(':').and_then(|(name, shape)| {
                        Some((name.trim_matches([' ', '?']).to_owned(), inner(shape)?))
                    })
                };
                Self::Record(
                    items.iter().flat_map(|it| split(it, ';')).map(field).collect::<Option<_>>()?,
                )
            }
            "tuple" | "" if !items.is_empty() => {
                Self::Tuple(items.iter().map(|it| inner(it)).collect::<Option<_>>()?)
            }
            _ => return None,
        })
    }

    fn like(value: &Value) -> Option<Self> {
        let first = |items: &[Value]| Self::like(items.first()?).map(Box::new);
        Some(match value {
            Value::Truth(_) => Self::Truth,
            Value::Number(text) => {
                if text.contains('.') {
                    Self::Fraction
                } else {
                    Self::Whole
                }
            }
            Value::Text(_) => Self::Text,
            Value::List(items) => Self::List(first(items)?),
            Value::Set(items) => Self::Set(first(items)?),
            Value::Tuple(items) => {
                Self::Tuple(items.iter().map(Self::like).collect::<Option<_>>()?)
            }
            Value::Map(_) => Self::OneOf(vec![value.clone()]),
            Value::Nothing | Value::Undefined => return None,
        })
    }

    /// From what the function does with it, and then from its name.
    fn used(name: &str, words: &[&str], is_python: bool) -> Vec<Self> {
        let word = |at: usize| words.get(at).copied().unwrap_or_default();
        let uses =
            || (1..words.len()).filter(|at| word(*at) == name && word(at - 1) != ".").skip(1);
        let members: Vec<_> = uses()
            .filter(|at| among(word(at + 1), ". ?."))
            .map(|at| (word(at + 2), word(at + 3) == "("))
            .collect();
        let has = |list: &str| members.iter().any(|it| among(it.0, list));
        let is_quoted = |text: &str| text.starts_with(['"', '\'']);
        let keys = uses().filter(|at| {
            (word(at + 1) == "[" || word(at + 2) == "get")
                && is_quoted(word(at + if word(at + 1) == "[" { 2 } else { 4 }))
        });
        let mut fields: Vec<_> = keys
            .map(|at| word(at + if word(at + 1) == "[" { 2 } else { 4 }).trim_matches(['"', '\'']))
            .collect();
        fields.extend(
            members.iter().filter(|it| !is_python && !it.1 && it.0 != "length").map(|it| it.0),
        );
        fields.order();
        fields.dedup();
        let list = |item| Self::List(Box::new(item));
        let is_indexed = uses().any(|at| {
            word(at + 1) == "["
                || among(word(at - 1), "in of")
                || word(at - 1) == "("
                    && among(word(at.wrapping_sub(2)), "len sum sorted enumerate reversed zip set")
        });
        let is_counted = uses().any(|at| {
            [word(at - 1), word(at + 1)]
                .iter()
                .any(|it| among(it, "- * / // % ** < <= > >= -= *= //= >> << &"))
                || word(at.wrapping_sub(2)) == "range"
        });
        match () {
            () if !fields.is_empty() => {
                let field = |it: &str| Some((it.to_owned(), Self::named(it)?));
                Vec::from_iter(
                    fields.into_iter().map(field).collect::<Option<_>>().map(Self::Record),
                )
            }
            () if has(OF_TEXT)
                || uses()
                    .any(|at| among(word(at + 1), "== != === !==") && is_quoted(word(at + 2))) =>
            {
                vec![Self::Text]
            }
            () if is_python && has("items keys values get") => {
                vec![Self::Map(Self::Text.into(), Self::Whole.into())]
            }
            () if uses().any(|at| word(at + 1) == "[" && word(at + 4) == "[") => {
                vec![list(list(Self::Whole))]
            }
            () if has(OF_LIST) => vec![
                Self::named(name)
                    .filter(|it| matches!(it, Self::List(_)))
                    .unwrap_or(list(Self::Whole)),
            ],
            () if has(OF_EITHER) || is_indexed => Self::named(name)
                .filter(|it| *it != Self::Whole)
                .map_or(vec![list(Self::Whole), Self::Text], |it| vec![it]),
            () if !members.is_empty() || uses().any(|at| word(at + 1) == "(") => Vec::new(),
            () if is_counted => vec![Self::Whole],
            () => Vec::from_iter(Self::named(name)),
        }
    }

    fn named(name: &str) -> Option<Self> {
        let words = name_words(name);
        let (first, last) = (words.first()?, words.last()?);
        Some(match () {
            () if among(first, "is has should allow")
                || among(last, "flag enabled reverse verbose done completed") =>
            {
                Self::Truth
            }
            () if among(
                last,
                "s str string text word name line sentence message title key prefix suffix char letter label path url",
            ) =>
            {
                Self::Text
            }
            () if among(last, "words names lines strings strs tags keys tokens") => {
                Self::List(Self::Text.into())
            }
            () if among(last, "arr array list lst nums numbers values items scores prices xs") => {
                Self::List(Self::Whole.into())
            }
            () if among(
                last,
                "n i k x y a b num number count index size length total amount price score age year target limit \
                quantity qty cost weight width height month hour minute days hours minutes seconds",
            ) =>
            {
                Self::Whole
            }
            () => return None,
        })
    }
}

/// At the marks that no bracket holds.
fn split(text: &str, mark: char) -> Vec<&str> {
    let mut depth = 0;
    let parts = text.split(|it| {
        depth += i32::from("[<({".contains(it)) - i32::from("]>)}".contains(it));
        it == mark && depth == 0
    });
    parts.map(str::trim).filter(|it| !it.is_empty()).collect()
}
