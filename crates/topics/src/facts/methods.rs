//! How a function goes about its work.

use learntrace_base::{Order, among};
use learntrace_index::Certainty;
use learntrace_reading::{Doing, Statement, first_few, is_constant, is_output};
use learntrace_syntax::{StatementKind, TokenKind};

use super::{Found, complains};
use crate::{
    FactKind, quotes,
    terms::{terms, words},
    units::{Unit, Units},
};

/// Of several named cases, the two that hold most thought.
pub fn cases(unit: &Unit, _: &Units) -> Found {
    const LEAST_CASES: usize = 4;
    const LEAST_SUBSTANCE: f32 = 3.0;
    let case = |statement: &Statement| {
        let is_test = statement.kind() == StatementKind::If && statement.has("== ===");
        let mut names = statement.snippet().of_kind(TokenKind::Name);
        let label = match statement.kind() {
            StatementKind::Case => names.last(),
            _ => names.find(|it| is_test && is_constant(it)),
        };
        let word = statement.snippet().of_kind(TokenKind::Text).next();
        let word = word.filter(|it| {
            (is_test || statement.kind() == StatementKind::Case)
                && it.len() > 5
                && !it.contains(' ')
        });
        let label = word.map(|it| it.trim_matches(['"', '\''])).or(label);
        let label =
            label.filter(|it| it.len() > 2 && !among(it, "default NULL EOF RESULT_OK __main__"))?;
        let last = statement.body().take(400).map(|it| it.lines().1).max()?;
        let rows = unit.rows.iter().filter(|it| (statement.line() + 1..=last).contains(&it.line));
        Some((rows.map(|it| it.substance).sum::<f32>(), label.to_owned(), statement.line()))
    };
    let is_outermost = |it: &&Statement| it.around().all(|it| it.kind() != StatementKind::Case);
    let mut cases =
        Vec::from_iter(unit.statements.iter().filter(is_outermost).take(400).filter_map(case));
    let labels = first_few(cases.iter().map(|it| it.1.clone()), LEAST_CASES);
    cases.retain(|it| it.0 >= LEAST_SUBSTANCE);
    cases.order_by(|a, b| b.0.total_cmp(&a.0));
    let heaviest = first_few(cases.iter().map(|it| it.1.clone()), 2);
    (labels.len() == LEAST_CASES && heaviest.len() == 2)
        .then(|| (FactKind::Handles, heaviest, cases[0].2))
}

/// Another function of its file undoes what it does.
pub fn pair(unit: &Unit, units: &Units) -> Found {
    const OPPOSITES: [(&str, &str); 8] = [
        ("save", "restore load"),
        ("store", "restore load"),
        ("encode", "decode"),
        ("pack", "unpack"),
        ("compress", "decompress uncompress"),
        ("serialize", "deserialize"),
        ("encrypt", "decrypt"),
        ("make", "undo unmake"),
    ];
    let own = words(unit.name);
    let (verb, object) = own.split_first().filter(|_| unit.substance >= 3.0)?;
    let (_, opposites) = OPPOSITES.iter().find(|it| it.0 == verb)?;
    let undoes = |other: &&Unit| {
        let other_words = words(other.name);
        other.substance >= 3.0
            && other_words.split_first().is_some_and(|it| among(it.0, opposites) && it.1 == object)
    };
    let other = units.beside(unit).find(undoes)?;
    Some((FactKind::IsUndoneBy, vec![other.name.to_owned()], unit.heart()))
}

pub fn recursion(unit: &Unit, units: &Units) -> Found {
    const LEAST_SUBSTANCE: f32 = 5.0;
    let (index, version) = (units.work.index, &units.work.files[unit.node.file].version);
    let calls = &index.calls[index.calls.partition_point(|it| it.from < unit.node)..];
    let call = calls.iter().take_while(|it| it.from == unit.node).find(|it| it.to == unit.node)?;
    // The name may also be an overload's, or one that the file imports.
    let outline = &version.outline;
    let first = outline.definitions.first()?.first_line;
    let before =
        || outline.tokens.iter().take_while(|it| it.line < first).map(|it| outline.text(it));
    let is_imported = before().any(|it| it == "import")
        && before().any(|it| it == unit.name)
        && !unit.row(call.line)?.code.words().any(|it| among(it, "this self"));
    let is_only = outline.definitions.iter().filter(|it| it.name == unit.name).count() == 1;
    // With no arguments, or only its own, it starts over, as a menu does.
    let heading = unit.rows.iter().find(|it| it.is_heading);
    let is_own = |word: &str| heading.is_some_and(|it| it.code.words().any(|it| it == word));
    let starts_over = |call: &str| {
        let arguments = call.split_once('(').map_or("", |it| it.1.trim_end_matches(')'));
        // With a named constant, it only hands on to another of its own cases.
        let is_case = |it: &str| {
            it.contains([':', '.'])
                && it.split([':', '.']).all(|it| it.chars().next().is_none_or(char::is_uppercase))
        };
        arguments.split(',').map(str::trim).all(|it| it.is_empty() || is_own(it) || is_case(it))
    };
    let quote = quotes::call_of(unit.name, unit, call.line).filter(|it| !starts_over(it))?;
    let is_sure = call.certainty == Certainty::Resolved && is_only && !is_imported;
    let has_end = unit.statements.iter().any(|it| it.is_decision() && !complains(*it));
    // A parser calls itself because its grammar does.
    let has_end = has_end && words(unit.name).first().is_none_or(|it| it != "parse");
    (is_sure && has_end && unit.effects.requests.is_empty() && unit.substance >= LEAST_SUBSTANCE)
        .then(|| (FactKind::Recurses, vec![quote], call.line))
}

