//! What one of the student's commits did, less what it only moved or commented out.

use std::rc::Rc;

use foldhash::{HashMap, HashSet};
use learntrace_codebase::{Lineage, Verdicts};
use learntrace_git::Change;

use super::{History, PartEdit, Statement, Version, key};
use crate::CommitFact;

/// The same small edit in this many places is a sweep, such as a rename or a new parameter.
const SWEEP: usize = 4;

pub struct FileEdit<'a> {
    pub change: &'a Change,
    pub old: Rc<Version>,
    pub new: Rc<Version>,
}

pub struct Edit<'a> {
    pub history: &'a History<'a>,
    pub lineage: &'a Lineage,
    pub verdicts: &'a Verdicts,
    pub place: usize,
    pub files: &'a [FileEdit<'a>],
    pub parts: Vec<PartEdit<'a>>,
    /// How many statements changed outside tests.
    pub size: usize,
    substitutions: HashMap<u64, usize>,
}

impl<'a> Edit<'a> {
    pub fn new(
        history: &'a History,
        lineage: &'a Lineage,
        verdicts: &'a Verdicts,
        place: usize,
        files: &'a [FileEdit],
    ) -> Self {
        let mut parts = Vec::new();
        for file in files {
            let mut edits = PartEdit::between(&file.old, &file.new);
            drop_commented(&mut edits, file);
            parts.extend(edits);
        }
        drop_moved(&mut parts);
        parts.iter_mut().for_each(PartEdit::pair_up);
        let mut substitutions = HashMap::default();
        for &(before, after) in parts.iter().flat_map(|part| &part.pairs) {
            *substitutions.entry(substitution(before, after)).or_default() += 1;
        }
        let size = parts.iter().filter(|part| part.is_logic()).map(PartEdit::size).sum();
        Self { history, lineage, verdicts, place, files, parts, size, substitutions }
    }

    pub fn commit(&self) -> &'a CommitFact {
        self.history.commits[self.place]
    }

    pub fn is_sweep(&self, before: Statement, after: Statement) -> bool {
        self.substitutions.get(&substitution(before, after)).is_some_and(|count| *count >= SWEEP)
    }

    /// Whether every line of the statement was in the project before this commit.
    pub fn is_borrowed(&self, statement: Statement) -> bool {
        statement
            .line_keys()
            .all(|line| self.lineage.of(line).is_some_and(|it| it.place < self.place))
    }

    /// Whether somebody else first wrote the line with this key.
    pub fn is_others(&self, line: u64) -> bool {
        self.lineage.of(line).is_some_and(|it| !self.history.commits[it.place].own)
    }

    /// Whether at least half of the longer statements were written in this commit.
    pub fn is_mostly_new(&self, statements: impl Iterator<Item = Statement<'a>>) -> bool {
        let borrowed: Vec<_> =
            statements.filter(|it| it.is_distinctive()).map(|it| self.is_borrowed(it)).collect();
        2 * borrowed.iter().filter(|it| **it).count() <= borrowed.len()
    }

    /// Whether the statement has been in this file before, or on another branch, so that adding it
    /// repeats a patch or repairs a loss.
    pub fn is_repeat(&self, old: &Version, statement: Statement) -> bool {
        let mut arrivals = statement.line_keys().filter(|line| !old.has_line(*line)).peekable();
        arrivals.peek().is_some()
            && arrivals
                .all(|line| self.lineage.in_file(line, &old.path).is_some_and(|it| it < self.place))
    }
}

fn substitution(before: Statement, after: Statement) -> u64 {
    let texts = |one: Statement, other: Statement| {
        one.snippet().without(other.snippet()).iter().fold(0, |sum, word| key((sum, word.text)))
    };
    key((texts(before, after), texts(after, before)))
}

fn drop_commented(edits: &mut [PartEdit], file: &FileEdit) {
    if edits.is_empty() {
        return;
    }
    let [old, new] = [&file.old, &file.new].map(|version| version.outline.comments());
    let only_in = |comments: &str, others: &str, statement: &Statement| {
        let line = statement.snippet().lines().0;
        let words = statement
            .snippet()
            .words()
            .zip(statement.snippet().tokens)
            .filter(|it| it.1.line == line);
        let code: String = words.flat_map(|(word, _)| word.split_whitespace()).collect();
        code.len() >= 3 && comments.matches(&code).count() > others.matches(&code).count()
    };
    for edit in edits.iter_mut().filter(|_| old != new) {
        edit.removed.retain(|statement| !only_in(&new, &old, statement));
        edit.added.retain(|statement| !only_in(&old, &new, statement));
    }
}

/// A statement that left one place and arrived in another was moved. A short one counts only
/// within its function or beside longer ones, since `return true` is everywhere.
fn drop_moved(parts: &mut [PartEdit]) {
    let whole = |part: &PartEdit| (part.old.is_none() || part.new.is_none()) && part.size() >= 3;
    let shapes = |side: fn(&PartEdit) -> bool| -> HashSet<u64> {
        parts.iter().filter(|it| whole(it) && side(it)).map(|it| it.part.shape()).collect()
    };
    let (left, arrived) = (shapes(|it| it.new.is_none()), shapes(|it| it.old.is_none()));
    let removed: HashSet<u64> =
        parts.iter().flat_map(|it| &it.removed).map(|it| it.key()).collect();
    let added: HashSet<u64> = parts.iter().flat_map(|it| &it.added).map(|it| it.key()).collect();
    for part in parts {
        let shape = whole(part).then(|| part.part.shape());
        if shape.is_some_and(|shape| left.contains(&shape) && arrived.contains(&shape)) {
            part.removed.clear();
            part.added.clear();
        }
        let [out, into] =
            [&part.removed, &part.added].map(|it| HashSet::from_iter(it.iter().map(|it| it.key())));
        let settle = |list: &mut Vec<Statement>, here: &HashSet<u64>, anywhere: &HashSet<u64>| {
            let travels = list.iter().any(|it| it.is_distinctive() && anywhere.contains(&it.key()));
            list.retain(|it| !if travels { anywhere } else { here }.contains(&it.key()));
        };
        settle(&mut part.removed, &into, &added);
        settle(&mut part.added, &out, &removed);
    }
}
