//! Putting the steps of a request in order. Only a chain of sure steps is asked.

use learntrace_base::{Order, Phrase, file_name};
use learntrace_map::{Feature, Leg, LegKind, Spot};
use learntrace_protocol::SpotKind;

use super::{Choice, Exercise, Key, Rule};
use crate::{Textbook, lesson::told_leg, phrase, unit::Unit};

const FEWEST_STEPS: usize = 3;
const MOST_STEPS: usize = 7;
/// Of a longer function, only the lines around its step are shown.
const WHOLE_LINES: u32 = 40;
const LINES_AROUND: u32 = 4;

/// `unit` is the feature's main code.
pub(crate) fn order(textbook: &Textbook, unit: &Unit, feature: &Feature) -> Option<Exercise> {
    let legs = sure_chain(textbook, feature);
    let mut steps = Vec::<Choice>::new();
    for leg in &legs {
        for label in labels(textbook, leg) {
            let (place, proof) = ((leg.file, leg.lines), (leg.file, leg.lines.0));
            let why = told_leg(textbook, leg);
            let is_new = steps.iter().all(|it| it.label != label);
            steps.extend(is_new.then_some(Choice {
                label,
                is_right: true,
                turn: 0,
                why,
                place,
                proof,
            }));
        }
    }
    while steps.len() > MOST_STEPS {
        // The first function in a row of them goes, so that each kind of step stays.
        let is_run = |at: &usize| steps[*at..][..2].iter().all(|it| it.label.code == "option-runs");
        steps.remove((0..steps.len() - 1).find(is_run).unwrap_or(0));
    }
    (steps.len() >= FEWEST_STEPS).then_some(())?;
    steps.iter_mut().enumerate().for_each(|(turn, it)| it.turn = turn);

    let mut shown = Vec::from_iter(legs.iter().map(|it| code_of(textbook, it)));
    shown.order();
    shown.dedup_by(|next, known| {
        let is_joined = next.0 == known.0 && next.1.0 <= known.1.1;
        known.1.1 = if is_joined { known.1.1.max(next.1.1) } else { known.1.1 };
        is_joined
    });
    let difficulty = 1 + u8::from(steps.len() > 4) + u8::from(steps.len() > 6);
    let exercise = Exercise::new(unit, Rule::Order, feature.id.as_str(), Key::Choices(steps));
    let name = feature.route().map_or(unit.name(), |it| &it.what);
    Some(Exercise { shown, difficulty, ..exercise }.with("name", name).shuffled(0))
}

/// The longest run of legs in which each surely leads to the next.
fn sure_chain<'f>(textbook: &Textbook, feature: &'f Feature) -> Vec<&'f Leg> {
    let (mut longest, mut run) = (Vec::new(), Vec::<&Leg>::new());
    for leg in &feature.legs {
        // Frameworks differ in which guard comes first, and a page's own check runs once it has begun.
        let is_in_page =
            leg.file == feature.main && textbook.atlas.kind(leg.file) == SpotKind::File;
        let is_further = run.last().is_some_and(|it| it.kind == LegKind::Guard);
        if leg.kind == LegKind::Guard && (is_in_page || is_further) {
            continue;
        }
        let is_reached = matches!(leg.kind, LegKind::Guard | LegKind::Route)
            || run.last().is_none_or(|it| it.to == leg.from);
        match leg.kind {
            _ if leg.is_sure && is_reached => {}
            // Its guard is sure to come before it, whichever request reaches it.
            LegKind::Route => run.retain(|it| it.kind == LegKind::Guard),
            _ => run.clear(),
        }
        if leg.is_sure || leg.kind == LegKind::Route {
            run.push(leg);
        }
        if run.len() >= longest.len() {
            longest = run.clone();
        }
    }
    longest
}

/// Each names one step alone, since “A calls B” would tell the order.
fn labels(textbook: &Textbook, leg: &Leg) -> Vec<Phrase> {
    let atlas = textbook.atlas;
    let runs = phrase!(
        if atlas.kind(leg.to) == SpotKind::File { "option-runs-file" } else { "option-runs" },
        name = atlas.name(leg.to),
        file = file_name(atlas.path(leg.to))
    );
    let own = phrase!(format!("option-{:?}", leg.kind).to_lowercase(), name = &*leg.what);
    match leg.kind {
        LegKind::Press | LegKind::Event => vec![own, runs],
        LegKind::Call => vec![runs],
        LegKind::Route => vec![Phrase { code: runs.code.replace("runs", "takes"), ..runs }],
        _ => vec![own],
    }
}

fn code_of(textbook: &Textbook, leg: &Leg) -> (Spot, (u32, u32)) {
    let (first, last) = leg.lines;
    let around =
        (first.saturating_sub(LINES_AROUND).max(1), last.min(first + WHOLE_LINES) + LINES_AROUND);
    let holds = |it: &(u32, u32)| {
        textbook.file_spot(leg.from) == leg.file
            && (it.0..=it.1).contains(&first)
            && it.1 - it.0 < WHOLE_LINES
    };
    (leg.file, textbook.atlas.lines(leg.from).filter(holds).unwrap_or(around))
}
