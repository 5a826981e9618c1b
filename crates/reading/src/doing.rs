//! What one statement does, as far as its tokens tell.

use learntrace_syntax::{StatementKind, TokenKind};

use super::{Snippet, Statement, among, is_output};

const ASSIGNMENTS: &str = "= := += -= *= /= //= **= %= |= &= ^= <<= >>= ||= ??= .=";
const MUTATORS: &str = "append extend insert add addAll addFirst addLast push push_back pop pop_back \
    pop_front popleft poll offer put putIfAbsent remove removeIf removeFirst erase delete discard clear \
    update setdefault set splice shift unshift Add Remove PushFront PushBack MoveToFront Store Delete";

pub trait Doing<'a>: Sized {
    fn line(self) -> u32;
    /// Its own tokens' lines, without any body.
    fn head_lines(self) -> (u32, u32);
    /// Whether `line` is one of its head lines.
    fn heads(self, line: u32) -> bool;
    /// Of a choice, the condition under which its body runs.
    fn quote(self) -> String;
    /// Swift's `guard … else`, whose body runs when its condition is false.
    fn is_inverted(&self) -> bool;
    fn has(self, words: &str) -> bool;
    fn starts(self, words: &str) -> bool;
    /// A simple statement that does more than print.
    fn is_action(&self) -> bool;
    /// Not inside a callback, where `return` leaves only the callback.
    fn is_direct(&self) -> bool;
    fn around(self) -> impl Iterator<Item = Statement<'a>>;
    /// Also where it keeps what a changing method returns, as in `top = stack.pop()`.
    fn changes(self, name: &str) -> bool;
    /// What it assigns to, or calls a changing method on.
    fn target(self) -> Option<Target<'a>>;
}

#[derive(Clone, Copy)]
pub struct Target<'a> {
    pub place: Snippet<'a>,
    /// It makes a new variable.
    pub is_declared: bool,
    /// It gives the name a new value, rather than changing what the name holds.
    pub is_rebound: bool,
}

impl<'a> Doing<'a> for Statement<'a> {
    fn line(self) -> u32 {
        self.lines().0
    }

    fn head_lines(self) -> (u32, u32) {
        Some(self.snippet().lines()).filter(|it| it.0 > 0).unwrap_or((self.line(), self.line()))
    }

    fn heads(self, line: u32) -> bool {
        (self.head_lines().0..=self.head_lines().1).contains(&line)
    }

    fn quote(self) -> String {
        let snippet = self.snippet();
        match self.is_inverted() {
            true => format!("!({})", snippet.cut(1..snippet.tokens.len() - 1).quote()),
            false => snippet.quote(),
        }
    }

    fn is_inverted(&self) -> bool {
        self.starts("guard") && self.snippet().words().last() == Some("else")
    }

    fn has(self, words: &str) -> bool {
        self.snippet().words().any(|word| among(word, words))
    }

    fn starts(self, words: &str) -> bool {
        self.snippet().words().next().is_some_and(|word| among(word, words))
    }

    fn is_action(&self) -> bool {
        !self.kind().is_compound()
            && !is_output(*self)
            && !self.starts("pass ... global nonlocal defer")
            && !self.snippet().tokens.is_empty()
            // `int n;` only makes room.
            && (self.kind() != StatementKind::Plain || self.has("( ++ -- <- goto del") || self.snippet().usual_words().any(|it| among(it, ASSIGNMENTS)) || self.snippet().tokens.len() < 3)
    }

    fn is_direct(&self) -> bool {
        const BLOCKS: &str = "with async synchronized always always_comb always_ff always_latch";
        self.around().all(|it| it.kind().is_compound() || it.starts(BLOCKS))
    }

    fn around(self) -> impl Iterator<Item = Statement<'a>> {
        std::iter::successors(self.parent(), |it| it.parent())
    }

    fn changes(self, name: &str) -> bool {
        let words: Vec<_> = self.snippet().words().collect();
        self.target().is_some_and(|it| it.name() == name)
            || words
                .windows(3)
                .any(|it| it[0] == name && among(it[1], ". ->") && among(it[2], MUTATORS))
    }

    fn target(self) -> Option<Target<'a>> {
        let snippet = Some(self.snippet()).filter(|_| self.kind() == StatementKind::Plain)?;
        (!snippet.outline.rules().is_declarative).then_some(())?;
        let words: Vec<_> = snippet.usual_words().collect();
        let mut depth = 0;
        let outermost = |word: &&str| {
            depth += i32::from(among(word, "( [ {")) - i32::from(among(word, ") ] }"));
            depth == 0 && (among(word, ASSIGNMENTS) || among(word, "++ --"))
        };
        let Some(mark) = words.iter().position(outermost) else {
            let open = words.iter().position(|word| *word == "(")?;
            let is_changing =
                open >= 3 && among(words[open - 1], MUTATORS) && among(words[open - 2], ". ->");
            let place = snippet.cut(usize::from(words[0] == "await")..open.saturating_sub(2));
            return is_changing.then_some(Target { place, is_declared: false, is_rebound: false });
        };
        let end = words.len() - usize::from(words.last() == Some(&";"));
        let left = if mark == 0 { 1..end } else { 0..mark };
        // Python's and TypeScript's annotations follow the name.
        let colon = words[left.clone()].iter().position(|word| among(word, ": ["));
        let colon = colon.filter(|at| words[left.start + at] == ":");
        let place = snippet.cut(left.start..colon.map_or(left.end, |at| left.start + at));
        let kinds = || place.tokens.iter().map(|it| it.kind).zip(place.words());
        let is_word = |word: &str| word.starts_with(|it: char| it.is_alphabetic() || it == '_');
        let mut pairs = kinds().zip(kinds().skip(1));
        let is_declared = words[mark] == ":="
            || self.starts("let const var val")
            || !place.words().any(|word| word == "(")
                && place.words().last() != Some("]")
                && pairs.any(|((_, a), (kind, _))| {
                    kind == TokenKind::Name && (is_word(a) || among(a, "> ]"))
                })
            || place.words().next().is_some_and(is_word)
                && place.words().take_while(|it| *it != "[").any(|it| among(it, "* &"));
        (!place.tokens.is_empty()).then_some(Target {
            place,
            is_declared,
            is_rebound: place.tokens.len() == 1,
        })
    }
}

impl<'a> Target<'a> {
    /// The variable that it begins with, or the one that it declares.
    pub fn root(self) -> &'a str {
        match self.is_declared {
            true => self.place.of_kind(TokenKind::Name).last(),
            false => self.place.words().find(|word| !among(word, "* (")),
        }
        .unwrap_or_default()
    }

    /// Without any index: `self.counts` for `self.counts[word]`.
    pub fn whole(self) -> Snippet<'a> {
        let end = self.place.words().position(|word| word == "[").filter(|at| *at > 0);
        self.place.cut(0..end.unwrap_or(self.place.tokens.len()))
    }

    /// The field or variable that changes.
    pub fn name(self) -> &'a str {
        self.whole().of_kind(TokenKind::Name).last().unwrap_or_default()
    }
}

/// The first `most` that differ.
pub fn first_few(items: impl IntoIterator<Item = String>, most: usize) -> Vec<String> {
    let mut few = Vec::new();
    for item in items {
        if few.len() < most && !few.contains(&item) {
            few.push(item);
        }
    }
    few
}

pub fn is_constant(name: &str) -> bool {
    name.len() > 2 && name.starts_with(char::is_uppercase) && !name.contains(char::is_lowercase)
}
