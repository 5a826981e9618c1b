//! Makes a file's units, of the student's own lines alone.

use std::collections::BTreeMap;

use foldhash::{HashMap, HashSet};
use learntrace_base::{Order, among};
use learntrace_codebase::{Standing, is_disowned, is_marked_within};
use learntrace_index::Node;
use learntrace_reading::{Statement, extension, is_boilerplate};

use learntrace_syntax::StatementKind;

use super::{
    Unit,
    cutting::{self, Piece},
    effects::Effects,
    file_label, is_of_tests,
    rows::{self, Row},
};
use crate::{
    File, Work, Writer,
    facts::complains,
    signals,
    terms::{noun_of, terms},
};

/// A function's opening comment stands this near its heading.
const REMARK_LINES: u32 = 12;

/// A callback's slot says when it runs, and the function around it says what for.
fn without_callbacks(label: &str, qualified: &str) -> String {
    let is_slot =
        |name: &&str| among(name, "success fail complete error callback done onSuccess onError");
    let named = Vec::from_iter(qualified.split('.').filter(|it| !is_slot(it)));
    // A class's own method of such a name is no callback.
    let is_in_function = named.last().is_some_and(|it| it.starts_with(char::is_lowercase));
    match is_in_function && label.split('.').any(|it| is_slot(&it)) {
        true => named[named.len().saturating_sub(2)..].join("."),
        false => label.to_owned(),
    }
}

pub fn in_file<'a>(work: &'a Work, at: usize, file: &'a File) -> Vec<Unit<'a>> {
    let (version, path) = (&*file.version, file.path());
    let lines = Vec::from_iter(version.text.lines());
    let mut statements = Vec::from_iter(version.parts().flat_map(|it| it.statements()));
    statements.order_by_key(|it| it.lines().0);
    let labels: HashMap<_, _> = version
        .parts()
        .filter_map(|it| Some((it.definition()?.header.start, it.label())))
        .collect();
    let unit = |Piece { definition, name, mut rows }: Piece<'a>| {
        let node = Node { file: at, symbol: definition };
        let defined = definition.map(|it| &version.outline.definitions[it]);
        let span = (rows.first()?.line, defined.map_or(rows.last()?.line, |it| it.last_line));
        let name = defined.map_or(name.unwrap_or_default(), |it| &it.name);
        // Outside its functions, a header only declares.
        let is_declaration = definition.is_none() && among(&extension(path), "h hh hpp hxx");
        if is_boilerplate(name) || is_declaration || definition.is_some() && is_of_tests(work, node)
        {
            return None;
        }
        let whole: f32 = rows.iter().map(|it| it.substance).sum();
        let (standing, is_given) = keep_own(work, file, &lines, span, &mut rows);
        let own: f32 = rows.iter().map(|it| it.substance).sum();
        let is_own_line = |line| file.writer(line) != Writer::Other && !is_given;
        let comment_on = |line: u32| {
            let text = rows::comment(lines.get((line as usize).checked_sub(1)?)?)?;
            is_own_line(line).then_some((line, text))
        };
        let stated = work.index.symbol(node).and_then(|it| it.remark.as_deref());
        // A teammate may have written the comment on the student's function.
        let is_own_remark = |remark: &str| {
            let start = remark.split(' ').take(3).collect::<Vec<_>>().join(" ");
            let mut near = span.0.saturating_sub(REMARK_LINES).max(1)..=span.0 + REMARK_LINES;
            let holds =
                |line: &u32| lines.get(*line as usize - 1).is_some_and(|it| it.contains(&start));
            is_own_line(near.find(holds).unwrap_or(span.0))
        };
        let stated = stated.filter(|it| rows::is_prose(it) && is_own_remark(it));
        let within = &statements[statements.partition_point(|it| it.lines().0 < span.0)..];
        let within = within.iter().take_while(|it| it.lines().0 <= span.1);
        let is_own =
            |it: &&Statement| rows.binary_search_by_key(&it.lines().0, |row| row.line).is_ok();
        let statements = Vec::from_iter(within.filter(is_own).copied());
        for check in
            statements.iter().filter(|it| it.kind() == StatementKind::If && complains(**it))
        {
            let at = rows.partition_point(|it| it.line < check.lines().0);
            rows[at].substance *= signals::COMPLAINT;
        }
        let label = defined
            .and_then(|it| Some(without_callbacks(labels.get(&it.header.start)?, &it.qualified)));
        let noun = Some(noun_of(path)).filter(|it| !it.is_empty()).unwrap_or_else(|| terms(name));
        (standing < Standing::Given).then(|| Unit {
            node,
            path,
            name,
            qualified: defined.map_or(name, |it| &it.qualified),
            label: label.unwrap_or_else(|| {
                if name.is_empty() { file_label(path) } else { name }.to_owned()
            }),
            lines: span,
            statements,
            comments: (span.0 - u32::from(defined.is_none())..=span.1)
                .filter_map(comment_on)
                .collect(),
            remark: stated
                .or_else(|| Some(comment_on(span.0 - 1).filter(|_| defined.is_none())?.1)),
            substance: own,
            is_mostly_own: 2.0 * own >= whole,
            is_doubtful: standing == Standing::Doubtful
                || is_disowned(lines.iter().copied(), span.0),
            commits: BTreeMap::new(),
            edits: Vec::new(),
            noun,
            helpers: Vec::new(),
            callers: Vec::new(),
            effects: Effects::default(),
            weight: 0.0,
            rows,
        })
    };
    cutting::pieces(file, &lines).into_iter().filter_map(unit).collect()
}

