//! What a function's code says in answer to the question that is asked of it. A question about who may
//! do a thing gets its checks, and one about a failure half-way gets its writes and what protects them.

use learntrace_base::{Excerpt, Order, among, shorten};
use learntrace_reading::{first_few, name_words};

use super::{noticed::mentions, showing::Shown};
use crate::{
    Ground,
    find::{Lead, Prospect, says::Expect},
    limits::QUOTE_CHARACTERS,
};

// The keys of the questions that each kind of point answers.
const ON_CHECKS: &str = "guard roles owner trust login token session one-time-code rate-limit \
    refusing state review-flow upload form writing keeping banning giving-back last-one race \
    payment friends rating";
const ON_WRITES: &str = "transaction in-step race last-one giving-back payment cascade tally \
    two-stores removing toggling trust friends";
const ON_TRANSACTIONS: &str = "transaction in-step payment cascade tally giving-back";
const ON_LOCKS: &str = "race last-one toggling tally";
const ON_FAILURE: &str = "server fallback outside-api model-call loading hardest retrying saving \
    connection in-step transaction notifying writing keeping two-stores one-by-one subprocess download";

/// In lower case. A table or a class may be called `Transaction` too, so the word alone says nothing.
const OPENS_TRANSACTION: &str = "@transactional begintransaction begin_transaction \
    starttransaction transaction.atomic runtransaction withtransaction $transaction( .transaction( \
    ::transaction( setautocommit(false transactionscope";
const TAKES_LOCK: &str =
    ".lock( .trylock( synchronized forupdate for_update lock_guard mutex_lock(";
/// Where its file and its callers' files have none of these, nothing protects the writes.
const MAY_PROTECT: &str =
    "transaction atomic commit rollback savechanges batch lock synchronized mutex";
const MOST_QUOTED: usize = 3;

impl Ground {
    /// The most telling first. `line` is the one that the question quotes.
    pub(super) fn answers(&self, prospect: &Prospect, ask: &str, line: u32) -> Vec<Shown> {
        let writes = self.writes_in(prospect).filter(|_| among(ask, ON_WRITES));
        let protection = writes.as_ref().and_then(|_| self.protection(prospect, ask));
        let checks = checks_in(prospect, &prospect.label).filter(|_| among(ask, ON_CHECKS));
        let handler = prospect.leads.iter().find_map(|it| it.recovery_at(line));
        let handler = handler.filter(|_| among(ask, ON_FAILURE));
        let handler = handler.map(|(expect, line)| (expect.clone(), *line, Vec::new()));
        [protection, checks, writes, handler].into_iter().flatten().take(MOST_QUOTED).collect()
    }

    fn writes_in(&self, prospect: &Prospect) -> Option<Shown> {
        let is_in = |line| {
            self.prospect_at(&prospect.path, line).is_some_and(|it| it.lines == prospect.lines)
        };
        let mut writes = Vec::from_iter(
            self.writes.iter().filter(|it| it.path == prospect.path && is_in(it.line)),
        );
        writes.order_by_key(|it| it.line);
        let tables = first_few(writes.iter().map(|it| it.name.clone()), 6);
        let first_of = |table: &String| writes.iter().find(|it| it.name == *table);
        let links =
            tables.iter().filter_map(first_of).map(|it| (it.path.clone(), it.line)).collect();
        (!writes.is_empty()).then_some((Expect::PointWrites { tables }, 0, links))
    }

