//! Building an outline from tokens alone, for a language whose keywords show its structure and whose
//! grammar would be far larger than all the others.

use std::ops::Range;

use learntrace_base::{among, limits::NESTING};

use crate::{
    Call, Definition, DefinitionKind, Import, Outline, Statement, StatementKind, Token, TokenKind,
};

/// `/* … */` is always a comment.
pub(crate) struct Lexicon {
    pub comments: &'static [&'static str],
    /// What a string may be quoted in, and what a name may.
    pub text_quotes: &'static str,
    pub name_quotes: &'static str,
    /// What a name or a number may hold beside letters and digits.
    pub word_marks: &'static str,
    pub keywords: &'static str,
    pub operators: &'static str,
    /// Punctuation of several characters.
    pub symbols: &'static str,
    pub ignores_case: bool,
}

/// A place past the end is an empty token.
pub(crate) struct Words<'a> {
    source: &'a str,
    /// In lower case, where the language ignores it.
    folded: String,
    /// For each token, the place after it, or after the bracket that closes it.
    ends: Vec<usize>,
    pub outline: Outline,
    /// The next token to read.
    pub at: usize,
    owner: Option<usize>,
    statement: Option<usize>,
    depth: usize,
}

impl<'a> Words<'a> {
    pub fn new(source: &'a str, lexicon: &Lexicon) -> Self {
        let folded = if lexicon.ignores_case { source.to_ascii_lowercase() } else { source.into() };
        let outline = Outline { tokens: lexicon.tokens(&folded), ..Outline::default() };
        let ends = (1..=outline.tokens.len()).collect();
        let mut words =
            Self { source, folded, ends, outline, at: 0, owner: None, statement: None, depth: 0 };
        let mut open = Vec::new();
        for at in 0..words.count() {
            if words.is(at, "( [ {") {
                open.push(at);
            } else if words.is(at, ") ] }") {
                open.pop().into_iter().for_each(|start| words.ends[start] = at + 1);
            }
        }
        words.outline.broken = !open.is_empty();
        words
    }

    pub fn count(&self) -> usize {
        self.ends.len()
    }

    /// As it is written.
    pub fn text(&self, at: usize) -> &'a str {
        self.outline.tokens.get(at).map_or("", |it| &self.source[it.bytes.clone()])
    }

    pub fn is(&self, at: usize, words: &str) -> bool {
        self.outline.tokens.get(at).is_some_and(|it| among(&self.folded[it.bytes.clone()], words))
    }

    pub fn is_name(&self, at: usize) -> bool {
        self.outline.tokens.get(at).is_some_and(|it| it.kind == TokenKind::Name)
    }

    pub fn line(&self, at: usize) -> u32 {
        self.outline.tokens.get(at).map_or(0, |it| it.line)
    }

    pub fn after_group(&self, at: usize) -> usize {
        self.ends.get(at).copied().unwrap_or(self.count())
    }

    /// The first place from `at` on that `fits` and is in no further bracket, or else the end.
    pub fn find(&self, mut at: usize, fits: impl Fn(usize) -> bool) -> usize {
        while at < self.count() && !fits(at) {
            at = self.after_group(at);
        }
        at.min(self.count())
    }

    /// How many items the brackets at `open` hold.
    pub fn listed(&self, open: usize) -> usize {
        let inside = std::iter::successors(Some(open + 1), |it| Some(self.after_group(*it)));
        let inside = inside.take_while(|it| it + 1 < self.after_group(open));
        inside.filter(|it| *it == open + 1 || self.is(*it, ",")).count()
    }

    /// Passes the next token, if it is one of `words`.
    pub fn eat(&mut self, words: &str) -> bool {
        let is_next = self.is(self.at, words);
        self.at += usize::from(is_next);
        is_next
    }

    /// Does `read` one level deeper. What lies too deep for the stack is passed a token at a time.
    pub fn nested(&mut self, read: impl FnOnce(&mut Self)) {
        self.depth += 1;
        if self.depth < NESTING {
            read(self)
        } else {
            self.at = self.count().min(self.at + 1)
        }
        self.depth -= 1;
    }

    /// A definition with this header, which ends where `read_body` does.
    pub fn define(
        &mut self,
        (name, kind): (&str, DefinitionKind),
        header: Range<usize>,
        parameters: usize,
        read_body: impl FnOnce(&mut Self),
    ) {
        let around = self.owner.map(|it| &self.outline.definitions[it]);
        let is_method = kind == DefinitionKind::Function
            && around.is_some_and(|it| it.kind == DefinitionKind::Class);
        let (index, first_line) = (self.outline.definitions.len(), self.line(header.start));
        self.at = header.end;
        self.outline.definitions.push(Definition {
            name: name.to_owned(),
            qualified: around.map_or(name.to_owned(), |it| format!("{}.{name}", it.qualified)),
            kind: if is_method { DefinitionKind::Method } else { kind },
            first_line,
            last_line: first_line,
            header,
            parent: self.owner,
            parameters,
            broken: false,
        });
        let outer = (self.owner.replace(index), self.statement.take());
        self.nested(read_body);
        (self.owner, self.statement) = outer;
        self.outline.definitions[index].last_line = self.last_line().max(first_line);
    }

    /// Notes that the definition being read lacks its end.
    pub fn mark_broken(&mut self) {
        self.outline.broken = true;
        self.owner.into_iter().for_each(|it| self.outline.definitions[it].broken = true);
    }

    /// A statement that began at `start`. `read_body` reads what it governs, and `read_rest` any `else`.
    pub fn state(
        &mut self,
        (kind, start): (StatementKind, usize),
        tokens: Range<usize>,
        read_body: impl FnOnce(&mut Self),
        read_rest: impl FnOnce(&mut Self),
    ) {
        let (index, first_line) = (self.outline.statements.len(), self.line(start));
        let (owner, parent, body_start) = (self.owner, self.statement.replace(index), self.at);
        let (last_line, body) = (first_line, 0..0);
        let statement = Statement { kind, tokens, body, first_line, last_line, owner, parent };
        self.outline.statements.push(statement);
        self.nested(read_body);
        if kind.is_compound() {
            self.outline.statements[index].body = body_start..self.at;
        }
        self.nested(read_rest);
        self.statement = parent;
        self.outline.statements[index].last_line = self.last_line().max(first_line);
    }

    /// One that holds no others, and ends before `end`.
    pub fn state_simple(&mut self, kind: StatementKind, end: usize) {
        let start = std::mem::replace(&mut self.at, end);
        self.state((kind, start), start..end, |_| {}, |_| {});
    }

    pub fn call(&mut self, name: &str, first_token: usize, arguments: usize) {
        let (name, line, owner) = (name.to_owned(), self.line(first_token), self.owner);
        self.outline.calls.push(Call { name, receiver: None, arguments, first_token, line, owner });
    }

    pub fn import(&mut self, module: &str, tokens: Range<usize>) {
        let (module, line) = (module.to_owned(), self.line(tokens.start));
        self.outline.imports.push(Import { module, names: Vec::new(), tokens, line });
    }

    fn last_line(&self) -> u32 {
        self.line(self.at.min(self.count()).saturating_sub(1))
    }
}

