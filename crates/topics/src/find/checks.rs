//! How the student tested their work: one topic for each file of their tests.

use std::cmp::Reverse;

use learntrace_base::{Order, among, file_name, set_of};
use learntrace_index::{Call, Certainty, Kind, Node};
use learntrace_reading::Part;
use learntrace_syntax::TokenKind;

use super::{Lead, own_definition, question, related};
use crate::{
    Also, AlsoKind, Fact, FactKind, Matter, Name, NameSource, TopicKind, Writer, signals,
    terms::{has_any, terms, words},
    units::{Units, is_of_tests},
};

const CHECKS: &str =
    "assert expect raises verify should require errorf fatalf fatal check equal equals";
const EDGES: &str = "empty invalid fail fails missing not no wrong duplicate negative zero boundary edge \
    limit rejects raises throws too expired last concurrent twice";

pub fn find(units: &Units) -> Vec<Lead> {
    let files = units.work.files.iter().enumerate();
    let own = files.filter(|(_, it)| it.writers.iter().any(|it| *it != Writer::Other));
    own.filter_map(|(at, _)| in_file(at, units)).collect()
}

fn in_file(at: usize, units: &Units) -> Option<Lead> {
    let file = &units.work.files[at];
    let own = file.version.parts().filter(|it| it.is_test() && checks_something(*it)).filter_map(
        |test| {
            let definition = test.definition()?;
            Some((test, own_definition(units, at, (definition.first_line, definition.last_line))?))
        },
    );
    let mut calls = Vec::from_iter(units.work.index.calls_in(at).map(|it| it.1));
    calls.order_by_key(|it| it.line);
    let mut tests =
        Vec::from_iter(own.map(|(test, shown)| (test, shown, tested(test, at, &calls, units))));
    let own_unit = |tested: Option<Node>| Some(&units.all[units.at(tested?)?]);
    let weight = |tested| own_unit(tested).map_or(0.0, |it| it.weight);
    let is_edge = |test: Part| words(test.name()).iter().any(|it| among(it, EDGES));
    tests.order_by_key(|it| Reverse((is_edge(it.0), it.0.statements().len().min(8))));
    tests.order_by(|a, b| weight(b.2).total_cmp(&weight(a.2)));
    let main = tests.first()?.2;
    tests.retain(|it| it.2 == main);
    let names = tests.iter().take(2).map(|it| it.0.name().to_owned());
    let fact = Fact::new(FactKind::Tests, file_name(file.path()), names);
    let shown = tests.iter().take(2).map(|it| it.1.clone());
    let shown = shown.chain(own_unit(main).map(|it| it.shown(it.heart()))).collect();
    let mut question = question(Name::new(NameSource::Idea, "tests"), fact, "tests", shown);
    let symbol = main.and_then(|it| units.work.index.symbol(it));
    if let (Matter::Facts(facts), Some(symbol)) = (&mut question.matter, symbol) {
        facts.also = Some(Also { kind: AlsoKind::Tested, text: symbol.name.clone(), count: 0 });
    }
    let worth = signals::TESTS.0 + signals::TESTS.1 * weight(main) + related(tests.len() - 1);
    Some(Lead::new(TopicKind::Tests, file.path(), "", question, worth))
}

/// The function that a test is about: the only one that it calls, or one that it is named for. `calls` are
/// those of its file, by their lines.
fn tested(test: Part, file: usize, calls: &[Call], units: &Units) -> Option<Node> {
    let index = units.work.index;
    let lines = test.definition().map(|it| it.first_line..=it.last_line)?;
    let calls = calls[calls.partition_point(|it| it.line < *lines.start())..].iter().copied();
    let calls = calls
        .take_while(|it| lines.contains(&it.line))
        .filter(|it| !is_of_tests(units.work, it.to));
    // A name of one word may be a library's, and a getter only reads off what is tested.
    let is_meant = |call: &Call| {
        index.symbol(call.to).is_some_and(|it| {
            (call.certainty == Certainty::Resolved || words(&it.name).len() > 1)
                && it.kind != Kind::Class
                && it.class.as_ref() != Some(&it.name)
                && !(is_access(&it.name) && it.last_line - it.first_line <= 2)
        })
    };
    let called = set_of(calls.filter(is_meant).map(|it| it.to));
    let named = terms(&format!("{} {}", test.qualified(), units.work.files[file].path()));
    let fit = |node: &Node| {
        let name = index.symbol(*node).map_or("", |it| &it.name);
        let size = units.at(*node).map_or(0, |it| units.all[it].rows.len());
        (terms(name).intersection(&named).count(), size)
    };
    called.iter().copied().max_by_key(fit).filter(|it| called.len() == 1 || fit(it).0 > 0)
}

/// A constructor's, a getter's or a setter's.
fn is_access(name: &str) -> bool {
    let words = words(name);
    name.starts_with(char::is_uppercase) && words.len() == 1
        || words.len() > 1 && among(&words[0], "get set is")
}

/// It asserts something of a call that is more than a constructor's, a getter's or a setter's.
fn checks_something(test: Part) -> bool {
    let is_check = |name: &str| words(name).iter().any(|it| among(it, CHECKS)) || name == "to";
    let mut names = test
        .statements()
        .flat_map(|it| it.snippet().words().take(6).chain(it.snippet().of_kind(TokenKind::Name)));
    let is_of_fields = has_any(test.name(), "constructor getter getters setter setters");
    // Project generators write these.
    let is_sample =
        ["renders learn react link", "addition_isCorrect", "useAppContext"].contains(&test.name());
    !is_of_fields
        && !is_sample
        && names.any(is_check)
        && test.calls().any(|it| !is_check(&it.name) && !is_access(&it.name))
}
