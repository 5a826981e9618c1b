//! Where control goes in one function. Each answer is certain, or else `None`.

use learntrace_reading::{Doing, Part, Statement, among};
use learntrace_syntax::{StatementKind, TokenKind};

use crate::message::failure;

const WRITES: &str = "= := += -= *= /= //= **= %= |= &= ^= <<= >>= ||= &&= ??= .= ++ --";

pub(crate) struct Flow<'a> {
    pub part: Part<'a>,
}

/// How a statement treats a variable that it names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Use {
    Assigns,
    Reads,
    /// It may change it in some other way.
    Unclear,
}

impl<'a> Flow<'a> {
    pub fn of(part: Part<'a>) -> Self {
        Self { part }
    }

    pub fn all(&self) -> impl Iterator<Item = Statement<'a>> + Clone {
        self.part.statements()
    }

    /// Those that a line's number is enough to name.
    pub fn alone_on_lines(&self) -> impl Iterator<Item = Statement<'a>> + Clone {
        self.all().filter(|it| {
            let is_named = !it.quote().is_empty() && it.head_lines().0 == it.line();
            is_named && self.all().filter(|other| other.heads(it.line())).count() == 1
        })
    }

    /// What it governs, at any depth, without any `else`.
    pub fn body(&self, outer: Statement<'a>) -> impl Iterator<Item = Statement<'a>> + Clone {
        self.all().filter(move |it| outer.holds(*it))
    }

    /// What runs when the condition of `branch` is false.
    pub fn otherwise(&self, branch: Statement<'a>) -> Option<Statement<'a>> {
        (!branch.is_inverted() && !self.part.version.outline.rules().is_declarative)
            .then_some(())?;
        let is_else = |it: &Statement| {
            it.parent() == Some(branch) && !branch.holds(*it) && it.line() > branch.head_lines().1
        };
        let rival =
            if self.is_elif(branch) { self.sibling(branch) } else { self.all().find(is_else) };
        self.entered(rival.or_else(|| self.following(branch))?)
    }

    /// Where a `break` or `continue` with no label leads.
    pub fn landing(&self, jump: Statement<'a>) -> Option<Statement<'a>> {
        let around = jump
            .around()
            .find(|it| it.kind() != StatementKind::If)
            .filter(|it| it.kind().is_loop() && it.holds(jump))?;
        match &*jump.quote() {
            "continue" => Some(around).filter(|it| is_tested_first(*it)),
            "break" => self.entered(self.following(around)?),
            _ => None,
        }
    }

    /// What runs once `statement` has ended as usual.
    fn following(&self, mut statement: Statement<'a>) -> Option<Statement<'a>> {
        loop {
            let parent = statement.parent();
            let is_plain_block = |it: Statement| match it.kind() {
                StatementKind::Try => it.holds(statement),
                StatementKind::Switch => false,
                kind => kind.is_compound() || it.starts("with"),
            };
            parent.is_none_or(is_plain_block).then_some(())?;
            if let Some(next) = self.sibling(statement).filter(|_| !self.is_elif(statement)) {
                return Some(next);
            }
            statement = match parent? {
                it if it.kind() == StatementKind::If => it,
                it => {
                    return Some(it).filter(|it| {
                        it.kind().is_loop() && it.holds(statement) && is_tested_first(*it)
                    });
                }
            };
        }
    }

    fn sibling(&self, statement: Statement<'a>) -> Option<Statement<'a>> {
        let parent = statement.parent();
        let next = self.all().find(|it| it.index > statement.index && it.parent() == parent)?;
        parent.is_none_or(|it| it.holds(statement) == it.holds(next)).then_some(next)
    }

    /// `try` and `do` only open a block.
    fn entered(&self, statement: Statement<'a>) -> Option<Statement<'a>> {
        let is_opener = |it: &Statement| it.kind().is_compound() && !is_tested_first(*it);
        std::iter::successors(Some(statement), |it| self.body(*it).next()).find(|it| !is_opener(it))
    }

    fn is_elif(&self, statement: Statement) -> bool {
        let line = self.part.version.text.lines().nth(statement.line() as usize - 1);
        statement.kind() == StatementKind::If
            && line.is_some_and(|it| {
                let mut words = it.split([' ', '\t', '(', '}']).filter(|it| *it != "<?php");
                words.find(|it| !it.is_empty()).is_some_and(|it| among(it, "elif elseif"))
            })
    }

    /// The variables and fields that are assigned, as they are written, in order.
    pub fn variables(&self) -> Vec<String> {
        let targets = self.all().filter_map(|it| it.target());
        let names =
            targets.map(|it| if it.is_declared { it.root().to_owned() } else { it.place.whole() });
        let is_plain = |name: &String| {
            name != "_" && name.chars().all(|it| it.is_alphanumeric() || "_.$".contains(it))
        };
        learntrace_reading::first_few(names.filter(is_plain), 40)
    }

    /// The last line above `statement` that assigns to `variable`.
    pub fn last_set(&self, variable: &str, statement: Statement) -> Option<Statement<'a>> {
        self.all()
            .filter(|it| it.index < statement.index && use_of(variable, *it) == Some(Use::Assigns))
            .last()
    }
}

/// `None` if it does not name `variable`, which may be a field such as `self.count`.
pub(crate) fn use_of(variable: &str, statement: Statement) -> Option<Use> {
    let words: Vec<_> = statement.snippet().usual_words().collect();
    let wanted = variable.split('.').collect::<Vec<_>>().join(" . ");
    let wanted: Vec<_> = wanted.split(' ').collect();
    let word = |at: usize| words.get(at).copied().unwrap_or_default();
    let is_outermost = |at: usize| {
        words[..at]
            .iter()
            .map(|it| i32::from(among(it, "( [ {")) - i32::from(among(it, ") ] }")))
            .sum::<i32>()
            == 0
    };
    let sign = (0..words.len()).find(|at| among(word(*at), WRITES) && is_outermost(*at));
    let is_bare =
        statement.kind() == StatementKind::Plain && sign.is_none() && !words.contains(&"(");
    let one = |at: usize| {
        let (before, after) = (word(at.wrapping_sub(1)), word(at + wanted.len()));
        let is_written = among(after, WRITES) || among(before, "++ --") && !among(after, ". [ ->");
        match () {
            () if is_written
                && is_outermost(at)
                && before != "*"
                && statement.kind() == StatementKind::Plain =>
            {
                Use::Assigns
            }
            () if is_written
                || is_bare
                || sign.is_some_and(|sign| at < sign)
                || statement.kind() == StatementKind::For =>
            {
                Use::Unclear
            }
            () if among(before, "++ -- & as >> mut del for let out ref")
                || among(after, "=> -> . [ ?.") =>
            {
                Use::Unclear
            }
            () => Use::Reads,
        }
    };
    let places = (0..words.len()).filter(|at| {
        words[*at..].starts_with(&wanted) && !among(word(at.wrapping_sub(1)), ". -> :: ?.")
    });
    let uses: Vec<_> = places.map(one).collect();
    [Use::Assigns, Use::Unclear, Use::Reads].into_iter().find(|it| uses.contains(it))
}

/// A long statement is cut, but never in the middle of a message.
pub(crate) fn quoted(statement: Statement) -> String {
    const LONGEST: usize = 300;
    let (quote, snippet) = (statement.quote(), statement.snippet());
    let Some(kept) = quote.strip_suffix('…').filter(|_| !statement.is_inverted()) else {
        return quote;
    };
    let whole = snippet.whole();
    let end_of_cut_text = snippet.of_kind(TokenKind::Text).find_map(|text| {
        let mut places = whole.match_indices(text).map(|(at, _)| at..at + text.len());
        places.find(|it| it.contains(&kept.len())).map(|it| it.end)
    });
    let is_failure = statement.kind() == StatementKind::Throw || failure(statement).is_some();
    match end_of_cut_text {
        _ if is_failure && whole.chars().count() <= LONGEST => whole,
        Some(end) if whole[..end].chars().count() <= LONGEST => {
            let is_closing = whole[end..].chars().all(|it| ")]} ".contains(it));
            if is_closing { whole } else { format!("{}…", &whole[..end]) }
        }
        _ => quote,
    }
}

/// The head of a compound statement has its keyword, which a bare condition lacks.
pub(crate) fn cited(statement: Statement) -> String {
    let keyword = match statement.kind() {
        StatementKind::If => "if ",
        StatementKind::While => "while ",
        StatementKind::For => "for ",
        _ => "",
    };
    format!("{keyword}{}", quoted(statement))
}

fn is_tested_first(statement: Statement) -> bool {
    !statement.snippet().tokens.is_empty()
        && statement.head_lines().0 <= statement.line() + 1
        && statement.body().next().is_none_or(|it| it.line() >= statement.head_lines().1)
}
