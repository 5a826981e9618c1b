//! Text as words, strings and marks, without comments. It passes over each byte once.

use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialect {
    /// Java, C and their like.
    Braces,
    /// Kotlin, Dart and their like: strings hold `$name`, and a line can end a declaration.
    Terse,
    CSharp,
    Go,
    Script,
    Python,
    Php,
    Sql,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Also a number, and a quoted name in SQL.
    Word,
    Text,
    /// A string in which `{name}` is filled in.
    Format,
    Mark,
}

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub kind: Kind,
    /// Of a string, its content.
    pub text: &'a str,
    pub line: u32,
    /// For the first token of a line.
    pub indent: Option<u8>,
}

const PAIRS: [&str; 12] = ["=>", "->", "::", "?.", "??", "||", "&&", "==", "!=", ":=", "+=", "<="];

pub fn tokens<'a>(text: &'a str, regions: &[Range<usize>], dialect: Dialect) -> Vec<Token<'a>> {
    let mut tokens = Vec::<Token>::new();
    let (mut counted, mut line, mut line_start) = (0, 1, 0);
    for region in regions {
        let mut at = region.start;
        while let Some(rest) = text.get(at..region.end).filter(|it| !it.is_empty()) {
            let (token, length) = next(rest, dialect, tokens.last());
            if let Some((kind, content)) = token {
                let passed = text.get(counted..at).unwrap_or_default();
                let starts_line = tokens.is_empty() || passed.contains('\n');
                line += passed.matches('\n').count() as u32;
                line_start = passed.rfind('\n').map_or(line_start, |it| counted + it + 1);
                let indent = u8::try_from(at - line_start).ok().filter(|_| starts_line);
                let is_after_text = text[line_start..at].bytes().take(256).any(|it| it > b' ');
                let indent = indent.filter(|_| !is_after_text);
                tokens.push(Token { kind, text: content, line, indent });
                counted = at;
            }
            at += length;
        }
    }
    tokens
}

/// The token that `rest` starts with, if any, and how many bytes to pass.
fn next<'a>(
    rest: &'a str,
    dialect: Dialect,
    last: Option<&Token>,
) -> (Option<(Kind, &'a str)>, usize) {
    use Dialect::*;
    let until = |end: &str| rest.find(end).map_or(rest.len(), |it| it + end.len());
    let first = rest.chars().next().unwrap_or(' ');
    let is_comment = match dialect {
        Python => first == '#',
        Php => first == '#' || rest.starts_with("//"),
        Sql => rest.starts_with("--") || rest.starts_with("# "),
        _ => rest.starts_with("//"),
    };
    if first.is_whitespace() {
        return (None, rest.len() - rest.trim_start().len());
    } else if is_comment {
        return (None, until("\n"));
    } else if dialect != Python && rest.starts_with("/*") {
        return (None, until("*/"));
    } else if let Some((kind, content, length)) = string(rest, dialect) {
        return (Some((kind, content)), length);
    }
    let is_letter = |it: char| it.is_alphanumeric() || it == '_' || it == '$';
    if is_letter(first) {
        let mut length = rest.find(|it| !is_letter(it)).unwrap_or(rest.len());
        // An apostrophe in the text of JSX opens no string.
        let after = &rest.as_bytes()[length..];
        length += usize::from(dialect == Script && matches!(after, [b'\'', b'a'..=b'z', ..]));
        return (Some((Kind::Word, &rest[..length])), length);
    }
    let expects_value =
        last.is_some_and(|it| it.kind == Kind::Mark && "( , = : [ ! && || ?".contains(it.text));
    if first == '/' && dialect == Script && expects_value {
        return (Some((Kind::Mark, "/")), 1 + closed(&rest[1..], "/", true, true).1);
    }
    let length = if PAIRS.iter().any(|it| rest.starts_with(it)) { 2 } else { first.len_utf8() };
    (Some((Kind::Mark, &rest[..length])), length)
}

fn string(rest: &str, dialect: Dialect) -> Option<(Kind, &str, usize)> {
    use Dialect::*;
    if dialect == Php && rest.starts_with("<<<") {
        let (head, body) = rest.split_once('\n').unwrap_or((rest, ""));
        let label = head[3..].trim().trim_matches(['"', '\'']);
        let (content, length) = closed(body, &label[..label.floor_char_boundary(32)], false, false);
        return Some((Kind::Text, content, rest.len() - body.len() + length));
    }
    let prefixes: &[u8] = match dialect {
        Python => b"rRfFbu",
        CSharp => b"@$",
        _ => b"",
    };
    let (prefix, quoted) =
        rest.split_at(rest.bytes().take(2).take_while(|it| prefixes.contains(it)).count());
    let (open, close) = match (quoted.as_bytes(), dialect) {
        ([b'"', b'"', b'"', ..], Braces | Terse | CSharp | Python) => (3, "\"\"\""),
        ([b'\'', b'\'', b'\'', ..], Terse | Python) => (3, "'''"),
        ([b'"', ..], _) => (1, "\""),
        ([b'\'', ..], _) => (1, "'"),
        ([b'`', ..], Script | Go | Sql) => (1, "`"),
        ([b'[', ..], Sql) => (1, "]"),
        _ => return None,
    };
    let is_raw = prefix.contains('@') || close == "`" && dialect != Script;
    let is_name = dialect == Sql && close != "'";
    let spans_lines = open == 3 || close == "`" || is_raw || matches!(dialect, Php | Sql);
    let (content, length) = match (close, dialect) {
        ("`", Script) => template(&quoted[1..]),
        _ => closed(&quoted[open..], close, !is_raw, is_name || !spans_lines),
    };
    let kind = match () {
        () if is_name => Kind::Word,
        () if prefix.contains(['f', 'F', '$']) => Kind::Format,
        () => Kind::Text,
    };
    Some((kind, content, prefix.len() + open + length))
}

/// What stands before `close`, and its length with it. Left open, it runs to the end of its line or of the text.
fn closed<'a>(text: &'a str, close: &str, escapes: bool, is_one_line: bool) -> (&'a str, usize) {
    let (bytes, mut at) = (text.as_bytes(), 0);
    while at < bytes.len() {
        if bytes[at..].starts_with(close.as_bytes()) && text.is_char_boundary(at) {
            return (&text[..at], at + close.len());
        } else if is_one_line && bytes[at] == b'\n' {
            return (&text[..at], at);
        }
        at += if escapes && bytes[at] == b'\\' { 2 } else { 1 };
    }
    (text, text.len())
}

/// JavaScript's, whose holes can hold further templates.
fn template(text: &str) -> (&str, usize) {
    let (bytes, mut at, mut depth) = (text.as_bytes(), 0, 0_usize);
    while at < bytes.len() {
        match bytes[at] {
            b'\\' => at += 1,
            b'{' if depth > 0 || text.as_bytes()[..at].ends_with(b"$") => depth += 1,
            b'}' => depth = depth.saturating_sub(1),
            b'`' if depth == 0 => return (&text[..at], at + 1),
            _ => {}
        }
        at += 1;
    }
    (text, text.len())
}
