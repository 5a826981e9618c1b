//! The decisions that one function shows, each as a hard fact with what it leads one to ask.

mod changes;
mod course;
mod methods;
mod promises;
mod refusals;
mod remarks;
mod rules;
mod stores;
mod techniques;
mod values;

use std::cmp::Reverse;

use learntrace_base::{Order, among, shorten};
use learntrace_reading::{Doing, Snippet, Statement, first_few};
use learntrace_syntax::{StatementKind, TokenKind};

pub use self::{
    changes::{is_change, sending},
    rules::rules,
    stores::changes as stored_changes,
};
use crate::{
    Fact, FactKind,
    messages::{self, Intent},
    signals,
    terms::{length, terms},
    units::{ARITHMETIC, Unit, Units, file_label},
};

#[derive(Clone)]
pub struct Angle {
    pub fact: Fact,
    /// `None` where the fact leads to no question of its own, and the function's aim has to.
    pub ask: Option<&'static str>,
    pub signal: signals::Angle,
    /// The line that shows it.
    pub line: u32,
}

type Found = Option<(FactKind, Vec<String>, u32)>;
type Finder = fn(&Unit, &Units) -> Found;

const FINDERS: [(Finder, Option<&str>, signals::Angle); 28] = [
    (changes::checked_write, Some("race"), signals::WRITES),
    (changes::two_writes, Some("in-step"), signals::WRITES),
    (changes::two_requests, Some("in-step"), signals::WRITES),
    (promises::owner_only, Some("owner"), signals::WRITES),
    (stores::two_changes, Some("in-step"), signals::PATH),
    (refusals::in_words, Some("refusing"), signals::UPDATE),
    (refusals::by_conditions, Some("refusing"), signals::DECIDED),
    (stores::one_by_one, Some("one-by-one"), signals::FORMULA),
    (promises::new_state, Some("state"), signals::UPDATE),
    (changes::fallback, Some("fallback"), signals::DECIDED),
    (changes::path, Some("trust"), signals::PATH),
    (methods::cases, Some("cases"), signals::GENERAL),
    (methods::pair, Some("pair"), signals::FORMULA),
    (methods::other_way, Some("two-ways"), signals::UPDATE),
    (values::weights, Some("weights"), signals::DECIDED),
    (methods::recursion, Some("recursion"), signals::RECURSION),
    (values::formula, Some("formula"), signals::FORMULA),
    (values::constant, Some("value"), signals::SLIGHT),
    (returns, Some("returned"), signals::SLIGHT),
    (remarks::reason, Some("reason"), signals::SLIGHT),
    (remarks::steps, Some("steps"), signals::STEPS),
    (course::trace, None, signals::GENERAL),
    (changes::gathering, Some("gathering"), signals::UNTOLD),
    (values::settings, Some("settings"), signals::SLIGHT),
    (changes::update, Some("server"), signals::UPDATE),
    (changes::direct_write, Some("writing"), signals::UPDATE),
    (methods::repetition, None, signals::GENERAL),
    (methods::upkeep, None, signals::GENERAL),
];

/// The most telling first.
pub fn angles<'a>(unit: &'a Unit<'a>, units: &Units) -> Vec<Angle> {
    let angle = |(find, ask, signal): (Finder, _, _)| {
        let (kind, quotes, line) = find(unit, units)?;
        let fact = Fact::new(kind, &unit.label, quotes);
        let count = if kind == FactKind::Returned { unit.edits.len() } else { fact.count };
        Some(Angle { fact: Fact { count, ..fact }, ask, signal, line })
    };
    FINDERS.into_iter().filter_map(angle).chain(techniques::angles(unit)).collect()
}

/// For a function that gives no other fact: what it sends, writes or calls, or where it is.
pub fn plain(unit: &Unit, units: &Units) -> (Fact, u32) {
    let fact = |kind, quotes: Vec<String>| Fact::new(kind, &unit.label, quotes);
    if let Some(found) = sending(unit, |it| it.method != "GET").or_else(|| sending(unit, |_| true))
    {
        return found;
    }
    if let Some((table, line)) = changes::main_write(unit, units) {
        return (fact(FactKind::Writes, vec![table.to_owned()]), line);
    }
    let steps = unit.statements.iter().take(400).filter(|it| richness(**it, unit) >= RICH);
    let steps = steps.filter_map(|it| Some((line(unit, it.line())?, richness(*it, unit))));
    let whole = outline(unit, units);
    let step = steps.min_by_key(|it| Reverse(it.1)).filter(|_| whole.0.quotes.len() < 3);
    step.map_or(whole, |it| it.0)
}

/// For a question on all of a function, which one line would only mislead: what it calls, or where it is.
pub fn outline(unit: &Unit, units: &Units) -> (Fact, u32) {
    let fact = |kind, quotes: Vec<String>| Fact::new(kind, &unit.label, quotes);
    let fact = match telling_helpers(unit, units) {
        helpers if helpers.len() > 1 => fact(FactKind::Calls, helpers),
        _ if unit.name.is_empty() => fact(FactKind::Spans, vec![unit.label.clone()]),
        _ => fact(FactKind::Lies, vec![file_label(unit.path).to_owned()]),
    };
    (fact, unit.heart())
}

