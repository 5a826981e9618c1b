//! The last resort of a lesson, where nothing branches or is called: what is in a unit, and what is not.

use learntrace_base::{Order, set_of};
use learntrace_syntax::TokenKind;

use learntrace_map::Spot;

use super::{Choice, Exercise, Rule};
use crate::{Textbook, phrase, unit::Unit};

const CANDIDATES: usize = 12;

pub(crate) fn inventory(textbook: &Textbook, unit: &Unit) -> Option<Exercise> {
    members(textbook, unit).or_else(|| names(unit))
}

/// The names that it uses, among others of its file.
fn names(unit: &Unit) -> Option<Exercise> {
    let (outline, own) = (&unit.file.version.outline, unit.code());
    let mut tokens: Vec<_> = outline
        .tokens
        .iter()
        .filter(|it| it.kind == TokenKind::Name && !["self", "cls"].contains(&outline.text(it)))
        .collect();
    tokens.retain(|it| unit.name().rsplit('.').next() != Some(outline.text(it)));
    tokens.order_by_key(|it| it.line.abs_diff(unit.lines.1));
    let choice = |token: &learntrace_syntax::Token| {
        let (name, is_right) =
            (outline.text(token), (unit.lines.0..=unit.lines.1).contains(&token.line));
        let why = phrase!(
            if is_right { "why-used" } else { "why-not-named" },
            name = unit.name(),
            line = token.line
        );
        let choice = Choice {
            label: phrase!("option-name", name = name),
            ..Choice::of_line(unit, token.line, is_right, why)
        };
        (is_right || !own.words().any(|it| it.contains(name))).then_some(choice)
    };
    let (right, wrong): (Vec<_>, Vec<_>) =
        tokens.into_iter().take(200).filter_map(choice).partition(|it| it.is_right);
    Exercise::of_choices(unit, Rule::Names, "", right.into_iter().take(2).chain(wrong))
}

/// What a class or a file defines.
fn members(textbook: &Textbook, unit: &Unit) -> Option<Exercise> {
    let atlas = textbook.atlas;
    let bare = |spot: Spot| atlas.symbol(spot).map(|it| it.name.clone());
    let own = set_of(atlas.within(unit.spot).into_iter().filter_map(bare));
    let choice = |spot: Spot, is_right: bool| {
        let why =
            phrase!(if is_right { "why-member" } else { "why-no-member" }, name = unit.name());
        Some(Choice {
            label: phrase!("option-name", name = bare(spot)?),
            ..Choice::of_spot(textbook, spot, is_right, why)
        })
    };
    let right = atlas.children(unit.spot).iter().take(2).filter_map(|it| choice(*it, true));
    let around = atlas.upwards(unit.spot).skip(1).flat_map(|it| atlas.within(it));
    let is_other = |it: &Spot| {
        !atlas.is_within(unit.spot, *it) && bare(*it).is_some_and(|name| !own.contains(&name))
    };
    let wrong = around.filter(is_other).take(CANDIDATES).filter_map(|it| choice(it, false));
    Exercise::of_choices(unit, Rule::Members, "", right.chain(wrong))
}
