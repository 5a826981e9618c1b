//! SQL's statements that create, alter, rename and drop a table.

use learntrace_base::among;

use super::{Declared, Field, MOST_COLUMNS, Origin, Removal};
use crate::{
    Findings,
    findings::kept,
    text::{Code, Span},
};

pub fn is(code: &Code, at: usize, keywords: &str) -> bool {
    code.word(at).is_some_and(|it| it.len() <= 16 && among(&it.to_ascii_lowercase(), keywords))
}

/// The last part of `schema.table`, and the place after it.
pub fn name_at<'a>(code: &Code<'a>, at: usize) -> Option<(&'a str, usize)> {
    let (path, end) = code.path(at);
    let quoted = code.string(at).filter(|it| !it.contains(' '));
    let name = path
        .last()
        .copied()
        .or(quoted)
        .filter(|it| it.starts_with(|it: char| it.is_alphabetic() || it == '_'))?;
    Some((name, end.max(at + 1)))
}

/// `lines_before` stand before the text of `code` in its file.
pub fn read(code: &Code, lines_before: u32, found: &mut Findings) {
    for at in code.level(code.all()).filter(|it| is(code, *it, "view")) {
        let view = name_at(code, at + 1).filter(|it| is(code, it.1, "as"));
        found.removals.extend(view.map(|(name, _)| Removal {
            is_view: true,
            name: kept(name),
            new_name: None,
            line: code.line(at) + lines_before,
        }));
    }
    for at in code.level(code.all()).filter(|it| is(code, *it, "table")) {
        let start =
            (at + 1..at + 5).find(|it| !is(code, *it, "if not exists only")).unwrap_or(at + 1);
        let Some((name, next)) = name_at(code, start) else { continue };
        let before = at.wrapping_sub(1);
        let new_name = match () {
            () if is(code, before, "rename") && is(code, next, "to") => name_at(code, next + 1),
            () if is(code, next, "rename") && is(code, next + 1, "to as") => {
                name_at(code, next + 2)
            }
            () => None,
        };
        if new_name.is_some() || is(code, before, "drop") {
            found.removals.push(Removal {
                is_view: false,
                name: kept(name),
                new_name: new_name.map(|it| kept(it.0)),
                line: code.lines(at..next).0 + lines_before,
            });
            continue;
        }
        let (origin, end, items) = if is(code, before, "create unlogged") && code.is(next, "(") {
            (Origin::Schema, code.after(next), code.items(next))
        } else if is(code, before, "alter") {
            let mut rest = code.level(next..usize::MAX).take(400);
            let end = rest.find(|it| code.is(*it, ";") || is(code, *it, "go create alter insert"));
            let end = end.unwrap_or(code.all().end.min(next + 400));
            let added = code.split(next..end, ",").into_iter().filter_map(|it| {
                let add = it.clone().take(4).find(|at| is(code, *at, "add"))?;
                let start = (add + 1..it.end).find(|at| !is(code, *at, "column if not exists"))?;
                Some(if code.is(start, "(") { code.inside(start) } else { start..it.end })
            });
            (Origin::Addition, end, added.collect())
        } else {
            continue;
        };
        let (first, last) = code.lines(before..end);
        let columns = items.into_iter().take(MOST_COLUMNS).flat_map(|it| fields(code, it));
        found.tables.push(Declared::new(
            name,
            origin,
            (first + lines_before, last + lines_before),
            columns,
        ));
    }
}

/// A column, or the columns that a constraint speaks of.
fn fields(code: &Code, item: Span) -> Vec<Field> {
    let find = |keyword| code.level(item.clone()).find(|it| is(code, *it, keyword));
    let target = find("references").and_then(|it| name_at(code, it + 1)).map(|it| it.0);
    let is_key = find("primary").is_some();
    let is_index = is(code, item.start, "key index")
        && code
            .find(item.clone(), "(")
            .is_some_and(|it| !code.text(it + 1).starts_with(char::is_numeric));
    if is_index
        || is(code, item.start, "constraint primary foreign unique check fulltext spatial default")
    {
        let list = code.find(item, "(").filter(|_| is_key || target.is_some());
        let names =
            list.into_iter().flat_map(|it| code.items(it)).filter_map(|it| code.word(it.start));
        return names.take(MOST_COLUMNS).map(|it| Field::new(it, is_key, target)).collect();
    }
    Vec::from_iter(name_at(code, item.start).map(|(name, _)| Field::new(name, is_key, target)))
}
