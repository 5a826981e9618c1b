//! Where a need that a real commit met had to be met. An exercise belongs to its first right option.

use learntrace_base::{Order, Role};
use learntrace_codebase::{Chronicle, Need};
use learntrace_map::Spot;
use learntrace_reading::name_words;

use super::{Choice, Exercise, Rule};
use crate::{Textbook, phrase, unit::Unit};

type Options = Vec<(Spot, bool)>;

/// The units in `scope` that may have one.
pub(crate) fn anchors(textbook: &Textbook, chronicle: &Chronicle, scope: Spot) -> Vec<Spot> {
    let all = chronicle
        .needs
        .iter()
        .flat_map(|need| [functions(textbook, need), files(textbook, chronicle, need)]);
    all.filter_map(|it| Some(it.first().filter(|it| it.1)?.0))
        .filter(|it| textbook.atlas.is_within(*it, scope))
        .collect()
}

pub(super) fn of(textbook: &Textbook, unit: &Unit, chronicle: &Chronicle) -> Vec<Exercise> {
    let exercise = |need: &Need| {
        let (rule, options) = match unit.anchor.text {
            Some(_) => (Rule::Files, files(textbook, chronicle, need)),
            None => (Rule::Functions, functions(textbook, need)),
        };
        // Words that several commits have tell none of them from the others.
        let is_twin = |it: &Need| it.commit != need.commit && it.subject == need.subject;
        (options.first() == Some(&(unit.spot, true)) && !chronicle.needs.iter().any(is_twin))
            .then_some(())?;
        let choice = |(spot, is_right): (Spot, bool)| {
            let why = phrase!(
                if is_right { "why-changed" } else { "why-unchanged" },
                commit = need.commit.get(..7).unwrap_or_default()
            );
            Choice::of_spot(textbook, spot, is_right, why)
        };
        let count = options.iter().filter(|it| it.1).count();
        let exercise =
            Exercise::of_choices(unit, rule, &need.commit, options.into_iter().map(choice))?;
        let difficulty = 1 + u8::from(rule == Rule::Functions) + u8::from(count > 1);
        Some(
            Exercise { difficulty, shown: Vec::new(), ..exercise }
                .with("need", &*need.subject)
                .with("name", ""),
        )
    };
    chronicle
        .needs
        .iter()
        .filter(|it| it.changed.iter().any(|path| path == textbook.atlas.path(unit.spot)))
        .filter_map(exercise)
        .collect()
}

/// Right ones first. A wrong one was already there, and imports a right one, is imported by it or lies beside it.
fn files(textbook: &Textbook, chronicle: &Chronicle, need: &Need) -> Options {
    let (atlas, index) = (textbook.atlas, &textbook.atlas.survey.index);
    let right: Vec<_> = need
        .changed
        .iter()
        .filter_map(|it| atlas.spot_at(it))
        .filter(|it| textbook.is_readable(*it))
        .collect();
    if right.iter().any(|it| {
        atlas
            .distinct_name(*it)
            .split('/')
            .filter_map(|it| it.split('.').next())
            .any(|it| is_told(need, it))
    }) {
        return Vec::new();
    }
    let own: Vec<_> = right.iter().filter_map(|it| Some(atlas.node(*it)?.file)).collect();
    let linked = index
        .imports
        .iter()
        .flat_map(|it| [(it.from, it.to), (it.to, it.from)])
        .filter(|it| own.contains(&it.0));
    let linked = linked.filter_map(|it| atlas.spot_at(&index.files[it.1].path));
    let beside = right
        .iter()
        .filter_map(|it| atlas.upwards(*it).nth(1))
        .flat_map(|it| atlas.children(it))
        .copied();
    let was_left = |spot: &Spot| {
        let path = atlas.path(*spot);
        let has_code = textbook.is_readable(*spot)
            && !atlas.children(*spot).is_empty()
            && Role::of(path) == Role::Source;
        has_code
            && !need.touched.contains(path)
            && chronicle.arrivals.get(path).is_some_and(|it| *it < need.place)
    };
    let wrong = linked.chain(beside).filter(was_left).take(12);
    right.iter().map(|it| (*it, true)).chain(wrong.map(|it| (it, false))).collect()
}

/// Right ones first. A wrong one lies near a right one, and came through the commit as it was.
fn functions(textbook: &Textbook, need: &Need) -> Options {
    let atlas = textbook.atlas;
    let today = |((path, name), is_changed): (&(String, String), &bool)| {
        let is_it = |spot: &Spot| {
            atlas
                .symbol(*spot)
                .is_some_and(|it| name.ends_with(&it.name) && atlas.name(*spot) == *name)
        };
        let found: Vec<_> = atlas.within(atlas.spot_at(path)?).into_iter().filter(is_it).collect();
        <[Spot; 1]>::try_from(found).ok().map(|[spot]| (spot, *is_changed))
    };
    let mut options: Options =
        need.functions.iter().filter_map(today).filter(|it| !atlas.is_test(it.0)).collect();
    let right: Vec<_> = options.iter().filter(|it| it.1).map(|it| it.0).collect();
    if right.len() > 3
        || right.iter().filter_map(|it| atlas.symbol(*it)).any(|it| is_told(need, &it.name))
    {
        return Vec::new();
    }
    options.order_by_key(|(spot, is_right)| {
        (!is_right, textbook.is_slight(*spot), right.iter().map(|it| it.abs_diff(*spot)).min())
    });
    options
}

/// Whether the subject spells the name out.
fn is_told(need: &Need, name: &str) -> bool {
    let singular = |text: &str| {
        Vec::from_iter(name_words(text).iter().map(|it| it.trim_end_matches('s').to_owned()))
    };
    let (subject, name) =
        (singular(&need.subject.replace(|it: char| !it.is_ascii(), " ")), singular(name));
    let has_all = !name.is_empty() && subject.windows(name.len()).any(|it| it == name);
    has_all || name.concat().len() > 3 && subject.iter().any(|it| it.contains(&name.concat()))
}