    fn protection(&self, prospect: &Prospect, ask: &str) -> Option<Shown> {
        let code = || {
            let lines = (prospect.lines.0..).zip(self.lines_of(prospect));
            lines.filter(|it| !it.1.trim_start().starts_with(['/', '#', '*']))
        };
        let quoted =
            |text: &str| shorten(text.trim().trim_end_matches(['{', ';', ' ']), QUOTE_CHARACTERS);
        let shown_by = |manner, cues| {
            let (line, text) = code().find(|it| mentions(std::slice::from_ref(it.1), cues))?;
            Some((Expect::PointProtection { manner, quote: quoted(text) }, line, Vec::new()))
        };
        let (on_locks, on_transactions) = (among(ask, ON_LOCKS), among(ask, ON_TRANSACTIONS));
        let lock = on_locks.then(|| shown_by("lock", TAKES_LOCK)).flatten();
        // A lock whose name is put together from a value is many locks.
        let keyed = lock.as_ref().and_then(|taken| {
            let (line, text) =
                code().take_while(|it| it.0 <= taken.1).find(|it| names_a_lock_by_value(it.1))?;
            Some((
                Expect::PointProtection { manner: "keyed", quote: quoted(text) },
                line,
                Vec::new(),
            ))
        });
        let lock = keyed.or(lock);
        let found = lock.or_else(|| {
            shown_by(if on_locks { "racing" } else { "transaction" }, OPENS_TRANSACTION)
        });
        let none = || {
            let none = Expect::PointProtection { manner: "none", quote: String::new() };
            (!self.is_said_near(prospect, MAY_PROTECT)).then_some((none, 0, Vec::new()))
        };
        found.or_else(none).filter(|_| on_locks || on_transactions)
    }

    /// Whether the function's file, or that of one of its callers, has one of these words.
    pub(super) fn is_said_near(&self, prospect: &Prospect, words: &str) -> bool {
        let callers = prospect.uses.callers.iter().map(|it| &it.path);
        callers
            .chain([&prospect.path])
            .filter_map(|it| self.texts.get(it))
            .any(|it| mentions(it, words))
    }
}

/// As `lockKey = "order:" + customer`, or `getLock(f"order:{customer}")`.
fn names_a_lock_by_value(line: &str) -> bool {
    let Some((before, after)) = line.split_once(['"', '\'', '`']) else { return false };
    let Some((text, rest)) = after.split_once(['"', '\'', '`']) else { return false };
    let is_built = text.contains('{') || rest.trim_start().starts_with('+');
    let said = name_words(before);
    is_built
        && said.iter().any(|it| it == "lock")
        && !said.iter().any(|it| among(it, "if throw raise log logger"))
}

pub(super) fn checks_in(prospect: &Prospect, name: &str) -> Option<Shown> {
    let (lines, steps): (Vec<_>, Vec<_>) = prospect.checks.iter().cloned().unzip();
    let point = Expect::PointChecks { name: name.to_owned(), steps };
    Some((point, 0, vec![(prospect.path.clone(), *lines.first()?)]))
}

/// A fact of the function that bears on the quoted line, or on its method as a whole.
pub(super) fn detail_of(leads: &[Lead], ask: &str, line: u32) -> Option<Shown> {
    let bears = |it: &&(Expect, u32)| match it.0 {
        Expect::PointBase { .. } | Expect::PointCost { .. } => true,
        Expect::PointRelease { .. } => among(ask, "locking threads deadlock"),
        Expect::PointEdge { .. } => it.1 == line,
        _ => false,
    };
    let (expect, line) = leads.iter().flat_map(|it| &it.points).find(bears)?;
    Some((expect.clone(), *line, Vec::new()))
}

/// What a test asserts.
pub(super) fn assertions(test: &Excerpt) -> Option<Shown> {
    let asserts = |text: &&str| {
        let start = text.trim_start_matches("await ").trim_start_matches("self.").to_lowercase();
        ["assert", "expect(", "expect_", "verify("].iter().any(|it| start.starts_with(it))
            && text.matches('(').count() == text.matches(')').count()
    };
    let lines = test.lines.iter().map(|it| it.text.trim().trim_end_matches(';')).filter(asserts);
    let steps = first_few(lines.map(|it| shorten(it, QUOTE_CHARACTERS)), MOST_QUOTED);
    (!steps.is_empty()).then(|| (Expect::PointAsserts { steps }, 0, Vec::new()))
}
