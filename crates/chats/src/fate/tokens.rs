//! Source text as tokens, without what a formatter or a tidy student would change.

use learntrace_base::among;

use crate::{is_chinese, starts_with_any};

/// Words that say nothing of whose code it is.
const COMMON: &str = "if else elif for while do in of is not and or return def class function fn \
    func let const var new this self true false True False None null nil void int float double str \
    string String bool boolean char long public private static final try catch except finally \
    throw raise with as async await break continue pass switch case default range len print \
    println printf console log System out main args __name__ __main__ __init__ export std cout \
    endl html head body div meta title";

/// How comments are written. `//` divides in Python, and `#` names a colour in CSS.
#[derive(Clone, Copy, PartialEq)]
pub enum Dialect {
    Hashes,
    Slashes,
}

impl Dialect {
    pub fn of(path: &str) -> Self {
        let extension = path.rsplit('.').next().unwrap_or("").to_ascii_lowercase();
        let has_hashes = among(&extension, "py pyw ipynb rb r sh yml yaml toml pl jl");
        if has_hashes { Self::Hashes } else { Self::Slashes }
    }
}

#[derive(Clone, Copy)]
pub struct Token {
    pub hash: u32,
    /// From 1.
    pub line: u32,
    pub kind: Kind,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// A sign, a number or a common word.
    Plain,
    /// A name that the author chose, and may rename.
    Name,
    /// A word in a string, or the name of a member.
    Word,
}

/// Leaves out space, comments, imports, commas and semicolons. All quotation marks are alike.
pub fn tokens(text: &str, dialect: Dialect) -> Vec<Token> {
    let mut tokens = Vec::new();
    let (mut comment_end, mut in_long_string) = (None, false);
    for (line, mut rest) in (1..).zip(text.lines()) {
        if comment_end.is_none() && is_import(rest.trim()) {
            continue;
        }
        let (mut quote, mut previous) = (None, "");
        loop {
            if let Some(end) = comment_end {
                let Some((_, after)) = rest.split_once(end) else { break };
                (rest, comment_end) = (after, None);
            }
            rest = rest.trim_start();
            let Some(first) = rest.chars().next() else { break };
            if quote.is_none() {
                if is_line_comment(rest, dialect) {
                    break;
                }
                let may_document = previous.is_empty() && !in_long_string;
                if let Some((start, end)) = block_comment(rest, dialect, may_document) {
                    (rest, comment_end) = (&rest[start.len()..], Some(end));
                    continue;
                }
            }
            in_long_string ^= rest.starts_with("\"\"\"") || rest.starts_with("'''");
            let is_letter = |it: char| it == '_' || it.is_alphanumeric() && !is_chinese(it);
            let length = rest.find(|it| !is_letter(it)).unwrap_or(rest.len()).max(first.len_utf8());
            let mut token;
            (token, rest) = rest.split_at(length);
            if matches!(first, '"' | '\'' | '`') {
                if previous != "\\" && quote.is_none_or(|open| open == first) {
                    quote = quote.xor(Some(first));
                }
                token = "\"";
            }
            let kind = match () {
                () if !(first.is_alphabetic() || first == '_') || among(token, COMMON) => {
                    Kind::Plain
                }
                () if quote.is_some() || previous == "." => Kind::Word,
                () => Kind::Name,
            };
            if !matches!(first, ',' | ';') {
                let hash = token.bytes().map(u32::from).fold(dialect as u32, mix);
                tokens.push(Token { hash, line, kind });
            }
            previous = token;
        }
    }
    tokens
}

pub fn mix(hash: u32, value: u32) -> u32 {
    (hash.rotate_left(13) ^ value).wrapping_mul(0x9E37_79B1).wrapping_add(1)
}

fn is_import(line: &str) -> bool {
    starts_with_any(line, "import |#include|package |use ")
        || line.starts_with("using ") && !line.contains('(')
        || line.starts_with("from ") && line.contains(" import ")
        || line.contains("= require(")
}

fn is_line_comment(rest: &str, dialect: Dialect) -> bool {
    match dialect {
        Dialect::Hashes => rest.starts_with('#'),
        Dialect::Slashes => rest.starts_with(['/', '#', '-']) && starts_with_any(rest, "//|# |-- "),
    }
}

/// A string in triple quotes that begins its line is documentation.
fn block_comment(
    rest: &str,
    dialect: Dialect,
    may_document: bool,
) -> Option<(&'static str, &'static str)> {
    match dialect {
        Dialect::Slashes => {
            [("/*", "*/"), ("<!--", "-->")].into_iter().find(|it| rest.starts_with(it.0))
        }
        Dialect::Hashes => {
            let marks = ["\"\"\"", "'''"].into_iter().find(|marks| rest.starts_with(marks))?;
            may_document.then_some((marks, marks))
        }
    }
}
