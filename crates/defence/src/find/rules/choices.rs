//! Boundaries and branches.

use learntrace_reading::{Doing, Snippet, Statement, among, is_constant};
use learntrace_syntax::{StatementKind, TokenKind};

use crate::{
    find::{
        Lead,
        function::Function,
        says::{Ask, Expect},
    },
    topic::Topic,
};

pub(super) fn boundary(function: &Function) -> Option<Lead> {
    Lead::best(choices(function).filter_map(|choice| {
        let action = function.effect(choice)?;
        let (clause, [left, mark, right]) =
            choice.snippet().clauses().into_iter().find_map(|it| Some((it, comparison(it)?)))?;
        let manner = if mark.whole().ends_with('=') { "holds" } else { "fails" };
        let is_named =
            [left, right].iter().any(|side| side.of_kind(TokenKind::Name).any(is_constant));
        let is_computed =
            [left, right].iter().any(|side| side.words().any(|it| among(it, "+ - * /")));
        let edge = Expect::PointEdge {
            manner,
            left: left.whole(),
            right: right.whole(),
            comparison: clause.whole(),
        };
        Some(Lead {
            ask: Ask::VivaBoundary { comparison: clause.whole() },
            topic: Topic::Boundaries,
            worth: 41 + 4 * i32::from(is_named) + 3 * i32::from(is_computed)
                - 5 * i32::from(among(&right.whole(), "0 1")),
            anchor: choice.head_lines(),
            points: vec![
                (edge, choice.line()),
                (
                    Expect::PointConsequence { condition: choice.quote(), action: action.quote() },
                    action.line(),
                ),
                function.uses.tests_point(choice.line()),
            ],
        })
    }))
}

/// The sides and the mark of `a < b`, unless it only asks whether there is anything or a call failed.
fn comparison(clause: Snippet<'_>) -> Option<[Snippet<'_>; 3]> {
    let tokens = || clause.tokens.iter().zip(clause.words());
    let mut marks = tokens()
        .enumerate()
        .filter(|(_, (token, word))| token.kind == TokenKind::Operator && among(word, "< <= > >="));
    let (at, _) = marks.next().filter(|_| marks.next().is_none())?;
    let [left, mark, right] =
        [0..at, at..at + 1, at + 1..clause.tokens.len()].map(|it| clause.cut(it));
    let is_whole = |side: Snippet| {
        let count = |bracket| side.words().filter(|it| *it == bracket).count();
        count("(") == count(")") && !side.words().any(|it| among(it, "= := ; not ! && || and or ?"))
    };
    let is_idiom = right.whole() == "0" && left.words().any(|it| among(it, "( length size count"));
    (is_whole(left) && is_whole(right) && !is_idiom).then_some([left, mark, right])
}

/// A condition of several parts, or a choice between two pieces of work.
pub(super) fn branch(function: &Function) -> Option<Lead> {
    Lead::best(choices(function).filter_map(|choice| {
        let (action, clauses) = (function.effect(choice)?, choice.snippet().clauses());
        let other = function
            .under(choice)
            .find(|it| !choice.holds(*it) && (it.is_action() || it.is_decision()));
        let repeats =
            choices(function).filter(|it| it.snippet().shape() == choice.snippet().shape()).count();
        let is_telling =
            clauses.len() > 1 || other.is_some() && function.under(choice).count() >= 4;
        (is_telling && repeats < 3 && !choice.has("err")).then_some(())?;
        let manner = match (choice.has("&& and"), choice.has("|| or")) {
            _ if clauses.len() == 1 => "one",
            (true, false) => "all",
            (false, true) => "any",
            _ => "mixed",
        };
        // What follows a loop is not what follows one of its rounds.
        let round = |it: Statement| it.around().find(|it| it.kind().is_loop()).map(|it| it.index);
        let next =
            other.or_else(|| function.next_step(choice).filter(|it| round(*it) == round(choice)));
        let otherwise = Expect::PointOtherwise {
            manner: next.map_or("end", |it| if it.is_decision() { "test" } else { "next" }),
            next: next.map(Doing::quote).unwrap_or_default(),
        };
        // As in a test for any kind of white space.
        let is_list =
            clauses.len() > 2 && clauses.iter().all(|it| it.shape() == clauses[0].shape());
        let cases =
            Expect::PointCases { manner, clauses: clauses.iter().map(|it| it.whole()).collect() };
        Some(Lead {
            ask: Ask::VivaBranch { manner, condition: choice.quote() },
            topic: Topic::Logic,
            worth: 31 + 3 * clauses.len().min(3) as i32 + 3 * i32::from(other.is_some())
                - 12 * i32::from(is_list),
            anchor: choice.head_lines(),
            points: vec![
                (cases, choice.line()),
                (
                    Expect::PointConsequence { condition: choice.quote(), action: action.quote() },
                    action.line(),
                ),
                (otherwise, next.map_or(choice.line(), Doing::line)),
            ],
        })
    }))
}

fn choices<'a>(function: &Function<'a>) -> impl Iterator<Item = Statement<'a>> {
    // `clauses` does not part conditions at a comma.
    let lists_conditions = function.part.rules().lists_conditions;
    let is_listed = move |it: &Statement| lists_conditions && it.has(",");
    let plain =
        function.of_kind(StatementKind::If).filter(move |it| !it.is_inverted() && !is_listed(it));
    plain.filter(|it| it.snippet().is_quotable() && !it.has(";"))
}
