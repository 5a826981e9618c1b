//! Looking at tokens by place. A place past the end is an empty token.

use std::ops::Range;

use learntrace_base::among;

use super::lexer::{self, Dialect, Kind, Token};
use crate::findings::Lines;

/// Deeper brackets are not paired, so that no token lies in more groups than this.
const DEEPEST: usize = 48;
/// Of a dotted name or a chain of calls.
const LONGEST_CHAIN: usize = 16;

/// A run of tokens.
pub type Span = Range<usize>;

pub struct Code<'a> {
    pub dialect: Dialect,
    tokens: Vec<Token<'a>>,
    /// For a bracket, its partner. For any other token, itself.
    partners: Vec<u32>,
    /// The opening bracket around each token.
    parents: Vec<Option<u32>>,
}

/// `name(…)`.
#[derive(Clone, Copy)]
pub struct Call<'a> {
    pub name: &'a str,
    pub at: usize,
    pub open: usize,
}

impl<'a> Code<'a> {
    pub fn new(text: &'a str, regions: &[Range<usize>], dialect: Dialect) -> Self {
        let tokens = lexer::tokens(text, regions, dialect);
        let mut partners = Vec::from_iter(0..tokens.len() as u32);
        let (mut parents, mut open) = (Vec::new(), Vec::<(u32, &str)>::new());
        let mut too_deep = 0_usize;
        for (at, token) in (0..).zip(&tokens) {
            parents.push(open.last().map(|it| it.0));
            match (token.kind, token.text) {
                (Kind::Mark, "(" | "[" | "{") if open.len() == DEEPEST => too_deep += 1,
                (Kind::Mark, ")" | "]" | "}") if too_deep > 0 => too_deep -= 1,
                (Kind::Mark, "(") => open.push((at, ")")),
                (Kind::Mark, "[") => open.push((at, "]")),
                (Kind::Mark, "{") => open.push((at, "}")),
                (Kind::Mark, closer @ (")" | "]" | "}")) => {
                    // One or two brackets that were left open are passed over.
                    let depth = open.iter().rposition(|it| it.1 == closer);
                    if let Some(depth) = depth.filter(|it| it + 3 >= open.len()) {
                        let start = open[depth].0;
                        (partners[start as usize], partners[at as usize]) = (at, start);
                        open.truncate(depth);
                    }
                }
                _ => {}
            }
        }
        Self { dialect, tokens, partners, parents }
    }

    pub fn all(&self) -> Span {
        0..self.tokens.len()
    }

    pub fn kind(&self, at: usize) -> Option<Kind> {
        self.tokens.get(at).map(|it| it.kind)
    }

