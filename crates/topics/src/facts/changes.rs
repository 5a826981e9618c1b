//! What a function changes beyond itself: tables and the server's state.

use learntrace_base::{Order, among, file_name};
use learntrace_reading::{Doing, Statement, first_few};
use learntrace_syntax::{StatementKind, TokenKind};
use learntrace_system::Request;

use super::Found;
use crate::{
    Fact, FactKind,
    terms::{has_any, terms, words},
    units::{Unit, Units, effects::address, rows::Row},
};

/// A function with more changes than this is a script, and its first ones tell enough.
const MOST_CHANGES: usize = 20;

pub fn sending(unit: &Unit, is_meant: impl Fn(&Request) -> bool) -> Option<(Fact, u32)> {
    let (request, line) = unit.effects.requests.iter().find(|it| is_meant(it.0))?;
    Some((Fact::new(FactKind::Sends, &unit.label, [address(&request.method, &request.url)]), *line))
}

/// It weighs an amount, and then writes.
pub fn checked_write(unit: &Unit, _: &Units) -> Found {
    const AMOUNTS: &str = "stock capacity balance remain remaining available quota seats seat amount \
        quantity qty inventory credit credits left num number";
    let (table, line) = unit.effects.writes.last()?;
    // No second request shares what the function counts for itself.
    let is_counted_here = |name: &str| {
        let sets = |it: &&Statement| it.target().is_some_and(|it| it.name() == name);
        let mut setting = unit.statements.iter().filter(sets);
        setting.next().is_some_and(|it| !it.has("( . [ ->"))
    };
    let weighs = |it: &&Statement| {
        let mut said = it.snippet().of_kind(TokenKind::Name).flat_map(words);
        it.kind() == StatementKind::If
            && it.line() < *line
            && it.has("< <= > >=")
            && it.snippet().is_quotable()
            && !it.has("Count Length length size len")
            && !it.snippet().of_kind(TokenKind::Name).all(is_counted_here)
            && said.any(|it| among(&it, AMOUNTS))
    };
    let read = unit.effects.reads.first()?.1;
    let check = unit.statements.iter().filter(|it| it.line() > read).find(weighs)?;
    // Behind a lock, two requests do not pass the check together.
    let locks = |row: &Row| {
        [" for update ", " lock ", " synchronized "].iter().any(|it| row.words.contains(it))
    };
    unit.rows.iter().all(|it| it.line > check.line() || !locks(it)).then_some(())?;
    Some((FactKind::ChecksThenWrites, vec![check.quote(), (*table).to_owned()], check.line()))
}

pub fn two_writes(unit: &Unit, _: &Units) -> Found {
    const DIARIES: &str = "log logs audit history";
    let is_data = |table: &str| words(table).last().is_some_and(|it| !among(it, DIARIES));
    let writes = unit.effects.writes.iter().filter(|it| is_data(it.0));
    two_in_a_row(unit, FactKind::Writes, writes.map(|it| (it.0.to_owned(), it.1)))
}

pub fn two_requests(unit: &Unit, _: &Units) -> Found {
    // A component's set-up only lists the functions that send.
    let changes = changing(unit).filter(|_| !unit.name.is_empty() && !unit.is_servant());
    two_in_a_row(
        unit,
        FactKind::Sends,
        changes.map(|(it, line)| (address(&it.method, &it.url), line)),
    )
}

/// Two or three of the changes that one run makes in turn.
pub(super) fn two_in_a_row(
    unit: &Unit,
    kind: FactKind,
    changes: impl Iterator<Item = (String, u32)>,
) -> Found {
    let branches = |line| unit.branches_at(line);
    let mut changes = Vec::from_iter(changes.take(MOST_CHANGES));
    changes.order_by_key(|it| it.1);
    changes.iter().enumerate().find_map(|(at, (one, line))| {
        // Changes in different branches are alternatives, and two on one line are a helper's affair.
        let goes_with = |(other, other_line): &&(String, u32)| {
            other != one
                && other_line != line
                && unit.can_run_on(*line, *other_line)
                && !unit.meets_handler(*line, *other_line)
        };
        let (other, other_line) = changes[at + 1..].iter().find(goes_with)?;
        // A third is named unless it is an alternative to the second.
        let is_third = |it: &&(String, u32)| {
            it.1 > *other_line
                && it.0 != *other
                && branches(*other_line)
                    .all(|one| branches(it.1).any(|it| (it.0.index, it.1) == (one.0.index, one.1)))
        };
        let third = changes[at + 1..].iter().filter(goes_with).find(is_third);
        let changed = [one, other].into_iter().chain(third.map(|it| &it.0));
        Some((kind, changed.cloned().collect(), *line))
    })
}

