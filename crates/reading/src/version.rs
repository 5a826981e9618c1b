//! One version of one file, cut into parts: each function, and whatever is outside them all.

use std::{ops::Range, rc::Rc};

use foldhash::HashSet;
use learntrace_base::{Role, file_name, source_text};
use learntrace_redact::Redactor;
use learntrace_syntax::{
    Call, Definition, DefinitionKind, Outline, Outliner, Rules, StatementKind, TokenKind,
    is_route_name,
};

use super::{Snippet, among, key, line_key, stem};

pub struct Version {
    pub path: String,
    /// Redacted before it is parsed, so nothing quoted from the outline can hold a secret.
    pub text: String,
    pub outline: Rc<Outline>,
    line_keys: Vec<u64>,
    statement_keys: Vec<u64>,
    /// For each definition and then for the rest of the file, the statements directly in it.
    members: Vec<Vec<usize>>,
}

impl Version {
    pub fn new(outliner: &mut Outliner, path: &str, raw: &str) -> Self {
        Self::redacted_by(&Redactor::default(), outliner, path, raw)
    }

    pub fn redacted_by(
        redactor: &Redactor,
        outliner: &mut Outliner,
        path: &str,
        raw: &str,
    ) -> Self {
        let raw = &*source_text(path, raw);
        let text = redactor.redact(raw).into_owned();
        let is_prose = Role::of(path) == Role::Document;
        let outline = if is_prose { Rc::default() } else { outliner.outline(path, &text) };
        let outside = outline.definitions.len();
        let mut members = vec![Vec::new(); outside + 1];
        let mut statement_keys = Vec::new();
        for (index, statement) in outline.statements.iter().enumerate() {
            let owner = statement.owner.filter(|it| outline.definitions[*it].kind.is_callable());
            members[owner.unwrap_or(outside)].push(index);
            let tokens = outline.slice(statement.tokens.clone());
            statement_keys.push(key((statement.kind, Snippet { outline: &outline, tokens }.key())));
        }
        let line_keys = raw.lines().map(line_key).collect();
        Self { path: path.to_owned(), text, outline, line_keys, statement_keys, members }
    }

    pub fn parts(&self) -> impl Iterator<Item = Part<'_>> {
        let parts = (0..self.members.len()).map(|index| Part { version: self, index });
        parts.filter(|part| part.definition().is_none_or(|it| it.kind.is_callable()))
    }

    /// By its place among the outline's definitions.
    pub fn part(&self, index: usize) -> Part<'_> {
        Part { version: self, index }
    }

    /// One for each line, as it was before redaction.
    pub fn line_keys(&self) -> &[u64] {
        &self.line_keys
    }

    /// Whether the tokens stand in it in this order, on whichever lines.
    pub fn has_tokens(&self, snippet: Snippet) -> bool {
        let is_it = |tokens| Snippet { outline: &self.outline, tokens }.words().eq(snippet.words());
        self.outline.tokens.windows(snippet.tokens.len().max(1)).any(is_it)
    }

    pub fn has_line(&self, line: u64) -> bool {
        self.line_keys.contains(&line)
    }

    /// Every name in the file.
    pub fn names(&self) -> HashSet<&str> {
        self.snippet(0..self.outline.tokens.len()).of_kind(TokenKind::Name).collect()
    }

    fn snippet(&self, tokens: Range<usize>) -> Snippet<'_> {
        Snippet { outline: &self.outline, tokens: self.outline.slice(tokens) }
    }
}

#[derive(Clone, Copy)]
pub struct Part<'a> {
    pub version: &'a Version,
    index: usize,
}