/// The statement that stands on `line`, if it is short enough to quote.
pub fn line(unit: &Unit, line: u32) -> Option<(Fact, u32)> {
    let statement =
        unit.statements.iter().rfind(|it| it.heads(line) && it.snippet().is_quotable())?;
    (richness(*statement, unit) > 0).then_some(())?;
    let kind = match statement.kind() {
        StatementKind::If | StatementKind::While
            if !complains(*statement) && statement.snippet().tokens.len() >= 3 =>
        {
            FactKind::Decides
        }
        StatementKind::Plain if is_step(*statement) => FactKind::Runs,
        _ => return None,
    };
    Some((Fact::new(kind, &unit.label, [statement.quote()]), line))
}

/// The line as it stands, for a cue in the middle of a long statement.
pub fn row(unit: &Unit, line: u32) -> Option<(Fact, u32)> {
    let code = unit.row(line)?.code;
    (code.is_quotable() && code.tokens.len() >= 3 && !code.whole().starts_with("if"))
        .then(|| (Fact::new(FactKind::Uses, &unit.label, [code.quote()]), line))
}

/// A statement with this much is worth quoting where nothing points to it.
const RICH: usize = 4;

/// How much a statement tells of its function: by the project's own words, by arithmetic, and by a
/// word of the function's name. One that is written by habit tells nothing.
fn richness(statement: Statement, unit: &Unit) -> usize {
    const HABIT: &str = "null None nil nullptr NULL undefined useState useRef isEmpty loading mounted true false True False";
    let code = statement.snippet();
    if statement.has(HABIT)
        || statement.starts("!")
        || unit
            .row(statement.line())
            .is_none_or(|it| it.is_display || it.is_heading || it.only_validates())
    {
        return 0;
    }
    let said = terms(&Vec::from_iter(code.of_kind(TokenKind::Name)).join(" "));
    let sums = code.of_kind(TokenKind::Operator).filter(|it| among(it, ARITHMETIC)).count();
    said.len().min(3) + sums.min(3) + usize::from(!said.is_disjoint(&terms(unit.name)))
}

/// It works something out or hands something on, and does not only set a thing up.
fn is_step(statement: Statement) -> bool {
    let code = statement.snippet();
    let has_argument = code.words().zip(code.words().skip(1)).any(|it| it.0 == "(" && it.1 != ")");
    let sums = code.of_kind(TokenKind::Operator).any(|it| among(it, ARITHMETIC));
    code.is_quotable()
        && is_closed(code)
        && code.tokens.len() >= 4
        && (has_argument || sums)
        && !statement.has("new always assign")
        && !statement.starts("reg wire logic integer parameter localparam")
}

/// A statement that holds a callback is cut where that begins.
fn is_closed(code: Snippet) -> bool {
    let count = |mark| code.words().filter(|it| *it == mark).count();
    count("(") == count(")")
}

/// A function that the student kept coming back to, with two commits that were mostly about it.
fn returns(unit: &Unit, units: &Units) -> Found {
    const LEAST_COMMITS: usize = 4;
    let work = units.work;
    let told = unit.edits.iter().skip(1).map(|it| &work.edits[*it]).filter_map(|edit| {
        let beside = &work.edits[work.edits.partition_point(|it| it.place < edit.place)..];
        let whole: usize =
            beside.iter().take_while(|it| it.place == edit.place).map(|it| it.size).sum();
        let message = work.messages[edit.place];
        let subject = messages::subject(message);
        let said = terms(&subject);
        let is_named = !said.is_disjoint(&terms(unit.name));
        let is_about_it = edit.decides && (2 * edit.size >= whole || is_named);
        let intent = messages::intent(message);
        (is_about_it && intent != Intent::Cosmetic && length(&said) >= 2)
            .then(|| (intent == Intent::Other, shorten(&subject, messages::QUOTED_CHARACTERS)))
    });
    // A fix or a new design tells more than a further feature.
    let mut told = Vec::from_iter(told);
    told.order_by_key(|it| it.0);
    let told = first_few(told.into_iter().map(|it| it.1), 2);
    // Every new feature passes through `main`.
    (told.len() == 2 && unit.edits.len() >= LEAST_COMMITS && unit.name != "main")
        .then(|| (FactKind::Returned, told, unit.heart()))
}

/// The student's own functions that do most for it, in the order of their calls.
fn telling_helpers(unit: &Unit, units: &Units) -> Vec<String> {
    let mut helpers = Vec::from_iter(unit.helpers.iter().map(|it| &units.all[*it]).enumerate());
    helpers.retain(|(_, it)| {
        it.substance >= 3.0
            && !it.is_servant()
            && it.callers.len() <= 4
            && it.name != unit.name
            && !terms(it.name).is_empty()
            && units.calls_surely(unit, it)
    });
    helpers.order_by(|a, b| b.1.substance.total_cmp(&a.1.substance));
    helpers.truncate(3);
    helpers.order_by_key(|it| it.0);
    first_few(helpers.into_iter().map(|it| it.1.name.to_owned()), 3)
}

/// Whether it, or the start of what it governs, has words for people: it then guards the work, and
/// is no part of it.
pub fn complains(statement: Statement) -> bool {
    let is_message = |text: &str| text.contains(' ') || !text.is_ascii();
    let body = Vec::from_iter(statement.body().take(5));
    body.len() < 5 && body.iter().any(|it| it.snippet().of_kind(TokenKind::Text).any(is_message))
}
