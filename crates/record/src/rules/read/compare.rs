//! What became of each function and statement between two versions of a file.

use std::{cmp::Reverse, collections::VecDeque};

use foldhash::HashMap;
use imara_diff::{Algorithm, Diff, InternedInput};
use learntrace_base::{Order, Role};
use learntrace_syntax::TokenKind;

use super::{Part, Statement, Version, is_boilerplate, likeness};

/// Beyond this many comparisons, leftovers count as removed and added.
const MOST_COMPARISONS: usize = 40_000;
const ALIKE_PERCENT: usize = 60;

pub struct PartEdit<'a> {
    /// The newer of the two sides that exist.
    pub part: Part<'a>,
    pub old: Option<Part<'a>>,
    pub new: Option<Part<'a>>,
    pub removed: Vec<Statement<'a>>,
    pub added: Vec<Statement<'a>>,
    /// Statements that were edited in place, before and after.
    pub pairs: Vec<(Statement<'a>, Statement<'a>)>,
    /// For each removed and each added statement, which run of changes it is in.
    hunks: [HashMap<usize, usize>; 2],
}

impl<'a> PartEdit<'a> {
    pub fn between(old: &'a Version, new: &'a Version) -> Vec<Self> {
        match_parts(old, new).into_iter().filter_map(|(old, new)| Self::new(old, new)).collect()
    }

    fn new(old: Option<Part<'a>>, new: Option<Part<'a>>) -> Option<Self> {
        let [before, after] =
            [old, new].map(|part| Vec::from_iter(part.into_iter().flat_map(Part::statements)));
        let mut input = InternedInput::default();
        input.update_before(before.iter().map(|statement| statement.key()));
        input.update_after(after.iter().map(|statement| statement.key()));
        let mut edit = Self {
            part: new.or(old)?,
            old,
            new,
            removed: Vec::new(),
            added: Vec::new(),
            pairs: Vec::new(),
            hunks: Default::default(),
        };
        for (number, hunk) in Diff::compute(Algorithm::Myers, &input).hunks().enumerate() {
            let removed = &before[hunk.before.start as usize..hunk.before.end as usize];
            let added = &after[hunk.after.start as usize..hunk.after.end as usize];
            edit.hunks[0].extend(removed.iter().map(|it| (it.index, number)));
            edit.hunks[1].extend(added.iter().map(|it| (it.index, number)));
            edit.removed.extend(removed);
            edit.added.extend(added);
        }
        let has_new_header =
            old.zip(new).is_some_and(|(a, b)| a.header().key() != b.header().key());
        (edit.size() > 0 || has_new_header).then_some(edit)
    }

    /// Takes the removed and added statements that are versions of each other as pairs.
    pub fn pair_up(&mut self) {
        if self.removed.len() * self.added.len() > MOST_COMPARISONS {
            return;
        }
        let [befores, afters] =
            [&self.removed, &self.added].map(|it| Vec::from_iter(it.iter().map(Likeness::of)));
        let mut matches = Vec::new();
        for (before, one) in self.removed.iter().zip(&befores) {
            for (after, other) in
                self.added.iter().zip(&afters).filter(|it| it.0.kind() == before.kind())
            {
                let score = one.to(other, self.are_side_by_side(*before, *after));
                if score >= ALIKE_PERCENT {
                    matches.push((score, *before, *after));
                }
            }
        }
        matches.order_by_key(|(score, before, after)| (Reverse(*score), before.index, after.index));
        for (_, before, after) in matches {
            let place = |list: &[Statement], it: Statement| {
                list.binary_search_by_key(&it.index, |it| it.index)
            };
            if let (Ok(left), Ok(right)) = (place(&self.removed, before), place(&self.added, after))
            {
                self.pairs.push((self.removed.remove(left), self.added.remove(right)));
            }
        }
        self.pairs.order_by_key(|(_, after)| after.index);
    }

    pub fn are_side_by_side(&self, before: Statement, after: Statement) -> bool {
        self.hunks[0].get(&before.index) == self.hunks[1].get(&after.index)
    }

    /// Whether a clause that left one condition now stands in a new one, as when an `if` is split.
    pub fn splits(&self, (before, after): (Statement, Statement)) -> bool {
        let has_moved = |from: Statement, to: Statement, others: &[Statement]| {
            let words = from.snippet().without(to.snippet());
            let operands: Vec<_> = words
                .iter()
                .filter(|word| matches!(word.kind, TokenKind::Name | TokenKind::Number))
                .collect();
            let holds_all = |other: &Statement| {
                operands.iter().all(|word| other.snippet().words().any(|text| text == word.text))
            };
            operands.len() >= 2
                && others.iter().any(|other| other.is_decision() && holds_all(other))
        };
        has_moved(before, after, &self.added) || has_moved(after, before, &self.removed)
    }