/// A handler of failure that goes on with a change of its own.
pub fn fallback(unit: &Unit, _: &Units) -> Found {
    let handlers = unit.statements.iter().filter(|it| it.kind() == StatementKind::Catch);
    let is_in_handler =
        |line| handlers.clone().any(|it| (it.lines().0..=it.lines().1).contains(&line));
    let (request, line) = changing(unit).find(|it| is_in_handler(it.1))?;
    Some((FactKind::FallsBack, vec![address(&request.method, &request.url)], line))
}

/// From a request to the table that it changes.
pub fn path(unit: &Unit, units: &Units) -> Found {
    let (route, (table, line)) = (unit.effects.route?, main_write(unit, units)?);
    let system = units.work.system;
    Some(route)
        .filter(|it| it.method != "GET" && !has_any(&it.url, "login signin logout signout"))?;
    let sender = system
        .requests
        .iter()
        .find(|it| it.route.is_some_and(|it| std::ptr::eq(&system.routes[it], route)));
    // Behind a wildcard, each page's request goes to another branch.
    let sender = sender
        .filter(|it| it.place.path != unit.path && !route.url.contains('*'))
        .map(|it| file_name(&it.place.path).to_owned());
    let address = address(&route.method, &route.url);
    let kind = if address == unit.label { FactKind::Answers } else { FactKind::Serves };
    Some((kind, [table.to_owned(), address].into_iter().chain(sender).collect(), line))
}

/// A request that changes something, and what the page then keeps of it.
pub fn update(unit: &Unit, _: &Units) -> Found {
    const SURFACE: &str =
        "loading visible dialog modal show open error message msg form input disabled value";
    let (request, line) = changing(unit).next().filter(|_| !unit.name.is_empty())?;
    let targets = unit.statements.iter().filter(|it| it.line() > line).filter_map(|it| it.target());
    let is_data =
        |name: &str| !terms(name).is_empty() && !words(name).iter().any(|it| among(it, SURFACE));
    let mut fields = targets.filter(|it| !it.is_declared && !it.is_rebound).map(|it| it.name());
    let kept = fields.find(|it| is_data(it))?;
    Some((FactKind::Updates, vec![address(&request.method, &request.url), kept.to_owned()], line))
}

/// It puts a result together from several tables, and changes none.
pub fn gathering(unit: &Unit, _: &Units) -> Found {
    let tables = first_few(unit.effects.reads.iter().map(|it| it.0.to_owned()), 3);
    let line = unit.effects.reads.first()?.1;
    let is_reader = unit.effects.writes.is_empty()
        && !has_any(unit.name, "create add init initial update save delete refresh");
    (tables.len() >= 2 && is_reader).then_some((FactKind::Reads, tables, line))
}

/// An app without a server of its own writes to its store from a screen.
pub fn direct_write(unit: &Unit, units: &Units) -> Found {
    let (table, line) = main_write(unit, units)
        .filter(|_| units.work.system.routes.is_empty() && !unit.is_servant())?;
    Some((FactKind::Writes, vec![table.to_owned()], line))
}

/// The table that its name or its route speaks of, or else the first. None where that write was not seen.
pub fn main_write<'a>(unit: &Unit<'a>, units: &Units) -> Option<(&'a str, u32)> {
    let is_meant =
        |table: &str| !terms(table).is_empty() && terms(table).is_subset(&terms(unit.name));
    let writes = || unit.effects.writes.iter().copied();
    let means_another = || units.work.system.tables.iter().any(|it| is_meant(&it.name));
    let addressed = unit.effects.route.map(|it| terms(&it.url)).unwrap_or_default();
    let is_addressed = |table: &str| !terms(table).is_empty() && terms(table).is_subset(&addressed);
    let other = || writes().find(|it| is_addressed(it.0)).or_else(|| writes().next());
    writes().find(|it| is_meant(it.0)).or_else(|| other().filter(|_| !means_another()))
}

/// The requests that a script sends to change something.
fn changing<'a>(unit: &Unit<'a>) -> impl Iterator<Item = (&'a Request, u32)> {
    unit.effects.requests.iter().copied().filter(|it| is_change(it.0) && !it.0.is_form)
}

pub fn is_change(request: &Request) -> bool {
    const READING: &str = "get show list search query find select load fetch info detail init verify check me login signin logout signout";
    let aim = words(request.url.rsplit('/').next().unwrap_or_default());
    let reads = |word: &String| {
        READING.split(' ').any(|it| word == it || it.len() > 2 && word.starts_with(it))
    };
    request.method != "GET"
        && request.method != learntrace_system::ANY
        && !aim.iter().any(reads)
        && !request.url.contains("/get/")
}