impl<'a> Part<'a> {
    /// `None` for what is outside every function.
    pub fn definition(self) -> Option<&'a Definition> {
        self.version.outline.definitions.get(self.index)
    }

    pub fn name(self) -> &'a str {
        self.definition().map_or(file_name(&self.version.path), |it| &it.name)
    }

    pub fn qualified(self) -> &'a str {
        self.definition().map_or("", |it| &it.qualified)
    }

    /// What a question calls it: enough for the student to know which one is meant.
    pub fn label(self) -> String {
        const COMMON: &str = "main run init setup default handler index create update solve";
        let name = self.name();
        let around = self.qualified().strip_suffix(name).and_then(|it| it.rsplit('.').nth(1));
        match around {
            _ if self.is_test() || is_route_name(name) => name.to_owned(),
            Some(class) if class == name => format!("{name}()"),
            Some(class) => format!("{class}.{name}"),
            None if among(name, COMMON) => format!("{}.{name}", stem(&self.version.path)),
            None => name.to_owned(),
        }
    }

    pub fn rules(self) -> &'static Rules {
        self.version.outline.rules()
    }

    pub fn is_test(self) -> bool {
        self.definition().is_some_and(|it| it.kind == DefinitionKind::Test)
    }

    pub fn is_broken(self) -> bool {
        self.definition().map_or(self.version.outline.broken, |it| it.broken)
    }

    pub fn header(self) -> Snippet<'a> {
        self.version.snippet(self.definition().map_or(0..0, |it| it.header.clone()))
    }

    pub fn statements(self) -> impl ExactSizeIterator<Item = Statement<'a>> + Clone {
        let version = self.version;
        version.members[self.index].iter().map(move |&index| Statement { version, index })
    }

    pub fn calls(self) -> impl Iterator<Item = &'a Call> + Clone {
        let calls = &self.version.outline.calls;
        let owner = self.definition().map(|_| self.index);
        let (first, last) =
            self.definition().map_or((0, u32::MAX), |it| (it.first_line, it.last_line));
        let near = calls[calls.partition_point(|call| call.line < first)..].iter();
        near.take_while(move |call| call.line <= last).filter(move |call| call.owner == owner)
    }

    pub fn names(self) -> HashSet<&'a str> {
        let snippets = self.statements().map(Statement::snippet).chain([self.header()]);
        snippets.flat_map(|snippet| snippet.of_kind(TokenKind::Name)).collect()
    }

    /// The same for two functions that differ only in their names and messages.
    pub fn shape(self) -> u64 {
        self.statements().fold(0, |sum, it| key((sum, it.kind(), it.snippet().shape())))
    }

    /// A function that is there to be filled in.
    pub fn is_stub(self) -> bool {
        const FILLERS: &str = "pass ... return None null NULL nullptr nil undefined 0 0.0 1 - \
            false False ( ) [ ] todo unimplemented !";
        let is_filler = |statement: Statement| {
            statement.kind() == StatementKind::Throw
                || statement
                    .snippet()
                    .essence()
                    .all(|it| it.text.is_empty() || among(it.text, FILLERS))
        };
        self.definition().is_some()
            && self.statements().len() <= 2
            && self.statements().all(is_filler)
    }
}

#[derive(Clone, Copy)]
pub struct Statement<'a> {
    version: &'a Version,
    pub index: usize,
}

/// Of two statements of one version.
impl PartialEq for Statement<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.index == other.index
    }
}

impl<'a> Statement<'a> {
    fn parsed(self) -> &'a learntrace_syntax::Statement {
        &self.version.outline.statements[self.index]
    }

    pub fn kind(self) -> StatementKind {
        self.parsed().kind
    }

    pub fn key(self) -> u64 {
        self.version.statement_keys[self.index]
    }

    /// A simple statement, or the bare head of a compound one.
    pub fn snippet(self) -> Snippet<'a> {
        self.version.snippet(self.parsed().tokens.clone())
    }

    pub fn is_decision(self) -> bool {
        use StatementKind::*;
        matches!(self.kind(), If | While | For | Switch | Catch)
    }

    /// Long enough that meeting it twice is no accident.
    pub fn is_distinctive(self) -> bool {
        self.parsed().tokens.len() >= 5
    }

    /// First and last, with its body.
    pub fn lines(self) -> (u32, u32) {
        (self.parsed().first_line, self.parsed().last_line)
    }

    /// The keys of the lines that its own tokens are on.
    pub fn line_keys(self) -> impl Iterator<Item = u64> {
        let (first, last) = self.snippet().lines();
        (first.max(1)..=last)
            .filter_map(move |line| self.version.line_keys.get(line as usize - 1).copied())
    }

    pub fn parent(self) -> Option<Self> {
        self.parsed().parent.map(|index| Self { index, ..self })
    }

    /// The statements that it governs, at any depth, without any `else`.
    pub fn body(self) -> impl Iterator<Item = Self> {
        let Range { start, end } = self.parsed().body;
        let later = (self.index + 1..self.version.statement_keys.len())
            .map(move |index| Self { index, ..self });
        later
            .skip_while(move |it| it.parsed().tokens.start < start)
            .take_while(move |it| it.parsed().tokens.start < end)
    }

    /// Those of its body that lie directly in it.
    pub fn children(self) -> impl Iterator<Item = Self> {
        self.body().filter(move |it| it.parent() == Some(self))
    }

    /// Whether `inner` is in its body, rather than in its `else` or a handler.
    pub fn holds(self, inner: Statement) -> bool {
        self.body().any(|it| it == inner)
    }

    /// How its body leaves the function or the loop, if it does.
    pub fn exit(self) -> Option<StatementKind> {
        use StatementKind::*;
        self.children().map(Self::kind).find(|kind| matches!(kind, Return | Throw | Jump))
    }
}