    /// How many statements changed.
    pub fn size(&self) -> usize {
        self.removed.len() + self.added.len() + self.pairs.len()
    }

    /// Removed statements and the older sides of pairs.
    pub fn befores(&self) -> impl Iterator<Item = Statement<'a>> + Clone {
        self.pairs.iter().map(|pair| pair.0).chain(self.removed.iter().copied())
    }

    pub fn afters(&self) -> impl Iterator<Item = Statement<'a>> + Clone {
        self.pairs.iter().map(|pair| pair.1).chain(self.added.iter().copied())
    }

    /// Neither a test nor something that an editor writes.
    pub fn is_logic(&self) -> bool {
        Role::of(&self.part.version.path) == Role::Source
            && !self.part.is_test()
            && !is_boilerplate(self.part.name())
    }

    /// Both sides, where there was working code before and there is working code now.
    pub fn existing(&self) -> Option<(Part<'a>, Part<'a>)> {
        self.old.zip(self.new).filter(|(old, new)| {
            !old.is_stub()
                && !new.is_stub()
                && old.statements().len() > 0
                && old.is_broken() == new.is_broken()
        })
    }
}

struct Likeness<'a> {
    words: Vec<&'a str>,
    shape: Option<u64>,
    first_in_body: Option<u64>,
}

impl<'a> Likeness<'a> {
    fn of(statement: &Statement<'a>) -> Self {
        let words = statement.snippet().essence().filter(|word| word.kind != TokenKind::Symbol);
        let mut words: Vec<_> = words.map(|word| word.text).collect();
        words.order();
        let shape = statement.is_distinctive().then(|| statement.snippet().shape());
        Self { words, shape, first_in_body: statement.body().next().map(Statement::key) }
    }

    fn to(&self, other: &Self, side_by_side: bool) -> usize {
        let has_same_body =
            self.first_in_body.is_some() && self.first_in_body == other.first_in_body;
        let has_same_shape = self.shape.is_some() && self.shape == other.shape;
        let shared = likeness(&self.words, &other.words);
        if side_by_side {
            shared + 15 + 45 * usize::from(has_same_body) + 45 * usize::from(has_same_shape)
        } else {
            shared.saturating_sub(15) + 15 * usize::from(has_same_body)
        }
    }
}

type Match<'a> = (Option<Part<'a>>, Option<Part<'a>>);

/// By name and signature, then by name, then by what is in them, which follows a rename.
fn match_parts<'a>(old: &'a Version, new: &'a Version) -> Vec<Match<'a>> {
    let mut olds: Vec<_> = old.parts().map(Some).collect();
    let mut matches: Vec<Match> = new.parts().map(|part| (None, Some(part))).collect();
    let keys: [fn(Part) -> u64; 3] = [
        |part| super::key((part.qualified(), part.header().key())),
        |part| super::key(part.qualified()),
        |part| super::key(part.name()),
    ];
    for key in keys {
        let mut waiting: HashMap<u64, VecDeque<usize>> = HashMap::default();
        for (index, part) in olds.iter().enumerate().filter_map(|(index, it)| Some((index, (*it)?)))
        {
            waiting.entry(key(part)).or_default().push_back(index);
        }
        for (before, after) in matches.iter_mut().filter(|it| it.0.is_none()) {
            let index = after.and_then(|part| waiting.get_mut(&key(part))?.pop_front());
            *before = index.and_then(|index| olds[index].take());
        }
    }
    let content = |part: Part| {
        let mut shapes: Vec<_> = part.statements().map(|it| it.snippet().shape()).collect();
        shapes.order();
        shapes
    };
    let mut olds: Vec<_> = olds.into_iter().flatten().map(|part| (part, content(part))).collect();
    if olds.len() * matches.len() <= MOST_COMPARISONS {
        for (before, after) in matches.iter_mut().filter(|it| it.0.is_none()) {
            let shapes = after.map(content).unwrap_or_default();
            let scores = olds.iter().map(|(_, other)| likeness(&shapes, other)).zip(0..);
            let best = scores.max().filter(|(score, _)| *score >= ALIKE_PERCENT);
            *before = best.map(|(_, index)| olds.remove(index).0);
        }
    }
    matches.extend(olds.into_iter().map(|(part, _)| (Some(part), None)));
    matches
}
