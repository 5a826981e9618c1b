//! The message of an error, whole.

use learntrace_reading::{Doing, Statement, among};
use learntrace_syntax::{StatementKind, TokenKind};

const REPORTS: &str = "Errorf Fatal Fatalf Err bail perror stderr cerr errors panic";
const GAP: char = '…';

pub(crate) struct Message {
    /// With an ellipsis for each value that is filled in.
    pub whole: String,
    /// As the code has it, up to the first such value. It tells this message from others.
    pub opening: String,
}

/// Where `statement` raises an error or reports one.
pub(crate) fn failure(statement: Statement) -> Option<Message> {
    (statement.kind() == StatementKind::Throw
        || !statement.kind().is_compound() && statement.has(REPORTS))
    .then_some(())?;
    let snippet = statement.snippet();
    let tokens = Vec::from_iter(snippet.tokens.iter().map(|it| it.kind).zip(snippet.words()));
    let first = tokens.iter().position(|it| it.0 == TokenKind::Text)?;
    let opening = inside(tokens[first].1)?.split(['{', '%', '$', '\\', '\n']).next()?;
    let opening = opening.trim().chars().take(60).collect::<String>();

    let is_joined = first > 0 && among(tokens[first - 1].1, "+ .");
    let (mut whole, mut depth) = (String::from_iter(is_joined.then_some(GAP)), 0);
    for (at, (kind, word)) in tokens.iter().enumerate().skip(first) {
        depth += i32::from(among(word, "( [ {")) - i32::from(among(word, ") ] }"));
        let next = tokens.get(at + 1).map_or("", |it| it.1);
        let is_formatting =
            *word == "%" || *word == "." && among(next, "format formatted into to_string to_owned");
        match kind {
            _ if depth < 0 || depth == 0 && (is_formatting || among(word, ", ; from")) => break,
            TokenKind::Text if depth == 0 => whole += &filled(inside(word).unwrap_or_default()),
            _ if among(word, "+ . << endl std ::") || whole.ends_with(GAP) => {}
            _ => whole.push(GAP),
        }
    }
    (opening.len() >= 6).then(|| Message { whole: learntrace_base::one_line(&whole), opening })
}

/// A literal without its prefix and its quotes.
fn inside(literal: &str) -> Option<&str> {
    let quote = literal.chars().next_back()?;
    let text = literal.strip_suffix(quote)?.split_once(quote)?.1;
    let pair = String::from_iter([quote; 2]);
    Some(text.strip_prefix(&pair).and_then(|it| it.strip_suffix(&pair)).unwrap_or(text))
}

/// As it would be printed, with a gap for each of `{x}`, `${x}`, `$x` and `%d`.
fn filled(text: &str) -> String {
    let (mut rest, mut printed) = (text.chars().peekable(), String::new());
    while let Some(letter) = rest.next() {
        let next = rest.peek().copied().unwrap_or(' ');
        printed.push(match letter {
            '\\' => rest.next().map_or(letter, |it| if "nrt".contains(it) { ' ' } else { it }),
            '{' | '}' | '%' if next == letter => rest.next().unwrap_or(letter),
            '$' | '#' if next == '{' => continue,
            '{' if rest.clone().any(|it| it == '}') => {
                rest.find(|it| *it == '}').map_or(letter, |_| GAP)
            }
            '%' if next.is_ascii_alphanumeric() || next == '.' => {
                rest.find(|it| it.is_ascii_alphabetic() && !"lz".contains(*it));
                GAP
            }
            '$' if next.is_ascii_alphabetic() => {
                while rest.next_if(|it| it.is_ascii_alphanumeric() || *it == '_').is_some() {}
                GAP
            }
            _ => letter,
        });
    }
    printed
}
