//! A run of tokens, and ways to compare and quote two of them.

use learntrace_syntax::{Outline, Token, TokenKind};

use super::key;

/// What fits in a sentence.
const QUOTE_CHARS: usize = 80;

#[derive(Clone, Copy)]
pub struct Snippet<'a> {
    pub outline: &'a Outline,
    pub tokens: &'a [Token],
}

/// A token as it is compared: two spellings of the same thing have one text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Word<'a> {
    pub kind: TokenKind,
    pub text: &'a str,
}

impl<'a> Snippet<'a> {
    /// Every token as it was written.
    pub fn words(self) -> impl Iterator<Item = &'a str> + Clone {
        self.tokens.iter().map(move |token| self.outline.text(token))
    }

    /// Every token [as most languages write it](Outline::usual).
    pub fn usual_words(self) -> impl Iterator<Item = &'a str> {
        self.tokens.iter().map(move |token| self.outline.usual(token))
    }

    pub fn of_kind(self, kind: TokenKind) -> impl Iterator<Item = &'a str> + Clone {
        let tokens = self.tokens.iter().filter(move |token| token.kind == kind);
        tokens.map(move |token| self.outline.text(token))
    }

    /// The tokens that a formatter or a linter would leave alone.
    pub fn essence(self) -> impl Iterator<Item = Word<'a>> {
        self.tokens.iter().filter_map(move |token| {
            let text = match self.outline.text(token) {
                ";" | "," | "{" | "}" | "." | "this" | "final" | "const" | "let" | "var"
                | "private" | "public" | "protected" => return None,
                "===" | "is" => "==",
                "!==" => "!=",
                "and" => "&&",
                "or" => "||",
                "not" => "!",
                text if token.kind == TokenKind::Text => unquoted(text),
                text => text,
            };
            Some(Word { kind: token.kind, text })
        })
    }

    pub fn key(self) -> u64 {
        self.essence().fold(0, |sum, word| key((sum, word.text)))
    }

    /// The same for code that differs only in its names and messages.
    pub fn shape(self) -> u64 {
        self.essence().fold(0, |sum, word| match word.kind {
            TokenKind::Name => key((sum, "name")),
            TokenKind::Text => key((sum, "text")),
            _ => key((sum, word.text)),
        })
    }

    /// The words that `other` lacks, or has less often.
    pub fn without(self, other: Self) -> Vec<Word<'a>> {
        let mut spare: foldhash::HashMap<&str, usize> = foldhash::HashMap::default();
        other.essence().for_each(|word| *spare.entry(word.text).or_default() += 1);
        let mut lacks = |word: &Word| match spare.get_mut(word.text) {
            Some(count @ 1..) => {
                *count -= 1;
                false
            }
            _ => true,
        };
        self.essence().filter(|word| lacks(word)).collect()
    }

    pub fn cut(self, range: std::ops::Range<usize>) -> Self {
        Self { tokens: self.tokens.get(range).unwrap_or_default(), ..self }
    }

    /// The operands of the outermost `and` and `or`.
    pub fn clauses(self) -> Vec<Self> {
        let mut depth = 0;
        let is_joint = |token: &Token| {
            let text = self.outline.text(token);
            depth += i32::from(matches!(text, "(" | "[")) - i32::from(matches!(text, ")" | "]"));
            depth == 0 && matches!(text, "&&" | "||" | "and" | "or")
        };
        self.tokens.split(is_joint).map(|tokens| Self { tokens, ..self }).collect()
    }

    pub fn is_quotable(self) -> bool {
        !self.tokens.is_empty() && self.whole().chars().count() <= QUOTE_CHARS
    }

    /// On one line, and cut at the end where it is long.
    pub fn quote(self) -> String {
        shorten(&self.whole(), 0)
    }

    /// As [`Self::quote`], except that a call which would be cut is closed with `(…)`.
    pub fn gist(self) -> String {
        let words = Vec::from_iter(self.words());
        let end = words.len() - usize::from(words.last() == Some(&";"));
        let mut depth = 0;
        let open = words[..end].iter().rposition(|word| {
            depth += i32::from(*word == ")") - i32::from(*word == "(");
            depth == 0
        });
        let callee =
            open.filter(|at| words[*at] == "(" && !self.is_quotable()).map(|at| self.cut(0..at));
        match callee.filter(|it| it.is_quotable()) {
            Some(callee) => format!("{}(…)", callee.whole()),
            None => self.quote(),
        }
    }

    /// Two quotes that both show the place where the snippets part ways.
    pub fn contrast(self, other: Self) -> (String, String) {
        contrast(&self.whole(), &other.whole())
    }

    pub fn whole(self) -> String {
        self.outline.quote(self.tokens).trim_end_matches([';', '{', ',', ' ']).to_owned()
    }

    /// First and last.
    pub fn lines(self) -> (u32, u32) {
        let first = self.tokens.first().map_or(0, |token| token.line);
        let last = self.tokens.last();
        (first, last.map_or(0, |it| it.line + self.outline.text(it).matches('\n').count() as u32))
    }
}

pub fn contrast(one: &str, other: &str) -> (String, String) {
    const LEAD_CHARS: usize = 30;
    let common: Vec<char> =
        one.chars().zip(other.chars()).map_while(|(a, b)| (a == b).then_some(a)).collect();
    let longest = one.chars().count().max(other.chars().count());
    let mut start = 0;
    if longest > QUOTE_CHARS && common.len() > LEAD_CHARS {
        let earliest = (common.len() - LEAD_CHARS).min(longest - QUOTE_CHARS);
        let gap = common[earliest..].iter().position(|letter| " (.，".contains(*letter));
        start = earliest + gap.map_or(0, |gap| gap + 1);
    }
    (shorten(one, start), shorten(other, start))
}

pub fn shorten(text: &str, start: usize) -> String {
    let mut letters = text.chars().skip(start);
    let mut quote: String = letters.by_ref().take(QUOTE_CHARS).collect();
    if letters.next().is_some() {
        let gap = quote.rfind([' ', '(', '.']).filter(|gap| *gap > quote.len() / 2);
        quote.truncate(gap.map_or(quote.len(), |gap| gap + 1));
        quote.push('…');
    }
    if start > 0 { format!("…{quote}") } else { quote }
}

/// The share, in percent, that two sorted lists have in common.
pub fn likeness<T: Ord>(one: &[T], other: &[T]) -> usize {
    let (mut left, mut right, mut common) = (0, 0, 0);
    while let (Some(a), Some(b)) = (one.get(left), other.get(right)) {
        common += usize::from(a == b);
        left += usize::from(a <= b);
        right += usize::from(b <= a);
    }
    200 * common / (one.len() + other.len()).max(1)
}

fn unquoted(text: &str) -> &str {
    let quotes = ['"', '\'', '`'];
    let opened = text.trim_start_matches(['f', 'r', 'u', 'b']);
    if opened.starts_with(quotes) { opened.trim_matches(quotes) } else { text }
}