impl Lexicon {
    fn tokens(&self, text: &str) -> Vec<Token> {
        let (mut tokens, mut start, mut line) = (Vec::new(), 0, 1);
        while let Some(first) = text[start..].chars().next() {
            let (kind, length) = self.next(&text[start..], first);
            let bytes = start..start + length;
            let breaks = text[bytes.clone()].matches('\n').count() as u32;
            tokens.extend(kind.map(|kind| Token { kind, line, bytes }));
            (start, line) = (start + length, line + breaks);
        }
        tokens
    }

    /// The kind and length of what `rest` begins with. Comments and spaces have no kind.
    fn next(&self, rest: &str, first: char) -> (Option<TokenKind>, usize) {
        let is_word = |it: char| it.is_alphanumeric() || self.word_marks.contains(it);
        let until = |ends: &dyn Fn(char) -> bool| rest.find(ends).unwrap_or(rest.len());
        let quoted = || {
            let mut is_escaped = false;
            let end = rest[1..].find(|it| {
                let is_end = it == first && !is_escaped;
                is_escaped = it == '\\' && !is_escaped;
                is_end
            });
            end.map_or(1, |it| it + 2)
        };
        if first.is_whitespace() {
            (None, until(&|it| !it.is_whitespace()))
        } else if self.comments.iter().any(|it| rest.starts_with(it)) {
            (None, until(&|it| it == '\n'))
        } else if let Some(inside) = rest.strip_prefix("/*") {
            (None, inside.find("*/").map_or(rest.len(), |it| it + 4))
        } else if self.text_quotes.contains(first) {
            (Some(TokenKind::Text), quoted())
        } else if self.name_quotes.contains(first) {
            (Some(TokenKind::Name), quoted())
        } else if first.is_ascii_digit() || first == '\'' {
            (Some(TokenKind::Number), until(&|it| !is_word(it) && it != '.'))
        } else if is_word(first) {
            let length = until(&|it| !is_word(it));
            let is_keyword = among(&rest[..length], self.keywords);
            (Some(if is_keyword { TokenKind::Symbol } else { TokenKind::Name }), length)
        } else {
            let mut marks = (1..=3).rev().filter_map(|length| rest.get(..length));
            let is_known = |it: &&str| {
                !it.contains(' ') && (among(it, self.operators) || among(it, self.symbols))
            };
            match marks.find(is_known) {
                Some(mark) if among(mark, self.operators) => {
                    (Some(TokenKind::Operator), mark.len())
                }
                mark => (Some(TokenKind::Symbol), mark.map_or(first.len_utf8(), str::len)),
            }
        }
    }
}
