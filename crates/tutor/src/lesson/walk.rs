//! A lesson on a feature: its path across the files, a stretch at a time.

use learntrace_base::{Notice, Phrase};
use learntrace_map::{Feature, Leg, LegKind, Spot};
use learntrace_protocol::Stage;
use learntrace_reading::{Doing, first_few};
use learntrace_syntax::StatementKind;

use super::{Beat, Told};
use crate::{Textbook, flow::quoted, phrase};

const MOST_REFUSALS: usize = 3;
const MOST_OTHER_TABLES: usize = 5;

/// What it does as a whole, and then each stretch that it has: button, request, guard, handler and table.
pub(super) async fn walk(textbook: &Textbook<'_>, feature: &Feature) -> Result<Vec<Beat>, Notice> {
    let (mut beats, mut on_return) = (vec![whole(textbook, feature)], Vec::new());
    for (at, leg) in feature.legs.iter().enumerate() {
        let before = at.checked_sub(1).map(|it| feature.legs[it].kind);
        let code = match leg.kind {
            LegKind::Press => Some("walk-press"),
            LegKind::Event => Some("walk-event"),
            LegKind::Call => before.is_none().then_some("walk-start"),
            LegKind::Request | LegKind::Form => Some("walk-request"),
            LegKind::Guard => (before != Some(LegKind::Guard)).then_some("walk-guard"),
            LegKind::Route => Some("walk-handler"),
            LegKind::Reads => Some("walk-reads"),
            LegKind::Writes => Some("walk-writes"),
        };
        if let Some(code) = code {
            let ask = phrase!(code, what = &*leg.what, name = textbook.atlas.name(leg.from));
            beats.push(Beat::new(Stage::Procedure, ask, leg.file, opening(leg)));
        }
        let mut told = vec![Told::At(told_leg(textbook, leg), leg.file, opening(leg))];
        let is_handled = feature.legs[..=at].iter().any(|it| it.kind == LegKind::Route);
        let mut checks = match leg.kind {
            LegKind::Route => refusals(textbook, leg.to, leg.lines).await?,
            LegKind::Press | LegKind::Event
                if leg.from != leg.to
                    && let Some(lines) = textbook.atlas.lines(leg.to) =>
            {
                refusals(textbook, leg.to, lines).await?
            }
            LegKind::Call if is_handled && let Some(lines) = textbook.atlas.lines(leg.to) => {
                refusals(textbook, leg.to, lines).await?
            }
            _ => Vec::new(),
        };
        // What a function checks below the line where the path goes on happens on the way back.
        let onward = feature.legs.get(at + 1).filter(|it| it.from == leg.to).map(|it| it.lines.0);
        let is_later = |it: &mut Told| matches!(it, Told::At(_, _, lines) if onward.is_some_and(|line| lines.0 > line));
        on_return.splice(0..0, checks.extract_if(.., is_later));
        told.extend(checks);
        if matches!(leg.kind, LegKind::Reads | LegKind::Writes) {
            told.extend(about_table(textbook, feature, leg));
        }
        beats.last_mut().into_iter().for_each(|it| it.more.append(&mut told));
    }
    beats.last_mut().into_iter().for_each(|it| it.more.append(&mut on_return));
    Ok(beats)
}

fn whole(textbook: &Textbook, feature: &Feature) -> Beat {
    let (atlas, legs) = (textbook.atlas, &feature.legs);
    let first = &legs[0];
    let (opens, what) = match feature.route() {
        _ if first.kind == LegKind::Press => ("press", first.what.clone()),
        Some(route) => ("route", route.what.clone()),
        None => ("code", atlas.name(first.from)),
    };
    let passed = legs.iter().flat_map(|it| [it.file, textbook.file_spot(it.to)]);
    let files = first_few(passed.map(|it| atlas.distinct_name(it)), usize::MAX);
    let end = &legs[legs.len() - 1];
    let ask = phrase!(
        "walk-whole",
        opens = opens,
        what = what,
        count = files.len(),
        files = files,
        ends = format!("{:?}", end.kind),
        table = &*end.what
    );
    let doubt = legs.iter().any(|it| !it.is_sure).then(|| Told::Phrase(phrase!("walk-doubt")));
    Beat {
        more: Vec::from_iter(doubt),
        ..Beat::new(Stage::Orient, ask, first.file, opening(first))
    }
}

/// A handler's place is all of its code, which is too much to mark.
fn opening(leg: &Leg) -> (u32, u32) {
    let most = if leg.kind == LegKind::Route { 1 } else { 8 };
    (leg.lines.0, leg.lines.1.min(leg.lines.0 + most))
}

