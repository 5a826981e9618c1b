//! What an outline holds. Lines count from 1 in the file as saved, and both ends count.

use std::ops::Range;

use crate::{Language, Rules};
use learntrace_base::one_line;

#[derive(Clone, Debug, Default)]
pub struct Outline {
    /// `None` when the file was read line by line.
    pub language: Option<Language>,
    /// In the order in which they start, as are the other lists.
    pub definitions: Vec<Definition>,
    pub imports: Vec<Import>,
    pub calls: Vec<Call>,
    pub statements: Vec<Statement>,
    /// Everything but comments and white space.
    pub tokens: Vec<Token>,
    /// Whether any part has a syntax error.
    pub broken: bool,
    /// The text that tokens point into: the file, or the scripts taken from it.
    pub(crate) source: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Definition {
    /// For a test that has a title instead of a name, the title.
    pub name: String,
    /// With the names of the definitions around it, joined by dots.
    pub qualified: String,
    pub kind: DefinitionKind,
    pub first_line: u32,
    pub last_line: u32,
    /// The tokens before its body, with any decorators.
    pub header: Range<usize>,
    /// The innermost definition around it.
    pub parent: Option<usize>,
    /// How many parameters it declares.
    pub parameters: usize,
    pub broken: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DefinitionKind {
    Function,
    Method,
    Test,
    /// Also a struct, an enum, an interface or a trait.
    Class,
    /// A namespace, a module, an `impl` block or a group of tests.
    Scope,
}

impl DefinitionKind {
    pub fn is_callable(self) -> bool {
        matches!(self, Self::Function | Self::Method | Self::Test)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Import {
    /// As written, without quotes or angle brackets.
    pub module: String,
    /// Every name in the import, which includes those that it brings into scope.
    pub names: Vec<String>,
    pub tokens: Range<usize>,
    pub line: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Call {
    /// The last part of the callee: `push` in `self.stack.push(x)`.
    pub name: String,
    /// What stands before the name, when that is short: `self.stack`. Otherwise `…`.
    pub receiver: Option<String>,
    pub arguments: usize,
    /// Where it starts, with its receiver.
    pub first_token: usize,
    pub line: u32,
    /// The innermost definition around it.
    pub owner: Option<usize>,
}

/// A simple statement, or the head of a compound one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Statement {
    pub kind: StatementKind,
    /// For a compound statement, what stands between its keyword and its body, such as the bare
    /// condition. A simple one is cut where a block inside it starts.
    pub tokens: Range<usize>,
    /// The tokens that a compound statement governs, without any `else`.
    pub body: Range<usize>,
    pub first_line: u32,
    /// Of the whole statement, with its body.
    pub last_line: u32,
    /// The innermost definition around it.
    pub owner: Option<usize>,
    /// The innermost statement around it, within that definition.
    pub parent: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum StatementKind {
    If,
    While,
    For,
    Switch,
    Case,
    Try,
    Catch,
    Return,
    Throw,
    /// `break` or `continue`.
    Jump,
    Plain,
}

impl StatementKind {
    pub fn is_loop(self) -> bool {
        matches!(self, Self::While | Self::For)
    }

    pub fn is_compound(self) -> bool {
        !matches!(self, Self::Return | Self::Throw | Self::Jump | Self::Plain)
    }

    /// The kind of a simple statement that starts with `word`.
    pub(crate) fn of_simple(word: &str) -> Self {
        match word {
            "return" => Self::Return,
            "throw" | "raise" | "panic" => Self::Throw,
            "break" | "continue" => Self::Jump,
            _ => Self::Plain,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Token {
    pub kind: TokenKind,
    pub line: u32,
    pub(crate) bytes: Range<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TokenKind {
    Name,
    Number,
    /// A whole string, character or pattern literal, with its quotes.
    Text,
    /// Of arithmetic, logic or comparison, so never the `<` of a generic type.
    Operator,
    /// A keyword, punctuation or plain assignment.
    Symbol,
}

impl Outline {
    pub fn text(&self, token: &Token) -> &str {
        self.source.get(token.bytes.clone()).unwrap_or_default()
    }

    pub fn rules(&self) -> &'static Rules {
        self.language.map_or(&Rules::USUAL, Language::rules)
    }

    /// A keyword or a mark as most languages write it, such as `=` for R's `<-`. Any other token as it is.
    pub fn usual(&self, token: &Token) -> &str {
        let text = self.text(token);
        if token.kind == TokenKind::Symbol { (self.rules().spelling)(text) } else { text }
    }

    pub fn slice(&self, tokens: Range<usize>) -> &[Token] {
        self.tokens.get(tokens).unwrap_or_default()
    }

    /// The tokens on one line, spaced as they were written, without comments.
    pub fn quote(&self, tokens: &[Token]) -> String {
        let mut quote = String::new();
        let mut previous: Option<&Token> = None;
        for token in tokens {
            let text = self.text(token);
            if let Some(previous) = previous.filter(|it| it.bytes.end < token.bytes.start) {
                let hugs = text.starts_with(['.', ')', ']']) || quote.ends_with(['(', '[']);
                if previous.line == token.line || !hugs {
                    quote.push(' ');
                }
            }
            if text.contains('\n') {
                quote.push_str(&one_line(text));
            } else {
                quote.push_str(text);
            }
            previous = Some(token);
        }
        quote
    }

    /// What stands between the tokens, which is the comments, without any white space.
    pub fn comments(&self) -> String {
        let starts = self.tokens.iter().map(|token| token.bytes.start).chain([self.source.len()]);
        let ends = [0].into_iter().chain(self.tokens.iter().map(|token| token.bytes.end));
        let gaps = ends.zip(starts).filter_map(|(start, end)| self.source.get(start..end));
        gaps.flat_map(str::split_whitespace).collect()
    }
}

/// Narrows the head of a compound statement to what follows its keywords, without the brackets
/// around it or the mark that opens its body.
pub(crate) fn bare_head(
    tokens: &[Token],
    source: &str,
    rules: &Rules,
    mut head: Range<usize>,
) -> Range<usize> {
    const OPENERS: [&str; 20] = [
        "}",
        "else",
        "if",
        "elif",
        "elsif",
        "elseif",
        "while",
        "for",
        "foreach",
        "async",
        "loop",
        "switch",
        "match",
        "case",
        "try",
        "catch",
        "except",
        "rescue",
        "do",
        "constexpr",
    ];
    let word = |index: usize| {
        let written = tokens.get(index).and_then(|token| source.get(token.bytes.clone()));
        // PHP's `$case` is no keyword, whatever its spelling.
        written.map_or("", |it| if it.starts_with('$') { it } else { (rules.spelling)(it) })
    };
    while !head.is_empty() && OPENERS.contains(&word(head.start)) {
        head.start += 1;
    }
    while !head.is_empty()
        && [":", ",", "{", "=>", "->", "then", "do"].contains(&word(head.end - 1))
    {
        head.end -= 1;
    }
    if head.len() >= 2 && word(head.start) == "(" {
        let mut depth = 0;
        let closer = head.clone().find(|&index| {
            depth += i32::from(word(index) == "(") - i32::from(word(index) == ")");
            depth == 0
        });
        if closer == Some(head.end - 1) {
            return head.start + 1..head.end - 1;
        }
    }
    head
}