/// Another function of its file has its name but for a word that tells how it is done.
pub fn other_way(unit: &Unit, units: &Units) -> Found {
    const WAYS: &str = "naive fast slow simple vectorized vectorised loop loops recursive iterative parallel \
        serial sequential greedy dp brute optimized optimised alt";
    let split = |name: &str| words(name).into_iter().partition::<Vec<_>, _>(|it| among(it, WAYS));
    let (way, task) = Some(split(unit.name)).filter(|it| !it.0.is_empty() && !it.1.is_empty())?;
    let is_other = |it: &&Unit| {
        let (other_way, other_task) = split(it.name);
        it.substance >= 3.0
            && other_task == task
            && other_way != way
            && (!other_way.is_empty() || way.iter().all(|it| !among(it, "loop loops")))
            && !it.helpers.iter().any(|it| units.all[*it].node == unit.node)
    };
    let other = units.beside(unit).find(is_other)?;
    Some((FactKind::HasRival, vec![other.name.to_owned()], unit.heart()))
}

/// A loop that works something out, by what ends it and what it keeps up.
pub fn repetition(unit: &Unit, _: &Units) -> Found {
    let works = |it: &&Statement| {
        it.kind() == StatementKind::While
            && it.snippet().is_quotable()
            && it.has("< <= > >=")
            && it.body().take(80).any(|inner| inner.is_decision())
    };
    unit.statements.iter().filter(works).take(10).find_map(|statement| {
        let before = unit.rows.iter().take_while(|it| it.line <= statement.line());
        let is_kept = |it: &Statement| {
            let is_known = |name| before.clone().any(|row| row.code.words().any(|it| it == name));
            it.target().is_some_and(|it| is_known(it.root()))
        };
        let changed = changed(statement.body().take(80).filter(is_kept));
        let quotes = [vec![statement.quote()], changed].concat();
        (quotes.len() == 3).then(|| (FactKind::Repeats, quotes, statement.line()))
    })
}

/// The collections and fields that its loops change, and that outlast a round.
pub fn upkeep(unit: &Unit, _: &Units) -> Found {
    let is_in_loop = |it: &&Statement| it.around().any(|it| it.kind().is_loop());
    let in_loops = || unit.statements.iter().filter(is_in_loop).copied();
    let targets = in_loops().filter_map(Doing::target);
    let scratch =
        Vec::from_iter(targets.filter(|it| it.is_declared || it.is_rebound).map(|it| it.root()));
    let grows = |it: &Statement| {
        unit.row(it.line()).is_some_and(|it| !it.is_display)
            && it.target().is_some_and(|it| !it.is_rebound && !scratch.contains(&it.root()))
    };
    let kept = changed(in_loops().filter(grows));
    (kept.len() == 2).then(|| (FactKind::Keeps, kept, unit.heart()))
}

/// The two things that the statements change most often, of those whose name says something.
fn changed<'a>(statements: impl Iterator<Item = Statement<'a>>) -> Vec<String> {
    const SCRATCH: &str =
        "temp tmp res result ret flag count cnt num val value str sql ans buf cur curr ptr idx";
    let targets = statements.filter(|it| !is_output(*it)).filter_map(Doing::target);
    let targets = targets.filter(|it| {
        !it.is_declared && it.whole().tokens.len() <= 3 && !it.place.words().any(|it| it == ",")
    });
    let telling = targets.filter(|it| {
        !terms(it.name()).is_empty() && !words(it.name()).iter().any(|it| among(it, SCRATCH))
    });
    let names = Vec::from_iter(telling.take(60).map(|it| it.name()));
    let mut ranked = names.clone();
    ranked.order_by_key(|name| std::cmp::Reverse(names.iter().filter(|it| *it == name).count()));
    first_few(ranked.into_iter().map(str::to_owned), 2)
}