/// In the overview's words, except that a call which is only possible says so.
pub(crate) fn told_leg(textbook: &Textbook, leg: &Leg) -> Phrase {
    let atlas = textbook.atlas;
    let name = |spot: Spot| match leg.from != leg.to && atlas.name(leg.from) == atlas.name(leg.to) {
        true => format!("{}:{}", atlas.distinct_name(textbook.file_spot(spot)), atlas.name(spot)),
        false => atlas.name(spot),
    };
    let (code, detail) = match leg.kind {
        LegKind::Call => {
            let code = if leg.is_sure { "overview-step-call" } else { "walk-possible" };
            return phrase!(code, from = name(leg.from), to = name(leg.to));
        }
        LegKind::Guard => return phrase!("overview-step-guard", name = &*leg.what),
        LegKind::Press => ("press", "label"),
        LegKind::Event => ("event", "event"),
        LegKind::Request => ("request", "request"),
        LegKind::Form => ("form", "request"),
        LegKind::Route => ("route", "route"),
        LegKind::Reads => ("reads", "table"),
        LegKind::Writes => ("writes", "table"),
    };
    phrase!(
        format!("overview-step-{code}"),
        name = name(leg.to),
        assumes = usize::from(!leg.is_sure)
    )
    .with(detail, &*leg.what)
}

/// The conditions on which these lines of `spot` leave early.
async fn refusals(
    textbook: &Textbook<'_>,
    spot: Spot,
    (first, last): (u32, u32),
) -> Result<Vec<Told>, Notice> {
    let Some(unit) = textbook.unit(spot).await? else { return Ok(Vec::new()) };
    let statements = unit.part().into_iter().flat_map(|it| it.statements());
    let tests = statements.filter(|it| {
        it.kind() == StatementKind::If
            && (first..=last).contains(&it.line())
            && it.is_direct()
            && it.snippet().is_quotable()
    });
    let told = tests.filter_map(|test| {
        let is_exit = |kind| matches!(kind, StatementKind::Return | StatementKind::Throw);
        let exit = test.children().find(|it| is_exit(it.kind()))?;
        // What is thrown inside a `try` may not get far.
        let is_tried = test.around().any(|it| it.kind() == StatementKind::Try);
        (exit.kind() == StatementKind::Return || !is_tried).then_some(())?;
        // A bare `return` says less than the reply before it.
        let before = test.children().take_while(|it| *it != exit).last();
        let effect = before.filter(|it| it.is_action() && exit.quote() == "return").unwrap_or(exit);
        let phrase = phrase!(
            "walk-leaves",
            name = unit.name(),
            code = test.quote(),
            effect = quoted(effect)
        );
        Some(Told::At(phrase, spot, (test.line(), exit.line())))
    });
    Ok(told.take(MOST_REFUSALS).collect())
}

/// Its columns, and the other tables that the functions on the way write or use.
fn about_table(textbook: &Textbook, feature: &Feature, end: &Leg) -> Vec<Told> {
    let (atlas, mut told, mut others) = (textbook.atlas, Vec::new(), Vec::new());
    let code = super::ideas::working_code(textbook, feature);
    let is_on_the_way = |path: &str, line: u32| {
        code.iter().any(|(spot, (first, last))| {
            atlas.path(*spot) == path && (*first..=*last).contains(&line)
        })
    };
    // These have the writes that are left to a mapper or a repository.
    let (writes, mut written) = (atlas.writes(), Vec::new());
    for table in &atlas.survey.system.tables {
        let is_used =
            table.uses.iter().any(|it| is_on_the_way(&it.place.path, it.place.first_line));
        let write =
            writes.iter().find(|it| it.name == table.name && is_on_the_way(&it.path, it.line));
        if table.name != end.what {
            match write.and_then(|it| Some((atlas.spot_at(&it.path)?, it.line))) {
                Some((file, line)) if written.len() < MOST_OTHER_TABLES => {
                    let phrase = phrase!("walk-also-writes", table = &*table.name);
                    written.push(Told::At(phrase, file, (line, line)));
                }
                _ => others.extend((is_used || write.is_some()).then(|| table.name.clone())),
            }
        } else if let Some(file) = atlas.spot_at(&table.place.path) {
            let names = first_few(table.columns.iter().map(|it| it.name.clone()), 8);
            let line = table.place.first_line;
            let has_columns = !names.is_empty();
            let phrase = phrase!("walk-columns", table = &*table.name, names = names);
            told.extend(has_columns.then_some(Told::At(phrase, file, (line, line))));
        }
    }
    told.extend(written);
    others.truncate(MOST_OTHER_TABLES);
    told.extend((!others.is_empty()).then(|| Told::Phrase(phrase!("walk-others", names = others))));
    told
}
