//! Looking at an outline's tokens by place. A place past the end is an empty token.

use crate::{Definition, Import, Outline, Rules, TokenKind};

/// A longer list of type arguments is taken for a comparison.
const LONGEST_GENERICS: usize = 64;

pub struct Tokens<'a> {
    pub outline: &'a Outline,
    pub rules: &'static Rules,
    /// For each opening bracket, the place after its partner.
    ends: Vec<usize>,
}

impl<'a> Tokens<'a> {
    pub fn new(outline: &'a Outline, rules: &'static Rules) -> Self {
        let (mut ends, mut open) = (vec![outline.tokens.len(); outline.tokens.len()], Vec::new());
        for (at, token) in outline.tokens.iter().enumerate() {
            match outline.text(token) {
                "(" | "[" | "{" => open.push(at),
                ")" | "]" | "}" => _ = open.pop().map(|start| ends[start] = at + 1),
                _ => {}
            }
        }
        Self { outline, rules, ends }
    }

    pub fn count(&self) -> usize {
        self.ends.len()
    }

    /// Each place, with the innermost definition around it.
    pub fn owners(&self) -> impl Iterator<Item = (usize, Option<usize>)> {
        let (definitions, mut open, mut next) = (&self.outline.definitions, Vec::new(), 0);
        (0..self.count()).map(move |at| {
            while definitions.get(next).is_some_and(|it| it.header.start <= at) {
                open.push(next);
                next += 1;
            }
            open.retain(|it| definitions[*it].last_line >= self.line(at));
            (at, open.last().copied())
        })
    }

    /// In the spelling that most languages share.
    pub fn text(&self, at: usize) -> &'a str {
        (self.rules.spelling)(self.written(at))
    }

    pub fn written(&self, at: usize) -> &'a str {
        self.outline.tokens.get(at).map_or("", |token| self.outline.text(token))
    }

    pub fn line(&self, at: usize) -> u32 {
        self.outline.tokens.get(at).map_or(0, |token| token.line)
    }

    pub fn is(&self, at: usize, word: &str) -> bool {
        self.text(at) == word
    }

    pub fn among(&self, at: usize, words: &str) -> bool {
        learntrace_base::among(self.text(at), words)
    }

    /// Whether `word` is in the header of a definition.
    pub fn says(&self, definition: &Definition, word: &str) -> bool {
        definition.header.clone().any(|at| self.is(at, word))
    }

    /// Each import once, though it may name several modules.
    pub fn imports(&self) -> impl Iterator<Item = &'a Import> {
        self.outline.imports.chunk_by(|a, b| a.tokens == b.tokens).map(|same| &same[0])
    }

    /// The first dotted name after `keyword`.
    pub fn path_after(&self, keyword: &str) -> String {
        let paths = (0..self.count()).filter(|at| self.written(*at) == keyword);
        paths.map(|at| self.path(at + 1).0.join(".")).find(|it| !it.is_empty()).unwrap_or_default()
    }

    pub fn is_name(&self, at: usize) -> bool {
        self.outline.tokens.get(at).is_some_and(|token| token.kind == TokenKind::Name)
    }

    /// A name, or a keyword that stands where one could.
    pub fn is_word(&self, at: usize) -> bool {
        self.is_name(at) || self.among(at, "self this super crate")
    }

    pub fn is_member_mark(&self, at: usize) -> bool {
        self.among(at, ". :: -> ?.")
    }

    /// A string's content.
    pub fn string(&self, at: usize) -> Option<&'a str> {
        let token = self.outline.tokens.get(at).filter(|token| token.kind == TokenKind::Text)?;
        let quoted = self.outline.text(token).trim_start_matches(['r', 'f']);
        quoted.starts_with(['"', '\'', '`']).then(|| quoted.trim_matches(['"', '\'', '`']))
    }

    /// Past the bracket at `at` with all that it holds, or past any other token.
    pub fn after_group(&self, at: usize) -> usize {
        if self.among(at, "( [ {") { self.ends[at] } else { at + 1 }
    }

    /// Past the `<…>` or `::<…>` at `at`, if there is one.
    pub fn after_generics(&self, at: usize) -> usize {
        let start = at + usize::from(self.is(at, "::"));
        let mut depth = 0;
        let is_inside = |it: &usize| self.is(start, "<") && !self.among(*it, "; { = && ||");
        let end = (start..start + LONGEST_GENERICS).take_while(is_inside).find(|it| {
            depth += i32::from(self.is(*it, "<")) - i32::from(self.is(*it, ">"));
            depth == 0
        });
        end.map_or(at, |end| end + 1)
    }

    /// The names of `a.b.c` or `a::b`, and the place after them.
    pub fn path(&self, mut at: usize) -> (Vec<&'a str>, usize) {
        let mut names = Vec::new();
        while self.is_word(at) && names.len() < LONGEST_GENERICS {
            names.push(self.text(at));
            at += 1;
            if !self.among(at, ". ::") || !self.is_word(at + 1) {
                break;
            }
            at += 1;
        }
        (names, at)
    }

    /// Where each item starts, in the list that opens at `open`.
    pub fn items(&self, open: usize) -> Vec<usize> {
        let end = self.after_group(open).saturating_sub(1);
        let places = std::iter::successors(Some(open + 1), |it| Some(self.after_group(*it)))
            .take_while(|it| *it < end);
        places.filter(|it| *it == open + 1 || self.is(it - 1, ",")).collect()
    }
}
