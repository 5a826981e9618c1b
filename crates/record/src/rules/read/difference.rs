//! How the two sides of an edited statement differ.

use learntrace_syntax::TokenKind;

use super::{Edit, Part, PartEdit, Snippet, Statement, Version, Word, among, is_output};

pub struct Difference<'a> {
    pub pair: (Statement<'a>, Statement<'a>),
    pub lost: Vec<Word<'a>>,
    pub gained: Vec<Word<'a>>,
    sides: (Part<'a>, Part<'a>),
}

impl<'a> Difference<'a> {
    /// The edited statements of working code, less sweeps, repeated patches, printing and renames.
    pub fn all(edit: &Edit, part: &PartEdit<'a>) -> Vec<Self> {
        let Some(sides) = part.existing().filter(|_| part.is_logic()) else { return Vec::new() };
        let is_own = |&(before, after): &(Statement, Statement)| {
            !part.splits((before, after))
                && !edit.is_sweep(before, after)
                && !edit.is_repeat(sides.0.version, after)
                && (!is_rewrapped(sides.0.version, after) || !is_rewrapped(sides.1.version, before))
                && !is_output(after)
        };
        let of = |pair: (Statement<'a>, Statement<'a>)| {
            let (old, new) = (pair.0.snippet(), pair.1.snippet());
            Self { pair, lost: old.without(new), gained: new.without(old), sides }
        };
        part.pairs
            .iter()
            .copied()
            .filter(is_own)
            .map(of)
            .filter(|it| !it.is_rename() && !it.is_flip() && !it.is_rewording())
            .collect()
    }

    pub fn words(&self) -> impl Iterator<Item = &Word<'a>> + Clone {
        self.lost.iter().chain(&self.gained)
    }

    pub fn is_only(&self, kinds: &[TokenKind]) -> bool {
        self.words().next().is_some() && self.words().all(|word| kinds.contains(&word.kind))
    }

    /// Before and after, each cut to show the place where they part.
    pub fn quotes(&self) -> (String, String) {
        let (old, new) = self.narrowed();
        old.contrast(new)
    }

    /// The one clause that differs, or else the whole of both sides.
    fn narrowed(&self) -> (Snippet<'a>, Snippet<'a>) {
        let (old, new) = (self.pair.0.snippet(), self.pair.1.snippet());
        let (olds, news) = (old.clauses(), new.clauses());
        let differing: Vec<_> =
            olds.iter().zip(&news).filter(|(one, other)| one.key() != other.key()).collect();
        match differing[..] {
            [(one, other)] if olds.len() == news.len() => (*one, *other),
            _ => (old, new),
        }
    }

    /// The same test in another idiom: `a < b` as `b > a`, `x == false` as `!x`, or its opposite with
    /// the branches exchanged.
    fn is_rewording(&self) -> bool {
        const IDIOMS: &str = "true false True False len size length isEmpty empty";
        let (old, new) = self.narrowed();
        let halves = |snippet: Snippet| {
            let at = snippet.words().position(|word| among(word, "< <= > >= == !="))?;
            Some([snippet.cut(0..at).key(), snippet.cut(at + 1..snippet.tokens.len()).key()])
        };
        let marks = |words: &[Word]| words.iter().map(|word| word.text).collect::<String>();
        let is_mirrored = halves(old).zip(halves(new)).is_some_and(|([a, b], new)| new == [b, a])
            && marks(&self.lost).replace('<', ">") == marks(&self.gained).replace('<', ">");
        let is_idiom = |word: &Word| among(word.text, IDIOMS);
        let first_in_body = |statement: Statement| statement.body().next().map(Statement::key);
        let swaps_branches = self.words().all(|word| among(word.text, "== != !"))
            && first_in_body(self.pair.0) != first_in_body(self.pair.1);
        is_mirrored
            || swaps_branches
            || self.pair.1.is_decision()
                && self.words().any(is_idiom)
                && self.words().any(|word| among(word.text, "== != >"))
                && self.words().all(|word| is_idiom(word) || among(word.text, "== != ! > 0 ( )"))
    }

    /// Only names and punctuation changed, and not from one variable of the function to another.
    fn is_rename(&self) -> bool {
        let (old, new) = (self.sides.0.names(), self.sides.1.names());
        let is_swap = matches!((&self.lost[..], &self.gained[..]), ([lost], [gained]) if new.contains(lost.text) && old.contains(gained.text));
        self.words().all(|word| matches!(word.kind, TokenKind::Name | TokenKind::Symbol))
            && !is_swap
    }

    fn is_flip(&self) -> bool {
        self.words().all(|word| among(word.text, "true false True False"))
    }
}

/// Without a grammar each line is a statement, so breaking lines anew seems to make new ones.
pub fn is_rewrapped(other: &Version, statement: Statement) -> bool {
    other.outline.language.is_none() && other.has_tokens(statement.snippet())
}