    /// A word or a mark, and nothing of a string.
    pub fn text(&self, at: usize) -> &'a str {
        let token = self.tokens.get(at).filter(|it| matches!(it.kind, Kind::Word | Kind::Mark));
        token.map_or("", |it| it.text)
    }

    /// The token `steps` before `at`.
    pub fn back(&self, at: usize, steps: usize) -> &'a str {
        self.text(at.wrapping_sub(steps))
    }

    pub fn word(&self, at: usize) -> Option<&'a str> {
        self.tokens.get(at).filter(|it| it.kind == Kind::Word).map(|it| it.text)
    }

    pub fn string(&self, at: usize) -> Option<&'a str> {
        let token = self.tokens.get(at)?;
        matches!(token.kind, Kind::Text | Kind::Format).then_some(token.text)
    }

    pub fn is(&self, at: usize, text: &str) -> bool {
        self.text(at) == text
    }

    pub fn among(&self, at: usize, list: &str) -> bool {
        among(self.text(at), list)
    }

    pub fn line(&self, at: usize) -> u32 {
        self.tokens.get(at).or(self.tokens.last()).map_or(1, |it| it.line)
    }

    /// The first token on that line or after it.
    pub fn start_of_line(&self, line: u32) -> usize {
        self.tokens.partition_point(|it| it.line < line)
    }

    pub fn lines(&self, span: Span) -> Lines {
        let last = span.end.saturating_sub(1).max(span.start);
        let inside = self.string(last).map_or(0, |it| it.trim_end().matches('\n').count());
        (self.line(span.start), self.line(last) + inside as u32)
    }

    pub fn indent(&self, at: usize) -> Option<u8> {
        self.tokens.get(at)?.indent
    }

    pub fn parent(&self, at: usize) -> Option<usize> {
        self.parents.get(at).copied().flatten().map(|it| it as usize)
    }

    /// Past the bracket at `at` with all that it holds, or past any other token.
    pub fn after(&self, at: usize) -> usize {
        self.partners.get(at).map_or(at, |it| at.max(*it as usize)) + 1
    }

    pub fn inside(&self, open: usize) -> Span {
        open + 1..(self.after(open) - 1).max(open + 1)
    }

    /// The tokens of `span` that no bracket within it holds.
    pub fn level(&self, span: Span) -> impl Iterator<Item = usize> {
        let end = span.end.min(self.tokens.len());
        std::iter::successors(Some(span.start), |it| Some(self.after(*it)))
            .take_while(move |it| *it < end)
    }

    pub fn split(&self, span: Span, separators: &str) -> Vec<Span> {
        let (mut start, mut parts) = (span.start, Vec::new());
        for end in self.level(span.clone()).filter(|it| self.among(*it, separators)) {
            parts.push(start..end);
            start = end + 1;
        }
        parts.push(start..span.end);
        parts.retain(|it| !it.is_empty());
        parts
    }

    /// The items of the list that opens at `open`.
    pub fn items(&self, open: usize) -> Vec<Span> {
        self.split(self.inside(open), ",")
    }

    /// The name and the value of `name: value`, `name = value` or `'name' => value`.
    pub fn pair(&self, item: &Span) -> Option<(&'a str, Span)> {
        let name = self.word(item.start).or(self.string(item.start))?;
        let marks = if self.dialect == Dialect::Php { ": =>" } else { ": =" };
        (item.len() > 2 && self.among(item.start + 1, marks))
            .then_some((name, item.start + 2..item.end))
    }

    /// The value of the first item that has one of these names.
    pub fn named(&self, open: usize, names: &str) -> Option<Span> {
        let mut pairs = self.items(open).into_iter().filter_map(|it| self.pair(&it));
        pairs.find(|(name, _)| among(name, names)).map(|(_, value)| value)
    }

    /// The first item if it has no name, or else the one with one of these names.
    pub fn first_or(&self, open: usize, names: &str) -> Option<Span> {
        let first = self.items(open).into_iter().next().filter(|it| self.pair(it).is_none());
        first.or_else(|| self.named(open, names))
    }

    pub fn named_string(&self, open: usize, names: &str) -> Option<&'a str> {
        self.string(self.named(open, names)?.start)
    }

    pub fn strings(&self, span: Span) -> impl Iterator<Item = &'a str> {
        span.filter_map(|it| self.string(it))
    }

    pub fn find(&self, mut span: Span, list: &str) -> Option<usize> {
        span.find(|it| self.among(*it, list))
    }

    fn is_dot(&self, at: usize) -> bool {
        self.among(at, if self.dialect == Dialect::Php { "-> :: \\" } else { ". ?." })
    }

    /// The names of `a.b.c`, and the place after them.
    pub fn path(&self, mut at: usize) -> (Vec<&'a str>, usize) {
        let mut names = Vec::new();
        while let Some(name) = self.word(at) {
            names.push(name);
            at += 1;
            if !self.is_dot(at) || self.word(at + 1).is_none() || names.len() == LONGEST_CHAIN {
                break;
            }
            at += 1;
        }
        (names, at)
    }

    /// The names before the member at `at`, outermost first, through any calls: `a` and `b` for `a.b().c`.
    pub fn receiver(&self, mut at: usize) -> Vec<&'a str> {
        let mut names = Vec::new();
        while at >= 2 && self.is_dot(at - 1) && names.len() < LONGEST_CHAIN {
            at -= 2;
            if self.is(at, ")") {
                at = (self.partners[at] as usize).saturating_sub(1);
            }
            names.extend(self.word(at));
        }
        names.reverse();
        names
    }

    /// The variable that the dotted name ending at `at` is assigned to, perhaps through `new` or `await`.
    pub fn assigned(&self, at: usize) -> Option<&'a str> {
        let mut start = at.checked_sub(2 * self.receiver(at).len())?;
        start -= usize::from(among(self.back(start, 1), "new await"));
        let sign = start.checked_sub(1).filter(|it| self.among(*it, "= :="))?;
        let is_typed = self.back(sign, 2) == ":" && self.line(sign - 2) == self.line(sign);
        self.word(sign.wrapping_sub(if is_typed { 3 } else { 1 }))
    }

    pub fn call(&self, at: usize) -> Option<Call<'a>> {
        let (name, open) = (self.word(at)?, self.after_generics(at + 1));
        self.is(open, "(").then_some(Call { name, at, open })
    }

    pub fn calls(&self) -> impl Iterator<Item = Call<'a>> {
        self.all().filter_map(|at| self.call(at))
    }

    /// The calls that follow `call` in a chain.
    pub fn chained(&self, call: Call<'a>) -> impl Iterator<Item = Call<'a>> {
        let next = |it: &Call| {
            let dot = self.after(it.open);
            self.call(dot + 1).filter(|_| self.is_dot(dot))
        };
        std::iter::successors(next(&call), next).take(4 * LONGEST_CHAIN)
    }

    /// Past the `<…>` at `at`, if there is one.
    pub fn after_generics(&self, at: usize) -> usize {
        if !self.is(at, "<") {
            return at;
        }
        let mut depth = 0;
        let mut inside = self.level(at..usize::MAX).take(32);
        let end = inside.find(|it| {
            depth += i32::from(self.is(*it, "<")) - i32::from(self.is(*it, ">"));
            depth == 0 || self.among(*it, "; && || = )")
        });
        end.filter(|it| self.is(*it, ">")).map_or(at, |it| it + 1)
    }

    /// The expression that starts at `start`, up to a separator or a line that does not continue it.
    pub fn expression(&self, start: usize) -> Span {
        let joins = |at: usize| self.among(at, "+ || ?? ? : . or");
        let ends = |at: &usize| {
            self.among(*at, ", ; ) ] }")
                || *at > start && self.indent(*at).is_some() && !joins(*at) && !joins(at - 1)
        };
        let last = self.level(start..usize::MAX).take(40).take_while(|it| !ends(it)).last();
        start..last.map_or(start, |it| self.after(it))
    }
}