/// Leaves the student's rows. Gives the unit's standing, and whether its comments came with it.
fn keep_own(
    work: &Work,
    file: &File,
    lines: &[&str],
    span: (u32, u32),
    rows: &mut Vec<Row>,
) -> (Standing, bool) {
    rows.retain(|it| it.writer != Writer::Other);
    // Everybody writes some lines alike, but a function of mostly such lines is a copy.
    let is_borrowed = |row: &Row| matches!(row.writer, Writer::Borrower(_));
    let sum = |rows: &[Row], of: bool| {
        rows.iter().filter(|it| is_borrowed(it) == of).map(|it| it.substance).sum::<f32>()
    };
    if sum(rows, true) > sum(rows, false) {
        rows.retain(|it| !is_borrowed(it));
    }
    if work.verdicts.standing(file.path()) == Standing::Work {
        return (Standing::Work, false);
    }
    let is_later = |row: &Row| match row.writer {
        Writer::Student(place) | Writer::Borrower(place) => {
            file.arrival.is_some_and(|it| place.is_none_or(|place| place > it))
        }
        Writer::Other => false,
    };
    let is_marked = is_marked_within(lines.iter().copied(), span);
    let is_changed = rows.iter().any(is_later);
    if is_changed && !is_marked {
        rows.retain(is_later);
    }
    (work.verdicts.of_function(file.path(), !is_changed, is_marked), true)
}

/// A line that stands many times was thought out once. So were the like lines of one function.
pub fn discount_repeats(units: &mut [Unit]) {
    // Two namesakes are versions of one function. More are a base that each lab carries along.
    let (mut copies, mut seen) = (HashMap::<u64, u32>::default(), HashMap::<_, u32>::default());
    for unit in units.iter().filter(|it| !it.is_doubtful) {
        let name = if unit.name.is_empty() { unit.path } else { unit.name };
        for line in HashSet::from_iter(unit.rows.iter().map(|it| it.code.key())) {
            let namesakes = seen.entry((line, name)).or_default();
            *namesakes += 1;
            *copies.entry(line).or_default() += u32::from(*namesakes != 2);
        }
    }
    for unit in units {
        let mut shapes = HashMap::<u64, u32>::default();
        unit.rows.iter().for_each(|row| *shapes.entry(row.code.shape()).or_default() += 1);
        for row in &mut unit.rows {
            let repeats = copies
                .get(&row.code.key())
                .map_or(1, |it| 6.min(*it))
                .max(shapes[&row.code.shape()]);
            row.substance /= (repeats as f32).sqrt();
            if let Writer::Student(Some(place)) | Writer::Borrower(Some(place)) = row.writer {
                *unit.commits.entry(place).or_default() += row.substance;
            }
        }
        unit.substance = unit.rows.iter().map(|it| it.substance).sum();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_callback_is_called_after_the_function_around_it() {
        assert_eq!(without_callbacks("save.success", "save.success"), "save");
        assert_eq!(without_callbacks("success.retry", "save.success.retry"), "save.retry");
        assert_eq!(without_callbacks("Order.complete", "Order.complete"), "Order.complete");
    }
}
