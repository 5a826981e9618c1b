//! The numbers and formulas that the student settled on.

use std::cmp::Reverse;

use learntrace_base::{Order, among, shorten};
use learntrace_reading::{Doing, Statement, extension, first_few, is_constant};
use learntrace_syntax::{StatementKind, TokenKind};
use learntrace_system::Purpose;

use super::Found;
use crate::{
    FactKind, Writer,
    terms::{has_any, words},
    units::{ARITHMETIC, Unit, Units},
};

/// Its richest calculation, with a second where that works out something else.
pub fn formula(unit: &Unit, _: &Units) -> Found {
    // A conversion is looked up, and not derived.
    (crate::aims::of(unit) != Some("converting")).then_some(())?;
    // On a screen, sums place things.
    (!unit.is_servant() && !unit.is_mostly_display()).then_some(())?;
    const MEASURES: &str = "width height size sizeof rect page left top date time millis len length offset malloc loss";
    let richness = |statement: &Statement| {
        let code = statement.snippet();
        let marks =
            Vec::from_iter(code.of_kind(TokenKind::Operator).filter(|it| among(it, ARITHMETIC)));
        let is_fit = !statement.kind().is_compound()
            && statement.has("= += -= *= <- return")
            && code.is_quotable()
            && code.of_kind(TokenKind::Text).next().is_none()
            && first_few(code.of_kind(TokenKind::Name).map(str::to_owned), 3).len() == 3
            && marks.iter().any(|it| among(it, "* / ** @"))
            && !statement.has("for range << >> ~ exp")
            && !code.of_kind(TokenKind::Name).flat_map(words).any(|it| among(&it, MEASURES))
            && unit.row(statement.line()).is_some_and(|it| !it.is_display);
        if is_fit { marks.len() } else { 0 }
    };
    let mut sums = Vec::from_iter(unit.statements.iter().take(400).filter(|it| richness(it) >= 2));
    sums.order_by_cached_key(|it| Reverse(richness(it)));
    let best = *sums.first()?;
    let is_apart = |it: &&&Statement| {
        it.target().map(|it| it.name()) != best.target().map(|it| it.name())
            && it.snippet().shape() != best.snippet().shape()
    };
    let second = sums.iter().find(is_apart).copied();
    let mut both = Vec::from_iter([best].into_iter().chain(second));
    both.order_by_key(|it| it.line());
    let quotes = both.iter().map(|it| it.quote().trim_start_matches("return ").to_owned());
    (second.is_some() || richness(best) >= 3)
        .then(|| (FactKind::Computes, quotes.collect(), best.line()))
}

/// A sum in which the student chose how much each term counts.
pub fn weights(unit: &Unit, _: &Units) -> Found {
    const WEIGHTS: &str = "weight weights lambda alpha beta coef coefficient";
    const MOST_CHARACTERS: usize = 110;
    let is_weighed = |it: &&Statement| {
        let code = it.snippet();
        let is_weight = |at: usize| match code.tokens[at].kind {
            TokenKind::Number => code.words().nth(at).is_some_and(|it| it.contains('.')),
            TokenKind::Name => code.words().nth(at).is_some_and(|it| has_any(it, WEIGHTS)),
            _ => false,
        };
        let marks = Vec::from_iter(code.words());
        let is_factor = |at: &usize| marks.get(at + 1) == Some(&"*") || marks[at - 1] == "*";
        !it.kind().is_compound()
            && (6..60).contains(&marks.len())
            && it.has("+")
            && !it.has(", %>% |>")
            && it.has("= <- return")
            && unit.row(it.line()).is_some_and(|it| !it.is_display)
            && (1..marks.len()).filter(|at| is_factor(at) && is_weight(*at)).count() >= 2
    };
    let sum = unit.statements.iter().find(is_weighed)?;
    let quote = shorten(sum.snippet().whole().trim_start_matches("return "), MOST_CHARACTERS);
    Some((FactKind::Computes, vec![quote], sum.line()))
}

/// In an analysis, the call whose named arguments hold most of the student's numbers.
pub fn settings(unit: &Unit, units: &Units) -> Found {
    const ROUTINE: &str = "axis dim seed state jobs verbose digits sep header index ncol nrow size width \
        height cex lwd lty pch dpi fontsize figsize indent minutes seconds days years threshold timeout rotation by times each stringsAsFactors start end port";
    const MOST_CHARACTERS: usize = 120;
    let computes = units.work.system.stack.iter().any(|it| it.purpose == Purpose::Computing);
    let ending = extension(unit.path);
    (among(&ending, "ipynb r rmd qmd jl") || ending == "py" && computes && !unit.is_in_interface())
        .then_some(())?;
    let chosen = |statement: &Statement| {
        let code = statement.snippet();
        let marks = Vec::from_iter(code.words());
        let is_setting = |at: &usize| {
            among(marks[at - 2], "( ,")
                && marks[*at] == "="
                && code.tokens[at + 1].kind == TokenKind::Number
                && !among(marks[at + 1], "0 1")
                && marks[..*at].contains(&"(")
                && !has_any(marks[at - 1], ROUTINE)
        };
        let is_fit = statement.kind() == StatementKind::Plain
            && !statement.has("add_argument")
            && code.whole().chars().count() <= MOST_CHARACTERS
            && unit.row(statement.line()).is_some_and(|it| !it.is_display);
        (2..marks.len().saturating_sub(1)).filter(|at| is_fit && is_setting(at)).count()
    };
    let best = unit.statements.iter().take(400).max_by_key(|it| chosen(it))?;
    (chosen(best) > 0).then(|| (FactKind::Runs, vec![best.snippet().whole()], best.line()))
}

/// A threshold that the student named and set.
pub fn constant(unit: &Unit, units: &Units) -> Found {
    const CHOSEN: &str = "threshold limit timeout ttl expiry expire expiration attempts retries rate ratio \
        tolerance epsilon cooldown probability penalty weight";
    let file = &units.work.files[unit.node.file];
    let outline = &file.version.outline;
    let names = unit
        .rows
        .iter()
        .filter(|it| !it.is_display)
        .flat_map(|row| row.code.of_kind(TokenKind::Name).map(|it| (it, row.line)));
    names
        .filter(|(it, _)| is_constant(it) && words(it).iter().any(|it| among(it, CHOSEN)))
        .take(5)
        .find_map(|(name, line)| {
            let set = outline.tokens.windows(4).find(|it| {
                outline.text(&it[0]) == name
                    && outline.text(&it[1]) == "="
                    && it[2].kind == TokenKind::Number
                    && it[3].kind != TokenKind::Operator
            })?;
            (file.writer(set[0].line) != Writer::Other && set[0].line != line)
                .then(|| (FactKind::Constant, vec![outline.quote(&set[..3])], line))
        })
}
