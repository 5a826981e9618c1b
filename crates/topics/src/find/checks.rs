//! How the student tested their work: one topic for each file of their tests.

use learntrace_base::{among, file_name, set_of};
use learntrace_index::Node;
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
    let (file, index) = (&units.work.files[at], units.work.index);
    let own = file.version.parts().filter(|it| it.is_test() && checks_something(*it)).filter_map(
        |test| {
            let definition = test.definition()?;
            Some((test, own_definition(units, at, (definition.first_line, definition.last_line))?))
        },
    );
    let tests = Vec::from_iter(own);
    let is_edge = |test: Part| words(test.name()).iter().any(|it| among(it, EDGES));
    let (test, shown) =
        tests.iter().rev().max_by_key(|(it, _)| (is_edge(*it), it.statements().len().min(8)))?;
    let lines = test.definition().map(|it| it.first_line..=it.last_line)?;
    let called = index
        .calls_in(at)
        .map(|it| it.1)
        .filter(|it| lines.contains(&it.line) && !is_of_tests(units.work, it.to));
    let named = terms(&format!("{} {}", test.qualified(), file.path()));
    let fit = |node: &Node| {
        let name = index.symbol(*node).map_or("", |it| &it.name);
        (
            terms(name).intersection(&named).count(),
            units.at(*node).map_or(0, |it| units.all[it].rows.len()),
        )
    };
    let called = set_of(called.map(|it| it.to));
    let tested = called.iter().copied().max_by_key(fit);
    let tested = tested.filter(|it| called.len() == 1 || fit(it).0 > 0);
    let unit = tested.and_then(|it| units.at(it)).map(|it| &units.all[it]);
    let fact = Fact::new(FactKind::Tests, file_name(file.path()), [test.name().to_owned()]);
    let shown = [shown.clone()].into_iter().chain(unit.map(|it| it.shown(it.heart()))).collect();
    let mut question = question(Name::new(NameSource::Idea, "tests"), fact, "tests", shown);
    if let (Matter::Facts(facts), Some(symbol)) =
        (&mut question.matter, tested.and_then(|it| index.symbol(it)))
    {
        facts.also = Some(Also { kind: AlsoKind::Tested, text: symbol.name.clone(), count: 0 });
    }
    let worth =
        signals::TESTS + related(tests.len()) + unit.map_or(0.0, |it| signals::SETTING * it.weight);
    Some(Lead::new(TopicKind::Tests, file.path(), "", question, worth))
}

/// It asserts something of a call that is more than a constructor's, a getter's or a setter's.
fn checks_something(test: Part) -> bool {
    let is_check = |name: &str| words(name).iter().any(|it| among(it, CHECKS)) || name == "to";
    let is_access = |name: &str| {
        let words = words(name);
        name.starts_with(char::is_uppercase) && words.len() == 1
            || words.len() > 1 && among(&words[0], "get set is")
    };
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
